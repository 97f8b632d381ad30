"""A set of props, kept in step with the engine that moves them."""

from __future__ import annotations

from math import fsum
from typing import Final, final

from librt.strings import read_f32_le, read_i32_le
from mypy_extensions import i64, mypyc_attr

from kickback.core.backdrop import Backdrop
from kickback.core.collision import Chunk
from kickback.core.quat import Quat
from kickback.core.rigid import POSE_SIZE, Socket, open_engine
from kickback.core.terrain import Terrain
from kickback.core.turf import Turf
from kickback.core.vec import ZERO, Vec3, clamp
from kickback.sim.clock import TICK
from kickback.sim.props.forms import Assembly, Form
from kickback.sim.props.prop import OF_THE_LEVEL, Prop

_PRUNE_EVERY: Final = 300  # Ticks.
_LEEWAY: Final = 0.5  # Metres that a blow can send a prop in a tick.
_BURIED: Final = 0.03
_SWIFT: Final = 8.0  # m/s at which one must be set off to be swept against the others.
_FASTEST_JOINTED: Final = 5.0  # m/s. Any faster, the floor would snatch at one limb and stretch its joint.
_FOLLOWS: Final = 0.6  # The share of a knock's speed that the rest of a jointed thing takes.


@final
class Touch:
    """Where a ray met a prop."""

    def __init__(self, prop: Prop, distance: float, point: Vec3, normal: Vec3) -> None:
        self.prop = prop
        self.distance = distance
        self.point = point
        self.normal = normal


