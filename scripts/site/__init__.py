"""Pegwise as a static site, which docs/site.md describes."""
