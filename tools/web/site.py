"""Lays out the site. All but the page itself is named by a hash, so a browser never mixes two builds."""

import json
import re
import shutil
from pathlib import Path

from web import compiling, downloads, licences, packs, prebaking
from web.store import REPOSITORY, BuildError, Files, digest, files_in, inputs_of, write_files

# Pyodide's loader insists on fetching these two itself, which allows no progress and no compression.
_LOADER_CHANGES = {
    "instantiateWasm:Ie(e.indexURL)": "instantiateWasm:Ie(e.instantiate)",
    '_(e+"pyodide.asm.wasm")': "{response:e}",
    "WebAssembly.instantiateStreaming(n,s)": "n(s)",
    "function he(e){let t=j(e);": "function he(e){let t=e;",  # stdLibURL becomes a promise of bytes.
    "//# sourceMappingURL=pyodide.mjs.map": "",
}
# These need sockets or threads, and libraries that the site does not have.
_SERVER_ONLY = ("console", "door", "guest", "health", "inbox", "match", "server")
_DESKTOP_ONLY = (
    "app/commands/serve.py",
    "net/board/server/",
    "net/board/threaded_exchange.py",
    "app/hosts/sdl_headset.py",
    "net/interfaces.py",
    "net/lan.py",
    "net/transport/",
)


def build(out: Path, interpreted: bool, stale: bool) -> None:
    downloads.fetch_all()
    game = _game_files()
    others = [packs.interpreter(), packs.glue(), packs.standard_library(), packs.libraries(game)]
    compiled = {} if interpreted else compiling.extensions(game, stale)
    parts = [*others, packs.game(game, compiled), packs.of_files("compiled", packs.SITE_PACKAGES, compiled)]
    prebaked = prebaking.cache_files(game, lambda: _site_files(parts), stale)
    files = _site_files([*parts, packs.of_files("prebaked", prebaking.PLACE, prebaked)])
    write_files(out, files)
    _remove_outdated(out, files)
    print(f"{out}: {sum(map(len, files.values())) / 1e6:.1f} MB")


def _remove_outdated(out: Path, files: Files) -> None:
    """Only what a build named by its hash: the folder may be a Git checkout, with other things in it."""
    current = {out / part for name in files for part in (name, name.partition("/")[0])}
    for path in {*out.glob("app-*"), *out.glob("packs/*.pack")} - current:
        if re.fullmatch(r"\w+-[0-9a-f]{12}", path.stem):
            (shutil.rmtree if path.is_dir() else Path.unlink)(path)


def _game_files() -> Files:
    """As in site-packages, and without any extension that was compiled in place for the desktop."""
    files = files_in(REPOSITORY / "src/kickback")
    return {
        f"kickback/{name}": data
        for name, data in files.items()
        if not name.endswith((".so", ".pyd")) and not name.startswith(_DESKTOP_ONLY)
    }


def _site_files(parts: list[Path]) -> Files:
    files, first, later = {}, {}, {}
    for part in [*parts, packs.rapier(), packs.rapier_glue()]:
        data = part.read_bytes()
        name = f"packs/{part.stem}-{digest([data])}.pack"
        files[name] = data
        (first if part in parts else later)[part.stem] = {"url": f"../{name}", "size": len(data)}
    lock = json.loads((downloads.pyodide() / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    exports = {"LOCK": lock, "PACKS": first, "LATER_PACKS": later}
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