@final
@mypyc_attr(serializable=True)
class Bodies:
    """Ids are from 1, and are never used again."""

    def __init__(
        self, chunks: list[Chunk], unmoving: int, last_id: int = 0, terrain: Terrain | None = None
    ) -> None:
        self.engine = open_engine()
        self.backdrop = Backdrop(self.engine, chunks, unmoving)
        self.turf = None if terrain is None else Turf(terrain)
        self._steps = 0
        self.props: dict[int, Prop] = {}  # Oldest first.
        self.awake: list[Prop] = []  # Those that the last step moved. Some may since have gone.
        self.others: dict[int, Vec3] = {}  # Where it left what is awake and no prop, by id.
        self.contacts = b""  # As the engine told of them after it.
        self.last_id = last_id

    def add(
        self,
        form: Form,
        position: Vec3,
        rotation: Quat,
        velocity: Vec3 = ZERO,
        spin: Vec3 = ZERO,
        batch: int = OF_THE_LEVEL,
        linked: bool = False,
    ) -> Prop:
        self.last_id += 1
        prop = self.props[self.last_id] = Prop(self.last_id, form, position, rotation, velocity, batch)
        prop.linked = linked
        swift, blueprint = velocity.length() > _SWIFT, form.blueprint
        if swift or linked:
            blueprint = blueprint._replace(swift=swift, jointed=linked)
        self.engine.add(prop.id, blueprint, position, rotation, velocity, spin)
        if self.turf is not None:
            self._ground(self.turf, prop)
        return prop

    def set_down(self, assembly: Assembly, velocity: Vec3 = ZERO, batch: int = OF_THE_LEVEL) -> list[Prop]:
        props = [
            self.add(part.form, part.position, part.rotation, velocity, ZERO, batch, bool(assembly.links))
            for part in assembly.parts
        ]
        for link in assembly.links:
            first, second = props[link.first], props[link.second]
            held = _socket(second, link.position, link.rotation * link.bend)
            self.engine.join(
                first.id, _socket(first, link.position, link.rotation), second.id, held, link.limits
            )
            first.kin = second.kin = tuple([prop.id for prop in props])
        return props

    def whole(self, prop: Prop) -> list[Prop]:
        """It, and all that is joined to it."""
        return [self.props[each] for each in prop.kin if each in self.props] or [prop]

    def holds(self, prop: Prop) -> bool:
        return prop.id in self.props

    def remove(self, prop: Prop) -> None:
        del self.props[prop.id]
        self.engine.remove(prop.id)

    def push(self, prop: Prop, impulse: Vec3, point: Vec3, wakes: bool = True) -> None:
        self.engine.push(prop.id, impulse, (point - prop.position).cross(impulse), wakes)

    def knock(self, prop: Prop, impulse: Vec3, point: Vec3, fastest: float) -> None:
        """A push that adds no more than so many m/s. What is jointed goes as a whole, led by the part that is hit."""
        parts = self.whole(prop)
        if prop.linked:
            fastest = clamp(_FASTEST_JOINTED - prop.velocity.dot(impulse.unit()), 0.0, fastest)
        change = (impulse * (1.0 / fsum([part.form.mass for part in parts]))).limited(fastest)
        self.push(prop, change * prop.form.mass, point)
        for part in parts:
            if part is not prop:
                self.push(part, change * (part.form.mass * _FOLLOWS), part.position)

    def met_by(self, start: Vec3, heading: Vec3, reach: float) -> Touch | None:
        """The first along a unit heading."""
        found: Touch | None = None
        for prop in self.props.values():
            distance, normal = prop.met_by(start, heading)
            if 0.0 <= distance <= reach:
                found, reach = Touch(prop, distance, start.plus(heading, distance), normal), distance
        return found

    def near(self, point: Vec3, reach: float) -> list[Prop]:
        """All that may come within reach of it."""
        return [
            prop for prop in self.props.values() if prop.position.distance(point) < reach + prop.form.radius
        ]

    def step(self, chunks: list[Chunk]) -> None:
        self.backdrop.follow(self.engine, chunks)
        if self.turf is not None:
            self._tend(self.turf)
        poses, before = self.engine.step(), self.awake
        for prop in before:
            prop.awake = False
        self.awake, self.others, self.contacts = [], {}, self.engine.contacts()
        for at in range(i64(0), i64(len(poses)), POSE_SIZE):
            body = int(read_i32_le(poses, at))
            moved = self.props.get(body)
            if moved is None:
                self.others[body] = read_vector(poses, at + 4)
            else:
                moved.follow(read_vector(poses, at + 4), _read_rotation(poses, at + 16))
                self.awake.append(moved)
        for prop in before:
            if not prop.awake:
                prop.rest()

    def _tend(self, turf: Turf) -> None:
        self._steps += 1
        pruning = self._steps % _PRUNE_EVERY == 0
        for prop in list(self.props.values()) if pruning else self.awake:
            self._ground(turf, prop)
        if pruning:
            turf.prune(self.engine)

    def _ground(self, turf: Turf, prop: Prop) -> None:
        """Triangles have no thickness, so one that has been pressed through them is put back."""
        at, radius = prop.position, prop.form.radius
        turf.lay_under(self.engine, at, radius + _LEEWAY + 2.0 * TICK * prop.velocity.length())
        depth = turf.terrain.height(at.x, at.z) - at.y
        if depth > _BURIED and self.holds(prop):
            prop.position = at.raised(depth + min(radius, _LEEWAY))
            self.engine.put(prop.id, prop.position, prop.rotation)
            self.engine.set_velocity(prop.id, prop.velocity.flat(), ZERO)


def read_vector(data: bytes, at: i64) -> Vec3:
    return Vec3(read_f32_le(data, at), read_f32_le(data, at + 4), read_f32_le(data, at + 8))


def _read_rotation(data: bytes, at: i64) -> Quat:
    return Quat(
        read_f32_le(data, at),
        read_f32_le(data, at + 4),
        read_f32_le(data, at + 8),
        read_f32_le(data, at + 12),
    )


def _socket(prop: Prop, position: Vec3, rotation: Quat) -> Socket:
    return Socket(prop.unplace(position), prop.rotation.inverse() * rotation)
