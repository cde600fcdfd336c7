"""Taking a position from the analyser or a review to the table."""

from dataclasses import replace
from typing import Literal

from pegwise.app.protocol import Body, endpoint
from pegwise.app.store.saved import Origin
from pegwise.app.study.addresses import RoleOrPlace, dealer_of, rules_of, scores_of
from pegwise.app.study.caller import StudyCaller
from pegwise.app.table import moves as table
from pegwise.app.table import seating
from pegwise.app.table.view import Table, table_for
from pegwise.coach.questions import view_at
from pegwise.coach.setting_up import game_at
from pegwise.engine.analysis import dealt_view, read_dealt
from pegwise.notation.cards import parse_cards
from pegwise.rules.errors import IllegalError
from pegwise.rules.game import Game
from pegwise.rules.variants import SIX_CARD, GameName


class Setup(Body, frozen=True):
    """A position as it is given to the analyser. "board" is before a deal."""

    mode: Literal["throws", "play", "board"]
    role: RoleOrPlace
    mine: int = 0
    theirs: int = 0
    third: int = 0
    cards: str = ""
    played: str = ""
    starter: str = ""
    thrown: str = ""
    then: str = ""
    rules: GameName = "six-card"
    target: int | None = None


@endpoint("POST table/position", slow=True)
def play_from(me: StudyCaller, body: Setup) -> Table:
    """The computer is given cards that fit. The game is a single one, outside the statistics."""
    rules = rules_of(body.rules, body.target)
    dealer, scores = (
        dealer_of(body.role, rules),
        scores_of(body.mine, body.theirs, body.third, rules),
    )
    if body.mode == "board":
        game = Game.new(rules, dealer=dealer, scores=scores)
    elif body.mode == "throws":
        hand, marked = read_dealt(body.cards, rules)
        hand += () if marked else parse_cards(body.thrown)
        game = game_at(dealt_view(hand, dealer, scores, rules), me.drills)
    elif rules == SIX_CARD:
        given = body.cards, body.thrown, body.starter, body.played, body.then
        view, _ = view_at(body.mode, *given, dealer=dealer == 0, scores=scores)
        game = game_at(view, me.drills)
    else:
        raise IllegalError("A position in the play can be set up only in six-card to 121.")
    saved = seating.fresh(game, me.settings().opponent, me.person)
    return table_for(me, table.put_on_table(me, replace(saved, origin=Origin.POSITION)))
