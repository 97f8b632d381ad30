"""A layer of snow on level ground, which keeps the mark of every foot, tyre, prop and blast."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final, final

from mypy_extensions import mypyc_attr

from kickback.core.brush import Bounds
from kickback.core.trig import direction
from kickback.core.vec import Vec3
from kickback.sim.clock import TICK
from kickback.sim.events import Event, EventKind
from kickback.sim.movement.state import Stance
from kickback.sim.nature.snowpack import Snowpack
from kickback.sim.player import Player
from kickback.sim.props.prop import Prop
from kickback.sim.props.works import Feature, Works
from kickback.sim.vehicles.vehicle import Vehicle

if TYPE_CHECKING:
    from kickback.sim.props.state import Toys
    from kickback.sim.world import World

_SHORTEST_STEP: Final = 0.55  # Metres,
_STEP_GAIN: Final = 0.13  # and so many more for each m/s.
_STANDING: Final = 0.3  # m/s
_STRADDLE: Final = 0.13  # Metres from the middle to each foot.
_BOOT: Final = 0.06  # Each of these is the radius of a mark.
_SLIDE: Final = 0.2
_TYRE: Final = 0.11
_CRATER: Final = 0.25  # Of a blast's own radius.
_MOST_PROPS: Final = 6  # That press in one tick. More take turns.


@dataclass(frozen=True, kw_only=True, eq=False)
class SnowCover(Feature):
    bounds: Bounds  # A square, from the ground up to the surface.

    def begin(self, toys: Toys) -> Works:
        return Snow(self)


@final
@mypyc_attr(serializable=True)
class Snow(Works):
    def __init__(self, cover: SnowCover) -> None:
        self.cover = cover
        self.pack = Snowpack(cover.bounds.low, cover.bounds.high.x - cover.bounds.low.x)
        self.last_steps: dict[int, tuple[Vec3, float]] = {}  # By player: where they were, and on which foot.

    def after_step(self, world: World, toys: Toys) -> None:
        self.pack.changed = []
        for player in world.players:
            body = player.pawn.body
            if player.present and body.on_ground and self._holds(body.position):
                self._tread(player)
            elif player.id in self.last_steps:
                del self.last_steps[player.id]
        sunk = [prop for prop in toys.bodies.awake if self._holds(prop.position, prop.form.radius)]
        if sunk:
            self._bear(toys, sunk)

    def echo(self, world: World, toys: Toys) -> None:
        self.after_step(world, toys)
        for event in world.events:
            if event.kind is EventKind.EXPLOSION:
                self.feel_blast(world, toys, event)

    def feel_blast(self, world: World, toys: Toys, blast: Event) -> None:
        radius = _CRATER * blast.amount
        if self._holds(blast.position, radius):
            self.pack.press(blast.position, blast.position, radius / 2.0, 1.0, radius / 2.0)

    def _holds(self, point: Vec3, radius: float = 0.0) -> bool:
        low, high = self.cover.bounds.low, self.cover.bounds.high
        return point.y - radius < high.y and low.x < point.x < high.x and low.z < point.z < high.z

    def _tread(self, player: Player) -> None:
        pawn, last = player.pawn, self.last_steps.get(player.id)
        place, speed = pawn.body.position, pawn.body.velocity.flat_length()
        if pawn.stance is Stance.SLIDING:
            self.pack.press(place.plus(pawn.body.velocity, -TICK), place, _SLIDE, 0.8, 0.14)
        elif last is None or (speed < _STANDING and last[1] != 0.0):
            self._print(place, direction(pawn.yaw), 1.0)
            self._print(place, direction(pawn.yaw), -1.0)
            self.last_steps[player.id] = place, 0.0  # On both.
        elif place.flat_distance(last[0]) > _SHORTEST_STEP + _STEP_GAIN * speed:
            side = 1.0 if last[1] < 0.0 else -1.0
            self._print(place, direction(pawn.yaw), side)
            self.last_steps[player.id] = place, side

    def _print(self, place: Vec3, ahead: Vec3, side: float) -> None:
        outward = ahead.rightward() * side
        heel = place.plus(outward, _STRADDLE).plus(ahead, -0.07)
        self.pack.press(heel, heel.plus(ahead, 0.2).plus(outward, 0.03), _BOOT, 0.85)

    def _bear(self, toys: Toys, props: list[Prop]) -> None:
        for works in toys.works:
            if isinstance(works, Vehicle) and works.prop in props:
                props.remove(works.prop)  # Its belly would wipe out its tracks.
                for tyre in works.tyres:
                    if tyre.on_ground and self._holds(tyre.contact):
                        self.pack.press(
                            tyre.contact.plus(works.prop.velocity, -TICK), tyre.contact, _TYRE, 0.9
                        )
        turns = len(props) // _MOST_PROPS + 1
        for prop in props[toys.age % turns :: turns]:
            self._dent(prop)

    def _dent(self, prop: Prop) -> None:
        """As a line with round ends, which holds all its corners that are under the surface."""
        ground, surface = self.cover.bounds.low.y, self.cover.bounds.high.y
        under = [at for at in [prop.place(corner) for corner in prop.form.solid.corners] if at.y < surface]
        if under:
            middle = sum(under[1:], under[0]) * (1.0 / len(under))
            farthest = max(under, key=middle.flat_distance)
            along = middle.heading_to(farthest)
            radius = max([abs((at - middle).dot(along.rightward())) for at in under])
            reach = along * (middle.flat_distance(farthest) - radius)
            depth = min((surface - min([at.y for at in under])) / (surface - ground), 0.95)
            self.pack.press(middle - reach, middle + reach, radius, depth)
