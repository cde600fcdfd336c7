"""Why to lay one card. Each helper gives its sentence, or None where it would not be true."""

from pegwise.coach.reasons.replies import Outlook, outlook
from pegwise.coach.reasons.words import (
    TEN_CARDS,
    any_of,
    at_this_score,
    caption,
    chances,
    made,
    need,
    plural,
)
from pegwise.engine.options import PlayOption
from pegwise.rules.cards import Card
from pegwise.rules.scoring import MAX_COUNT, total
from pegwise.rules.view import View

_RISKIER = 0.1  # points a reply: less than this is not worth a warning
_LOW_CARD = 4
_TEN_SHORT = {5: "fifteen", 21: "31"}
_NOTICEABLE = 0.05  # points: anything less would be printed as 0.0


def why_play(view: View, best: PlayOption, instead_of: PlayOption | None = None) -> str:
    """What is good about `best`, or what it has over `instead_of`."""
    mine = outlook(view, best.card)
    if mine.points >= need(view, view.seat):
        return f"{mine.card.label} makes {made(mine.scores)} and wins the game."
    if len(view.playable) == 1:
        only = f"{mine.card.label} is the only card {'left' if not mine.held else 'that fits'}."
        return caption(only, f"It makes {made(mine.scores)}." if mine.scores else None)
    if instead_of is None or instead_of.card.rank == best.card.rank:
        return _alone(view, mine)
    other = outlook(view, instead_of.card)
    return _contrast(view, mine, other) or _by_figures(view, best, instead_of) or _alone(view, mine)


def _alone(view: View, mine: Outlook) -> str:
    others = [outlook(view, card) for card in view.playable if card.rank != mine.card.rank]
    if mine.scores:
        return caption(_scoring(mine), _run_on(mine), _trap(mine))
    if not others:
        return caption(_safety(mine), _run_on(mine), "Suits mean nothing in the play.")
    riskiest = max(others, key=lambda other: other.danger)
    lowest = min(others, key=lambda other: other.card.value)
    return caption(
        _safety(mine),
        _run_on(mine),
        _warning(mine, riskiest, would=True),
        _trap(mine),
        _low_card_kept(mine, lowest),
    )


def _contrast(view: View, mine: Outlook, other: Outlook) -> str | None:
    if lets_out := _lets_out(view, mine, other):
        return lets_out
    if mine.points > other.points:
        less = f"only {other.points}" if other.points else "nothing"
        return caption(
            f"{mine.card.label} makes {made(mine.scores)}; {other.card.label} scores {less}.",
            _warning(mine, other),
        )
    if warning := _warning(mine, other):
        return caption(warning, _safety(mine), f"{mine.card.label} is safer.")
    if _run_on_points(mine) > _run_on_points(other):
        return caption(_safety(mine), _run_on(mine))
    if mine.points == other.points:
        if (trap := _trap(mine)) and not _trap(other):
            return f"{mine.card.label} sets a trap. {trap}"
        if _takes_go(mine) and not _takes_go(other):
            return _safety(mine)
        if mine.answerable and mine.fitting < other.fitting:
            return (
                f"{mine.card.label} makes the go likelier: on {mine.count} there is room for "
                f"{plural(mine.fitting, 'unseen card')}, on {other.count} for {other.fitting}."
            )
        if kept := _low_card_kept(mine, other):
            return caption(f"{mine.card.label} leaves {mine.count}.", kept)
    return None


def _by_figures(view: View, best: PlayOption, other: PlayOption) -> str | None:
    card, gain = best.card.label, best.value - other.value
    if gain >= _NOTICEABLE:
        horizon = "the likely reply" if best.win is None else "the rest of the play"
        return (
            f"Counting {horizon}, {card} comes out {gain:.1f} points better "
            f"than {other.card.label} on average."
        )
    if best.win is not None and other.win is not None and best.win - other.win >= 0.001:
        return (
            f"{at_this_score(view)} it matters who scores when, more than the average: "
            f"{card} wins {chances(best.win, other.win)}."
        )
    if gain > -_NOTICEABLE:
        return f"There is next to nothing between {card} and {other.card.label}."
    return None


