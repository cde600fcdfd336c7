"""Why to lay one card. Each helper gives its statement, or None where it would not be true."""

from collections.abc import Iterator, Sequence
from math import inf

from pegwise.coach.reasons import figures
from pegwise.coach.reasons.figures import NOTICEABLE
from pegwise.coach.reasons.finish import dealer_is_out, need, their_need
from pegwise.coach.reasons.replies import Sequel, sequel
from pegwise.coach.reasons.statements import Reason, Says, Statement, reason
from pegwise.coach.reasons.words import made
from pegwise.engine.options import PlayOption
from pegwise.rules.scoring import MAX_COUNT, total
from pegwise.rules.view import View

_RISKIER = 0.1  # points a reply: less than this is not worth a warning
_LOW_CARD = 4


def why_play(
    view: View, options: Sequence[PlayOption], move: PlayOption, other: PlayOption | None = None
) -> Reason:
    """What is good about `move`, or what it has over `other`, which is no better."""
    mine = sequel(view, move.card)
    if mine.points >= need(view):
        return reason(Says.WINS(move=mine.card, scores=mine.scores))
    if len(options) == 1:
        only = Says.ONLY_LEFT if len(view.hand) == 1 else Says.ONLY_FIT
        scores = Says.IT_SCORES(move=mine.card, scores=mine.scores) if mine.scores else None
        return reason(only(move=mine.card), scores)
    if other and other.card.rank != move.card.rank:
        return _contrast(view, move, other)
    rivals = [option for option in options if option.card.rank != move.card.rank]
    for rival in rivals:
        if figures.beyond_points(view, move, rival):
            return _contrast(view, move, rival)
    others = [sequel(view, rival.card) for rival in rivals]
    if move.win is None:  # Master's own figures have told whether the finish matters
        for each in others:
            if finish := _lets_out(view, mine, each) or _gets_out(view, mine, each):
                return reason(finish)
    return _alone(view, mine, others)


def _alone(view: View, mine: Sequel, others: Sequence[Sequel]) -> Reason:
    if mine.scores:
        return reason(
            Says.SCORES(move=mine.card, scores=mine.scores), _run_on(mine), _trap(view, mine)
        )
    if not others:
        return reason(_leaves(view, mine), _run_on(mine), Says.SUITS_ALIKE())
    return reason(
        _leaves(view, mine),
        _run_on(mine),
        _risk(mine, max(others, key=_danger)),
        _trap(view, mine),
        _plainest(view, mine, others[0]),
    )


def _contrast(view: View, move: PlayOption, rival: PlayOption) -> Reason:
    mine, other = sequel(view, move.card), sequel(view, rival.card)
    if decisive := figures.decisive(view, move, rival):
        if decisive.kind is Says.HOLDS_OFF_MORE:
            return reason(_lets_out(view, mine, other) or decisive)
        if decisive.kind is Says.PEGS_OUT_MORE:
            lets_out = _lets_out(view, mine, other) if dealer_is_out(view) else None
            return reason(lets_out or _gets_out(view, mine, other) or decisive)
        return reason(decisive, _plainest(view, mine, other))
    if move.win is None and (lets_out := _lets_out(view, mine, other)):
        return reason(lets_out)
    if figures.too_close(view, move, rival) or not (gains := _gains_in_order(view, mine, other)):
        return reason(figures.by_the_figures(view, move, rival))
    return reason(gains[0], figures.despite_points(view, move, rival), *gains[1:])


def _plainest(view: View, mine: Sequel, other: Sequel) -> Statement | None:
    leaves = _leaves(view, mine)
    return next((said for said in _gains_in_order(view, mine, other) if said != leaves), None)


def _gains_in_order(view: View, mine: Sequel, other: Sequel) -> list[Statement]:
    """What the card has over the other, the largest gain first, and then what bears it out."""
    gains = [(gain, said) for gain, said in _gains(view, mine, other) if gain >= NOTICEABLE]
    return [each for _, said in sorted(gains, key=lambda g: -g[0]) for each in said if each]


def _gains(
    view: View, mine: Sequel, other: Sequel
) -> Iterator[tuple[float, list[Statement | None]]]:
    """Each way in which the card may be the better, with roughly the points that it gains."""
    cards = {"move": mine.card, "other": other.card}
    if mine.scores:
        scores = Says.SCORES_MORE(**cards, scores=mine.scores, less=other.points)
        yield mine.points - other.points, [scores]
    if run_on := _run_on(mine):
        yield _run_on_points(mine) - _run_on_points(other), [_leaves(view, mine), run_on]
    if risk := _risk(mine, other):
        # They choose their reply from all the cards that they hold.
        choices = view.cards_left(view.rules.left_of(view.seat)) or 1
        # Why points are passed up is the first thing that anyone asks.
        gain = inf if other.points > mine.points else (_danger(other) - _danger(mine)) * choices
        yield gain, [risk, _leaves(view, mine)]
    if view.rules.seats == 2 and (answered := mine.answered(1)) > (fewer := other.answered(1)):
        answers = Says.ANSWERS(**cards, answered=answered, fewer=fewer, unseen=mine.unseen)
        yield _comeback(mine) - _comeback(other), [answers]
    if (trap := _trap(view, mine)) and not _trap(view, other):
        yield NOTICEABLE, [trap]
    if 0 < mine.fitting < other.fitting:
        go = Says.GO_LIKELIER(**cards, room=mine.fitting, more=other.fitting, unseen=mine.unseen)
        yield (other.fitting - mine.fitting) / mine.unseen, [go]
    if kept := _low_card_kept(mine, other):
        yield (_still_in(mine) - _still_in(other)) / mine.unseen, [kept]


