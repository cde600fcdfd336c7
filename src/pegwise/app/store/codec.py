"""Games as the database holds them. This is a stored format: extend it, never change it."""

import json
from collections.abc import Iterable
from dataclasses import asdict, replace
from functools import partial
from typing import Any, assert_never

from pegwise.rules.actions import (
    Action,
    Claim,
    Cut,
    Deal,
    Lay,
    Redeal,
    SetScores,
    Show,
    Throw,
    Turn,
)
from pegwise.rules.cards import BY_CODE, RANKS, UNKNOWN, Card, Cards, unknown
from pegwise.rules.game import Game
from pegwise.rules.state import Phase, State
from pegwise.rules.variants import GAMES, Counting, Match

DAMAGE = (ValueError, LookupError, TypeError, AttributeError)  # what decoding bad text can raise

# An unknown card is stored with the least that it may count, on which its holder's Gos depend.
_UNKNOWN = {unknown(least): f"?{least}" for least in range(1, 10)} | {UNKNOWN: "?"}
_CARDS = BY_CODE | {code: Card(rank) for rank, code in enumerate(RANKS, 1)}
_CARDS |= {code: card for card, code in _UNKNOWN.items()}

dump = partial(json.dumps, separators=(",", ":"))


def decode_game(opening: str, actions: str) -> Game:
    return decode_opening(json.loads(opening)).after(*map(decode_action, json.loads(actions)))


def encode_result(end: State, winner: int | None) -> str | None:
    """A game's row on the sheet of its match, once it has one."""
    if winner is None or not end.rules.match:
        return None
    return dump(
        {"scores": end.scores, "winner": winner, "skunk": end.skunk, "standing": end.standing}
    )


def encode_cards(cards: Iterable[Card]) -> str:
    return " ".join([_UNKNOWN.get(card) or str(card) for card in cards])


def decode_cards(text: str) -> Cards:
    return tuple([_CARDS[code] for code in text.split()])


def encode_opening(start: State) -> dict[str, Any]:
    rules = start.rules
    return {
        "rules": rules.name,
        "target": rules.target,
        "counting": rules.counting,
        "match": rules.match and asdict(rules.match),
        "dealer": None if start.phase is Phase.CUT else start.dealer,
        "scores": start.scores,
        "standing": start.opening_standing,
    }


def decode_opening(stored: dict[str, Any]) -> Game:
    usual = GAMES[stored["rules"]]
    rules = replace(
        usual.played_to(stored.get("target", usual.target)),
        counting=Counting(stored["counting"]),
        match=stored["match"] and Match(**stored["match"]),
    )
    return Game.new(
        rules, dealer=stored["dealer"], scores=stored["scores"], standing=stored["standing"]
    )


def encode_action(action: Action) -> list[Any]:
    match action:
        case Cut(cards):
            return ["cut", encode_cards(cards)]
        case Redeal(hands, crib, afresh):
            return [*encode_action(Deal(hands, crib)), afresh]
        case Deal(hands, crib):
            return ["deal", [encode_cards(hand) for hand in hands], encode_cards(crib)]
        case Throw(seat, cards):
            return ["throw", seat, encode_cards(cards)]
        case Turn(starter):
            return ["turn", str(starter)]
        case Lay(seat, card):
            return ["lay", seat, str(card)]
        case Show(points):
            return ["show"] if points is None else ["show", points]
        case Claim(seat, points):
            return ["claim", seat, points]
        case SetScores(scores):
            return ["scores", scores]
        case _:
            assert_never(action)


def decode_action(stored: list[Any]) -> Action:
    match stored:
        case ["cut", str(cards)]:
            return Cut(decode_cards(cards))
        case ["deal", list(hands), str(crib)]:
            return Deal(tuple(map(decode_cards, hands)), decode_cards(crib))
        case ["deal", list(hands), str(crib), list(afresh)]:
            return Redeal(tuple(map(decode_cards, hands)), decode_cards(crib), tuple(afresh))
        case ["throw", int(seat), str(cards)]:
            return Throw(seat, decode_cards(cards))
        case ["turn", str(starter)]:
            return Turn(*decode_cards(starter))
        case ["lay", int(seat), str(card)]:
            return Lay(seat, *decode_cards(card))
        case ["show"]:
            return Show()
        case ["show", int(points)]:
            return Show(points)
        case ["claim", int(seat), int(points)]:
            return Claim(seat, points)
        case ["scores", list(scores)]:
            return SetScores(tuple(scores))
    raise ValueError(f"unknown action {stored!r}")
