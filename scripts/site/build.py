"""Putting the site together."""

import argparse
import base64
import hashlib
import json
import re
import shutil
import sys
from pathlib import Path

from scripts.environment import ROOT
from scripts.site import python
from scripts.site.files import Files, files_in, name_of, write
from scripts.site.home_screen import HEAD, home_screen
from scripts.site.licences import licences
from scripts.site.tools import BuildError

WEB = ROOT / "src/pegwise/web"
SERVICE_WORKER = "service-worker.js"
_BUILT = r"(app|runtime)-[0-9a-f]{12}"

_PLAIN = r"[A-Za-z0-9][\w.-]*"


def page_files(web: Files) -> Files:
    """Hosts withhold names such as .DS_Store, and one missing file stops the offline install."""
    return {
        name: data
        for name, data in web.items()
        if re.fullmatch(rf"({_PLAIN}/)*{_PLAIN}", name) and not name.endswith(".ts")
    }


def site(web: Files) -> Files:
    """The site for this page. All but the HTML goes in folders that are named by their contents."""
    web = page_files(web)
    service_worker = web.pop(f"offline/{SERVICE_WORKER}").decode()
    pages = {name: data.decode() for name, data in web.items() if name.endswith(".html")}
    colour = re.findall(r'"theme-color" content="(.+?)"', pages["index.html"])[0]
    root = home_screen(web["icon.svg"].decode(), colour)

    runtime = python.runtime()
    runtime_folder = f"runtime-{name_of(runtime)}/"
    app = web | {"pegwise.bin": python.pegwise(), "licences.txt": licences()}
    app["shared/transport.js"] = b'export { transport } from "../offline/transport.js";\n'
    rest = {"rest": repr((runtime_folder, service_worker, Path(__file__).read_text())).encode()}
    folder = f"app-{name_of(app | root | rest)}/"
    hashed = _inside(runtime_folder, runtime) | _inside(folder, app)

    downloads = {
        "wasm": f"{runtime_folder}pyodide.asm.wasm",
        "library": f"{runtime_folder}python_stdlib.zip",
        "packages": f"{runtime_folder}packages.bin",
        "pegwise": f"{folder}pegwise.bin",
    }
    described = {
        name: {"path": path, "size": len(hashed[path]), "sha256": _sha256(hashed[path])}
        for name, path in downloads.items()
    }
    hashed[f"{folder}offline/build.js"] = (
        f'export const RUNTIME = "{runtime_folder}";\n'
        f"export const DOWNLOADS = {json.dumps(described)};\n"
    ).encode()

    # Some hosts add to HTML, and the root's files may already be a later build's.
    integrities = dict.fromkeys(root, "") | {
        name: "" if name.endswith(".html") else f"sha256-{_sha256(data)}"
        for name, data in hashed.items()
    }
    contents = json.dumps({"folder": folder, "files": integrities, "pages": list(pages)})
    root[SERVICE_WORKER] = _replace(service_worker, 'JSON.parse("CONTENTS")', contents).encode()
    root |= {name: _page(html, folder) for name, html in pages.items()}
    return hashed | root


def publish(files: Files, folder: Path) -> None:
    """Replace an earlier build, and nothing else."""
    earlier = [path for path in folder.glob("*-*") if re.fullmatch(_BUILT, path.name)]
    if folder.is_file() or (any(folder.glob("[!.]*")) and not earlier):
        raise BuildError(f"{folder} holds other files. Name a new folder, or an earlier build.")
    write(files, folder)
    for path in earlier:
        if not any(name.startswith(f"{path.name}/") for name in files):
            shutil.rmtree(path)


def _page(html: str, folder: str) -> bytes:
    html = re.sub(r'(<(?:link|script)\b[^>]*\b(?:href|src)=")', rf"\1{folder}", html)
    worker = f'<script type="module" async src="{folder}offline/link.js"></script>'
    html = _replace(html, '<link rel="icon"', f'{worker}\n    <link rel="icon"')
    return _replace(html, "</head>", f"  {HEAD}  </head>").encode()


def _replace(text: str, old: str, new: str) -> str:
    if text.count(old) != 1:
        raise BuildError(f"The page should hold {old} once.")
    return text.replace(old, new)


def _inside(folder: str, files: Files) -> Files:
    return {folder + name: data for name, data in files.items()}


def _sha256(data: bytes) -> str:
    return base64.b64encode(hashlib.sha256(data).digest()).decode()


def main() -> None:
    parser = argparse.ArgumentParser(
        "python3 -m scripts.site", description="Build the static site."
    )
    parser.add_argument("folder", type=Path, help="a new folder, or one with an earlier build")
    folder = parser.parse_args().folder
    try:
        publish(site(files_in(WEB)), folder)
    except (BuildError, OSError) as error:
        sys.exit(str(error))
    print(f"The site is in {folder}. To try it: python3 -m http.server --directory {folder}")


if __name__ == "__main__":
    main()
