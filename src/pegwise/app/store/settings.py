"""A person's settings. They are kept with the games, so all their devices share them."""

from typing import Literal

from pegwise.app.protocol import Payload

Computer = Literal["simple", "toby", "otto", "master"]
Adviser = Literal["otto", "master"]
Pace = Literal["slow", "normal", "fast", "instant"]


class Settings(Payload, frozen=True):
    opponent: Computer = "otto"
    hints: Adviser = "otto"
    pace: Pace = "normal"
    large_print: bool = False
    four_colour: bool = False
    sound: bool = False
    speak: bool = False  # the table's calls, in the browser's voice
    warn: bool = False  # before a costly throw
    quick: bool = False  # one tap lays a card, and forced cards and the show run by themselves
