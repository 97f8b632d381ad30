"""Laps against the clock, in ticks: through each of a circuit's gates in turn, and back to the first."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final, Literal, final

from mypy_extensions import mypyc_attr

from kickback.core.vec import Vec3
from kickback.sim.clock import TICK, ticks
from kickback.sim.events import Event, EventKind
from kickback.sim.props.prop import Prop
from kickback.sim.props.works import Feature, Works

if TYPE_CHECKING:
    from kickback.sim.player import Player
    from kickback.sim.props.state import Toys
    from kickback.sim.world import World

_NEWS_FOR: Final = ticks(4.0)
_BESIDE: Final = 4.0  # Times a gate's radius, within which going past it is missing it.
_STRAYED: Final = 2.0  # Times the distance between two gates, at which a lap is given up.


@dataclass(frozen=True)
class Gate:
    centre: Vec3
    way: Vec3  # Through it, 1 long.
    radius: float

    def crossing(self, prop: Prop) -> int:
        """1 if the last tick took it past the right way, -1 if the wrong way, and otherwise 0."""
        before, after = (
            (prop.previous - self.centre).dot(self.way),
            (prop.position - self.centre).dot(self.way),
        )
        if (before < 0.0) == (after < 0.0) or prop.position.distance(self.centre) > _BESIDE * self.radius:
            return 0
        return 1 if before < 0.0 else -1

    def holds(self, point: Vec3) -> bool:
        return (point - self.centre).without(self.way).length() <= self.radius


@dataclass(frozen=True, kw_only=True, eq=False)
class Circuit(Feature):
    gates: tuple[Gate, ...]  # The first is the start and the finish.
    controls: Literal["car", "plane"]  # Of the vehicles that it times.
    notice: float  # Metres from the start within which it tells drivers of itself.
    numbered: bool = False  # Whether its gates are there to be seen, and so worth counting aloud.

    def begin(self, toys: Toys) -> Works:
        return Timekeeper(self)


@final
@mypyc_attr(serializable=True)
class Stopwatch:
    """One player's, in one vehicle. Times are in ticks, and 0 where there is none."""

    def __init__(self) -> None:
        self.current = 0
        self.last = 0
        self.best = 0
        self.laps = 0
        self.gate = 0  # How many this lap has passed, which is 0 if none is being timed.
        self.news = ""
        self.news_for = 0

    def say(self, news: str) -> None:
        self.news, self.news_for = news, _NEWS_FOR


@final
@mypyc_attr(serializable=True)
class Timekeeper(Works):
    def __init__(self, circuit: Circuit) -> None:
        self.circuit = circuit
        self.watches: dict[tuple[int, str], Stopwatch] = {}  # By the ids of the player and the vehicle.

    def watch_of(self, player: Player) -> Stopwatch | None:
        """For the vehicle that they are in."""
        return None if player.seat is None else self.watches.get((player.id, player.seat.machine.id))

    def after_step(self, world: World, toys: Toys) -> None:
        for player in world.players:
            seat = player.seat
            if seat is not None and seat.machine.controls == self.circuit.controls and not seat.wrecked:
                if self.watch_of(player) is None:
                    self.watches[player.id, seat.machine.id] = Stopwatch()
                self._time(world, player, seat.prop, self.watches[player.id, seat.machine.id])
        for key, watch in self.watches.items():
            seat = world.players[key[0]].seat
            if seat is None or seat.machine.id != key[1] or seat.wrecked:
                watch.gate = watch.current = watch.news_for = 0

    def status(self, player: Player) -> str:
        watch, start = self.watch_of(player), self.circuit.gates[0].centre
        if watch is None:
            return ""
        if (
            not (watch.gate or watch.news_for)
            and player.pawn.body.position.distance(start) > self.circuit.notice
        ):
            return ""
        running = f"Lap {lap_time(watch.current)}" if watch.gate else "Cross the line to start a lap"
        if self.circuit.numbered:
            running = f"{running}   {self._next_gate(watch)}" if watch.gate else "Go through START to race"
        records = f"   Last {lap_time(watch.last)}   Best {lap_time(watch.best)}" if watch.laps else ""
        return watch.news if watch.news_for else running + records

    def _next_gate(self, watch: Stopwatch) -> str:
        last = len(self.circuit.gates) - 1
        return f"Hoop {watch.gate} of {last}" if watch.gate <= last else "Back through START"

    def _time(self, world: World, player: Player, prop: Prop, watch: Stopwatch) -> None:
        gates = self.circuit.gates
        watch.news_for = max(watch.news_for - 1, 0)
        watch.current += 1 if watch.gate else 0
        over_the_line = gates[0].crossing(prop) if gates[0].holds(prop.position) else 0
        if watch.gate == len(gates) and over_the_line > 0:
            self._finish(world, player, prop, watch)
        elif watch.gate:
            fault = "wrong way" if over_the_line < 0 else self._follow(prop, watch, over_the_line > 0)
            if fault:
                watch.gate = watch.current = 0
                watch.say(f"No time: {fault}")
                world.events.append(Event(EventKind.LAP_VOID, prop.position, player.id, subject=self.circuit))
        if over_the_line > 0:
            watch.gate, watch.current = 1, 0

    def _follow(self, prop: Prop, watch: Stopwatch, at_the_line: bool) -> str:
        """Counts the next gate if it was passed, or says why the lap is void."""
        gates = self.circuit.gates
        gate, behind = gates[watch.gate % len(gates)], gates[watch.gate - 1]
        passed = gate.crossing(prop) > 0
        if passed and gate.holds(prop.position):
            watch.gate += 1
            return ""
        strayed = prop.position.distance(gate.centre) > _STRAYED * behind.centre.distance(gate.centre)
        return "you left the course" if passed or strayed or at_the_line else ""

    def _finish(self, world: World, player: Player, prop: Prop, watch: Stopwatch) -> None:
        time, is_best = watch.current, watch.laps == 0 or watch.current < watch.best
        margin = f"  ({(time - watch.best) * TICK:+.2f})" if watch.laps else ""
        watch.say(f"{'Best lap' if is_best else 'Lap time'} {lap_time(time)}{margin}")
        watch.last, watch.best, watch.laps = time, time if is_best else watch.best, watch.laps + 1
        world.events.append(
            Event(EventKind.LAP, prop.position, player.id, subject=self.circuit, amount=time * TICK)
        )
        if is_best:
            world.events.append(
                Event(EventKind.BEST_LAP, prop.position, player.id, subject=self.circuit, amount=time * TICK)
            )


def lap_time(time: int) -> str:
    """As in `0:23.45`."""
    hundredths = round(time * TICK * 100.0)
    return f"{hundredths // 6000}:{hundredths // 100 % 60:02}.{hundredths % 100:02}"
