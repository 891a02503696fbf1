"""Start-up and weight, beside the first release and a stock PyScript page on the same Pyodide.

Run `python -m benchmarks.startup [STARTS]`.
"""

import gzip
import shutil
import sys
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import sleep
from typing import Any

from benchmarks import first_release
from benchmarks.unwatched import Unwatched, unwatched
from soria.classroom.pupils import Pupil
from soria.classroom.school_class import SchoolClass
from soria.core.device import MemoryDevice
from soria.course import library
from soria.learner.entries import Entry, Score, Task
from soria.storage import classes
from soria.storage.profiles import Profiles
from soria.tools.site.node import MODULES
from tests.browser.tablet import SUB_PATH, Host, Tablet, chromium, export

STOCK_PAGE = """<!doctype html><link rel="icon" href="data:,">
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import window
window.performance.mark("soria:ready")
window.document.documentElement.dataset.state = "ready"
</script>"""

TIME_OF = "name => performance.getEntriesByName(name)[0].startTime"
#: What a warm start marks on its way.
MILESTONES = {
    "first-contentful-paint": "The home screen is painted",
    "scripts": "Our scripts have loaded",
    "soria:snapshot-read": "The snapshot is read and checked",
    "soria:restored": "Pyodide has loaded, and restored it",
    "soria:ready": "PyScript has run the app, and taps work",
}
TIMES = """() => ({
  ...Object.fromEntries(performance.getEntries().map(({ name, startTime }) => [name, startTime])),
  scripts: performance.getEntriesByType("navigation")[0].domContentLoadedEventStart,
})"""
ASKED_BEFORE = """time => performance.getEntriesByType("resource")
  .filter(file => file.startTime < time).map(file => file.name)"""
SLOW_LINK = {
    "offline": False,
    "latency": 100,
    "downloadThroughput": 250_000,
    "uploadThroughput": 250_000,
}
#: The first visit has snapshots to make, and the next two have compiled code to keep.
WARMING_SECONDS = (15, 5, 5)
LONGEST_START_SECONDS = 4

#: When each thing happened in a start, in milliseconds.
Times = dict[str, float]


def add_stock_page(folder: Path) -> None:
    shutil.copytree(MODULES / "@pyscript/core/dist", folder / "pyscript")
    shutil.copytree(MODULES / "pyodide", folder / "pyodide")
    (folder / "index.html").write_text(STOCK_PAGE)


def times_of_start(page: Any) -> Times:
    page.wait_for_selector("html[data-state=ready]", state="attached")
    times: Times = page.evaluate(TIMES)
    return times


def start_in_new_tab(tablet: Any, slowdown: int = 1, stay_ms: int = 0) -> Times:
    page = tablet.context.new_page()
    tablet.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    page.goto(tablet.host.url)
    times = times_of_start(page)
    page.wait_for_timeout(stay_ms)
    page.close()
    sleep(0.5)  # or the end of this tab would slow the next one
    return times


def warmed(browser: Any, host: Any, profile: Path) -> Any:
    """Chromium keeps Pyodide's compiled code only from a page that stays open for some seconds.

    Two sites in one browser would share that code, and then only the first would keep it.
    """
    tablet = Tablet(browser, host, profile=profile)
    for stay_ms in (4000, 4000, 0):
        start_in_new_tab(tablet, stay_ms=stay_ms)
    return tablet


def starts_in_turns(tablets: Sequence[Any], count: int, slowdown: int = 1) -> list[Times]:
    """In turns, a busy moment of the machine weighs on all."""
    return medians([[start_in_new_tab(each, slowdown) for each in tablets] for _ in range(count)])


def unwatched_starts(driver: Any, hosts: Sequence[Any], scratch: Path, count: int) -> list[Times]:
    def start(browser: Unwatched, host: Any, seconds: float) -> Times:
        with browser.tab(host.url, seconds) as page:
            return times_of_start(page)

    with ExitStack() as stack:
        profiles = (scratch / f"unwatched-{at}" for at in range(len(hosts)))
        browsers = [stack.enter_context(unwatched(driver, profile)) for profile in profiles]
        rounds = [
            [start(*each, seconds) for each in zip(browsers, hosts, strict=True)]
            for seconds in (*WARMING_SECONDS, *[LONGEST_START_SECONDS] * count)
        ]
    times = medians(rounds[len(WARMING_SECONDS) :])
    assert "soria:restored" in times[0], "no snapshot was made"
    assert all(each["soria:ready"] < 1000 * LONGEST_START_SECONDS for each in times), "too slow"
    return times


