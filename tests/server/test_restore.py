"""A restore lets nobody back in who was put out, and loses nothing."""

import shutil
from contextlib import closing, contextmanager
from types import SimpleNamespace

import pytest

from pegwise.app.core import App
from pegwise.app.errors import DatabaseError
from pegwise.server.database import FILE_NAME, DatabaseFile
from pegwise.server.restore import restore
from tests.app.devices import Device, token_of


@contextmanager
def opened(folder):
    with closing(DatabaseFile(folder)) as database:
        yield App(database, secret=database.secret())


@pytest.fixture
def past(tmp_path):
    """After the backup, Ann revoked one of her two links, and so signed out a phone."""
    folder = tmp_path / "data"
    with opened(folder) as core:
        ann, lost, spare = Device(core), Device(core), Device(core)
        bad, good = ann.post("me/links"), ann.post("me/links")
        lost.post(f"links/{token_of(bad['address'])}")
        spare.post(f"links/{token_of(good['address'])}")
    backup = shutil.copy(folder / FILE_NAME, tmp_path / "backup")
    with opened(folder) as core:
        Device(core, token=ann.token).delete(f"me/links/{bad['link']}")

    def working():
        with opened(folder) as core:
            links = [f"links/{token_of(each['address'])}" for each in (bad, good)]
            return (
                [core.handle(None, "GET", link).status == 200 for link in links],
                [bool(core.identify(each.token)) for each in (ann, lost, spare)],
            )

    return SimpleNamespace(folder=folder, backup=backup, working=working)


def test_what_was_revoked_after_the_backup_stays_so_however_often_it_is_restored(past):
    for _ in range(2):
        before = (past.folder / FILE_NAME).read_bytes()
        restored = restore(past.backup, past.folder)
        assert (restored.replaced / FILE_NAME).read_bytes() == before
        assert restored.links_kept
        assert past.working() == ([False, True], [True, False, True])


@pytest.mark.parametrize("old", ["lost", "damaged", "begun afresh"])
def test_with_no_word_of_what_was_revoked_every_link_is(past, old):
    shutil.rmtree(past.folder)
    if old != "lost":
        with opened(past.folder) as core:
            core.welcome()
    if old == "damaged":
        (past.folder / FILE_NAME).write_text("my shopping list\n" * 100)
    assert not restore(past.backup, past.folder).links_kept
    assert past.working() == ([False, False], [True, True, True])


@pytest.mark.parametrize("size", [0, 1, 30_000])
def test_a_backup_that_is_cut_short_replaces_nothing(past, size):
    past.backup.write_bytes(past.backup.read_bytes()[:size])
    before = {file: file.read_bytes() for file in past.folder.iterdir()}
    with pytest.raises(DatabaseError, match="backup"):
        restore(past.backup, past.folder)
    assert {file: file.read_bytes() for file in past.folder.iterdir()} == before
