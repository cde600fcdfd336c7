"""What a card does, and what can be laid on it, as far as one seat can tell."""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace

from pegwise.coach.reasons.words import made
from pegwise.engine.options import PlayOption
from pegwise.rules.cards import PACK, Card, Cards, count_of, without
from pegwise.rules.scoring import MAX_COUNT, Kind, Score, Scores, score_play, total
from pegwise.rules.view import View


@dataclass(frozen=True, slots=True)
class Answer:
    """The held card that would score most next."""

    card: Card
    scores: Scores


@dataclass(frozen=True, slots=True)
class Reply:
    """A rank that an opponent may hold, and could lay on the card."""

    rank: int
    cards: int  # how many of it are unseen
    scores: Scores  # without the go
    answer: Answer | None  # None if no held card would fit
    takes_go: bool  # for certain, on this card or a later one

    @property
    def points(self) -> int:
        return total(self.scores) + self.takes_go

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
class Sequel:
    """What laying one card does."""

    card: Card
    count: int
    scores: Scores  # with the go or last card, where that is certain
    replies: tuple[Reply, ...]
    unseen: int  # cards that an opponent may hold
    run_on: Answer | None  # where nobody can lay in between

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
            if reply.scores:
                alike[made(reply.scores)].append(reply)
        return [
            Threat(tuple(each.rank for each in same), same[0].scores, sum(e.cards for e in same))
            for same in alike.values()
        ]

    def pegging(self, least: int) -> int:
        """How many unseen cards would be sure of this many points."""
        return sum(reply.cards for reply in self.replies if reply.points >= least)

    def answered(self, least: int) -> int:
        """After how many unseen cards a held one would score this many points."""
        return sum(reply.cards for reply in self.replies if reply.answer_points >= least)


def sequel(view: View, card: Card) -> Sequel:
    sequence, held = (*view.sequence, card), without(view.hand, (card,))
    count, unseen = count_of(sequence), possible_ranks(view)
    replies = tuple(
        _reply((*sequence, Card(rank)), cards, held, view.rules.seats)
        for rank, cards in unseen.items()
        if count + Card(rank).value <= MAX_COUNT
    )
    run_on = None if replies else _answer(sequence, held)
    scores = score_play(sequence) + _certain_go(view, card)
    return Sequel(card, count, scores, replies, unseen.total(), run_on)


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


def _reply(sequence: Cards, cards: int, held: Cards, seats: int) -> Reply:
    answer = _answer(sequence, held)
    takes_go = seats == 2 and not answer and count_of(sequence) < MAX_COUNT
    return Reply(sequence[-1].rank, cards, score_play(sequence), answer, takes_go)


def _answer(sequence: Cards, held: Cards) -> Answer | None:
    room = MAX_COUNT - count_of(sequence)
    answers = [Answer(card, score_play((*sequence, card))) for card in held if card.value <= room]
    return max(answers, key=lambda answer: total(answer.scores), default=None)


def possible_ranks(view: View) -> Counter[int]:
    """What an opponent may hold: the cards out of sight, less those that a Go has ruled out."""
    holders = [seat for seat in view.rules.round_from(view.seat)[:-1] if view.cards_left(seat)]
    if not holders:
        return Counter()
    ruled_out = min(map(view.ruled_out, holders))
    seen = [*view.hand, *view.thrown, *(laid.card for laid in view.laid)]
    seen += [view.starter] if view.starter else []
    possible = Counter(card.rank for card in PACK if card.value > ruled_out)
    return possible - Counter(card.rank for card in seen)
