"""Every reason is true of its position, over seeded decisions at every stage of the game."""

import random
import re
from collections import Counter
from dataclasses import replace
from string import Formatter

import pytest

from pegwise.coach.board import stance, stance_before_deal
from pegwise.coach.hints import hint, masters_move
from pegwise.coach.judgement import judge, judge_all, options_from
from pegwise.coach.reasons import Reason, why
from pegwise.coach.reasons.figures import FIGURES_ALONE, named
from pegwise.coach.reasons.finish import own_score_first
from pegwise.coach.reasons.statements import CAPTION, Says
from pegwise.engine.players import adviser, master
from pegwise.rules.actions import Lay, Throw
from pegwise.rules.cards import labels
from pegwise.rules.dealing import shuffled
from pegwise.rules.game import Game
from pegwise.rules.player import automatic_action, choice, to_move
from pegwise.rules.state import Phase
from pegwise.rules.variants import GAMES, SIX_CARD, THREE_HANDED, Match
from tests.coach.truth import CHECKS, Position

ADVISERS = [
    *((name, rules) for name in ("master", "otto") for rules in GAMES.values()),
    ("master", SIX_CARD.played_to(61)),
]
each_adviser = pytest.mark.parametrize(
    ("name", "rules"),
    ADVISERS,
    ids=[f"{name}-{rules.name}-{rules.target}" for name, rules in ADVISERS],
)


def choices_in_a_deal(rules, seed):
    """The game before each choice. In every other deal a player is within 11 holes of home."""
    chance, pack = random.Random(seed), shuffled(seed)
    least = [0] * len(rules.sides)
    if seed % 2:
        behind = rules.target - chance.choice((4, 11, 45))
        least = [rules.target - 11] + [behind] * (len(rules.sides) - 1)
    scores = rules.by_seat([chance.randrange(low, rules.target) for low in least])
    game = Game.new(rules, dealer=chance.randrange(rules.seats), scores=scores)
    while (state := game.state).phase not in (Phase.SHOW, Phase.OVER):
        if (seat := to_move(state)) is None:
            game = game.after(automatic_action(state, pack))
            continue
        yield game, seat
        if chance.random() < 0.7:
            game = game.after(choice(state, adviser("otto")))
        elif state.phase is Phase.THROW:
            game = game.after(Throw(seat, tuple(chance.sample(state.hands[seat], rules.thrown))))
        else:
            game = game.after(Lay(seat, chance.choice(state.playable(seat))))


# Each of these is a point in the move's favour, or says that there is nothing to choose.
OPENINGS = set(Says) - {
    Says.IT_SCORES, Says.RUNS_ON, Says.RISK, Says.TRAP, Says.OUTWEIGHS, Says.BOTH_ENOUGH,
    Says.NO_SHOW, Says.COUNTS_FIRST, Says.THEIR_CRIB, Says.GIVES_CRIB, Says.ONE_OF_TWO,
}  # fmt: skip


def names(statement, option):
    """A throw may be named by the cards kept or by those thrown."""
    ways = (option.keep, option.throw) if hasattr(option, "keep") else ([option.card],)
    return any(labels(sorted(cards)) in str(statement) for cards in ways)


def check_reason(view, options, move, other):
    """It opens by naming its move, and any that it is set against."""
    reason = why(view, options, move, other)
    first = reason.statements[0]
    alike = other and view.playable and other.card.rank == move.card.rank
    assert first.kind in OPENINGS, reason
    assert names(first, move), reason
    assert not other or alike or names(first, other), reason
    assert first.facts.get("move", named(move)) == named(move), reason
    return reason


def board_statements(view, options, scoring):
    """Where Otto advises, what Master would do; where Master does, how to play at this score."""
    if options[0].win is None:
        return [masters_move(view, options[0])]
    said = [stance(judge_all(view, scoring)[0])]
    if view.rules == SIX_CARD:  # the chart's
        said.append(stance_before_deal(own_score_first(view), dealer=view.is_dealer))
    return said


def check_deals(name, rules, seeds):
    """Check the best move's reason, alone and against other moves. Count what was said."""
    said = Counter()
    for seed in seeds:
        for game, seat in choices_in_a_deal(rules, seed):
            view = game.view(seat)
            scoring = "american" if seed % 3 == 0 and name == "master" else "win"
            options = options_from(adviser(name, scoring), view)
            position = Position(game, seat, options, master(scoring))
            said["decisions"] += 1
            said["near home"] += max(view.scores) >= rules.target - 11
            others = (None, *options[1::3], *options[1:][-1:])
            reasons = [check_reason(view, options, options[0], other) for other in others]
            if name == "master" and judge_all(view, scoring)[-1].is_error:
                said["errors", rules.seats] += 1
                assert reasons[-1].statements[0].kind not in (Says.CLOSE, Says.UNCLEAR), view
                said["without a cause", rules.seats] += (
                    reasons[-1].statements[0].kind in FIGURES_ALONE
                )
            board = filter(None, board_statements(view, options, scoring))
            for reason in (*reasons, *(Reason((each,)) for each in board)):
                words = str(reason)
                assert 0 < len(words) <= CAPTION, words
                assert set(re.findall(r"\w+[♣♦♥♠]", words)) <= {card.label for card in view.hand}
                for statement in reason.statements:
                    said[statement.kind] += 1
                    try:
                        position.check(statement)
                    except AssertionError as error:
                        error.add_note(f"Deal {seed}, {view.scores}, {view.hand}: {words}")
                        raise
    return said


@each_adviser
def test_every_reason_is_true(name, rules):
    assert check_deals(name, rules, range(4))["decisions"] > 15


@pytest.mark.slow
def test_every_reason_is_true_over_thousands_of_decisions():
    said = Counter()
    for (name, rules), deals in zip(ADVISERS, (64, 40, 30, 24, 40, 20, 16, 12, 6), strict=True):
        said += check_deals(name, rules, range(100, 100 + deals))
    assert said["decisions"] > 2500
    assert said["near home"] > said["decisions"] / 2
    assert said["without a cause", 2] <= said["errors", 2] / 20
    assert all(said["without a cause", seats] <= said["errors", seats] / 6 for seats in (3, 4))
    unsaid = [kind.name for kind in Says if not said[kind]]
    assert len(unsaid) <= 3, unsaid  # the rarest depend on Master's tables


def test_every_kind_of_statement_has_a_check_and_no_figure_of_its_own():
    assert set(CHECKS) == set(Says)
    for kind in Says:
        fixed = "".join(words for words, *_ in Formatter().parse(kind.value))
        assert set(re.findall(r"\d+", fixed)) <= {"31"}


@pytest.mark.parametrize(
    "rules",
    [SIX_CARD, replace(SIX_CARD, match=Match(7)), THREE_HANDED],
    ids=["six-card", "match", "three-handed"],
)
def test_master_speaks_beside_ottos_hint_just_where_it_is_a_mistake_or_risks_a_skunk(rules):
    spoke = Counter()
    for seed in range(1, 12, 2):
        for game, seat in choices_in_a_deal(rules, seed):
            view = game.view(seat)
            given = hint(view, adviser("otto"))
            move = judge(view, given.cards)
            risk = move.option.skunked - move.best_option.skunked if rules.match else 0
            mistake = move.loss - move.noise >= 0.02
            assert bool(given.master) == (mistake or (risk >= 0.02 and move.is_error))
            assert not given.master or labels(sorted(move.best)) in given.master.split(":")[0]
            assert "%" not in given.why
            spoke[bool(given.master)] += 1
    assert spoke[False] > spoke[True] > 0
