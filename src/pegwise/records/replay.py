"""Playing the deals that a record's lines describe."""

from dataclasses import dataclass

from pegwise.notation.plays import Figures
from pegwise.notation.scores import dashed
from pegwise.records import show
from pegwise.records.deals import ANY_TEN, Written
from pegwise.records.header import scores_on
from pegwise.records.lines import Line
from pegwise.records.model import count_key
from pegwise.records.unseen import fill_crib, fill_in, placed_as
from pegwise.rules.actions import SHOW, Action, Lay, SetScores, Show, Turn
from pegwise.rules.cards import UNKNOWN, Card, Cards, all_known
from pegwise.rules.dealing import noted_deal
from pegwise.rules.errors import IllegalError, NotationError
from pegwise.rules.events import Laid, Pegged
from pegwise.rules.scoring import MAX_COUNT, Kind, score_play, total
from pegwise.rules.state import Phase, State
from pegwise.rules.step import Referee
from pegwise.rules.variants import Counting


@dataclass(frozen=True, slots=True)
class Doubt:
    """A count that was taken at its least, though its suits may have made it more."""

    line: int
    action: int  # its place among the game's
    seat: int
    least: int
    most: int


class Replay:
    def __init__(self, start: State, first: Written) -> None:
        self.start, self.rules, self.referee = start, start.rules, Referee(start)
        self.deal, self.began = first, 0  # how many actions came before it
        self.counted: set[str] = set()  # the keys of this deal's counts so far
        self.doubts: list[Doubt] = []  # since the last score that was written

    @property
    def state(self) -> State:
        return self.referee.state()

    def take(self, deal: Written, *, last: bool) -> None:
        self.deal, self.began, self.counted = deal, len(self.referee.actions), set()
        with deal.opening:
            self.check_not_over()
            if deal.dealer != self.referee.dealer:
                raise IllegalError(
                    f"The deal passes in turn: seat {self.referee.dealer + 1} deals now, "
                    f"not seat {deal.dealer + 1}."
                )
        if before := deal.lines.get("before"):
            self.check_scores(before)
            check_star(before, self.state)
        after = deal.lines.get("after")
        scores = self.scores_on(after) if after else None
        if deal.cards or deal.play or not last or scores not in (None, self.referee.scores):
            self.deal_cards(last)
            self.lay_cards()
            self.count_show(scores)
        if after and scores:
            self.end_at(scores, after, last)
        self.check_counts_made()
        if not last and self.referee.phase not in (Phase.DEAL, Phase.OVER):
            with deal.opening:
                raise IllegalError(f"Another deal follows this one, but {self.lack()}.")

    def do(self, action: Action, line: Line) -> None:
        with line:
            if claimed := show.take_and_claim(self.referee, action, self.deal):
                self.counted.add(claimed)

    def deal_cards(self, last: bool) -> None:
        deal, rules = self.deal, self.rules
        scored = "after" in deal.lines
        starter = deal.starter or (UNKNOWN if deal.play and scored else None)
        dealt = rules.seats * rules.dealt + rules.crib_from_pack
        if starter and sum(card.known for card in deal.cards) <= dealt - (not deal.starter):
            fill_in(deal, finished=deal.tells_of_show or (rules.one_count and (scored or not last)))
        if deal.crib and starter:
            deal.crib = fill_crib(deal)
        hands = {seat: (hand, deal.thrown.get(seat, ())) for seat, hand in deal.hands.items()}
        for action in noted_deal(rules, hands, deal.crib_card):
            self.do(action, deal.opening)
        if starter:
            line = deal.lines.get("starter", deal.opening)
            with line:
                if self.referee.phase is not Phase.STARTER:
                    raise IllegalError(f"The starter cannot be turned yet: {self.lack()}.")
            self.do(Turn(starter), line)

    def lay_cards(self) -> None:
        referee = self.referee
        for place, played in enumerate(self.deal.play):
            line, turn, card = self.deal.play_lines[place], referee.turn, played.card
            if turn is None or referee.due or not card.known or card not in referee.hands[turn]:
                with line:
                    turn, card = self.meant(card, place)
            sequence = (*referee.sequence, card) if played.figures else ()
            self.do(Lay(turn, card), line)
            if played.figures:
                with line:
                    self.check_figures(played.figures, sequence)

    def count_show(self, scores: tuple[int, ...] | None) -> None:
        """Count as far as the cards, the lines and the scores after the deal tell."""
        deal, referee = self.deal, self.referee
        if referee.phase is not Phase.SHOW or not deal.starter:
            return
        plain = not (deal.claims or deal.next) and all(card.suit for card in deal.cards)
        explained = show.explaining(self.state, deal, scores) if scores and not plain else None
        while referee.phase is Phase.SHOW:
            if plain:
                self.do(SHOW, deal.opening)
            elif not self.count(explained.pop(0) if explained else None, scores):
                break

    def count(self, worth: int | None, scores: tuple[int, ...] | None) -> bool:
        """Make the next count, unless the record stops before it or does not tell what it was."""
        deal, state = self.deal, self.state
        key, (seat, _, cards) = str(count_key(state)), state.next_shown
        possible = show.by_cards(state, deal)
        if key == deal.next:
            return False
        if worth is None:
            worth = show.by_lines(state, deal)
        if worth is None and not possible:
            worth = show.by_score(state, scores) if scores else None
            if worth is None:
                return False
        if worth is None and len(possible) > 1:
            line, place = deal.lines.get(key, deal.opening), len(self.referee.actions)
            self.doubts.append(Doubt(line.number, place, seat, possible[0], possible[-1]))
        self.counted |= {key, f"claim {key}"} if f"claim {key}" != deal.next else {key}
        if not all_known(cards):
            self.do(Show(possible[0] if worth is None else worth), deal.opening)
        else:
            self.do(Show(worth) if len(possible) > 1 else SHOW, deal.opening)
        return True

    def end_at(self, scores: tuple[int, ...], line: Line, last: bool) -> None:
        """The scores are checked if the cards have told the whole deal, and otherwise end it."""
        if scores != self.referee.scores and self.doubts_explain(scores):
            self.take_back_show()
        referee = self.referee
        told = referee.phase in (Phase.DEAL, Phase.OVER)
        stops = self.deal.next or (last and scores == referee.scores)
        if told or (stops and referee.starter is not UNKNOWN):
            self.check_scores(line)
            for doubt in self.doubts:
                referee.actions[doubt.action] = Show(doubt.least)  # now it is known
        else:
            self.do(SetScores(scores), line)
            self.counted |= {key for key in self.deal.claims if "hand" in key or "crib" in key}
        self.doubts.clear()

    def doubts_explain(self, scores: tuple[int, ...]) -> bool:
        """Whether points hidden before this deal's show could account for those scores."""
        referee, rules = self.referee, self.rules
        earlier = any(doubt.action < self.began for doubt in self.doubts)
        if not earlier and referee.starter is not UNKNOWN:  # which may have been his heels
            return False
        if referee.phase is not Phase.DEAL or rules.winner_at(scores) is not None:
            return True  # the true game may have stopped at any count
        return all(
            0 <= scores[side[0]] - referee.scores[side[0]] <= self.hidden_from(side)
            for side in rules.sides
        )

    def hidden_from(self, side: tuple[int, ...]) -> int:
        return sum(doubt.most - doubt.least for doubt in self.doubts if doubt.seat in side)

    def take_back_show(self) -> None:
        """Undo this deal's show, or the card that seemed to win, for the scores to replace it."""
        actions = self.referee.actions
        places = range(self.began, len(actions))
        undone = [place for place in places if isinstance(actions[place], Show)]
        if not undone and self.referee.winner is not None:
            undone = [place for place in places if isinstance(actions[place], Turn | Lay)][-1:]
        if undone:
            self.referee = Referee(self.start)
            for action in actions[: undone[0]]:
                self.referee.take(action)

    def check_counts_made(self) -> None:
        deal = self.deal
        for key in deal.claims:
            if key in self.counted:
                continue
            with deal.lines[key]:
                if self.rules.counting is Counting.AUTO and ("heels" in key or "card" in key):
                    raise IllegalError(
                        'That claim needs "counting: self" or "counting: muggins" at the top.'
                    )
                raise IllegalError(f'This deal never comes to "{key}".')
        if deal.next and deal.next != count_key(self.state):
            with deal.lines["next"]:
                raise IllegalError(f'This deal never comes to "{deal.next}".')

    def meant(self, card: Card, place: int) -> tuple[int, Card]:
        """Who lays follows from the rules; a rank alone means that player's card of the rank."""
        self.check_not_over()
        state = self.state
        name = "ten-card" if card is ANY_TEN else card.name
        if state.phase is Phase.SHOW:
            raise IllegalError(f"The play is over before the {name} is laid.")
        if state.turn is None or state.due:
            raise IllegalError(f"The {name} cannot be laid in this deal: {self.lack()}.")
        own = placed_as(card, state.hands[state.turn], self.deal.cards)
        if len({held.rank for held in own}) > 1:
            raise NotationError(f"X may be the {' or the '.join(held.name for held in own)}.")
        if not own:
            raise IllegalError(f"The {name} {self.whereabouts(card, state.turn)}.")
        later = [played.card for played in self.deal.play[place + 1 :]]
        return state.turn, min(own, key=lambda held: held in later)

    def whereabouts(self, card: Card, turn: int) -> str:
        state = self.state
        for seat, hand in enumerate(state.hands):
            if card.known and placed_as(card, hand, (card,)):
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

    def lack(self) -> str:
        """What keeps this deal from going on."""
        state = self.state
        key = count_key(state)
        if key and key == self.deal.next:
            return f'it stops before "{key}"'
        or_score = 'and it has no "score" after it'
        match state.phase:
            case Phase.THROW if self.deal.starter or "after" in self.deal.lines:
                return f"hand {state.thrown.index(()) + 1} has no throw in brackets"
            case Phase.THROW | Phase.STARTER:
                return f'its "starter" line is missing, {or_score}'
            case Phase.PLAY:
                return f"its play stops after {len(state.laid)} cards, {or_score}"
            case _:
                return (
                    f'its {key} holds unknown cards. Give the points, as in "claim {key}: 4", '
                    'or the "score" after the deal'
                )

    def check_not_over(self) -> None:
        if (winner := self.referee.winner) is not None:
            raise IllegalError(
                f"The game is already over: seat {winner + 1} has reached {self.rules.target}."
            )

    def check_figures(self, figures: Figures, sequence: Cards) -> None:
        referee, laid = self.referee, self.referee.laid[-1]
        go = laid.count < MAX_COUNT and (referee.winner is not None or referee.due is not None)
        for event in reversed(referee.events):
            if isinstance(event, Laid):
                break
            if isinstance(event, Pegged):
                go |= any(score.kind in (Kind.GO, Kind.LAST_CARD) for score in event.scores)
        figures.check(laid.card, laid.count, total(score_play(sequence)), go)

    def scores_on(self, line: Line) -> tuple[int, ...]:
        return tuple(min(score, self.rules.target) for score in scores_on(line, self.rules).scores)

    def check_scores(self, line: Line) -> None:
        written, made = self.scores_on(line), self.referee.scores
        if written == made:
            return
        advice = ""
        if self.doubts:
            advice = " No nob or flush explains the difference."
        elif self.referee.deal <= 1:
            advice = ' A score before the first deal goes in "start:".'
        wrong = f"The cards make the score {dashed(made)} here, by seat, not {dashed(written)}."
        with line:
            raise IllegalError(wrong + advice)


def check_star(line: Line, state: State) -> None:
    starred = scores_on(line, state.rules).dealer
    if starred is not None and starred not in state.rules.side_of(state.dealer):
        with line:
            raise IllegalError(f"The star marks the dealer, but seat {state.dealer + 1} deals.")
