"""Every reason is true of its position, over seeded decisions at every stage of the game."""

import random
import re
from collections import Counter
from string import Formatter

import pytest

from pegwise.coach.board import stance_in_review
from pegwise.coach.judgement import Judgement, options_from
from pegwise.coach.reasons import Reason, why
from pegwise.coach.reasons.statements import CAPTION, Says
from pegwise.engine.players import adviser, master
from pegwise.rules.actions import Lay, Throw
from pegwise.rules.dealing import shuffled
from pegwise.rules.game import Game
from pegwise.rules.player import automatic_action, choice, to_move
from pegwise.rules.state import Phase
from pegwise.rules.variants import FIVE_CARD, SIX_CARD, THREE_HANDED
from tests.coach.truth import CHECKS, Position

ADVISERS = [("master", SIX_CARD), ("otto", SIX_CARD), ("otto", FIVE_CARD), ("otto", THREE_HANDED)]
each_adviser = pytest.mark.parametrize(
    ("name", "rules"), ADVISERS, ids=[f"{name}-{rules.name}" for name, rules in ADVISERS]
)


def choices_in_a_deal(rules, seed):
    """The game before each choice. In every other deal a player is within 11 holes of home."""
    chance, pack = random.Random(seed), shuffled(seed)
    least = [0] * rules.seats
    if seed % 2:
        least = [rules.target - 11] + [rules.target - chance.choice((4, 11, 45))] * (
            rules.seats - 1
        )
    scores = [chance.randrange(low, rules.target) for low in least]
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


def check_deals(name, rules, seeds):
    """Check the best move's reason, alone and against other moves. Count what was said."""
    said = Counter()
    for seed in seeds:
        for game, seat in choices_in_a_deal(rules, seed):
            view = game.view(seat)
            scoring = "american" if seed % 3 == 0 else "win"
            options = options_from(adviser(name, scoring), view)
            position = Position(game, seat, options, master(scoring))
            said["decisions"] += 1
            said["near home"] += max(view.scores) >= rules.target - 11
            reasons = [why(view, options, options[0], other) for other in (None, *options[1::3])]
            if name == "master":
                last = Judgement(view, options, options[-1], master(scoring).stakes(view))
                reasons += [Reason((board,)) for board in [stance_in_review(last)] if board]
            for reason in reasons:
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
    assert check_deals(name, rules, range(8))["decisions"] > 40


@pytest.mark.slow
def test_every_reason_is_true_over_thousands_of_decisions():
    said = Counter()
    for (name, rules), deals in zip(ADVISERS[::-1], (30, 40, 250, 120), strict=True):
        said += check_deals(name, rules, range(100, 100 + deals))
    assert said["decisions"] > 3500
    assert said["near home"] > said["decisions"] / 2
    unsaid = [kind.name for kind in Says if not said[kind]]
    assert len(unsaid) <= 3, unsaid  # the rarest depend on Master's tables


def test_every_kind_of_statement_has_a_check_and_no_figure_of_its_own():
    assert set(CHECKS) == set(Says)
    for kind in Says:
        fixed = "".join(words for words, *_ in Formatter().parse(kind.value))
        assert set(re.findall(r"\d+", fixed)) <= {"31"}
