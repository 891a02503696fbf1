"""How soon `soria deduce` refuses a tangle, and how many it answers, beside the first release.

Run `python -m benchmarks.tangles`. Times are the CPU time of the whole process, as installed.
"""

import json
import os
import resource
import shutil
import subprocess
import sys
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks import first_release
from soria.core.codec import encode
from soria.core.resources import ROOT
from soria.deduction.record import Record
from soria.mystery.deck import DECK
from tests.deduction.games import deck_of, tangle

#: Each deck, with numbers of answers about where it is hardest, and at the limit.
SIZES = [
    (DECK, (60,)),
    (deck_of(13, 13, 14), (120,)),
    (deck_of(20, 20, 20), (200, 1000)),
    (deck_of(*[10] * 6), (1000,)),
]
_WRITE_DATA = """
import pathlib, sys
from soria.tools.site.python import write_data
write_data(pathlib.Path(sys.argv[1]))
"""


class Run(NamedTuple):
    answered: bool
    seconds: float


def records() -> Iterator[tuple[str, Record]]:
    for deck, counts in SIZES:
        for answers, seats, honest in product(counts, (3, 6), (True, False)):
            record = tangle(Random(answers), deck, seats, answers, honest)
            name = f"{len(record.cards)} cards of {len(deck)} kinds, {seats} seats"
            yield f"{name}, {answers} {'true' if honest else 'random'} answers", record


def installed(checkout: Path, folder: Path) -> Path:
    """As a wheel lays it out. A checkout would also compile its translations at each run."""
    shutil.copytree(checkout / "soria", folder / "soria")
    command = [sys.executable, "-c", _WRITE_DATA, str(folder / "soria" / "built")]
    subprocess.run(command, cwd=checkout, check=True)
    return folder


def deduce(release: Path, file: Path, *flags: str) -> Run:
    # Bytecode is kept, as it is in an installed copy.
    environment = os.environ | {
        "PYTHONPATH": str(release),
        "PYTHONPYCACHEPREFIX": str(file.parent),
        "PYTHONDONTWRITEBYTECODE": "",
    }
    command = [sys.executable, "-m", "soria", "deduce", str(file), "--lang=en", "--json", *flags]
    before = _cpu_seconds()
    done = subprocess.run(command, cwd=release, env=environment, capture_output=True, check=False)
    if done.returncode and b"too tangled" not in done.stderr:
        raise RuntimeError(done.stderr.decode())
    return Run(not done.returncode, _cpu_seconds() - before)


def _cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def main() -> None:
    first_release.python("-c", "")  # unpacks it
    checkouts = {first_release.COMMIT: first_release.FOLDER, "now": ROOT}
    runs: dict[str, dict[str, Run]] = {name: {} for name in checkouts}
    with TemporaryDirectory() as folder:
        releases = {name: installed(path, Path(folder, name)) for name, path in checkouts.items()}
        file = Path(folder, "record.json")
        file.write_text('{"players": ["a", "b", "c"], "hand_sizes": [8, 8, 8]}')
        for release in releases.values():
            deduce(release, file, "--explain")  # writes the bytecode
        for (case, record), flags in product(records(), ([], ["--explain"])):
            file.write_text(json.dumps(encode(record)))
            for name, release in releases.items():
                runs[name][" ".join([case, *flags])] = deduce(release, file, *flags)
    print("| release | runs answered | slowest answer, s | slowest refusal, s |\n|---|---|---|---|")
    for name, cases in runs.items():
        answers = [run.seconds for run in cases.values() if run.answered]
        refusal = max((run.seconds for run in cases.values() if not run.answered), default=0)
        print(f"| {name} | {len(answers)} of {len(cases)} | {max(answers):.2f} | {refusal:.2f} |")
    before, now = runs.values()
    lost = [case for case in now if before[case].answered and not now[case].answered]
    print("\nAnswered then and refused now:", "; ".join(lost) or "none")


if __name__ == "__main__":
    main()
