"""A person's table: the game that is on it, their moves, and all that follows from a move."""

from contextlib import suppress
from dataclasses import replace

from pegwise.app.errors import DamagedGameError, LimitError, NotFoundError, StaleError
from pegwise.app.store.saved import FIRST, Ending, Origin, Saved
from pegwise.app.table import seating, turns
from pegwise.app.table.caller import TableCaller
from pegwise.app.table.turns import Ask
from pegwise.rules.actions import Action, Lay, Throw
from pegwise.rules.cards import Cards
from pegwise.rules.errors import IllegalError
from pegwise.rules.game import Game
from pegwise.rules.player import automatic_action, choice
from pegwise.rules.state import Phase

_TRIES = 20  # at one move; more than the other players can get in ahead of it


def current(me: TableCaller) -> Saved:
    """The game on the table; on a first visit, a new one."""
    with me.store.database.reading():
        if game_id := me.people.current(me.person):
            return me.store.load(game_id)
    with me.store.database.writing():
        if game_id := me.people.current(me.person):  # another tab was quicker
            return me.store.load(game_id)
        saved = me.store.add(seating.fresh(Game.new(), me.settings().opponent, me.person))
        me.people.set_current(me.person, saved.id)
        return saved


def in_play(me: TableCaller, game_id: int) -> Saved:
    """The game on the table, or any of those with people, of which several go on at once."""
    with suppress(NotFoundError):
        saved = me.game(game_id)
        if saved.shared or game_id == me.people.current(me.person):
            return saved
    raise StaleError


def at(me: TableCaller, game_id: int, revision: int) -> Saved:
    """A game in play, provided it stands where the page thinks it does."""
    saved = in_play(me, game_id)
    if not turns.stands_at(saved, saved.seat_of(me.person), revision):
        raise StaleError
    return saved


def put_on_table(me: TableCaller, saved: Saved, *, leaving: Saved | None = None) -> Saved:
    """Put a new or stored game on the table. The one that was there stays in the history."""
    game = _ready(me, saved)  # first, so that nobody waits while the computer thinks
    with me.store.database.writing():
        if leaving:
            at(me, leaving.id, turns.place_of(leaving, FIRST).revision)
        if not saved.id:
            saved = _add(me, replace(saved, game=game))
        elif game is not saved.game:
            saved = me.store.update(saved, game)
        if (old := me.people.current(me.person)) and old != saved.id:
            with suppress(DamagedGameError):
                if not (left := me.store.load(old)).game.state.deal and not left.shared:
                    me.store.remove(old)  # never dealt, so there is nothing to keep
        me.people.set_current(me.person, saved.id)
    me.changed.add(saved.id)
    return saved


def resume(me: TableCaller, game_id: int) -> Saved:
    """Put a stored game back on the table."""
    saved = seating.playable(me.game(game_id))
    if saved.origin is Origin.IMPORT and not saved.finished and seating.stands_in(saved):
        # There is no result against someone who was not there.
        saved = me.store.change(saved, replace(saved, origin=Origin.RECORD))
    return put_on_table(me, saved)


def rematch(me: TableCaller, game_id: int, revision: int) -> Saved:
    """The next game with the computer. A match that has gone on is taken up where it stands."""
    ended, latest = at(me, game_id, revision), game_id
    while following := me.store.following(latest):
        latest = following
    if latest != game_id:
        return resume(me, latest)
    return put_on_table(me, seating.rematch(ended, me.settings().opponent), leaving=ended)


def move(
    me: TableCaller,
    game_id: int,
    revision: int,
    ask: Ask,
    cards: Cards = (),
    points: int | None = None,
) -> Saved:
    """Take the person's move and everything that follows it, and store them as one."""
    for _ in range(_TRIES):
        saved = at(me, game_id, revision)
        later = _moved(me, saved, ask, cards, points)
        with suppress(StaleError):  # another move came first: see whether this one still stands
            return change(me, saved, later)
    raise StaleError


def stop(me: TableCaller, saved: Saved, ending: Ending) -> Saved:
    """Resign or abandon."""
    if saved.over:
        raise IllegalError("The game is over already.")
    if ending.how == "resigned" and not saved.game.state.deal:
        raise IllegalError("No cards have been dealt, so there is nothing to resign. Abandon it.")
    return change(me, saved, replace(saved, ended=ending))


def change(me: TableCaller, saved: Saved, later: Saved) -> Saved:
    """Store a change to a game, and have its players told."""
    later = me.store.change(saved, later)
    me.changed.add(saved.id)
    return later


def require_room(me: TableCaller, person: int, *, shared: bool) -> None:
    limits = me.host.limits
    who = "You have" if person == me.person else "One of the players has"
    if shared and len(me.store.unfinished_with_people(person)) >= limits.open_games:
        raise LimitError(
            f"{who} {limits.open_games} games going with other people, which is the limit. "
            "Finish or abandon one first."
        )
    if me.store.count(person) >= limits.games:
        raise LimitError(f"{who} {limits.games:,} saved games, which is the limit.")


def _add(me: TableCaller, saved: Saved) -> Saved:
    for person in saved.people:
        require_room(me, person, shared=saved.shared)
    saved = me.store.add(saved)
    me.packs.stored(saved)
    return saved


def _moved(me: TableCaller, saved: Saved, ask: Ask, cards: Cards, points: int | None) -> Saved:
    game, seat = saved.game, saved.seat_of(me.person)
    if ask is not (wanted := turns.place_of(saved, seat).ask):
        why = {Ask.OVER: "The game is over", Ask.WAIT: "The table is waiting for someone else"}
        raise IllegalError(
            f"{why.get(wanted, f'It is time to {wanted}')}, so you cannot {ask} now."
        )
    action: Action
    match ask:
        case Ask.THROW:
            action = Throw(seat, cards)
        case Ask.LAY:
            if len(cards) != 1:
                raise IllegalError(f"Lay one card, not {len(cards)}.")
            action = Lay(seat, cards[0])
        case Ask.CLAIM:
            if points is None:
                raise IllegalError("A claim needs its points.")
            action = turns.claim(game, seat, points)
        case _ if (mine := saved.seats[seat]).behind:
            return saved.with_seat(seat, mine._replace(behind=mine.behind - 1))
        case _:
            action = automatic_action(game.state, me.packs.next_for(saved, game))
            for number, other in enumerate(saved.seats):
                if other.person and number != seat and (other.invited or mine.invited):
                    saved = saved.with_seat(number, other._replace(behind=other.behind + 1))
    return replace(saved, game=_carried_on(me, saved, game.after(action)))


def _ready(me: TableCaller, saved: Saved) -> Game:
    """The game at the first point where it needs a person."""
    game = saved.game
    if saved.over:
        return game
    if game.state.phase is Phase.DEAL and not game.actions:
        game = game.after(automatic_action(game.state, me.packs.next_for(saved, game)))
    return _carried_on(me, saved, game)


def _carried_on(me: TableCaller, saved: Saved, game: Game) -> Game:
    """Turn the starter and let the computer move, until a person is needed."""
    while True:
        state = game.state
        computers = [saved.seats[seat].computer for seat in turns.awaited(state)]
        if state.phase is Phase.STARTER:
            game = game.after(automatic_action(state, me.packs.next_for(saved, game)))
        elif computers and all(computers):
            game = game.after(choice(state, seating.computer(computers[0])))
        else:
            return game
