"""The analyser of the play, and the chart of the board. Neither reads a stored game."""

from typing import Literal

from pegwise.app.protocol import Merged, Payload, endpoint
from pegwise.app.study import advice
from pegwise.app.study.addresses import Role, in_match
from pegwise.app.study.advice import Advice, Board, Grade, LaidCard
from pegwise.app.study.caller import StudyCaller
from pegwise.coach import questions
from pegwise.coach.board import stance_before_deal
from pegwise.coach.chart import chart, par_holes
from pegwise.coach.judgement import Judgement, judge_all
from pegwise.coach.questions import LikelyReply
from pegwise.coach.reasons.replies import possible_ranks
from pegwise.engine.options import Forecast, PlayOption
from pegwise.engine.players import master
from pegwise.engine.stakes import Scoring
from pegwise.rules.cards import RANKS, Card, Cards
from pegwise.rules.position import checked_scores, lead_view, may_say_go
from pegwise.rules.scoring import MAX_COUNT
from pegwise.rules.variants import SIX_CARD
from pegwise.rules.view import View

_PAR = (
    "Par is the hole on each stretch of the board where one more point gains the most. "
    "Start a deal there, and average cards take you out in time. "
    "Just short of it, play on; past it, with the opponent short of theirs, play safe."
)


class Replies(Payload, frozen=True):
    replies: list[LikelyReply]


class PlayRow(Merged[PlayOption, Grade, Replies]):
    """Its `why` is what the best card has over it."""


class Held(Payload, frozen=True):
    rank: str
    chance: float


class PlayPosition(Payload, frozen=True):
    turn: Literal["mine", "theirs", "over"]
    scores: tuple[int, ...]
    count: int
    hand: Cards
    starter: Card | None
    thrown: Cards
    played: Cards
    laid: list[LaidCard]
    may_go: bool  # the opponent, on their turn
    ranks: list[str]  # that the opponent could lay, on their turn
    options: list[PlayRow]
    holds: list[Held]
    notes: list[str]


class Plays(Merged[Advice, PlayPosition]):
    """The cards that can be laid, best first, or what the opponent could do."""


class PlayAnalysis(Payload, frozen=True):
    cards: Cards
    marked: Cards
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
        return PlayAnalysis(kept, (), None)
    lead = lead_view(kept, throw, turned, dealer=role == "dealer", scores=(mine, theirs))
    view = questions.after_played(in_match(lead, scoring, needs), played)
    laid = tuple(filter(None, questions.read_played(played)))
    return PlayAnalysis(kept, (), _plays(questions.after_steps(view, then), laid, scoring))


def _plays(view: View, played: Cards, scoring: Scoring) -> Plays:
    over = questions.is_over(view)
    mine, theirs = not over and bool(view.playable), not over and not view.playable
    moves = judge_all(view, scoring) if mine else []
    forecast = master(scoring).forecast(view) if mine else None
    holds = forecast.holds if forecast and view.cards_left(1 - view.seat) else None
    fitting = (rank for rank in possible_ranks(view) if view.count + Card(rank).value <= MAX_COUNT)
    position = PlayPosition(
        turn="over" if over else "mine" if mine else "theirs",
        scores=view.scores,
        count=view.count,
        hand=view.hand,
        starter=view.starter,
        thrown=view.thrown,
        played=played,
        laid=advice.laid_cards(view),
        may_go=theirs and may_say_go(view),
        ranks=[RANKS[rank - 1] for rank in fitting if theirs],
        options=[_row(move, forecast) for move in moves if forecast],
        holds=[Held(name, holds.get(rank, 0.0)) for rank, name in enumerate(RANKS, 1) if holds],
        notes=questions.notes_on(view),
    )
    context = advice.advice(moves[0]) if moves else Advice(Scoring.under(view.rules, scoring))
    return Plays(context, position)


def _row(move: Judgement, forecast: Forecast) -> PlayRow:
    option = move.option
    assert isinstance(option, PlayOption)
    replies = Replies(questions.likely_replies(move.view, option.card, forecast))
    return PlayRow(option, advice.grade(move, move.why_not), replies)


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
