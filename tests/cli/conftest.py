from types import SimpleNamespace

import pytest

from pegwise.cli import main


@pytest.fixture
def pegwise(capsys, monkeypatch):
    """Run a command in this process; gives its `code`, `out` and `err`."""
    monkeypatch.delenv("FORCE_COLOR", raising=False)

    def run(*arguments):
        with pytest.raises(SystemExit) as stopped:
            main(arguments)
        out, err = capsys.readouterr()
        return SimpleNamespace(code=stopped.value.code, out=out, err=err)

    return run
