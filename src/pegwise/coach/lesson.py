"""The cards of the guided first hand. Its words are in the page, which knows what is on show."""

from pegwise.notation.cards import parse_cards

# The learner deals, and has an easy throw to their own crib. Otto keeps only ten-cards, so he
# leads into a fifteen and the count soon comes to a Go. The show has fifteens, a pair, his nob
# and a run.
_LEARNER = "5H 5S 7C 8D JD QC"
_OTTO = "JS QS KS KH 6H TH"
_STARTER = "9D"

FIRST_HAND = parse_cards(f"{_LEARNER} {_OTTO} {_STARTER}")
