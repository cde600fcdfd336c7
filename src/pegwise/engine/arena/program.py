"""An outside program as a player: it is asked over its stdin and stdout by the bot protocol."""

import json
import os
import shlex
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import IO, Any, TypeVar, cast

from pegwise.engine import protocol
from pegwise.engine.arena.guests import Foul, PlayerError
from pegwise.engine.stakes import Scoring
from pegwise.rules.cards import Card, Cards
from pegwise.rules.errors import PegwiseError, quoted
from pegwise.rules.view import View

T = TypeVar("T")

_GRACE = 1.0  # seconds to leave by itself once its input has ended
_LAST_WORDS = 1000  # bytes of stderr that are kept for the message


def _own_group() -> dict[str, Any]:
    """So that Ctrl-C is the arena's to handle, and the program's children can be found."""
    if sys.platform == "win32":
        return {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
    return {"start_new_session": True}


class Program:
    """One running copy of a command. One thread asks and closes it; any thread may kill it."""

    def __init__(self, command: str, scoring: Scoring) -> None:
        self._scoring = scoring
        try:
            if not (words := shlex.split(command, posix=sys.platform != "win32")):
                raise ValueError("there is no command")
            self._process = subprocess.Popen(
                command if sys.platform == "win32" else words,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                **_own_group(),
            )
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or error
            raise PlayerError(f"Cannot start {quoted('exec:' + command, 200)}: {cause}.") from None
        self._requests = cast(IO[bytes], self._process.stdin)
        self._replies = cast(IO[bytes], self._process.stdout)
        self._killed = threading.Lock()
        self._stderr = b""
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()

    def throw(self, view: View) -> Cards:
        return self._ask(view, lambda reply: protocol.cards_in(reply, "cards"))

    def play(self, view: View) -> Card:
        return self._ask(view, lambda reply: protocol.card_in(reply, "card"))

    def last_words(self) -> str:
        """The end of what it wrote to stderr."""
        return "\n".join(self._stderr.decode(errors="replace").strip().splitlines()[-10:])

    def close(self) -> None:
        with suppress(OSError):
            self._requests.close()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_GRACE)
        self.kill()
        self._replies.close()

    def kill(self) -> None:
        """End it and whatever it started."""
        # Only once, as its number may go to another process afterwards.
        if self._killed.acquire(blocking=False):
            if sys.platform == "win32":
                self._process.kill()
            else:
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()

    def _ask(self, view: View, read: Callable[[dict[str, Any]], T]) -> T:
        request = protocol.request_for(view, self._scoring)
        with suppress(OSError):  # if it has gone, reading finds that out too
            self._requests.write(json.dumps(request).encode() + b"\n")
            self._requests.flush()
        line = self._replies.readline(protocol.LONGEST_LINE + 1)
        if not line:
            raise Foul(self._fate())
        try:
            reply = protocol.read_line(line)
            if reply.get("error"):
                raise Foul(f"answered with the error {quoted(str(reply['error']), 200)}")
            return read(reply)
        except PegwiseError as error:
            shown = quoted(line.decode(errors="replace"), 80)
            raise Foul(f"gave the bad answer {shown}. {str(error).rstrip('.')}") from None

    def _fate(self) -> str:
        try:
            status = self._process.wait(_GRACE)
        except subprocess.TimeoutExpired:
            return "closed its output without answering"
        self._listener.join(_GRACE)
        how = f"was killed by signal {-status}" if status < 0 else f"exited with status {status}"
        return f"{how} without answering"

    def _listen(self) -> None:
        with cast(IO[bytes], self._process.stderr) as stderr:
            while text := os.read(stderr.fileno(), 65536):
                self._stderr = (self._stderr + text)[-_LAST_WORDS:]
