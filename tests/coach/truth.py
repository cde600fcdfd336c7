"""A check of every statement that the coach can make, worked out from the game and the rules.

Nothing here comes from the coach but the kinds of statement. Averages and chances that only a
player can give are checked against that player's own figures for the move that is named, and
where those are sampled, a claim of more or less must hold whatever their noise.
"""

from functools import cached_property

from pytest import approx  # noqa: PT013

from pegwise.coach.reasons.statements import Says
from pegwise.rules.actions import Lay
from pegwise.rules.cards import PACK
from pegwise.rules.events import CountEnded, Dealt, Laid, Pegged, SaidGo
from pegwise.rules.scoring import score_hand, score_play, total

CHECKS = {}


def checks(*kinds):
    def register(check):
        for kind in kinds:
            CHECKS.setdefault(kind, []).append(check)
        return check

    return register


class Position:
    """A seat that has a choice to make, with one adviser's options."""

    def __init__(self, game, seat, options, master):
        self.master = master
        self.game, self.state, self.seat, self.options = game, game.state, seat, options
        self.hand = self.state.hands[seat]
        self.dealer = self.state.dealer == seat
        seats = game.rules.seats
        self.others = [(seat + step) % seats for step in range(1, seats)]
        self.partner = (seat + 2) % 4 if seats == 4 else None
        self.opponents = [each for each in self.others if each != self.partner]
        self.own_crib = self.state.dealer in (seat, self.partner)
        self.need = game.rules.target - self.state.scores[seat]
        self.their_need = game.rules.target - max(self.state.scores[s] for s in self.opponents)
        one_of_each_side = (seat, *self.opponents)[: len(game.rules.sides)]
        self.scores_by_side = tuple(self.state.scores[each] for each in one_of_each_side)
        self.order_of_show = [(self.state.dealer + step + 1) % seats for step in range(seats)]
        self.counts = {}

    def check(self, statement):
        for check in CHECKS[statement.kind]:
            check(self, **statement.facts)

    def option(self, move):
        """By the card laid, or by the cards kept or thrown."""
        if not isinstance(move, tuple):
            return next(each for each in self.options if each.card == move)
        return next(each for each in self.options if move in (each.keep, each.throw))

    def noise(self, move, other, kind="noise"):
        return sum(getattr(self.option(each), kind) for each in (move, other))

    @cached_property
    def masters_options(self):
        if self.options[0].win is not None:  # he is the adviser
            return self.options
        view = self.game.view(self.seat)
        return (self.master.play_options if view.playable else self.master.throw_options)(view)

    def masters(self, cards):
        return next(each for each in self.masters_options if moved(each) == set(cards))

    @cached_property
    def refused(self):
        """For each other seat, the highest value that it has shown that it does not hold."""
        count, refused = 0, dict.fromkeys(self.others, 0)
        for event in self.game.events:
            if isinstance(event, Dealt):
                refused = dict.fromkeys(self.others, 0)
            elif isinstance(event, Laid):
                count = event.count
            elif isinstance(event, SaidGo) and event.seat != self.seat:
                refused[event.seat] = max(refused[event.seat], 31 - count)
            elif isinstance(event, CountEnded):
                refused = {seat: max(room, 31 - count) for seat, room in refused.items()}
        return {seat: room if self.state.hands[seat] else 10 for seat, room in refused.items()}

    def first_holder(self, card):
        return next(seat for seat in self.others if card.value > self.refused[seat])

    def hostile(self, card):
        return self.first_holder(card) in self.opponents

    def danger(self, move):
        return sum(total(self.scores(move, c)) for c in self.replies(move) if self.hostile(c))

    @cached_property
    def unseen(self):
        """The cards that another player may still hold, for all this seat can tell."""
        state, least = self.state, min(self.refused.values())
        seen = {*state.dealt[self.seat], state.starter, *(laid.card for laid in state.laid)}
        return [card for card in PACK if card not in seen and card.value > least]

    def count(self, *cards):
        return self.state.count + sum(card.value for card in cards)

    def scores(self, *cards):
        return score_play((*self.state.sequence, *cards))

    def replies(self, move):
        return [card for card in self.unseen if self.count(move, card) <= 31]

    def answers(self, move, *between):
        return [c for c in self.hand if c != move and self.count(move, *between, c) <= 31]

    def best_answer(self, move, reply):
        fitting = self.answers(move, reply)
        return max((total(self.scores(move, reply, card)) for card in fitting), default=0)

    def reply_points(self, move, reply):
        stuck = not self.answers(move, reply) and self.count(move, reply) < 31
        return total(self.scores(move, reply)) + (stuck and len(self.others) == 1)

    def points(self, move):
        """With a go that no hidden card can take away."""
        go = not self.replies(move) and not self.answers(move) and self.count(move) < 31
        return total(self.scores(move)) + go

    def really_pegged(self, move):
        events = self.game.after(Lay(self.seat, move)).events[len(self.game.events) :]
        return [score for event in events if isinstance(event, Pegged) for score in event.scores]

    def with_starters(self, keep):
        if keep not in self.counts:
            self.counts[keep] = [total(score_hand(keep, card)) for card in self.unseen]
        return self.counts[keep]

    def reaching(self, keep, points):
        return sum(each >= points for each in self.with_starters(keep))

    def mean(self, keep):
        return sum(self.with_starters(keep)) / len(self.unseen)

    def scoring_with(self, cards):
        """The unseen cards that make a pair or fifteen with one of these."""
        return sum(
            any(card.rank == mine.rank or card.value + mine.value == 15 for mine in cards)
            for card in self.unseen
        )

    @property
    def dealer_needs_one(self):
        rules = self.game.rules
        return rules.name == "six-card" and self.state.scores[self.state.dealer] == rules.target - 1

    @property
    def whose_crib(self):
        if self.state.dealer == self.partner:
            return "partner's crib"
        return "the crib" if self.dealer else "the dealer's crib"


