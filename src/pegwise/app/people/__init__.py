"""People, their devices, links and settings."""
