"""Fills a cache with what the title needs. It is baked by the browser's own build, in Node, so its keys match."""

from collections.abc import Callable
from pathlib import Path

from web import emscripten
from web.store import HERE, Files, files_in, inputs_of, kept, run, write_files
from web.toolchain import BIN

PLACE = "prebaked"  # As in runtime.js.
_SCRIPTS = [HERE / "prebake.mjs", HERE / "prebake.py"]


def cache_files(game: Files, site: Callable[[], Files], stale: bool) -> Files:
    """`site` must give one that lacks only these."""

    def make(folder: Path) -> None:
        write_files(folder.with_name("site"), site())
        run(BIN / "node", *_SCRIPTS, folder.with_name("site"), folder)

    bakers = {name: data for name, data in game.items() if name.endswith(".py") and "/app/" not in name}
    inputs = [*_SCRIPTS, HERE / "libraries.txt", HERE / "packs.py", *emscripten.INPUTS, *inputs_of(bakers)]
    return files_in(kept("prebaked", inputs, make, stale))