def moved(option):
    return set(option.throw) if hasattr(option, "throw") else {option.card}


def same(scores, others):
    return [(s.kind, s.points) for s in scores] == [(s.kind, s.points) for s in others]


# A card


@checks(Says.WINS, Says.WINS_SOONER, Says.IT_SCORES, Says.SCORES, Says.SCORES_MORE)
def _(at, move, scores, **_):
    assert total(scores) == at.points(move) > 0
    really = at.really_pegged(move)
    won_before_the_go = total(at.scores(move)) >= at.need
    assert won_before_the_go or same(scores, really[: len(scores)])


@checks(Says.WINS, Says.WINS_SOONER)
def _(at, move, **_):
    assert at.game.after(Lay(at.seat, move)).state.winner in (at.seat, at.partner)
    assert at.points(move) >= at.need


@checks(Says.ONLY_LEFT)
def _(at, move):
    assert at.hand == (move,)


@checks(Says.ONLY_FIT)
def _(at, move):
    assert [card for card in at.hand if at.count(card) <= 31] == [move] != list(at.hand)


@checks(Says.SCORES_MORE, Says.WINS_SOONER)
def _(at, move, other, less, **_):
    assert at.points(move) > at.points(other) == less


@checks(Says.UNANSWERED, Says.NO_THREAT, Says.ONE_THREAT)
def _(at, move, count, **_):
    assert count == at.count(move)


@checks(Says.UNANSWERED, Says.RUNS_ON)
def _(at, move, **_):
    assert not at.replies(move)
    assert all(at.count(move, card) > 31 for seat in at.others for card in at.state.hands[seat])


@checks(Says.RUNS_ON)
def _(at, move, answer, scores, **_):
    assert answer in at.answers(move)
    assert scores == at.scores(move, answer) != ()


@checks(Says.NO_THREAT, Says.ONE_THREAT)
def _(at, move, ranks=(), **_):
    assert {card.rank for card in at.replies(move) if at.scores(move, card)} == set(ranks)


