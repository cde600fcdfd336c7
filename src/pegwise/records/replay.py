"""Playing the deals that a record's lines describe."""

from dataclasses import replace

from pegwise.notation.plays import Figures
from pegwise.notation.scores import Scoreline, dashed, parse_scores
from pegwise.records.deals import ANY_TEN, Written
from pegwise.records.lines import Line
from pegwise.records.model import count_key
from pegwise.records.unseen import fill_crib, fill_in, held_as
from pegwise.rules.actions import SHOW, Action, Claim, Deal, Lay, Show, Throw, Turn
from pegwise.rules.cards import Card, Cards, all_known
from pegwise.rules.errors import IllegalError, NotationError
from pegwise.rules.events import Laid, Pegged, Source
from pegwise.rules.game import Game
from pegwise.rules.scoring import BEST_HAND, MAX_COUNT, Kind, score_hand, score_play, total
from pegwise.rules.state import Phase
from pegwise.rules.step import Referee
from pegwise.rules.variants import Counting


class Replay:
    def __init__(self, first: Written) -> None:
        self.header = header = first.header
        start = header.record.game.start
        if "before" in first.scores and not any(start.scores):
            with first.lines["score before"]:
                scores, standing = first.scores["before"].scores, start.opening_standing
                start = Game.new(start.rules, scores=scores, standing=standing).start
        self.start = replace(start, phase=Phase.DEAL, dealer=first.dealer)
        self.referee, self.state = Referee(self.start), self.start
        self.deal = first

    def take(self, deal: Written, *, last: bool) -> None:
        self.deal, state = deal, self.state
        with deal.opening:
            self.check_not_over()
            if deal.dealer != state.dealer:
                raise IllegalError(
                    f"The deal passes in turn: seat {state.dealer + 1} deals now, "
                    f"not seat {deal.dealer + 1}."
                )
        self.check_score("before")
        if deal.claims and state.rules.counting is Counting.AUTO:
            self.refuse_claims()
        self.play_through(last)
        for key in deal.claims:  # those that were made have been taken out
            with deal.lines[key]:
                raise IllegalError(f'This deal never comes to "{key}".')
        if deal.next and deal.next != count_key(self.state):
            with deal.lines["next"]:
                raise IllegalError(f'This deal never comes to "{deal.next}".')
        if not last and (lack := self.lack()):
            with deal.opening:
                raise IllegalError(f"Another deal follows this one, but {lack}.")
        self.check_score("after")
        if last:
            self.check_header()

    def refuse_claims(self) -> None:
        """Where the points are pegged for the players, only unknown cards need a claim."""
        deal = self.deal
        for key in deal.claims:
            in_show = key.startswith(("claim hand", "claim crib"))
            if key != "crib" and not (in_show and (deal.any_unknown or deal.missing)):
                with deal.lines[key]:
                    raise IllegalError(
                        'A claim needs "counting: self" or "counting: muggins" at the top.'
                    )

    def play_through(self, last: bool) -> None:
        deal = self.deal
        unwritten = deal.missing and deal.hands and deal.header.format != 1
        if deal.starter and (deal.any_unknown or unwritten):
            deal.any_unknown = True
            fill_in(deal, finished=not last or deal.comes_to_show)
        crib = fill_crib(deal) if deal.crib and not deal.missing else ()
        if not deal.missing:
            part = deal.part
            with deal.opening:
                self.apply(Deal(part.hands, part.crib_card))
                for seat, cards in enumerate(part.thrown):
                    if cards:
                        self.apply(Throw(seat, cards))
        if deal.starter:
            with deal.lines["starter"]:
                if self.state.phase is not Phase.STARTER:
                    raise IllegalError(f"The starter cannot be turned yet: {self.lack()}.")
            self.do(Turn(deal.starter), deal.lines["starter"])
        for place, played in enumerate(deal.play):
            state = self.state
            line, turn, card = deal.play_lines[place], state.turn, played.card
            if turn is None or state.due or not _holds(state.hands[turn], card):
                with line:
                    turn, card = self.meant(card, place)
            sequence = (*state.sequence, card) if played.figures else ()
            self.do(Lay(turn, card), line)
            if played.figures:
                with line:
                    self.check_figures(played.figures, sequence)
        while self.state.phase is Phase.SHOW and (show := self.show(crib)):
            self.do(show, deal.opening)

    def apply(self, action: Action) -> None:
        self.referee.take(action)
        self.state = self.referee.state()

    def do(self, action: Action, line: Line) -> None:
        """Take the action, and make the claim that follows it: rightly, unless one is written."""
        with line:
            self.apply(action)
        if (due := self.state.due) and (key := count_key(self.state)) and key != self.deal.next:
            points = self.deal.claims.pop(key, total(due.scores))
            self.do(Claim(due.seat, points), self.deal.lines.get(key, line))

    def show(self, crib: Cards) -> Show | None:
        """The next count, unless the record stops before it or does not tell what it was."""
        deal, state = self.deal, self.state
        if not (deal.any_unknown or deal.next or deal.claims):
            return SHOW
        key = count_key(self.state)
        assert key
        assert deal.starter
        if key == deal.next:
            return None
        seat, source, cards = state.next_shown
        cards = crib if crib and source is Source.CRIB else cards
        worth = None
        if all_known(cards):
            worth = total(score_hand(cards, deal.starter, crib=source is Source.CRIB))
        countable = all_known(state.next_shown[2])
        claimed = countable and state.rules.counting is not Counting.AUTO
        for written in (key,) if claimed else (key, f"claim {key}"):
            if written in deal.claims:
                with deal.lines[written]:
                    worth = _agreed(worth, deal.claims.pop(written), key)
        if countable:
            return SHOW
        if worth is None and "after" in deal.scores and (seat != deal.dealer or key == "crib"):
            lead = min(deal.scores["after"].scores[seat], state.rules.target) - state.scores[seat]
            worth = lead if 0 <= lead <= BEST_HAND else None
        return None if worth is None else Show(worth)

    def meant(self, card: Card, place: int) -> tuple[int, Card]:
        """Who lays follows from the rules; a rank alone means that player's card of the rank."""
        self.check_not_over()
        state = self.state
        name = "ten-card" if card is ANY_TEN else card.name
        if state.phase is Phase.SHOW:
            raise IllegalError(f"The play is over before the {name} is laid.")
        if state.turn is None or state.due:
            raise IllegalError(f"The {name} cannot be laid in this deal: {self.lack()}.")
        own = held_as(card, state.hands[state.turn], self.deal.cards)
        if len({held.rank for held in own}) > 1:
            raise NotationError(f"X may be the {' or the '.join(held.name for held in own)}.")
        if not own:
            raise IllegalError(f"The {name} {self.whereabouts(card, state.turn)}.")
        later = [played.card for played in self.deal.play[place + 1 :]]
        return state.turn, min(own, key=lambda held: held in later)

    def whereabouts(self, card: Card, turn: int) -> str:
        state = self.state
        for seat, hand in enumerate(state.hands):
            if card.known and held_as(card, hand, (card,)):
                return (
                    f"is seat {seat + 1}'s, but at a count of {state.count} "
                    f"it is seat {turn + 1}'s turn"
                )
        unseen = [held for held in state.hands[turn] if not held.known]
        if any(laid.card == card for laid in state.laid) and (card.suit or not unseen):
            return "has been laid already"
        if card in state.crib:
            return "is in the crib"
        if card == state.starter:
            return "is the starter, which is never laid"
        if card is ANY_TEN and unseen:
            return "is in no hand that the record gives, so write 10, J, Q or K for X"
        if unseen:
            if card.value < unseen[0].value:
                return f"cannot be seat {turn + 1}'s, who said Go when it would have fitted"
            return f"cannot be laid at a count of {state.count}"
        return f"is not in the hand of seat {turn + 1}, whose turn it is"

    def lack(self) -> str | None:
        """What keeps this deal from going on."""
        deal, state = self.deal, self.state
        if deal.missing:
            advice = ' (with "format: pegwise 2" its cards are unknown)' * bool(
                deal.starter and deal.hands and deal.header.format == 1
            )
            return f'its "{deal.missing}" line is missing{advice}'
        key = count_key(self.state)
        if key and key == deal.next:
            return f'it stops before "{key}"'
        match state.phase:
            case Phase.THROW:
                return f"hand {state.thrown.index(()) + 1} has no throw in brackets"
            case Phase.STARTER:
                return 'its "starter" line is missing'
            case Phase.PLAY:
                return f"its play stops after {len(state.laid)} cards, before the end"
            case Phase.SHOW:
                return (
                    f'its {key} holds unknown cards. Give the points, as in "claim {key}: 4", '
                    'or the "score" after the deal'
                )
        return None

    def check_not_over(self) -> None:
        if self.state.winner is not None:
            raise IllegalError(
                f"The game is already over: seat {self.state.winner + 1} has reached "
                f"{self.state.rules.target}."
            )

    def check_figures(self, figures: Figures, sequence: Cards) -> None:
        state, laid = self.state, self.state.laid[-1]
        go = laid.count < MAX_COUNT and (state.winner is not None or state.due is not None)
        for event in reversed(self.referee.events):
            if isinstance(event, Laid):
                break
            if isinstance(event, Pegged):
                go |= any(score.kind in (Kind.GO, Kind.LAST_CARD) for score in event.scores)
        figures.check(laid.card, laid.count, total(score_play(sequence)), go)

    def check_score(self, when: str) -> None:
        if when in self.deal.scores:
            with self.deal.lines[f"score {when}"]:
                self.check_pegs(self.deal.scores[when])
                if when == "before":
                    _check_star(self.deal.scores[when], self.deal.dealer)

    def check_pegs(self, written: Scoreline) -> None:
        state = self.state
        if tuple(min(score, state.rules.target) for score in written.scores) != state.scores:
            raise IllegalError(
                f"The cards make the score {dashed(state.scores)} here, by seat, not "
                f'{dashed(written.scores)}. A score before the first deal goes in "start:".'
            )

    def check_header(self) -> None:
        """The scores at the top, once the game is known."""
        for key in ("start", "score"):
            if not (line := self.header.lines.get(key)):
                continue
            with line:
                written = parse_scores(line.value, self.state.rules.seats)
                if max(written.scores) >= self.state.rules.target:
                    self.check_pegs(written)
                    continue
                _check_star(written, self.start.dealer)
                twice = tuple(2 * score for score in written.scores)
                if key == "score" and any(twice) and twice == self.state.scores:
                    raise NotationError(
                        f"{dashed(written.scores)} may be the score before the deals, or the one "
                        'that they make. Write "start:" for the first; put the second at the end.'
                    )


def _holds(hand: Cards, card: Card) -> bool:
    return card.known and card in hand


def _agreed(worth: int | None, written: int, key: str) -> int:
    if worth not in (None, written):
        raise IllegalError(f"The {key} is worth {worth}, not {written}.")
    if written > BEST_HAND:
        raise IllegalError(f"No {key.split()[0]} is worth more than {BEST_HAND}, so not {written}.")
    return written


def _check_star(written: Scoreline, dealer: int) -> None:
    if written.dealer not in (None, dealer):
        raise IllegalError(f"The star marks the dealer, but it is seat {dealer + 1} who deals.")
