"""What a request must not do, counted and not timed."""

import tracemalloc
from dataclasses import replace

import pytest

from pegwise.app.core import App
from pegwise.app.store import codec
from pegwise.app.table import view
from pegwise.records import MAX_GAME_SIZE, Record, write_record
from pegwise.rules.game import Game
from pegwise.rules.variants import FIVE_CARD, Match
from tests.app.backups import named, new_host, store_game
from tests.app.devices import meet, play
from tests.app.moves import events
from tests.app.past_games import ending, keep, played
from tests.rules.games import play_on


@pytest.fixture
def counted(monkeypatch):
    def count(module, name):
        made, function = [], getattr(module, name)
        monkeypatch.setattr(module, name, lambda *given: made.append(given) or function(*given))
        return made

    return count


def test_a_move_replays_nothing_and_encodes_only_what_is_new(ann, bob, counted):
    meet(ann, bob)
    before, _ = play(ann, bob, until=lambda table: len(table["sheet"]) == 3)
    replayed = counted(codec, "decode_action")
    stored, told = counted(codec, "encode_action"), counted(view, "encode")
    after = ann.step()
    assert len(events(after, "Dealt")) == 4
    assert (len(replayed), len(stored)) == (0, 1)
    assert len(told) == len(after["events"]) - len(before["events"])


def test_the_sheet_of_a_long_match_replays_no_earlier_game(ann, store, counted):
    game, last = Game.new(replace(FIVE_CARD, match=Match(99)), dealer=0), None
    for seed in range(70):
        ended = play_on(game, seed)
        last = keep(store, ended, person=ann.who.person, follows=last and last.id)
        game = ended.rematch()
    ann.core, replayed = App(store.database), counted(codec, "decode_action")
    sheet = ann.post(f"games/{last.id}/resume")["match"]
    assert [row["number"] for row in sheet["games"]] == list(range(1, 71))
    assert len(replayed) <= len(ended.actions)


def imported(device, data):
    device.ask("POST", "history/import", data)
    while device.core.work(reviews=False):
        pass
    return device.get("history/import")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_an_import_needs_under_four_times_its_file(ann, encoding):
    game = write_record(Record(("Zoë", "Otto"), played(1))) + f"# {'é' * 1000}\n" * 200
    imported(ann, game.encode(encoding))  # loads whatever reading it needs
    data = (game * 10).encode(encoding)
    tracemalloc.start()
    try:
        report = imported(ann, data)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert report["present"] == 10
    assert len(data) + peak < 4 * len(data)


def test_an_oversized_game_does_not_stop_those_after_it(ann):
    first, huge, last = (write_record(Record(("You", "Otto"), played(seed))) for seed in (1, 2, 3))
    report = imported(ann, (first + huge + "#" * MAX_GAME_SIZE + "\n" + last).encode())
    assert (report["added"], report["refused"], report["stopped"]) == (2, 1, None)


def test_the_score_between_friends_is_not_summed_again_at_each_move():
    core = new_host()
    ann, bob = named(core, "Ann"), named(core, "Bob")

    def steps_for_a_table(games):
        for _ in range(games):
            store_game(ann, ending(1, 0), ann.who.person, bob.who.person)
        assert ann.table["score"] == bob.table["score"]
        steps = []
        with core.store.database.reading() as sql:
            sql.set_progress_handler(lambda: steps.append(1), 1)
        meet(ann, bob)
        ann.step()
        sql.set_progress_handler(None, 1)
        return len(steps)

    meet(ann, bob)
    assert steps_for_a_table(3) * 1.2 > steps_for_a_table(300)
    ann.delete(f"history/games/{ann.games[-1]['game']}")
    assert (ann.table["score"], bob.table["score"]) == ([302, 0], [303, 0])
