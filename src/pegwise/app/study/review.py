"""Reviewing a stored game, retaking its decisions, and playing its deals from the other seat."""

from dataclasses import replace
from typing import Any

from pegwise.app.errors import NotFoundError
from pegwise.app.protocol import Payload, endpoint
from pegwise.app.store.saved import FIRST, Origin, Saved
from pegwise.app.study import advice
from pegwise.app.study.advice import Figures, Judged
from pegwise.app.study.caller import StudyCaller
from pegwise.app.table import moves as table
from pegwise.app.table import seating
from pegwise.app.table.events import Codes, SeenGame, coded, seen_by
from pegwise.app.table.view import Table, table_for
from pegwise.coach import luck
from pegwise.coach.judgement import Judgement, cards_of, judge
from pegwise.coach.miscounts import Miscount
from pegwise.coach.reasons.words import made
from pegwise.coach.review import Decision, moves_known_to, settled_events
from pegwise.coach.review_report import Review, chances, review
from pegwise.engine.stakes import Scoring
from pegwise.notation.cards import parse_cards
from pegwise.rules.errors import PegwiseError
from pegwise.rules.events import Source
from pegwise.rules.speech import say_count


class JudgedMove(Judged, frozen=True):
    points: float  # lost on average
    like_otto: bool  # an error that Otto's hint would have led to


class Alternative(Figures, frozen=True):
    cards: Codes


class JudgedDecision(JudgedMove, frozen=True):
    win: float | None  # the chance after the move that was made
    deal: int
    at: int  # how many of the story's events came before it
    kind: str  # "throw" or "play"
    hand: Codes
    playable: Codes
    dealer: bool
    count: int
    scores: tuple[int, int]  # the chooser's first
    options: list[Alternative]  # best first


class Side(Payload, frozen=True):
    story: SeenGame
    chances: list[tuple[int, float]]
    decisions: list[JudgedDecision]


class Split(Payload, frozen=True):
    before: float
    after: float
    choices: tuple[float, float]
    miscounts: tuple[float, float]
    cards: float


class Luck(Payload, frozen=True):
    words: str
    whole: Split
    deals: list[Split]
    judged: list[bool]  # by seat; false where some of its cards, and so its errors, are not known


class Miscounted(Payload, frozen=True):
    deal: int
    seat: int
    source: Source
    claimed: int
    worth: int
    lost: int
    said: str


class GameReview(Payload, frozen=True):
    scores: tuple[int, ...]
    winner: int | None
    skunk: int
    swappable: bool
    sides: list[Side]
    luck: Luck | None
    miscounts: list[Miscounted]
    scoring: Scoring
    match: bool  # which then sets the stakes
    notes: list[str]


@endpoint("GET games/{game}/review", slow=True)
def review_game(me: StudyCaller, game: int, scoring: Scoring = Scoring.WIN) -> GameReview:
    saved = me.for_coach(game)
    reviewed = review(saved.game, FIRST, scoring=scoring)
    return GameReview(
        scores=saved.game.state.scores,
        winner=saved.winner,
        skunk=saved.game.state.skunk,
        swappable=_swappable(me, saved),
        sides=[_side(saved, reviewed, seat) for seat in range(2)],
        luck=_luck(saved, reviewed),
        miscounts=[
            Miscounted(m.deal, m.seat, m.source, m.claimed, m.worth, m.points_lost, _as_said(m))
            for m in reviewed.miscounts
        ],
        scoring=reviewed.scoring,
        match=saved.game.rules.match is not None,
        notes=reviewed.notes(saved.players),
    )


@endpoint("GET games/{game}/review/{at}", slow=True)
def try_again(
    me: StudyCaller, game: int, at: int, cards: str, scoring: Scoring = Scoring.WIN
) -> JudgedMove:
    """Judge another move in the decision that followed `at` events. Nothing is stored."""
    for move in moves_known_to(me.for_coach(game).game, FIRST):
        if move.at == at:
            return JudgedMove(**_judged(judge(move.view, parse_cards(cards), scoring)))
    raise NotFoundError("The review has no decision at that point of the game.")


@endpoint("POST games/{game}/swap", slow=True)
def swap(me: StudyCaller, game: int) -> Table:
    return table_for(me, table.put_on_table(me, _swapped(me, me.for_coach(game))))


def _swapped(me: StudyCaller, saved: Saved) -> Saved:
    """The computer takes the cards of a friend."""
    game, stacked = luck.swapped(seating.playable(saved).game)
    opponent = saved.computer or seating.player_for(me.settings().opponent, game.rules)
    return replace(seating.fresh(game, opponent, me.person), origin=Origin.SWAPPED, stacked=stacked)


def _swappable(me: StudyCaller, saved: Saved) -> bool:
    try:
        _swapped(me, saved)
    except PegwiseError:
        return False
    return True


def _side(saved: Saved, reviewed: Review, seat: int) -> Side:
    """The game from one seat. The opponent's story stops where the finished deals do."""
    until = None if seat == FIRST else settled_events(saved.game)
    return Side(
        story=seen_by(saved.game, saved.players, seat, until),
        chances=chances(saved.game, reviewed, seat),
        decisions=[_decision(each) for each in reviewed.decisions if each.seat == seat],
    )


def _decision(decision: Decision) -> JudgedDecision:
    view = decision.view
    return JudgedDecision(
        **_judged(decision),
        win=decision.option.win,
        deal=decision.deal,
        at=decision.at,
        kind=decision.kind,
        hand=coded(view.hand),
        playable=coded(view.playable),
        dealer=view.is_dealer,
        count=view.count,
        scores=(view.scores[view.seat], view.scores[1 - view.seat]),
        options=[
            Alternative(**advice.figures(option), cards=coded(cards_of(option)))
            for option in decision.options
        ],
    )


def _judged(move: Judgement) -> dict[str, Any]:
    fields = advice.judged(move, in_review=True)
    return fields | {"points": move.points_lost, "like_otto": move.is_error and _like_otto(move)}


def _like_otto(judgement: Judgement) -> bool:
    """Hints are Otto's by default, and someone who took one will wonder why it is marked down."""
    otto, view = seating.adviser("otto"), judgement.view
    if judgement.kind == "throw":
        return sorted(otto.throw_options(view)[0].throw) == sorted(judgement.chosen)
    return otto.play_options(view)[0].card.rank == judgement.chosen[0].rank


def _as_said(miscount: Miscount) -> str:
    """What was really there."""
    if miscount.scores and miscount.source in (Source.PLAY, Source.HEELS):
        return made(miscount.scores)
    return say_count(miscount.scores)


def _luck(saved: Saved, reviewed: Review) -> Luck | None:
    if not (deals := reviewed.deals_shown(FIRST)):
        return None
    whole = luck.whole(deals)
    words = luck.in_words(whole, saved.players, [saved.players[seat] for seat in reviewed.unjudged])
    judged = [seat not in reviewed.unjudged for seat in range(2)]
    return Luck(words, _split(whole), list(map(_split, deals)), judged)


def _split(split: luck.Split) -> Split:
    return Split(split.before, split.after, split.choices, split.miscounts, split.cards)
