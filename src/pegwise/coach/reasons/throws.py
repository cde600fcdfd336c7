"""Why to make one throw. Each helper gives its statement, or None where it would not be true."""

from collections.abc import Sequence

from pegwise.coach.reasons import counts, figures
from pegwise.coach.reasons.figures import NOTICEABLE
from pegwise.coach.reasons.finish import dealer_is_out, need
from pegwise.coach.reasons.statements import Reason, Says, Statement, reason
from pegwise.engine.options import ThrowOption
from pegwise.rules.cards import PACK, Card, Cards, count_of
from pegwise.rules.scoring import score_hand, score_play, total
from pegwise.rules.view import View

_FAR_APART = 4  # ranks: such cards can share a run only if it is all five cards
_LIKELY = 0.25  # a count that is reached less often is no reason by itself
_POSSIBLE = 0.02  # nor is one that is reached less often than this a reason at all
_CONTENDERS = 4
_SURE_WIN = 0.99
_OUT_BY_THE_HAND = 9  # points: the play and one hand usually make this many


def why_throw(
    view: View, options: Sequence[ThrowOption], move: ThrowOption, other: ThrowOption | None = None
) -> Reason:
    """What is good about `move`, or what it has over `other`, which is no better."""
    if other and other is not move:
        return _contrast(view, move, other)
    for rival in (max(options, key=lambda option: option.value), *options[:_CONTENDERS]):
        if figures.beyond_points(view, move, rival) and not dealer_is_out(view):
            return _contrast(view, move, rival)
    reached = counts.reach(view, move)
    if reached.hand < _LIKELY:
        return _for_the_play(view, options, move)
    crib = _thrown(view, move) if reached.crib >= _LIKELY else None
    enough, starters = _starters_with(move, need(view))
    if enough < starters * (0.5 if crib else 0.1):
        return reason(_kept(move), crib)
    return reason(Says.ENOUGH(move=move.keep, need=need(view), starters=(enough, starters)), crib)


def counted_gain(view: View, move: ThrowOption, other: ThrowOption) -> float:
    """The points that a throw gains over another, in the counts that may be reached."""
    return sum(_gains(view, move, other).values())


def _for_the_play(view: View, options: Sequence[ThrowOption], move: ThrowOption) -> Reason:
    """The hand is seldom counted."""
    cause = _no_show(view) or _counts_first(view)
    if move.win is None:
        return reason(Says.BY_AVERAGES(move=move.keep), cause)
    if min((option.win or 0) - option.noise for option in options) >= _SURE_WIN:
        return reason(Says.ANY_WINS(move=move.keep, chance=_SURE_WIN), cause)
    # The keep to measure it by is the one that would be made at another score, or else the worst.
    rivals = [option for option in options if option is not move]
    for rival in max(rivals, key=lambda option: option.value), rivals[-1]:
        if not figures.too_close(view, move, rival):
            first, *more = _contrast(view, move, rival).statements
            return reason(first, cause, *more)
    return reason(figures.close(move, rivals[0]), cause)


def _counts_first(view: View) -> Statement | None:
    """Of those whose hands are counted before this seat's, the one who is nearest home."""
    rules, order = view.rules, view.rules.round_from(view.dealer)
    if not (earlier := order[: order.index(view.seat)]):
        return None
    seat = max(earlier, key=view.scores.__getitem__)
    if (needed := rules.target - view.scores[seat]) >= _OUT_BY_THE_HAND:
        return None
    other = "pone" if rules.seats == 2 else "an opponent"
    who = "partner" if seat in rules.side_of(view.seat) else other
    return Says.COUNTS_FIRST(who=who, need=needed, when="first" if seat == order[0] else "earlier")


def _leads_covered(view: View, option: ThrowOption) -> int:
    """How many unseen cards make a fifteen or a pair with one that is kept."""
    ranks = {r for r in range(1, 14) if any(score_play((card, Card(r))) for card in option.keep)}
    return sum(4 - sum(card.rank == rank for card in view.hand) for rank in ranks)


def _sure(option: ThrowOption) -> int:
    return total(score_hand(option.keep))


def _kept(option: ThrowOption) -> Statement:
    if sure := _sure(option):
        return Says.KEEPS(move=option.keep, sure=sure, hand=option.hand)
    return Says.KEEPS_NOTHING(move=option.keep, hand=option.hand)


