"""What a command said, given the `pegwise` fixture, once its exit status has been checked."""

import json


def printed(pegwise, *arguments):
    ran = pegwise(*arguments)
    assert (ran.code, ran.err) == (0, "")
    return ran.out


def as_json(pegwise, *arguments):
    return json.loads(printed(pegwise, *arguments, "--json"))


def refusal(pegwise, *arguments):
    ran = pegwise(*arguments)
    assert (ran.code, ran.out) == (2, "")
    return ran.err
