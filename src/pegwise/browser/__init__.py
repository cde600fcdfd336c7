"""The static site's host of `app`, inside a web worker. `web/offline/` is its other half."""
