"""Cards that a seat cannot see change no byte that its person can get."""

import random
from dataclasses import replace

import pytest

from pegwise.app.store import games as store_module
from pegwise.app.store.saved import Ending
from pegwise.app.table.seating import fresh
from pegwise.rules.actions import Deal, Throw
from pegwise.rules.cards import PACK
from pegwise.rules.events import CountEnded, DealEnded, Laid, SaidGo, Shown
from pegwise.rules.game import Game
from pegwise.rules.state import Phase
from pegwise.rules.variants import GAMES
from tests.app.devices import Device, seat_at
from tests.app.past_games import part_of
from tests.rules.games import random_game


@pytest.fixture(autouse=True)
def _one_moment(monkeypatch):
    monkeypatch.setattr(store_module, "now", lambda **_: "2999-03-01T19:30:00+00:00")


def with_other_secrets(game, seat, chance):
    """The game in which this deal's unseen cards were others. Each still fits what was seen."""
    state = game.state
    begun = max(at for at, action in enumerate(game.actions) if isinstance(action, Deal))
    before = part_of(game, begun)
    seen = {*state.dealt[seat], state.starter, *(laid.card for laid in state.laid)}
    for event in game.events[len(before.events) :]:
        seen.update(event.cards if isinstance(event, Shown) else ())
    hidden = [card for card in PACK if card not in seen]
    while True:
        swaps = dict(zip(hidden, chance.sample(hidden, len(hidden)), strict=True))

        def swapped(cards, swaps=swaps):
            return tuple(swaps.get(card, card) for card in cards)

        other = before
        try:
            for action in game.actions[begun:]:
                if isinstance(action, Deal):
                    action = Deal(tuple(map(swapped, action.hands)), swapped(action.crib))
                elif isinstance(action, Throw):
                    action = replace(action, cards=swapped(action.cards))
                other = other.after(action)
        except ValueError:  # these cards would have had to be laid, or could not have been
            continue
        if calls(other) == calls(game):
            return other


def calls(game):
    public = Laid | SaidGo | CountEnded | Shown | DealEnded
    return [event for event in game.events if isinstance(event, public)]


def everything_sent(device, saved, game):
    """Every answer that could tell of the game, and the message that is pushed."""
    store = device.core.store
    with store.database.writing() as sql:
        sql.execute("UPDATE games SET revision = 0, ended = NULL WHERE id = ?", (saved.id,))
    store.change(
        replace(saved, game=Game(game.start, game.start), ended=None), replace(saved, game=game)
    )
    table = device.table
    hint = f"table/hint?game={saved.id}&revision={table['revision']}"
    targets = [hint, "table", "tables", f"tables/{saved.id}", "practice/mistake"]
    targets += ["history/export", "history/games", "history/statistics"]
    targets += [f"games/{saved.id}/record", f"games/{saved.id}/review"]
    sent = [device.answer("GET", target) for target in targets]
    assert sent[0].status == (200 if table["ask"] in ("throw", "lay") else 422)
    assert {answer.status for answer in sent[1:-1]} == {200}
    (pushed,) = device.core.messages([saved.id])
    return [*(answer.body.decode() for answer in sent), pushed]


def compare(device, saved, whole, seat):
    """At each moment of one deal and some of the next. Gives how many had a secret to change."""
    device.core.connect(device.who)
    chance, compared = random.Random(0), 0
    for length in range(len(whole.actions)):
        game = part_of(whole, length)
        wanted = game.state.deal == 1 or (game.state.deal == 2 and length % 4 == 0)
        if wanted and game.state.phase in (Phase.THROW, Phase.PLAY, Phase.SHOW):
            other = with_other_secrets(game, seat, chance)
            compared += other.state != game.state
            sent = everything_sent(device, saved, other), everything_sent(device, saved, game)
            for one, another in zip(*sent, strict=True):
                assert one == another
    return compared


@pytest.mark.parametrize(
    ("rules", "hints"),
    [*((name, "otto") for name in GAMES), ("six-card", "master"), ("four-handed", "master")],
)
def test_the_computers_cards_change_no_byte(ann, store, rules, hints):
    ann.patch("settings", hints=hints)
    whole = random_game(GAMES[rules], 3)
    saved = store.add(fresh(part_of(whole, 0), "otto", ann.who.person))
    ann.post(f"games/{saved.id}/resume")
    assert compare(ann, saved, whole, 0) >= 10


@pytest.mark.parametrize(
    ("rules", "seat"),
    [(name, seat) for name, rules in GAMES.items() for seat in range(rules.seats)],
)
def test_a_friends_cards_change_no_byte_in_any_seat(core, rules, seat):
    whole = random_game(GAMES[rules], 4)
    devices = [Device(core) for _ in range(whole.rules.seats)]
    saved = seat_at(part_of(whole, 0), *devices, coaching=True)
    assert compare(devices[seat], saved, whole, seat) >= 10


def test_resigning_turns_no_card_over(ann, bob):
    whole = random_game(GAMES["six-card"], 5)
    saved = seat_at(part_of(whole, 0), ann, bob)
    assert compare(bob, replace(saved, ended=Ending("resigned", 1)), whole, 1) >= 10
