"""Setting up a table: the rules, and who takes each seat."""

from dataclasses import replace
from typing import Literal

from pegwise.app.errors import AppError, NotFoundError
from pegwise.app.protocol import Body, endpoint
from pegwise.app.store.saved import Seat, Status
from pegwise.app.store.settings import Computer
from pegwise.app.table import moves, seating
from pegwise.app.table.caller import TableCaller
from pegwise.app.table.person_calls import rename
from pegwise.app.table.view import Table, table_for
from pegwise.rules.game import Game
from pegwise.rules.variants import GAMES, Counting, GameName, Match, Rules

# A computer player, whoever opens the link, or a person: one of the household or a friend.
Player = Computer | Literal["friend"] | int


class MatchTerms(Body, frozen=True):
    """Either a `target` of match points, or the `best_of` so many games."""

    target: int | None = None
    american: bool = False
    best_of: int | None = None


class NewGame(Body, frozen=True):
    rules: GameName = "six-card"
    counting: Counting = Counting.AUTO
    match: MatchTerms | None = None
    seats: tuple[Player, ...] | None = None  # the others, from the asker's left
    name: str | None = None
    coaching: bool = False
    # A shorter way to give the seats.
    opponent: Computer | Literal["friend", "household"] | None = None
    players: tuple[int, ...] = ()  # of the household
    third: Computer | Literal["friend"] = "otto"  # and any fourth


@endpoint("POST table/new")
def new_game(me: TableCaller, body: NewGame) -> Table:
    rules = replace(GAMES[body.rules], counting=body.counting, match=match_of(body.match))
    players = _players(me, body, rules)
    if len(players) != rules.seats - 1:
        others = ("one other player", "two other players", "three other players")[rules.seats - 2]
        raise AppError(f"{rules.title} needs {others}.")
    saved = seating.seated(Game.new(rules), [Seat(me.person), *(_seat(me, p) for p in players)])
    if len(set(saved.people)) < len(saved.people):
        raise AppError("Nobody can take two seats. Choose other players.")
    if not saved.shared:
        return table_for(me, moves.put_on_table(me, saved))
    if saved.by_link:
        me.host.require_online()
    with me.store.database.writing():
        if body.name is not None:
            rename(me, body.name)
        saved = seating.named(me, replace(saved, coaching=body.coaching))
        return table_for(me, moves.put_on_table(me, saved))


def match_of(terms: MatchTerms | None) -> Match | None:
    match terms:
        case None:
            return None
        case MatchTerms(target=int(target), best_of=None):
            return Match(target, terms.american)
        case MatchTerms(target=None, american=False, best_of=int(games)):
            return Match.best_of(games)
    raise AppError('A match has either a "target", with or without "american", or a "best_of".')


def _players(me: TableCaller, body: NewGame, rules: Rules) -> tuple[Player, ...]:
    if body.seats is not None:
        if body.opponent or body.players:
            raise AppError('Give either "seats" or an "opponent".')
        return body.seats
    if bool(body.players) != (body.opponent == "household"):
        raise AppError('The opponent "household", and no other, needs a list of other players.')
    if body.opponent == "household":
        if not _household(me).issuperset(body.players):
            raise NotFoundError("That player is not on this device.")
        return (*body.players, *[body.third] * (rules.seats - 1 - len(body.players)))
    if body.opponent == "friend":
        return ("friend", *[body.third] * (rules.seats - 2))
    return (body.opponent or me.settings().opponent,) * (rules.seats - 1)


def _seat(me: TableCaller, player: Player) -> Seat:
    if player == "friend":
        return Seat(invited=True)
    if isinstance(player, str):
        return Seat(computer=player)
    if player in _household(me):
        return Seat(player)
    if not (me.people.exists(player) and me.store.have_met(me.person, player)):
        raise NotFoundError(
            "That player is not on this device, and shares no saved game with you. Send a link."
        )
    return Seat(player, invited=True, status=Status.ASKED)


def _household(me: TableCaller) -> set[int]:
    return {member.person for member in me.people.household(me.device)}
