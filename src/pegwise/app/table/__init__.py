"""Tables: seats, turns, moves, invitations and rematches."""

ENDPOINTS = ("calls", "person_calls", "new_game_calls", "friend_calls", "record_calls")
