"""One deal's lines, read but not yet played."""

import re
from dataclasses import dataclass, field

from pegwise.notation.cards import parse_card, parse_cards, parse_dealt
from pegwise.notation.plays import Played, parse_play
from pegwise.records.grammar import DEAL_KEYS, folded, is_key
from pegwise.records.header import Header
from pegwise.records.lines import Line
from pegwise.records.model import FORMAT
from pegwise.rules.cards import ANY_CARD, PACK, UNKNOWN, Card, Cards, check_one_pack
from pegwise.rules.errors import IllegalError, NotationError, quoted

ANY_TEN = UNKNOWN  # "X", in the play

_COUNT = re.compile(r"(claim )?(?:(heels|crib)|card ?#? ?([0-9]{1,2})|hand ?#? ?(.+))")


@dataclass(slots=True)
class Written:
    """What a deal's lines say, each fact with the line that said it."""

    header: Header
    opening: Line
    dealer: int
    lines: dict[str, Line]  # by the key as a writer spells it, and "before" and "after" for scores
    hands: dict[int, Cards] = field(default_factory=dict)  # kept, then thrown
    thrown: dict[int, Cards] = field(default_factory=dict)
    crib_card: Cards = ()
    starter: Card | None = None
    play: list[Played] = field(default_factory=list)
    play_lines: list[Line] = field(default_factory=list)  # one for each card
    crib: Cards = ()  # as it was shown
    claims: dict[str, int] = field(default_factory=dict)
    next: str | None = None  # the count before which the record stops

    @property
    def cards(self) -> Cards:
        """Every card that the hands, the crib card and the starter name."""
        turned = (self.starter,) if self.starter else ()
        return sum(self.hands.values(), self.crib_card + turned)

    @property
    def tells_of_show(self) -> bool:
        counts = (*self.claims, self.next or "")
        return bool(self.crib) or any("hand" in key or "crib" in key for key in counts)


def read_deal(header: Header, lines: list[Line], *, figures: bool) -> Written:
    """The lines from one `dealer:` to the next, in any order. See `parse_play` for `figures`."""
    with lines[0]:
        deal = Written(header, lines[0], header.seat_named(lines[0].value), {})
    before = score_before(lines)
    for line in lines[1:]:
        with line:
            if line.key != "score":
                _take(deal, line, figures)
            elif line.value:
                _note(deal, "before" if line is before else "after", line)
    return deal


def score_before(lines: list[Line]) -> Line | None:
    """A deal's score is the one after it, unless it stands above the hands or above another."""
    told = [line for line in lines if line.value and (line.key == "score" or hand_holder(line))]
    return told[0] if len(told) > 1 and told[0].key == "score" else None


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
    elif key not in DEAL_KEYS and not key.startswith("claim "):
        raise NotationError(
            f'"{key}" belongs above the first "dealer:" line. '
            f'If another game starts here, put "format: pegwise {FORMAT}" before it.'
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
        _note(deal, key, line)
        if not deal.header.rules.crib_from_pack:
            raise IllegalError('Only "rules: three-handed" deals a card to the crib.')
        deal.crib_card = (ANY_CARD if line.value == "?" else parse_card(line.value),)
        check_one_pack(deal.cards)
    elif key == "next":
        _note(deal, key, line)
        deal.next = _count_named(deal, folded(line.value))
    elif key == "crib" and not line.value.isdecimal():
        _note(deal, key, line)
        deal.crib = parse_cards(line.value)
    else:
        key = _count_named(deal, key)
        if not re.fullmatch(r"\d{1,4}", line.value):
            raise NotationError(f"A claim is a number of points, not {quoted(line.value)}.")
        _note(deal, key, line)
        deal.claims[key] = int(line.value)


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
        f"{quoted(holder)} is not a line of a deal, nor a player. "
        f"A deal has: {', '.join(DEAL_KEYS)}."
    )


def _take_hand(deal: Written, line: Line, seat: int) -> None:
    _note(deal, f"hand {seat + 1}", line)
    rules = deal.header.rules
    kept, thrown = parse_dealt(line.value, rules.dealt, {"?": ANY_CARD})
    if not thrown and 0 < len(kept) <= rules.kept:  # only the cards that were seen
        kept += (ANY_CARD,) * (rules.dealt - len(kept))
    if len(kept + thrown) != rules.dealt:
        raise IllegalError(
            f"A {rules.name} hand is dealt {rules.dealt} cards, not {len(kept + thrown)}. "
            'Write them all, with the throw in brackets and "?" for each that you never saw.'
        )
    if len(thrown) not in (0, rules.thrown):
        raise IllegalError(f"A {rules.name} hand throws {rules.thrown}, not {len(thrown)}.")
    deal.hands[seat], deal.thrown[seat] = kept + thrown, thrown
    check_one_pack(deal.cards)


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
