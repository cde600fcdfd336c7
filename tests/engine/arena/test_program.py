"""Outside programs as players, well and badly behaved."""

import json
import os
import re
import select
import shlex
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from pegwise.engine.arena import PlayerError, match, program
from pegwise.rules.variants import GAMES

PYTHON = shlex.quote(sys.executable)


def shell(script):
    return f"exec:sh -c {shlex.quote(script)}"


@pytest.fixture
def example(tmp_path):
    page = (Path(__file__).parents[3] / "docs" / "arena.md").read_text(encoding="utf-8")
    (source,) = re.findall(r'```python\n(""".*?)```', page, re.DOTALL)
    assert len(source.splitlines()) <= 30
    (tmp_path / "my player.py").write_text(source, encoding="utf-8")
    return f"{PYTHON} {shlex.quote(str(tmp_path / 'my player.py'))}"


@pytest.fixture
def with_child(tmp_path):
    """Make a program that first starts a child. After the test both must be gone."""
    os.mkfifo(fifo := tmp_path / "alive")
    reader = os.open(fifo, os.O_RDONLY | os.O_NONBLOCK)
    hold = f"exec 3>{shlex.quote(str(fifo))}; sleep 60 >/dev/null 2>&1 & echo started >&3"
    yield lambda script: shell(f"{hold}; {script}")
    heard = b""
    while True:  # the pipe ends only when all who hold it have
        assert select.select([reader], [], [], 20)[0], "a process was left running"
        if not (text := os.read(reader, 100)):
            break
        heard += text
    os.close(reader)
    assert b"started" in heard


@pytest.mark.parametrize("rules", GAMES)
def test_the_example_in_the_docs_beats_random_alike_for_any_jobs(example, rules):
    one, three = (match(f"exec:{example}", "random", 60, 1, jobs, rules=rules) for jobs in (1, 3))
    assert one == three
    assert one.margin_interval[0] > 0


def test_otto_is_the_same_player_through_the_protocol():
    bot = f"exec:{PYTHON} -m pegwise bot otto"
    assert match("simple", bot, 20, seed=1, jobs=1, timeout=60) == match("simple", "otto", 20, 1)


@pytest.mark.parametrize("rules", ["three-handed", "four-handed"])
def test_each_seat_has_a_process_of_its_own(example, tmp_path, rules):
    heard = tmp_path / "heard"
    heard.mkdir()
    match("otto", shell(f"tee {shlex.quote(str(heard))}/$$ | {example}"), 1, 1, 1, rules=rules)
    logs = list(heard.iterdir())
    assert len(logs) == 2
    for log in logs:
        for request in map(json.loads, log.read_text().splitlines()):
            if request["ask"] == "throw":
                dealt = request["hand"]
            else:
                assert {*request["kept"], *request["thrown"]} == set(dealt)


def test_a_program_that_lingers_after_a_good_match_is_ended(example, with_child):
    assert match(with_child(f"{example}; sleep 60"), "otto", 2).games == 2


@pytest.mark.parametrize(
    ("script", "message"),
    [
        (
            "echo out of cheese >&2; exit 3",
            "exited with status 3 without answering.*\n.*\n.*cheese",
        ),
        ("kill -9 $$", "killed by signal 9"),
        ("exec >&-; sleep 60", "closed its output"),
        ("yes", 'bad answer "y". The line is not JSON'),
        ("cat /dev/zero", "too long"),
        ("cat", '"cards" is missing'),
        (r"printf '\377\033[2J\n'; sleep 60", r"\\x1b.*not JSON"),
        ("""echo '{"error": "no idea"}'; sleep 60""", 'the error "no idea"'),
        ("""echo '{"cards": ["5X", "6H"]}'; sleep 60""", 'Cannot read "5X"'),
        ("""yes '{"cards": ["5H", "5H"]}'""", "illegal throw: 5♥ 5♥"),
    ],
)
def test_a_program_that_fails_ends_the_match_and_leaves_nothing(with_child, script, message):
    with pytest.raises(PlayerError, match=f"(?s)of seed 1, player A, .*{message}"):
        match(with_child(script), "otto", 100, seed=1, jobs=2)


def test_a_program_that_hangs_ends_the_match_however_much_it_says_on_stderr(with_child):
    with pytest.raises(PlayerError, match=r"player B.*no answer within 1\.5 s") as caught:
        match("otto", with_child("trap '' TERM INT; yes thinking >&2"), 2, timeout=0.5)
    assert str(caught.value).count("\n") == 11


@pytest.mark.parametrize(
    ("player", "cause"),
    [("exec:", "no command"), ("exec:./no-such-bot", "No such file"), ("exec:'", "quotation")],
)
def test_a_program_that_cannot_start(player, cause):
    with pytest.raises(PlayerError, match=f"Cannot start .*{cause}"):
        match("exec:cat", player, 2)


def test_a_program_is_told_the_scoring():
    echo = 'read line; echo "$line" >&2'
    with pytest.raises(PlayerError, match='"scoring": "american"'):
        match(shell(echo), "otto", 2, jobs=1, scoring="american")


def test_on_windows_a_program_is_out_of_reach_of_ctrl_c(monkeypatch):
    def refuse(command, **options):
        raise OSError(0, str(options.get("creationflags")))

    monkeypatch.setattr(program, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0x200, raising=False)
    monkeypatch.setattr(subprocess, "Popen", refuse)
    with pytest.raises(PlayerError, match=": 512"):
        match("exec:bot.exe", "otto", 2)
