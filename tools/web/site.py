"""Lays out the site. All but the page itself is named by a hash, so a browser never mixes two builds."""

import json
import re
import shutil
from functools import partial
from pathlib import Path

from web import compiling, downloads, later, licences, packs, prebaking
from web.store import REPOSITORY, BuildError, Files, digest, files_in, inputs_of, write_files

# Pyodide's loader insists on fetching these two itself, which allows no progress and no compression.
_LOADER_CHANGES = {
    "instantiateWasm:Ie(e.indexURL)": "instantiateWasm:Ie(e.instantiate)",
    '_(e+"pyodide.asm.wasm")': "{response:e}",
    "WebAssembly.instantiateStreaming(n,s)": "n(s)",
    "function he(e){let t=j(e);": "function he(e){let t=e;",  # stdLibURL becomes a promise of bytes.
    "//# sourceMappingURL=pyodide.mjs.map": "",
}
# These need a terminal, sockets or threads, and libraries that the site does not have.
_DESKTOP_ONLY = (
    "__main__.py", "gym/", "app/cli/", "app/commands/", "app/levels_out/", "app/options.py", "app/hosts/desktop",
    "app/hosts/oven.py", "app/hosts/sdl", "net/board/server/", "net/board/threaded_exchange.py", "net/interfaces.py",
    "net/lan.py", "net/transport/", "app/viewing/", "app/modding/scaffold.py", "app/modding/starter/",
    "app/modding/trial.py",
)  # fmt: skip


def build(out: Path, interpreted: bool, stale: bool) -> None:
    downloads.fetch_all()
    whole = _game_files()
    compiled = {} if interpreted else compiling.extensions(whole, stale)
    groups = (packs.standard_library(), packs.libraries(whole), whole)
    standard, libraries, game = map(later.needed_first, groups)
    rest = later.packs_of({name: data for files in groups for name, data in files.items()})
    parts = [
        packs.interpreter(),
        packs.glue(),
        packs.standard(standard),
        packs.of_files("libraries", libraries),
    ]
    parts += [packs.game(game, compiled), packs.of_files("compiled", compiled)]
    site = partial(_site_files, rest=rest, sources=packs.sources_unread(game))
    prebaked = prebaking.cache_files(whole, lambda: site(parts), stale)
    files = site([*parts, packs.of_files("prebaked", prebaked, prebaking.PLACE)])
    write_files(out, files)
    _remove_outdated(out, files)
    after = sum(len(data) for name, data in files.items() if name.startswith(f"packs/{later.PREFIX}"))
    size = sum(map(len, files.values()))
    print(f"{out}: {size / 1e6:.2f} MB, of which the title needs {(size - after) / 1e6:.2f}")


def _remove_outdated(out: Path, files: Files) -> None:
    """Only what a build named by its hash: the folder may be a Git checkout, with other things in it."""
    current = {out / part for name in files for part in (name, name.partition("/")[0])}
    for path in {*out.glob("app-*"), *out.glob("packs/*.pack")} - current:
        if re.fullmatch(r"\w+-[0-9a-f]{12}", path.stem):
            (shutil.rmtree if path.is_dir() else Path.unlink)(path)


def _game_files() -> Files:
    """As in site-packages, and without any extension that was compiled in place for the desktop."""
    files = files_in(REPOSITORY / "src/kickback")
    game = {
        f"kickback/{name}": data
        for name, data in files.items()
        if not name.endswith((".so", ".pyd")) and not name.startswith(_DESKTOP_ONLY)
    }
    for name, data in game.items():
        for module in map(bytes.decode, re.findall(rb"(?m)^from kickback\.([\w.]+) import", data)):
            if any((module.replace(".", "/") + end).startswith(_DESKTOP_ONLY) for end in (".py", "/")):
                raise BuildError(f"{name} imports kickback.{module}, which the site leaves out")
    return game


def _site_files(parts: list[Path], rest: dict[str, Files], sources: Files) -> Files:
    """`parts` are the title's packs, and `rest` is the files of those that an import brings in."""
    files, first, after = {}, {}, {}
    others = [packs.of_files(name, pack) for name, pack in (rest | {later.SOURCES: sources}).items()]
    for part in [*parts, *others, packs.rapier(), packs.rapier_glue()]:
        data = part.read_bytes()
        name = f"packs/{later.PREFIX * (part not in parts)}{part.stem}-{digest([data])}.pack"
        files[name] = data
        (first if part in parts else after)[part.stem] = {"url": f"../{name}", "size": len(data)}
    lock = json.loads((downloads.pyodide() / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    modules = {name: later.modules_in(pack) for name, pack in rest.items()}
    exports = {"LOCK": lock, "PACKS": first, "LATER_PACKS": after, "LATER_MODULES": modules}
    code = "".join(
        f"export const {name} = {json.dumps(value, indent=2)};\n" for name, value in exports.items()
    )
    web = files_in(REPOSITORY / "web")
    files |= _page_files(web | _fonts(web) | {"manifest.js": code.encode(), "pyodide.js": _loader()})
    return files | {"licences.txt": licences.text(), "package.json": b'{"type": "module"}\n'}


def _fonts(web: Files) -> Files:
    """Those that the loading screen shows before there is a Python."""
    names = re.findall(r"fonts/([\w-]+\.ttf)", web["style.css"].decode())
    return {f"fonts/{name}": (downloads.libraries() / "font_rhd/files" / name).read_bytes() for name in names}


def _loader() -> bytes:
    loader = (downloads.pyodide() / "pyodide.mjs").read_text()
    for old, new in _LOADER_CHANGES.items():
        if loader.count(old) != 1:
            raise BuildError(f"Pyodide's loader no longer has one `{old}` to change")
        loader = loader.replace(old, new)
    return loader.encode()


def _page_files(web: Files) -> Files:
    """Scripts name each other relatively, so they move together, and only pages need rewriting."""
    pages = {name: data for name, data in web.items() if name.endswith(".html")}
    rest = {name: data for name, data in web.items() if name not in pages}
    folder = f"app-{digest(inputs_of(rest))}"

    def moved(match: re.Match[str]) -> str:
        return f'"./{folder}/{match[1]}"' if match[1] in rest else match[0]

    return {
        **{
            name: re.sub(r'"(?:\./)?([\w./-]+)"', moved, data.decode()).encode()
            for name, data in pages.items()
        },
        **{f"{folder}/{name}": data for name, data in rest.items()},
        "runtime.js": f'export * from "./{folder}/runtime.js";\n'.encode(),  # A fixed name, for scripts in Node.
    }
