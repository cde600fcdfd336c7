"""Why to lay one card. Each helper gives its statement, or None where it would not be true."""

from collections.abc import Iterator, Sequence
from math import inf

from pegwise.coach.reasons import figures
from pegwise.coach.reasons.figures import NOTICEABLE
from pegwise.coach.reasons.finish import dealer_is_out, need, their_need
from pegwise.coach.reasons.replies import Lookahead, Threat, look_ahead
from pegwise.coach.reasons.statements import Reason, Says, Statement, reason
from pegwise.coach.reasons.words import made
from pegwise.engine.options import PlayOption
from pegwise.engine.players import master
from pegwise.rules.cards import count_of
from pegwise.rules.scoring import MAX_COUNT
from pegwise.rules.variants import SIX_CARD
from pegwise.rules.view import View

_RISKIER = 0.1  # points a reply: less than this is not worth a warning
_SLIGHT = 0.01  # points: a gain that is given only where there is no larger
_LIKELIER = 0.01
_LOW_CARD = 4
_CARD_KEPT = 0.15  # points: roughly what a useful card is worth later

_Gains = Iterator[tuple[float, Statement]]


def why_play(
    view: View, options: Sequence[PlayOption], move: PlayOption, other: PlayOption | None = None
) -> Reason:
    """What is good about `move`, or what it has over `other`, which is no better."""
    mine = look_ahead(view, move.card)
    if other and other.card.rank != move.card.rank:
        return _contrast(view, move, other)
    if mine.points >= need(view):
        return reason(Says.WINS(move=mine.card, scores=mine.scores))
    if len(options) == 1:
        only = Says.ONLY_LEFT if len(view.hand) == 1 else Says.ONLY_FIT
        scores = Says.IT_SCORES(move=mine.card, scores=mine.scores) if mine.scores else None
        return reason(only(move=mine.card), scores)
    rivals = [option for option in options if option.card.rank != move.card.rank]
    for rival in rivals:
        if figures.beyond_points(view, move, rival):
            return _contrast(view, move, rival)
    others = [look_ahead(view, rival.card) for rival in rivals]
    if move.win is None:  # Master's own figures have told whether the finish matters
        for each in others:
            if finish := _lets_out(view, mine, each) or _gets_out(view, mine, each):
                return reason(finish)
    return _by_itself(view, mine, others) or _over_the_rest(view, options, move)


def _by_itself(view: View, mine: Lookahead, others: Sequence[Lookahead]) -> Reason | None:
    """For a card that scores, or that leaves little to score on."""
    if mine.scores:
        scores = Says.SCORES(move=mine.card, scores=mine.scores)
        return reason(scores, _run_on(mine), _trap(view, mine))
    if not (safe := _safe(view, mine)):
        return None
    risks = (_risk(mine, other) for other in sorted(others, key=lambda each: -each.danger))
    return reason(safe, _run_on(mine), next(filter(None, risks), None), _trap(view, mine))


def _over_the_rest(view: View, options: Sequence[PlayOption], move: PlayOption) -> Reason:
    """What the card has over the nearest one that is plainly worse."""
    rivals = [option for option in options if option.card.rank != move.card.rank]
    if not rivals:
        return reason(Says.SUITS_ALIKE(move=move.card))
    worse = [rival for rival in rivals if not figures.too_close(view, move, rival)]
    reasons = [_contrast(view, move, rival) for rival in worse]
    caused = (each for each in reasons if each.statements[0].kind not in figures.FIGURES_ALONE)
    close = reason(figures.close(move, rivals[0]))
    return [*caused, *reasons, close][0]


def _contrast(view: View, move: PlayOption, rival: PlayOption) -> Reason:
    mine, other = look_ahead(view, move.card), look_ahead(view, rival.card)
    if mine.points >= need(view) > other.points:
        cards = {"move": mine.card, "other": other.card}
        return reason(Says.WINS_SOONER(**cards, scores=mine.scores, less=other.points))
    gains = _gains_in_order(view, mine, other)
    if decisive := figures.decisive(view, move, rival):
        return _at_the_finish(view, mine, other, decisive) or reason(decisive, *gains)
    if move.win is None and (lets_out := _lets_out(view, mine, other)):
        return reason(lets_out)
    if figures.too_close(view, move, rival):
        return reason(figures.close(move, rival))
    if gains:
        return reason(gains[0], figures.despite_points(view, move, rival), *gains[1:])
    if race := figures.in_the_race(view, move, rival):
        return _at_the_finish(view, mine, other, race) or reason(race)
    reads_the_hand = move.win is not None and view.rules.name == SIX_CARD.name
    likely = _likely_safer(view, mine, other) if reads_the_hand else None
    slight = _gains_in_order(view, mine, other, least=_SLIGHT)
    first, *more = filter(None, (likely, *slight[:1], figures.by_the_figures(view, move, rival)))
    return reason(first, *more[-1:])


