"""The board for real cards: the score sheet that the page keeps, its result, and counting."""

ENDPOINTS = ("calls", "counting")
