"""One deal's lines, read but not yet played."""

import re
from dataclasses import dataclass, field

from pegwise.notation.cards import parse_card, parse_cards, parse_dealt
from pegwise.notation.plays import Played, parse_play
from pegwise.notation.scores import Scoreline, parse_scores
from pegwise.records.header import Header
from pegwise.records.keys import HEADER_KEYS, folded, is_key
from pegwise.records.lines import Line
from pegwise.records.model import PartDeal
from pegwise.rules.cards import PACK, UNKNOWN, Card, Cards, check_one_pack, unknown
from pegwise.rules.errors import IllegalError, NotationError, quoted

ANY_CARD = unknown(1)  # "?"
ANY_TEN = UNKNOWN  # "X", in the play

_COUNT = re.compile(r"(claim )?(?:(heels|crib)|card ?#? ?([0-9]{1,2})|hand ?#? ?(.+))")


@dataclass(slots=True)
class Written:
    """What a deal's lines say, each fact with the line that said it."""

    header: Header
    opening: Line
    dealer: int
    hands: dict[int, Cards] = field(default_factory=dict)  # kept, then thrown
    thrown: dict[int, Cards] = field(default_factory=dict)
    crib_card: Cards = ()
    starter: Card | None = None
    play: list[Played] = field(default_factory=list)
    play_lines: list[Line] = field(default_factory=list)  # one for each card
    crib: Cards = ()  # as it was shown
    claims: dict[str, int] = field(default_factory=dict)
    scores: dict[str, Scoreline] = field(default_factory=dict)  # "before" and "after" the deal
    next: str | None = None  # the count before which the record stops
    lines: dict[str, Line] = field(default_factory=dict)  # by the key as a writer spells it
    any_unknown: bool = False

    @property
    def part(self) -> PartDeal:
        seats = range(self.header.rules.seats)
        return PartDeal(
            self.dealer,
            tuple([self.hands.get(seat, ()) for seat in seats]),
            tuple([self.thrown.get(seat, ()) for seat in seats]),
            self.crib_card,
        )

    @property
    def missing(self) -> str | None:
        """The first line without which the cards cannot be dealt."""
        rules = self.header.rules
        for seat in range(rules.seats):
            if seat not in self.hands:
                return f"hand {seat + 1}"
        return "crib card" if rules.crib_from_pack and not self.crib_card else None

    @property
    def comes_to_show(self) -> bool:
        """Whether a line tells of the show, so that the play must be over."""
        counts = (*self.claims, self.next or "")
        scored = "after" in self.scores and self.header.rules.one_count
        return bool(self.crib) or scored or any("hand" in key or "crib" in key for key in counts)

    @property
    def cards(self) -> Cards:
        """Every card that the hands, the crib card and the starter name."""
        turned = (self.starter,) if self.starter else ()
        return sum(self.hands.values(), self.crib_card + turned)


def read_deal(header: Header, lines: list[Line], *, figures: bool) -> Written:
    """The lines from one `dealer:` to the next, in any order. See `parse_play` for `figures`."""
    with lines[0]:
        deal = Written(header, lines[0], header.seat_named(lines[0].value))
    for line in lines[1:]:
        with line:
            _take(deal, line, figures)
    return deal


def hand_holder(line: Line) -> str | None:
    """Whose hand the line may be: "hand 1", or a name alone."""
    if line.key.startswith("hand "):
        return line.key[5:]
    return None if is_key(line.key) else line.key


