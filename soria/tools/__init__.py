"""The command line and the site build. Never sent to the browser."""
