"""Node.js, which a build from source needs for npm's packages and to run Pyodide."""

import hashlib
import re
import shutil
import subprocess
import sys

from soria.core.errors import InputError
from soria.core.language import message
from soria.core.resources import ROOT

MODULES = ROOT / "node_modules"
OLDEST_NODE = 20


def install() -> None:
    """Install the locked packages, unless they are there already."""
    node = shutil.which("node")
    version = subprocess.run([node, "--version"], capture_output=True).stdout if node else b""
    major = re.match(rb"v(\d+)", version)
    if not major or int(major[1]) < OLDEST_NODE or not shutil.which("npm"):
        raise InputError(message("cli.build.no-node"))
    lock = hashlib.sha256((ROOT / "package-lock.json").read_bytes()).hexdigest()
    stamp = MODULES / ".installed-lock"
    if not stamp.exists() or stamp.read_text() != lock:
        run("npm", "ci", "--include=dev", "--ignore-scripts", "--loglevel=error")
        stamp.write_text(lock)


def run(program: str, *arguments: object) -> None:
    command = [shutil.which(program) or program, *map(str, arguments)]
    done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if done.returncode:
        print(done.stdout.decode(errors="replace")[-4000:], file=sys.stderr)
        raise InputError(message("cli.build.failed", command=f"{program} {arguments[0]}"))
