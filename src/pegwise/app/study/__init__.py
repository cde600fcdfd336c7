"""Hints, the analyser, drills and the review."""
