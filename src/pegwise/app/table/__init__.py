"""Tables: seats, turns, moves, invitations and rematches."""
