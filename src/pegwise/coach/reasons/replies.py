"""What a card does, and what can be laid on it, as far as one seat can tell."""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace

from pegwise.coach.reasons.words import made
from pegwise.engine.options import PlayOption
from pegwise.rules.cards import PACK, Card, Cards, count_of, without
from pegwise.rules.scoring import MAX_COUNT, Kind, Score, Scores, score_play, total
from pegwise.rules.view import View


@dataclass(frozen=True, slots=True)
class FollowUp:
    """The held card that would score most next."""

    card: Card
    scores: Scores


@dataclass(frozen=True, slots=True)
class Reply:
    """A rank that another player may hold, and could lay on the card."""

    rank: int
    cards: int  # how many of it are unseen
    scores: Scores  # without the go
    answer: FollowUp | None  # None if no held card would fit
    takes_go: bool  # for certain, on this card or a later one
    seat: int  # the first in turn that may hold it
    hostile: bool  # that seat is an opponent's, and not a partner's

    @property
    def points(self) -> int:
        return total(self.scores) + (1 if self.takes_go else 0)

    @property
    def answer_points(self) -> int:
        return total(self.answer.scores) if self.answer else 0


@dataclass(frozen=True, slots=True)
class Threat:
    """The ranks that would score the same thing in reply, and how many of them are unseen."""

    ranks: tuple[int, ...]
    scores: Scores
    cards: int

    @property
    def weight(self) -> int:
        return self.cards * total(self.scores)


@dataclass(frozen=True, slots=True)
class Lookahead:
    """What laying one card does."""

    card: Card
    count: int
    scores: Scores  # with the go or last card, where that is certain
    replies: tuple[Reply, ...]
    unseen: int  # cards that another player may hold
    run_on: FollowUp | None  # where nobody can lay in between

    @property
    def points(self) -> int:
        return total(self.scores)

    @property
    def fitting(self) -> int:
        return sum(reply.cards for reply in self.replies)

    @property
    def threats(self) -> list[Threat]:
        alike: dict[str, list[Reply]] = defaultdict(list)
        for reply in self.replies:
            if reply.scores and reply.hostile:
                alike[made(reply.scores)].append(reply)
        return [
            Threat(tuple(each.rank for each in same), same[0].scores, sum(e.cards for e in same))
            for same in alike.values()
        ]

    @property
    def danger(self) -> float:
        """What one unseen card scores against this seat in reply, on average."""
        return sum(threat.weight for threat in self.threats) / max(self.unseen, 1)

    @property
    def scoring(self) -> int:
        """How many unseen cards score against this seat in reply."""
        return sum(threat.cards for threat in self.threats)

    @property
    def opposed(self) -> bool:
        """Whether an opponent has the first chance to lay each reply."""
        return all(reply.hostile for reply in self.replies)

    def pegging(self, least: int) -> int:
        """How many unseen cards would be sure of this many points."""
        return sum(reply.cards for reply in self.replies if reply.points >= least)

    def answered(self, least: int) -> int:
        """After how many unseen cards a held one would score this many points."""
        return sum(reply.cards for reply in self.replies if reply.answer_points >= least)


def look_ahead(view: View, card: Card) -> Lookahead:
    sequence, held = (*view.sequence, card), without(view.hand, (card,))
    count, unseen = count_of(sequence), possible_ranks(view)
    holders = _holders(view)
    replies = tuple(
        _reply(view, (*sequence, Card(rank)), cards, held, holders)
        for rank, cards in unseen.items()
        if count + Card(rank).value <= MAX_COUNT
    )
    run_on = None if replies else _answer(sequence, held)
    scores = score_play(sequence) + _certain_go(view, card)
    return Lookahead(card, count, scores, replies, unseen.total(), run_on)


def with_the_go(view: View, option: PlayOption) -> PlayOption:
    """A player's figures, with the point for a go or last card that is certain."""
    if not _certain_go(view, option.card):
        return option
    points = option.points + 1
    # Master's value runs to the end of the play and has the point already; Otto's stops short.
    return replace(option, points=points, value=points if option.win is None else option.value)


def _certain_go(view: View, card: Card) -> Scores:
    room, held = MAX_COUNT - view.count - card.value, without(view.hand, (card,))
    if not room or any(each.value <= room for each in held):
        return ()
    if any(Card(rank).value <= room for rank in possible_ranks(view)):
        return ()
    last = sum(map(view.cards_left, range(view.rules.seats))) == 1
    return (Score(Kind.LAST_CARD if last else Kind.GO, (card,), 1),)


def _reply(view: View, sequence: Cards, cards: int, held: Cards, holders: dict[int, int]) -> Reply:
    card, answer = sequence[-1], _answer(sequence, held)
    takes_go = view.rules.seats == 2 and not answer and count_of(sequence) < MAX_COUNT
    seat = next(seat for seat, ruled_out in holders.items() if card.value > ruled_out)
    hostile = seat in view.rules.opponents_of(view.seat)
    return Reply(card.rank, cards, score_play(sequence), answer, takes_go, seat, hostile)


def _holders(view: View) -> dict[int, int]:
    """The other seats that still have cards, in turn, each with the value that its Gos rule out."""
    others = view.rules.round_from(view.seat)[:-1]
    return {seat: view.ruled_out(seat) for seat in others if view.cards_left(seat)}


def _answer(sequence: Cards, held: Cards) -> FollowUp | None:
    room = MAX_COUNT - count_of(sequence)
    answers = [FollowUp(card, score_play((*sequence, card))) for card in held if card.value <= room]
    return max(answers, key=lambda answer: total(answer.scores), default=None)


def possible_ranks(view: View) -> Counter[int]:
    """What the others may hold: the cards out of sight, less those that a Go has ruled out."""
    if not (holders := _holders(view)):
        return Counter()
    ruled_out = min(holders.values())
    seen = [*view.hand, *view.thrown, *(laid.card for laid in view.laid)]
    seen += [view.starter] if view.starter else []
    possible = Counter(card.rank for card in PACK if card.value > ruled_out)
    return possible - Counter(card.rank for card in seen)
