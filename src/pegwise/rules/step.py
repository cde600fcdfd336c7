"""The rules of play: `apply(state, action) -> (state, events)`, and the referee that keeps them."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from pegwise.rules import events
from pegwise.rules.actions import (
    Action,
    Claim,
    Cut,
    Deal,
    Lay,
    Redeal,
    SetScores,
    Show,
    Throw,
    Turn,
)
from pegwise.rules.cards import JACK, Card, all_known, check_one_pack, not_held, without
from pegwise.rules.errors import IllegalError
from pegwise.rules.events import Event, Laid, Source
from pegwise.rules.scoring import (
    BEST_HAND,
    HEELS,
    MAX_COUNT,
    Kind,
    Score,
    Scores,
    possible_counts,
    score_last,
    score_shown,
    total,
)
from pegwise.rules.state import Due, Phase, State, next_shown
from pegwise.rules.turns import turns_after
from pegwise.rules.variants import Counting

T = TypeVar("T")

_SHOWN = (Source.HAND, Source.CRIB)
# Naming an enum's member is slow before Python 3.12, and these are named for every card.
_PLAYING, _PLAY, _AUTO = Phase.PLAY, Source.PLAY, Counting.AUTO
_SHOWING, _HAND = Phase.SHOW, Source.HAND


def apply(state: State, action: Action) -> tuple[State, tuple[Event, ...]]:
    """Take one action, or raise IllegalError. Gos and points follow by themselves."""
    referee = Referee(state)
    referee.take(action)
    return referee.state(), tuple(referee.events)


class _GameOver(Exception):
    """Unwinds a step the instant someone reaches the target, so nothing more is counted."""


def _with(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    changed = list(values)
    changed[seat] = value
    return tuple(changed)


class Referee:
    """A working copy of a state, which actions change in place unless they are refused."""

    def __init__(self, state: State) -> None:
        self.rules, self.opening_standing = state.rules, state.opening_standing
        self.phase, self.turn, self.winner = state.phase, state.turn, state.winner
        self.scores, self.back_pegs = state.scores, state.back_pegs
        self.dealer, self.deal, self.dealt = state.dealer, state.deal, state.dealt
        self.hands, self.kept, self.thrown = state.hands, state.kept, state.thrown
        self.from_pack, self.starter = state.from_pack, state.starter
        self.laid, self.sequence, self.said_go = state.laid, state.sequence, state.said_go
        self.shown, self.due = state.shown, state.due
        self.actions: list[Action] = []
        self.events: list[Event] = []

    def state(self) -> State:
        return State(
            self.rules, self.phase, self.scores, self.back_pegs, self.opening_standing,
            self.dealer, self.deal, self.dealt, self.hands, self.thrown, self.from_pack,
            self.starter, self.laid, self.sequence, self.said_go, self.turn, self.shown,
            self.due, self.winner, self.kept,
        )  # fmt: skip

    def take(self, action: Action) -> None:
        wanted, rule = _RULE_FOR[type(action)]
        if wanted is not self.phase:
            if self.phase is Phase.OVER:
                raise IllegalError("The game is over.")
            if wanted:
                raise IllegalError(f"It is time for the {self.phase}, not the {wanted}.")
        try:  # noqa: SIM105 (suppress costs more than most actions)
            rule(self, action)
        except _GameOver:
            pass
        self.actions.append(action)

    def _cut(self, cut: Cut) -> None:
        cards = tuple(cut.cards)
        if len(cards) != self.rules.seats:
            raise IllegalError(f"Each of the {self.rules.seats} players cuts one card.")
        check_one_pack(cards)
        ranks = [card.rank for card in cards]
        dealer = ranks.index(min(ranks)) if ranks.count(min(ranks)) == 1 else None
        self.events.append(events.CutMade(cards, dealer))
        if dealer is not None:
            self.phase, self.dealer = Phase.DEAL, dealer

    def _deal(self, deal: Deal) -> None:
        rules, hands, from_pack = self.rules, tuple(map(tuple, deal.hands)), tuple(deal.crib)
        if list(map(len, hands)) != [rules.dealt] * rules.seats:
            raise IllegalError(f"Each of the {rules.seats} players is dealt {rules.dealt} cards.")
        if len(from_pack) != rules.crib_from_pack:
            raise IllegalError(
                f"In {rules.name} the crib takes {rules.crib_from_pack or 'none'} from the pack."
            )
        check_one_pack(sum(hands, from_pack))
        self.phase = Phase.THROW
        self.deal += 1
        self.dealt = self.hands = self.kept = hands
        self.thrown, self.from_pack = ((),) * rules.seats, from_pack
        self.starter, self.laid, self.shown = None, (), 0
        # A game taken up at some other score has had its head start already.
        if rules.head_start and self.deal == 1 and not any(self.scores):
            start = Score(Kind.HEAD_START, (), rules.head_start)
            self._peg(rules.left_of(self.dealer), Source.OTHER, (start,))
        self.events.append(events.Dealt(self.deal, self.dealer, hands))

    def _throw(self, throw: Throw) -> None:
        seat, cards = throw.seat, tuple(throw.cards)
        if not 0 <= seat < self.rules.seats:
            raise IllegalError(f"This game has {self.rules.seats} seats.")
        if self.thrown[seat]:
            raise IllegalError("That player has already thrown to the crib.")
        if len(cards) != self.rules.thrown:
            raise IllegalError(f"Throw {self.rules.thrown} to the crib, not {len(cards)}.")
        check_one_pack(cards)
        self.hands = self.kept = _with(self.hands, seat, without(self.hands[seat], cards))
        self.thrown = _with(self.thrown, seat, cards)
        if all(self.thrown):
            self.phase = Phase.STARTER
        self.events.append(events.Thrown(seat, cards))

    def _turn(self, turn: Turn) -> None:
        starter = turn.starter
        check_one_pack((*sum(self.dealt, self.from_pack), starter))
        self.starter = starter
        self.events.append(events.Turned(starter))
        heels = (Score(Kind.HEELS, (starter,), HEELS),) if starter.rank == JACK else ()
        self._earn(self.dealer, Source.HEELS, heels)

    def _lay(self, lay: Lay) -> None:
        seat, card = lay.seat, lay.card
        if seat != self.turn:
            raise IllegalError(f"The {card.name} is laid out of turn.")
        hands, hand = [*self.hands], [*self.hands[seat]]
        try:
            hand.remove(card)
        except ValueError:
            raise not_held(card) from None
        hands[seat] = tuple(hand)
        count = self.laid[-1].count + card.value if self.sequence else card.value
        sequence = (*self.sequence, card)
        scores = score_last(sequence, count)
        laid = Laid(seat, card, count)
        self.hands, self.sequence = tuple(hands), sequence
        self.laid += (laid,)
        self.events.append(laid)
        if scores or self.rules.counting is not _AUTO:
            self._earn(seat, _PLAY, scores)
        else:
            self._pass_turn(seat)

    def _show(self, show: Show) -> None:
        stated, starter = show.points, self.starter
        assert starter is not None
        thrown = sum(self.thrown, ()) + self.from_pack
        seat, source, cards = next_shown(self.rules, self.dealer, self.shown, self.kept, thrown)
        crib = source is Source.CRIB
        unseen = stated is not None and not all_known((*cards, starter))
        if stated is None:
            scores = score_shown(cards, starter, crib)
        elif unseen:
            _check_points(stated)
            scores = (Score(Kind.STATED, (), stated),) if stated else ()
        elif stated in (counts := possible_counts(cards, starter, crib)):
            scores = counts[stated]
        else:
            raise IllegalError(f"Those cards are not worth {stated}, whatever their suits.")
        self.shown += 1
        self.events.append(events.Shown(seat, source, cards, starter))
        if unseen:  # nobody can check it, so there is nothing to claim
            self._peg(seat, source, scores)
            self._move_on(seat, source)
        else:
            self._earn(seat, source, scores)

    def _earn(self, seat: int, source: Source, scores: Scores) -> None:
        if self.rules.counting is _AUTO:
            self._peg(seat, source, scores)
            self._move_on(seat, source)
        else:
            self.phase, self.turn, self.due = Phase.CLAIM, seat, Due(seat, source, scores)

    def _claim(self, claim: Claim) -> None:
        seat, points, due = claim.seat, claim.points, self.due
        assert due is not None
        if seat != due.seat:
            raise IllegalError("These points are another player's to claim.")
        _check_points(points)
        self.due = None
        self.events.append(events.Claimed(seat, due.source, points, due.scores))
        worth = total(due.scores)
        self._peg(seat, due.source, due.scores, min(points, worth))
        opponent = self.rules.left_of(seat)
        muggins = self.rules.counting is Counting.MUGGINS and due.source is not Source.HEELS
        if points > worth:
            self._peg(opponent, Source.OTHER, (Score(Kind.OVERCLAIM, (), points - worth),))
        elif points < worth and muggins:
            self._peg(opponent, Source.OTHER, (Score(Kind.MUGGINS, (), worth - points),))
        self._move_on(seat, due.source)

    def _move_on(self, seat: int, settled: Source) -> None:
        if settled is _PLAY:
            self._pass_turn(seat)
        elif settled is _HAND:
            self.phase, self.turn = _SHOWING, None
        elif settled is Source.HEELS:
            self.phase, self.turn = _PLAYING, self.rules.left_of(seat)
        else:
            self._end_deal()
            self.phase, self.dealer = Phase.DEAL, self.rules.left_of(self.dealer)

    def _pass_turn(self, last: int) -> None:
        count, leader = self.laid[-1].count, None
        for seat, laid_on in turns_after(self.rules, last, count, self.hands):
            if not laid_on:
                leader = seat
                break
            for card in self.hands[seat]:
                if count + card.value <= MAX_COUNT:
                    self.phase, self.turn = _PLAYING, seat
                    return
            if seat != last and seat not in self.said_go:
                self.said_go |= {seat}
                self.events.append(events.SaidGo(seat))
        if count < MAX_COUNT:
            self._peg(last, _PLAY, _for_laying_last(self.sequence[-1], any(self.hands)))
        self.phase, self.turn = _SHOWING if leader is None else _PLAYING, leader
        self.sequence, self.said_go = (), frozenset()
        self.events.append(events.CountEnded(leader))

    def _set_scores(self, action: SetScores) -> None:
        rules = self.rules
        scores = tuple(min(score, rules.target) for score in action.scores)
        _check_scores(scores, self.state())
        self.due, self.sequence, self.said_go = None, (), frozenset()
        # The winner pegs last, because nothing is counted after that.
        for seat, *_ in sorted(rules.sides, key=lambda side: scores[side[0]]):
            if gain := scores[seat] - self.scores[seat]:
                self._peg(seat, Source.OTHER, (Score(Kind.STATED, (), gain),))
        self._move_on(self.dealer, Source.CRIB)

    def _end_deal(self) -> None:
        self.turn = None
        if self.deal:  # a bare result has none
            self.events.append(
                events.DealEnded(self.kept, self.thrown, self.from_pack, self.scores)
            )

    def _peg(self, seat: int, source: Source, scores: Scores, points: int | None = None) -> None:
        """Every point in the game passes through here, and only here does the game stop."""
        if not scores and source not in _SHOWN:
            return  # a hand of nothing is still counted; a card that scores nothing is not
        before = self.scores[seat]
        after = before + (total(scores) if points is None else points)
        if won := after >= self.rules.target:
            after = self.rules.target
        side = self.rules.side_of(seat)
        if after > before:
            for member in side:
                self.scores = _with(self.scores, member, after)
                self.back_pegs = _with(self.back_pegs, member, before)
        self.events.append(events.Pegged(seat, source, scores, before, after))
        if won:
            self.phase, self.winner = Phase.OVER, side[0]
            self._end_deal()
            self.events.append(events.Won(side[0], self.scores, self.rules.skunk_at(self.scores)))
            raise _GameOver


_RULE_FOR: dict[type[Action], tuple[Phase | None, Callable[[Referee, Any], None]]] = {
    Cut: (Phase.CUT, Referee._cut),
    Deal: (Phase.DEAL, Referee._deal),
    Redeal: (Phase.DEAL, Referee._deal),
    Throw: (Phase.THROW, Referee._throw),
    Turn: (Phase.STARTER, Referee._turn),
    Lay: (Phase.PLAY, Referee._lay),
    Show: (Phase.SHOW, Referee._show),
    Claim: (Phase.CLAIM, Referee._claim),
    SetScores: (None, Referee._set_scores),
}


@cache
def _for_laying_last(card: Card, cards_left: bool) -> Scores:
    return (Score(Kind.GO if cards_left else Kind.LAST_CARD, (card,), 1),)


def _check_scores(scores: tuple[int, ...], state: State) -> None:
    rules = state.rules
    if len(scores) != rules.seats or scores != rules.by_seat(scores):
        raise IllegalError(f"Give a score for each of {rules.seats} seats, with partners' equal.")
    if rules.by_side(scores).count(rules.target) > 1:
        raise IllegalError(f"Only one side can reach {rules.target}.")
    for seat, (before, after) in enumerate(zip(state.scores, scores, strict=True), 1):
        if after < before:
            raise IllegalError(f"A score never falls: seat {seat} has {before}, so not {after}.")
    if state.phase not in (Phase.CUT, Phase.DEAL):
        if scores == state.scores and not state.laid:
            raise IllegalError("Someone scores in every deal. Give the scores after it.")
    elif state.deal or rules.target not in scores:
        raise IllegalError("Scores are set to end a deal, or as the result of a game with none.")


def _check_points(points: int) -> None:
    if not 0 <= points <= BEST_HAND:
        raise IllegalError(f"A claim is from 0 to {BEST_HAND} points, not {points}.")
