"""Games from any score, in which the same cards can be played again by other players."""

import sys
from collections.abc import Callable
from importlib import import_module
from itertools import count
from pathlib import Path

import numpy as np

from pegwise.engine.arena.guests import view_from
from pegwise.engine.master.build.deals import Mover, play_deals
from pegwise.engine.master.tables import GAME
from pegwise.engine.packed import PackedView
from pegwise.engine.protocol import request_for
from pegwise.rules.cards import codes

SEED = 2025  # built no table, and tuned nothing
Scores = tuple[int, int]  # the dealer's and pone's

_MOST_DEALS = 2 * GAME


def play(
    movers: list[Mover],
    game: int,
    start: Scores = (0, 0),
    before_deal: Callable[[int, Scores], None] = lambda number, scores: None,
) -> Scores:
    """The final scores. The first mover deals first, and the game's number fixes the cards."""
    dealer, pone = start
    for deal in count():

        def move(packed: PackedView, deal: int = deal) -> int:
            return movers[(deal + 1 - int(packed["dealer"])) % 2](packed)

        number = game * _MOST_DEALS + deal
        before_deal(number, (dealer, pone))
        played = play_deals(move, SEED, number, np.array([[dealer, pone]]))
        pone, dealer = played["scores"][0, -1].tolist()
        if max(dealer, pone) >= GAME:
            break
    return (dealer, pone) if deal % 2 else (pone, dealer)


def pair(player: Mover, opponent: Mover, game: int, start: Scores) -> float:
    """The player's share of the two games with these cards."""
    first, second = play([player, opponent], game, start), play([opponent, player], game, start)
    return ((first[0] >= GAME) + (second[1] >= GAME)) / 2


def remembering(mover: Mover, moves: dict[bytes, int]) -> Mover:
    """Games that begin alike share their thinking."""

    def move(packed: PackedView) -> int:
        if (position := packed.tobytes()) not in moves:
            moves[position] = mover(packed)
        return moves[position]

    return move


def master_in(source: Path) -> Mover:
    """The Master of another version's src/ folder. In this process he needs no pipe."""
    ours = {name: sys.modules.pop(name) for name in [*sys.modules] if name.startswith("pegwise")}
    sys.path.insert(0, str(source))
    try:
        module = import_module("pegwise.engine.master")
        if not Path(str(module.__file__)).resolve().is_relative_to(source.resolve()):
            sys.exit(f"{source} has no pegwise/engine/master.")
        rival, protocol = module.Master(), import_module("pegwise.engine.protocol")
    finally:
        sys.path.pop(0)
        sys.modules.update(ours)

    def move(packed: PackedView) -> int:
        """He is asked as a bot is, because packed views differ between versions."""
        view = view_from(packed)
        asked = protocol.view_asked(request_for(view))
        cards = rival.throw(asked) if packed["throwing"] else [rival.play(asked)]
        return sum(1 << codes(view.hand).index(str(card)) for card in cards)

    return move
