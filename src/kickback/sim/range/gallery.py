"""A shooting gallery: plates that are counted and timed as they fall, and a button that sets it all up again."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final, final

from mypy_extensions import mypyc_attr

from kickback.core.brush import Bounds
from kickback.core.vec import UP, Vec3
from kickback.sim.events import NOBODY, Event, EventKind
from kickback.sim.player import Player
from kickback.sim.props.forms import Assembly
from kickback.sim.props.prop import OF_THE_LEVEL, WHOLE, Prop
from kickback.sim.props.state import Toys
from kickback.sim.props.works import Feature, Invitation, Works
from kickback.sim.range.stand import Stand

if TYPE_CHECKING:
    from kickback.sim.world import World

_UPRIGHT: Final = 0.7  # The cosine of the tilt at which a plate is down,
_ASTRAY: Final = 0.6  # and the metres from its place.
_KNOCKED: Final = 2.2  # m/s, and
_TUMBLING: Final = 7.0  # radians a second, at which even one pellet sends it off.
_REACH: Final = 1.9  # Metres from a player's middle to the button.
_FACING: Final = 0.5


@dataclass(frozen=True)
class Target:
    assembly: Assembly
    foot: Vec3
    yaw: float = 0.0


@dataclass(frozen=True, kw_only=True, eq=False)
class Gallery(Feature):
    plates: tuple[Target, ...]  # Each of one part.
    others: tuple[Target, ...]  # One that is jointed is held upright until it is disturbed.
    button: Vec3
    bounds: Bounds  # Within which the count is shown, and rubble is swept up.

    def begin(self, toys: Toys) -> Works:
        return Shoot(self, toys)


@final
@mypyc_attr(serializable=True)
class Shoot(Works):
    def __init__(self, gallery: Gallery, toys: Toys) -> None:
        self.gallery = gallery
        self.plates: list[Prop] = []
        self.others: list[Prop] = []
        self.stands: list[Stand] = []
        self.down: list[bool] = []
        self.began = self.ended = 0  # The ticks at which the first plate fell, and the last.
        self.best = 0  # Ticks, once they have all fallen.
        self._set_up(toys)

    def time(self, tick: int) -> int:
        """In ticks."""
        return (self.ended or tick) - self.began if self.began else 0

    def struck(self, world: World, toys: Toys, prop: Prop, player: int) -> None:
        if prop.linked:
            self._let_go(toys, [stand for stand in self.stands if prop in stand.parts])
        elif prop in self.plates and not self.down[self.plates.index(prop)]:
            away = prop.rotation.turn(Vec3(0.0, 0.0, 1.0))
            if player != NOBODY:
                away = world.players[player].pawn.body.position.heading_to(prop.position)
            toys.bodies.engine.set_velocity(prop.id, away.raised(0.6) * _KNOCKED, UP.cross(away) * _TUMBLING)
            self._count(world, self.plates.index(prop), player)

    def before_step(self, world: World, toys: Toys) -> None:
        self._mind_stands(world, toys)

    def after_step(self, world: World, toys: Toys) -> None:
        """A plate counts however it fell: to a push, a crate or a car."""
        if toys.bodies.awake:
            self._mind_stands(world, toys)
            for number, plate in enumerate(self.plates):
                if plate.awake and not self.down[number] and not self._is_up(number):
                    self._count(world, number, NOBODY)

    def invitation(self, world: World, toys: Toys, player: Player) -> Invitation | None:
        centre, button = player.pawn.body.centre(), self.gallery.button
        distance = centre.distance(button)
        faced = distance < _REACH and centre.heading_to(button).dot(player.pawn.aim().flat().unit()) > _FACING
        return Invitation("Targets", "Set them up again", distance) if faced else None

    def accept(self, world: World, toys: Toys, player: Player) -> None:
        self._let_go(toys, list(self.stands))
        for prop in list(toys.bodies.props.values()):
            if prop in self.plates or prop in self.others or self._is_rubble(prop):
                toys.bodies.remove(prop)
        self._set_up(toys)
        for target in self.gallery.plates + self.gallery.others:
            world.events.append(Event(EventKind.CONJURE, target.foot, player.id, subject=target.assembly))

    def _set_up(self, toys: Toys) -> None:
        self.plates = [_set_down(toys, target)[0] for target in self.gallery.plates]
        self.others, self.down, self.began, self.ended = [], [False] * len(self.plates), 0, 0
        for target in self.gallery.others:
            parts = _set_down(toys, target)
            self.others += parts
            if target.assembly.links:
                self.stands.append(Stand(toys.bodies, parts))

    def _let_go(self, toys: Toys, stands: list[Stand]) -> None:
        for stand in stands:
            self.stands.remove(stand)
            toys.bodies.engine.remove(stand.body)

    def _mind_stands(self, world: World, toys: Toys) -> None:
        if any(self.gallery.bounds.contains(player.pawn.body.position) for player in world.players):
            self._let_go(toys, [stand for stand in self.stands if stand.is_disturbed(world)])

    def _is_up(self, number: int) -> bool:
        plate, target = self.plates[number], self.gallery.plates[number]
        home = target.foot + target.assembly.parts[0].position
        return plate.rotation.turn(UP).y > _UPRIGHT and plate.position.distance(home) < _ASTRAY

    def _count(self, world: World, number: int, player: int) -> None:
        self.down[number], self.began = True, self.began or world.tick
        at, count = self.plates[number].position, self.down.count(True)
        world.events.append(Event(EventKind.PLATE, at, player, subject=self.gallery, amount=float(count)))
        if count == len(self.down):
            self.ended = world.tick
            self.best = min(self.best or self.time(world.tick), self.time(world.tick))
            world.events.append(Event(EventKind.CLEAN_SWEEP, at, player, subject=self.gallery))

    def _is_rubble(self, prop: Prop) -> bool:
        return (
            prop.broke_at != WHOLE
            and prop.batch == OF_THE_LEVEL
            and self.gallery.bounds.contains(prop.position)
        )


def _set_down(toys: Toys, target: Target) -> list[Prop]:
    return toys.bodies.set_down(target.assembly.at(target.foot.triple(), target.yaw))
