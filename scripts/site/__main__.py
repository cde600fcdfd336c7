"""`python3 -m scripts.site FOLDER` builds the static site, and first installs what that needs."""

import sys

from scripts.environment import prepare, run

if __name__ == "__main__":
    prepare("site", "scripts/site/requirements.txt")
    run("scripts.site.build", *sys.argv[1:])
