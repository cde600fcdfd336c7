"""All that Pegwise does for a person, for any host: no HTTP, no threads, no paths."""
