"""The one pure step: `apply(state, action) -> (state, events)`."""

from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeVar, assert_never

from pegwise.rules import events
from pegwise.rules.actions import Action, Claim, Cut, Deal, Lay, Show, Throw, Turn
from pegwise.rules.cards import JACK, Card, Cards, check_one_pack, without
from pegwise.rules.errors import IllegalError
from pegwise.rules.events import Event, Source
from pegwise.rules.scoring import (
    BEST_HAND,
    MAX_COUNT,
    Kind,
    Score,
    Scores,
    score_hand,
    score_play,
    total,
)
from pegwise.rules.state import Due, Phase, State
from pegwise.rules.variants import Counting

T = TypeVar("T")

_PHASE_OF: dict[type[Action], Phase] = {
    Cut: Phase.CUT,
    Deal: Phase.DEAL,
    Throw: Phase.THROW,
    Turn: Phase.STARTER,
    Lay: Phase.PLAY,
    Show: Phase.SHOW,
    Claim: Phase.CLAIM,
}


def apply(state: State, action: Action) -> tuple[State, tuple[Event, ...]]:
    """Take one action, or raise IllegalError. Gos and points follow by themselves."""
    if state.phase is Phase.OVER:
        raise IllegalError("The game is over.")
    if (wanted := _PHASE_OF[type(action)]) is not state.phase:
        raise IllegalError(f"It is time for the {state.phase}, not the {wanted}.")
    step = _Step(state)
    with suppress(_GameOver):
        step.take(action)
    return step.state, tuple(step.events)


class _GameOver(Exception):
    """Unwinds a step the instant someone reaches the target, so nothing more is counted."""


def _with(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*values[:seat], value, *values[seat + 1 :])