def medians(rounds: Sequence[Sequence[Times]]) -> list[Times]:
    """Those of each site."""
    return [
        {name: median(each[name] for each in own if name in each) for name in own[-1]}
        for own in zip(*rounds, strict=True)
    ]


def compare(label: str, times: Sequence[Times]) -> None:
    *ours, stock = (each["soria:ready"] for each in times)
    cells = [f"{time:,.0f} ms, {time / stock:.2f}×" for time in ours]
    print(f"| {label} | {' | '.join([*cells, ''][:2])} | {stock:,.0f} ms |", flush=True)


def gzipped(paths: Iterable[Path]) -> str:
    return f"{sum(len(gzip.compress(path.read_bytes(), 6)) for path in paths) / 1e6:.2f} MB"


def full_school() -> dict[str, str]:
    """300 profiles, each with 60 exercises done."""
    profiles = Profiles(device := MemoryDevice())
    pupils = tuple(Pupil(device.new_id(), f"Pupil {number}", "cat") for number in range(300))
    classes.save(SchoolClass("school", pupils, device.new_id()), profiles)
    keys = [heading.key(name) for heading in library.outline() for name in heading.exercise_ids]
    entries = [
        Entry(tick, "tablet", device.now() // 60, pupil.id, Task(key), Score(1, stars=(3,)))
        for pupil in pupils
        for tick, key in enumerate(keys[:60], 1)
    ]
    profiles.record.merge((), entries)
    return device.storage


def first_screen(browser: Any, host: Any) -> float:
    tablet = Tablet(browser, host)
    devtools = tablet.context.new_cdp_session(tablet.page)
    devtools.send("Network.enable")
    devtools.send("Network.emulateNetworkConditions", SLOW_LINK)
    tablet.page.goto(host.url, wait_until="commit")
    tablet.page.wait_for_selector(".doors")
    tablet.page.wait_for_timeout(2000)
    milliseconds: float = tablet.page.evaluate(TIME_OF, "first-contentful-paint")
    tablet.context.close()
    return milliseconds


def first_visit(browser: Any, host: Any, site: Path, profile: Path) -> dict[str, str]:
    painted = first_screen(browser, host)
    tablet = Tablet(browser, host, profile=profile).open().await_snapshot()
    ready, made = (
        tablet.page.evaluate(TIME_OF, f"soria:{it}") for it in ("ready", "snapshot-made")
    )
    asked = {url.removeprefix(host.url) for url in tablet.page.evaluate(ASKED_BEFORE, ready)}
    tablet.context.close()
    return {
        "Gzipped, before a tap works": gzipped(site / name for name in {"index.html", *asked}),
        "The whole site, gzipped": gzipped(path for path in site.rglob("*") if path.is_file()),
        "First paint at 2 Mbit/s": f"{painted:,.0f} ms",
        "Ready, from a local host": f"{ready:,.0f} ms",
        "Snapshots stored after another": f"{made - ready:,.0f} ms",
    }


def main(starts: int = 25) -> None:
    with TemporaryDirectory() as scratch, chromium() as browser:
        folders = export(Path(scratch, "host")), first_release.site(), Path(scratch, "stock")
        add_stock_page(folders[2] / SUB_PATH)
        hosts = [Host(folder) for folder in folders]
        profiles = [Path(scratch, f"profile-{number}") for number in range(len(hosts))]
        now, first = (
            first_visit(browser, hosts[at], folders[at] / SUB_PATH, profiles[at]) for at in (0, 1)
        )
        print("| First visit | Now | First release |\n|---|---|---|")
        for label, figure in now.items():
            print(f"| {label} | {figure} | {first[label]} |")

        print("\n| Warm start | Now | First release | Stock page |\n|---|---|---|---|")
        times = unwatched_starts(browser.browser_type, hosts, Path(scratch), starts)
        compare("Unwatched", times)
        tablets = [warmed(browser, *each) for each in zip(hosts, profiles, strict=True)]
        compare("Under Playwright", starts_in_turns(tablets, starts))
        compare("Under Playwright, slowed 4×", starts_in_turns(tablets, starts // 3, slowdown=4))
        tablets[0].open().page.evaluate("all => Object.assign(localStorage, all)", full_school())
        tablets[0].page.goto("about:blank")
        compare("Under Playwright, 300 profiles", starts_in_turns(tablets[::2], starts // 2))
        print("\n| Unwatched | ms | Of the stock page's start |\n|---|---|---|")
        for name, label in MILESTONES.items():
            time = times[0][name]
            print(f"| {label} | {time:,.0f} | {time / times[2]['soria:ready']:.2f}× |")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
