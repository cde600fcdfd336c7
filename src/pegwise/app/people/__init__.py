"""People, their devices, links and settings."""

ENDPOINTS = ("calls",)