def _crib_maker(throw: Cards) -> str | None:
    """What in a throw of two cards tends to score in a crib."""
    ranks = sorted(card.rank for card in throw)
    if len(ranks) == 1:
        return None
    gap = ranks[-1] - ranks[0]
    if gap == 0:
        return "a pair of fives" if 5 in ranks else "a pair"
    if count_of(throw) == 15:
        return "a fifteen"
    if 5 in ranks:
        return "a five"
    return "two neighbours" if gap == 1 else None


def _whose_crib(view: View) -> str:
    if view.is_dealer:
        return "the crib"
    return "partner's crib" if view.owns_crib else "the dealer's crib"


def _thrown(view: View, option: ThrowOption) -> Statement:
    crib = {"throw": option.throw, "crib": option.crib}
    if maker := _crib_maker(option.throw):
        return (Says.FEEDS_CRIB if view.owns_crib else Says.GIVES_CRIB)(**crib, maker=maker)
    if view.owns_crib:
        return Says.OWN_CRIB(**crib, whose=_whose_crib(view))
    if option.throw[0].rank == 5:
        return Says.GIVES_CRIB(**crib, maker="a five")
    far_apart = abs(option.throw[0].rank - option.throw[-1].rank) >= _FAR_APART
    return (Says.FAR_APART if far_apart else Says.THEIR_CRIB)(**crib)


def _starters_with(option: ThrowOption, points: int) -> tuple[int, int]:
    """With how many starters, of how many, the hand makes at least this much."""
    starters = counts.starters_by_points(option.keep, option.throw)
    return int(starters[points:].sum()), int(starters.sum())


def _contrast(view: View, move: ThrowOption, other: ThrowOption) -> Reason:
    decisive, enough = figures.decisive(view, move, other), _both_enough(view, move, other)
    if decisive and decisive.kind is Says.PEGS_OUT_MORE:
        return reason(decisive, _covers_more(view, move, other), enough, _no_show(view))
    if decisive and decisive.kind is Says.HOLDS_OFF_MORE:
        return reason(decisive, enough, _no_show(view))
    gains = _gains(view, move, other)
    by_chance = figures.wins_more(move, other) and not decisive
    effects = _effects(view, move, other) if by_chance else gains
    part, better = _largest_gain(view, move, other, gains, effects)
    if decisive:
        return reason(decisive, _passes_the_line(view, move, other), better)
    if better and not figures.too_close(view, move, other):
        costs = _cost(view, move, other, gains, part)
        return reason(better, _no_show(view), figures.despite_points(view, move, other), costs)
    plainest = figures.in_the_race(view, move, other) or figures.by_the_figures(view, move, other)
    return reason(plainest, enough, _no_show(view))


def _largest_gain(
    view: View,
    move: ThrowOption,
    other: ThrowOption,
    gains: dict[str, float],
    effects: dict[str, float],
) -> tuple[str, Statement | None]:
    """The part that does most for the move, or one that does nearly as much and is plainer."""
    parts = sorted(effects, key=effects.__getitem__, reverse=True)
    for part in parts:
        large = effects[part] > max(effects[parts[0]] / 2, 0)
        if large and (better := _better_in(part, view, move, other, gains[part])):
            return part, better
    return parts[0], None


def _better_in(
    part: str, view: View, move: ThrowOption, other: ThrowOption, gain: float
) -> Statement | None:
    if part == "hand":
        return _better_hand(view, move, other)
    if gain < NOTICEABLE:
        return None
    if part == "crib":
        return _better_crib(view, move, other)
    return Says.PEGS_MORE(move=move.keep, other=other.keep, gain=gain)


def _no_show(view: View) -> Statement | None:
    return Says.NO_SHOW(score=view.scores[view.dealer]) if dealer_is_out(view) else None


def _passes_the_line(view: View, move: ThrowOption, other: ThrowOption) -> Statement | None:
    short = view.rules.skunk_lines[0] + 1 - view.scores[view.seat]
    if short <= 0 or counts.reach(view, move).hand < _LIKELY:
        return None
    starters, (fewer, _) = _starters_with(move, short), _starters_with(other, short)
    if 10 * (starters[0] - fewer) < starters[1]:
        return None
    return Says.PASSES_THE_LINE(move=move.keep, points=short, starters=starters)


def _gains(view: View, move: ThrowOption, other: ThrowOption) -> dict[str, float]:
    """In points, leaving out a count that would hardly be reached or would change nothing."""
    reached = counts.reach(view, move), counts.reach(view, other)
    hand = reached[0].hand >= _POSSIBLE and not _both_enough(view, move, other)
    crib = min(each.crib for each in reached) >= _POSSIBLE
    play, noise = (move.play or 0) - (other.play or 0), figures.value_noise(move, other)
    return {
        "hand": move.hand - other.hand if hand else 0,
        "crib": (move.crib - other.crib) * _crib_weight(view, move) if crib else 0,
        "play": play if abs(play) >= noise else 0,
    }


