"""The computer players, their tables and the arena."""
