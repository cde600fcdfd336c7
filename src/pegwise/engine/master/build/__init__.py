"""Rebuilds Master's tables by self-play: `python -m pegwise.engine.master.build`."""
