"""Count it: what some ranks are worth, and the one thing that must be asked about their suits."""

from pegwise.app.people.caller import Caller
from pegwise.app.protocol import Payload, endpoint
from pegwise.notation.cards import parse_cards
from pegwise.rules.cards import JACK, SUITS, count_of
from pegwise.rules.errors import IllegalError
from pegwise.rules.scoring import Kind, Scores, possible_counts, score_play, total
from pegwise.rules.speech import number_word, say_count, score_name


class Worth(Payload, frozen=True):
    points: int
    words: str  # as players say it
    answer: str | None = None  # to the question, which makes it so


class Settled(Payload, frozen=True):
    worths: list[Worth]  # least first
    question: str | None = None  # where there are several


@endpoint("GET board/count")
def count(me: Caller, cards: str, crib: bool = False) -> Settled:
    """Four cards, and then the starter."""
    read = parse_cards(cards)
    if len(read) != 5:
        raise IllegalError(f"Give four cards and then the starter, not {len(read)} cards.")
    hand, starter = read[:4], read[4]
    counts = list(possible_counts(hand, starter, crib).values())
    jacks = sum(card.rank == JACK for card in hand)
    if jacks == len(SUITS):  # one of them is his nob
        counts = counts[-1:]
    if len(counts) == 1:
        return Settled([Worth(total(counts[0]), say_count(counts[0]))])
    kinds = {score.kind for scores in counts for score in scores}
    if Kind.FLUSH not in kinds:
        question = f"Is {'a' if jacks > 1 else 'the'} jack the same suit as the starter?"
    elif Kind.NOB in kinds:
        question = "Do the suits match?"
    else:
        question = "Are all five cards one suit?" if crib else "Are your four cards one suit?"
    both = kinds >= {Kind.FLUSH, Kind.NOB}
    worths = [Worth(total(each), say_count(each), _answer(each, crib, both)) for each in counts]
    return Settled(worths, question)


def _answer(scores: Scores, crib: bool, both: bool) -> str:
    points = {score.kind: score.points for score in scores}
    match points.get(Kind.FLUSH), Kind.NOB in points:
        case None, False:
            return "No"
        case None, True:
            return "The jack matches the starter" if both else "Yes"
        case 4, _:
            return "My four cards match" if both else "Yes"
    if both:
        return "All five match"
    return "Yes" if crib else "Yes, and the starter too"


@endpoint("GET board/play")
def play(me: Caller, cards: str) -> Settled:
    """What the last card of one count scores, without any go."""
    laid = parse_cards(cards)
    scores = score_play(laid)
    said = [f"{score_name(score)} for {number_word(score.points)}" for score in scores]
    words = f"the count is {count_of(laid)}: {' and '.join(said) or 'no points'}"
    return Settled([Worth(total(scores), words)])
