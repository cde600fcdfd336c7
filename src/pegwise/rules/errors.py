"""The errors that bad input raises. Each message names its cause in words fit to show."""


class PegwiseError(ValueError):
    """Anything that is wrong with the input rather than with the program."""


class NotationError(PegwiseError):
    """Text that cannot be read as what it should be."""


class IllegalError(PegwiseError):
    """Cards or a move that can be read but that the rules do not allow."""


def quoted(text: str, longest: int = 30) -> str:
    """Someone's text, short and free of control characters, for an error message."""
    text = " ".join(text.split())
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text[:longest])
    return f'"{shown}{"…" if len(text) > longest else ""}"'