def _scoring(mine: Outlook) -> str:
    return f"{mine.card.label} makes {made(mine.scores)}."


def _takes_go(mine: Outlook) -> bool:
    room = MAX_COUNT - mine.count
    return not mine.answerable and room > 0 and all(card.value > room for card in mine.held)


def _safety(mine: Outlook) -> str:
    """What the card leaves for the next player."""
    leaves = f"{mine.card.label} leaves {mine.count}"
    if mine.count == MAX_COUNT:
        return _scoring(mine)
    if _takes_go(mine):
        return f"{leaves} and takes the go: nobody can lay on it."
    if not mine.answerable:
        return f"{leaves}, and nobody else can lay on it."
    if not mine.threats:
        return f"{leaves}, and no reply makes fifteen, 31, a pair or a run."
    if mine.count < 5 and len(mine.sequence) == 1:
        return f"{mine.card.label} is a safe lead: no card can make fifteen on it."
    replies = mine.scoring_replies()
    if len(mine.threats) == 1:
        return f"{leaves}, where only {any_of(mine.threats[0].ranks)} scores."
    return f"{leaves}, where {replies} of {mine.unseen} possible replies score."


def _warning(mine: Outlook, other: Outlook, *, would: bool = False) -> str | None:
    """The reply that makes the other card the riskier."""
    if other.danger < mine.danger + _RISKIER:
        return None
    shared = {made(threat.scores): threat.weight for threat in mine.threats}  # such as the pair
    threat = max(other.threats, key=lambda each: each.weight - shared.get(made(each.scores), 0))
    reply = f"{any_of(threat.ranks)} makes {made(threat.scores)}"
    if other.count in _TEN_SHORT and TEN_CARDS.issuperset(threat.ranks):
        reply = f"any ten-card makes {_TEN_SHORT[other.count]}"
    if other.scores:
        scores = "would score" if would else "scores"
        return f"{other.card.label} {scores} {other.points}, but then {reply}."
    return f"{other.card.label} {'would leave' if would else 'leaves'} {other.count}, and {reply}."


def _lets_out(view: View, mine: Outlook, other: Outlook) -> str | None:
    if view.rules.seats > 2:
        return None
    needed = need(view, view.rules.left_of(view.seat))
    mine_lets, other_lets = mine.scoring_replies(needed), other.scoring_replies(needed)
    if other_lets <= mine_lets:
        return None
    return (
        f"The opponent needs {needed}. After {other.card.label}, {plural(other_lets, 'card')} "
        f"would score that at once; after {mine.card.label}, {mine_lets or 'none'}."
    )


def _trap(mine: Outlook) -> str | None:
    """An answer, as good or better, to a reply that scores."""
    for threat in mine.threats:
        for rank in threat.ranks:
            answer = mine.follow_up(Card(rank))
            if answer and total(answer[1]) >= total(threat.scores):
                return (
                    f"If {any_of([rank])} scores {total(threat.scores)} on it, "
                    f"{answer[0].label} makes {made(answer[1])}."
                )
    return None


def _run_on_points(mine: Outlook) -> int:
    follow_up = None if mine.answerable else mine.follow_up()
    return total(follow_up[1]) if follow_up else 0


def _run_on(mine: Outlook) -> str | None:
    """Points from a second card, where nobody can lay in between."""
    follow_up = None if mine.answerable else mine.follow_up()
    return follow_up and f"Then {follow_up[0].label} makes {made(follow_up[1])}."


def _low_card_kept(mine: Outlook, other: Outlook) -> str | None:
    low = other.card
    if low.value > _LOW_CARD or low.value >= mine.card.value or not mine.answerable:
        return None
    return f"It keeps {low.label} back, as a low card can take the go or make 31."
