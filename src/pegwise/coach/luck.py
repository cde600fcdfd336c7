"""Luck and skill: what moved the chance of winning, deal by deal.

Between deals the score says what the chance is. Whatever part of a deal's change the players'
choices and miscounts do not account for came from the cards, so the parts always add up.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from pegwise.coach.review import Decision
from pegwise.coach.short_game import on_full_board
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
    """One seat's chance of winning, from 0 to 1, over some deals. Costs are its own, then theirs.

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

    def opposite(self) -> "Split":
        """The same from the other seat."""
        return Split(1 - self.before, 1 - self.after, self.choices[::-1], self.miscounts[::-1])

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


def chance_between_deals(state: State) -> float:
    """Seat 0's chance before a deal, or at the end of the game."""
    return win_chances(state.rules, state.scores, state.dealer)[0]


def split_deals(game: Game, seat: int, decisions: Sequence[Decision]) -> tuple[Split, ...]:
    """Each finished deal, for this seat. `decisions` holds both seats' moves in those deals."""
    splits = []
    for before, actions, after in _finished_deals(game):
        losses = [0.0, 0.0]
        for decision in decisions:
            if decision.deal == after.deal:
                losses[decision.seat] += decision.chance_lost
        chance = chance_between_deals(after)
        mine_right = _recounted(before, actions, right=(0,), otherwise=chance)
        both_right = _recounted(before, actions, right=(0, 1), otherwise=chance)
        miscounts = (mine_right - chance, mine_right - both_right)
        choices = (losses[0], losses[1])
        split = Split(chance_between_deals(before), chance, choices, miscounts)
        splits.append(split if seat == 0 else split.opposite())
    return tuple(splits)


def _finished_deals(game: Game) -> Iterator[tuple[State, list[Action], State]]:
    steps = list(game.steps())
    reached = [*(state for state, _, _ in steps[1:]), game.state]
    first = 0
    for place, ((_, action, _), after) in enumerate(zip(steps, reached, strict=False)):
        if isinstance(action, Deal):
            first = place
        if after.deal and after.phase in (Phase.DEAL, Phase.OVER):
            yield steps[first][0], list(game.actions[first : place + 1]), after


def _recounted(
    state: State, actions: Sequence[Action], right: tuple[int, ...], otherwise: float
) -> float:
    """Seat 0's chance after this deal if these seats had claimed what they had."""
    if state.rules.counting is Counting.AUTO or isinstance(actions[-1], SetScores):
        return otherwise
    to_come = iter(actions)
    while True:
        # If a miscount ended the real game early, Master plays out the rest, given the cards.
        action = next(to_come, None)
        if not action and not all_known(state.in_use):
            return otherwise
        action = action or _next_action(state)
        if isinstance(action, Claim) and state.due and action.seat in right:
            action = Claim(action.seat, total(state.due.scores))
        state, _ = apply(state, action)
        if state.phase in (Phase.DEAL, Phase.OVER):
            return chance_between_deals(state)


def _next_action(state: State) -> Action:
    if state.phase is Phase.PLAY and state.turn is not None:
        return Lay(state.turn, master().play(on_full_board(view_of(state, state.turn))))
    return Show() if state.phase is Phase.SHOW else choice(state, master())


def in_words(split: Split, players: Sequence[str], unjudged: Sequence[str] = ()) -> str:
    """Who had the cards, who played better, and which told. `players` starts with the seat's.

    `unjudged` names those whose cards are not all known, and whose skill cannot be told from luck.
    """
    if unjudged:
        unknown = " and ".join(unjudged)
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
    if agree:
        return f"{cards}, and {skill}."
    told = "luck" if abs(split.cards) > abs(split.skill) else "skill"
    return f"{cards}, but {skill}. This time {told} counted for more."
