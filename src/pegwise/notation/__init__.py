"""Cards, plays and scores as people type them."""
