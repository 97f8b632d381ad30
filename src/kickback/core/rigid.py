"""The one narrow door to rigid bodies. Rapier is behind it: its own binding, or a page's."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from math import isqrt
from typing import Final, Literal, NamedTuple, Protocol

from kickback.core.quat import Quat
from kickback.core.vec import Triple, Vec3

GRAVITY: Final = 9.8

# A body is on one layer. Two bodies collide if each meets the other's.
SCENERY: Final = 1
LOOSE: Final = 2
WALKER: Final = 4
EVERY_LAYER: Final = SCENERY | LOOSE | WALKER

POSE_SIZE: Final = 32
"""Bytes: an id as int32, then a position and a quaternion (x, y, z, w) as float32, little-endian."""

CONTACT_SIZE: Final = 24
"""Bytes: two ids as int32, then as float32 the force in newtons and its direction, from the first to the second."""

Motion = Literal["fixed", "driven", "free", "upright"]
"""An upright body is free, but has no weight and never turns."""


class Collider(NamedTuple):
    """Centred on its body, and upright.

    `numbers` are a ball's radius; a box's half sizes; a cylinder's or a capsule's half height (without
    its caps) and radius; or x, y and z of each corner of a hull, which must not be flat; or the same of
    a square of ground, row by row, which is split into triangles as a `Terrain` is; or of each
    triangle of a mesh in turn, which stops only what comes at its front.
    """

    kind: Literal["ball", "box", "cylinder", "capsule", "hull", "ground", "mesh"]
    numbers: tuple[float, ...]


def ground_triangles(ground: Collider) -> list[tuple[int, int, int]]:
    """Or a mesh's, whose corners the engine joins where they meet."""
    if ground.kind == "mesh":
        return [(at, at + 1, at + 2) for at in range(0, len(ground.numbers) // 3, 3)]
    side = isqrt(len(ground.numbers) // 3)
    corners = [row * side + column for row in range(side - 1) for column in range(side - 1)]
    return [each for at in corners for each in ((at, at + side + 1, at + 1), (at, at + side, at + side + 1))]


class Blueprint(NamedTuple):
    colliders: tuple[Collider, ...]
    motion: Motion = "free"
    mass: float = 1.0  # kg, shared evenly by its colliders.
    friction: float = 0.6
    bounce: float = 0.0
    spin_drag: float = 0.05  # Per second. Nothing else stops a ball from rolling.
    layer: int = LOOSE
    meets: int = EVERY_LAYER
    reports: float = 0.0  # If not 0, the newtons from which its contacts are told of.
    swift: bool = (
        False  # It is swept against other free bodies too, so that it cannot pass through thin ones.
    )
    jointed: bool = False  # It gets what `JOINTED` lists.


class Steadying(NamedTuple):
    """What a body needs, beyond the usual, for its joints to hold."""

    substeps: int
    passes: int  # Of the solver, in each substep.
    inertia: float  # kg m^2. A thin limb has so little of its own that it would spin through its limits.
    foresight: (
        float  # Metres within which it meets things early. A sweep would stop one limb and not the next.
    )


JOINTED: Final = Steadying(substeps=12, passes=3, inertia=0.2, foresight=0.5)


class Socket(NamedTuple):
    """Where a joint sits in a body, and how its axes lie there."""

    position: Vec3
    rotation: Quat


class Limits(NamedTuple):
    """Radians that a joint's second socket may turn about each axis of its first. Equal ones lock that axis.

    Each angle is 2 atan2(x, w) of the quaternion between them. Limits about several axes hold best near zero.
    """

    low: Triple
    high: Triple


class Engine(Protocol):
    """One world of bodies, which go by ids of the caller's choosing. Pickling it copies it exactly."""

    def add(
        self, body: int, blueprint: Blueprint, position: Vec3, rotation: Quat, velocity: Vec3, spin: Vec3
    ) -> None: ...

    def remove(self, body: int) -> None:
        """With its joints. Whatever rested on it wakes."""

    def join(self, first: int, first_socket: Socket, second: int, socket: Socket, limits: Limits) -> None:
        """The two no longer collide."""

    def drive(self, body: int, position: Vec3, rotation: Quat) -> None:
        """Where a driven body is to be after the next step. It pushes its way there."""

    def put(self, body: int, position: Vec3, rotation: Quat) -> None:
        """At once, pushing nothing on the way."""

    def push(self, body: int, impulse: Vec3, twist: Vec3, wakes: bool) -> None:
        """N s through its centre of mass, and N m s about it."""

    def set_velocity(self, body: int, velocity: Vec3, spin: Vec3) -> None: ...

    def set_layers(self, body: int, layer: int, meets: int) -> None: ...

    def step(self) -> bytes:
        """Advances 1/60 s. Returns a pose for each body that is awake."""

    def contacts(self) -> bytes:
        """Those of the last step that a body `reports`. Ask before any is removed."""

    def counts(self) -> tuple[int, int, int]:
        """Bodies, colliders and joints."""


class NoEngineError(Exception):
    """Its message says why, and is fit to show."""


class OnItsWayError(NoEngineError):
    """Names the engine that a host is still fetching. `share` says how much has come, or None once it is over."""

    def __init__(self, what: str, share: Callable[[], float | None]) -> None:
        super().__init__(what)
        self.share = share


def _native() -> Engine:
    try:
        engine: Engine = import_module("kickback.core.rapier").Rapier()
    except ImportError as error:
        raise NoEngineError(
            f"the physics engine, rapier3d, cannot be loaded ({error}). It is built for Windows on x64,"
            " Linux and Apple silicon; every other level plays without it"
        ) from None
    return engine


_openers: Final[list[Callable[[], Engine]]] = [_native]


def use(opener: Callable[[], Engine]) -> None:
    """For a host that has an engine of its own."""
    _openers[0] = opener


@contextmanager
def using(opener: Callable[[], Engine]) -> Iterator[None]:
    _openers.append(opener)
    try:
        yield
    finally:
        _openers.pop()


def open_engine() -> Engine:
    """An empty world. Raises `NoEngineError` where there is none to be had."""
    return _openers[-1]()