@checks(Says.NO_THREAT, Says.ONE_THREAT, Says.SAFE_LEAD)
def _(at, move, ranks=(), **_):
    assert len(ranks) <= 1
    assert all(map(at.hostile, at.replies(move)))


@checks(Says.FEWER_SCORE)
def _(at, move, other, fewer, more):
    found = [sum(bool(at.scores(m, c)) for c in at.replies(m)) for m in (move, other)]
    assert found == [fewer, more]
    assert fewer < more


@checks(Says.SAFER, Says.SAFER_THAN_SCORING, Says.FEWER_SCORE)
def _(at, move, other, **_):
    assert at.danger(move) < at.danger(other)


@checks(Says.SAFE_LEAD)
def _(at, move):
    assert at.count() == 0
    assert all(at.count(move, card) != 15 for card in PACK)


@checks(Says.RISK, Says.SAFER, Says.SAFER_THAN_SCORING)
def _(at, other, ranks, scores, count=None, points=None, **_):
    assert count == at.count(other) or points == at.points(other)
    for rank in ranks:
        reply = next(card for card in at.replies(other) if card.rank == rank)
        assert same(scores, at.scores(other, reply))
        assert at.hostile(reply)


@checks(Says.ONLY_TRAP)
def _(at, other, **_):
    for card in at.replies(other):
        points = at.reply_points(other, card)
        assert not 0 < points <= at.best_answer(other, card) or points >= at.their_need


@checks(Says.LIKELY_SAFER)
def _(at, move, other, points, chances):
    likely = at.master.forecast(at.game.view(at.seat)).replies
    for card, chance in zip((move, other), chances, strict=True):
        scoring = {c.rank for c in at.replies(card) if at.reply_points(card, c) >= points}
        assert chance == approx(sum(likely[card.rank].get(rank, 0) for rank in scoring))
    assert chances[0] < chances[1]


@checks(Says.TRAP, Says.ONLY_TRAP, Says.ANSWERS, Says.KEEPS_LOW, Says.GETS_OUT)
def only_one_card_comes_between(at, **_):
    assert len(at.others) == 1


@checks(Says.TRAP, Says.ONLY_TRAP)
def _(at, move, ranks, points, answer, scores, **_):
    reply = next(card for card in at.replies(move) if (card.rank,) == ranks)
    assert answer in at.answers(move, reply)
    assert same(scores, at.scores(move, reply, answer))
    assert 0 < total(at.scores(move, reply)) == points <= total(scores)
    assert points < at.their_need, "the game would be over before the answer"


@checks(Says.ANSWERS)
def _(at, move, other, answered, fewer, **_):
    found = [sum(at.best_answer(m, c) > 0 for c in at.replies(m)) for m in (move, other)]
    assert found == [answered, fewer]
    assert answered > fewer


@checks(Says.GO_LIKELIER)
def _(at, move, other, room, more, **_):
    assert len(at.replies(move)) == room < more == len(at.replies(other))


@checks(Says.GO_LIKELIER, Says.FEWER_SCORE, Says.LETS_OUT)
def no_reply_is_first_a_partners(at, move, other, **_):
    assert all(map(at.hostile, at.replies(move) + at.replies(other)))


@checks(Says.KEEPS_FOR_LATER)
def _(at, move, other):
    assert other in at.hand
    assert other.value < min(move.value, 5)
    assert not at.game.rules.one_count, "there may be no later"


@checks(Says.KEEPS_FIVE)
def _(at, move, other):
    assert other in at.hand
    assert move.rank != other.rank == 5
    assert not at.game.rules.one_count


@checks(Says.KEEPS_LOW)
def _(at, move, other, fits, replies):
    assert replies == len(at.replies(move))
    assert 0 < fits == sum(other in at.answers(move, card) for card in at.replies(move))
    assert other.value < move.value


@checks(Says.SUITS_ALIKE)
def _(at, **_):
    assert len({card.rank for card in at.state.playable(at.seat)}) == 1


