"""Master's play worked out the slow, plain way: every hand, every line, the rules' own scorer.

It shares only the learnt tables with the kernels. Cards are ranks alone.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from functools import cache
from itertools import combinations_with_replacement
from math import comb, prod

from pegwise.engine.master import Master
from pegwise.engine.master.opponent import WINNING
from pegwise.engine.master.tables import stage_of
from pegwise.rules.cards import JACK, Card
from pegwise.rules.scoring import score_hand, score_play, total

ME, THEM = 0, 1


@cache
def pegged(sequence):
    return total(score_play(tuple(map(Card, sequence))))


@cache
def shown(ranks, starter):
    return total(score_hand(tuple(map(Card, ranks)), Card(starter)))


def less(ranks, rank):
    place = ranks.index(rank)
    return ranks[:place] + ranks[place + 1 :]


@dataclass(frozen=True)
class Line:
    mine: tuple
    scores: tuple
    turn: int
    theirs_laid: tuple = ()
    sequence: tuple = ()
    go_said: bool = False

    def playable(self, ranks):
        room = 31 - sum(min(rank, 10) for rank in self.sequence)
        return sorted({rank for rank in ranks if min(rank, 10) <= room})

    def after(self, rank):
        """Rank 0 is a pass."""
        if not rank:
            if self.go_said:
                return self._scoring(1)._new_count()
            return replace(self, go_said=True, turn=1 - self.turn)
        line = replace(self, sequence=(*self.sequence, rank))
        if self.turn == ME:
            line = replace(line, mine=less(self.mine, rank))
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


class Reference:
    def __init__(self, tables, view, start):
        """`start` is my score and theirs before the starter was turned."""
        self.tables, self.view, self.master = tables, view, Master(tables)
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

    def win(self, rank):
        return self._search(self.now.after(rank), self.hands, self._chance)

    def _expected(self, size, seen):
        habits = self.tables["habits"][int(not self.view.is_dealer)]
        weights = {}
        for ranks in combinations_with_replacement(range(1, 14), size):
            ways = prod(comb(4 - seen[rank], times) for rank, times in Counter(ranks).items())
            weights[ranks] = ways * habits[self.tables["engine"]["shape"][(0, 0, *ranks)[-4:]]]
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
                        likely[less(hand, rank)] += self.tables["whim"] * weight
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
        tables, spot = self.tables, 0
        for laid in line.sequence:
            spot = tables["follow"][spot, laid]
        stage = stage_of.py_func(len(hand), 0 if line.go_said else len(line.mine))
        points = pegged((*line.sequence, rank))
        appeal = float(
            tables["appeal"][stage, points, tables["threat"][tables["follow"][spot, rank]]]
        )
        company = tables["company"][stage, tables["count"][spot], tables["latest"][spot], rank]
        appeal *= prod(float(company[other]) for other in less(hand, rank))
        return appeal * (WINNING if line.scores[THEM] + points >= 121 else 1)

    def _search(self, line, hands, ending):
        if max(line.scores) >= 121:
            return sum(hands.values()) * (line.scores[ME] >= 121)
        if not line.mine and len(line.theirs_laid) == 4 and not line.sequence:
            return sum(hands.values()) * ending(line.scores, shown(line.theirs_laid, self.starter))
        if line.turn == ME:
            ranks = line.playable(line.mine) or [0]
            return max(self._search(line.after(rank), hands, ending) for rank in ranks)
        replies = self._replies(line, hands).items()
        return sum(self._search(line.after(rank), rest, ending) for rank, rest in replies)

    @cache  # noqa: B019 - a Reference lasts one test
    def _chance(self, scores, their_hand):
        """After the play, in counting order."""
        dealer = self.view.is_dealer
        mine, theirs = scores[ME] + shown(self.kept, self.starter), scores[THEM] + their_hand
        if (theirs if dealer else mine) >= 121:
            return float(not dealer)
        chance = 0.0
        for throw, weight in self.throws.items():
            crib = shown((*self.thrown, *throw), self.starter)
            after = (mine + crib, theirs) if dealer else (mine, theirs + crib)
            chance += weight * self.master.win_chance(after, dealer=not dealer)
        return chance


def _normalised(weights):
    whole = sum(weights.values())
    return {key: weight / whole for key, weight in weights.items() if weight}
