"""Players that the compiled game has to stop and ask, and the checks on what they answer."""

import time
from collections.abc import Iterable
from typing import Protocol

from pegwise.engine.packed import PackedView, card_of
from pegwise.rules.cards import Card, Cards, labels
from pegwise.rules.errors import PegwiseError, quoted
from pegwise.rules.events import Laid
from pegwise.rules.player import Player
from pegwise.rules.scoring import MAX_COUNT
from pegwise.rules.speech import number_word
from pegwise.rules.state import Phase
from pegwise.rules.variants import SIX_CARD, Rules
from pegwise.rules.view import View

START_UP = 3  # a first throw and a first card get this many times the limit, to load things in
_SCORES = "my_score", "their_score", "third_score"


class PlayerError(PegwiseError):
    """A player in a match hung, died or moved illegally."""


class Foul(Exception):
    """What a player did wrong, in words that follow its name: "gave no answer"."""


class CompiledPlayer(Protocol):
    """A compiled player with its own tables. It is trusted: neither checked nor timed."""

    def packed_move(self, packed: PackedView, rules: Rules) -> int:
        """A legal move. Several threads may ask at once."""


def is_compiled(player: object) -> bool:
    """Not so for a subclass that changes `throw` or `play`, which would then go unheard."""
    for kind in type(player).__mro__:
        if "packed_move" in vars(kind):
            return True
        if "throw" in vars(kind) or "play" in vars(kind):
            break
    return False


class Guest:
    """Any Player, shown views and held to the rules. Another thread watches its clock."""

    def __init__(self, player: Player, timeout: float) -> None:
        self.player = player
        self.start_up = 0.0  # seconds spent on the first throw and the first card
        self._timeout = timeout
        self._asked: set[Phase] = set()
        self._limit: float | None = None  # for the question that is open, if one is
        self._waited = 0.0

    def packed_move(self, packed: PackedView, rules: Rules) -> int:
        view = view_from(packed, rules)
        first = view.phase not in self._asked
        self._asked.add(view.phase)
        self._waited, self._limit = 0.0, self._timeout * (START_UP if first else 1)
        began = time.perf_counter()
        try:
            cards = self._throw(view) if view.phase is Phase.THROW else self._play(view)
        except Foul:
            raise
        except (Exception, SystemExit) as error:
            raise Foul(f"raised {type(error).__name__} {quoted(str(error), 200)}") from error
        finally:
            self._limit = None
        if first:
            self.start_up += time.perf_counter() - began
        return sum(1 << view.hand.index(card) for card in cards)

    def watch(self, seconds: float) -> None:
        """Run the clock on. It goes by these calls, so a suspended match loses no time."""
        if (limit := self._limit) is not None:
            self._waited += seconds
            if self._waited > limit + seconds:
                raise Foul(f"gave no answer within {limit:g} s")

    def _throw(self, view: View) -> Cards:
        answer = self.player.throw(view)
        cards = tuple(answer) if isinstance(answer, Iterable) else ()
        if not isinstance(answer, Iterable) or not all(isinstance(c, Card) for c in cards):
            raise Foul(f"threw {quoted(repr(answer), 60)}, which is not a list of Card objects")
        wanted = view.rules.thrown
        if not len(cards) == len(set(cards) & set(view.hand)) == wanted:
            raise Foul(
                f"made an illegal throw: {labels(cards) or 'nothing'}, "
                f"where it must throw {number_word(wanted)} of {labels(view.hand)}"
            )
        return cards

    def _play(self, view: View) -> Cards:
        card: object = self.player.play(view)
        if not isinstance(card, Card):
            raise Foul(f"laid {quoted(repr(card), 60)}, which is not a Card object")
        if card not in view.playable:
            raise Foul(
                f"laid an illegal card: {card.label} on a count of {view.count}, "
                f"where it could lay only {labels(view.playable)}"
            )
        return (card,)


def view_from(packed: PackedView, rules: Rules = SIX_CARD) -> View:
    """The view that a packed view stands for, with the viewer in seat 0."""
    dealer = int(packed["dealer_seat"])
    scores = rules.by_seat([int(packed[side]) for side in _SCORES])
    hand = _cards(packed, "hand")
    if packed["throwing"]:
        return View(rules, 0, dealer, Phase.THROW, scores, hand)
    laid = []
    sequence: Cards = ()
    count = 0
    for card, seat in zip(_cards(packed, "played"), packed["laid_by"].tolist(), strict=False):
        if count + card.value > MAX_COUNT:
            sequence, count = (), 0
        sequence, count = (*sequence, card), count + card.value
        laid.append(Laid(seat, card, count))
    thrown, starter = _cards(packed, "thrown"), card_of(packed["starter"])
    sequence = sequence if packed["count"] else ()
    return View(
        rules, 0, dealer, Phase.PLAY, scores, hand, thrown, starter, tuple(laid), sequence, 0
    )


def _cards(packed: PackedView, field: str) -> Cards:
    return tuple(card_of(code) for code in packed[field].tolist() if code)
