"""lupa and Lua 5.4, as one extension."""

import shutil
from pathlib import Path

from web import downloads, emscripten
from web.store import kept


def package() -> Path:
    """A folder that is laid out as site-packages is."""
    source = downloads.lupa()
    lua = source / "third-party/lua54"

    def make(folder: Path) -> None:
        code = [
            Path(shutil.copy(each, folder.parent)) for each in (source / "lupa/lua54.c", lua / "onelua.c")
        ]
        options = ("-O1", "-DMAKE_LIB", "-DCYTHON_CLINE_IN_TRACEBACK=0", f"-I{lua}")
        emscripten.extension(code, folder / f"lupa/lua54{emscripten.SUFFIX}", *options)
        for name in ("__init__.py", "version.py"):
            shutil.copy(source / "lupa" / name, folder / "lupa")

    return kept("lupa", [*emscripten.INPUTS, Path(__file__), source.name], make)
