"""Gets matplotlib figures to the browser: live and fast, or as still pictures."""
