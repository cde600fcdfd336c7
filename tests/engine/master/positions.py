"""Positions written as a player would give them. Scores are mine, then theirs."""

from pegwise.notation.cards import parse_card, parse_cards
from pegwise.rules.actions import Lay, Throw
from pegwise.rules.position import play_view, throw_view
from pegwise.rules.state import Phase
from pegwise.rules.view import view_of


def throwing(hand, scores, *, dealer):
    return throw_view(parse_cards(hand), dealer=dealer, scores=scores)


def laying(kept, thrown, starter, played, scores, *, dealer):
    played = parse_cards(played) if played else ()
    cards = parse_cards(kept), parse_cards(thrown), parse_card(starter), played
    return play_view(*cards, dealer=dealer, scores=scores)


def decisions(game):
    """The view before each throw and each card."""
    steps = game.steps()
    return [view_of(state, move.seat) for state, move, _ in steps if isinstance(move, Throw | Lay)]


def options(player, view):
    return (player.throw_options if view.phase is Phase.THROW else player.play_options)(view)