def _crib_weight(view: View, option: ThrowOption) -> float:
    """What a point in the crib adds to a throw's value. Master averages over the other sides."""
    if view.owns_crib:
        return 1
    return -1 if option.win is None else -1 / (len(view.rules.sides) - 1)


def _effects(view: View, move: ThrowOption, other: ThrowOption) -> dict[str, float]:
    """In chance of winning. The play is whatever the hand and the crib do not account for."""
    mine, others = counts.hand_chances(move), counts.hand_chances(other)
    with_mine, with_others = (counts.wins_by_hand(view, each.crib) for each in (move, other))
    hand = float((mine - others) @ (with_mine + with_others)) / 2
    crib = float((mine + others) @ (with_mine - with_others)) / 2
    return {"hand": hand, "crib": crib, "play": figures.lead(move, other) - hand - crib}


def _both_enough(view: View, move: ThrowOption, other: ThrowOption) -> Statement | None:
    ways = (_starters_with(option, need(view)) for option in (move, other))
    if dealer_is_out(view) or any(enough < starters for enough, starters in ways):
        return None
    return Says.BOTH_ENOUGH(move=move.keep, other=other.keep)


def _covers_more(view: View, move: ThrowOption, other: ThrowOption) -> Statement | None:
    leads, fewer = _leads_covered(view, move), _leads_covered(view, other)
    answers_the_lead = view.seat == view.rules.round_from(view.dealer)[1]
    if not answers_the_lead or leads <= fewer or need(view) > 4:
        return None
    unseen = len(PACK) - len(view.hand)
    return Says.COVERS_MORE_LEADS(
        move=move.keep, other=other.keep, leads=leads, fewer=fewer, unseen=unseen
    )


def _cost(
    view: View, move: ThrowOption, other: ThrowOption, gains: dict[str, float], part: str
) -> Statement | None:
    lost = min(gains, key=gains.__getitem__)
    cost, noise = -gains[lost], figures.value_noise(move, other) if "play" in (lost, part) else 0
    # Compared as they are printed, or it would be 0.8 that outweighed 0.8.
    if cost < NOTICEABLE or round(cost + noise, 1) >= round(gains[part], 1):
        return None
    keeps = {"move": move.keep, "other": other.keep}
    if lost == "crib" and abs(_crib_weight(view, move)) < 1:
        return Says.ONE_OF_TWO(**keeps, cost=move.crib - other.crib)
    return Says.OUTWEIGHS(**keeps, cost=cost, part=lost)


def _better_hand(view: View, move: ThrowOption, other: ThrowOption) -> Statement | None:
    keeps, needed = {"move": move.keep, "other": other.keep}, need(view)
    starters, (fewer, _) = _starters_with(move, needed), _starters_with(other, needed)
    if 10 * (starters[0] - fewer) >= starters[1]:
        return Says.ENOUGH_MORE_OFTEN(**keeps, need=needed, starters=starters, fewer=fewer)
    hands = (move.hand, other.hand)
    if move.hand - other.hand >= 2 * NOTICEABLE and 2 * max(starters[0], fewer) < starters[1]:
        if _sure(move) > _sure(other):
            return Says.HOLDS_MORE(**keeps, sure=_sure(move), less=_sure(other), hands=hands)
        return Says.STARTER_HELPS(**keeps, hands=hands)
    return _reaches_more_often(view, move, other) if move.win else None


def _reaches_more_often(view: View, move: ThrowOption, other: ThrowOption) -> Statement | None:
    """The count that it matters most to reach, where the average does not tell."""
    points = counts.key_count(view, move, other)
    starters, (fewer, _) = _starters_with(move, points), _starters_with(other, points)
    if starters[0] <= fewer:
        return None
    return Says.REACHES_MORE_OFTEN(
        move=move.keep, other=other.keep, points=points, starters=starters, fewer=fewer
    )


def _better_crib(view: View, move: ThrowOption, other: ThrowOption) -> Statement:
    cribs = {"throw": move.throw, "instead": other.throw, "cribs": (move.crib, other.crib)}
    if maker := _crib_maker(move.throw if view.owns_crib else other.throw):
        return (Says.FEEDS_CRIB_MORE if view.owns_crib else Says.WOULD_GIVE)(**cribs, maker=maker)
    return Says.BETTER_CRIB(**cribs, whose=_whose_crib(view))
