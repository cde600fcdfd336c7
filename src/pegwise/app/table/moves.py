"""A person's table: the game that is on it, their moves, and all that follows from a move."""

from contextlib import suppress
from dataclasses import replace

from pegwise.app.errors import DamagedGameError, LimitError, NotFoundError, StaleError
from pegwise.app.store.saved import Origin, Saved, Seat, Status
from pegwise.app.table import seating, turns
from pegwise.app.table.caller import TableCaller
from pegwise.app.table.turns import Ask
from pegwise.app.thinking import before_long_thought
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
            at(me, leaving.id, turns.place_of(leaving, leaving.seat_of(me.person)).revision)
        if not saved.id:
            saved = _add(me, replace(saved, game=game))
        else:
            me.store.require_held(saved.id, me.person)  # it may have gone since it was loaded
            if game is not saved.game:
                saved = me.store.update(saved, game)
        if (old := me.people.current(me.person)) and old != saved.id:
            with suppress(DamagedGameError):
                if (left := me.store.load(old)).shared:
                    me.changed.add(old)  # the others see that this person has left it
                elif not left.dealt:
                    me.store.remove(old)
        me.people.set_current(me.person, saved.id)
    me.changed.add(saved.id)
    return saved


def resume(me: TableCaller, game_id: int) -> Saved:
    """Put a stored game back on the table. That takes a seat which was waiting for the person."""
    saved = seating.playable(me.game(game_id))
    seat = saved.seat_of(me.person)
    status = saved.seats[seat].status
    if status in (Status.ASKED, Status.LOST) and not saved.over:
        if status is Status.ASKED:
            require_room(me, me.person, shared=True)
        later = saved.with_status(saved.sharing(seat), Status.SEATED)
        for number in saved.seats_that_are(Status.AWAY):
            away = saved.seats[number]
            here = me.people.exists(away.person or 0)
            later = later.with_seat(number, away._replace(held=here, status=Status.SEATED))
        saved = change(me, saved, replace(later, seatings=saved.seatings + 1))
    if saved.origin is Origin.IMPORT and not saved.over and seating.stands_in(saved):
        # There is no result against someone who was not there.
        saved = change(me, saved, replace(saved, origin=Origin.RECORD))
    return put_on_table(me, saved)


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
        later = end_seen(_moved(me, saved, ask, cards, points), me.person)
        with suppress(StaleError):  # another move came first: see whether this one still stands
            return change(me, saved, later)
    raise StaleError


def end_seen(saved: Saved, person: int) -> Saved:
    """Note that the person, and those beside them, have been shown the end if it has come."""
    if not (saved.over and saved.shared):
        return saved
    seat = saved.seat_of(person)
    if turns.place_of(saved, seat).ask is not Ask.OVER:
        return saved
    return saved.with_status(saved.sharing(seat), Status.DONE)


def change(me: TableCaller, saved: Saved, later: Saved) -> Saved:
    """Store a change to a game, and have its players told."""
    later = me.store.change(saved, later)
    me.changed.add(saved.id)
    return later


def require_room(me: TableCaller, person: int, *, shared: bool) -> None:
    limits = me.host.limits
    who = "You have" if person == me.person else "One of the players has"
    if shared and len(me.store.unfinished_with_people(person, asked=False)) >= limits.open_games:
        raise LimitError(
            f"{who} {limits.open_games} games going with other people, which is the limit. "
            "Finish or abandon one first."
        )
    if me.store.count(person) >= limits.games:
        raise LimitError(f"{who} {limits.games:,} saved games, which is the limit.")


def _add(me: TableCaller, saved: Saved) -> Saved:
    for seat in saved.seats:
        if seat.person:
            require_room(me, seat.person, shared=saved.shared and seat.status is Status.SEATED)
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
                if other.person and number not in saved.sharing(seat):
                    saved = saved.with_seat(number, other._replace(behind=other.behind + 1))
    if ask in (Ask.THROW, Ask.LAY) and saved.seats[seat].status is not Status.ABANDONING:
        # To play on is to refuse.
        saved = saved.with_status(saved.seats_that_are(Status.ABANDONING), Status.SEATED)
    return replace(saved, game=carried_on(me, saved, game.after(action)))


def _ready(me: TableCaller, saved: Saved) -> Game:
    """The game at the first point where it needs a person."""
    game = saved.game
    if saved.over or saved.missing:
        return game
    if game.state.phase is Phase.DEAL and not game.actions:
        game = game.after(automatic_action(game.state, me.packs.next_for(saved, game)))
    return carried_on(me, saved, game)


def carried_on(me: TableCaller, saved: Saved, game: Game) -> Game:
    """Turn the starter and let the computer move, until a person is needed."""
    while True:
        state = game.state
        computers = [_computer_in(saved.seats[seat]) for seat in turns.awaited(state)]
        if state.phase is Phase.STARTER:
            game = game.after(automatic_action(state, me.packs.next_for(saved, game)))
        elif computers and all(computers):
            if computers[0] == "master":
                before_long_thought()
            game = game.after(choice(state, seating.computer(computers[0])))
        else:
            return game


def _computer_in(seat: Seat) -> str | None:
    """Otto plays out a lost seat's cards, so that whoever takes it over is shown none of them."""
    return "otto" if seat.status is Status.LOST else seat.computer
