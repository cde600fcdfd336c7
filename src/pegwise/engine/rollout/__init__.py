"""Rollouts: testing Master's advice by playing each move out on the same hidden cards."""
