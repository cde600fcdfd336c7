"""Why to make one throw. Each helper gives its sentence, or None where it would not be true."""

from pegwise.coach.reasons.words import at_this_score, caption, chances, need
from pegwise.engine.analysis import spread
from pegwise.engine.options import ThrowOption
from pegwise.rules.cards import PACK, Cards, count_of, labels
from pegwise.rules.scoring import BEST_HAND, score_hand, total
from pegwise.rules.view import View

_NOTICEABLE = 0.05  # points: anything less would be printed as 0.0
_CLOSE = 0.15  # points: the most that three unnoticeable gains come to
_FAR_APART = 4  # ranks: such cards can share a run only if it is all five cards


def why_throw(view: View, best: ThrowOption, instead_of: ThrowOption | None = None) -> str:
    """What is good about `best`, or what it has over `instead_of`."""
    if instead_of is None or sorted(instead_of.throw) == sorted(best.throw):
        return _alone(view, best)
    return (
        _going_out_more_often(view, best, instead_of)
        or _by_points(view, best, instead_of)
        or _by_chances(view, best, instead_of)
        or _alone(view, best)
    )


def _alone(view: View, option: ThrowOption) -> str:
    enough, starters = _starters_out(view, option)
    if 2 * enough < starters:
        return caption(_kept(option), _thrown(view, option))
    makes = f"This hand makes the {need(view, view.seat)} needed to win with"
    if enough < starters:
        return caption(f"{makes} {enough} of {starters} starters.", _thrown(view, option))
    return caption(
        f"{makes} any starter.",
        "The crib will not be reached, so only the play is left to think of.",
    )


def _cards(cards: Cards) -> str:
    return labels(sorted(cards))


def _sure(option: ThrowOption) -> int:
    return total(score_hand(option.keep))


def _kept(option: ThrowOption) -> str:
    if sure := _sure(option):
        return f"Keeps {sure} points, {option.hand:.1f} on average with the starter."
    return f"Keeps no points yet, but {option.hand:.1f} on average with the starter."


def _crib_maker(throw: Cards) -> str | None:
    """What in a throw tends to score in a crib."""
    ranks = sorted(card.rank for card in throw)
    gap = ranks[-1] - ranks[0]
    if len(ranks) == 2 and gap == 0:
        return "a pair of fives" if 5 in ranks else "a pair"
    if count_of(throw) == 15:
        return "a fifteen"
    if 5 in ranks:
        return "a five"
    return "two neighbours" if gap == 1 else None


def _thrown(view: View, option: ThrowOption) -> str:
    cards, crib = _cards(option.throw), f"about {option.crib:.1f}"
    maker = _crib_maker(option.throw)
    if view.is_dealer:
        if maker:
            return f"Throwing {cards} feeds the crib {maker}: it averages {option.crib:.1f}."
        return f"With {cards} in it, the crib adds {crib}."
    if maker:
        return f"That is worth giving the dealer {maker} (a crib of {crib})."
    if abs(option.throw[0].rank - option.throw[-1].rank) >= _FAR_APART:
        return f"{cards} are far apart, which holds the dealer's crib to {crib}."
    return f"With {cards} the dealer's crib averages {option.crib:.1f}."


def _starters_out(view: View, option: ThrowOption) -> tuple[int, int]:
    """With how many starters, of how many, the hand alone reaches the end of the game."""
    needed, starters = need(view, view.seat), len(PACK) - len(view.hand)
    if needed > BEST_HAND:
        return 0, starters
    counts = spread(option.keep, option.throw).starters
    return sum(points >= needed for _, points in counts), starters


def _going_out_more_often(view: View, best: ThrowOption, other: ThrowOption) -> str | None:
    enough, starters = _starters_out(view, best)
    other_enough, _ = _starters_out(view, other)
    if 10 * (enough - other_enough) < starters:
        return None
    return (
        f"With {need(view, view.seat)} needed to win, {_cards(best.keep)} gets there with "
        f"{enough} of {starters} starters; {_cards(other.keep)} with {other_enough or 'none'}."
    )


def _by_points(view: View, best: ThrowOption, other: ThrowOption) -> str | None:
    """The part that gains most, and what it costs in the part that loses most."""
    gains = {
        "hand": best.hand - other.hand,
        "crib": (best.crib - other.crib) * (1 if view.is_dealer else -1),
        "play": (best.play or 0) - (other.play or 0),
    }
    gained, lost = max(gains, key=gains.__getitem__), min(gains, key=gains.__getitem__)
    if gains[gained] < _NOTICEABLE or (best.value < other.value and best.win is None):
        return None
    if gained == "hand":
        gain = _better_hand(best, other)
    elif gained == "crib":
        gain = _better_crib(view, best, other)
    else:
        gain = f"{_cards(best.keep)} does {gains['play']:.1f} points better in the play."
    if best.value < other.value:
        return caption(gain, f"{at_this_score(view)} that counts for more than the {lost}.")
    # Compared as they are printed, or it would be 0.8 that outweighed 0.8.
    if -gains[lost] >= _NOTICEABLE and round(-gains[lost], 1) < round(gains[gained], 1):
        return caption(gain, f"That outweighs the {-gains[lost]:.1f} it costs in the {lost}.")
    return gain


def _better_hand(best: ThrowOption, other: ThrowOption) -> str:
    keep, averages = _cards(best.keep), f"{best.hand:.1f} against {other.hand:.1f}"
    if _sure(best) > _sure(other):
        return f"{keep} holds {_sure(best)} points, not {_sure(other)}, and averages {averages}."
    return f"The starter does more for {keep}: it averages {averages}."


def _better_crib(view: View, best: ThrowOption, other: ThrowOption) -> str:
    cards, others = _cards(best.throw), _cards(other.throw)
    if view.is_dealer:
        maker = _crib_maker(best.throw)
        opening = f"Throwing {cards} feeds the crib {maker}:" if maker else f"With {cards} the crib"
        subject = " it" if maker else ""
        return f"{opening}{subject} averages {best.crib:.1f} against {other.crib:.1f}."
    if maker := _crib_maker(other.throw):
        return (
            f"{others} gives the dealer {maker}: "
            f"a crib of {other.crib:.1f}, against {best.crib:.1f} with {cards}."
        )
    return (
        f"The dealer's crib averages {best.crib:.1f} with {cards}, {other.crib:.1f} with {others}."
    )


def _by_chances(view: View, best: ThrowOption, other: ThrowOption) -> str | None:
    if best.win is not None and other.win is not None and best.win - other.win >= 0.001:
        return (
            f"{at_this_score(view)} averages mislead: keeping {_cards(best.keep)} "
            f"wins {chances(best.win, other.win)}."
        )
    if abs(best.value - other.value) < _CLOSE:
        return f"There is next to nothing between {_cards(best.throw)} and {_cards(other.throw)}."
    return None
