"""Past games: their list, their statistics, their reviews, and moving them in and out."""

ENDPOINTS = ("calls", "erase_calls", "rating_calls")
