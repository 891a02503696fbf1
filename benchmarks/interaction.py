"""Tap to paint with the CPU slowed 4×, beside the first release.

Run `python -m benchmarks.interaction [ROUNDS]`.
"""

import sys
from collections import defaultdict
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks import first_release
from soria.deduction.bots import choose
from soria.mystery.game import Game, new_game, play
from soria.mystery.table import Phase
from soria.mystery.view import view_of
from tests.browser.tablet import Host, Tablet, chromium, export, tappable
from tests.ui.mystery.playing import seated

# A task queued from inside a frame's callback runs once that frame is painted.
TAP_IN_PARTS = """async ([selector, index]) => {
  const all = document.querySelectorAll(selector);
  if (!all.length) return null;
  await new Promise((wake) => setTimeout(wake, 30));
  const { show } = soriaPage, before = performance.now();
  let asked = before, drawn = before;
  soriaPage.show = (...all) => {
    asked = performance.now();
    show(...all);
    drawn = performance.now();
  };
  all[index % all.length].dispatchEvent(new MouseEvent("click", { bubbles: true }));
  await new Promise((wake) => requestAnimationFrame(() => setTimeout(wake)));
  soriaPage.show = show;
  return [asked - before, drawn - asked, performance.now() - drawn];
}"""
TIMED_TAP = f"async (what) => (await ({TAP_IN_PARTS})(what))?.reduce((sum, part) => sum + part)"
CELLS, PUT, UNDO = (tappable(event) for event in (("sheet", "cell"), ("put",), ("undo",)))
#: The exercise whose program has the most cards, and the last with blocks that allows hints.
LARGEST, MOST_CARDS = "#/lesson/programming/own-card/pinwheel", 7
HINTED = "#/lesson/programming/conditions/follow-the-signs"
GAMES_IN_A_ROUND = 4
#: A prime above any count of boxes, so that each is tapped in turn, and few are already drawn.
STRIDE = 61

Storage = dict[str, str]
#: The milliseconds of Python, of the scripts that change the page, and of the browser's next frame.
Tap = tuple[float, float, float]


def late_game(seed: int) -> Game:
    """Six players, forty hypotheses in, at the start of the first seat's turn."""
    random = Random(seed)
    game = new_game(6, random)
    while len(view_of(game, None).hypotheses) < 40 or (game.actor, game.table.phase) != (
        0,
        Phase.START,
    ):
        game = play(game, choose("beginner", view_of(game, game.actor), random), random)
        if game.over:
            return late_game(seed + 1000)
    return game


def saved_game(seed: int) -> Storage:
    storage: Storage = seated("pccccc", game=late_game(seed)).device.storage
    return storage


def open_game(tablet: Any, storage: Storage) -> None:
    tablet.page.evaluate(
        "records => { Object.assign(localStorage, records); location.hash = '/' }", storage
    )
    go(tablet, "#/soria/game", CELLS)


def go(tablet: Any, route: str, selector: str) -> None:
    tablet.page.evaluate("route => location.hash = route", route)
    # Not wait_for_selector, whose handle would keep the whole screen in memory.
    tablet.page.locator(selector).first.wait_for()


def taps(tablet: Any, selectors: list[str], count: int) -> list[Tap]:
    chosen = enumerate(islice(cycle(selectors), count))
    times = (tablet.page.evaluate(TAP_IN_PARTS, [selector, at * STRIDE]) for at, selector in chosen)
    return [time for time in times if time is not None]


def timings(tablet: Any, games: list[Storage]) -> Iterator[tuple[str, list[Tap]]]:
    for game in games:
        open_game(tablet, game)
        tablet.page.wait_for_timeout(500)
        yield "The first hint on the sheet", taps(tablet, [tappable(("help", "hint"))], 1)
    open_game(tablet, games[0])
    yield "A box of the sheet", taps(tablet, [CELLS], 60)
    go(tablet, LARGEST, PUT)
    edits = [PUT] * MOST_CARDS + [UNDO] * MOST_CARDS
    yield "A card of the largest program", taps(tablet, edits, 4 * len(edits))
    yield "A tap that does nothing", taps(tablet, ["h1"], 10)
    go(tablet, HINTED, PUT)
    yield "The first hint on a program", taps(tablet, [PUT, tappable(("hint",))], 8)[1::2]
    taps(tablet, [UNDO], 4)


def slowed(tablet: Any, games: list[Storage]) -> Iterator[tuple[str, list[Tap]]]:
    """Only during each step, since a slowed page keeps a core busy even while it is idle."""
    devtools, steps = tablet.context.new_cdp_session(tablet.page), timings(tablet, games)
    while True:
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        step = next(steps, None)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        if step is None:
            return
        yield step


def row(label: str, now: list[Tap], first: list[Tap]) -> str:
    ours, theirs = (
        (median(times), quantiles(times, n=20, method="inclusive")[-1])
        for times in ([*map(sum, now)], [*map(sum, first)])
    )
    ratios = ", ".join(f"{one / other:.2f}×" for one, other in zip(ours, theirs, strict=True))
    return "| {} | {:.0f}, {:.0f} | {:.0f}, {:.0f} | {} |".format(label, *ours, *theirs, ratios)


def parts(some: list[Tap]) -> str:
    return " + ".join(f"{median(part):.0f}" for part in zip(*some, strict=True))


def main(rounds: int = 8) -> None:
    count = rounds * GAMES_IN_A_ROUND
    games = [saved_game(seed) for seed in range(count)], first_release.saved_games(count)
    times: dict[str, tuple[list[Tap], list[Tap]]] = defaultdict(lambda: ([], []))
    with TemporaryDirectory() as scratch, chromium() as browser:
        tablets = [
            Tablet(browser, Host(site), profile=Path(scratch) / name).open().await_snapshot()
            for name, site in (("now", export(Path(scratch))), ("first", first_release.site()))
        ]
        for tablet in tablets:
            tablet.reload()
        for start in range(0, count, GAMES_IN_A_ROUND):
            rounds_of_each = (
                slowed(tablet, own[start : start + GAMES_IN_A_ROUND])
                for tablet, own in zip(tablets, games, strict=True)
            )
            for steps in zip(*rounds_of_each, strict=True):  # in turns, so noise weighs on both
                for side, (label, each) in enumerate(steps):
                    times[label][side].extend(each)
        assert not tablets[0].errors, tablets[0].errors
    print("| Slowed 4×: median, 95% | Now, ms | First release, ms | Ratio |\n|---|---|---|---|")
    for label, both in times.items():
        print(row(label, *both))
    print("\n| Medians: Python + redraw + frame | Now, ms | First release, ms |\n|---|---|---|")
    for label, (now, first) in times.items():
        print(f"| {label} | {parts(now)} | {parts(first)} |")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
