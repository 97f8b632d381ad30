"""`Mods`: all the scripts of one run, as `Game` and the app see them."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Sequence
from contextlib import suppress
from os import PathLike
from pathlib import Path

import kickback.mods.calls  # noqa: F401  It declares them.
from kickback.core.rigid import NoEngineError, OnItsWayError, open_engine
from kickback.formats.errors import InputError
from kickback.formats.memories import Memory
from kickback.formats.mod import Mod
from kickback.mods.crossing import flattened
from kickback.mods.face import Action, Banner, Cue, Marker, Problem, Text
from kickback.mods.happenings import BodyWatch, of_events
from kickback.mods.machine import StoppedError
from kickback.mods.scene import Scene
from kickback.mods.script import Script
from kickback.mods.sources import Sources, programs_of
from kickback.sim.command import MOD, Command
from kickback.sim.events import Event
from kickback.sim.player import Player
from kickback.sim.step import step
from kickback.sim.world import World

_LINES_KEPT = 200


class Mods:
    """Scripts are compiled at once. They begin, and old ones' things go, in the next tick."""

    def __init__(self, world: World, mods: Iterable[Mod]) -> None:
        _await_the_engine()
        self.mods = list(mods)
        self.log: deque[str] = deque(maxlen=_LINES_KEPT)
        self._scene, self._watch = Scene(world), BodyWatch()
        self._scripts: dict[Path, Script] = {}
        self._retired: list[Script] = []
        self._problems: dict[Path, Problem] = {}  # By the script that each has stopped, or kept out.
        self._programs: dict[Path, dict[Path, Sources | Problem]] = {}  # As last read, by mod.
        self._space = world.space  # There is another whenever the level is set out afresh.
        self._untold: list[Event] = []  # Those that came after the scripts' last turn.
        for mod in self.mods:
            self._load(mod, mod.path)

    @property
    def problems(self) -> list[Problem]:
        return list(dict.fromkeys(self._problems.values()))

    @property
    def printed(self) -> list[str]:
        """In the latest tick."""
        return self._scene.printed

    @property
    def sounds(self) -> list[Cue]:
        """In the latest tick."""
        return self._scene.sounds

    @property
    def texts(self) -> list[Text]:
        return [text for script in self._shown() for text in script.texts.values()]

    @property
    def banner(self) -> Banner | None:
        """The newest."""
        banners = [script.banner for script in self._shown() if script.banner is not None]
        banners = [each for each in banners if self._scene.world.tick < each.until]
        return max(banners, key=lambda each: each.since, default=None)

    @property
    def markers(self) -> list[Marker]:
        return [marker for script in self._shown() for marker, _ in script.markers.values()]

    @property
    def actions(self) -> list[Action]:
        """Scripts that declare one name share it."""
        by_name = {name: each[0] for script in self._shown() for name, each in script.actions.items()}
        return list(by_name.values())

    @property
    def memories(self) -> dict[str, Memory]:
        """What each mod remembers, by its id. They begin empty, and the app fills and saves them."""
        return self._scene.memories

    def has_slain(self, player: Player) -> bool:
        """Whether a script dealt their latest death."""
        return self._scene.slain.get(player.id) == player.tally.deaths

    def has_called_a_loss(self) -> bool:
        """In this try."""
        return self._scene.lost_in is self._scene.world.space

    def files(self) -> list[Path]:
        """Those whose changes `reload` should be told of."""
        found: list[Path] = []
        for mod in self.mods:
            with suppress(InputError):  # `reload` tells of it.
                found += mod.scripts()
        return found

    def reload(self, path: str | PathLike[str]) -> Problem | None:
        """For a file that was saved, made or deleted, or a whole mod. What will not compile replaces nothing."""
        holders = self._holding(Path(path))
        if not holders:
            raise InputError(f"{path} is no part of this run's mods")
        return next(filter(None, [self._load(mod, _located(Path(path))) for mod in holders]), None)

    def refresh(self) -> list[Path]:
        """Reloads the scripts that differ from what was last read, and says which they are."""
        before = self._all_programs()
        for mod in self.mods:
            self._load(mod, None)
        now = self._all_programs()
        return [path for path in before | now if before.get(path) != now.get(path)]

    def become(self, mods: Sequence[Mod]) -> None:
        """Those that stay run on."""
        before, self.mods = self.mods, list(mods)
        for gone in {mod.path for mod in before} - {mod.path for mod in mods}:
            for path in (gone, *self._programs.pop(gone, ())):
                self._retire(path)
        self.refresh()

    def step(self, commands: Sequence[Command]) -> list[Event]:
        scene, told = self._scene, 0
        scene.sounds, scene.printed = [], []

        def play() -> None:
            nonlocal told
            told = len(scene.world.events)
            self._play(commands)

        events = step(scene.world, commands, play)
        self._untold = events[told:]
        self.log += scene.printed
        return events

    def _play(self, commands: Sequence[Command]) -> None:
        scene, world = self._scene, self._scene.world
        events = self._untold + world.events
        afresh, self._space = world.space is not self._space, world.space
        for script in self._retired + list(self._scripts.values()) * afresh:
            script.clear()
        self._retired = []
        for script in [script for script in self._scripts.values() if not script.begun]:
            try:
                script.begin()
            except StoppedError as stop:
                self._stop(script, stop.problem)
        wanted = {name for script in self._scripts.values() for name in script.hooks}
        happenings = list(of_events(world, events, wanted))
        if world.toys is not None:
            happenings += self._watch.happenings(scene, wanted)
        news, presses = [(name, flattened(each)) for name, each in happenings], self._presses(commands)
        for script in list(self._scripts.values()):
            try:
                script.play(presses, news)
            except StoppedError as stop:
                self._stop(script, stop.problem)

    def _presses(self, commands: Sequence[Command]) -> list[tuple[Player, str, bool]]:
        presses, held = [], self._scene.held
        present = [player for player in self._scene.world.players if player.present]
        for player, command in zip(present, commands, strict=True):
            if command.action.startswith(MOD):
                _, name, *up = command.action.split()
                (held.discard if up else held.add)((player.id, name))
                presses.append((player, name, not up))
        return presses

    def _stop(self, script: Script, problem: Problem) -> None:
        script.clear()
        del self._scripts[script.path]
        self._problems[script.path] = problem

    def _shown(self) -> list[Script]:
        return [*self._retired, *self._scripts.values()]

    def _all_programs(self) -> dict[Path, Sources | Problem]:
        return {path: each for programs in self._programs.values() for path, each in programs.items()}

    def _holding(self, path: Path) -> list[Mod]:
        path = _located(path)
        return [mod for mod in self.mods if mod.path in (path, path.parent, path.resolve())]

    def _load(self, mod: Mod, saved: Path | None) -> Problem | None:
        try:
            programs = programs_of(mod)
        except InputError as error:
            self._problems[mod.path] = Problem(mod.path, 0, str(error))
            return self._problems[mod.path]
        if mod.path not in programs:  # A lone script's problem is its own, and stands until it changes.
            self._problems.pop(mod.path, None)
        before, self._programs[mod.path] = self._programs.get(mod.path, {}), programs
        for path in [path for path in before if path not in programs]:
            self._retire(path)
        problems = [
            self._compile(mod, path, sources)
            for path, sources in programs.items()
            if sources != before.get(path) or saved in (path, mod.path)
        ]
        return next(filter(None, problems), None)

    def _compile(self, mod: Mod, path: Path, sources: Sources | Problem) -> Problem | None:
        try:
            if isinstance(sources, Problem):
                raise StoppedError(sources)
            script = Script(sources, self._scene, mod.id)
        except StoppedError as stop:
            self._problems[path] = stop.problem
            return stop.problem
        if any("spawn.enemy" in text for text in sources.values()):  # Or its first would stall the game.
            self._scene.world.stage.prepare(self._scene.world.rules)
        self._retire(path)
        self._scripts[path] = script
        return None

    def _retire(self, path: Path) -> None:
        self._problems.pop(path, None)
        script = self._scripts.pop(path, None)
        if script is not None and script.begun:
            self._retired.append(script)


def _located(path: Path) -> Path:
    return path.parent.resolve() / path.name


def _await_the_engine() -> None:
    """A page fetches it when first asked, and a script cannot wait. With none at all, only bodies are refused."""
    try:
        open_engine()
    except OnItsWayError:
        raise
    except NoEngineError:
        return
