"""A score sheet as the page sends it, and the game that the rules make of it."""

from dataclasses import replace
from datetime import datetime
from typing import Annotated

from msgspec import Meta

from pegwise.app.protocol import Body
from pegwise.app.table.new_game_calls import MatchTerms, match_of
from pegwise.notation.cards import parse_card
from pegwise.rules.actions import SetScores
from pegwise.rules.cards import Cards
from pegwise.rules.dealing import noted_deal
from pegwise.rules.errors import IllegalError
from pegwise.rules.game import Game
from pegwise.rules.scoring import BEST_HAND
from pegwise.rules.variants import GAMES, GameName, Rules

Key = Annotated[str, Meta(min_length=1, max_length=40)]
BySide = tuple[Annotated[int, Meta(ge=0, le=999)], ...]


class BoardPlayer(Body, frozen=True):
    name: str
    person: int | None = None  # of the household; anyone else is a guest


class NotedHand(Body, frozen=True):
    seat: int
    dealer: int  # whose crib the board showed when it was noted
    cards: tuple[str, ...]  # all that were dealt
    thrown: tuple[str, ...]


class BoardDeal(Body, frozen=True):
    scores: BySide  # after it
    hands: tuple[NotedHand, ...] = ()


class ScoreSheet(Body, frozen=True):
    """One game. It has `deals` once it is won, or else a bare `result`, or neither."""

    key: Key  # the same each time that this game is sent
    players: tuple[BoardPlayer, ...]  # by seat
    revision: Annotated[int, Meta(ge=0, le=10**9)] = 0  # rises with each change
    started: Annotated[datetime, Meta(tz=True)] | None = None
    rules: GameName = "six-card"
    target: int = 121
    match: MatchTerms | None = None
    earlier: tuple[BySide, ...] = ()  # the final scores of the games before it in its match
    follows: Key | None = None  # the last of those
    dealer: int | None = None  # of the first deal
    deals: tuple[BoardDeal, ...] = ()
    result: BySide | None = None


def game_on(sheet: ScoreSheet) -> tuple[Game, list[int]]:
    """The game, and the numbers of the deals in which a noted hand had to be left out."""
    rules = replace(GAMES[sheet.rules].played_to(sheet.target), match=match_of(sheet.match))
    if len(sheet.players) != rules.seats:
        raise IllegalError(f"{rules.title} is for {rules.seats} players, not {len(sheet.players)}.")
    game = Game.new(rules, dealer=sheet.dealer, standing=_standing(rules, sheet.earlier))
    if sheet.result is not None:
        if sheet.deals:
            raise IllegalError("A sheet has either its deals or a bare result.")
        if rules.winner_at(scores := _by_seat(rules, sheet.result)) is None:
            raise IllegalError(f"Nobody has won at that score. The winner has {rules.target}.")
        if max(scores) >= rules.target + BEST_HAND:
            raise IllegalError(f"A game to {rules.target} cannot end at {max(scores)}.")
        return game.after(SetScores(scores)), []
    left_out = []
    for number, deal in enumerate(sheet.deals, 1):
        hands = _hands(deal, game.state.dealer)
        if len(hands) < len(deal.hands):
            left_out.append(number)
        game = game.after(*noted_deal(rules, hands), SetScores(_by_seat(rules, deal.scores)))
    return game, left_out


def _standing(rules: Rules, earlier: tuple[BySide, ...]) -> tuple[int, ...]:
    """A page that could not ask has played on past the end of a match, and so into another."""
    standing = level = (0,) * rules.seats
    for scores in earlier:
        standing = rules.standing_after(standing, _by_seat(rules, scores))
        if rules.match and max(standing) >= rules.match.target:
            standing = level
    return standing


def _by_seat(rules: Rules, scores: BySide) -> tuple[int, ...]:
    if len(scores) != len(rules.sides):
        raise IllegalError(f"Give a score for each of {len(rules.sides)} sides.")
    return rules.by_seat(scores)


def _hands(deal: BoardDeal, dealer: int) -> dict[int, tuple[Cards, Cards]]:
    """Those that can be judged. A slip in noting one must not cost the game its result.

    Two that share a card cannot be refused as they are noted, for that would tell of the other.
    """
    hands = {
        hand.seat: (tuple(map(parse_card, hand.cards)), tuple(map(parse_card, hand.thrown)))
        for hand in deal.hands
        if hand.dealer == dealer
    }
    cards = [card for dealt, _ in hands.values() for card in set(dealt) if card.suit]
    return hands if len(set(cards)) == len(cards) else {}
