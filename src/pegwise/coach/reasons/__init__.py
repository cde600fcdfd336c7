"""Why a move is good, in a sentence or two drawn from the figures and from one seat's view.

The sentences name no player and never say "you", so they serve a hint and a review of either seat.
"""

from pegwise.coach.reasons.plays import why_play
from pegwise.coach.reasons.throws import why_throw

__all__ = ["why_play", "why_throw"]
