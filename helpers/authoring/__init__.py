"""Commands for authors: store the lessons' outputs, and keep the editions in step."""