def _at_the_finish(view: View, mine: Lookahead, other: Lookahead, race: Statement) -> Reason | None:
    """The cards behind a difference in who pegs out, where the next two show it."""
    lets_out = _lets_out(view, mine, other)
    if race.kind is Says.PEGS_OUT_MORE:
        cause = (lets_out if dealer_is_out(view) else None) or _gets_out(view, mine, other)
        return reason(cause) if cause else None
    return reason(lets_out) if lets_out and race.kind is Says.HOLDS_OFF_MORE else None


def _gains_in_order(
    view: View, mine: Lookahead, other: Lookahead, least: float = NOTICEABLE
) -> list[Statement]:
    """What the card has over the other, the largest gain first."""
    gains = sorted(_gains(view, mine, other), key=lambda gain: -gain[0])
    return [said for points, said in gains if points >= least]


def _gains(view: View, mine: Lookahead, other: Lookahead) -> _Gains:
    """Each way in which the card may be the better, with roughly the points that it gains."""
    cards = {"move": mine.card, "other": other.card}
    if mine.scores:
        scores = Says.SCORES_MORE(**cards, scores=mine.scores, less=other.points)
        yield mine.points - other.points, scores
    if safer := _safer(mine, other):
        # They choose their reply from all the cards that they hold.
        choices = view.cards_left(view.rules.left_of(view.seat)) or 1
        # Why points are passed up is the first thing that anyone asks.
        yield inf if other.points > mine.points else (other.danger - mine.danger) * choices, safer
    opposed = mine.opposed and other.opposed
    if opposed and 0 < mine.fitting < other.fitting:
        go = Says.GO_LIKELIER(**cards, room=mine.fitting, more=other.fitting, unseen=mine.unseen)
        yield (other.fitting - mine.fitting) / mine.unseen, go
    if view.rules.seats == 2:
        yield from _on_the_next_turn(view, mine, other)
    else:
        yield from _round_the_table(view, mine, other)
    if opposed and not safer and mine.danger < other.danger and mine.scoring < other.scoring:
        yield NOTICEABLE, Says.FEWER_SCORE(**cards, fewer=mine.scoring, more=other.scoring)


def _on_the_next_turn(view: View, mine: Lookahead, other: Lookahead) -> _Gains:
    """For two players, where just one card comes before this seat's next."""
    cards = {"move": mine.card, "other": other.card}
    if (answered := mine.answered(1)) > (fewer := other.answered(1)):
        answers = Says.ANSWERS(**cards, answered=answered, fewer=fewer, unseen=mine.unseen)
        yield _comeback(mine) - _comeback(other), answers
    if (trap := _trap(view, mine)) and not _trap(view, other):
        yield NOTICEABLE, Says.ONLY_TRAP(**trap.facts, other=other.card)
    if kept := _low_card_kept(mine, other):
        yield (_still_in(mine) - _still_in(other)) / mine.unseen, kept


def _round_the_table(view: View, mine: Lookahead, other: Lookahead) -> _Gains:
    """For three or four, where the count is often near 31 by this seat's next turn."""
    if not mine.replies:
        return
    cards = {"move": mine.card, "other": other.card}
    left = [view.cards_left(seat) for seat in view.rules.round_from(view.seat)[:-1]]
    may_pass_31 = view.count + count_of(view.hand) + 10 * sum(left) > MAX_COUNT
    if may_pass_31 and other.card.value <= _LOW_CARD < mine.card.value:
        yield _CARD_KEPT, Says.KEEPS_FOR_LATER(**cards)
    if other.card.rank == 5 and not other.scores and _ten_may_be_led(view, mine.count, left):
        yield _CARD_KEPT, Says.KEEPS_FIVE(**cards)


