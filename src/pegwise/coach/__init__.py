"""Advice in words, game review, statistics and practice."""
