"""What becomes of a file that is dropped on the page, or picked. What can be played is kept for later visits."""

from __future__ import annotations

import asyncio
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import asdict

from kickback.app.hosts.web_import import import_records, import_toml
from kickback.app.keeping.map_shelf import keep_map
from kickback.formats.errors import InputError
from kickback.formats.files import read_text, write_atomically
from kickback.formats.folders import characters_folder, models_folder, mods_folder, tuning_path
from kickback.formats.maps import is_map
from kickback.formats.settings import load_settings, settings_path

if TYPE_CHECKING:
    from kickback.app.app import App

_UNCHANGED = "nothing was changed"

_under_way: set[asyncio.Task[None]] = set()  # Nothing else holds on to them.


def open_file(app: App, path: Path) -> None:
    suffix = path.suffix.lower()
    with app.notices.guarding(_UNCHANGED):
        if suffix == ".json" and not is_map(path.name):
            import_records(path)
            app.keeper.times.read()
            app.notices.tell("Its records have joined yours")
        elif suffix == ".toml":
            _open_toml(app, path)
        elif suffix == ".lua":
            _open_script(app, path)
        elif suffix in (".glb", ".gltf"):
            _under_way.add(task := asyncio.create_task(_open_model(app, path)))
            task.add_done_callback(_under_way.discard)
        else:
            app.dropped = str(keep_map(path))


async def prepare_kept_models() -> None:
    """Whatever uses one that cannot be read will say so."""
    for path in (*models_folder().iterdir(), *characters_folder().iterdir()):
        with suppress(InputError, OSError):
            from kickback.app.hosts.web_textures import decode_textures  # The title has no need of glTF.

            await decode_textures(path)


def _open_toml(app: App, path: Path) -> None:
    if "tuning" in path.stem.lower():
        import_toml(path, tuning_path())
        app.notices.tell("Its tuning is now yours")
    elif path.stem.lower() == "mod":
        raise InputError("a page takes a mod's .lua script and its map, one at a time, and not its mod.toml")
    else:
        import_toml(path, settings_path())
        (settings, faults), old = load_settings(), asdict(app.settings)
        app.change_settings(**{name: new for name, new in asdict(settings).items() if new != old[name]})
        app.notices.tell(faults[0] if faults else "Its settings are now yours")


def _open_script(app: App, path: Path) -> None:
    """A mod's folder cannot come whole, so a script goes with whichever map of the player's own is being played."""
    read_text(path)
    kept, setup = _kept(path, mods_folder()), app.run.game.setup
    if kept in map(Path, setup.mod_paths()):
        return  # It is reloaded where it runs.
    if is_map(setup.level) and app.run.by_hand and app.online is None and not setup.mod_paths():
        app.launcher.start_level(setup.level, mods=[kept])
    else:
        app.dropped = str(kept)


async def _open_model(app: App, path: Path) -> None:
    """One that is named after a built-in thing stands in for that. Any other is a character."""
    with app.notices.guarding(_UNCHANGED):
        from kickback.app.hosts.web_textures import decode_textures
        from kickback.formats.models.catalogue import thing_named, thing_of
        from kickback.formats.models.importing import load_look
        from kickback.view.skins.wardrobe import character_named

        await decode_textures(path)
        if (thing := thing_of(path)) is None:
            character_named(str(path))  # What cannot be one is not kept.
            app.dropped = str(_kept(path, characters_folder()))
        else:
            load_look(path, thing_named(thing))  # Nor does one that cannot be drawn replace one that can.
            _kept(path, models_folder())


def _kept(path: Path, folder: Path) -> Path:
    """In place of any of its name, as saving it again would be."""
    write_atomically(folder / path.name, path.read_bytes())
    return folder / path.name
