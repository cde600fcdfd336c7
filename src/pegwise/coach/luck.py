"""Luck and skill: what moved the chance of winning, deal by deal.

Between deals the score says what the chance is. Whatever part of a deal's change the players'
choices and miscounts do not account for came from the cards, so the parts always add up.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from math import fsum

from pegwise.coach.reasons.words import listed
from pegwise.coach.review import Decision
from pegwise.engine.players import master
from pegwise.engine.winning import win_chances
from pegwise.rules.actions import Action, Claim, Deal, Lay, SetScores, Show
from pegwise.rules.cards import all_known
from pegwise.rules.game import Game
from pegwise.rules.player import choice
from pegwise.rules.scoring import total
from pegwise.rules.state import Phase, State
from pegwise.rules.step import apply
from pegwise.rules.variants import Counting
from pegwise.rules.view import view_of

_SHOWN_DECIMALS = 3  # tenths of a per cent
_EVEN = 0.05  # luck smaller than this is not worth a name
_LEVEL = 0.03  # nor is a gap in skill smaller than this


@dataclass(frozen=True, slots=True)
class Split:
    """One side's chance of winning, from 0 to 1, over some deals.

    Each pair is what its own errors cost it, and then what its opponents' errors gave it:

    after = before + cards - choices[0] + choices[1] - miscounts[0] + miscounts[1]
    """

    before: float
    after: float
    choices: tuple[float, float]
    miscounts: tuple[float, float]
    cards: float = field(init=False)  # all the rest

    def __post_init__(self) -> None:
        object.__setattr__(self, "cards", self.after - self.before - self.skill)

    @property
    def skill(self) -> float:
        return self.choices[1] - self.choices[0] + self.miscounts[1] - self.miscounts[0]

    def rounded(self) -> "Split":
        """To tenths of a per cent, so that the parts add up as they are printed too."""
        figures = (self.before, self.after, *self.choices, *self.miscounts)
        before, after, *costs = (round(figure, _SHOWN_DECIMALS) for figure in figures)
        return Split(before, after, (costs[0], costs[1]), (costs[2], costs[3]))


def whole(deals: Sequence[Split]) -> Split:
    """The sum of one or more deals that follow each other."""
    choices = sum(deal.choices[0] for deal in deals), sum(deal.choices[1] for deal in deals)
    miscounts = sum(deal.miscounts[0] for deal in deals), sum(deal.miscounts[1] for deal in deals)
    return Split(deals[0].before, deals[-1].after, choices, miscounts)


def chance_between_deals(state: State, seat: int) -> float:
    """Before a deal, or at the end of the game."""
    return _win_chances(state.rules, state.scores, state.dealer)[state.rules.side_of(seat)[0]]


_win_chances = lru_cache(256)(win_chances)  # a race is slow, and each seat asks the same


def split_deals(game: Game, seat: int, decisions: Sequence[Decision]) -> tuple[Split, ...]:
    """Each finished deal, for this seat. `decisions` holds every seat's moves in those deals."""
    splits, own, everyone = [], game.rules.side_of(seat), range(game.rules.seats)
    for before, actions, after in _finished_deals(game):
        moves = [move for move in decisions if move.deal == after.deal]
        lost = fsum(move.chance_lost for move in moves if move.seat in own)
        gained = fsum(
            move.chance_lost * _share(before, seat, move.seat)
            for move in moves
            if move.seat not in own
        )
        ends = after, *(_recounted(before, actions, right) or after for right in (own, everyone))
        chance, own_right, all_right = (chance_between_deals(end, seat) for end in ends)
        miscounts = (own_right - chance, own_right - all_right)
        splits.append(Split(chance_between_deals(before, seat), chance, (lost, gained), miscounts))
    return tuple(splits)


def _share(before: State, seat: int, opponent: int) -> float:
    """Of what an opponent gives up. In three-handed the other two share it by their chances."""
    others = [side[0] for side in before.rules.sides if opponent not in side]
    between_them = sum(chance_between_deals(before, other) for other in others)
    return chance_between_deals(before, seat) / between_them if between_them else 1 / len(others)


def _finished_deals(game: Game) -> Iterator[tuple[State, list[Action], State]]:
    steps = list(game.steps())
    reached = [*(state for state, _, _ in steps[1:]), game.state]
    first = 0
    for place, ((_, action, _), after) in enumerate(zip(steps, reached, strict=False)):
        if isinstance(action, Deal):
            first = place
        if after.deal and after.phase in (Phase.DEAL, Phase.OVER):
            yield steps[first][0], list(game.actions[first : place + 1]), after


def _recounted(state: State, actions: Sequence[Action], right: Sequence[int]) -> State | None:
    """The end of this deal if these seats had claimed what they had, where that can be told."""
    if state.rules.counting is Counting.AUTO or isinstance(actions[-1], SetScores):
        return None
    to_come = iter(actions)
    while True:
        # If a miscount ended the real game early, Master plays out the rest, given the cards.
        action = next(to_come, None)
        if not action and not all_known(state.in_use):
            return None
        action = action or _next_action(state)
        if isinstance(action, Claim) and state.due and action.seat in right:
            action = Claim(action.seat, total(state.due.scores))
        state, _ = apply(state, action)
        if state.phase in (Phase.DEAL, Phase.OVER):
            return state


def _next_action(state: State) -> Action:
    if state.phase is Phase.PLAY and state.turn is not None:
        return Lay(state.turn, master().play(view_of(state, state.turn)))
    return Show() if state.phase is Phase.SHOW else choice(state, master())


def in_words(split: Split, players: Sequence[str], unjudged: Sequence[str] = ()) -> str:
    """Who had the cards, who played better, and which told. `players` are a side and its opponents.

    `unjudged` names those whose cards are not all known, and whose skill cannot be told from luck.
    """
    if unjudged:
        unknown = listed(unjudged)
        return f"Luck cannot be told from skill, as some cards held by {unknown} are not known."
    mine, theirs = players
    lucky = mine if split.cards > 0 else theirs
    better = mine if split.skill > 0 else theirs
    even, level = abs(split.cards) < _EVEN, abs(split.skill) < _LEVEL
    cards = "The cards ran about even" if even else f"The cards favoured {lucky}"
    if level:
        return f"{cards}, and there was little between the players."
    agree = even or (split.cards > 0) == (split.skill > 0)
    skill = f"{better} played better"
    if agree and not even and better != "you":
        return f"{cards}, who also played better."
    if agree:
        return f"{cards}, and {skill}."
    told = "luck" if abs(split.cards) > abs(split.skill) else "skill"
    return f"{cards}, but {skill}. This time {told} counted for more."
