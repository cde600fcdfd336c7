"""The rules of cribbage on frozen values. Standard library only."""
