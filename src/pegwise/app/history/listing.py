"""The list of a person's past games."""

from pegwise.app.errors import DamagedGameError
from pegwise.app.history.caller import HistoryCaller
from pegwise.app.protocol import Payload
from pegwise.app.store.result import PastMatch, Result
from pegwise.app.store.saved import Origin
from pegwise.app.table.view import Ended
from pegwise.rules.variants import GAMES, Counting

PAGE = 15


class PastGame(Payload, frozen=True):
    """A game's line in the list. It holds no card."""

    game: int
    started: str
    players: tuple[str, ...]
    seat: int  # of the person whose list it is
    sides: tuple[tuple[int, ...], ...]
    rules: str
    counting: Counting
    target: int | None  # unless it is the game's usual one
    real_cards: bool
    origin: Origin
    counted: bool
    scores: tuple[int, ...]
    winner: int | None
    won: bool | None
    skunk: int
    match: PastMatch | None
    ended: Ended | None
    friend: bool  # it was between people
    reviewable: bool
    resumable: bool


class Listing(Payload, frozen=True):
    games: list[PastGame]
    page: int
    pages: int
    total: int
    current: int | None
    damaged: list[int]  # games of this page that cannot be read, and can only be deleted


def past_games(me: HistoryCaller, page: int) -> Listing:
    """One page of the list, newest first. A page past the end is the last page."""
    games, damaged = [], []
    with me.store.database.reading():
        total, listed = me.store.results.page(me.person, page, PAGE)
        for game, result in listed:
            try:
                games.append(_line(me, game, result))
            except DamagedGameError:
                damaged.append(game)
        current = me.people.current(me.person)
    pages = max(-(-total // PAGE), 1)
    return Listing(games, min(page, pages), pages, total - len(damaged), current, damaged)


def _line(me: HistoryCaller, game: int, result: Result | None) -> PastGame:
    coached = True
    if result is None:
        saved = me.game(game)
        result, coached = me.store.results.result_of(saved, saved.seat_of(me.person)), saved.coached
    rules = GAMES[result.rules]
    unfinished = result.winner is None and not result.ended
    match_waits = bool(result.match and not result.match.over and not me.store.following(game))
    return PastGame(
        game=game,
        started=result.started,
        players=tuple(player.name for player in result.players),
        seat=result.seat,
        sides=rules.sides,
        rules=result.rules,
        counting=result.counting,
        target=result.target,
        real_cards=result.real_cards,
        origin=result.origin,
        counted=result.counted,
        scores=result.scores,
        winner=result.winner,
        won=result.won,
        skunk=result.skunk,
        match=result.match,
        ended=Ended(result.ended.how, result.ended.seat, result.winner) if result.ended else None,
        friend=any(player.mark for player in result.partners + result.opponents),
        reviewable=coached,
        resumable=(unfinished or match_waits) and not result.real_cards,
    )
