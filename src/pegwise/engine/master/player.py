"""Master as a player and an adviser. He searches six-card, and samples the other games."""

from collections.abc import Sequence
from functools import cached_property

from pegwise.engine.master.sampling.sampler import Sampler
from pegwise.engine.master.searcher import Searcher
from pegwise.engine.master.tables import GAME
from pegwise.engine.options import Beliefs, Forecast, PlayOption, ThrowOption
from pegwise.engine.packed import PackedView, cards_moved, packed_view
from pegwise.engine.players import supports
from pegwise.engine.race import first_dealers_prospects
from pegwise.engine.stakes import Prospects, Scoring, Stakes, stakes_for, stakes_in
from pegwise.rules.cards import Card, Cards
from pegwise.rules.errors import IllegalError
from pegwise.rules.state import Phase
from pegwise.rules.variants import GAMES, SIX_CARD, Rules
from pegwise.rules.view import View


class Master:
    """Makes every choice by what is at stake. Threads may share him."""

    def __init__(self, scoring: str = "win") -> None:
        self._scoring = Scoring.of(scoring)

    def throw(self, view: View) -> Cards:
        return self._choose(view, Phase.THROW)

    def play(self, view: View) -> Card:
        return self._choose(view, Phase.PLAY)[0]

    def packed_move(self, packed: PackedView, rules: Rules = SIX_CARD) -> int:
        """The arena's way in: a bit for each place of `packed.hand` that is thrown or laid."""
        return self._move(packed, rules, stakes_for(self._scoring, rules))

    def throw_options(self, view: View) -> tuple[ThrowOption, ...]:
        if _is_searched(view.rules):
            return self._searcher.throw_options(view, *self._to_search(view, Phase.THROW))
        return self._sampler(view, Phase.THROW).throw_options(view)

    def chosen_throw(self, view: View) -> ThrowOption:
        """His own throw with its figures. In six-card it is quicker to find than all of them."""
        if _is_searched(view.rules):
            return self._searcher.chosen_throw(view, *self._to_search(view, Phase.THROW))
        return self.throw_options(view)[0]

    def play_options(self, view: View) -> tuple[PlayOption, ...]:
        if _is_searched(view.rules):
            return self._searcher.play_options(view, *self._to_search(view, Phase.PLAY))
        return self._sampler(view, Phase.PLAY).play_options(view)

    def forecast(self, view: View) -> Forecast:
        """In six-card, what the opponent probably holds, and would reply to each card."""
        return self._searcher.forecast(view, self._to_search(view, Phase.PLAY)[0])

    def beliefs(self, view: View) -> Beliefs:
        """In six-card, the weights that he gives to the cards that he cannot see in the play."""
        return self._searcher.beliefs(view, self._to_search(view, Phase.PLAY)[0])

    def stakes(self, view: View) -> Stakes:
        rules = view.rules
        if rules.match is None or len(rules.sides) > 2:
            return stakes_for(Scoring.under(rules, self._scoring), rules)
        if _is_searched(rules):
            return stakes_in(view, self.prospects((GAME - rules.target,) * 2, dealer=True))
        return stakes_in(view, first_dealers_prospects(rules))

    def win_chance(self, scores: Sequence[int], *, dealer: bool) -> float:
        """My chance before a deal of six-card, from my score and my opponent's."""
        return self.prospects(scores, dealer=dealer).win

    def prospects(self, scores: Sequence[int], *, dealer: bool) -> Prospects:
        """The same, with the chances of a skunk."""
        return self._searcher.prospects(scores, dealer=dealer)

    @cached_property
    def _searcher(self) -> Searcher:
        """The other games do without its tables, which are slow to load."""
        return Searcher()

    def _choose(self, view: View, phase: Phase) -> Cards:
        move = self._move(_packed(view, phase), view.rules, self.stakes(view))
        return cards_moved(view.hand, move)

    def _move(self, packed: PackedView, rules: Rules, stakes: Stakes) -> int:
        if _is_searched(rules):
            return self._searcher.move(_on_full_board(packed, rules), stakes)
        return Sampler(packed, rules, stakes).choice()

    def _sampler(self, view: View, phase: Phase) -> Sampler:
        return Sampler(_packed(view, phase), view.rules, self.stakes(view))

    def _to_search(self, view: View, phase: Phase) -> tuple[PackedView, Stakes]:
        if not _is_searched(view.rules):
            raise IllegalError("Only six-card cribbage has a forecast of the other hand.")
        return _on_full_board(_packed(view, phase), view.rules), self.stakes(view)


def _is_searched(rules: Rules) -> bool:
    return rules.name == SIX_CARD.name


def _packed(view: View, phase: Phase) -> PackedView:
    rules = view.rules
    if not supports("master", rules):
        raise IllegalError(f"Master plays {', '.join(GAMES)}, to 61 or 121, and no other game.")
    if not all(0 <= score < rules.target for score in view.scores):
        raise IllegalError(f"A score in an unfinished game is from 0 to {rules.target - 1}.")
    return packed_view(view, phase)


def _on_full_board(packed: PackedView, rules: Rules) -> PackedView:
    """A game to 61 is the second half of one to 121, in the holes to go and to a skunk."""
    if ahead := GAME - rules.target:
        packed = packed.copy()
        packed["my_score"] += ahead
        packed["their_score"] += ahead
    return packed
