"""`python3 -m scripts.site FOLDER` builds the static site, and first installs what that needs."""

import sys

from scripts.environment import INTEL_MAC, prepare, run

if __name__ == "__main__":
    if INTEL_MAC:
        sys.exit("The site's build needs a Numba that Intel Macs lack. GitHub Pages can build it.")
    prepare("site", "scripts/site/requirements.txt")
    run("scripts.site.build", *sys.argv[1:])
