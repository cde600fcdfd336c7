"""Reviewing a stored game, retaking its decisions, and playing its deals from the other seat."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from msgspec import Raw

from pegwise.app.errors import NotFoundError
from pegwise.app.protocol import Merged, Payload, Steps, endpoint, to_json
from pegwise.app.store.saved import Origin, Saved
from pegwise.app.study import advice
from pegwise.app.study.advice import Alternative, Judged
from pegwise.app.study.caller import StudyCaller
from pegwise.app.study.score_review import ScoreReview, score_review
from pegwise.app.table import moves as table
from pegwise.app.table import seating
from pegwise.app.table.events import SeenGame, seen_by
from pegwise.app.table.view import Ended, Table, ended, table_for
from pegwise.coach.judgement import Judgement, cards_of, judge, options_from
from pegwise.coach.luck import Split, whole
from pegwise.coach.miscounts import Miscount
from pegwise.coach.reasons.finish import own_score_first
from pegwise.coach.review import Decision, moves_known_to, settled_events
from pegwise.coach.review_report import Review, chances, review_of
from pegwise.coach.swap import swapped
from pegwise.engine.stakes import Scoring
from pegwise.notation.cards import parse_cards
from pegwise.rules.cards import Cards
from pegwise.rules.errors import PegwiseError
from pegwise.rules.game import Game


class Cost(Payload, frozen=True):
    points: float  # lost on average
    like_otto: bool  # an error that Otto's hint would have led to


class JudgedMove(Merged[Judged, Cost]):
    """A move of the game, or another that is tried in its place."""


class Moment(Payload, frozen=True):
    deal: int
    at: int  # how many of the game's events came before it
    kind: str  # "throw" or "play"
    hand: Cards
    playable: Cards
    dealer: bool
    count: int
    scores: tuple[int, ...]  # by side, the chooser's first
    win: float | None  # the chance after the move that was made
    options: list[Alternative]  # best first


class JudgedDecision(Merged[JudgedMove, Moment]):
    """A move of the game, and where it was made."""


class Side(Payload, frozen=True):
    story: SeenGame
    chances: list[tuple[int, float]]
    decisions: list[JudgedDecision]


class Luck(Payload, frozen=True):
    """The reader's."""

    words: str
    whole: Split
    deals: tuple[Split, ...]
    judged: list[bool]  # by seat; false where some of its cards, and so its errors, are not known


class Lost(Payload, frozen=True):
    lost: int  # points


class Miscounted(Merged[Miscount, Lost]):
    """A wrong claim, and what it cost."""


class GameReview(Payload, frozen=True):
    seat: int  # the reader's
    scores: tuple[int, ...]
    winner: int | None
    skunk: int
    ended: Ended | None
    swappable: bool
    sides: list[Side]  # by seat
    luck: Luck | None
    miscounts: list[Miscounted]
    scoring: Scoring
    match: bool  # which then sets the stakes
    notes: list[str]


@endpoint("GET games/{game}/review", slow=True)
def review_game(
    me: StudyCaller, game: int, scoring: Scoring = Scoring.WIN
) -> Steps[Annotated[Raw, GameReview | ScoreReview]]:
    saved = me.for_coach(game)
    seat = saved.seat_of(me.person)
    key = game, seat, scoring, saved.players, saved.ended, hash(saved.game.actions)
    if not (sent := me.reviews.get(key)):
        names = ["you" if each == seat else name for each, name in enumerate(saved.players)]
        steps = reviewed(saved, seat, scoring, names, swappable=_swappable(me, saved))
        sent = to_json((yield from steps))
        me.reviews.put(key, sent)
    return Raw(sent)


@endpoint("GET games/{game}/review/{at}", slow=True)
def try_again(
    me: StudyCaller, game: int, at: int, cards: str, scoring: Scoring = Scoring.WIN
) -> JudgedMove:
    """Judge another move in the decision that followed `at` events. Nothing is stored."""
    saved = me.for_coach(game)
    return tried(saved.game, saved.seat_of(me.person), at, cards, scoring)


