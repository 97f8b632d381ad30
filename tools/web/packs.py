"""What the page downloads, compressed so that a server need do nothing.

What starts Python is gzip, which a browser can inflate. The rest is Zstandard, a quarter smaller, which Python can.
"""

import gzip
import io
import marshal
import re
import sys
import tarfile
import tomllib
import warnings
import zipfile
from collections.abc import Callable
from importlib.util import MAGIC_NUMBER, cache_from_source, source_hash
from pathlib import Path

from compression import zstd

from web import downloads, emscripten, lua
from web.store import (
    REPOSITORY,
    BuildError,
    Files,
    Input,
    digest,
    files_in,
    inputs_of,
    kept,
    matches,
    write_files,
)

SITE_PACKAGES = "lib/python3.14/site-packages"

_UNUSED_STANDARD = [
    "_pyrepl/*", "dbm/*", "http/[cs]*", "unittest/*", "wsgiref/*", "xml/*", "xmlrpc/*", "multiprocessing/*",
    "encodings/cp[!14]*", "encodings/cp1[!2]*", "encodings/iso*", "encodings/mac_*", "encodings/koi*",
    "doctest.py", "ftplib.py", "imaplib.py", "mailbox.py", "optparse.py", "pdb.py", "pickletools.py",
    "poplib.py", "pydoc.py", "smtplib.py", "_pydatetime.py", "_pyio.py", "bdb.py", "plistlib.py", "pstats.py", "trace.py",
]  # fmt: skip
_UNUSED_IN_LIBRARIES = [
    "bin/*", "*.dist-info/*", "*/tests/*", "*.pyi", "*.pxd", "*.h", "*.c", "*.a", "*.md", "*/LICENSE", "*/py.typed",
    "librt/base64*", "librt/internal*", "librt/random*",
    "numpy/_core/include/*", "numpy/_core/lib/*", "numpy/_core/_*_tests.*", "numpy/_core/_simd.*",
    "numpy/_pyinstaller/*", "numpy/conftest.py", "numpy/f2py/*", "numpy/polynomial/*",
    "numpy/testing/*", "numpy/linalg/lapack_lite*", "numpy/random/_examples/*", "numpy/random/lib/*",
]  # fmt: skip
_NEEDED_ANYWAY = ["numpy/_core/_multiarray_tests.*"]
# Bytecode is twice the size of its source, so these are compiled when they are first imported.
_SOURCE_ONLY = ["kickback/content/*", "kickback/bots/*", "kickback/net/*"]
_RAPIER_INIT = re.compile(
    r'(function \w+)\(\)(\{.{1,80}\{module_or_path:)\w+\.toByteArray\("[^"]+"\)\.buffer'
)
_ZSTANDARD_LEVEL = 17  # Higher ones take twice as long, for a hundredth.
_UNCHECKED = (1).to_bytes(4, "little")  # A .pyc's flags: Python is not to compare it with its source.


def interpreter() -> Path:
    wasm = downloads.pyodide() / "pyodide.asm.wasm"
    return _pack("interpreter", [downloads.PYODIDE], lambda: _gzip(wasm.read_bytes()))


def glue() -> Path:
    """The interpreter's JavaScript half."""
    script = downloads.pyodide() / "pyodide.asm.mjs"
    return _pack("glue", [downloads.PYODIDE], lambda: _gzip(script.read_bytes()))


def rapier() -> Path:
    wasm = downloads.rapier() / "dist/rapier_wasm3d_bg.wasm"
    return _pack("rapier", [downloads.RAPIER], lambda: _gzip(wasm.read_bytes()))


def rapier_glue() -> Path:
    """It comes with the WebAssembly inside it as text, which is half as large again. `init` takes that instead."""

    def make() -> bytes:
        script, changes = _RAPIER_INIT.subn(
            r"\1(wasm)\2wasm", (downloads.rapier() / "dist/rapier.mjs").read_text()
        )
        if changes != 1:
            raise BuildError("Rapier's `init` is no longer as it was")
        return _gzip(script.partition("//# sourceMappingURL")[0].encode())

    return _pack("rapier_glue", [downloads.RAPIER], make)


def standard_library() -> Files:
    """Pyodide's is source, which would be compiled at every start."""

    def make(folder: Path) -> None:
        with zipfile.ZipFile(downloads.pyodide() / "python_stdlib.zip") as original:
            files = {name: original.read(name) for name in original.namelist() if not name.endswith("/")}
        write_files(folder, _as_bytecode(_without(files, _UNUSED_STANDARD)))

    return files_in(kept("standard-stripped", [Path(__file__), sys.version, downloads.PYODIDE], make))


