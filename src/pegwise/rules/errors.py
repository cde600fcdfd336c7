"""The errors that bad input raises. Each message names its cause in words fit to show."""


class PegwiseError(ValueError):
    """Anything that is wrong with the input rather than with the program."""


class NotationError(PegwiseError):
    """Text that cannot be read as what it should be."""


class IllegalError(PegwiseError):
    """Cards or a move that can be read but that the rules do not allow."""
