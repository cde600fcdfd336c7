"""The bot protocol: one JSON object a line each way. Both the bot and the arena speak it."""

import json
from collections.abc import Mapping
from typing import Any

from pegwise.engine.stakes import Scoring
from pegwise.notation.cards import parse_card
from pegwise.rules.cards import BY_CODE, Card, Cards, codes
from pegwise.rules.errors import NotationError, PegwiseError, quoted
from pegwise.rules.player import Player
from pegwise.rules.position import after_cards, after_laid, lead_view, throw_view
from pegwise.rules.speech import number_word
from pegwise.rules.state import Phase
from pegwise.rules.variants import GAMES, SIX_CARD, rules_named
from pegwise.rules.view import View

LONGEST_LINE = 65_536  # bytes; a real request is under 400

Message = dict[str, Any]


def request_for(view: View, scoring: Scoring = Scoring.WIN) -> Message:
    """Seats are counted to the left from the player's own, which is 0."""
    rules, seats = view.rules, view.rules.seats
    always: Message = {
        "dealer": view.is_dealer if seats == 2 else (view.dealer - view.seat) % seats,
        "scores": [*view.scores[view.seat :], *view.scores[: view.seat]],
    }
    if rules.name != SIX_CARD.name:
        always["rules"] = rules.name
    if rules.target != GAMES[rules.name].target:
        always["target"] = rules.target
    if scoring is not Scoring.WIN:
        always["scoring"] = scoring.value
    if view.phase is Phase.THROW:
        return {"ask": "throw", "hand": codes(view.hand), **always}
    if "rules" in always:
        always["laid_by"] = [(laid.seat - view.seat) % seats for laid in view.laid]
    return {
        "ask": "play",
        "kept": codes(view.kept),
        "thrown": codes(view.thrown),
        "starter": str(view.starter),
        "played": codes(laid.card for laid in view.laid),
        **always,
    }


def answer(players: Mapping[Scoring, Player], line: bytes) -> Message:
    """The reply to one line: the move of its scoring's player, or what is wrong with it."""
    try:
        request = read_line(line)
        view, scoring = view_asked(request), request.get("scoring")
        player = players[Scoring.WIN if scoring is None else Scoring.of(scoring)]
        if view.phase is Phase.THROW:
            return {"cards": codes(player.throw(view))}
        return {"card": str(player.play(view))}
    except PegwiseError as error:
        return {"error": str(error)}


def read_line(line: bytes) -> Message:
    if len(line) > LONGEST_LINE:
        raise NotationError(f"The line is too long: the limit is {LONGEST_LINE:,} bytes.")
    try:
        message = json.loads(line.decode("utf-8-sig"))
    except (ValueError, RecursionError):
        raise NotationError("The line is not JSON.") from None
    if not isinstance(message, dict):
        raise NotationError("The line must be one JSON object.")
    return message


def view_asked(request: Message) -> View:
    ask = _field(request, "ask")
    if ask not in ("throw", "play"):
        raise NotationError(f'"ask" must be "throw" or "play", not {quoted(str(ask))}.')
    rules = rules_named(str(request.get("rules", SIX_CARD.name)))
    if type(target := request.get("target", rules.target)) is not int:
        raise NotationError('"target" must be 61 or 121.')
    if target != rules.target:
        rules = rules.played_to(target)
    dealer, scores = _field(request, "dealer"), _field(request, "scores")
    if rules.seats == 2 and not isinstance(dealer, bool):
        raise NotationError('"dealer" must be true or false.')
    if rules.seats > 2 and type(dealer) is not int:
        raise NotationError('"dealer" must be a seat: 0 for your own, 1 on your left, and so on.')
    if not _are_numbers(scores, rules.seats):
        raise NotationError(
            f'"scores" must be {number_word(rules.seats)} whole numbers, starting with your own.'
        )
    if ask == "throw":
        return throw_view(cards_in(request, "hand"), dealer=dealer, scores=scores, rules=rules)
    kept, thrown, played = (cards_in(request, name) for name in ("kept", "thrown", "played"))
    starter = card_in(request, "starter")
    lead = lead_view(kept, thrown, starter, dealer=dealer, scores=scores, rules=rules)
    if rules.name == SIX_CARD.name:
        return after_cards(lead, played, my_turn=True)
    seats = _field(request, "laid_by")
    if not _are_numbers(seats, len(played)) or not set(seats) <= set(range(rules.seats)):
        raise NotationError('"laid_by" must give the seat that laid each card of "played".')
    return after_laid(lead, zip(seats, played, strict=True))


def _are_numbers(value: object, length: int) -> bool:
    return isinstance(value, list) and [type(number) for number in value] == [int] * length


def cards_in(message: Message, name: str) -> Cards:
    texts = _field(message, name)
    if not isinstance(texts, list) or not all(isinstance(text, str) for text in texts):
        raise NotationError(f'"{name}" must be a list of cards, such as ["5H", "TC"].')
    return tuple(map(_card, texts))


def card_in(message: Message, name: str) -> Card:
    text = _field(message, name)
    if not isinstance(text, str):
        raise NotationError(f'"{name}" must be one card, such as "5H".')
    return _card(text)


def _card(text: str) -> Card:
    """Programs write plain codes, and looking those up is far quicker than parsing them."""
    return BY_CODE.get(text) or parse_card(text)


def _field(message: Message, name: str) -> Any:
    if name not in message:
        raise NotationError(f'"{name}" is missing.')
    return message[name]