@checks(Says.LETS_OUT)
def _(at, move, other, whom, need, more, fewer):
    (seat,) = {at.first_holder(card) for card in at.replies(move) + at.replies(other)}
    assert need == at.game.rules.target - at.state.scores[seat]
    assert whom == ("the opponent" if len(at.others) == 1 else "the next player")
    found = [sum(at.reply_points(m, c) >= need for c in at.replies(m)) for m in (move, other)]
    assert found == [fewer, more]
    assert fewer < more
    assert at.points(other) < at.need


@checks(Says.GETS_OUT)
def _(at, move, other, need, more, fewer, **_):
    def winning(card):
        survived = [c for c in at.replies(card) if at.reply_points(card, c) < at.their_need]
        return sum(at.points(card) + at.best_answer(card, c) >= need for c in survived)

    assert (need, more, fewer) == (at.need, winning(move), winning(other))
    assert more > fewer


@checks(Says.BETTER_BY)
def _(at, move, other, gain):
    assert 0.05 <= gain == approx(at.option(move).value - at.option(other).value)
    assert gain > at.noise(move, other, "value_noise")


@checks(Says.ANSWERS, Says.GO_LIKELIER, Says.GETS_OUT, Says.COVERS_MORE_LEADS)
def _(at, unseen, **_):
    assert unseen == len(at.unseen)


# A throw

ABOUT_THE_HAND = (
    Says.KEEPS, Says.KEEPS_NOTHING, Says.HOLDS_MORE, Says.STARTER_HELPS, Says.ENOUGH,
    Says.ENOUGH_MORE_OFTEN, Says.REACHES_MORE_OFTEN, Says.BOTH_ENOUGH, Says.PASSES_THE_LINE,
)  # fmt: skip
ABOUT_THE_CRIB = (
    Says.FEEDS_CRIB, Says.OWN_CRIB, Says.GIVES_CRIB, Says.FAR_APART, Says.THEIR_CRIB,
    Says.FEEDS_CRIB_MORE, Says.BETTER_CRIB, Says.WOULD_GIVE,
)  # fmt: skip


@checks(*ABOUT_THE_HAND)
def hand_may_be_counted(at, **_):
    assert not at.dealer_needs_one


@checks(*ABOUT_THE_CRIB)
def crib_may_be_counted(at, throw, instead=None, **_):
    assert not at.dealer_needs_one
    sure_to_peg = at.dealer and at.game.rules.name == "six-card"
    for cards in filter(None, (throw, instead)):
        assert min(at.with_starters(at.option(cards).keep)) + sure_to_peg < at.need


@checks(Says.KEEPS, Says.KEEPS_NOTHING)
def _(at, move, hand, sure=0):
    assert (sure, hand) == (total(score_hand(move)), approx(at.mean(move)))


@checks(Says.FEEDS_CRIB, Says.OWN_CRIB, Says.GIVES_CRIB, Says.FAR_APART, Says.THEIR_CRIB)
def _(at, throw, crib, **_):
    assert crib == at.option(throw).crib


@checks(Says.FEEDS_CRIB, Says.OWN_CRIB, Says.FEEDS_CRIB_MORE)
def _(at, whose="the crib", **_):
    assert at.own_crib
    assert whose == at.whose_crib


@checks(Says.GIVES_CRIB, Says.FAR_APART, Says.THEIR_CRIB, Says.WOULD_GIVE)
def _(at, **_):
    assert not at.own_crib


def holds(cards, maker):
    ranks = sorted(card.rank for card in cards)
    return {
        "a pair of fives": ranks == [5, 5],
        "a pair": len(ranks) == 2 and ranks[0] == ranks[1],
        "a fifteen": sum(card.value for card in cards) == 15,
        "a five": 5 in ranks,
        "two neighbours": ranks[-1] - ranks[0] == 1,
    }[maker]


@checks(Says.FEEDS_CRIB, Says.GIVES_CRIB, Says.FEEDS_CRIB_MORE)
def _(at, throw, maker, **_):
    assert holds(throw, maker)


@checks(Says.WOULD_GIVE)
def _(at, instead, maker, **_):
    assert holds(instead, maker)


