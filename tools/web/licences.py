"""The licence of everything in the site, in one text."""

import sysconfig
from pathlib import Path

from web import downloads
from web.store import HERE, REPOSITORY
from web.toolchain import BIN

_PYODIDE_NOTICE = f"""{downloads.PYODIDE}, whose source is at https://github.com/pyodide/pyodide.
It is linked with SQLite and XZ Utils, which ask for no notice, and with the libraries marked below as in Pyodide.
Its loader is changed here to take files that are already downloaded, by tools/web/site.py in Kickback's source."""


def text() -> bytes:
    libraries, compiler = downloads.libraries(), downloads.compiler()
    parts = {
        "Kickback": REPOSITORY / "LICENSE",
        # Pyodide's package leaves out the Mozilla Public License, which pathspec's has word for word.
        _PYODIDE_NOTICE: next(compiler.glob("pathspec-*/licenses/LICENSE")),
        "Python": Path(sysconfig.get_path("stdlib"), "LICENSE.txt"),
        "Emscripten": (BIN / "emcc").resolve().with_name("LICENSE"),
        "musl": (BIN / "emcc").resolve().parent / "system/lib/libc/musl/COPYRIGHT",
        "mypyc's runtime": next(compiler.glob("mypy-*/licenses/LICENSE")),
        downloads.zengl().name: downloads.zengl() / "LICENSE",
        f"{downloads.lupa().name}, and Lua": downloads.lupa() / "LICENSE.txt",
        downloads.RAPIER: downloads.rapier() / "LICENSE",
        "Red Hat Display": libraries / "font_rhd/files/OFL.txt",
    }
    for path in sorted((HERE / "bundled").glob("*.txt")):  # Pyodide's package has none of these either.
        parts[f"{path.stem}, in Pyodide"] = path
    for path in sorted(libraries.glob("*.dist-info/**/LICEN[CS]E*", case_sensitive=True)):
        parts[path.relative_to(libraries).as_posix().replace(".dist-info", "")] = path
    rule = "=" * 100
    return b"\n".join(
        f"{rule}\n{name}\n{rule}\n".encode() + path.read_bytes() for name, path in parts.items()
    )
