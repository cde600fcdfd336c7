"""The manifest and the icons, with which a phone installs the site."""

import json
import re
from pathlib import Path

from scripts.site.files import Files, files_in, name_of, write
from scripts.site.tools import HERE, cached, node, npm_package

HEAD = """<link rel="manifest" href="manifest.json">
    <link rel="apple-touch-icon" href="icons/full-180.png">
    <meta name="apple-mobile-web-app-status-bar-style" content="black-translucent">
"""


def home_screen(icon: str, colour: str) -> Files:
    """From the page's own icon and colour."""
    rounded = [
        {"src": f"icons/rounded-{size}.png", "sizes": f"{size}x{size}"} for size in (192, 512)
    ]
    manifest = {
        "name": "Pegwise",
        "description": "Cribbage against a fair opponent, with a coach",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": colour,
        "theme_color": colour,
        "icons": [
            *rounded,
            {"src": "icons/full-512.png", "sizes": "512x512", "purpose": "maskable"},
        ],
    }
    # A phone cuts a full icon to its own shape, so that one has a margin.
    felt = re.findall(r'fill="(.+?)"', icon)[0]
    full = f'<rect x="-8" y="-8" width="48" height="48" fill="{felt}"/>{icon}'
    drawings = {f"rounded-{size}.svg": _drawing(icon, size, 0) for size in (192, 512)}
    drawings |= {"full-180.svg": _drawing(full, 180, 2), "full-512.svg": _drawing(full, 512, 7)}

    def draw(folder: Path) -> None:
        write(drawings, folder)
        node(HERE / "icons.mjs", npm_package("@resvg/resvg-wasm"), folder)

    icons = files_in(cached("icons", name_of(drawings), draw))
    files = {f"icons/{name}": data for name, data in icons.items()}
    return files | {"manifest.json": json.dumps(manifest, indent=2).encode()}


def _drawing(icon: str, pixels: int, margin: int) -> bytes:
    """The icon is 32 units wide."""
    view = f'viewBox="{-margin} {-margin} {32 + 2 * margin} {32 + 2 * margin}"'
    start = f'<svg xmlns="http://www.w3.org/2000/svg" width="{pixels}" height="{pixels}" {view}>'
    return (start + icon.replace("<svg ", '<svg width="32" height="32" ') + "</svg>").encode()
