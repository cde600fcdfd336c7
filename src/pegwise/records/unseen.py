"""What the rest of a deal tells of its unknown cards: who laid which, and what the Gos rule out."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from pegwise.notation.plays import Played
from pegwise.records.deals import ANY_TEN, Written
from pegwise.rules.cards import (
    ANY_CARD,
    Card,
    Cards,
    check_one_pack,
    count_of,
    held_as,
    unknown,
    without,
)
from pegwise.rules.errors import IllegalError, NotationError
from pegwise.rules.scoring import MAX_COUNT, score_play, total
from pegwise.rules.turns import turns_after
from pegwise.rules.variants import Rules

_EVERY_GO = 99


@dataclass(frozen=True, slots=True)
class _Holding:
    known: Cards  # still held
    unknown: int
    revealed: Cards = ()  # unknown until they were laid
    ruled_out: int = 0  # no unknown card has this value or less
    stuck: bool = False  # has said Go in this count

    def must_lay(self, room: int) -> bool:
        return any(card.value <= room for card in self.known) or (self.unknown > 0 and room >= 10)


@dataclass(frozen=True, slots=True)
class _Reading:
    """One way that the play so far may have gone."""

    holdings: tuple[_Holding, ...]
    last: int  # who laid last; at first, the dealer
    sequence: Cards = ()
    odd_gos: int = 0  # written where nobody was passed over

    @property
    def room(self) -> int:
        return MAX_COUNT - count_of(self.sequence)

    def turns(self, rules: Rules) -> list[tuple[int, int]]:
        holding = [held.known or held.unknown for held in self.holdings]
        return turns_after(rules, self.last, count_of(self.sequence), holding)

    def changed(self, seat: int, holding: _Holding) -> "_Reading":
        holdings = (*self.holdings[:seat], holding, *self.holdings[seat + 1 :])
        return replace(self, holdings=holdings)

    def passing(self, seat: int) -> "_Reading":
        held = self.holdings[seat]
        ruled_out = max(held.ruled_out, self.room)
        return self.changed(seat, replace(held, ruled_out=ruled_out, stuck=True))


def placed_as(card: Card, hand: Cards, placed: Cards) -> Cards:
    """The cards of a hand that a card of the play may mean. `placed` are all that lines name."""
    if card is ANY_TEN:
        return tuple(held for held in hand if held.known and held.value == 10)
    if card.suit and card in placed and card not in hand:
        return ()
    return held_as(card, hand)


def fill_in(deal: Written, *, finished: bool) -> None:
    """Give each hand the cards that it laid, and the crib those that were shown."""
    rules = deal.header.rules
    deal.crib_card = deal.crib_card or (ANY_CARD,) * rules.crib_from_pack
    for seat in range(rules.seats):
        hand = deal.hands.setdefault(seat, (ANY_CARD,) * rules.dealt)
        if not deal.thrown.get(seat) and hand.count(ANY_CARD) >= rules.thrown:
            deal.thrown[seat] = (ANY_CARD,) * rules.thrown
    if not all(deal.thrown.values()):
        return  # reading the starter will name the hand that has no throw
    kept = [without(deal.hands[seat], deal.thrown[seat]) for seat in range(rules.seats)]
    known = [tuple(card for card in cards if card.known) for cards in kept]
    holdings = tuple(_Holding(cards, rules.kept - len(cards)) for cards in known)
    reading = _follow(deal, _Reading(holdings, deal.dealer), finished)
    for seat, held in enumerate(reading.holdings):
        unseen = (unknown(held.ruled_out + 1),) * held.unknown
        deal.hands[seat] = known[seat] + held.revealed + unseen + deal.thrown[seat]


def fill_crib(deal: Written) -> Cards:
    """The crib that a `crib:` line shows. If one player threw its unknown cards, they go there."""
    crib = (*(card for cards in deal.thrown.values() for card in cards), *deal.crib_card)
    known = tuple(card for card in crib if card.known)
    new = list(deal.crib)
    with deal.lines["crib"]:
        for card in known if len(new) == len(crib) else ():
            alike = [shown for shown in new if held_as(shown, (card,))]
            if not alike:
                raise IllegalError(f"The {card.name} was thrown, but is not in this crib.")
            new.remove(max(alike, key=lambda shown: shown == card))
        if len(known) + len(new) != len(crib):
            raise IllegalError(f"A crib is {len(crib)} cards, not {len(deal.crib)}.")
        check_one_pack((*deal.cards, *new))
    for seat, thrown in deal.thrown.items():
        if new and thrown.count(ANY_CARD) == len(new):
            deal.thrown[seat] = (*(card for card in thrown if card.known), *new)
            deal.hands[seat] = deal.hands[seat][: -len(thrown)] + deal.thrown[seat]
    return (*known, *new)


def _follow(deal: Written, start: _Reading, finished: bool) -> _Reading:
    """The one reading of the play. If there is none, the longest, for the rules to refuse."""
    rules, placed = deal.header.rules, deal.cards
    readings, gos = [start], 0
    parted = None  # the card at which the readings that are left went different ways
    for place, played in enumerate(deal.play):
        following = [new for old in readings for new in _lay(old, played.card, gos, rules, placed)]
        if not following:
            return readings[0]
        parted = None if len(following) == 1 else place if parted is None else parted
        readings, gos = following, played.gos
    if not deal.play:
        return start
    fewest = min(reading.odd_gos for reading in readings)
    readings = [reading for reading in readings if reading.odd_gos == fewest]
    if len(readings) > 1 and parted is not None:
        with deal.play_lines[parted]:
            raise NotationError(
                f"Cannot tell who laid the {deal.play[parted].card.name}. Put it in its "
                'player\'s "hand" line, or write "go" where Go was said.'
            )
    return _after_last_card(readings[0], deal.play[-1], finished, rules)


def _lay(before: _Reading, card: Card, gos: int, rules: Rules, placed: Cards) -> Iterator[_Reading]:
    unplaced = card.known and not (card.suit and card in placed)
    for seat, reading in _turns(before, rules):
        held = reading.holdings[seat]
        if card.value > reading.room:
            continue
        if own := placed_as(card, held.known, placed):
            laid, held = own[0], replace(held, known=without(held.known, own[:1]))
        elif unplaced and held.unknown and card.value > held.ruled_out:
            laid = card
            held = replace(held, unknown=held.unknown - 1, revealed=(*held.revealed, card))
        else:
            continue
        odd = reading.odd_gos + 1 if gos and reading is before else reading.odd_gos
        yield _Reading(reading.changed(seat, held).holdings, seat, (*reading.sequence, laid), odd)


def _turns(reading: _Reading, rules: Rules) -> Iterator[tuple[int, _Reading]]:
    """Each seat that may lay next, once those before it have said Go."""
    for seat, count in reading.turns(rules):
        if not count and reading.sequence:
            holdings = tuple(replace(held, stuck=False) for held in reading.holdings)
            reading = replace(reading, holdings=holdings, sequence=())
        yield seat, reading
        if reading.holdings[seat].must_lay(reading.room):
            return
        reading = reading.passing(seat)


def _after_last_card(reading: _Reading, last: Played, finished: bool, rules: Rules) -> _Reading:
    """No later card shows the last Gos, so they count only if they are written or pegged."""
    took_go = last.figures and last.figures.points == total(score_play(reading.sequence)) + 1
    gos = _EVERY_GO if finished or took_go else last.gos
    for seat, count in reading.turns(rules):
        held = reading.holdings[seat]
        if not count or held.must_lay(reading.room):
            break
        if not held.stuck:
            if held.unknown and held.ruled_out < reading.room and gos <= 0:
                break
            reading, gos = reading.passing(seat), gos - 1
    return reading
