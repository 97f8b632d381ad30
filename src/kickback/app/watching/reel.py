"""A replay that can be wound to any tick. A scout plays on ahead, and leaves snapshots and marks behind it."""

from __future__ import annotations

from collections.abc import Iterator

from kickback.api import Game
from kickback.bots.playback import Playback
from kickback.formats.errors import InputError
from kickback.formats.replay import Replay
from kickback.sim.clock import ticks
from kickback.sim.events import EventKind
from kickback.sim.world import World
from kickback.view.ui.marks import Mark, MarkKind

_CLOSEST_PLACES = ticks(2.0)
_MOST_PLACES = 300  # However long the replay is, which bounds their memory.
_MOST_WITH_BODIES = 30  # Each of those is over a megabyte.
_MISMATCH = "This replay no longer matches its checksums: what you see is not what was played"


class Reel:
    def __init__(self, replay: Replay) -> None:
        self.length = replay.header.result.ticks  # A damaged one turns out shorter.
        self.marks: list[Mark] = []
        self._scout = Playback(replay)
        most = _MOST_PLACES if self._scout.game.world.toys is None else _MOST_WITH_BODIES
        self._spacing = max(self.length // most, _CLOSEST_PLACES)
        self._places = [self._scout.place()]
        self._head = self._scout.from_place(self._places[0])
        self._damage = ""
        self._mismatch = replay.header.platform_warning() or _MISMATCH

    @property
    def game(self) -> Game:
        """At the tick that is being watched. A seek replaces it."""
        return self._head.game

    @property
    def surveyed(self) -> int:
        """Any tick up to this one is quick to reach."""
        return self._scout.game.tick

    def is_at_end(self) -> bool:
        return self.game.tick >= self.length

    def problem(self) -> str:
        """What is wrong with the replay, as far as it has been watched."""
        diverged_at = self._scout.diverged_at
        if diverged_at is not None and self.game.tick >= diverged_at:
            return self._mismatch
        return self._damage if self.is_at_end() else ""

    def stop_at(self, tick: int) -> int:
        """How many levels of an act it has left by a surveyed tick."""
        return sum(mark.kind is MarkKind.ARRIVAL and mark.tick <= tick for mark in self.marks)

    def step(self) -> None:
        for _ in self.survey(self.game.tick + 1):
            pass
        if not self.is_at_end():
            self._head.step()

    def survey(self, goal: int) -> Iterator[float]:
        """Yields the share done after each tick. It can be left at any step."""
        start = self.surveyed
        while self.surveyed < min(goal, self.length):
            tick = self.surveyed
            try:
                self._scout.step()
            except InputError as error:
                self.length, self._damage = tick, str(error)
                return
            self._note(self._scout.game.world)
            yield (self.surveyed - start) / (goal - start)

    def seek(self, goal: int) -> Iterator[float]:
        """As `survey`. The game stays as it is until the last step."""
        yield from self.survey(goal)
        goal = min(goal, self.length)
        head = self._head.from_place(self._places[goal // self._spacing])
        while head.game.tick < goal:
            head.step()
            yield 1.0
        self._head = head

    def _note(self, world: World) -> None:
        if world.tick % self._spacing == 0:
            self._places.append(self._scout.place())
        level = world.stage.level
        for event in world.events:
            if event.kind is EventKind.WAVE_START:
                self.marks.append(Mark(world.tick, MarkKind.WAVE, level.waves[int(event.amount) - 1].name))
            elif event.kind is EventKind.ARRIVAL:
                self.marks.append(Mark(world.tick, MarkKind.ARRIVAL, level.name))
            elif event.kind is EventKind.DEATH:
                self.marks.append(Mark(world.tick, MarkKind.DEATH, "Death"))
