"""The analyser: every throw from six cards, or the count of five. It reads no stored game.

Too few cards are no error, since the page asks after each one: the answer says how they were read.
"""

from typing import Literal

from fastapi import APIRouter

from pegwise.coach.reasons import why_throw
from pegwise.coach.review import Judgement, master
from pegwise.engine.analysis import spread
from pegwise.engine.options import ThrowOption
from pegwise.rules.cards import RANKS, Cards, codes
from pegwise.rules.counts import score
from pegwise.rules.errors import NotationError
from pegwise.rules.notation import parse_hand
from pegwise.rules.position import throw_view
from pegwise.rules.speech import calls
from pegwise.rules.variants import SIX_CARD
from pegwise.server.wire import Json, plain

router = APIRouter(prefix="/api/analyse")


@router.get("/throws")
def throws(cards: str, role: Literal["dealer", "pone"], mine: int = 0, theirs: int = 0) -> Json:
    read = parse_hand(cards)
    if read.starter:
        raise NotationError(
            f"The {read.starter.name} is marked as the starter, which is turned after the throw."
        )
    hand = read.cards + read.throw
    answer: Json = {"cards": codes(hand), "marked": codes(read.throw), "result": None}
    if len(hand) < SIX_CARD.dealt:
        return answer
    view = throw_view(hand, dealer=role == "dealer", scores=(mine, theirs))
    options = master().throw_options(view)
    rows = [
        _row(option, Judgement(view, options, option), read.throw)
        | {"why": why_throw(view, options[0], option)}
        for option in options
    ]
    suitless = not all(card.suit for card in hand)
    notes = ["Without every suit, flush and nob are not counted."] if suitless else []
    return answer | {"result": {"throws": rows, "notes": notes}}


def _row(option: ThrowOption, judgement: Judgement, marked: Cards) -> Json:
    starters = spread(option.keep, option.throw)
    by_rank = (starters.of_rank(rank) for rank in range(1, len(RANKS) + 1))
    row: Json = plain(option)
    return row | {
        "verdict": judgement.verdict,
        "loss": judgement.loss,
        "marked": sorted(option.throw) == sorted(marked),
        "spread": [[min(scores), max(scores)] if scores else None for scores in by_rank],
    }


@router.get("/count")
def count(cards: str, crib: bool = False) -> Json:
    read = parse_hand(cards)
    given = (*read.cards, read.starter) if read.starter else read.cards
    if len(given) > SIX_CARD.kept + 1:
        raise NotationError(f"A count needs five cards, four and the starter, not {len(given)}.")
    if len(given) <= SIX_CARD.kept:
        return {"cards": codes(given), "marked": [], "result": None}
    counted = score(given, crib=crib)
    result = {"total": counted.total, "calls": plain(calls(counted.scores)), "notes": counted.notes}
    return {"cards": codes(given), "marked": [], "result": result}
