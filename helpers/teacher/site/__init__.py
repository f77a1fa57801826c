"""Write the course as a static web site. docs/development.md explains how the site works."""
