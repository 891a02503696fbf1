"""Run before the tests: finds a Chromium or says so in one line, and builds the site once."""

import subprocess
import sys

from playwright.sync_api import Error

from soria.core.errors import InputError
from soria.tools.site.build import current_site
from tests.browser.tablet import chromium


def has_chromium():
    try:
        with chromium():
            return True
    except Error:
        return False


def download_chromium():
    command = [sys.executable, "-m", "playwright", "install", "--only-shell", "chromium"]
    return subprocess.run(command, capture_output=True).returncode == 0


if __name__ == "__main__":
    if not (has_chromium() or (download_chromium() and has_chromium())):
        sys.exit(
            "The tests need Chromium: put `chromium` on the PATH, or its path in SORIA_CHROMIUM."
        )
    try:
        current_site()
    except InputError as error:
        sys.exit(f"soria: {error}")
