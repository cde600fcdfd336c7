"""Master's play worked out the slow, plain way: every hand, every line, the rules' own scorer.

It shares with the kernels only the learnt tables and where to look in them. Cards are ranks alone.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from functools import cache
from itertools import combinations_with_replacement
from math import comb, exp, floor, prod
from types import SimpleNamespace

import numpy as np

from pegwise.engine.master.cues import cues_for, setting_of, stage_of
from pegwise.engine.master.opponent import WHIM
from pegwise.engine.master.tables import BY_REST, HOPE_NEEDS, LOG_STEP, TRAIT_STEP
from pegwise.engine.master.tactics import card_rows, company_rows, price_rows
from pegwise.rules.cards import JACK, Card
from pegwise.rules.scoring import score_hand, score_play, total

ME, THEM = 0, 1
SHAPES = {
    tuple(filter(None, ranks)): shape
    for shape, ranks in enumerate(combinations_with_replacement(range(14), 4))
}


@cache
def pegged(sequence):
    return total(score_play(tuple(map(Card, sequence))))


@cache
def shown(ranks, starter):
    return total(score_hand(tuple(map(Card, ranks)), Card(starter)))


@cache
def fitting(sequence, ranks):
    room = 31 - sum(min(rank, 10) for rank in sequence)
    return sorted({rank for rank in ranks if min(rank, 10) <= room})


def less(ranks, rank):
    place = ranks.index(rank)
    return ranks[:place] + ranks[place + 1 :]


@dataclass(frozen=True)
class Line:
    mine: tuple
    scores: tuple
    turn: int
    theirs_laid: tuple = ()
    mine_laid: tuple = ()
    sequence: tuple = ()
    go_said: bool = False

    def playable(self, ranks):
        return fitting(self.sequence, tuple(ranks))

    def after(self, rank):
        """Rank 0 is a pass."""
        if not rank:
            if self.go_said:
                return self._scoring(1)._new_count()
            return replace(self, go_said=True, turn=1 - self.turn)
        line = replace(self, sequence=(*self.sequence, rank))
        if self.turn == ME:
            line = replace(line, mine=less(self.mine, rank), mine_laid=(*self.mine_laid, rank))
        else:
            line = replace(line, theirs_laid=(*self.theirs_laid, rank))
        line = line._scoring(pegged(line.sequence))
        if not line.playable([1]):
            return line._new_count()
        return line if self.go_said else replace(line, turn=1 - self.turn)

    def _scoring(self, points):
        mine, theirs = self.scores
        scores = (mine + points, theirs) if self.turn == ME else (mine, theirs + points)
        return replace(self, scores=scores)

    def _new_count(self):
        return replace(self, sequence=(), go_said=False, turn=1 - self.turn)


@cache
def as_attributes(master):
    names = "size", "ranks", "holds", "count", "latest", "pegs", "follow", "threat", "zones", "band"
    return SimpleNamespace(**{name: master._searcher._tables[name].astype(int) for name in names})


class Reference:
    def __init__(self, master, view, start):
        """`start` is my score and theirs before the starter was turned."""
        self.tables, self.view, self.master, self.start = (
            master._searcher._tables,
            view,
            master,
            start,
        )
        self.finish = min(start) > 90 and max(start) > 100
        self.kept = tuple(sorted(card.rank for card in view.kept))
        self.thrown = tuple(card.rank for card in view.thrown)
        self.starter = view.starter.rank
        seen = Counter((*self.kept, *self.thrown, self.starter))
        heels = 2 * (self.starter == JACK)
        scores = (start[ME] + heels * view.is_dealer, start[THEM] + heels * (not view.is_dealer))
        self.now = Line(self.kept, scores, THEM if view.is_dealer else ME)
        self.hands = self._expected(4, seen)
        self._follow_the_play()
        self.throws = self._expected(2, seen + Counter(self.now.theirs_laid))

    def chances(self, rank):
        """Of winning, skunking and being skunked."""
        win, skunk, skunked = self._search(self.now.after(rank), self.hands)[:3]
        if self.finish:
            behind = sum(121 - min(self.view.scores) > need for need in HOPE_NEEDS)
            hope = self.tables["hope"][int(self.view.is_dealer), 5 - len(self.view.hand), behind]
            win /= win + (1 - win) * exp(hope)
        return win, skunk, skunked

    def _expected(self, size, seen):
        mine, theirs = self.tables["band"][list(self.start)]
        habits = self.tables["habits"][int(not self.view.is_dealer), theirs, mine]
        weights = {}
        for ranks in combinations_with_replacement(range(1, 14), size):
            ways = prod(comb(4 - seen[rank], times) for rank, times in Counter(ranks).items())
            weights[ranks] = ways * exp(LOG_STEP * habits[SHAPES[ranks]])
        return _normalised(weights)

    def _follow_the_play(self):
        to_come = list(self.view.laid)
        while to_come or self.now.turn == THEM or len(self.now.sequence) > len(self.view.sequence):
            rank = 0
            if to_come and (to_come[0].seat == self.view.seat) == (self.now.turn == ME):
                rank = to_come.pop(0).card.rank if self.now.playable([to_come[0].card.rank]) else 0
            if self.now.turn == THEM:
                likely = self._replies(self.now, self.hands)[rank]
                for hand, weight in self.hands.items():
                    if rank in hand:
                        likely[less(hand, rank)] += WHIM * weight
                self.hands = _normalised(likely)
            self.now = self.now.after(rank)
        assert self.now.scores == (
            self.view.scores[self.view.seat],
            self.view.scores[1 - self.view.seat],
        )

    def _replies(self, line, hands):
        replies = defaultdict(lambda: defaultdict(float))
        for hand, weight in hands.items():
            appeals = {rank: self._appeal(line, hand, rank) for rank in line.playable(hand)}
            for rank, share in _normalised(appeals).items():
                replies[rank][less(hand, rank)] += weight * share
            if not appeals:
                replies[0][hand] += weight
        return replies

    def _appeal(self, line, hand, rank):
        if self.finish:
            return self._appeal_in_finish(line, hand, rank) if len(hand) > 1 else 1
        cues, company, whole, logarithm = self._cues(line, rank)
        logarithm += sum(cues[company + 14 * rank + other] for other in less(hand, rank))
        if len(hand) > 2:
            logarithm += cues[whole + 4 * SHAPES[hand] + 4 - len(hand) + hand.index(rank)]
        return exp(LOG_STEP * logarithm)

    def _appeal_in_finish(self, line, hand, rank):
        rest, (rows, company, need, prices) = less(hand, rank), self._tactics(line, rank)
        others = rest if len(rest) == 1 else (0, *rest)[-3:]
        rows = [
            *rows,
            BY_REST + SHAPES[rest],
            *(row + other for row in company for other in others),
        ]
        short = need - shown(tuple(sorted(line.theirs_laid + hand)), self.starter)
        traits = self.tables["traits"][rows].sum(axis=0).clip(0)
        prices = self.tables["prices"][[prices[0], prices[1] + min(max(short, 0), 15)]].sum(axis=0)
        return exp(
            LOG_STEP * floor(traits @ prices * round(2**16 * TRAIT_STEP**2 / LOG_STEP) / 2**16)
        )

    @cache  # noqa: B019
    def _tactics(self, line, rank):
        tables, node = self._node(line)
        stage, dealing = stage_of.py_func(tables, node), int(not self.view.is_dealer)
        my_need, need = (121 - score for score in line.scores)
        need -= pegged((*line.sequence, rank))
        return (
            card_rows.py_func(tables, node, stage, rank),
            company_rows.py_func(tables, node, stage, rank),
            need,
            price_rows.py_func(tables, stage, dealing, need, my_need),
        )

    def _node(self, line):
        tables, spot = as_attributes(self.master), 0
        for laid in line.sequence:
            spot = tables.follow[spot, laid]
        laid, my_laid = (SHAPES[tuple(sorted(r))] for r in (line.theirs_laid, line.mine_laid))
        return tables, SimpleNamespace(spot=spot, alone=line.go_said, laid=laid, my_laid=my_laid)

    @cache  # noqa: B019
    def _cues(self, line, rank):
        tables, node = self._node(line)
        my_need, need = (121 - score for score in line.scores)
        setting = setting_of.py_func(
            tables,
            node,
            stage_of.py_func(tables, node),
            int(not self.view.is_dealer),
            need,
            my_need,
        )
        cues = memoryview(self.tables["cues"][setting[0]])
        entries = cues_for.py_func(tables, node, setting, need, rank)
        return cues, int(setting[3]), int(setting[4]), sum(cues[entry] for entry in entries)

    def _search(self, line, hands):
        if max(line.scores) >= 121:
            return sum(hands.values()) * self._standing(line.scores, pegged=True)
        if not line.mine and len(line.theirs_laid) == 4 and not line.sequence:
            hand = shown(line.theirs_laid, self.starter)
            return sum(hands.values()) * self._after_play(line.scores, hand)
        if line.turn == ME:
            found = (self._search(line.after(r), hands) for r in line.playable(line.mine) or [0])
            return max(found, key=lambda chances: self.master.stakes(self.view).worth(*chances[:3]))
        replies = self._replies(line, hands).items()
        return sum(self._search(line.after(rank), rest) for rank, rest in replies)

    @cache  # noqa: B019 - a Reference lasts one test
    def _after_play(self, scores, their_hand):
        """In counting order."""
        dealer, hands = self.view.is_dealer, (shown(self.kept, self.starter), their_hand)

        def counted(scores, seat, points):
            return scores[ME] + points * (seat == ME), scores[THEM] + points * (seat == THEM)

        pone = THEM if dealer else ME
        scores = counted(scores, pone, hands[pone])
        if scores[pone] >= 121:
            return self._standing(scores)
        cribs = defaultdict(float)
        for throw, weight in self.throws.items():
            cribs[shown((*self.thrown, *throw), self.starter)] += weight
        return sum(
            weight * self._standing(counted(scores, 1 - pone, hands[1 - pone] + crib))
            for crib, weight in cribs.items()
        )

    @cache  # noqa: B019
    def _standing(self, scores, *, pegged=False):
        at = self.master.prospects(scores, dealer=not self.view.is_dealer)
        return np.array([at.win, at.skunk, at.skunked, pegged * at.win, pegged * (1 - at.win)])


def _normalised(weights):
    whole = sum(weights.values())
    return {key: weight / whole for key, weight in weights.items() if weight}
