"""What each keep makes of the play: the chance of each pair of totals, found by the search."""

import numpy as np

from pegwise.engine.master.book import FOURS, PEGGED, SHAPES, Arrays, Book
from pegwise.engine.master.desk import new_desk
from pegwise.engine.master.opponent import expect
from pegwise.engine.master.search import aim_at_points, begin, search
from pegwise.engine.sight import SIGHT, WHOLE_PACK


def search_keeps(book: Book, dealer: int, keeps: range = range(FOURS, SHAPES)) -> Arrays:
    desk, sight = new_desk(), np.zeros(1, SIGHT)[0]
    sight["dealer"], desk["logging"] = dealer, True
    aim_at_points(desk)
    outcomes = np.zeros((len(keeps), PEGGED, PEGGED))
    for keep, chances in zip(keeps, outcomes, strict=True):
        sight["unseen"] = WHOLE_PACK - sum(1 << 4 * rank for rank in book["ranks"][keep].tolist())
        expect(sight, book, desk)
        begin(desk, keep, dealer)
        search(book, desk)
        lines = desk["log"][: desk["ends"]]
        mine, theirs = np.minimum(lines[:, :2], PEGGED - 1).astype(int).T
        np.add.at(chances, (mine, theirs), lines[:, 2])
    return {"outcomes": outcomes.astype(np.float16)[None]}