def _ten_may_be_led(view: View, count: int, left: Sequence[int]) -> bool:
    """From the right, with a five still in this hand. `left` is how many cards the others hold."""
    ten_outlasts = left[-1] > 1 or count + 10 > MAX_COUNT
    five_outlasts = len(view.hand) > 2 or count + 10 * len(left) + 5 > MAX_COUNT
    return all(left) and not view.said_go and ten_outlasts and five_outlasts


def _comeback(seen: Lookahead) -> float:
    """What the hand scores after one unseen card, on average."""
    return sum(each.cards * each.answer_points for each in seen.replies) / max(seen.unseen, 1)


def _still_in(seen: Lookahead) -> int:
    return sum(reply.cards for reply in seen.replies if reply.answer)


def _safe(view: View, mine: Lookahead) -> Statement | None:
    """What the card leaves for the next player, if that is little."""
    leaves = {"move": mine.card, "count": mine.count}
    scoring = [reply.rank for reply in mine.replies if reply.scores]
    if not mine.replies:
        return Says.UNANSWERED(**leaves)
    if not mine.opposed:
        return None  # it is no merit to leave a partner nothing
    if not scoring:
        return Says.NO_THREAT(**leaves)
    if mine.count < 5 and not view.sequence:
        return Says.SAFE_LEAD(move=mine.card)
    return Says.ONE_THREAT(**leaves, ranks=tuple(scoring)) if len(scoring) == 1 else None


def _worst_threat(mine: Lookahead, other: Lookahead) -> Threat | None:
    """The reply that makes the other card the riskier, if it is."""
    if other.danger < mine.danger + _RISKIER:
        return None
    shared = {made(threat.scores): threat.weight for threat in mine.threats}  # such as the pair
    return max(other.threats, key=lambda each: each.weight - shared.get(made(each.scores), 0))


def _risk(mine: Lookahead, other: Lookahead) -> Statement | None:
    if other.scores or not (threat := _worst_threat(mine, other)):
        return None
    return Says.RISK(other=other.card, count=other.count, ranks=threat.ranks, scores=threat.scores)


def _safer(mine: Lookahead, other: Lookahead) -> Statement | None:
    if not (threat := _worst_threat(mine, other)):
        return None
    facts = {"move": mine.card, "other": other.card, "ranks": threat.ranks, "scores": threat.scores}
    if other.scores:
        return Says.SAFER_THAN_SCORING(**facts, points=other.points)
    return Says.SAFER(**facts, count=other.count)


def _likely_safer(view: View, mine: Lookahead, other: Lookahead) -> Statement | None:
    """By Master's reading of the cards laid, where counting the unseen ones does not tell."""
    replies = master().forecast(view).replies

    def scored_on(seen: Lookahead, points: int) -> float:
        chances = replies[seen.card.rank]
        return sum(chances.get(reply.rank, 0) for reply in seen.replies if reply.points >= points)

    points = max((1, 2, 3), key=lambda least: scored_on(other, least) - scored_on(mine, least))
    chances = scored_on(mine, points), scored_on(other, points)
    if chances[0] > chances[1] - _LIKELIER:
        return None
    return Says.LIKELY_SAFER(move=mine.card, other=other.card, points=points, chances=chances)


def _lets_out(view: View, mine: Lookahead, other: Lookahead) -> Statement | None:
    """Where the same opponent has the first chance to lay every reply."""
    seats = {reply.seat for reply in mine.replies + other.replies}
    if len(seats) != 1 or not (mine.opposed and other.opposed) or other.points >= need(view):
        return None
    needed = view.rules.target - view.scores[seats.pop()]
    fewer, more = mine.pegging(needed), other.pegging(needed)
    if fewer >= more:
        return None
    whom = "the opponent" if view.rules.seats == 2 else "the next player"
    cards = {"move": mine.card, "other": other.card}
    return Says.LETS_OUT(**cards, whom=whom, need=needed, more=more, fewer=fewer)


def _gets_out(view: View, mine: Lookahead, other: Lookahead) -> Statement | None:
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


def _trap(view: View, mine: Lookahead) -> Statement | None:
    """An answer, as good or better, to a reply that scores."""
    if view.rules.seats > 2:
        return None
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


def _run_on(mine: Lookahead) -> Statement | None:
    if not mine.run_on or not mine.run_on.scores:
        return None
    return Says.RUNS_ON(move=mine.card, answer=mine.run_on.card, scores=mine.run_on.scores)


def _low_card_kept(mine: Lookahead, other: Lookahead) -> Statement | None:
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
