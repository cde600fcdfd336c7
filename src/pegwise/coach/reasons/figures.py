"""What a player's own figures say of two moves, be they throws or cards."""

from typing import NamedTuple

from pegwise.coach.reasons.finish import dealer_is_out, need, own_score_first, points_matter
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
FIGURES_ALONE = (Says.WINS_MORE, Says.BETTER_BY)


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


def wins_more(move: Option, rival: Option) -> bool:
    return lead(move, rival) >= _LEAST_CHANCE


def too_close(view: View, move: Option, rival: Option) -> bool:
    if move.win is None:
        return move.value - rival.value < NOTICEABLE
    ahead_on_points = move.value - rival.value >= _CLOSE and points_matter(view)
    return not wins_more(move, rival) and not ahead_on_points


def beyond_points(view: View, move: Option, rival: Option) -> bool:
    """Whether the move is the better for a reason that average points do not show."""
    surprising = rival.value - move.value >= _SURPRISING and lead(move, rival) >= _CLEAR_CHANCE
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
    moves = {"move": named(move), "other": named(rival)}
    # With the dealer sure to peg out, the only question is whether pone does so first.
    if not view.is_dealer if dealer_is_out(view) else out > held_off:
        chances = (mine.pegs_out, others.pegs_out)
        return Says.PEGS_OUT_MORE(**moves, need=need(view), chances=chances)
    return Says.HOLDS_OFF_MORE(**moves, chances=(mine.pegged_out, others.pegged_out))


def despite_points(view: View, move: Option, rival: Option) -> Statement | None:
    if move.value > rival.value - NOTICEABLE or not wins_more(move, rival):
        return None
    return _wins_more(view, move, rival)


def by_the_figures(view: View, move: Option, rival: Option) -> Statement:
    """For two moves that no plainer difference tells apart."""
    moves, gain = {"move": named(move), "other": named(rival)}, move.value - rival.value
    if too_close(view, move, rival):
        return Says.CLOSE(**moves)
    if wins_more(move, rival) and (gain < _CLOSE or not points_matter(view)):
        return _wins_more(view, move, rival)
    return Says.BETTER_BY(**moves, gain=gain)


def named(option: Option) -> Card | Cards:
    """What a statement calls a move: the card laid, or the cards kept."""
    return option.keep if isinstance(option, ThrowOption) else option.card


def _wins_more(view: View, move: Option, rival: Option) -> Statement:
    scores, chances = own_score_first(view), (move.win, rival.win)
    return Says.WINS_MORE(move=named(move), other=named(rival), scores=scores, chances=chances)
