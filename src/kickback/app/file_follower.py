"""Plays what is dropped on the window, and reloads the map, the scripts and the models in play as they are saved."""

from __future__ import annotations

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from kickback.app.map_watch import MapWatch, differs, moved_into, warnings_notice
from kickback.app.model_follower import ModelFollower
from kickback.app.run import LiveRun
from kickback.formats.errors import InputError
from kickback.formats.maps import LoadedMap, is_map
from kickback.formats.replay import SUFFIX, is_replay
from kickback.formats.settings import RUNNER

if TYPE_CHECKING:
    from kickback.app.app import App
    from kickback.app.dresser import Dresser
    from kickback.app.modding.attendant import Attendant
    from kickback.app.modding.memories import Memories


class FileFollower:
    def __init__(self, app: App) -> None:
        self._app = app
        self._watch: MapWatch | None = None
        self._models = ModelFollower(app.run.game.setup.mod_paths())
        self.mods: Attendant | None = None  # In a run that has any.
        self._memories: Memories | None = None  # Since the first that had.

    @cached_property
    def dresser(self) -> Dresser:
        from kickback.app.dresser import Dresser  # Most play as the runner.

        return Dresser(self._app)

    def problem(self) -> str:
        """Why the map as it now stands cannot be played, or else what is wrong with a script."""
        if self._watch and self._watch.problem:
            return f"Not reloaded: {self._watch.problem}"
        return "" if self.mods is None else self.mods.problem()

    def enter(self) -> None:
        level, mods = self._app.world.stage.level, self._app.run.game.mods
        self._app.display.show_mods(mods)
        self.mods = None
        if mods is not None:
            from kickback.app.modding.attendant import Attendant  # The title has no need of them.
            from kickback.app.modding.memories import Memories

            self.mods = Attendant(self._app, mods)
            self._memories = self._memories or Memories(self._app.notices)
            if self._app.run.by_hand:
                self._memories.lend(mods)
        if not (is_map(level.id) and isinstance(self._app.run, LiveRun)) or self._app.party.is_split:
            self._watch = None
        elif self._watch is None or str(self._watch.path) != level.id:
            self._watch = MapWatch(level.id)

    def save_memories(self) -> None:
        if self._memories is not None:
            self._memories.save()

    def follow(self) -> None:
        app = self._app
        dropped, app.dropped = app.dropped, None
        if dropped is not None:
            self._open(dropped)
        if app.settings.character != RUNNER or app.display.character is not None:
            self.dresser.follow()
        if news := self._models.poll(app.now, app.run.game.setup.mod_paths()):
            app.notices.tell(news)
        if self.mods is not None and not app.loader.is_busy():
            self.mods.follow()
        if self._memories is not None:
            self._memories.follow(app.now)
        loaded = self._watch.poll(app.now) if self._watch and not app.loader.is_busy() else None
        if loaded is None or not isinstance(app.run, LiveRun):
            return
        if differs(loaded.level, app.world.stage.level):
            self._reload(app.run, loaded)
        elif loaded.warnings:
            app.notices.tell(warnings_notice(loaded))

    def _open(self, path: str) -> None:
        if is_map(path):
            self._app.launcher.start_level(path)
        elif is_replay(path):
            self._app.launcher.watch(Path(path))
        elif path.lower().endswith((".glb", ".gltf")):
            self.dresser.take_dropped(Path(path))
        else:
            self._open_mod(Path(path))

    def _open_mod(self, path: Path) -> None:
        from kickback.app.modding.switching import open_dropped  # The title has no need of them.
        from kickback.formats.mod import is_mod

        if is_mod(path):
            open_dropped(self._app, path)
        else:
            self._app.notices.tell(
                f"Only a Quake .map, a .scene.json, a mod, a character's .glb or a {SUFFIX} replay can be played, "
                f"and not {path.name}"
            )

    def _reload(self, old: LiveRun, loaded: LoadedMap) -> None:
        app = self._app
        try:
            run = moved_into(loaded.level, old)
        except InputError:  # It is being saved again, and the watch will say so.
            return
        app.launcher.carry_on_in(run)
        app.notices.tell(f"Reloaded. {warnings_notice(loaded)}" if loaded.warnings else "Reloaded")