@checks(Says.FAR_APART)
def _(at, throw, **_):
    assert abs(throw[0].rank - throw[1].rank) > 3


@checks(Says.HOLDS_MORE, Says.STARTER_HELPS)
def _(at, move, other, hands, sure=None, less=None):
    assert hands == approx((at.mean(move), at.mean(other)))
    assert hands[0] > hands[1]
    as_they_stand = total(score_hand(move)), total(score_hand(other))
    assert (as_they_stand[0] > as_they_stand[1]) == (as_they_stand == (sure, less))
    assert at.reaching(other, at.need) < len(at.unseen), "the other hand is enough"


@checks(Says.FEEDS_CRIB_MORE, Says.BETTER_CRIB, Says.WOULD_GIVE)
def _(at, throw, instead, cribs, whose=None, **_):
    assert cribs == (at.option(throw).crib, at.option(instead).crib)
    assert (cribs[0] > cribs[1]) == at.own_crib
    assert whose in (None, at.whose_crib)


@checks(Says.PEGS_MORE)
def _(at, move, other, gain):
    assert 0.05 <= gain == approx(at.option(move).play - at.option(other).play)
    assert gain >= at.noise(move, other, "value_noise")


@checks(Says.OUTWEIGHS)
def _(at, move, other, cost, part):
    mine, others = at.option(move), at.option(other)
    sign = -1 if part == "crib" and not at.own_crib else 1
    assert cost == approx(sign * (getattr(others, part) - getattr(mine, part)))
    if part != "play":
        (hand_may_be_counted if part == "hand" else crib_may_be_counted)(at, throw=mine.throw)


@checks(Says.ONE_OF_TWO)
def _(at, move, other, cost):
    assert (len(at.game.rules.sides), at.own_crib) == (3, False)
    assert 0 < cost == approx(at.option(move).crib - at.option(other).crib)
    crib_may_be_counted(at, throw=at.option(move).throw)


@checks(Says.ENOUGH, Says.ENOUGH_MORE_OFTEN, Says.REACHES_MORE_OFTEN)
def _(at, move, starters, need=None, points=None, other=None, fewer=None):
    assert need in (None, at.need)
    assert starters == (at.reaching(move, need or points), len(at.unseen))
    assert starters[0] > 0
    if other:
        assert starters[0] > fewer == at.reaching(other, need or points)


@checks(Says.BOTH_ENOUGH)
def _(at, move, other):
    assert min(at.with_starters(move) + at.with_starters(other)) >= at.need


@checks(Says.NO_SHOW)
def _(at, score):
    assert at.dealer_needs_one
    assert score == at.game.rules.target - 1


@checks(Says.COUNTS_FIRST)
def _(at, who, need, when):
    seats = {"pone": at.others, "partner": [at.partner], "an opponent": at.opponents}[who]
    earlier = at.order_of_show[: at.order_of_show.index(at.seat)]
    earlier = earlier[:1] if when == "first" else earlier
    assert need in [at.game.rules.target - at.state.scores[s] for s in earlier if s in seats]
    assert (who == "pone") == (len(at.others) == 1)


@checks(Says.BY_AVERAGES)
def _(at, move):
    assert at.option(move).value == approx(max(option.value for option in at.options))


@checks(Says.COVERS_MORE_LEADS)
def _(at, move, leads, other=None, fewer=None, **_):
    assert at.order_of_show[1] == at.seat, "another answers the lead"
    assert leads == at.scoring_with(move)
    assert other is None or leads > fewer == at.scoring_with(other)


# Either


@checks(Says.PEGS_OUT_MORE)
def _(at, move, other, pegs, need, chances):
    assert ("side" in pegs) == (at.partner is not None)
    assert (need, chances) == (at.need, (at.option(move).pegs_out, at.option(other).pegs_out))
    assert chances[0] > chances[1]


@checks(Says.HOLDS_OFF_MORE)
def _(at, move, other, whom, chances):
    assert whom == ["the opponent", "an opponent", "the other side"][len(at.others) - 1]
    assert chances == (at.option(move).pegged_out, at.option(other).pegged_out)
    assert chances[0] < chances[1]


