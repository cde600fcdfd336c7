"""The analyser of the play, and the chart of the board. Neither reads a stored game."""

import re
from contextlib import suppress
from typing import Literal

from pegwise.app.protocol import Payload, endpoint
from pegwise.app.study import advice
from pegwise.app.study.advice import Advice, Board, LaidCard, PlayFigures
from pegwise.app.study.caller import StudyCaller
from pegwise.app.table.events import Codes, coded
from pegwise.coach import questions
from pegwise.coach.board import stance_before_deal
from pegwise.coach.chart import chart, par_holes
from pegwise.coach.judgement import Judgement, Verdict, judge_all
from pegwise.coach.reasons.replies import possible_ranks
from pegwise.engine.options import Forecast
from pegwise.engine.players import master
from pegwise.engine.stakes import Scoring
from pegwise.notation.cards import parse_card
from pegwise.rules.cards import RANKS, Card
from pegwise.rules.errors import IllegalError
from pegwise.rules.position import after_cards, checked_scores, lead_view, may_say_go
from pegwise.rules.scoring import MAX_COUNT
from pegwise.rules.variants import SIX_CARD
from pegwise.rules.view import View

Role = Literal["dealer", "pone"]
Steps = list[Card | None]  # None is a Go

_PAR = (
    "Par is the hole on each stretch of the board where one more point gains the most. "
    "Start a deal there, and average cards take you out in time. "
    "Just short of it, play on; past it, with the opponent short of theirs, play safe."
)


class ReplyRow(Payload, frozen=True):
    rank: str  # or "go"
    chance: float
    points: int


class PlayRow(PlayFigures, frozen=True):
    verdict: Verdict
    loss: float
    loss_words: str
    why: str
    replies: list[ReplyRow]


class Held(Payload, frozen=True):
    rank: str
    chance: float


class Plays(Advice, frozen=True):
    turn: Literal["mine", "theirs", "over"]
    scores: tuple[int, ...]
    count: int
    hand: Codes
    starter: str | None
    thrown: Codes
    played: Codes
    laid: list[LaidCard]
    may_go: bool  # the opponent, on their turn
    ranks: list[str]  # that the opponent could lay, on their turn
    options: list[PlayRow]
    holds: list[Held]
    notes: list[str]


class PlayAnalysis(Payload, frozen=True):
    cards: Codes
    marked: Codes
    result: Plays | None


class Par(Payload, frozen=True):
    dealer: tuple[int, ...]
    pone: tuple[int, ...]


class Chart(Payload, frozen=True):
    dealer: list[list[int]]  # the dealer's chance in thousandths, by dealer's and pone's score
    par: Par
    words: str


class BoardPosition(Payload, frozen=True):
    win: float
    board: Board | None


@endpoint("GET analyse/play", slow=True)
def play(
    me: StudyCaller,
    cards: str,
    role: Role,
    mine: int = 0,
    theirs: int = 0,
    played: str = "",
    starter: str = "",
    thrown: str = "",
    then: str = "",
    scoring: Scoring = Scoring.WIN,
    needs: str = "",
) -> PlayAnalysis:
    """The score is the one after `played`. `then` goes on from there, and moves the score."""
    kept, throw, turned = questions.read_kept(cards, thrown, starter)
    if len(kept) < SIX_CARD.kept:
        return PlayAnalysis(coded(kept), (), None)
    lead = lead_view(kept, throw, turned, dealer=role == "dealer", scores=(mine, theirs))
    laid = questions.read_played(played)
    view = _after(advice.in_match(lead, scoring, needs), laid)
    for step in re.findall(r"[^\s,-]+", then):
        view = questions.stepped(view, None if step.lower() == "go" else parse_card(step))
    return PlayAnalysis(coded(kept), (), _plays(view, laid, scoring))


def _after(lead: View, played: Steps) -> View:
    """As `pegwise lay` reads the cards, or failing that, at the opponent's turn."""
    with suppress(IllegalError):
        return after_cards(lead, played, my_turn=True)
    return after_cards(lead, played)


def _plays(view: View, played: Steps, scoring: Scoring) -> Plays:
    over = questions.is_over(view)
    mine, theirs = not over and bool(view.playable), not over and not view.playable
    moves = judge_all(view, scoring) if mine else []
    forecast = master(scoring).forecast(view) if mine else None
    holds = forecast.holds if forecast and view.cards_left(1 - view.seat) else None
    fitting = (rank for rank in possible_ranks(view) if view.count + Card(rank).value <= MAX_COUNT)
    nothing = {"scoring": Scoring.under(view.rules, scoring), "skunks": False, "board": None}
    return Plays(
        **(advice.advice(moves[0]) if moves else nothing),
        turn="over" if over else "mine" if mine else "theirs",
        scores=view.scores,
        count=view.count,
        hand=coded(view.hand),
        starter=str(view.starter) if view.starter else None,
        thrown=coded(view.thrown),
        played=coded(filter(None, played)),
        laid=advice.laid_cards(view),
        may_go=theirs and may_say_go(view),
        ranks=[RANKS[rank - 1] for rank in fitting if theirs],
        options=[_row(move, forecast) for move in moves if forecast],
        holds=[Held(name, holds.get(rank, 0.0)) for rank, name in enumerate(RANKS, 1) if holds],
        notes=questions.notes_on(view),
    )


def _row(move: Judgement, forecast: Forecast) -> PlayRow:
    replies = questions.likely_replies(move.view, move.chosen[0], forecast)
    return PlayRow(
        **advice.move_figures(move.option),
        **advice.verdict(move),
        why=move.why_not,
        replies=[ReplyRow(str(each.card or "go"), each.chance, each.points) for each in replies],
    )


@endpoint("GET analyse/board", slow=True)
def board(me: StudyCaller) -> Chart:
    thousandths = [[round(1000 * chance) for chance in row] for row in chart()]
    return Chart(thousandths, Par(par_holes(dealer=True), par_holes(dealer=False)), _PAR)


@endpoint("GET analyse/position", slow=True)
def position(me: StudyCaller, role: Role, mine: int = 0, theirs: int = 0) -> BoardPosition:
    """Before a deal."""
    scores, dealer = checked_scores((mine, theirs), SIX_CARD), role == "dealer"
    win = questions.win_chance(scores, dealer=dealer)
    return BoardPosition(win, advice.board(stance_before_deal(scores, dealer=dealer)))
