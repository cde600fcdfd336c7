"""One deal's lines, read but not yet played."""

import re
from dataclasses import dataclass, field

from pegwise.records.header import HEADER_KEYS
from pegwise.records.lines import Line, folded
from pegwise.records.model import PartDeal, Record
from pegwise.rules.cards import PACK, Card, Cards, check_one_pack
from pegwise.rules.errors import IllegalError, NotationError
from pegwise.rules.notation import parse_card, parse_cards, parse_dealt, quoted
from pegwise.rules.variants import Counting

_HAND = re.compile(r"hand ?(.+)")
_CLAIM = re.compile(r"claim (?:(heels|crib)|card ?([0-9]{1,2})|hand ?(.+))")
_GO = re.compile(r"\(\s*go\s*\)|\bgo\b", re.IGNORECASE)


@dataclass(slots=True)
class Written:
    """What a deal's lines say, each fact with the line that said it."""

    header: Record
    opening: Line
    dealer: int = 0
    hands: dict[int, Cards] = field(default_factory=dict)
    thrown: dict[int, Cards] = field(default_factory=dict)
    crib_card: Cards = ()
    starter: Card | None = None
    play: list[tuple[Card, Line]] = field(default_factory=list)
    claims: dict[str, int] = field(default_factory=dict)
    lines: dict[str, Line] = field(default_factory=dict)  # by the key as a writer spells it

    @property
    def part(self) -> PartDeal:
        seats = range(self.header.game.rules.seats)
        return PartDeal(
            self.dealer,
            tuple(self.hands.get(seat, ()) for seat in seats),
            tuple(self.thrown.get(seat, ()) for seat in seats),
            self.crib_card,
        )

    @property
    def missing(self) -> str | None:
        """The first line without which the cards cannot be dealt."""
        rules = self.header.game.rules
        needed = [f"hand {seat + 1}" for seat in range(rules.seats)]
        needed += ["crib card"] * rules.crib_from_pack
        return next((key for key in needed if key not in self.lines), None)


def read_deal(header: Record, lines: list[Line]) -> Written:
    """The lines from one `dealer:` to the next, in any order."""
    deal = Written(header, lines[0])
    with deal.opening.blamed():
        deal.dealer = _seat(header, deal.opening.value)
    for line in lines[1:]:
        with line.blamed():
            _take(deal, line)
    return deal


def _take(deal: Written, line: Line) -> None:
    hand, claim = _HAND.fullmatch(line.key), _CLAIM.fullmatch(line.key)
    if line.key in HEADER_KEYS:
        raise NotationError(
            f'"{line.key}" belongs above the first "dealer:" line. '
            'If another game starts here, put "format: pegwise 1" before it.'
        )
    if not (hand or claim or line.key in ("crib card", "starter", "play")):
        raise NotationError(
            f"{quoted(line.key)} is not a line of a deal. These are: dealer, hand 1, hand 2, "
            "hand 3, crib card, starter, play, claim hand 1, claim crib, claim heels, claim card 1."
        )
    if not line.value:
        return  # a form that was not filled in
    if line.key == "play":
        deal.play += [(card, line) for card in parse_cards(_GO.sub(",", line.value))]
        if len(deal.play) > len(PACK):
            raise IllegalError("The play lays more cards than there are in the pack.")
    elif claim:
        _take_claim(deal, line, claim)
    elif hand:
        _take_hand(deal, line, _seat(deal.header, hand[1]))
    else:
        _note(deal, line.key, line)
        if line.key == "starter":
            deal.starter = parse_card(line.value)
        elif deal.header.game.rules.crib_from_pack:
            deal.crib_card = (parse_card(line.value),)
        else:
            raise IllegalError('Only "rules: three-handed" deals a card to the crib.')
    if line.key != "play" and not claim:
        dealt = (card for cards in deal.hands.values() for card in cards)
        check_one_pack((*dealt, *deal.crib_card, *filter(None, [deal.starter])))


def _take_hand(deal: Written, line: Line, seat: int) -> None:
    _note(deal, f"hand {seat + 1}", line)
    rules = deal.header.game.rules
    kept, thrown = parse_dealt(line.value, {})
    if len(kept + thrown) != rules.dealt:
        raise IllegalError(
            f"A {rules.name} hand is dealt {rules.dealt} cards, not {len(kept + thrown)}. "
            "Write them all, with the throw in brackets."
        )
    if len(thrown) not in (0, rules.thrown):
        raise IllegalError(f"A {rules.name} hand throws {rules.thrown}, not {len(thrown)}.")
    deal.hands[seat], deal.thrown[seat] = kept + thrown, thrown


def _take_claim(deal: Written, line: Line, claim: re.Match[str]) -> None:
    if deal.header.game.rules.counting is Counting.AUTO:
        raise IllegalError('A claim needs "counting: self" or "counting: muggins" at the top.')
    if claim[3]:
        key = f"claim hand {_seat(deal.header, claim[3]) + 1}"
    else:
        key = f"claim {claim[1] or f'card {int(claim[2])}'}"
    if not re.fullmatch(r"\d{1,4}", line.value):
        raise NotationError(f"A claim is a number of points, not {quoted(line.value)}.")
    _note(deal, key, line)
    deal.claims[key] = int(line.value)


def _note(deal: Written, key: str, line: Line) -> None:
    if key in deal.lines:
        raise NotationError(
            f'This deal has its "{key}" on line {deal.lines[key].number}. '
            'A new deal starts with "dealer:".'
        )
    deal.lines[key] = line


def _seat(header: Record, text: str) -> int:
    """A seat by its number, or by a name that only one player has."""
    numbers = [str(seat + 1) for seat in range(len(header.players))]
    for known in (numbers, [folded(name) for name in header.players]):
        if known.count(folded(text)) == 1 and text[:1] not in "-−":
            return known.index(folded(text))
    raise NotationError(f"The seats of this game are {', '.join(numbers)}; not {quoted(text)}.")
