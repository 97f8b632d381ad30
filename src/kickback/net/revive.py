"""Trees back into state. It makes only the classes that are listed here, and sets only their data."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any, Final, final

from kickback.core.collision import POINT, Hull
from kickback.core.model import Frame
from kickback.core.quat import UNTURNED, Quat
from kickback.core.vec import ZERO, Vec3
from kickback.net import flatten
from kickback.net.catalogue import Catalogue
from kickback.net.flatten import FIRST_LAYOUT, Layout
from kickback.net.tree import GarbledError, Tree
from kickback.sim.bosses.boss import Bout
from kickback.sim.combat.blade import Fencing
from kickback.sim.combat.dangers import Danger
from kickback.sim.combat.grenades import Grenade
from kickback.sim.combat.harm import Beam, Patch, Ray, Ring, Strip, Wire
from kickback.sim.combat.projectiles import Projectile
from kickback.sim.command import Command
from kickback.sim.items.bag import Stack
from kickback.sim.movement.body import Body
from kickback.sim.movement.state import Hold, Hook, Mantle
from kickback.sim.nature.tree_felling import Felling
from kickback.sim.pawn import Gun, Pawn
from kickback.sim.player import Mark
from kickback.sim.progression.state import Drop
from kickback.sim.props.forms import Form, Fracture
from kickback.sim.props.pieces import piece_forms
from kickback.sim.props.prop import OF_THE_LEVEL, Grip, Prop
from kickback.sim.props.works import Works
from kickback.sim.range.barrels import Fire
from kickback.sim.range.stand import Stand
from kickback.sim.vehicles.laps import Stopwatch
from kickback.sim.vehicles.plane_wreck import Wreck
from kickback.sim.world import Split

_FRACTURES_KEPT: Final = 128
_MOST_PIECES: Final = 64


def _blank(kind: Any, withheld: dict[str, Any]) -> Any:
    """With the fields that may never be sent, since whatever reads a world may read them."""
    made = kind.__new__(kind)
    for name, value in withheld.items():
        setattr(made, name, list(value) if isinstance(value, list) else value)
    return made


# What can come to be during a run. All else is there from its start, and is only filled in.
_BARE: Final[list[Any]] = [
    Drop,
    Felling,
    Fencing,
    Fire,
    Grip,
    Hold,
    Hook,
    Mantle,
    Mark,
    Pawn,
    Split,
    Stack,
    Stand,
    Stopwatch,
    Wreck,
]
_STILL: Final[dict[str, Any]] = {"position": ZERO, "previous": ZERO, "velocity": ZERO}
_MAKERS: Final[dict[str, Callable[[], Any]]] = {
    **{kind.__name__: partial(_blank, kind, {}) for kind in _BARE},
    "Body": partial(Body, POINT, ZERO),
    "Bout": partial(Bout, ZERO, 0),
    "Danger": partial(_blank, Danger, {"caught": [], "passed": []}),
    "Grenade": partial(_blank, Grenade, _STILL),
    "Gun": partial(_blank, Gun, {"ammo": 0, "cooldown": 0}),
    "Projectile": partial(_blank, Projectile, {**_STILL, "passed": [], "life": 0}),
}
_SHAPES: Final[dict[str, Any]] = {
    "Beam": Beam,
    "Patch": Patch,
    "Ray": Ray,
    "Ring": Ring,
    "Strip": Strip,
    "Wire": Wire,
}


@final
class Reviver:
    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self.layouts: list[Layout] = []
        self.works: list[Works] = []
        self.props: dict[int, Prop] = {}  # With those that are spoken of but have not come.

    def learn(self, class_name: str, names: list[str]) -> None:
        if not all(name.isidentifier() and not name.startswith("__") for name in names):
            raise GarbledError("a layout names something other than a field")
        self.layouts.append(Layout(FIRST_LAYOUT + len(self.layouts), class_name, names))

    def can_read(self, tree: Tree) -> bool:
        """It may have overtaken the message that says how it is laid out."""
        if not isinstance(tree, tuple):
            return True
        items: tuple[Any, ...] = tree
        if items[0] >= FIRST_LAYOUT + len(self.layouts):
            return False
        for item in items:  # noqa: SIM110 - a generator is slow when compiled
            if not self.can_read(item):
                return False
        return True

    def revive(self, tree: Tree, into: Any) -> Any:
        """What is there already is filled in if it can be, since the view knows things by identity."""
        if not isinstance(tree, tuple):
            return tree
        items: tuple[Any, ...] = tree
        tag: int = items[0]
        if tag >= FIRST_LAYOUT:
            return self._fill(self.layouts[tag - FIRST_LAYOUT], items, into)
        if tag == flatten.VECTOR:
            vector = Vec3(float(items[1]), float(items[2]), float(items[3]))
            return ZERO if vector == ZERO else vector
        if tag == flatten.LISTED:
            return self.catalogue.entries[items[1]]
        if tag == flatten.LIST:
            old: list[Any] = into if isinstance(into, list) else []
            return [
                self.revive(items[index + 1], old[index] if index < len(old) else None)
                for index in range(len(items) - 1)
            ]
        if tag == flatten.HULL:
            same = isinstance(into, Hull) and into.radius * 2.0 == items[1] and into.height == items[2]
            return into if same else Hull(float(items[1]), float(items[2]))
        return self._rarer(tag, items, into)

    def prop(self, prop_id: int, form: Tree) -> Prop:
        if prop_id not in self.props:
            self.props[prop_id] = Prop(prop_id, self.revive(form, None), ZERO, UNTURNED, ZERO, OF_THE_LEVEL)
        return self.props[prop_id]

    def _rarer(self, tag: int, items: tuple[Any, ...], into: Any) -> Any:
        if tag == flatten.PROP:
            has_gone = isinstance(into, Prop) and into.id == items[1] and into.id not in self.props
            return into if has_gone else self.prop(items[1], items[2])
        if tag == flatten.WORKS:
            return self.works[items[1]]
        if tag == flatten.COMMAND:
            return _command(items[1:])
        parts = [self.revive(item, None) for item in items[1:]]
        if tag == flatten.TUPLE:
            return tuple(parts)
        if tag == flatten.DICT:
            return dict(zip(parts[::2], parts[1::2], strict=True))
        if tag == flatten.ROTATION:
            return UNTURNED.lerp(
                Quat(float(parts[0]), float(parts[1]), float(parts[2]), float(parts[3])), 1.0
            )
        if tag == flatten.FRAME:
            return Frame(parts[0], parts[1], parts[2], parts[3])
        return _pieces(parts[0], parts[1], parts[2], min(parts[3], _MOST_PIECES))[parts[4]]

    def _fill(self, layout: Layout, items: tuple[Any, ...], into: Any) -> Any:
        if layout.class_name in _SHAPES:
            return _SHAPES[layout.class_name](**dict(zip(layout.names, items[1:], strict=True)))
        if type(into).__name__ != layout.class_name:
            if layout.class_name not in _MAKERS:
                raise GarbledError(f"a {layout.class_name!a:.40} cannot be made")
            into = _MAKERS[layout.class_name]()
        gun: Tree = None
        for index, name in enumerate(layout.names):
            item = items[index + 1]
            if name == "gun" and isinstance(into, Pawn):
                gun = item
            elif isinstance(item, tuple):
                setattr(into, name, self.revive(item, getattr(into, name, None)))
            else:
                setattr(into, name, item)
        if gun is not None:
            self._arm(into, gun)
        return into

    def _arm(self, pawn: Pawn, gun: Tree) -> None:
        """What is in its hand is one of its guns, or else an item."""
        held = getattr(pawn, "gun", None)
        pawn.gun = (
            pawn.guns[gun] if isinstance(gun, int) else self.revive(gun, None if held in pawn.guns else held)
        )


@lru_cache(maxsize=512)
def _command(wire: Any) -> Command:
    return Command.from_wire(wire, iter(()))


@lru_cache(maxsize=_FRACTURES_KEPT)
def _pieces(whole: Form, point: Vec3, seed: int, most: int) -> list[Form]:
    fracture = Fracture(whole, point, seed, most)
    return piece_forms(fracture, fracture.pieces())
