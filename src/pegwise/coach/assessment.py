"""What one game shows of one player: their form, their habits and the cards that they had."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from pegwise.coach.habits import Habit, habit_of
from pegwise.coach.judgement import Judgement, cards_of
from pegwise.coach.rating import Form, Tally, tally_of
from pegwise.coach.review import Decision
from pegwise.coach.run_of_cards import hands_dealt
from pegwise.rules.cards import Cards, labels
from pegwise.rules.game import Game
from pegwise.rules.view import View

# The moves on which a player had help, by how many of the game's events came before each:
# the throw that a warning stopped, or no cards for a hint.
Help = Mapping[int, Cards]

_HABITS = 3  # that are named
_LEAST_POINTS = 0.1  # a game, for a habit to be worth naming


@dataclass(frozen=True, slots=True)
class Example:
    at: int
    points: float
    words: str


@dataclass(frozen=True, slots=True)
class Lapses:
    """The moves of one habit."""

    points: float
    worst: Example | None  # None if each was too slight to be called an error


@dataclass(frozen=True, slots=True)
class Hands:
    """The points of the hands that were dealt."""

    deals: int
    own: int
    opponents: int


@dataclass(frozen=True, slots=True)
class Assessment:
    """This is a stored format."""

    form: Form
    habits: dict[Habit, Lapses]
    worst: Example | None  # the move that lost most of the game
    hands: Hands


def assess(game: Game, seat: int, decisions: Iterable[Decision], helped: Help) -> Assessment:
    """From the seat's own decisions."""
    tallies = {"throw": Tally(), "play": Tally()}
    lost: dict[Habit, float] = defaultdict(float)
    examples: dict[Habit, list[Example]] = defaultdict(list)
    errors = []
    for decision in decisions:
        if helped.get(decision.at) == ():
            continue
        tries = [decision, *_stopped(decision, helped)]
        unaided = max(tries, key=lambda move: move.loss)
        tally, habit = tally_of(unaided), habit_of(unaided)
        tallies[decision.kind] += tally
        if habit:
            lost[habit] += tally.points
        if habit and unaided is decision and decision.is_error:
            examples[habit].append(_example(decision, tally.points))
            errors.append((decision.loss, examples[habit][-1]))
    return Assessment(
        form=Form(tallies["throw"], tallies["play"]),
        habits={
            habit: Lapses(
                round(points, 3), max(examples[habit], key=lambda e: e.points, default=None)
            )
            for habit, points in lost.items()
        },
        worst=max(errors, key=lambda error: error[0])[1] if errors else None,
        hands=_hands(game, seat),
    )


def costliest_error(decisions: Iterable[Decision], helped: Help) -> Example | None:
    """The move most worth a look in a game that is not rated. One that was hinted is left out."""
    errors = (move for move in decisions if move.is_error and helped.get(move.at) != ())
    worst = max(errors, key=lambda move: move.loss - move.noise, default=None)
    return _example(worst, worst.points_lost) if worst else None


def costliest_habits(games: Sequence[Assessment]) -> list[tuple[Habit, float]]:
    """Each with the points that it loses a game."""
    lost: dict[Habit, float] = defaultdict(float)
    for game in games:
        for habit, lapses in game.habits.items():
            lost[habit] += lapses.points / len(games)
    ranked = sorted(lost.items(), key=lambda pair: -pair[1])
    return [(habit, points) for habit, points in ranked[:_HABITS] if points >= _LEAST_POINTS]


def _stopped(decision: Decision, helped: Help) -> Iterator[Judgement]:
    """The throw that a warning stopped, if it was from this hand."""
    cards = helped.get(decision.at, ())
    for option in decision.options:
        if sorted(cards_of(option)) == sorted(cards):
            yield decision.instead(option)


def _example(move: Decision, points: float) -> Example:
    view, chosen = move.view, labels(sorted(move.chosen))
    if move.kind == "throw":
        did = f"threw {chosen} to {_whose_crib(view)} crib"
    else:
        did = f"laid {chosen} on {view.count}" if view.count else f"led {chosen}"
    held, best = labels(sorted(view.hand)), labels(sorted(move.best))
    words = f"In deal {move.deal} you held {held} and {did}. Better was {best}."
    return Example(move.at, round(points, 3), words)


def _whose_crib(view: View) -> str:
    if view.owns_crib:
        return "your" if view.is_dealer else "your partner's"
    return "the other" if len(view.rules.sides) == 2 else "an opponent's"


def _hands(game: Game, seat: int) -> Hands:
    deals = list(hands_dealt(game))
    return Hands(len(deals), *(sum(deal[each] for deal in deals) for each in (seat, 1 - seat)))
