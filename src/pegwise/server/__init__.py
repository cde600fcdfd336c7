"""The HTTP routes and the SQLite store behind the page."""
