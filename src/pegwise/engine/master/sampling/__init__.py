"""How Master plays five-card, three-handed and partners: by playing out likely deals."""
