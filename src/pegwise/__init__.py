"""Pegwise: cribbage for people who play it and people who study it."""
