"""Taking a position from the analyser or a review to the table."""

from dataclasses import replace
from typing import Literal

from pegwise.app.protocol import Body, endpoint
from pegwise.app.store.saved import Origin
from pegwise.app.study.addresses import Role
from pegwise.app.study.caller import StudyCaller
from pegwise.app.table import moves as table
from pegwise.app.table import seating
from pegwise.app.table.view import Table, table_for
from pegwise.coach.questions import view_at
from pegwise.coach.setting_up import game_at
from pegwise.rules.game import Game


class Setup(Body, frozen=True):
    """A position as it is given to the analyser. "board" is before a deal."""

    mode: Literal["throws", "play", "board"]
    role: Role
    mine: int = 0
    theirs: int = 0
    cards: str = ""
    played: str = ""
    starter: str = ""
    thrown: str = ""
    then: str = ""


@endpoint("POST table/position", slow=True)
def play_from(me: StudyCaller, body: Setup) -> Table:
    """The computer is given cards that fit. The game is a single one, outside the statistics."""
    dealer, scores = body.role == "dealer", (body.mine, body.theirs)
    if body.mode == "board":
        game = Game.new(dealer=0 if dealer else 1, scores=scores)
    else:
        given = body.cards, body.thrown, body.starter, body.played, body.then
        view, _ = view_at(body.mode, *given, dealer=dealer, scores=scores)
        game = game_at(view, me.drills)
    saved = seating.fresh(game, me.settings().opponent, me.person)
    return table_for(me, table.put_on_table(me, replace(saved, origin=Origin.POSITION)))
