"""How soon a rollout tells Master's two best throws apart.

`python -m benchmarks.rollout verdicts FILE` rolls out his close verdicts instead, and keeps what
it finds in the file, so that it can be stopped and taken up again.
"""

import json
import statistics
import sys
import time
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

from pegwise import Lay, Throw, View, play_game, player, rollout, throw_view
from pegwise.coach.judgement import options_from
from pegwise.coach.rollout import Experiment
from pegwise.engine.players import master
from pegwise.rules.dealing import shuffled
from pegwise.rules.view import view_of

SCORES = (60, 64), (97, 104), (114, 118)
HANDS, TRIALS = 8, 100
VERDICTS, VERDICT_TRIALS = 200, 200
CLOSE = 0.003, 0.02  # what the review calls a slip


def main() -> None:
    print(f"{HANDS} hands a score, {TRIALS} trials each, and the CPU time that ±1 point would take")
    rollout(throw_view(shuffled(0)[:6], dealer=True), 1)  # compiled
    for scores in SCORES:
        each, needed = [], []
        for seed in range(HANDS):
            view = throw_view(shuffled(seed)[:6], dealer=seed % 2 == 0, scores=scores)
            experiment = Experiment(view, options_from(master(), view), (), "win", 0)
            started = time.process_time()
            second = experiment.after(TRIALS).moves[1]
            seconds = time.process_time() - started
            each.append(1000 * seconds / TRIALS)
            needed.append(seconds * (second.behind_interval / 0.01) ** 2)
        print(
            f"{scores[0]}-{scores[1]}: {statistics.median(each):.0f} ms a trial of three throws; "
            f"±1 in {statistics.median(needed):.1f} s, and at most {max(needed):.1f}"
        )


def close_verdicts() -> Iterator[tuple[View, list]]:
    """At most one from each of Otto's games, a throw and a card in turn, at any stage."""
    for seed in count(1_000_000):
        steps = list(play_game([player("otto")] * 2, seed=seed).steps())
        kind = (Throw, Lay)[seed % 2]
        views = [view_of(state, move.seat) for state, move, _ in steps if isinstance(move, kind)]
        options = options_from(master(), view := views[seed // 2 % len(views)])
        if len(options) > 1 and CLOSE[0] <= options[0].win - options[1].win < CLOSE[1]:
            yield view, list(options[:2])


def verdicts(file: Path) -> None:
    done = [json.loads(line) for line in file.read_text().splitlines()] if file.exists() else []
    for view, options in islice(close_verdicts(), len(done), VERDICTS):
        rolled = Experiment(view, options, (), "win", len(done)).after(VERDICT_TRIALS)
        found = {"kind": view.phase, "finding": rolled.finding, "behind": rolled.moves[-1].behind}
        done.append(found | {"claimed": options[0].win - options[1].win})
        file.write_text("".join(f"{json.dumps(row)}\n" for row in done))
    for kind in "throw", "play":
        rows = [row for row in done if row["kind"] == kind]
        behind = [100 * row["behind"] for row in rows]
        interval = 1.96 * statistics.stdev(behind) / len(rows) ** 0.5
        print(
            f"{kind}: {len(rows)} verdicts, {dict(Counter(str(row['finding']) for row in rows))}; "
            f"the first was ahead in {sum(gap > 0 for gap in behind)}, by "
            f"{statistics.mean(behind):.2f} ±{interval:.2f}"
            f" points against his {100 * statistics.mean(row['claimed'] for row in rows):.2f}"
        )


if __name__ == "__main__":
    verdicts(Path(sys.argv[2])) if sys.argv[1:2] == ["verdicts"] else main()
