"""All that the coach can say about a move.

A statement is a kind and its facts, and its words are made from those alone. So a test can check
every fact against the position, and knows that the words claim nothing else. No statement names
a seat or says "you", so each serves a hint and a review of any seat.

A reason opens with a statement that names its move and is in its favour. Against another move,
that statement names both.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, unique
from typing import Any

from pegwise.coach.reasons.words import fill

CAPTION = 130  # characters that fit a phone's caption


@unique
class Says(Enum):
    """`move` and `other` are a card to lay or the cards to keep. See `fill` for the formats."""

    # A card
    WINS = "{move} {scores:does} and wins the game."
    WINS_SOONER = "{move} {scores:does} and wins the game; {other} scores {less:only}."
    ONLY_LEFT = "{move} is the only card left."
    ONLY_FIT = "{move} is the only card that fits."
    IT_SCORES = "It {scores:does}."
    SCORES = "{move} {scores:does}."
    SCORES_MORE = "{move} {scores:does}; {other} scores {less:only}."
    UNANSWERED = "{move} leaves {count}, and nobody else can lay on it."
    RUNS_ON = "Then {answer} {scores:does}."
    NO_THREAT = "{move} leaves {count}, and no reply makes fifteen, 31, a pair or a run."
    SAFE_LEAD = "{move} is a safe lead: no card can make fifteen on it."
    ONE_THREAT = "{move} leaves {count}, where only {ranks:one} scores."
    RISK = "{other} would leave {count}, and {ranks:any} {scores:does}."
    SAFER = "{move} is safer than {other}, which leaves {count}: {ranks:any} {scores:does}."
    SAFER_THAN_SCORING = (
        "{move} is safer than {other}, which scores {points}, but then {ranks:any} {scores:does}."
    )
    FEWER_SCORE = "On {move}, {fewer:cards} out of sight would score; on {other}, {more}."
    TRAP = "If {ranks:any} scores {points} on {move}, {answer} {scores:does}."
    ONLY_TRAP = (
        "Unlike {other}, {move} sets a trap: "
        "if {ranks:any} scores {points}, {answer} {scores:does}."
    )
    ANSWERS = (
        "After {move}, {answered} of {unseen} unseen cards give this hand something to score; "
        "after {other}, {fewer:none}."
    )
    GO_LIKELIER = (
        "{move} makes the go likelier: it leaves room for {room} of {unseen} unseen cards, "
        "{other} for {more}."
    )
    KEEPS_LOW = "{move} keeps {other} back, which still fits after {fits} of {replies} replies."
    KEEPS_FOR_LATER = "{move} keeps {other} back: a low card is the likelier to fit near 31."
    KEEPS_FIVE = "{move} keeps {other} back, to make fifteen on a ten-card later."
    LIKELY_SAFER = (
        "{move} is safer, given what the opponent probably holds: "
        "the chance of a reply for {points} or more is {chances:chances} after {other}."
    )
    SUITS_ALIKE = "{move} is as good as any: suits mean nothing in the play."
    LETS_OUT = (
        "{move} holds {whom} off: {fewer:cards} would peg the {need} needed at once, "
        "against {more} after {other}."
    )
    GETS_OUT = (
        "With {need} needed, {more} of {unseen} unseen cards set up a winning card after {move}; "
        "after {other}, {fewer:none}."
    )

    # A throw
    KEEPS = "{move} holds {sure} points, {hand:.1f} on average with the starter."
    KEEPS_NOTHING = "{move} has no points yet, but averages {hand:.1f} with the starter."
    FEEDS_CRIB = "Throwing {throw} feeds the crib {maker}: it averages {crib:.1f}."
    OWN_CRIB = "With {throw} in it, {whose} adds about {crib:.1f}."
    GIVES_CRIB = "That is worth giving the dealer {maker} (a crib of {crib:.1f})."
    FAR_APART = "{throw} are far apart, which holds the dealer's crib to {crib:.1f}."
    THEIR_CRIB = "With {throw} the dealer's crib averages {crib:.1f}."
    HOLDS_MORE = (
        "{move} holds {sure} points against {less} for {other}, and averages {hands:averages}."
    )
    STARTER_HELPS = "With the starter {move} averages {hands:averages} for {other}."
    FEEDS_CRIB_MORE = (
        "Throwing {throw} feeds the crib {maker}: it averages {cribs:averages} with {instead}."
    )
    BETTER_CRIB = "With {throw} in it, {whose} averages {cribs:averages} with {instead}."
    WOULD_GIVE = (
        "{instead} gives the dealer {maker}. With {throw} the crib averages {cribs:averages}."
    )
    PEGS_MORE = "{move} does {gain:.1f} points better than {other} in the play."
    OUTWEIGHS = "That outweighs the {cost:.1f} it costs in the {part}."
    ONE_OF_TWO = "It adds {cost:.1f} to one opponent's crib."
    ENOUGH = "{move} makes the {need} needed to win with {starters:starters}."
    ENOUGH_MORE_OFTEN = (
        "With {need} needed to win, {move} gets there with {starters:starters}; "
        "{other} with {fewer:none}."
    )
    REACHES_MORE_OFTEN = (
        "{move} makes {points} or more with {starters:starters}, {other} with {fewer:none}."
    )
    PASSES_THE_LINE = "It makes the {points} to pass the skunk line with {starters:starters}."
    BOTH_ENOUGH = "Either hand is enough, so the play decides."
    NO_SHOW = "A dealer on {score} always pegs out, so no hand is counted."
    COUNTS_FIRST = "{who} needs only {need}, and counts {when}."
    BY_AVERAGES = "{move} is the best on average points, whatever the score."
    COVERS_MORE_LEADS = "It scores at once on {leads} of {unseen} leads, not {fewer}."

    # Either
    PEGS_OUT_MORE = "{move} {pegs} the {need} needed more often than {other}: {chances:chances}."
    HOLDS_OFF_MORE = "{move} lets {whom} peg out less than {other}: {chances:chances}."
    ANY_WINS = "{move} wins at least {chance:chance} of games, as every choice does."
    WINS_MORE = "At {scores:score}, {move} wins {chances:chances} for {other}."
    SKUNKED_LESS = "{move} is skunked less often than {other}: {chances:chances}."
    SKUNKS_MORE = "{move} wins by a skunk more often than {other}: {chances:chances}."
    BETTER_BY = "On average {move} comes out {gain:.1f} points better than {other}."
    WORTH_MORE = "Counting skunks, {move} comes out ahead of {other}."
    CLOSE = "There is next to nothing between {move} and {other}."
    UNCLEAR = "Master finds {move} and {other} too close to call."

    # The board. Here `move` and `other` are the cards laid or thrown.
    MASTER_WOULD = (
        "Master would {verb} {move}: the chance of {result} is {chances:chances} for {other}."
    )
    STANCE = (
        "Play {stance}: at {scores:score}, {verb} {move}, "
        "though {other} is {gain:.1f} points better on average."
    )
    PLAY_ON = (
        "Play on: keep the best hand and take every peg. "
        "With {points} more for each player, the chance goes {chances:change}."
    )
    PLAY_SAFE = (
        "Play safe: starve the crib and avoid pairs and runs. "
        "With {points} more for each player, the chance goes {chances:change}."
    )

    def __call__(self, **facts: Any) -> "Statement":
        return Statement(self, facts)


@dataclass(frozen=True, slots=True)
class Statement:
    kind: Says
    facts: Mapping[str, Any]

    def __str__(self) -> str:
        return fill(self.kind.value, self.facts)


@dataclass(frozen=True, slots=True)
class Reason:
    statements: tuple[Statement, ...]

    def __str__(self) -> str:
        return " ".join(map(str, self.statements))


def reason(first: Statement, *extras: Statement | None) -> Reason:
    """The first statement, and the first of the others that a caption has room for."""
    for extra in extras:
        if extra and len(str(both := Reason((first, extra)))) <= CAPTION:
            return both
    return Reason((first,))
