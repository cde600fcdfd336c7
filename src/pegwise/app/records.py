"""Saved games as records, and records as saved games."""

from datetime import UTC, datetime
from itertools import chain, islice

from pegwise.app.saved import FIRST, Origin, Saved, now
from pegwise.app.seating import NAMES, able, against
from pegwise.records import ORIGINS, PartDeal, Record, write_record
from pegwise.rules.actions import Deal, Throw
from pegwise.rules.cards import Card
from pegwise.rules.dealing import shuffled
from pegwise.rules.game import Game


def record_of(saved: Saved) -> Record:
    date = datetime.fromisoformat(saved.started)
    origin = saved.origin.value if saved.origin in ORIGINS else None
    return Record(saved.players, saved.game, date=date, origin=origin)


def record_text(saved: Saved) -> str:
    """A deal still in progress shows only the first player's cards: see `Saved.turned_to`."""
    text = write_record(record_of(saved), seat=FIRST)
    return (
        f"{text}# {saved.ended.how.capitalize()} by seat {saved.ended.seat + 1}\n"
        if saved.ended
        else text
    )


def saved_from(record: Record, origin: Origin, person: int) -> Saved:
    """The person takes the first seat. The second is the player of that name, or else Otto."""
    game = _dealt_out(record.game, record.unfinished) if record.unfinished else record.game
    name = record.players[1].lower()
    opponent = able(name, game.rules) if name in NAMES else "otto"
    started = _in_utc(record.date).isoformat(timespec="seconds") if record.date else now()
    seats = against(opponent, person, game.rules)
    return Saved(game, record.players, opponent, seats, origin, started=started, finished=started)


def _in_utc(date: datetime) -> datetime:
    """So that stored dates sort as text. A date with no zone is this machine's."""
    try:
        return date.astimezone(UTC)
    except (OverflowError, OSError, ValueError):  # beyond the years that the system's clock knows
        return date.replace(tzinfo=UTC)


def _dealt_out(game: Game, part: PartDeal) -> Game:
    """Deal the cards that a record leaves out, at random."""
    pack = list(shuffled())
    for known in sorted(chain(part.crib_card, *part.hands), key=lambda card: not card.suit):
        pack.remove(next(card for card in pack if known in (card, Card(card.rank))))
    cards = iter(pack)
    hands = tuple(hand or tuple(islice(cards, game.rules.dealt)) for hand in part.hands)
    crib = part.crib_card or tuple(islice(cards, game.rules.crib_from_pack))
    throws = (Throw(seat, thrown) for seat, thrown in enumerate(part.thrown) if thrown)
    return game.after(Deal(hands, crib), *throws)