@checks(
    Says.PEGS_OUT_MORE, Says.HOLDS_OFF_MORE, Says.WINS_MORE, Says.SKUNKED_LESS, Says.SKUNKS_MORE
)
def chances_differ_beyond_their_noise(at, move, other, chances, **_):
    assert abs(chances[0] - chances[1]) > at.noise(move, other)


@checks(Says.WORTH_MORE)
def _(at, move, other):
    assert at.option(move).worth - at.option(other).worth > at.noise(move, other)


@checks(Says.ANY_WINS)
def _(at, chance, **_):
    assert all(option.win >= chance for option in at.options)


@checks(Says.WINS_MORE)
def _(at, move, other, scores, chances):
    assert scores == at.scores_by_side
    assert chances == (at.option(move).win, at.option(other).win)
    assert chances[0] > chances[1]


@checks(Says.SKUNKED_LESS)
def _(at, move, other, chances):
    assert chances == (at.option(move).skunked, at.option(other).skunked)
    assert chances[0] < chances[1]
    assert at.scores_by_side[0] <= at.game.rules.skunk_lines[0]


@checks(Says.SKUNKS_MORE)
def _(at, move, other, chances):
    assert chances == (at.option(move).skunk, at.option(other).skunk)
    assert chances[0] > chances[1]
    assert at.scores_by_side[1] <= at.game.rules.skunk_lines[0]


@checks(Says.PASSES_THE_LINE)
def _(at, move, points, starters):
    assert at.state.scores[at.seat] + points == at.game.rules.skunk_lines[0] + 1
    assert starters == (at.reaching(move, points), len(at.unseen))


@checks(Says.MASTER_WOULD, Says.STANCE)
def _(at, verb, move, **_):
    assert verb == ("lay" if at.state.starter else "throw")
    assert at.masters(move).worth == at.masters_options[0].worth


@checks(Says.MASTER_WOULD)
def _(at, move, other, result, chances, **_):
    figure = {"winning": "win", "giving a skunk": "skunk", "being skunked": "skunked"}[result]
    assert set(other) == moved(at.options[0])
    assert chances == (getattr(at.masters(move), figure), getattr(at.masters(other), figure))
    assert (chances[0] > chances[1]) != (figure == "skunked")
    assert at.masters(move).worth - at.masters(other).worth > at.masters(other).noise


@checks(Says.STANCE)
def _(at, stance, scores, move, other, gain, **_):
    best, usual = at.masters(move), at.masters(other)
    assert scores == at.scores_by_side
    assert usual.value == approx(max(option.value for option in at.masters_options))
    assert 0.05 + usual.value_noise <= gain == approx(usual.value - best.value)
    if at.state.starter:
        given = at.danger(*move) - at.danger(*other)
    else:
        given = 0 if at.own_crib else best.crib - usual.crib
    assert given > 0 if stance == "on" else given < 0 or best.pegged_out < usual.pegged_out


@checks(Says.PLAY_ON, Says.PLAY_SAFE)
def _(at, stance, points, chances):
    mine, theirs = at.state.scores[at.seat], at.state.scores[1 - at.seat]
    for more, chance in zip((0, points), chances, strict=True):
        assert chance == at.master.win_chance((mine + more, theirs + more), dealer=at.dealer)
    assert (stance == "on") == (chances[1] > chances[0])


@checks(Says.UNCLEAR)
def _(at, move, other):
    assert at.noise(move, other) + at.noise(move, other, "value_noise") > 0
    assert at.option(move).worth - at.option(other).worth < 0.003 + at.noise(move, other)


@checks(Says.CLOSE)
def _(at, move, other):
    mine, others = at.option(move), at.option(other)
    assert at.noise(move, other) == 0
    if mine.win is None:
        assert mine.value - others.value < 0.15
    else:
        assert mine.win - others.win < 0.001
        assert mine.value - others.value < 0.15 or min(at.need, at.their_need) <= 15