def tried(game: Game, seat: int, at: int, cards: str, scoring: Scoring) -> JudgedMove:
    for move in moves_known_to(game, seat):
        if move.at == at:
            return _judged(judge(move.view, parse_cards(cards), scoring))
    raise NotFoundError("The review has no decision at that point of the game.")


@endpoint("POST games/{game}/swap", slow=True)
def swap(me: StudyCaller, game: int) -> Table:
    return table_for(me, table.put_on_table(me, _swapped(me, me.for_coach(game))))


def _swapped(me: StudyCaller, saved: Saved) -> Saved:
    """The computer takes the cards of a friend."""
    game, stacked = swapped(seating.playable(saved).game, saved.seat_of(me.person))
    opponent = saved.computer or me.settings().opponent
    return replace(seating.fresh(game, opponent, me.person), origin=Origin.SWAPPED, stacked=stacked)


def _swappable(me: StudyCaller, saved: Saved) -> bool:
    try:
        _swapped(me, saved)
    except PegwiseError:
        return False
    return True


def reviewed(
    saved: Saved, seat: int, scoring: Scoring, names: Sequence[str], *, swappable: bool
) -> Steps[GameReview | ScoreReview]:
    """A step for each decision. `names` are the players as they read inside a sentence."""
    game, decisions = saved.game, []
    if settled_events(game) and not any(moves_known_to(game, seat)):
        return score_review(saved, seat)
    by_seat: list[list[JudgedDecision]] = [[] for _ in saved.seats]
    for move in moves_known_to(game, seat):
        decisions.append(decision := move.judged(scoring))
        by_seat[decision.seat].append(_decision(decision))
        yield
    report = review_of(game, seat, decisions, scoring)
    return GameReview(
        seat=seat,
        scores=game.state.scores,
        winner=saved.winner,
        skunk=game.state.skunk,
        ended=ended(saved),
        swappable=swappable,
        sides=[_side(saved, report, each, moves) for each, moves in enumerate(by_seat)],
        luck=_luck(report, names),
        miscounts=[Miscounted(each, Lost(each.points_lost)) for each in report.miscounts],
        scoring=report.scoring,
        match=game.rules.match is not None,
        notes=report.notes(names),
    )


def _side(saved: Saved, reviewed: Review, seat: int, decisions: list[JudgedDecision]) -> Side:
    """The game from one seat. Another's stops where the finished deals do."""
    until = None if seat == reviewed.seat else settled_events(saved.game)
    seen = seen_by(saved.game, saved.players, seat, until)
    return Side(seen, chances(saved.game, reviewed, seat), decisions)


def _decision(decision: Decision) -> JudgedDecision:
    view = decision.view
    moment = Moment(
        deal=decision.deal,
        at=decision.at,
        kind=decision.kind,
        hand=view.hand,
        playable=view.playable,
        dealer=view.is_dealer,
        count=view.count,
        scores=own_score_first(view),
        win=decision.option.win,
        options=list(map(advice.alternative, decision.options)),
    )
    return JudgedDecision(_judged(decision), moment)


def _judged(move: Judgement) -> JudgedMove:
    cost = Cost(move.points_lost, like_otto=move.is_error and _like_otto(move))
    return JudgedMove(advice.judged(move), cost)


def _like_otto(move: Judgement) -> bool:
    """Hints are Otto's by default, and someone who took one will wonder why it is marked down."""
    ottos = cards_of(options_from(seating.adviser("otto"), move.view)[0])
    if move.kind == "throw":
        return sorted(ottos) == sorted(move.chosen)
    return ottos[0].rank == move.chosen[0].rank


def _luck(reviewed: Review, names: Sequence[str]) -> Luck | None:
    if not (deals := reviewed.rounded_deals):
        return None
    judged = [seat not in reviewed.unjudged for seat in range(len(names))]
    return Luck(reviewed.luck_in_words(names), whole(deals), deals, judged)
