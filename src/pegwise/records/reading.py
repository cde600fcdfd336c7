"""Reading a record is playing its game: whatever the rules refuse is refused with its line."""

from collections.abc import Iterator
from dataclasses import replace

from pegwise.records.deals import Written, read_deal
from pegwise.records.header import read_header
from pegwise.records.lines import MAX_FILE_SIZE, MAX_GAME_SIZE, Line, check_readable, games_in
from pegwise.records.model import Record, claim_key
from pegwise.rules.actions import Action, Claim, Deal, Lay, Show, Throw, Turn
from pegwise.rules.cards import Card
from pegwise.rules.errors import IllegalError, NotationError, PegwiseError
from pegwise.rules.events import Event
from pegwise.rules.game import Game
from pegwise.rules.scoring import total
from pegwise.rules.state import Phase
from pegwise.rules.step import apply


def read_record(data: str | bytes) -> Record:
    """The one game in a text, or in a file's bytes."""
    games = games_in(data, MAX_GAME_SIZE)
    record = _read(next(games))
    if further := next(games, None):
        raise NotationError(
            f"Line {further[0].number}: A second game starts here, and only one can be opened."
        )
    return record


def read_records(data: str | bytes) -> Iterator[Record]:
    """Every game in a file, one at a time; a bad one raises when its turn comes."""
    return map(_read, games_in(data, MAX_FILE_SIZE))


def sift_records(data: str | bytes) -> Iterator[tuple[int, Record | PegwiseError]]:
    """Each game's first line number, with its record or with the reason it cannot be read."""
    for lines in games_in(data, MAX_FILE_SIZE):
        try:
            yield lines[0].number, _read(lines)
        except PegwiseError as error:
            yield lines[0].number, error


def _read(lines: list[Line]) -> Record:
    check_readable(lines)
    parts: list[list[Line]] = [[]]
    for line in lines:
        if line.key == "dealer":
            parts.append([])
        parts[-1].append(line)
    header = read_header(parts[0])
    if len(parts) == 1:
        return header
    first = read_deal(header, parts[1][:1])
    replay = _Replay(header, first.dealer)
    unfinished = None
    for part in parts[1:]:
        deal = read_deal(header, part)
        replay.take(deal, last=part is parts[-1])
        unfinished = deal.part if deal.missing else None
    game = Game(replay.start, replay.state, tuple(replay.actions), tuple(replay.events))
    return replace(header, game=game, unfinished=unfinished)


class _Replay:
    def __init__(self, header: Record, dealer: int) -> None:
        self.start = self.state = replace(header.game.start, phase=Phase.DEAL, dealer=dealer)
        self.actions: list[Action] = []
        self.events: list[Event] = []

    def take(self, deal: Written, *, last: bool) -> None:
        with deal.opening.blamed():
            self.check_not_over()
            if deal.dealer != self.state.dealer:
                raise IllegalError(
                    f"The deal passes in turn: seat {self.state.dealer + 1} deals now, "
                    f"not seat {deal.dealer + 1}."
                )
        self.play_through(deal)
        for key in deal.claims:  # those that were made have been taken out
            with deal.lines[key].blamed():
                raise IllegalError(f'This deal never comes to "{key}".')
        if not last and (lack := self.lack(deal)):
            with deal.opening.blamed():
                raise IllegalError(f"Another deal follows this one, but {lack}.")

    def play_through(self, deal: Written) -> None:
        if not deal.missing:
            part = deal.part
            self.do(Deal(part.hands, part.crib_card), deal, deal.opening)
            for seat, cards in enumerate(part.thrown):
                if cards:
                    self.do(Throw(seat, cards), deal, deal.opening)
        if deal.starter:
            with deal.lines["starter"].blamed():
                if self.state.phase is not Phase.STARTER:
                    raise IllegalError(f"The starter cannot be turned yet: {self.lack(deal)}.")
            self.do(Turn(deal.starter), deal, deal.lines["starter"])
        for place, (card, line) in enumerate(deal.play):
            with line.blamed():
                lay = self.lay(card, deal, [later for later, _ in deal.play[place + 1 :]])
            self.do(lay, deal, line)
        while self.state.phase is Phase.SHOW:
            self.do(Show(), deal, deal.opening)

    def do(self, action: Action, deal: Written, line: Line) -> None:
        """Take the action, and make the claim that follows it: rightly, unless one is written."""
        with line.blamed():
            self.state, caused = apply(self.state, action)
        self.actions.append(action)
        self.events += caused
        if due := self.state.due:
            key = claim_key(due.source, due.seat, len(self.state.laid))
            points = deal.claims.pop(key, total(due.scores))
            self.do(Claim(due.seat, points), deal, deal.lines.get(key, line))

    def check_not_over(self) -> None:
        if self.state.winner is not None:
            raise IllegalError(
                f"The game is already over: seat {self.state.winner + 1} has reached "
                f"{self.state.rules.target}."
            )

    def lack(self, deal: Written) -> str | None:
        """What keeps this deal from going on."""
        state = self.state
        if deal.missing:
            return f'its "{deal.missing}" line is missing'
        match state.phase:
            case Phase.THROW:
                return f"hand {state.thrown.index(()) + 1} has no throw in brackets"
            case Phase.STARTER:
                return 'its "starter" line is missing'
            case Phase.PLAY:
                return f"its play stops after {len(state.laid)} cards, before the end"
        return None

    def lay(self, card: Card, deal: Written, later: list[Card]) -> Lay:
        """Who lays follows from the rules; a rank alone means that player's card of the rank."""
        self.check_not_over()
        state = self.state
        if state.phase is Phase.SHOW:
            raise IllegalError(f"The play is over before the {card.name} is laid.")
        if state.turn is None:
            raise IllegalError(f"The play cannot start in this deal: {self.lack(deal)}.")
        hand = state.hands[state.turn]
        if card in hand:
            return Lay(state.turn, card)
        if not card.suit or card not in (*state.in_use, state.starter):
            alike = [c for c in hand if c.rank == card.rank and not (c.suit and card.suit)]
            if alike:
                return Lay(state.turn, min(alike, key=lambda held: held in later))
        raise IllegalError(f"The {card.name} {self.whereabouts(card, state.turn)}.")

    def whereabouts(self, card: Card, turn: int) -> str:
        state = self.state
        for seat, hand in enumerate(state.hands):
            if any(held == card or Card(held.rank) == card for held in hand):
                return (
                    f"is seat {seat + 1}'s, but at a count of {state.count} "
                    f"it is seat {turn + 1}'s turn"
                )
        if any(laid.card == card for laid in state.laid):
            return "has been laid already"
        if card in state.crib:
            return "is in the crib"
        if card == state.starter:
            return "is the starter, which is never laid"
        return f"is not in the hand of seat {turn + 1}, whose turn it is"
