import random

import pytest

from benchmarks.scoring import compiled_score, histogram, readable_score, sample
from pegwise.engine.counting import play_points, reply_points
from pegwise.engine.jit import kernel
from pegwise.rules.cards import PACK, count_of
from pegwise.rules.scoring import MAX_COUNT, score_play, total

# Of all 12,994,800 cases, how many score 0, 1, ... 29.
HAND = """1009008 99792 2813796 505008 2855676 697508 1800268 751324 1137236 361224 388740 51680
317340 19656 90100 9168 58248 11196 2708 0 8068 2496 444 356 3680 0 0 0 76 4"""
CRIB = """1022208 99792 2839800 508908 2868960 703496 1787176 755320 1118336 358368 378240 43880
310956 16548 88132 9072 57288 11196 2264 0 7828 2472 444 356 3680 0 0 0 76 4"""


@pytest.mark.parametrize(("crib", "known"), [(False, HAND), (True, CRIB)], ids=["hand", "crib"])
def test_every_hand_with_every_starter(crib, known):
    assert histogram(crib) == [int(cases) for cases in known.split()]


def test_the_two_scorers_agree_on_the_show():
    assert [case for case in sample(3000) if compiled_score(case) != readable_score(case)] == []


def test_the_two_scorers_agree_on_the_play():
    chance, scored = random.Random(1), set()
    for _ in range(3000):
        low = 4 * chance.randrange(8)  # close ranks, for long runs and fours of a kind
        cards = chance.sample(PACK[low : low + chance.choice([8, 28, 52])], 8)
        sequence = 0
        for laid, card in enumerate(cards):
            if count_of(cards[: laid + 1]) > MAX_COUNT:
                break
            points = play_points(sequence, count_of(cards[:laid]), card.rank)
            assert points == total(score_play(cards[: laid + 1]))
            scored.add(points)
            sequence = sequence << 4 | card.rank
    assert scored >= {0, 2, 3, 4, 5, 6, 7, 8, 12}


@kernel
def all_replies(sequence, count, unseen):
    return reply_points(sequence, count, unseen)


def test_the_replies_add_up_to_what_each_unseen_card_would_score():
    chance = random.Random(2)
    for _ in range(3000):
        low = 4 * chance.randrange(8)
        cards = chance.sample(PACK[low : low + chance.choice([8, 28, 52])], chance.randint(1, 8))
        while count_of(cards) > MAX_COUNT:
            cards.pop()
        unseen = chance.sample([card for card in PACK if card not in cards], 40)
        fitting = [card for card in unseen if count_of((*cards, card)) <= MAX_COUNT]
        sequence = sum(card.rank << 4 * age for age, card in enumerate(cards[::-1]))
        found = all_replies(sequence, count_of(cards), sum(1 << 4 * card.rank for card in unseen))
        assert found == sum(total(score_play((*cards, card))) for card in fitting), cards
