"""A new release arrives in the background, and takes over whole, at a safe moment."""

import base64
import hashlib
import os
import shutil
import time

import pytest

from soria.tools.commands.serve import Handler
from tests.browser.tablet import SUB_PATH, Host

CHECK_FOR_RELEASE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker?.state === "installing") await new Promise((wake) => setTimeout(wake, 50));
  return Boolean(registration.waiting);
}"""
RELEASE = "getComputedStyle(document.documentElement).getPropertyValue('--release')"


@pytest.fixture
def site(exported, tmp_path):
    return shutil.copytree(exported, tmp_path / "host") / SUB_PATH


def release(site):
    """Changes the style sheet, and its line in the service worker as a build would."""

    def digest():
        return base64.b64encode(
            hashlib.sha256((site / "styles.css").read_bytes()).digest()
        ).decode()

    old = digest()
    (site / "styles.css").write_bytes((site / "styles.css").read_bytes() + b":root{--release:2}")
    worker = site / "service-worker.js"
    worker.write_text(worker.read_text().replace(old, digest()).replace(old[:16], digest()[:16]))
    for name in ("styles.css", "service-worker.js"):
        os.utime(site / name, (time.time() + 5,) * 2)


def test_only_changed_files_come_and_the_switch_waits_for_the_home_screen(new_tablet, site):
    asked = []

    class Counting(Handler):
        def log_request(self, code="-", size="-"):
            asked.append(self.path.rpartition("/")[2])

    tablet = new_tablet(Host(site.parents[1], Counting)).open("#/objectif")
    tablet.page.wait_for_selector("html[data-offline=ready]", state="attached")
    tablet.tap("start")
    saved = tablet.page.evaluate("({...localStorage})")
    release(site)
    asked.clear()

    assert tablet.page.evaluate(CHECK_FOR_RELEASE)
    assert set(asked) == {"service-worker.js", "styles.css"}
    assert tablet.reload().page.evaluate(RELEASE) == ""

    with tablet.page.expect_event("load"):
        tablet.page.evaluate("location.hash = '/'")
    assert tablet.ready().page.evaluate(RELEASE) == "2"
    assert tablet.page.evaluate("({...localStorage})") == saved


def test_an_interrupted_download_leaves_the_old_release_working(new_tablet, site):
    tablet = new_tablet(Host(site.parents[1])).open()
    tablet.page.wait_for_selector("html[data-offline=ready]", state="attached")
    release(site)
    os.truncate(site / "styles.css", 1000)
    os.utime(site / "styles.css", (time.time() + 5,) * 2)
    assert not tablet.page.evaluate(CHECK_FOR_RELEASE)
    tablet.errors_expected = True  # the service worker reports the bad checksum
    assert tablet.go_offline().layout_faults() == []
    assert tablet.page.evaluate(RELEASE) == ""


def test_two_copies_on_one_host_keep_their_caches_apart(new_tablet, site):
    release(shutil.copytree(site, site.parent / "cm2"))
    tablet = new_tablet(Host(site.parents[1]))
    copies = {tablet.host.url: "", tablet.host.url.replace("cm1", "cm2"): "2"}
    for tablet.host.url in copies:
        tablet.open().page.wait_for_selector("html[data-offline=ready]", state="attached")
    tablet.host.stop()
    for tablet.host.url, expected in copies.items():
        assert tablet.open().page.evaluate(RELEASE) == expected
