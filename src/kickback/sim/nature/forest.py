"""Trees that stand in the way, and an axe's work on them and on their logs."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final, final

from mypy_extensions import mypyc_attr

from kickback.core.backdrop import FRICTION, hull_of
from kickback.core.brush import Bounds, Node, bounds_of
from kickback.core.collision import Chunk
from kickback.core.quat import UNTURNED, between
from kickback.core.rigid import LOOSE, SCENERY, Blueprint
from kickback.core.trig import TAU, direction, yaw_of
from kickback.core.vec import UP, ZERO, Vec3
from kickback.sim.events import Event, EventKind
from kickback.sim.items.bag import Stack
from kickback.sim.items.item import Item
from kickback.sim.items.stock import stock_of
from kickback.sim.nature.forest_plan import Tree
from kickback.sim.nature.tree_felling import BLOWS, LIES_FOR, Felling
from kickback.sim.player import Player
from kickback.sim.props.prop import Prop
from kickback.sim.props.reach import REACH, within_reach
from kickback.sim.props.state import Toys
from kickback.sim.props.works import Feature, Works

if TYPE_CHECKING:
    from kickback.sim.world import World

PIECES: Final = 3  # Of firewood, from a log.

_IN_FRONT: Final = 0.7  # The cosine of the widest angle.
_HIGHEST_EYE: Final = 3.0  # Above the cut.
_LOG_GAP: Final = 0.3
_LOG_RISE: Final = 0.35  # Above the ground, from where each hops
_LOG_HOP: Final = 2.2  # at so many m/s.
_NONE: Final = -1


@dataclass(frozen=True, kw_only=True, eq=False)
class Forest(Feature):
    bounds: Bounds
    trees: tuple[Tree, ...]
    firewood: Item
    fires: tuple[Vec3, ...] = ()  # They, and the chimneys' smoke, are only seen.
    chimneys: tuple[Vec3, ...] = ()

    def begin(self, toys: Toys) -> Works:
        return Woods(self, toys)


@final
@mypyc_attr(serializable=True)
class Woods(Works):
    """All its trunks and stumps are one chunk and one fixed body, which are made anew when a tree is cut through."""

    def __init__(self, forest: Forest, toys: Toys) -> None:
        self.forest = forest
        self.fellings: dict[int, Felling] = {}  # By the trees' numbers.
        self.moving: list[int] = []
        self.logs: list[int] = []  # The ids of their props.
        toys.bodies.last_id += 1
        self.body = toys.bodies.last_id
        self.chunk = Chunk(None)
        self.chunk.confine(bounds_of([corner for tree in forest.trees for corner in tree.trunk.corners]))
        self.in_space = False
        self.solid_for = 0  # So many stumps.
        self._make_solid(toys)

    def before_step(self, world: World, toys: Toys) -> None:
        self._take_root(world, toys)
        if self.moving:
            for number in self.moving:
                self._fall(world, toys, self.fellings[number])
            self.moving = [number for number in self.moving if self.fellings[number].is_moving()]

    def echo(self, world: World, toys: Toys) -> None:
        self._take_root(world, toys)
        if self._felled() != self.solid_for:
            self._make_solid(toys)

    def chop(self, world: World, toys: Toys, player: Player, eye: Vec3, aim: Vec3) -> bool:
        number, log = self._tree_before(eye, aim), within_reach(world, toys, player)
        if log is not None and log.id in self.logs:
            nearer = number == _NONE or (
                eye.flat_distance(log.position) < eye.flat_distance(self.forest.trees[number].hinge)
            )
            if nearer:
                self._split(world, toys, player, log, aim)
                return True
        if number != _NONE:
            self._notch(world, toys, player, number, eye)
        return number != _NONE

    def status(self, player: Player) -> str:
        pawn = player.pawn
        if not self.forest.bounds.contains(pawn.body.position):
            return ""
        begun = self.fellings.get(self._tree_before(pawn.eye(), pawn.aim()))
        if begun is not None:
            return f"Blows: {begun.blows} of {BLOWS}"
        felled = self._felled()
        return f"Trees felled: {felled}" if felled else ""

    def stands(self, number: int) -> bool:
        return number not in self.fellings or not self.fellings[number].is_cut_through()

    def _felled(self) -> int:
        return len([each for each in self.fellings.values() if each.is_cut_through()])

    def _take_root(self, world: World, toys: Toys) -> None:
        if not self.in_space:
            self.in_space = True
            world.space.chunks.insert(len(toys.scenery.chunks), self.chunk)
            toys.scenery.chunks.append(self.chunk)

    def _tree_before(self, eye: Vec3, aim: Vec3) -> int:
        found, least, ahead = _NONE, REACH, aim.flat().unit()
        for number, tree in enumerate(self.forest.trees):
            gap = eye.flat_distance(tree.hinge) - tree.radius
            if (
                gap < least
                and eye.y - tree.hinge.y < _HIGHEST_EYE
                and eye.heading_to(tree.hinge).dot(ahead) >= _IN_FRONT
                and self.stands(number)
            ):
                found, least = number, gap
        return found

    def _notch(self, world: World, toys: Toys, player: Player, number: int, eye: Vec3) -> None:
        tree = self.forest.trees[number]
        way = eye.heading_to(tree.hinge)
        felling = self.fellings.setdefault(number, Felling(tree, way))
        felling.way, felling.blows = way, felling.blows + 1
        self._tell(world, EventKind.CHOP, tree.hinge.plus(way, -tree.radius), player, way)
        if felling.is_cut_through():
            self.moving.append(number)
            toys.bodies.engine.remove(self.body)
            self._make_solid(toys)
            self._tell(world, EventKind.FELL, tree.hinge, player, way)

    def _fall(self, world: World, toys: Toys, felling: Felling) -> None:
        felling.fall()
        tree, form = felling.tree, felling.tree.plant.species.log
        if felling.lain == 1:
            world.events.append(
                Event(
                    EventKind.TIMBER,
                    felling.along(0.4),
                    subject=self.forest,
                    vector=felling.way,
                    amount=tree.length,
                )
            )
        elif felling.lain == LIES_FOR and form is not None:
            pitch = 2.0 * max([corner.y for corner in form.solid.corners]) + _LOG_GAP
            for index in range(felling.logs()):
                middle = tree.hinge.plus(felling.way, tree.radius + pitch * (index + 0.6))
                hop = (felling.way.rightward() * toys.rng.between(-0.9, 0.9)).raised(_LOG_HOP)
                spin = UP * toys.rng.between(-0.8, 0.8)
                middle = middle.with_y(tree.plant.foot.y + _LOG_RISE)
                self.logs.append(toys.bodies.add(form, middle, between(UP, felling.way), hop, spin).id)

    def _split(self, world: World, toys: Toys, player: Player, log: Prop, aim: Vec3) -> None:
        self.logs.remove(log.id)
        toys.bodies.remove(log)
        self._tell(world, EventKind.CHOP, log.position, player, aim)
        stock, firewood, yaw = stock_of(toys), self.forest.firewood, yaw_of(aim)
        for index in range(PIECES):
            out = direction(yaw + TAU * index / PIECES)
            if stock is not None:
                middle = log.position.plus(out, firewood.form.radius * 1.2).raised(0.1)
                stock.set_down(toys, Stack(firewood), middle, yaw + index, (out * 0.5).raised(2.0))

    def _make_solid(self, toys: Toys) -> None:
        trees, self.solid_for = list(enumerate(self.forest.trees)), self._felled()
        self.chunk.tree = Node(
            [tree.trunk_brush if self.stands(n) else tree.stump_brush for n, tree in trees]
        )
        hulls = tuple([hull_of(tree.trunk if self.stands(n) else tree.stump) for n, tree in trees])
        blueprint = Blueprint(hulls, "fixed", friction=FRICTION, layer=SCENERY, meets=LOOSE)
        toys.bodies.engine.add(self.body, blueprint, ZERO, UNTURNED, ZERO, ZERO)

    def _tell(self, world: World, kind: EventKind, at: Vec3, player: Player, way: Vec3) -> None:
        world.events.append(Event(kind, at, player.id, subject=self.forest, vector=way))
