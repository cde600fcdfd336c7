"""`python -m benchmarks.site`: only the timing of Master's decisions, in about two minutes."""

from benchmarks.site.thinking import compare
from scripts.site.build import WEB, site
from scripts.site.files import files_in
from tests.browser.site.hosting import Hosting

compare(Hosting(site(files_in(WEB))))
