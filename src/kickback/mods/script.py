"""One running script: all that it has made, and its part in a tick."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any
from zlib import crc32

from kickback.core.brush import Bounds
from kickback.core.sound import Sound
from kickback.formats.memories import Memory
from kickback.mods import limits
from kickback.mods.belongings import Belongings
from kickback.mods.crossing import Flat, flattened
from kickback.mods.face import Action, Banner, Marker, Text
from kickback.mods.jobs import Callback, Hook, Job, Region, Timer, touches
from kickback.mods.machine import Machine
from kickback.mods.pace import Pace
from kickback.mods.scene import Scene
from kickback.sim.clock import TICK
from kickback.sim.enemies.enemy import Enemy
from kickback.sim.player import Player
from kickback.sim.props.prop import Prop

_A_TICK = flattened(TICK)
_TOO_SLOW = f"it slows the game, with over {limits.STEADY_SECONDS * 1e3:g} ms of work in tick after tick. Do less in each"


class Script:
    def __init__(self, sources: Mapping[Path, str], scene: Scene, mod_id: str) -> None:
        """Compiles it, and runs none of it. Raises `StoppedError`, as `play` does."""
        self.path, self.sources = next(iter(sources)), dict(sources)
        self.scene, self.world = scene, scene.world
        self._mod_id = mod_id
        self.begun = False
        self.began_at = 0  # A tick.
        self.own = Belongings(self.world)
        self.jobs: dict[int, Job] = {}
        self.hooks: dict[str, dict[int, Callback]] = {}  # The same as some of those, by name and then id.
        self.actions: dict[str, tuple[Action, Callback | None, Callback | None]] = {}  # Press and release.
        self.markers: dict[int, tuple[Marker, Callback | None]] = {}
        self.texts: dict[str, Text] = {}
        self.banner: Banner | None = None
        self.tones: set[Sound] = set()
        self.done: Counter[object] = Counter()  # In this tick, of what is limited.
        self.printing = 0, 0  # The second, and the lines in it.
        self._last_id = 0
        self._pace = Pace()
        self._unwanted: list[Callback | None] = []
        seed = self.world.seed ^ crc32(self.path.name.encode(errors="replace"))
        self._machine = Machine(sources, seed, lambda call, flat: call.answer(self, flat))

    def memory(self) -> Memory:
        """Its mod's."""
        return self.scene.memories.setdefault(self._mod_id, {})

    def new_id(self) -> int:
        self._last_id += 1
        return self._last_id

    def find(self, kind: type, number: int) -> Any:
        """What a handle stands for, if it is still there."""
        if kind is Player:
            return self.world.players[number]
        if kind is Enemy:
            return self.world.enemy(number)
        if kind is Prop:
            return None if self.world.toys is None else self.world.toys.bodies.props.get(number)
        return self.markers[number][0] if number in self.markers else self.jobs.get(number)

    def ration(self, things: str, most: int, count: int = 1, among: object = None) -> None:
        """Each `among` has a ration of its own."""
        limits.allow(self.done[things, among] + count, most, f"{things} in one tick")
        self.done[things, among] += count

    def add_job(self, work: Timer | Hook | Region) -> Job:
        limits.allow(len(self.jobs) + 1, limits.JOBS, "hooks, timers and regions")
        job = Job(self.new_id(), work)
        self.jobs[job.id] = job
        if isinstance(work, Hook):
            self.hooks.setdefault(work.name, {})[job.id] = work.callback
        return job

    def cancel(self, number: int) -> None:
        """A job or a marker."""
        if number in self.markers:
            self.release(self.markers.pop(number)[1])
        elif (job := self.jobs.pop(number, None)) is not None:
            self.release(*job.callbacks())
            if isinstance(job.work, Hook):
                del self.hooks[job.work.name][number]

    def release(self, *callbacks: Callback | None) -> None:
        self._unwanted += callbacks

    def clear(self) -> None:
        """Removes all that it has made. If it is played again, it begins again."""
        self.own.remove()
        for number in [*self.jobs, *self.markers]:
            self.cancel(number)
        for _, press, release in self.actions.values():
            self.release(press, release)
        self.hooks, self.actions, self.texts, self.banner, self.begun = {}, {}, {}, None, False

    def begin(self) -> None:
        self.begun, self.began_at = True, self.world.tick
        self.done.clear()
        self._machine.refuel(limits.FIRST_INSTRUCTIONS)
        self._machine.begin()
        self._fire("start", ())

    def play(self, presses: Sequence[tuple[Player, str, bool]], news: Sequence[tuple[str, Flat]]) -> None:
        """`presses` say whether each action went down."""
        if self.began_at != self.world.tick:
            self.done.clear()
            self._machine.refuel(limits.INSTRUCTIONS)
        self._pace.start()
        self.own.adopt()
        for player, name, is_down in presses:
            if name in self.actions:
                _, press, release = self.actions[name]
                self._tell(press if is_down else release, player)
        for name, happening in news:
            self._fire(name, happening)
        for marker, take in list(self.markers.values()):
            if marker.shape == "pickup":
                self._offer(marker, take)
        for job in list(self.jobs.values()):
            if isinstance(job.work, Timer):
                self._time(job.id, job.work)
            elif isinstance(job.work, Region):
                self._watch(job.id, job.work)
        self._fire("tick", _A_TICK)
        while self._unwanted:
            if (callback := self._unwanted.pop()) is not None:
                self._machine.forget(callback)
        if self._pace.has_fallen_behind():
            self._machine.stop_the_slowest(_TOO_SLOW)

    def _fire(self, name: str, argument: Flat) -> None:
        hooks = self.hooks.get(name)
        for number, callback in list(hooks.items()) if hooks else ():
            if number in self.jobs:
                self._machine.call(callback, argument)

    def _tell(self, callback: Callback | None, player: Player) -> None:
        if callback is not None:
            self._machine.call(callback, flattened(player))

    def _time(self, number: int, timer: Timer) -> None:
        if timer.due <= self.world.tick and number in self.jobs:
            timer.due += timer.period
            if not timer.period:
                self.cancel(number)
            self._machine.call(timer.callback)

    def _watch(self, number: int, region: Region) -> None:
        for player in self.world.players:
            is_in = player.alive() and region.holds(player.pawn.body)
            if is_in != (player.id in region.inside) and number in self.jobs:
                region.inside ^= {player.id}
                self._tell(region.enter if is_in else region.leave, player)

    def _offer(self, pickup: Marker, take: Callback | None) -> None:
        spot = Bounds(pickup.position, pickup.position)
        for player in self.world.players:
            if (
                player.alive()
                and pickup.id in self.markers
                and touches(player.pawn.body, spot, pickup.radius)
            ):
                self.cancel(pickup.id)
                self._tell(take, player)
