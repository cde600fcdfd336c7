"""The cards that Master and Otto lay against the opponent whom Master expects.

Setting up a deal and choosing a lead cost far more than the rest of the play, so each hand is
played several times, against hands and replies drawn from the opponent's model.
"""

from functools import cache, partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pegwise.engine.chance import draw
from pegwise.engine.compiled.deal import NOBODY, look
from pegwise.engine.compiled.game import take
from pegwise.engine.jit import inner, kernel
from pegwise.engine.master.build.deals import Mover, dealt
from pegwise.engine.master.decision import Decision
from pegwise.engine.master.endings import fill_endings
from pegwise.engine.master.moves import begin, move
from pegwise.engine.master.opponent import learn, reply
from pegwise.engine.master.payoffs import board, merit
from pegwise.engine.master.search import search
from pegwise.engine.master.tables import PAIRS, RANKS, Arrays, MasterTables
from pegwise.engine.master.workspace import Workspace, new_workspace
from pegwise.engine.packed import PackedView
from pegwise.engine.stakes import Scoring, stakes_for
from pegwise.engine.thinking import otto_play

# As the other player sees it: the teacher is "they". It can stand for a node in cues.py.
LESSON = np.dtype(
    [
        ("spot", np.uint16),
        ("alone", np.uint16),
        ("laid", np.uint16),
        ("my_laid", np.uint16),
        ("dealing", np.int8),
        ("need", np.int8),
        ("my_need", np.int8),
        ("held", np.int16),
        ("rank", np.int8),
        ("otto", np.int8),
        ("shown", np.int8),  # what their keep will count, suits aside
        ("regrets", np.float32, (4,)),  # what Master would lose by the card in each place of `held`
    ]
)


def give_lessons(
    tables: MasterTables, thrower: Mover, plays: int, seed: int, first: int, starts: NDArray[Any]
) -> Arrays:
    """Each hand is played this many times by each teacher."""
    work, boards = new_workspace(), cache(partial(board, tables))
    aim = merit(stakes_for(Scoring.WIN))
    lessons, given = np.zeros(len(starts) * 2 * 2 * plays * 3 + 1, LESSON), 0
    for number, start in enumerate(starts, start=first):
        game = dealt(seed, number, start)
        deal, packed = game["deal"], game["packed"]
        while deal["throwing"]:
            take(game, tables["engine"], thrower(packed))
        if deal["winner"] != NOBODY:  # by heels
            continue
        for seat in range(2):
            look(deal, tables["engine"], seat, packed)
            Decision(packed, tables, work, aim, boards).count_for_the_play()
            fill_endings(work, 0)
            stream = draw(~seed, 2 * number + seat)
            given = _play_hand(packed, tables, work, plays, stream, lessons, given)
    return {"lessons": lessons[:given]}


@kernel
def _play_hand(
    packed: PackedView,
    tables: MasterTables,
    work: Workspace,
    plays: int,
    stream: int,
    lessons: NDArray[Any],
    given: int,
) -> int:
    """Returns how many lessons there are now. A play stops once I have no more choices."""
    node, keep, needs = work.now, work.now.mine + 0, work.needs
    my_need, their_need, unseen = needs[work.dealer], needs[1 - work.dealer], packed.unseen
    lead = 0
    for play in range(2 * plays):
        otto = play % 2
        begin(work, keep)
        packed.sequence, packed.unseen = 0, unseen
        while node.mine >= PAIRS and node.my_points < my_need and node.their_points < their_need:
            rank, held = 0, 4 - tables.size[node.laid]
            if not node.my_turn and held:
                rank = _their_move(tables, work, draw(stream, (8 * play + held) << 16 | node.spot))
                packed.unseen -= (rank > 0) << 4 * rank
            elif node.my_turn:
                packed.count, packed.reply = tables.count[node.spot], held > 0 and not node.alone
                leading = not otto and not node.my_laid and not work.dealer
                lesson = lessons[given]
                rank = lead if leading and lead else _my_move(packed, tables, work, otto, lesson)
                lead = rank if leading else lead
                # A lead is the same in every play, and is one lesson.
                if rank and (node.laid or play < 2):
                    lesson.shown = tables.engine.points[keep, work.starters[0]]
                    given += _note(tables, work, rank, otto, lesson)
            move(tables, node, rank, node)
            packed.sequence = (packed.sequence << 4 | rank if rank else packed.sequence) * (
                node.spot > 0
            )
    return given


@inner
def _their_move(tables: MasterTables, work: Workspace, luck: int) -> int:
    work.nodes[0] = work.now
    reply(tables, work, 0)
    left, chosen = luck / 2.0**63, 0
    for rank in range(RANKS):
        if left >= 0 and work.mass[rank]:
            left, chosen = left - work.mass[rank], rank
    learn(tables, work, chosen)
    return chosen


@inner
def _my_move(
    packed: PackedView, tables: MasterTables, work: Workspace, otto: int, lesson: Any
) -> int:
    best, chosen, now = -np.inf, 0, work.now
    for place in range(4):
        rank, lesson.regrets[place] = tables.ranks[now.mine, place] + 0, 0.0
        if 0 < rank <= tables.fits[now.spot] and not tables.repeat[now.mine, place]:
            worth = otto_play(packed, 4 * rank)[0] if otto else search(tables, work, rank)
            worth += 1e-11 * (tables.pegs[now.spot, rank] + rank / RANKS)  # as ties go
            lesson.regrets[place] = worth
            if worth > best:
                best, chosen = worth, rank
    for place in range(4):
        lesson.regrets[place] = best - lesson.regrets[place]
    return chosen


@inner
def _note(tables: MasterTables, work: Workspace, rank: int, otto: int, lesson: Any) -> bool:
    """Fill in the lesson, and say whether there was a choice."""
    now = work.now
    lesson.spot, lesson.alone = now.spot, now.alone
    lesson.laid, lesson.my_laid = now.my_laid, now.laid
    lesson.need = work.needs[work.dealer] - now.my_points
    lesson.my_need = work.needs[1 - work.dealer] - now.their_points
    lesson.dealing, lesson.held, lesson.rank, lesson.otto = work.dealer, now.mine, rank, otto
    return bool(tables.above[now.mine, tables.above[now.mine, 0]] <= tables.fits[now.spot])
