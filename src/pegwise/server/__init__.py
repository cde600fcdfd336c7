"""The server: one host of `app/`, over HTTP."""