def standard(files: Files) -> Path:
    def make() -> bytes:
        data = io.BytesIO()
        with zipfile.ZipFile(data, "w") as archive:  # Not deflated: the whole compresses better.
            for name, content in files.items():
                archive.writestr(zipfile.ZipInfo(name), content)
        return _gzip(data.getvalue())

    return _pack("standard", inputs_of(files), make)


def libraries(game: Files) -> Files:
    """As the site has them."""
    source, zengl, lupa = downloads.libraries(), emscripten.zengl(), lua.package()
    faces = sorted(set(re.findall(r"RedHatDisplay(\w+)", game["kickback/view/ui/theme.py"].decode())))

    def make(folder: Path) -> None:
        files = files_in(source) | files_in(zengl) | files_in(lupa)
        wanted = _without(files, [*_UNUSED_IN_LIBRARIES, "font_rhd/files/*"])
        fonts = [f"font_rhd/files/*-{face}.ttf" for face in faces]
        wanted |= {name: data for name, data in files.items() if matches(name, fonts + _NEEDED_ANYWAY)}
        write_files(folder, _as_bytecode(wanted))

    inputs = [Path(__file__), sys.version, source.name, zengl.name, lupa.name, *faces]
    return files_in(kept("libraries-stripped", inputs, make))


def game(files: Files, compiled: Files) -> Path:
    """A module that runs as bytecode or compiled has only its source's hash, which the cache's keys are made from."""

    def make() -> bytes:
        unread = sources_unread(files)
        bytecode = {
            cache_from_source(name): _bytecode(f"/{SITE_PACKAGES}/{name}", data, optimize=0)
            for name, data in unread.items()
            if name.removesuffix(".py") + emscripten.SUFFIX not in compiled
        }
        hashes = {name: f"# {digest([data])}\n".encode() for name, data in unread.items()}
        return _archive(SITE_PACKAGES, files | hashes | bytecode | metadata)

    version = tomllib.loads((REPOSITORY / "pyproject.toml").read_text())["project"]["version"]
    about = f"Metadata-Version: 2.1\nName: kickback\nVersion: {version}\n"
    metadata = {f"kickback-{version}.dist-info/METADATA": about.encode()}
    return _pack("game", [*inputs_of(files | metadata), *compiled], make)


def sources_unread(files: Files) -> Files:
    """By any import."""
    return {
        name: data for name, data in files.items() if name.endswith(".py") and not matches(name, _SOURCE_ONLY)
    }


def of_files(name: str, files: Files, place: str = SITE_PACKAGES) -> Path:
    return _pack(name, [place, *inputs_of(files)], lambda: _archive(place, files))


def _pack(name: str, inputs: list[Input], make: Callable[[], bytes]) -> Path:
    def write(folder: Path) -> None:
        # Not ".gz" or ".zst", which some servers declare as an encoding, for the browser to undo first.
        (folder / f"{name}.pack").write_bytes(make())

    return kept(f"{name}-pack", [Path(__file__), sys.version, *inputs], write) / f"{name}.pack"


def _without(files: Files, patterns: list[str]) -> Files:
    return {name: data for name, data in files.items() if not matches(name, patterns)}


def _as_bytecode(files: Files) -> Files:
    """Without sources or docstrings."""
    return dict(
        (f"{name}c", _bytecode(name, data, optimize=2)) if name.endswith(".py") else (name, data)
        for name, data in files.items()
    )


def _bytecode(name: str, source: bytes, optimize: int) -> bytes:
    with warnings.catch_warnings(action="ignore"):
        code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    return MAGIC_NUMBER + _UNCHECKED + source_hash(source) + marshal.dumps(code)


def _archive(place: str, files: Files) -> bytes:
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        # Files of a kind compress better together.
        for name in sorted(files, key=lambda name: (Path(name).suffix, name)):
            member = tarfile.TarInfo(f"{place}/{name}")
            member.size = len(files[name])
            archive.addfile(member, io.BytesIO(files[name]))
    return zstd.compress(data.getvalue(), _ZSTANDARD_LEVEL)


def _gzip(data: bytes) -> bytes:
    return gzip.compress(data, mtime=0)
