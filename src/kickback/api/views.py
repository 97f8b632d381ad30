"""What `Game` shows of its world, in plain numbers and words."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from kickback.core.quat import Quadruple
from kickback.core.vec import Triple
from kickback.sim.clock import TICK
from kickback.sim.enemies.enemy import Enemy
from kickback.sim.player import Player
from kickback.sim.props.prop import Prop
from kickback.sim.vehicles.laps import Timekeeper
from kickback.sim.vehicles.vehicle import Vehicle

if TYPE_CHECKING:
    from kickback.api.game import Game


class EnemyView(NamedTuple):
    id: int
    kind: str
    position: Triple
    centre: Triple  # Of its hitbox: where to aim.
    health: float


class StackView(NamedTuple):
    item: str
    number: int
    place: str  # As a `bag` action names it.
    turned: bool


class PropView(NamedTuple):
    id: int
    kind: str
    position: Triple  # Of its centre of mass.
    rotation: Quadruple  # A quaternion: x, y, z, w.
    velocity: Triple
    mass: float
    volume: float
    awake: bool


class VehicleView(NamedTuple):
    id: str
    position: Triple  # Of its centre of mass.
    velocity: Triple
    yaw: float  # Of its nose.
    upright: float  # 1 on its wheels on the level, and -1 on its roof.
    wheels_down: int
    revs: float  # From 0 to 1.
    gauges: dict[str, str]  # As the HUD shows them.
    warning: str
    awake: bool


class LapsView(NamedTuple):
    """In seconds, or None where there is no such time."""

    current: float | None
    last: float | None
    best: float | None
    finished: int


class PlayerView:
    """A live, read-only look at one player. It stays valid across `restore`."""

    def __init__(self, game: Game, player_id: int) -> None:
        self._game = game
        self.id = player_id

    @property
    def position(self) -> Triple:
        return self._state.pawn.body.position.triple()

    @property
    def velocity(self) -> Triple:
        return self._state.pawn.body.velocity.triple()

    @property
    def on_ground(self) -> bool:
        return self._state.pawn.body.on_ground

    @property
    def crouched(self) -> bool:
        return self._state.pawn.crouched()

    @property
    def stance(self) -> str:
        """The move that they are in: `free`, `sliding`, `hanging`, `wall_running` and so on."""
        return self._state.pawn.stance.value

    @property
    def section(self) -> int:
        """Of a course, from 1."""
        return self._state.section + 1

    @property
    def health(self) -> float:
        return float(self._state.health)

    @property
    def style(self) -> float:
        """The meter, from 0 to 100."""
        return float(self._state.style.meter)

    @property
    def level(self) -> int:
        return self._state.level

    @property
    def points(self) -> int:
        """To spend in the Armory."""
        return self._state.points

    @property
    def weapon(self) -> str:
        return self._state.pawn.gun.weapon.id

    @property
    def ammo(self) -> int:
        return self._state.pawn.gun.ammo

    @property
    def vehicle(self) -> str | None:
        """The id of the one that they are in."""
        seat = self._state.seat
        return None if seat is None else seat.machine.id

    @property
    def laps(self) -> LapsView | None:
        """Theirs in the vehicle that they are in, if a circuit times it."""
        toys = self._game.world.toys
        for works in () if toys is None else toys.works:
            if isinstance(works, Timekeeper) and (watch := works.watch_of(self._state)) is not None:
                last, best = (time * TICK if watch.laps else None for time in (watch.last, watch.best))
                return LapsView(watch.current * TICK if watch.gate else None, last, best, watch.laps)
        return None

    @property
    def bag(self) -> list[StackView]:
        bag = self._state.bag
        return [
            StackView(each.item.id, each.count, bag.place_of(each), each.turned) for each in bag.everything()
        ]

    @property
    def carrying(self) -> int | None:
        """A prop's id."""
        grip = self._state.grip
        return None if grip is None else grip.prop

    @property
    def _state(self) -> Player:
        return self._game.world.players[self.id]


def enemy_view(enemy: Enemy) -> EnemyView:
    feet, centre = enemy.body.position.triple(), enemy.centre().triple()
    return EnemyView(enemy.id, enemy.kind.id, feet, centre, float(enemy.health))


def prop_view(prop: Prop) -> PropView:
    return PropView(
        prop.id,
        prop.form.id,
        prop.position.triple(),
        prop.rotation.quadruple(),
        prop.velocity.triple(),
        prop.form.mass,
        prop.form.volume,
        prop.awake,
    )


def vehicle_view(vehicle: Vehicle) -> VehicleView:
    prop, axes = vehicle.prop, vehicle.prop.rotation.frame()
    return VehicleView(
        vehicle.machine.id,
        prop.position.triple(),
        prop.velocity.triple(),
        vehicle.yaw(),
        axes.y.y,
        sum(tyre.on_ground for tyre in vehicle.tyres),
        vehicle.revs,
        dict(vehicle.gauges()),
        vehicle.warning(),
        prop.awake,
    )