def _danger(seen: Sequel) -> float:
    """What one unseen card scores in reply, on average."""
    return sum(each.cards * total(each.scores) for each in seen.replies) / max(seen.unseen, 1)


def _comeback(seen: Sequel) -> float:
    """What the hand scores after one unseen card, on average."""
    return sum(each.cards * each.answer_points for each in seen.replies) / max(seen.unseen, 1)


def _still_in(seen: Sequel) -> int:
    return sum(reply.cards for reply in seen.replies if reply.answer)


def _leaves(view: View, mine: Sequel) -> Statement:
    """What the card leaves for the next player."""
    leaves, threats = {"move": mine.card, "count": mine.count}, mine.threats
    if not mine.replies:
        closed = mine.scores and not mine.run_on
        return (
            Says.SCORES(move=mine.card, scores=mine.scores) if closed else Says.UNANSWERED(**leaves)
        )
    if not threats:
        return Says.NO_THREAT(**leaves)
    if mine.count < 5 and not view.sequence:
        return Says.SAFE_LEAD(move=mine.card)
    if len(threats) == 1:
        return Says.ONE_THREAT(**leaves, ranks=threats[0].ranks)
    scoring = sum(threat.cards for threat in threats)
    return Says.THREATS(**leaves, scoring=scoring, unseen=mine.unseen)


def _risk(mine: Sequel, other: Sequel) -> Statement | None:
    """The reply that makes the other card the riskier."""
    if _danger(other) < _danger(mine) + _RISKIER:
        return None
    shared = {made(threat.scores): threat.weight for threat in mine.threats}  # such as the pair
    threat = max(other.threats, key=lambda each: each.weight - shared.get(made(each.scores), 0))
    reply = {"other": other.card, "ranks": threat.ranks, "scores": threat.scores}
    if other.scores:
        return Says.SCORES_AT_RISK(**reply, points=other.points)
    return Says.RISK(**reply, count=other.count)


def _lets_out(view: View, mine: Sequel, other: Sequel) -> Statement | None:
    needed = their_need(view)
    fewer, more = mine.pegging(needed), other.pegging(needed)
    if view.rules.seats > 2 or fewer >= more or other.points >= need(view):
        return None
    return Says.LETS_OUT(move=mine.card, other=other.card, need=needed, more=more, fewer=fewer)


def _gets_out(view: View, mine: Sequel, other: Sequel) -> Statement | None:
    needed = need(view)
    if view.rules.seats > 2 or other.points >= needed or not other.replies:
        return None
    more, fewer = (
        sum(
            reply.cards
            for reply in seen.replies
            if reply.points < their_need(view) and seen.points + reply.answer_points >= needed
        )
        for seen in (mine, other)
    )
    if more <= fewer:
        return None
    return Says.GETS_OUT(
        move=mine.card, other=other.card, need=needed, more=more, fewer=fewer, unseen=mine.unseen
    )


def _trap(view: View, mine: Sequel) -> Statement | None:
    """An answer, as good or better, to a reply that scores."""
    for reply in mine.replies:
        if reply.answer and 0 < reply.points <= min(reply.answer_points, their_need(view) - 1):
            return Says.TRAP(
                move=mine.card,
                ranks=(reply.rank,),
                points=reply.points,
                answer=reply.answer.card,
                scores=reply.answer.scores,
            )
    return None


def _run_on_points(seen: Sequel) -> int:
    return total(seen.run_on.scores) if seen.run_on else 0


def _run_on(mine: Sequel) -> Statement | None:
    if not mine.run_on or not mine.run_on.scores:
        return None
    return Says.RUNS_ON(move=mine.card, answer=mine.run_on.card, scores=mine.run_on.scores)


def _low_card_kept(mine: Sequel, other: Sequel) -> Statement | None:
    low = other.card
    if low.value > min(_LOW_CARD, mine.card.value - 1) or _still_in(mine) <= _still_in(other):
        return None
    fits = sum(
        reply.cards
        for reply in mine.replies
        if mine.count + min(reply.rank, 10) + low.value <= MAX_COUNT
    )
    if not fits:
        return None
    return Says.KEEPS_LOW(move=mine.card, other=low, fits=fits, replies=mine.fitting)