def _take(deal: Written, line: Line, figures: bool) -> None:
    key = line.key
    if holder := hand_holder(line):
        seat = _holder(deal, holder, named=holder == key)
        if line.value:
            _take_hand(deal, line, seat)
    elif key in HEADER_KEYS and key != "score":
        raise NotationError(
            f'"{key}" belongs above the first "dealer:" line. '
            'If another game starts here, put "format: pegwise 1" before it.'
        )
    elif not line.value:
        pass  # a form that was not filled in
    elif key == "play":
        deal.play = parse_play(line.value, {"x": ANY_TEN}, deal.play, figures=figures)
        deal.play_lines += [line] * (len(deal.play) - len(deal.play_lines))
        if len(deal.play) > len(PACK):
            raise IllegalError("The play lays more cards than there are in the pack.")
    elif key == "starter":
        _note(deal, key, line)
        deal.starter = parse_card(line.value)
        check_one_pack(deal.cards)
    elif key == "crib card":
        _take_crib_card(deal, line)
    elif key == "score":
        when = "after" if deal.hands else "before"
        _note(deal, f"score {when}", line)
        deal.scores[when] = parse_scores(line.value, deal.header.rules.seats)
    elif key == "next":
        _note(deal, key, line)
        deal.header.need_format_2('"next"')
        deal.next = _count_named(deal, folded(line.value))
    elif key == "crib" and not line.value.isdecimal():
        _note(deal, key, line)
        deal.crib = parse_cards(line.value)
    else:
        _take_claim(deal, line)


def _holder(deal: Written, holder: str, *, named: bool) -> int:
    try:
        return deal.header.seat_named(holder)
    except NotationError:
        if holder == "dealer":
            return deal.dealer
        if holder in ("pone", "non dealer") and deal.header.rules.seats == 2:
            return 1 - deal.dealer
        if not named:
            raise
    raise NotationError(
        f"{quoted(holder)} is not a line of a deal, nor a player. A deal has: dealer, hand 1, "
        "hand 2, hand 3, crib card, starter, play, crib, score, claim hand 1, claim crib, "
        "claim heels, claim card 1."
    )


def _take_hand(deal: Written, line: Line, seat: int) -> None:
    _note(deal, f"hand {seat + 1}", line)
    rules = deal.header.rules
    kept, thrown = parse_dealt(line.value, {"?": ANY_CARD})
    _note_unknown(deal, line)
    if kept + thrown == (ANY_CARD,):
        kept, thrown = (ANY_CARD,) * rules.dealt, ()
    if len(kept + thrown) != rules.dealt:
        raise IllegalError(
            f"A {rules.name} hand is dealt {rules.dealt} cards, not {len(kept + thrown)}. "
            'Write them all, with the throw in brackets and "?" for each that you never saw.'
        )
    if len(thrown) not in (0, rules.thrown):
        raise IllegalError(f"A {rules.name} hand throws {rules.thrown}, not {len(thrown)}.")
    deal.hands[seat], deal.thrown[seat] = kept + thrown, thrown
    check_one_pack(deal.cards)


def _take_crib_card(deal: Written, line: Line) -> None:
    _note(deal, line.key, line)
    if not deal.header.rules.crib_from_pack:
        raise IllegalError('Only "rules: three-handed" deals a card to the crib.')
    deal.crib_card = (ANY_CARD if line.value == "?" else parse_card(line.value),)
    _note_unknown(deal, line)
    check_one_pack(deal.cards)


def _note_unknown(deal: Written, line: Line) -> None:
    if "?" in line.value or "？" in line.value:
        deal.header.need_format_2('A "?"')
        deal.any_unknown = True


def _take_claim(deal: Written, line: Line) -> None:
    key = _count_named(deal, line.key)
    if not re.fullmatch(r"\d{1,4}", line.value):
        raise NotationError(f"A claim is a number of points, not {quoted(line.value)}.")
    _note(deal, key, line)
    deal.claims[key] = int(line.value)


def _count_named(deal: Written, words: str) -> str:
    """As `claim_key` spells it."""
    found = _COUNT.fullmatch(words)
    if not found:
        raise NotationError(
            f"{quoted(words)} is no count of a deal. These are: heels, card 1, hand 1, crib."
        )
    if found[4]:
        return f"{found[1] or ''}hand {deal.header.seat_named(found[4]) + 1}"
    return f"{found[1] or ''}{found[2] or f'card {int(found[3])}'}"


def _note(deal: Written, key: str, line: Line) -> None:
    if key in deal.lines:
        raise NotationError(
            f'This deal has its "{line.key}" on line {deal.lines[key].number}. '
            'A new deal starts with "dealer:".'
        )
    deal.lines[key] = line
