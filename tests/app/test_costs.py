"""What a request must not do, counted and not timed."""

from dataclasses import replace

import pytest

from pegwise.app import codec, story
from pegwise.app.core import App
from pegwise.rules.game import Game
from pegwise.rules.variants import FIVE_CARD, Match
from tests.app.devices import meet, play
from tests.app.moves import events
from tests.app.past_games import keep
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
    stored, told = counted(codec, "encode_action"), counted(story, "_told")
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
