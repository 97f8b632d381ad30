"""What the title and the first Yard do without. `web/later.js` brings a pack in when a module of it is imported."""

from pathlib import PurePosixPath

from web.store import Files, matches

PREFIX = "later_"  # Of their files' names.
SOURCES = "sources"  # Of what runs as bytecode or compiled. Only a crash report asks for them.

_PLACES = (
    "foundry", "spire", "core", "sanctum", "nave", "orrery", "descent", "reliquary", "maw", "zenith",
    "canal", "sluice", "ascent", "span", "well", "pumpworks", "tower", "course", "playground",
)  # fmt: skip
_MAKERS = (
    "mods/", "content/mods/", "formats/mod.py", "app/modding/", "app/menus/mod_screens.py", "view/ui/script_",
    "app/panels/", "view/ui/dock", "view/inspecting/", "formats/gltf/", "formats/models/", "view/skins/",
    "formats/scenes/", "content/samples/*/", "formats/memories.py",
)  # fmt: skip
_SELDOM = (
    "tarfile", "html", "argparse", "configparser", "_ast_unparse", "calendar", "_strptime", "modulefinder",
    "mimetypes", "gettext", "tracemalloc", "wave", "socketserver", "stringprep", "compileall", "profile", "cProfile",
    "symtable", "zoneinfo", "sqlite3", "cmd", "fileinput", "runpy", "pyclbr", "tabnanny", "filecmp", "timeit",
    "_markupbase", "zipapp", "http", "netrc", "getpass", "shelve",
)  # fmt: skip
# Paths in site-packages or the standard library. Data must be in the pack of the module that reads it.
_PACKS = {
    "places": [f"kickback/content/levels/{place}/*" for place in _PLACES],
    "makers": [f"kickback/{each}*" for each in _MAKERS],
    "lua": ["lupa/*"],
    "toml": ["tomlkit/*"],
    "seldom": [f"{module}[./]*" for module in _SELDOM],
}


def needed_first(files: Files) -> Files:
    patterns = [pattern for pack in _PACKS.values() for pattern in pack]
    return {name: data for name, data in files.items() if not matches(name, patterns)}


def packs_of(files: Files) -> dict[str, Files]:
    """All the others."""
    return {
        pack: {name: data for name, data in files.items() if matches(name, patterns)}
        for pack, patterns in _PACKS.items()
    }


def modules_in(files: Files) -> list[str]:
    """The outermost, which are imported before any inside them."""
    paths = [PurePosixPath(name) for name in files if name.endswith((".py", ".pyc"))]
    modules = {path.parent if path.stem == "__init__" else path.with_suffix("") for path in paths}
    return sorted(".".join(module.parts) for module in modules if modules.isdisjoint(module.parents))
