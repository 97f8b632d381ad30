"""What hooks are told of: the simulation's events, and what befalls bodies."""

from __future__ import annotations

from collections.abc import Container, Iterator
from typing import NamedTuple

from kickback.core.rigid import CONTACT_SIZE
from kickback.core.vec import ZERO, Vec3
from kickback.mods.crossing import Slain
from kickback.mods.scene import Scene
from kickback.sim.enemies.enemy import Enemy
from kickback.sim.enemies.kind import EnemyKind
from kickback.sim.events import NOBODY, Event, EventKind
from kickback.sim.player import Player
from kickback.sim.props.bodies import read_vector
from kickback.sim.props.breaking import arrival, foremost
from kickback.sim.props.prop import Prop
from kickback.sim.props.state import Toys
from kickback.sim.props.walker import FIRST_WALKER
from kickback.sim.world import World

SOFTEST = 1.0  # m/s at which a touch is a contact.
_SAME_CONTACT = 8  # Ticks. A swift body is stopped over several.

_NAMES = {kind: [kind.name.lower()] for kind in EventKind} | {EventKind.HEAD_HIT: ["hit", "head_hit"]}
HOOKS = ("start", "tick", "contact", "shot", "break", *(kind.name.lower() for kind in EventKind))


class Happening(NamedTuple):
    """What a hook is told. A field that does not apply is nil."""

    position: Vec3
    player: Player | None = None
    enemy: Enemy | Slain | None = None
    body: Prop | None = None
    other: Prop | None = None
    speed: float | None = None
    vector: Vec3 | None = None
    amount: float | None = None
    subject: str | None = None


def of_events(world: World, events: list[Event], wanted: Container[str]) -> Iterator[tuple[str, Happening]]:
    for event in events:
        for name in _NAMES[event.kind]:
            if name in wanted:
                amount = int(event.amount) if float(event.amount).is_integer() else event.amount  # "Wave 2"
                yield (
                    name,
                    Happening(
                        event.position,
                        _player(world, event.player),
                        _enemy(world, event),
                        vector=event.vector,
                        amount=amount,
                        subject=None if event.subject is None else event.subject.id,
                    ),
                )


class BodyWatch:
    def __init__(self) -> None:
        self._told: dict[tuple[int, int], int] = {}  # The tick of each pair's last contact.

    def happenings(self, scene: Scene, wanted: Container[str]) -> list[tuple[str, Happening]]:
        """Call once in each tick in which the world has bodies."""
        world, toys, witness = scene.world, scene.toys(), scene.witness
        found = [("contact", each) for each in self._contacts(scene, toys)] if "contact" in wanted else []
        for name, blows in (("shot", witness.hit), ("break", witness.broken)):
            for prop, player in blows if name in wanted else ():
                found.append((name, Happening(prop.position, _player(world, player), body=prop)))
        witness.hit, witness.broken = [], []
        return found

    def _contacts(self, scene: Scene, toys: Toys) -> Iterator[Happening]:
        world, contacts, props = scene.world, toys.bodies.contacts, toys.bodies.props
        broken = {prop.id: prop for prop, _ in scene.witness.broken}
        ids = memoryview(contacts).cast("i")
        self._told = {pair: tick for pair, tick in self._told.items() if world.tick < tick + _SAME_CONTACT}
        for at in range(0, len(contacts), CONTACT_SIZE):
            first, second, way = ids[at // 4], ids[at // 4 + 1], read_vector(contacts, at + 12)
            one, other = props.get(first) or broken.get(first), props.get(second) or broken.get(second)
            speeds = _closing(one, way), _closing(other, -way)
            if one is None or (other is not None and speeds[1] > speeds[0]):  # The faster comes first.
                one, other, first, second, way = other, one, second, first, -way
            player = world.players[FIRST_WALKER - second] if second <= FIRST_WALKER else None
            speed = sum(speeds) - (ZERO if player is None else player.pawn.body.velocity).dot(way)
            pair = min(first, second), max(first, second)
            if one is not None and speed >= SOFTEST and pair not in self._told:
                self._told[pair] = world.tick
                yield Happening(foremost(one, way), player, body=one, other=other, speed=speed)


def _closing(prop: Prop | None, way: Vec3) -> float:
    return 0.0 if prop is None else arrival(prop, way).dot(way)


def _player(world: World, player: int) -> Player | None:
    return None if player == NOBODY else world.players[player]


def _enemy(world: World, event: Event) -> Enemy | Slain | None:
    if event.enemy == NOBODY:
        return None
    kind = event.subject.id if isinstance(event.subject, EnemyKind) else ""
    return world.enemy(event.enemy) or Slain(event.enemy, kind)
