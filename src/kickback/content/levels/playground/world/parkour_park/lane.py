"""One section of the park. It is laid out from the origin toward -Z, and then put in its place."""

from dataclasses import dataclass, replace

from kickback.content.levels.playground.signs import court, sign
from kickback.core.brush import bounds_of
from kickback.core.material import Material
from kickback.core.model import Model
from kickback.core.quat import yawed
from kickback.core.trig import DEGREE
from kickback.core.vec import Vec3
from kickback.sim.props.sandbox import Station
from kickback.sim.route import Step

FLOOR = 0.03  # Metres over the terrain at which its paint lies.


@dataclass(frozen=True, kw_only=True)
class Lane:
    name: str
    hint: str
    colour: Material
    length: float
    width: float = 7.0
    model: Model
    route: tuple[Step, ...]  # It begins with a scramble to its start.


@dataclass(frozen=True)
class Placed:
    lane: Lane
    origin: Vec3
    yaw: float = 0.0  # Degrees.

    def model(self) -> Model:
        lane = self.lane
        floor = court(lane.width, lane.length, lane.colour).at(0, FLOOR, -lane.length / 2)
        whole = lane.model + floor + sign(lane.name.upper(), lane.colour, 3.2)
        return whole.turned(yaw=self.yaw).at(*self.origin.triple())

    def station(self) -> Station:
        lane, half = self.lane, self.lane.width / 2 + 1.0
        corners = [self._place(Vec3(-half, -1.0, 2.0)), self._place(Vec3(half, 9.0, -lane.length))]
        return Station(
            id=f"park_{lane.name.lower().replace(' ', '_')}",
            name=lane.name,
            hint=lane.hint,
            bounds=bounds_of(corners),
        )

    def route(self) -> tuple[Step, ...]:
        turn = yawed(self.yaw * DEGREE)
        return tuple(
            replace(step, to=self._place(step.to), face=None if step.face is None else turn.turn(step.face))
            for step in self.lane.route
        )

    def _place(self, point: Vec3) -> Vec3:
        return self.origin + yawed(self.yaw * DEGREE).turn(point)