class _Step:
    def __init__(self, state: State) -> None:
        self.state = state
        self.rules = state.rules
        self.events: list[Event] = []

    def change(self, **fields: Any) -> None:
        self.state = replace(self.state, **fields)

    def take(self, action: Action) -> None:
        match action:
            case Cut(cards):
                self.cut(tuple(cards))
            case Deal(hands, crib):
                self.deal(tuple(map(tuple, hands)), tuple(crib))
            case Throw(seat, cards):
                self.throw(seat, tuple(cards))
            case Turn(starter):
                self.turn(starter)
            case Lay(seat, card):
                self.lay(seat, card)
            case Show():
                self.show()
            case Claim(seat, points):
                self.claim(seat, points)
            case _:
                assert_never(action)

    def cut(self, cards: Cards) -> None:
        if len(cards) != self.rules.seats:
            raise IllegalError(f"Each of the {self.rules.seats} players cuts one card.")
        check_one_pack(cards)
        ranks = [card.rank for card in cards]
        dealer = ranks.index(min(ranks)) if ranks.count(min(ranks)) == 1 else None
        self.events.append(events.CutMade(cards, dealer))
        if dealer is not None:
            self.change(phase=Phase.DEAL, dealer=dealer)

    def deal(self, hands: tuple[Cards, ...], from_pack: Cards) -> None:
        rules, state = self.rules, self.state
        if [len(hand) for hand in hands] != [rules.dealt] * rules.seats:
            raise IllegalError(f"Each of the {rules.seats} players is dealt {rules.dealt} cards.")
        if len(from_pack) != rules.crib_from_pack:
            raise IllegalError(
                f"In {rules.name} the crib takes {rules.crib_from_pack or 'none'} from the pack."
            )
        self.change(
            phase=Phase.THROW,
            deal=state.deal + 1,
            dealt=hands,
            hands=hands,
            thrown=((),) * rules.seats,
            from_pack=from_pack,
            starter=None,
            laid=(),
            shown=0,
        )
        check_one_pack(self.state.in_use)
        # A game taken up at some other score has had its head start already.
        if rules.head_start and not state.deal and not any(state.scores):
            start = Score(Kind.HEAD_START, (), rules.head_start)
            self.peg(rules.left_of(state.dealer), Source.OTHER, (start,))
        self.events.append(events.Dealt(self.state.deal, state.dealer, hands))

    def throw(self, seat: int, cards: Cards) -> None:
        state = self.state
        if not 0 <= seat < self.rules.seats:
            raise IllegalError(f"This game has {self.rules.seats} seats.")
        if state.thrown[seat]:
            raise IllegalError("That player has already thrown to the crib.")
        if len(cards) != self.rules.thrown:
            raise IllegalError(f"Throw {self.rules.thrown} to the crib, not {len(cards)}.")
        check_one_pack(cards)
        thrown = _with(state.thrown, seat, cards)
        self.change(
            hands=_with(state.hands, seat, without(state.hands[seat], cards)),
            thrown=thrown,
            phase=Phase.STARTER if all(thrown) else Phase.THROW,
        )
        self.events.append(events.Thrown(seat, cards))

    def turn(self, starter: Card) -> None:
        check_one_pack((*self.state.in_use, starter))
        self.change(starter=starter)
        self.events.append(events.Turned(starter))
        heels = (Score(Kind.HEELS, (starter,), 2),) if starter.rank == JACK else ()
        self.earn(Due(self.state.dealer, Source.HEELS, heels))

    def lay(self, seat: int, card: Card) -> None:
        state = self.state
        if seat != state.turn:
            raise IllegalError(f"The {card.name} is laid out of turn.")
        hand = without(state.hands[seat], (card,))
        sequence = (*state.sequence, card)
        scores = score_play(sequence)
        laid = events.Laid(seat, card, state.count + card.value)
        self.change(
            hands=_with(state.hands, seat, hand), sequence=sequence, laid=(*state.laid, laid)
        )
        self.events.append(laid)
        self.earn(Due(seat, Source.PLAY, scores))

    def show(self) -> None:
        state = self.state
        assert state.starter is not None
        crib = state.shown == self.rules.seats
        seat = state.dealer if crib else self.rules.round_from(state.dealer)[state.shown]
        cards, source = (state.crib, Source.CRIB) if crib else (state.kept(seat), Source.HAND)
        self.change(shown=state.shown + 1)
        self.events.append(events.Shown(seat, source, cards, state.starter))
        self.earn(Due(seat, source, score_hand(cards, state.starter, crib=crib)))

    def earn(self, due: Due) -> None:
        if self.rules.counting is Counting.AUTO:
            self.peg(due.seat, due.source, due.scores)
            self.move_on(due)
        else:
            self.change(phase=Phase.CLAIM, turn=due.seat, due=due)

    def claim(self, seat: int, points: int) -> None:
        due = self.state.due
        assert due is not None
        if seat != due.seat:
            raise IllegalError("These points are another player's to claim.")
        if not 0 <= points <= BEST_HAND:
            raise IllegalError(f"A claim is from 0 to {BEST_HAND} points, not {points}.")
        self.change(due=None)
        self.events.append(events.Claimed(seat, due.source, points, due.scores))
        worth = total(due.scores)
        self.peg(seat, due.source, due.scores, min(points, worth))
        opponent = self.rules.left_of(seat)
        muggins = self.rules.counting is Counting.MUGGINS and due.source is not Source.HEELS
        if points > worth:
            self.peg(opponent, Source.OTHER, (Score(Kind.OVERCLAIM, (), points - worth),))
        elif points < worth and muggins:
            self.peg(opponent, Source.OTHER, (Score(Kind.MUGGINS, (), worth - points),))
        self.move_on(due)

    def move_on(self, settled: Due) -> None:
        match settled.source:
            case Source.HEELS:
                self.change(phase=Phase.PLAY, turn=self.rules.left_of(settled.seat))
            case Source.PLAY:
                self.pass_turn(settled.seat)
            case Source.HAND:
                self.change(phase=Phase.SHOW, turn=None)
            case _:
                self.end_deal()
                self.change(phase=Phase.DEAL, dealer=self.rules.left_of(self.state.dealer))

    def pass_turn(self, last: int) -> None:
        state = self.state
        if state.count < MAX_COUNT:
            for seat in self.rules.round_from(last):
                if state.playable(seat):
                    self.change(phase=Phase.PLAY, turn=seat)
                    return
                if state.hands[seat] and seat != last and seat not in state.said_go:
                    self.change(said_go=self.state.said_go | {seat})
                    self.events.append(events.SaidGo(seat))
            kind = Kind.GO if any(state.hands) else Kind.LAST_CARD
            self.peg(last, Source.PLAY, (Score(kind, state.sequence[-1:], 1),))
        holding = [seat for seat in self.rules.round_from(last) if state.hands[seat]]
        leader = holding[0] if holding and not self.rules.one_count else None
        phase = Phase.SHOW if leader is None else Phase.PLAY
        self.change(phase=phase, turn=leader, sequence=(), said_go=frozenset())
        self.events.append(events.CountEnded(leader))

    def end_deal(self) -> None:
        state = self.state
        kept = tuple(state.kept(seat) for seat in range(self.rules.seats))
        self.change(turn=None)
        self.events.append(events.DealEnded(kept, state.thrown, state.from_pack, state.scores))

    def peg(self, seat: int, source: Source, scores: Scores, points: int | None = None) -> None:
        """Every point in the game passes through here, and only here does the game stop."""
        if not scores and source not in (Source.HAND, Source.CRIB):
            return  # a hand of nothing is still counted; a card that scores nothing is not
        state = self.state
        before = state.scores[seat]
        after = min(before + (total(scores) if points is None else points), self.rules.target)
        if after > before:
            self.change(
                scores=_with(state.scores, seat, after),
                back_pegs=_with(state.back_pegs, seat, before),
            )
        self.events.append(events.Pegged(seat, source, scores, before, after))
        if after == self.rules.target:
            self.change(phase=Phase.OVER, winner=seat)
            self.end_deal()
            self.events.append(events.Won(seat, self.state.scores, self.state.skunk))
            raise _GameOver
