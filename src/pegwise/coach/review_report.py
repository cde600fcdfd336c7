"""A whole game's review: its decisions, its miscounts, and its luck and skill."""

from collections.abc import Sequence
from dataclasses import dataclass

from pegwise.coach.luck import Split, in_words, split_deals, whole
from pegwise.coach.miscounts import Miscount, miscounts
from pegwise.coach.reasons.figures import Chances
from pegwise.coach.reasons.words import listed
from pegwise.coach.review import Decision, moves_known_to
from pegwise.engine.stakes import Scoring
from pegwise.records import Record
from pegwise.rules.actions import Deal
from pegwise.rules.errors import IllegalError
from pegwise.rules.events import DealEnded, Dealt
from pegwise.rules.game import Game
from pegwise.rules.variants import Rules


@dataclass(frozen=True, slots=True)
class Review:
    rules: Rules
    seat: int  # whose luck it gives
    decisions: tuple[Decision, ...]  # every seat's, in order
    miscounts: tuple[Miscount, ...]
    deals: tuple[Split, ...]  # the finished ones
    scoring: Scoring  # the match's, if the game is part of one
    unjudged: tuple[int, ...]  # the seats whose cards are not known in some deal
    by_hand: bool  # some deal is known only in part, and by the score after it

    @property
    def luck(self) -> Split | None:
        """All the finished deals together."""
        return whole(self.deals) if self.deals else None

    @property
    def rounded_deals(self) -> tuple[Split, ...]:
        return tuple(deal.rounded() for deal in self.deals)

    def notes(self, players: Sequence[str]) -> list[str]:
        """What could not be judged, in words."""
        notes = []
        if self.unjudged and not self.by_hand:  # the next says it of all
            unjudged = listed([players[seat] for seat in self.unjudged])
            notes.append(f"Moves that {unjudged} made from unknown cards are not judged.")
        if self.by_hand and self.deals:
            notes.append(
                "Only hands that were noted are reviewed. Where a deal's play is not given, "
                "only its throws are judged."
            )
        if not all(card.suit for decision in self.decisions for card in decision.view.hand):
            notes.append("Flush and nob were not counted where suits were not given.")
        return notes

    def luck_in_words(self, players: Sequence[str]) -> str:
        """`players` are the names by seat, as they read inside a sentence."""
        if self.by_hand and not self.unjudged:
            return "Luck cannot be told from skill, as the play of some deals is not known."
        unjudged = [players[seat] for seat in self.unjudged]
        return in_words(whole(self.rounded_deals), self.sides_named(players), unjudged)

    def sides_named(self, players: Sequence[str]) -> tuple[str, str]:
        """The seat with any partner, and its opponents."""
        own = [self.seat, *(seat for seat in self.rules.side_of(self.seat) if seat != self.seat)]
        theirs = listed([players[seat] for seat in self.rules.opponents_of(self.seat)])
        three_ways = len(self.rules.sides) > 2  # what is said of the two may not hold of each
        return listed([players[seat] for seat in own]), "the others" if three_ways else theirs


def review(game: Game | Record, seat: int = 0, *, scoring: str = Scoring.WIN) -> Review:
    """Judge a game. Of a deal that is not over, only `seat`'s own moves are given."""
    game = game.game if isinstance(game, Record) else game
    if not 0 <= seat < game.rules.seats:
        raise IllegalError(f"This game has {game.rules.seats} seats.")
    moves = moves_known_to(game, seat)
    return review_of(game, seat, [move.judged(scoring) for move in moves], scoring)


def review_of(game: Game, seat: int, decisions: Sequence[Decision], scoring: str) -> Review:
    """The same, from moves that have been judged already."""
    deals = [action for action in game.actions if isinstance(action, Deal)]
    seats = range(game.rules.seats)
    return Review(
        rules=game.rules,
        seat=seat,
        decisions=tuple(decisions),
        miscounts=miscounts(game),
        deals=split_deals(game, seat, decisions),
        scoring=Scoring.under(game.rules, Scoring.of(scoring)),
        unjudged=tuple(s for s in seats if not all(deal.tells_cards_of(s) for deal in deals)),
        by_hand=game.pegged_by_hand,
    )


def chances(game: Game, reviewed: Review, seat: int) -> list[tuple[int, float]]:
    """A seat's chance of winning as it could tell at the time, by the number of events so far."""
    starts = [place for place, event in enumerate(game.events) if isinstance(event, Dealt)]
    ends = [place for place, event in enumerate(game.events) if isinstance(event, DealEnded)]
    deals = reviewed.deals if seat == reviewed.seat else split_deals(game, seat, ())
    points = [(start, deal.before) for start, deal in zip(starts[:1], deals, strict=False)]
    points += [(end, deal.after) for end, deal in zip(ends, deals, strict=True)]
    for decision in reviewed.decisions:
        if decision.seat == seat:
            points.append((decision.at, Chances.of(decision.best_option).win))
            points.append((decision.at + 1, Chances.of(decision.option).win))
    return sorted(points, key=lambda point: point[0])
