"""`bench`: the real game, one tick a frame, as fast as it will go."""

from __future__ import annotations

import gc
import json
from collections.abc import Callable
from contextlib import closing
from datetime import datetime
from itertools import compress
from math import isfinite
from pathlib import Path
from statistics import fmean, mode
from typing import Any, NamedTuple

import psutil

from kickback.api import Game
from kickback.app.build import describe_system, is_compiled
from kickback.app.commands.progress import counted
from kickback.app.hosts.host import Button, CloseRequested, Input
from kickback.bots import make_bot
from kickback.content.scenes import SCENES, Phase
from kickback.formats.errors import InputError, unknown
from kickback.formats.files import write_atomically
from kickback.formats.settings import Settings
from kickback.sim.clock import TICK, ticks
from kickback.sim.command import Command
from kickback.sim.world import World
from kickback.view import stopwatch

_USUAL_FRAMES = 600
_WARM_UP = 20  # Frames.
_IN_VIEW = 0.64  # The cosine of half the default field of view.

Zones = dict[str, Callable[[], object]]


class _Tally(NamedTuple):
    """What one frame held."""

    phase: str
    bodies: int = 0
    awake: int = 0
    particles: int = 0
    share_in_view: float = 0.0


class Bench:
    def __init__(self, scene: str, seed: int, players: int = 1) -> None:
        if scene not in SCENES:
            raise unknown("scene", scene, SCENES)
        self._name, self._scene = scene, SCENES[scene]()
        self._game = Game(self._scene.level, seed, players, god=True)
        self._bot = make_bot(self._scene.bot, seed=seed)
        self._command = Command()
        self._guests = [make_bot(self._scene.bot, player, seed) for player in range(1, players)]
        self._their_commands: list[Command] = []
        self._phase: Phase | None = None
        self._zones: Zones = {stopwatch.BOT: self._think, stopwatch.TICK: self._tick}
        self._tallies: list[_Tally] = []
        self.times: dict[str, list[float]] = {}
        for _ in range(ticks(self._scene.lead_in) - _WARM_UP):
            self._think()
            self._tick()

    def without_rendering(self, frames: int | None) -> dict[str, Any]:
        self._measure(self._zones, {}, frames)
        return self._report(renderer=None, floor_ms=None, draw_calls=0)

    def with_rendering(self, frames: int | None, size: tuple[int, int], settings: Settings) -> dict[str, Any]:
        from kickback.app.hosts.desktop import DesktopHost
        from kickback.app.input.bindings import default_keys
        from kickback.view.display import Display
        from kickback.view.render.gpu import Image
        from kickback.view.ui.briefing import Briefing

        world = self._game.world
        with closing(DesktopHost(size, needs_display=False, dense=False)) as host:
            display = Display(host.gpu, size, settings)
            panes = range(len(world.players))
            display.show(world, players=panes)
            briefing = Briefing(default_keys(world.stage.level))
            calls: list[int] = []

            def draw() -> None:
                with display.frame():
                    if self._guests:
                        display.draw_split(world, 1.0, [None for _ in panes], [briefing for _ in panes])
                    else:
                        display.draw_play(world, 1.0, hud=briefing)
                calls.append(host.gpu.draw_calls)

            def present() -> None:
                if any(map(_stops_it, host.poll(0.0))):
                    raise InputError("the benchmark was stopped before its end")
                host.present()
                host.finish()

            playing = self._zones | {stopwatch.EFFECTS: lambda: display.observe(world)}
            self._measure(playing, {stopwatch.DRAW: draw, stopwatch.PRESENT: present}, frames)
            blank, window = Image(host.gpu, size), Image(host.gpu, None)
            floors = _timed(
                {"clear": blank.clear, "copy": lambda: blank.copy_to(window), "present": present}, 60
            )
            floor_ms = _summary([sum(frame) for frame in zip(*floors.values(), strict=True)])["p50"]
            return self._report(
                renderer=host.gpu.name,
                size=f"{size[0]}x{size[1]}",
                quality=settings.quality,
                floor_ms=floor_ms,
                draw_calls=mode(calls),
            )

    def save_csv(self, path: Path) -> None:
        rows = [",".join(f"{time:.4f}" for time in frame) for frame in zip(*self.times.values(), strict=True)]
        write_atomically(path, "\n".join([",".join(f"{zone}_ms" for zone in self.times), *rows, ""]).encode())

    def _think(self) -> None:
        phases, seconds = self._scene.phases, self._game.tick * TICK
        phase = next((each for each in phases if seconds < each.until), phases[-1])
        if phase.stand is None:
            self._command = self._bot.command(self._game.world)
        elif phase is not self._phase:
            self._game.place(0, phase.stand.position)
            self._command = Command(yaw=phase.stand.yaw, pitch=phase.stand.pitch)
        self._phase = phase
        self._their_commands = [bot.command(self._game.world) for bot in self._guests]

    def _tick(self) -> None:
        self._game.step(self._command, *self._their_commands)

    def _measure(self, playing: Zones, drawing: Zones, frames: int | None) -> None:
        """A script is played whole. If fewer frames are asked for, they are spread evenly through it."""
        _timed(playing | drawing, _WARM_UP)
        gc.collect()
        gc.freeze()  # As the game does once it has loaded.
        start, end = self._game.tick, self._scene.phases[-1].until
        span = ticks(end) - start if isfinite(end) else frames or _USUAL_FRAMES
        count = frames or span

        def between() -> None:
            self._tallies.append(_tally(self._game.world, self._phase))
            while self._game.tick < start + len(self._tallies) * span // count:
                for work in playing.values():
                    work()

        self.times = _timed(playing | drawing, count, between)
        self.times["frame"] = [sum(frame) for frame in zip(*self.times.values(), strict=True)]

    def _report(self, **drawing: object) -> dict[str, Any]:
        world, tallies = self._game.world, self._tallies
        particular: dict[str, object] = (
            {"share_in_view": round(fmean(tally.share_in_view for tally in tallies), 2)}
            if world.toys is None
            else {
                "awake": round(fmean(tally.awake for tally in tallies)),
                "particles": round(fmean(tally.particles for tally in tallies)),
            }
        )
        return {
            "scene": self._name,
            "system": describe_system(),
            "compiled": is_compiled(),
            **drawing,
            "fps": round(1000.0 / fmean(self.times["frame"]), 1),
            "frame_ms": _summary(self.times["frame"]),
            "tick_ms": _summary(self.times["tick"]),
            "zones_ms": {zone: _summary(times) for zone, times in self.times.items()},
            "phases": {
                name: self._phase_report(name) for name in dict.fromkeys(each.phase for each in tallies)
            },
            "enemies": len(world.enemies),
            "bodies": max(tally.bodies for tally in tallies),
            **particular,
            "rss_mb": round(psutil.Process().memory_info().rss / 2**20, 1),
        }

    def _phase_report(self, name: str) -> dict[str, Any]:
        within = [tally.phase == name for tally in self._tallies]
        frames, steps = (list(compress(self.times[zone], within)) for zone in ("frame", "tick"))
        return {
            "fps": round(1000.0 / fmean(frames), 1),
            "frame_ms": _summary(frames),
            "tick_ms": _summary(steps),
            "bodies": max(tally.bodies for tally in compress(self._tallies, within)),
        }


