"""Finds what is wrong with the way that any screen is laid out."""

from functools import lru_cache
from pathlib import Path

_CHECK = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
_NO_INSETS = {"top": 0, "right": 0, "bottom": 0, "left": 0}
# What the status bar, the notch and the home bar take from an app on an iPhone's home screen.
_INSETS = {
    (393, 852): {"top": 59, "bottom": 34},
    (812, 375): {"right": 50, "bottom": 21, "left": 50},
}
NOTCHED = list(_INSETS)


def resize(page, size):
    """A size in NOTCHED comes with its insets."""
    page.set_viewport_size({"width": size[0], "height": size[1]})
    insets = _NO_INSETS | _INSETS.get(size, {})
    _session(page).send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})


@lru_cache(maxsize=8)
def _session(page):
    return page.context.new_cdp_session(page)


def large_print_faults(page, sizes, within="body"):
    """The faults of this same moment in Large print, each with its size."""
    page.evaluate("document.documentElement.dataset.print = 'large'")
    faults = []
    for size in sizes:
        resize(page, size)
        faults += [("large", *size, fault) for fault in layout_faults(page, within)]
    page.evaluate("delete document.documentElement.dataset.print")
    return faults


def layout_faults(page, within="body", *, fits_window=False):
    """Overlaps, things outside the safe area, text under 12 px and cards under 44 px, in words.

    In Large print, text must be 18 px and controls 48 px high.
    A page may scroll downwards unless it `fits_window`. Reduced motion keeps cards still.
    """
    return page.evaluate(_CHECK, {"within": within, "fitsWindow": fits_window})
