"""What can be laid on a card, as far as one seat can tell."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from pegwise.coach.reasons.words import made
from pegwise.rules.cards import PACK, Card, Cards, count_of, without
from pegwise.rules.scoring import MAX_COUNT, Scores, score_play, total
from pegwise.rules.view import View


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
class Outlook:
    """What laying one card does."""

    card: Card
    sequence: Cards  # with the card
    scores: Scores
    held: Cards  # afterwards
    fitting: int  # unseen cards that an opponent could lay on it
    threats: tuple[Threat, ...]  # the weightiest first
    unseen: int  # cards that an opponent may hold

    @property
    def count(self) -> int:
        return count_of(self.sequence)

    @property
    def points(self) -> int:
        return total(self.scores)

    @property
    def answerable(self) -> bool:
        return self.fitting > 0

    @property
    def danger(self) -> float:
        """What one unseen card scores in reply, on average."""
        return sum(threat.weight for threat in self.threats) / max(self.unseen, 1)

    def scoring_replies(self, least: int = 1) -> int:
        return sum(threat.cards for threat in self.threats if total(threat.scores) >= least)

    def follow_up(self, *between: Card) -> tuple[Card, Scores] | None:
        """The held card that would score most after these cards, if any would score."""
        sequence = (*self.sequence, *between)
        room = MAX_COUNT - count_of(sequence)
        tries = [(card, score_play((*sequence, card))) for card in self.held if card.value <= room]
        best = max(tries, key=lambda tried: total(tried[1]), default=None)
        return best if best and best[1] else None


def outlook(view: View, card: Card) -> Outlook:
    sequence = (*view.sequence, card)
    room = MAX_COUNT - count_of(sequence)
    unseen = _their_possible_ranks(view)
    fitting = [Card(rank) for rank in unseen if Card(rank).value <= room]
    alike: dict[str, list[Card]] = defaultdict(list)
    for reply in fitting:
        if scores := score_play((*sequence, reply)):
            alike[made(scores)].append(reply)
    threats = [
        Threat(
            ranks=tuple(reply.rank for reply in replies),
            scores=score_play((*sequence, replies[0])),
            cards=sum(unseen[reply.rank] for reply in replies),
        )
        for replies in alike.values()
    ]
    return Outlook(
        card=card,
        sequence=sequence,
        scores=score_play(sequence),
        held=without(view.hand, (card,)),
        fitting=sum(unseen[reply.rank] for reply in fitting),
        threats=tuple(sorted(threats, key=lambda threat: -threat.weight)),
        unseen=unseen.total(),
    )


def _their_possible_ranks(view: View) -> Counter[int]:
    """The cards out of sight, less those that a Go has ruled out."""
    holders = [seat for seat in view.rules.round_from(view.seat)[:-1] if view.cards_left(seat)]
    if not holders:
        return Counter()
    ruled_out = min(_room_refused(view, seat) for seat in holders)
    seen = [*view.hand, *view.thrown, *(laid.card for laid in view.laid)]
    seen += [view.starter] if view.starter else []
    possible = Counter(card.rank for card in PACK if card.value > ruled_out)
    return possible - Counter(card.rank for card in seen)


def _room_refused(view: View, seat: int) -> int:
    """The most room that this seat has had and been unable to use."""
    following = [(laid.seat, laid.count == laid.card.value) for laid in view.laid[1:]]
    following.append((view.seat, not view.sequence))
    refused = 0
    for laid, (next_seat, fresh_count) in zip(view.laid, following, strict=False):
        order = view.rules.round_from(laid.seat)
        if fresh_count or order.index(seat) < order.index(next_seat):
            refused = max(refused, MAX_COUNT - laid.count)
    return refused
