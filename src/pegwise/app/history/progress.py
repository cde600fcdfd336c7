"""How far an import has come. It is stored with each game, so any process can carry on from it."""

from msgspec import Struct, json

from pegwise.app.protocol import Payload
from pegwise.app.store import imports
from pegwise.app.store.database import Database


class Choice(Payload, frozen=True):
    """One answer to "Which player are you?"."""

    player: str
    name: str
    games: int


class ImportReport(Struct):
    running: bool
    read: int = 0
    expected: int = 0  # a guess at the number of games, for the progress bar
    added: int = 0
    advanced: int = 0  # stored games that the file has further along
    present: int = 0
    others: int = 0  # games that the importer did not play in
    refused: int = 0
    faults: list[str] = []
    stopped: str | None = None  # why the rest of the file was not read
    restored: list[str] = []  # the names of the people whose backup it is
    players: list[Choice] = []  # if any, nothing was imported: send the file again with one


class Claim(Struct, frozen=True):
    """Which of a file's players are people here."""

    owners: dict[str, int] = {}  # by mark, those whose backup it is
    members: dict[str, int] = {}  # and with them, the others of this device's household
    friend: str | None = None  # the importer's mark, in someone else's backup
    name: str | None = None  # their name, in a file of plain records
    first: bool = False  # or they are its first player throughout


class Progress(Struct):
    report: ImportReport
    file: str = ""  # tells one upload from another
    device: int = 0
    claim: Claim = Claim()
    cut_off: bool = False  # the file lacks its end
    line: int = 1  # where the part that is being read starts
    taken: int = 0  # of that part's games

    @property
    def place(self) -> tuple[str, int, int]:
        return self.file, self.line, self.taken

    @classmethod
    def load(cls, database: Database, person: int) -> "Progress | None":
        stored = imports.progress(database, person)
        return json.decode(stored, type=cls) if stored else None

    def save(self, database: Database, person: int) -> None:
        with database.writing():
            imports.save_progress(database, person, json.encode(self).decode(), self.report.running)
            if not self.report.running and self.file:
                imports.drop_parts(database, person)
