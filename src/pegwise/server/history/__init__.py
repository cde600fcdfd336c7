"""Past games: their list, their statistics, their reviews, and moving them in and out."""

from pegwise.server.history.importer import Importer
from pegwise.server.history.ledger import Ledger
from pegwise.server.history.lull import Lull
from pegwise.server.history.reviewer import Reviewer
from pegwise.server.store import Store


class History:
    """The ledger, and the two workers that fill it behind the page."""

    def __init__(self, store: Store) -> None:
        self.lull = Lull()
        self.ledger = Ledger(store)
        self.importer = Importer(self.ledger, self.lull)
        self.reviewer = Reviewer(self.ledger, self.lull, self.importer)

    def close(self) -> None:
        """Stop the workers between two games. A later run carries on with the reviews."""
        self.lull.close()
        self.importer.join()
        self.reviewer.join()
