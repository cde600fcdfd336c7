"""Reading a record is playing its game: whatever the rules refuse is refused with its line."""

import re
from collections.abc import Iterator
from contextlib import nullcontext, suppress
from dataclasses import replace

from pegwise.notation.scores import dashed
from pegwise.records.deals import Written, hand_holder, read_deal, score_before
from pegwise.records.grammar import folded
from pegwise.records.header import Header, read_header, scores_on
from pegwise.records.lines import Line, games_in
from pegwise.records.model import Record
from pegwise.records.replay import Replay, check_star
from pegwise.records.text import MAX_GAME_SIZE, text_of
from pegwise.rules.actions import SetScores
from pegwise.rules.errors import NotationError, PegwiseError
from pegwise.rules.game import Game, game_of
from pegwise.rules.state import State


def read_record(data: str | bytes) -> Record:
    """The one game in a text, or in a file's bytes."""
    games = games_in(text_of(data, MAX_GAME_SIZE))
    record = _read(next(games))
    if further := next(games, None):
        raise NotationError(
            f"Line {further[0].number}: A second game starts here, and only one can be opened."
        )
    return record


def read_records(data: str | bytes) -> Iterator[Record]:
    """Every game in a file, one at a time; a bad one raises when its turn comes."""
    return map(_read, games_in(text_of(data)))


def read_game_number(data: str | bytes, number: int) -> Record:
    """One game of a file, counting from 1. The others are not played."""
    games = 0
    for games, lines in enumerate(games_in(text_of(data)), 1):
        if games == number:
            return _read(lines)
    raise NotationError(f"The games in this file are 1 to {games}, not {number}.")


def sift_records(
    data: str | bytes, first_line: int = 1
) -> Iterator[tuple[int, Record | PegwiseError]]:
    """Each game's first line number, with its record or with the reason it cannot be read."""
    for lines in games_in(text_of(data), first_line):
        try:
            yield lines[0].number, _read(lines)
        except PegwiseError as error:
            yield lines[0].number, error


def _read(lines: list[Line]) -> Record:
    parts: list[list[Line]] = [[]]
    for line in lines:
        if line.fault:
            raise NotationError(f"Line {line.number}: {line.fault}")
        if line.key == "dealer":
            parts.append([])
        parts[-1].append(line)
    header, deals = read_header(parts[0]), parts[1:]
    if not deals:
        return _without_deals(header)
    if "players" not in header.lines:
        header = _named_by(deals[0], header)
    try:
        return _play(header, deals, figures=True)
    except PegwiseError:
        # Some bracket one player's cards, so "(4)" may be a four. The hands settle which.
        if any(line.key == "play" and re.search(r"[(\[{<+]", line.value) for line in lines):
            with suppress(PegwiseError):
                return _play(header, deals, figures=False)
        raise


def _without_deals(header: Header) -> Record:
    game = header.record.game
    if line := header.lines.get("result"):
        scores = scores_on(line, header.rules).scores
        with line:
            game = game.after(SetScores(scores))
    return _with_game(header, game)


def _play(header: Header, deals: list[list[Line]], *, figures: bool) -> Record:
    deal = read_deal(header, deals[0], figures=figures)
    start = _start(deal)
    replay = Replay(start, deal)
    result = header.lines.get("result")
    for following in [*deals[1:], None]:
        # The score before the next deal, or the result, serves as the score after this one.
        if later := score_before(following) if following else result:
            deal.lines.setdefault("after", later)
        replay.take(deal, last=not following)
        if following:
            deal = read_deal(header, following, figures=figures)
    if result:
        replay.check_scores(result)
    game = game_of(start, replay.referee)
    _check_start(header, game)
    uncertain_from = replay.doubts[0].line if replay.doubts else None
    return replace(_with_game(header, game), uncertain_from=uncertain_from)


def _start(first: Written) -> State:
    start, rules = first.header.record.game.start, first.header.rules
    line = first.lines.get("before", first.opening)
    stated = line is not first.opening and not any(start.scores)
    scores = scores_on(line, rules).scores if stated else start.scores
    with line:
        standing = start.opening_standing
        return Game.new(rules, dealer=first.dealer, scores=scores, standing=standing).start


def _check_start(header: Header, game: Game) -> None:
    if not (line := header.lines.get("start")):
        return
    check_star(line, game.start)
    twice = tuple(2 * score for score in game.start.scores)
    if line.key == "score" and any(twice) and twice == game.state.scores:
        with line:
            raise NotationError(
                f"{dashed(game.start.scores)} may be the score before the deals, or the one "
                'that they make. Write "start:" for the first; put the second at the end.'
            )


def _with_game(header: Header, game: Game) -> Record:
    with header.lines.get("ended") or nullcontext():
        return replace(header.record, game=game)


def _named_by(deal: list[Line], header: Header) -> Header:
    """With no `players` line, a dealer and hands that go by name seat the players in order."""
    hands = [line for line in deal if hand_holder(line)]
    beside_name = r"(?i)^hand\s*|(?:['’]s?)?\s+(?:hand|cards)$"
    names = [re.sub(beside_name, "", line.label.strip()) for line in hands]
    if folded(deal[0].value) not in map(folded, names):
        names.append(deal[0].value)
    elif len(names) < header.rules.seats == 2:
        names.append(header.record.players[1])
    by_seat = r"(?:seat|player|hand)?\W*\d*|dealer|pone|non dealer"
    spelt = (folded(name) for name in (*names[: len(hands)], deal[0].value))
    if len(names) != header.rules.seats or any(re.fullmatch(by_seat, name) for name in spelt):
        return header
    with deal[0]:
        return replace(header, record=replace(header.record, players=tuple(names)))
