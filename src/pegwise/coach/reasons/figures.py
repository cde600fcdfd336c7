"""What a player's own figures say of two moves, be they throws or cards.

Where the figures come from samples, a gap counts only for what is left of it beyond their noise.
"""

from typing import NamedTuple

from pegwise.coach.reasons.finish import (
    dealer_is_out,
    need,
    opponent,
    own_score_first,
    points_matter,
)
from pegwise.coach.reasons.statements import Says, Statement
from pegwise.engine.options import PlayOption, ThrowOption
from pegwise.rules.cards import Card, Cards
from pegwise.rules.view import View

Option = ThrowOption | PlayOption

NOTICEABLE = 0.05  # points: anything less would be printed as 0.0
_CLOSE = 0.15  # points: the most that three unnoticeable gains come to
_SURPRISING = 0.3  # points: a move that gives up this much needs explaining
_LEAST_CHANCE = 0.001  # that is printed
_CLEAR_CHANCE = 0.003
_CLEAR_SKUNK = 0.02

# These give no cause, and so are said only where none is found.
FIGURES_ALONE = (Says.WINS_MORE, Says.BETTER_BY, Says.WORTH_MORE)


class Chances(NamedTuple):
    """What Master adds to an option."""

    win: float
    skunk: float
    skunked: float
    equity: float
    worth: float
    pegs_out: float
    pegged_out: float

    @classmethod
    def of(cls, option: Option) -> "Chances":
        return cls(*(getattr(option, name) for name in cls._fields))


def lead(move: Option, rival: Option) -> float:
    """How much more often the move wins; 0 by the figures of a player who ignores the score."""
    return 0.0 if move.win is None or rival.win is None else move.win - rival.win


def noise(move: Option, rival: Option) -> float:
    """How far sampling may have moved the gap in what two moves are worth, in games."""
    return move.noise + rival.noise  # each is measured against the first option


def value_noise(move: Option, rival: Option) -> float:
    """The same, in points."""
    return move.value_noise + rival.value_noise


def sure_gain(move: Option, rival: Option) -> float:
    """The least by which the move is the better on average points."""
    return move.value - rival.value - value_noise(move, rival)


def wins_more(move: Option, rival: Option, least: float = _LEAST_CHANCE) -> bool:
    return lead(move, rival) - noise(move, rival) >= least


def too_close(view: View, move: Option, rival: Option) -> bool:
    if move.win is None:
        return move.value - rival.value < NOTICEABLE
    ahead = wins_more(move, rival) or _worth_more(move, rival)
    return not ahead and not _ahead_on_points(view, move, rival)


def close(move: Option, rival: Option) -> Statement:
    """For two moves that are `too_close`. Noise may hide a gap that is more than nothing."""
    sampled = noise(move, rival) or value_noise(move, rival)
    return (Says.UNCLEAR if sampled else Says.CLOSE)(move=named(move), other=named(rival))


def _worth_more(move: Option, rival: Option) -> bool:
    ahead = Chances.of(move).worth - Chances.of(rival).worth
    return ahead - noise(move, rival) >= _CLEAR_CHANCE


def _ahead_on_points(view: View, move: Option, rival: Option) -> bool:
    return sure_gain(move, rival) >= _CLOSE and points_matter(view)


def beyond_points(view: View, move: Option, rival: Option) -> bool:
    """Whether the move is the better for a reason that average points do not show."""
    surprising = sure_gain(rival, move) >= _SURPRISING and wins_more(move, rival, _CLEAR_CHANCE)
    return surprising or decisive(view, move, rival) is not None


def decisive(view: View, move: Option, rival: Option) -> Statement | None:
    """The way to end the game that accounts for most of the move's lead, if one does."""
    return _skunk(move, rival) or _pegging_out(view, move, rival)


def in_the_race(view: View, move: Option, rival: Option) -> Statement | None:
    """The same for pegging out, where it accounts for only some of the lead."""
    return _pegging_out(view, move, rival, share=0.1)


def _skunk(move: Option, rival: Option) -> Statement | None:
    if move.win is None:
        return None
    mine, others = Chances.of(move), Chances.of(rival)
    given, avoided = mine.skunk - others.skunk, others.skunked - mine.skunked
    ahead = mine.worth - others.worth
    clear = ahead >= _LEAST_CHANCE or given + avoided >= _CLEAR_SKUNK
    if not clear or ahead <= 2 * lead(move, rival) or max(given, avoided) < _LEAST_CHANCE:
        return None
    if (unsure := noise(move, rival)) and ahead - max(lead(move, rival), 0) < unsure:
        return None
    moves = {"move": named(move), "other": named(rival)}
    if given > avoided:
        return Says.SKUNKS_MORE(**moves, chances=(mine.skunk, others.skunk))
    return Says.SKUNKED_LESS(**moves, chances=(mine.skunked, others.skunked))


def _pegging_out(view: View, move: Option, rival: Option, share: float = 0.5) -> Statement | None:
    if not wins_more(move, rival):
        return None
    mine, others = Chances.of(move), Chances.of(rival)
    # A game that ends in the play is won, or lost, in place of one that goes on to the show.
    to_the_show = 1 - mine.pegs_out - mine.pegged_out
    after_the_show = (mine.win - mine.pegs_out) / to_the_show if to_the_show > 0.01 else 0.5
    out = (mine.pegs_out - others.pegs_out) * (1 - after_the_show)
    held_off = (others.pegged_out - mine.pegged_out) * after_the_show
    if out + held_off < max(lead(move, rival) * share, _LEAST_CHANCE * 2):
        return None
    if max(out, held_off) < noise(move, rival):
        return None
    moves = {"move": named(move), "other": named(rival)}
    # With the dealer sure to peg out, the only question is whether pone does so first.
    if not view.is_dealer if dealer_is_out(view) else out > held_off:
        chances = (mine.pegs_out, others.pegs_out)
        pegs = "helps the side peg" if view.rules.partners else "pegs"
        return Says.PEGS_OUT_MORE(**moves, pegs=pegs, need=need(view), chances=chances)
    chances = (mine.pegged_out, others.pegged_out)
    return Says.HOLDS_OFF_MORE(**moves, whom=opponent(view), chances=chances)


def despite_points(view: View, move: Option, rival: Option) -> Statement | None:
    if sure_gain(rival, move) < NOTICEABLE or not wins_more(move, rival):
        return None
    return _wins_more(view, move, rival)


def by_the_figures(view: View, move: Option, rival: Option) -> Statement:
    """For two moves that no plainer difference tells apart."""
    moves = {"move": named(move), "other": named(rival)}
    if too_close(view, move, rival):
        return close(move, rival)
    if move.win is None or _ahead_on_points(view, move, rival):
        return Says.BETTER_BY(**moves, gain=move.value - rival.value)
    return _wins_more(view, move, rival) if wins_more(move, rival) else Says.WORTH_MORE(**moves)


def named(option: Option) -> Card | Cards:
    """What a statement calls a move: the card laid, or the cards kept."""
    return option.keep if isinstance(option, ThrowOption) else option.card


def _wins_more(view: View, move: Option, rival: Option) -> Statement:
    scores, chances = own_score_first(view), (move.win, rival.win)
    return Says.WINS_MORE(move=named(move), other=named(rival), scores=scores, chances=chances)
