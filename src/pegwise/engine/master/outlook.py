"""A move's chances as an option reports them."""

from typing import Any, TypeAlias

from pegwise.engine.master.payoffs import REPORTED
from pegwise.engine.stakes import Stakes

Found: TypeAlias = list[float]  # a move's merit, and to explain it, the REPORTED figures

DIGITS = 11  # merits that agree this far differ only by rounding


def outlook(found: Found, stakes: Stakes) -> dict[str, Any]:
    # The tables are good to seven digits, and a certainty must come out as one.
    chances = [min(max(0.0, round(chance, 6)), 1.0) for chance in found[1:]]
    win, skunk, skunked, pegs_out, pegged_out = chances
    parts = min(skunk, win), min(skunked, 1 - win), min(pegs_out, win), min(pegged_out, 1 - win)
    chances[1:] = (round(part, 6) for part in parts)
    return dict(
        zip(REPORTED, chances, strict=True),
        equity=stakes.equity(*chances[:3]),
        match_win=stakes.match_win(*chances[:3]),
        worth=round(found[0], DIGITS),
    )
