"""Hints, the analyser, drills and the review."""

ENDPOINTS = (
    "hints",
    "analyse",
    "analyse_play",
    "rollouts",
    "drills",
    "practice",
    "review",
    "share",
    "play_from",
)
