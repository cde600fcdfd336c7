"""The kinds of error that people make again and again. Each error is of exactly one kind."""

from enum import StrEnum

from pegwise.coach.judgement import Judgement
from pegwise.coach.rating import tally_of
from pegwise.coach.reasons.replies import Lookahead, look_ahead
from pegwise.engine.options import PlayOption, ThrowOption
from pegwise.rules.scoring import Kind, score_hand, total
from pegwise.rules.view import View

_TEN_AWAY = (5, 21)
_BY_POINTS = 0.3  # an error is one of the score if average points explain less of it than this


class Habit(StrEnum):
    """The values are stored, and stand in the drills' addresses."""

    FEEDING = "feeding"
    STARVING = "starving"
    BREAKING_UP = "breaking-up"
    STARTER = "starter"
    PEGGING_CARDS = "pegging-cards"
    THROW_SCORE = "throw-score"
    MISSING_POINTS = "missing-points"
    FIVE_OR_21 = "five-or-21"
    RUNS = "runs"
    FIFTEENS = "fifteens"
    GRABBING = "grabbing"
    LEAD = "lead"
    FOLLOW_UP = "follow-up"
    GO = "go"
    PLANNING = "planning"
    PLAY_SCORE = "play-score"

    @property
    def kind(self) -> str:
        """Either "throw" or "play"."""
        return "throw" if self in _OF_THE_THROW else "play"

    @property
    def label(self) -> str:
        return (_OF_THE_THROW | _OF_THE_PLAY)[self][0]

    @property
    def advice(self) -> str:
        return (_OF_THE_THROW | _OF_THE_PLAY)[self][1]


_OF_THE_THROW = {
    Habit.FEEDING: (
        "Feeding the other crib",
        "Fives, pairs and neighbours help it most. Give it cards that lie far apart.",
    ),
    Habit.STARVING: (
        "Starving your own crib",
        "Its points are yours too. Give it fives, pairs and neighbours when you can spare them.",
    ),
    Habit.BREAKING_UP: (
        "Breaking up a good hand",
        "Count each way to keep four before you choose. Sure points are hard to make up.",
    ),
    Habit.STARTER: (
        "Forgetting the starter",
        "Ask how many starters would improve each hand, and not only what it scores now.",
    ),
    Habit.PEGGING_CARDS: (
        "Keeping cards that peg badly",
        "Between two hands of equal worth, keep the one with low cards and more choice.",
    ),
    Habit.THROW_SCORE: (
        "Throwing without regard to the score",
        "Look at the board first. Ahead, throw safe. Nearly home, keep just what you need.",
    ),
}
_OF_THE_PLAY = {
    Habit.MISSING_POINTS: (
        "Passing up points in the play",
        "Before each card, look for fifteen, 31, a pair and a run, in any order.",
    ),
    Habit.FIVE_OR_21: (
        "Leaving 5 or 21",
        "Sixteen cards in the pack count ten, and any of them then pegs two.",
    ),
    Habit.RUNS: (
        "Opening a run",
        "A card within two ranks of the last invites a run. Offer one only if you can add to it.",
    ),
    Habit.FIFTEENS: (
        "Leaving an easy fifteen or 31",
        "Take the count past fifteen when you can, and think which card would make 31.",
    ),
    Habit.GRABBING: (
        "Taking points that cost more",
        "A pair or a short run can hand back a bigger one. Think of the reply first.",
    ),
    Habit.LEAD: (
        "Choosing the wrong lead",
        "Think what the likeliest reply would peg, and whether you could answer it.",
    ),
    Habit.FOLLOW_UP: (
        "Not setting up your next card",
        "Ask what you could peg after each likely reply, and lay the card that leaves you most.",
    ),
    Habit.GO: (
        "Misjudging the race to 31",
        "As the count climbs, ask who will lay last, and what you will be left to lead.",
    ),
    Habit.PLANNING: (
        "Keeping back the wrong cards",
        "Think of the cards that you will have left: keep those that work together.",
    ),
    Habit.PLAY_SCORE: (
        "Pegging without regard to the score",
        "Look at the board first. Ahead, give nothing away; behind, take risks for points.",
    ),
}


def habit_of(move: Judgement) -> Habit | None:
    """What the move has most clearly got wrong, unless it is the best."""
    taken, best, view = move.option, move.best_option, move.view
    if taken is best:
        return None
    if move.points_lost <= _BY_POINTS * tally_of(move).points:
        return Habit.THROW_SCORE if move.kind == "throw" else Habit.PLAY_SCORE
    if isinstance(taken, ThrowOption) and isinstance(best, ThrowOption):
        return _of_throw(view, taken, best)
    assert isinstance(taken, PlayOption)
    assert isinstance(best, PlayOption)
    return _of_play(view, look_ahead(view, taken.card), look_ahead(view, best.card))


def _of_throw(view: View, taken: ThrowOption, best: ThrowOption) -> Habit:
    """By the part of the deal in which it gives up most."""
    in_hand_less = total(score_hand(taken.keep)) < total(score_hand(best.keep))
    lost = {
        Habit.BREAKING_UP if in_hand_less else Habit.STARTER: best.hand - taken.hand,
        Habit.PEGGING_CARDS: (best.play or 0) - (taken.play or 0),
    }
    if view.is_dealer:
        lost[Habit.STARVING] = best.crib - taken.crib
    else:
        lost[Habit.FEEDING] = taken.crib - best.crib
    return max(lost, key=lambda habit: lost[habit])


def _of_play(view: View, taken: Lookahead, best: Lookahead) -> Habit:
    if taken.points < best.points:
        return Habit.MISSING_POINTS
    if taken.count in _TEN_AWAY and best.count not in _TEN_AWAY and taken.danger > best.danger:
        return Habit.FIVE_OR_21
    if not view.laid:
        return Habit.LEAD
    if taken.danger <= best.danger:
        return _of_what_follows(taken, best)
    if taken.points > best.points:
        return Habit.GRABBING
    given = {
        habit: _given(taken, kinds) - _given(best, kinds)
        for habit, kinds in (
            (Habit.RUNS, (Kind.RUN,)),
            (Habit.FIFTEENS, (Kind.FIFTEEN, Kind.THIRTY_ONE)),
            (_of_what_follows(taken, best), (Kind.PAIR,)),
        )
    }
    return max(given, key=lambda habit: given[habit])


def _of_what_follows(taken: Lookahead, best: Lookahead) -> Habit:
    if _next_points(best) > _next_points(taken):
        return Habit.FOLLOW_UP
    return Habit.GO if max(taken.count, best.count) > _TEN_AWAY[-1] else Habit.PLANNING


def _next_points(card: Lookahead) -> int:
    """What the seat's own next card could score, added up over the unseen cards."""
    if card.run_on:
        return max(card.unseen, 1) * total(card.run_on.scores)
    return sum(reply.cards * reply.answer_points for reply in card.replies)


def _given(card: Lookahead, kinds: tuple[Kind, ...]) -> int:
    """The points of these kinds that the unseen cards would score in reply, added up."""
    return sum(
        threat.cards * score.points
        for threat in card.threats
        for score in threat.scores
        if score.kind in kinds
    )
