"""What docs/commands.md and docs/records.md show is what really happens."""

import re
import shlex
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
COMMANDS, RECORDS = (
    (ROOT / "docs" / page).read_text(encoding="utf-8") for page in ("commands.md", "records.md")
)
SESSIONS = dict(re.findall(r"(?s)```console\n\$ pegwise (.*?)\n(.*?)```", COMMANDS))


@pytest.mark.parametrize("command", SESSIONS)
def test_the_commands_print_what_is_shown(pegwise, monkeypatch, command):
    monkeypatch.chdir(ROOT)
    assert pegwise(*shlex.split(command)).out == SESSIONS[command]


def test_the_record_and_its_refusal(pegwise, tmp_path):
    record, scored, result, notes, refusal = re.findall(r"(?s)```text\n(.*?)```", RECORDS)
    file = tmp_path / "game.txt"
    for text, scores in (record, "6–10"), (scored, "25–19"), (notes, "9–12"):
        file.write_text(text, encoding="utf-8")
        assert f"at {scores}." in pegwise("replay", str(file)).out
    file.write_text(result, encoding="utf-8")
    assert "Ann wins 121–97." in pegwise("replay", str(file)).out
    file.write_text(record.replace("play: 7C JD", "play: JD 7C"), encoding="utf-8")
    assert pegwise("replay", str(file)).err == refusal
