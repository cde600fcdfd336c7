"""Fit the scales in coach/rating.py. It takes about ten minutes."""

import math

import numpy as np

from benchmarks.rating import assessed, true_result
from benchmarks.rating.players import FITTED
from pegwise.coach.rating import COMPUTERS, OTTO, form_of

GAMES = 60
MASTERS_MARGIN = 8  # rating points; he loses nothing by his own measure, so he fixes the top

rows = [(COMPUTERS["master"], MASTERS_MARGIN, 0.0, 0.0)]
for number, (name, simulated) in enumerate(FITTED.items()):
    wins, _ = true_result(simulated)
    form = form_of(each.form for each in assessed(simulated, 1000 * number, GAMES))
    assert form.whole
    rating, (low, high) = OTTO + 400 * math.log10(wins / (1 - wins)), form.whole.interval
    throws, plays = (tally.points / tally.moves for tally in (form.throws, form.plays))
    rows.append((rating, (high - low) / 2, throws, plays))
    print(f"{name:25}{rating:6.0f}: loses {throws:.3f} a throw and {plays:.3f} a card")

ratings, margins, *losses = np.array(rows).T
terms = np.column_stack([np.ones_like(ratings), *np.negative(losses)])
top, *scales = np.linalg.lstsq(terms / margins[:, None], ratings / margins)[0]
ottos = np.array(rows[1][2:])
ottos *= (top - OTTO) / (ottos @ scales)  # so that each kind of move, made as he does, is 1500
for kind, loss, scale in zip(("THROWS", "PLAYS"), ottos, scales, strict=True):
    print(f"{kind} = Scale(ottos_loss={loss:.3f}, rating_a_point={scale:.0f})")
