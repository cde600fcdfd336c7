"""Faults that other cribbage programs shipped."""

import json
from pathlib import Path

import pytest

FIXTURE = Path(__file__).parent / "fixtures" / "cases.jsonl"
CASES = [json.loads(line) for line in FIXTURE.read_text(encoding="utf-8").splitlines()]


def cases_of(kind):
    chosen = [(case["given"], case["expected"]) for case in CASES if case["given"]["type"] == kind]
    assert chosen
    return pytest.mark.parametrize(("given", "expected"), chosen)
