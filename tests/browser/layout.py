"""Finds what is wrong with the way that any screen is laid out."""

from pathlib import Path

_CHECK = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
NO_INSETS = {"top": 0, "right": 0, "bottom": 0, "left": 0}


def layout_faults(page, within="body", *, fits_window=False, insets=NO_INSETS):
    """Overlaps, things off the screen, text under 12 px and cards under 44 px, in words.

    A page may scroll downwards unless it `fits_window`. Reduced motion keeps cards still.
    """
    return page.evaluate(_CHECK, {"within": within, "fitsWindow": fits_window, "insets": insets})
