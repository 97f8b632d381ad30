"""`bench`: the real game, one tick a frame, as fast as it will go."""

from __future__ import annotations

import gc
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from statistics import fmean, mode
from time import perf_counter
from typing import Any

import psutil

from kickback.api import Game
from kickback.app.build import is_compiled
from kickback.app.commands.progress import counted
from kickback.bots import make_bot
from kickback.content.scenes import SCENES, scene_level
from kickback.formats.errors import unknown
from kickback.formats.files import write_atomically
from kickback.formats.settings import Settings
from kickback.sim.command import Command
from kickback.sim.world import World

_LEAD_IN = 330  # Ticks for the wave to arrive and engage.
_WARM_UP = 20  # Frames.
_IN_VIEW = 0.64  # The cosine of half the default field of view.

Zones = dict[str, Callable[[], object]]


class Bench:
    def __init__(self, scene: str, seed: int) -> None:
        if scene not in SCENES:
            raise unknown("scene", scene, SCENES)
        self._game = Game(scene_level(scene), seed, god=True)
        self._bot = make_bot("solid", seed=seed)
        self._command = Command()
        self._zones: Zones = {"bot": self._think, "tick": self._tick}
        self._shares_in_view: list[float] = []
        self.times: dict[str, list[float]] = {}
        for _ in range(_LEAD_IN):
            self._think()
            self._tick()

    def without_rendering(self, frames: int) -> dict[str, Any]:
        self._measure(self._zones, frames)
        return self._report(renderer=None, floor_ms=None, draw_calls=0)

    def with_rendering(self, frames: int, size: tuple[int, int], settings: Settings) -> dict[str, Any]:
        from kickback.app.hosts.desktop import DesktopHost
        from kickback.view.display import Display
        from kickback.view.render.gpu import Image

        world = self._game.world
        with closing(DesktopHost(size, needs_display=False, dense=False)) as host:
            display = Display(host.gpu, size, settings)
            display.show(world)
            calls: list[int] = []

            def draw() -> None:
                with display.frame():
                    display.draw_first_person(world, 1.0)
                calls.append(host.gpu.draw_calls)

            def present() -> None:
                host.poll(0.0)
                host.present()
                host.finish()

            self._measure(
                self._zones | {"effects": lambda: display.observe(world), "draw": draw, "present": present},
                frames,
            )
            blank, window = Image(host.gpu, size), Image(host.gpu, None)
            floors = _timed(
                {"clear": blank.clear, "copy": lambda: blank.copy_to(window), "present": present}, 60
            )
            floor_ms = _summary([sum(frame) for frame in zip(*floors.values(), strict=True)])["p50"]
            return self._report(renderer=host.gpu.name, floor_ms=floor_ms, draw_calls=mode(calls))

    def save_csv(self, path: Path) -> None:
        rows = [",".join(f"{time:.4f}" for time in frame) for frame in zip(*self.times.values(), strict=True)]
        write_atomically(path, "\n".join([",".join(f"{zone}_ms" for zone in self.times), *rows, ""]).encode())

    def _think(self) -> None:
        self._command = self._bot.command(self._game.world)

    def _tick(self) -> None:
        self._game.step(self._command)

    def _measure(self, zones: Zones, frames: int) -> None:
        _timed(zones, _WARM_UP)
        gc.collect()
        gc.freeze()  # As the game does once it has loaded.
        self.times = _timed(
            zones, frames, lambda: self._shares_in_view.append(_share_in_view(self._game.world))
        )
        self.times["frame"] = [sum(frame) for frame in zip(*self.times.values(), strict=True)]

    def _report(self, **drawing: object) -> dict[str, Any]:
        return {
            "compiled": is_compiled(),
            **drawing,
            "frame_ms": _summary(self.times["frame"]),
            "tick_ms": _summary(self.times["tick"]),
            "zones_ms": {zone: _summary(times) for zone, times in self.times.items()},
            "enemies": len(self._game.world.enemies),
            "share_in_view": round(fmean(self._shares_in_view), 2),
            "bodies": 0,
            "rss_mb": round(psutil.Process().memory_info().rss / 2**20, 1),
        }


def table(report: dict[str, Any]) -> str:
    lines = [f"{'ms':<9}{'mean':>9}{'p50':>9}{'p99':>9}"]
    for zone, times in report["zones_ms"].items():
        lines.append(f"{zone:<9}" + "".join(f"{time:>9.3f}" for time in times.values()))
    facts = [
        f"{name.replace('_', ' ')}: {value}" for name, value in report.items() if not isinstance(value, dict)
    ]
    return "\n".join([*lines, "", *facts])


def _timed(zones: Zones, frames: int, between: Callable[[], None] = lambda: None) -> dict[str, list[float]]:
    times: dict[str, list[float]] = {zone: [] for zone in zones}
    for _ in counted("frames", frames):
        for zone, work in zones.items():
            start = perf_counter()
            work()
            times[zone].append((perf_counter() - start) * 1000.0)
        between()
    return times


def _summary(times: list[float]) -> dict[str, float]:
    ranked = sorted(times)
    figures = {"mean": fmean(ranked), "p50": ranked[len(ranked) // 2], "p99": ranked[len(ranked) * 99 // 100]}
    return {name: round(figure, 4) for name, figure in figures.items()}


def _share_in_view(world: World) -> float:
    """Of up to 50 enemies, how many lie within the field of view, behind a wall or not."""
    pawn, sample = world.players[0].pawn, world.enemies[:: len(world.enemies) // 50 + 1]
    ahead = pawn.aim().flat().unit()
    return fmean(pawn.eye().heading_to(enemy.body.position).dot(ahead) > _IN_VIEW for enemy in sample)
