"""A Chromium that nothing is attached to while a page starts, as on a tablet.

Playwright would have it keep a copy of each response and the stack of each error, and would take
a share of the cores.
"""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from time import sleep
from typing import Any
from urllib.request import Request, urlopen

from tests.browser.tablet import LANDSCAPE, launch_options

_FLAGS = (
    *("--headless", "--no-sandbox", "--no-first-run", "--remote-debugging-port=0"),
    *("--disable-background-networking", "--disable-component-update", "--no-proxy-server"),
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--window-size={},{}".format(*LANDSCAPE),
)


@dataclass(frozen=True)
class Unwatched:
    driver: Any
    address: str

    @contextmanager
    def tab(self, url: str, seconds: float) -> Iterator[Any]:
        """A new one, as a Playwright page, once it has been left alone for that long."""
        urlopen(Request(f"{self.address}/json/new?{url}", method="PUT")).close()
        sleep(seconds)
        with self.driver.connect_over_cdp(self.address) as browser:
            (page,) = (page for page in browser.contexts[0].pages if page.url != "about:blank")
            with page:
                yield page
        sleep(0.5)  # or the end of this tab would slow the next one


@contextmanager
def unwatched(driver: Any, profile: Path) -> Iterator[Unwatched]:
    """`driver` is Playwright's `chromium`."""
    launch = launch_options(*_FLAGS, f"--user-data-dir={profile}", "about:blank")
    command = [launch["executable_path"] or driver.executable_path, *launch["args"]]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        port = profile / "DevToolsActivePort"
        while not (port.exists() and port.read_text()):
            assert process.poll() is None, f"this failed: {command}"
            sleep(0.1)
        try:
            yield Unwatched(driver, f"http://127.0.0.1:{port.read_text().split()[0]}")
        finally:
            process.terminate()
