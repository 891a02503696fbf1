"""Run inside Pyodide: compiles the app, and only as much of the standard library as it imports."""

import marshal
import sys
from collections.abc import Iterable
from importlib import import_module
from importlib.util import MAGIC_NUMBER, cache_from_source
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

SOURCES = Path("/sources")
SITE = Path("/site")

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
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(SOURCES))
    paths = [path.relative_to(SOURCES) for path in SOURCES.rglob("*") if path.is_file()]
    ours = [path for path in paths if path.suffix == ".py" and "browser" not in path.parts]
    for name in (*ALSO_NEEDED, *(".".join(path.with_suffix("").parts) for path in ours)):
        import_module(name.removesuffix(".__init__"))
    files = [(str(path), (SOURCES / path).read_bytes()) for path in paths]
    for path in Path("/pyscript").iterdir():
        name = f"pyscript/{path.name}"
        files.append((cache_from_source(name), compiled(name, path.read_bytes())))
    write(SITE / "soria.zip", files)
    with ZipFile(next(entry for entry in sys.path if entry.endswith(".zip"))) as library:
        names = [name for name in library.namelist() if is_imported(name)]
        write(
            SITE / "pyodide" / "python_stdlib.zip", ((name, library.read(name)) for name in names)
        )


def is_imported(path: str) -> bool:
    module = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
    return path.endswith(".py") and module in sys.modules


def write(archive: Path, files: Iterable[tuple[str, bytes]]) -> None:
    with ZipFile(archive, "w") as target:
        for name, data in sorted(files):
            if name.endswith(".py"):
                name, data = f"{name}c", compiled(name, data)
            target.writestr(ZipInfo(name), data, ZIP_DEFLATED, 9)


def compiled(name: str, source: bytes) -> bytes:
    keeps_docstrings = name.startswith(("_pyodide/", "pyodide/"))  # they read their own
    code = compile(source, name, "exec", dont_inherit=True, optimize=0 if keeps_docstrings else 2)
    return MAGIC_NUMBER + NEVER_STALE + marshal.dumps(code)


if __name__ == "__main__":
    main()
