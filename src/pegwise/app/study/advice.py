"""The parts that every kind of advice shares: the stakes, the board position and the verdict."""

from collections.abc import Iterable

from pegwise.app.protocol import Merged, Payload
from pegwise.app.study.addresses import analyser_address
from pegwise.coach.board import Stance, stance
from pegwise.coach.judgement import Judgement, Verdict, cards_of, skunks_matter
from pegwise.coach.reasons.figures import Option
from pegwise.coach.reasons.statements import Statement
from pegwise.engine.stakes import Scoring
from pegwise.notation.cards import parse_card
from pegwise.rules.cards import Card, Cards, check_one_pack
from pegwise.rules.view import View


class Board(Payload, frozen=True):
    stance: Stance
    words: str


class Advice(Payload, frozen=True):
    """What a list of options is to be read by."""

    scoring: Scoring
    skunks: bool = False  # their chances are worth showing
    board: Board | None = None


class Grade(Payload, frozen=True):
    verdict: Verdict
    loss: float  # in games
    noise: float  # how far sampling may have moved it
    loss_words: str
    why: str


class Comparison(Payload, frozen=True):
    chosen: Cards
    best: Cards
    analyser: str  # the query that opens this position there


class Judged(Merged[Advice, Grade, Comparison]):
    """A move that was made."""


class MoveCards(Payload, frozen=True):
    cards: Cards  # thrown or laid


class Alternative(Merged[Option, MoveCards]):
    """One that could have been."""


class LaidCard(Payload, frozen=True):
    card: Card
    mine: bool
    count: int
    current: bool  # part of the present count


def advice(move: Judgement) -> Advice:
    skunks = skunks_matter(move.options, move.stakes)
    return Advice(move.stakes.scoring, skunks, board(stance(move)))


def grade(move: Judgement, why: str) -> Grade:
    return Grade(move.verdict, move.loss, move.noise, move.loss_words, why)


def judged(move: Judgement) -> Judged:
    address = analyser_address(move.view, move.stakes.scoring)
    return Judged(advice(move), grade(move, move.why), Comparison(move.chosen, move.best, address))


def alternative(option: Option) -> Alternative:
    return Alternative(option, MoveCards(cards_of(option)))


def board(said: Statement | None) -> Board | None:
    return Board(said.facts["stance"], str(said)) if said else None


def laid_cards(view: View) -> list[LaidCard]:
    began = len(view.laid) - len(view.sequence)
    return [
        LaidCard(laid.card, laid.seat == view.seat, laid.count, place >= began)
        for place, laid in enumerate(view.laid)
    ]


def cards_from(codes: Iterable[str]) -> Cards:
    cards = tuple(map(parse_card, codes))
    check_one_pack(cards)
    return cards
