"""Sharing a game or a position as a link that holds it. Making or opening one stores nothing."""

from dataclasses import replace
from typing import Annotated

from msgspec import Meta

from pegwise.app.errors import AppError
from pegwise.app.protocol import Body, Payload, Steps, endpoint
from pegwise.app.store.saved import Saved, Seat
from pegwise.app.study import links, review
from pegwise.app.study.caller import StudyCaller
from pegwise.app.study.review import GameReview, JudgedMove
from pegwise.app.study.score_review import ScoreReview
from pegwise.app.table.records import ending_of, record_of
from pegwise.engine.stakes import Scoring
from pegwise.records import read_record, write_record
from pegwise.rules.errors import PegwiseError

_UPLOAD = 1_000_000  # bytes; `links` refuses far fewer, in words about a link
_NAMELESS = "Friend"


class SharedLink(Payload, frozen=True):
    path: str  # from the address of any Pegwise
    address: str | None  # of this one, if it is a server that other devices can reach


class AnalyserQuery(Body, frozen=True):
    query: Annotated[str, Meta(max_length=1000)]  # the analyser's


@endpoint("GET games/{game}/link")
def game_link(me: StudyCaller, game: int) -> SharedLink:
    """It holds the sender's seat, from 1, on a line of its own, and then the game's record."""
    saved = me.game(game)
    if not saved.over:
        raise AppError("A game can be shared once it is over.")
    seat, names = saved.seat_of(me.person), list(saved.players)
    if names[seat].casefold() == "you":  # which would read as whoever opens it
        names[seat] = me.people.name(me.person) or _NAMELESS
    record = replace(record_of(saved), players=tuple(names), date=None)
    text = f"{seat + 1}\n{write_record(record, seat=seat, comments=False)}"
    return _link(me, f"review.html#game={links.packed(text)}")


@endpoint("POST share/link", reads_only=True)
def position_link(me: StudyCaller, body: AnalyserQuery) -> SharedLink:
    text = body.query.encode(errors="replace").decode()
    return _link(me, f"analyse.html#position={links.packed(text)}")


def _link(me: StudyCaller, path: str) -> SharedLink:
    return SharedLink(path, me.host.address if me.host.reachable else None)


# A link's code comes as a body, since a server or its proxy may log a query.
@endpoint("POST share/position", reads_only=True, file_limit=_UPLOAD)
def shared_position(me: StudyCaller, file: bytes) -> AnalyserQuery:
    return AnalyserQuery(links.unpacked(file))


@endpoint("POST share/review", slow=True, reads_only=True, file_limit=_UPLOAD)
def shared_review(
    me: StudyCaller, file: bytes, scoring: Scoring = Scoring.WIN
) -> Steps[GameReview | ScoreReview]:
    """From the sender's seat."""
    saved, seat = _shared_game(file)
    return (yield from review.reviewed(saved, seat, scoring, saved.players, swappable=False))


@endpoint("POST share/review/{at}", slow=True, reads_only=True, file_limit=_UPLOAD)
def try_shared(
    me: StudyCaller, file: bytes, at: int, cards: str, scoring: Scoring = Scoring.WIN
) -> JudgedMove:
    saved, seat = _shared_game(file)
    return review.tried(saved.game, seat, at, cards, scoring)


def _shared_game(code: bytes) -> tuple[Saved, int]:
    seat, _, text = links.unpacked(code).partition("\n")
    if seat not in ("1", "2", "3", "4"):
        raise links.damaged()
    try:
        record = read_record(text)
    except PegwiseError as error:
        raise AppError(f"The game in this link cannot be read. {error}") from None
    if int(seat) > len(record.players):
        raise links.damaged()
    seats = (Seat(),) * len(record.players)
    return Saved(record.game, record.players, seats, ended=ending_of(record)), int(seat) - 1
