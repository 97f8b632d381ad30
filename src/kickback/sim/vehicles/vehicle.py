"""What cars and planes share: a body that is a prop, a seat, and what the view needs to show them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final, Literal, final

from mypy_extensions import mypyc_attr

from kickback.core.model import EMPTY, IDENTITY, Frame, Model
from kickback.core.quat import yawed
from kickback.core.sound import Sound
from kickback.core.trig import yaw_of
from kickback.core.vec import ZERO, Vec3
from kickback.sim.command import Command
from kickback.sim.events import Event, EventKind
from kickback.sim.props.forms import Form
from kickback.sim.props.prop import Prop
from kickback.sim.props.works import Feature, Invitation, Works
from kickback.sim.vehicles.car_build import TARMAC
from kickback.sim.viewpoint import Viewpoint

if TYPE_CHECKING:
    from kickback.sim.player import Player
    from kickback.sim.props.state import Toys
    from kickback.sim.world import World

HANDS_OFF: Final = Command()
NOSE: Final = Vec3(0.0, 0.0, -1.0)

_REACH: Final = 2.6  # Metres from a player's middle to its side. Past a hand's, or it would be lifted.
_WAITING: Final = 40.0  # Metres from its place, within which a player wants it back,
_WATCHING: Final = 120.0  # unless anyone is this near it.


@dataclass(frozen=True, kw_only=True, eq=False)
class Machine(Feature):
    """One vehicle. Its places are from its centre of mass, with its nose toward -Z."""

    name: str
    controls: Literal["car", "plane"]
    form: Form  # What collides. Its model is all that does not move on it,
    parts: tuple[Model, ...] = ()  # and these are what does, each about its own pivot.
    glazing: Model = EMPTY  # Drawn so that it can be seen through.
    exhausts: tuple[Vec3, ...] = ()
    start: Viewpoint  # Of its centre of mass.
    seat: Vec3  # Where the hips go,
    eye: Vec3  # the eyes,
    wheel: Vec3  # and the hands.
    chase: float = 6.5  # Metres that a camera follows at.
    note: Sound | None = None  # Its engine's.


@final
@mypyc_attr(serializable=True)
class Tyre:
    """Where one meets the ground, as of the last tick."""

    def __init__(self) -> None:
        self.on_ground = False
        self.contact = ZERO
        self.sliding = 0.0  # m/s at which its tread moves over the ground.
        self.surface = TARMAC
        self.on_tarmac = False


@mypyc_attr(serializable=True)
class Vehicle(Works):
    """A subclass moves it in `before_step`, by `command`, and keeps up what the view reads."""

    def __init__(self, machine: Machine, toys: Toys) -> None:
        self.machine = machine
        self.prop = self.set_down(toys)
        self.command = HANDS_OFF  # Its driver's, in this tick.
        self.poses: list[Frame] = [IDENTITY] * len(machine.parts)  # On its body.
        self.tyres: list[Tyre] = []
        self.revs = 0.0  # From 0, stopped, to 1 at the limit.
        self.load = 0.0  # From 0 to 1: how hard its engine pulls.
        self.braking = 0.0  # From 0 to 1: how hard its driver brakes.
        self.wrecked = False

    def set_down(self, toys: Toys) -> Prop:
        start = self.machine.start
        return toys.bodies.add(self.machine.form, start.position, yawed(start.yaw))

    def yaw(self) -> float:
        """Of its nose."""
        return yaw_of(self.prop.rotation.turn(NOSE))

    def driver(self, world: World) -> Player | None:
        for player in world.players:
            if player.seat is self and player.present:
                return player
        return None

    def is_missed(self, world: World) -> bool:
        """Whether it was left far away, and someone has come for it."""
        wanted = False
        for player in world.players:
            place = player.pawn.body.position
            if player.present and place.distance(self.prop.position) <= _WATCHING:
                return False
            wanted = wanted or (player.present and place.distance(self.machine.start.position) < _WAITING)
        return wanted

    def gauges(self) -> list[tuple[str, str]]:
        """Each one's label and reading, with the chief one first."""
        return []

    def warning(self) -> str:
        """What its driver must know at once."""
        return ""

    def invitation(self, world: World, toys: Toys, player: Player) -> Invitation | None:
        centre, prop = player.pawn.body.centre(), self.prop
        if centre.distance(prop.position) > prop.form.radius + _REACH:
            return None
        gap = prop.gap_to(centre)
        near = gap < _REACH and toys.bodies.holds(prop) and toys.scenery.in_sight(centre, prop.position)
        if near and self.driver(world) is not None:  # Or the press would go to the one parked beside it.
            return Invitation(f"{self.machine.name}   taken", "", gap, yields=True)
        return Invitation(self.machine.name, "Get in", gap, yields=True) if near else None

    def accept(self, world: World, toys: Toys, player: Player) -> None:
        player.seat = self
        player.pawn.yaw = player.pawn.pitch = 0.0  # In a seat, they are measured from its nose.
        player.pawn.throw(ZERO)
        world.events.append(Event(EventKind.BOARD, self.prop.position, player.id, subject=self.machine))