def table(report: dict[str, Any]) -> str:
    lines = [f"{'ms':<9}{'mean':>9}{'p50':>9}{'p99':>9}"]
    for zone, times in report["zones_ms"].items():
        lines.append(f"{zone:<9}" + "".join(f"{time:>9.3f}" for time in times.values()))
    if len(report["phases"]) > 1:
        lines += ["", f"{'phase':<9}{'fps':>9}{'p99 ms':>9}{'tick ms':>9}{'bodies':>9}"]
        for name, phase in report["phases"].items():
            slowest, tick = phase["frame_ms"]["p99"], phase["tick_ms"]["mean"]
            lines.append(f"{name:<9}{phase['fps']:>9.1f}{slowest:>9.1f}{tick:>9.3f}{phase['bodies']:>9}")
    facts = [
        f"{name.replace('_', ' ')}: {value}" for name, value in report.items() if not isinstance(value, dict)
    ]
    return "\n".join([*lines, "", *facts])


def save_report(report: dict[str, Any], folder: Path) -> Path:
    """As text and as JSON, named by the scene and the time. Returns the path of the text."""
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{report['scene']}-{datetime.now():%Y%m%d-%H%M%S}.txt"
    write_atomically(path, f"{table(report)}\n".encode())
    write_atomically(path.with_suffix(".json"), f"{json.dumps(report, indent=2)}\n".encode())
    return path


def _stops_it(event: Input) -> bool:
    return isinstance(event, CloseRequested) or (
        isinstance(event, Button) and event.down and event.code == "Escape"
    )


def _tally(world: World, phase: Phase | None) -> _Tally:
    name, toys = "" if phase is None else phase.name, world.toys
    if toys is None:
        return _Tally(name, share_in_view=_share_in_view(world))
    particles = 0 if toys.melt is None else toys.melt.particles()
    return _Tally(name, len(toys.bodies.props), len(toys.bodies.awake), particles)


def _timed(zones: Zones, frames: int, between: Callable[[], None] = lambda: None) -> dict[str, list[float]]:
    watch, laps = stopwatch.Stopwatch(running=True), []
    for _ in counted("frames", frames):
        for zone, work in zones.items():
            watch.enter(zone)
            work()
        laps.append(watch.lap())
        between()
    return {zone: [lap[zone] for lap in laps] for zone in zones}


def _summary(times: list[float]) -> dict[str, float]:
    ranked = sorted(times)
    figures = {"mean": fmean(ranked), "p50": ranked[len(ranked) // 2], "p99": ranked[len(ranked) * 99 // 100]}
    return {name: round(figure, 4) for name, figure in figures.items()}


def _share_in_view(world: World) -> float:
    """Of up to 50 enemies, how many lie within the field of view, behind a wall or not."""
    pawn, sample = world.players[0].pawn, world.enemies[:: len(world.enemies) // 50 + 1]
    ahead = pawn.aim().flat().unit()
    return fmean(pawn.eye().heading_to(enemy.body.position).dot(ahead) > _IN_VIEW for enemy in sample)
