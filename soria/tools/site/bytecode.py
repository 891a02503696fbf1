"""Run inside Pyodide: compiles the app, and only as much of the standard library as it imports."""

import marshal
import os
import sys
import zipimport
from importlib import import_module
from importlib.util import MAGIC_NUMBER, cache_from_source, source_hash
from pathlib import Path
from zipfile import ZipFile

APP = Path("/scratch/app")
LIBRARY = Path("/scratch/library")
CACHE = Path("/cache")

#: The header of bytecode that Python trusts without looking at its source (PEP 552).
NEVER_STALE = b"\x01" + bytes(11)

#: What importing the app does not bring: for PyScript, for children's programs, or loaded on use.
ALSO_NEEDED = (
    *("asyncio", "base64", "html", "inspect", "pyodide.ffi", "pyodide.code", "pyodide.webloop"),
    *("bisect", "copy", "difflib", "heapq", "random", "string", "textwrap"),
    *("_strptime", "ast", "linecache", "tokenize", "_colorize"),
    *(f"encodings.{name}" for name in ("ascii", "cp437", "cp1252", "latin_1", "unicode_escape")),
    *(f"encodings.utf_{name}" for name in ("8_sig", "16", "16_be", "16_le")),
)


def main() -> None:
    # The standard library is a zip of sources, which importing would compile at each build.
    zipimport._compile_source = _compile_for_zipimport  # type: ignore[attr-defined]
    sys.path.insert(0, str(APP))
    paths = [path.relative_to(APP) for path in APP.rglob("*.py")]
    for path in paths:
        write(APP / f"{path}c", str(path), (APP / path).read_bytes())
        (APP / path).unlink()
    modules = (
        ".".join(path.with_suffix("").parts) for path in paths if "browser" not in path.parts
    )
    for name in (*ALSO_NEEDED, *modules):
        import_module(name.removesuffix(".__init__"))
    for path in Path("/pyscript").iterdir():
        name = f"pyscript/{path.name}"
        write(APP / cache_from_source(name), name, path.read_bytes())
    with ZipFile(next(entry for entry in sys.path if entry.endswith(".zip"))) as library:
        for name in filter(is_imported, library.namelist()):
            write(LIBRARY / f"{name}c", name, library.read(name))


def is_imported(path: str) -> bool:
    module = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
    return path.endswith(".py") and module in sys.modules


def write(target: Path, name: str, source: bytes) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(MAGIC_NUMBER + NEVER_STALE + compiled(name, source))


def compiled(name: str, source: bytes) -> bytes:
    cached = CACHE / source_hash(name.encode() + source).hex()
    if not cached.exists():
        keeps_docstrings = name.startswith(("_pyodide/", "pyodide/"))  # they read their own
        code = compile(
            source, name, "exec", dont_inherit=True, optimize=0 if keeps_docstrings else 2
        )
        unfinished = cached.with_suffix(f".{os.urandom(4).hex()}")
        unfinished.write_bytes(marshal.dumps(code))
        unfinished.replace(cached)
    return cached.read_bytes()


def _compile_for_zipimport(path: str, source: bytes) -> object:
    return marshal.loads(compiled(path.partition(".zip/")[2], source))


if __name__ == "__main__":
    main()
