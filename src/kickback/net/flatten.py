"""State as trees. It walks whatever the state holds, as snapshots do. `revive` goes the other way."""

from __future__ import annotations

from enum import Enum
from typing import Any, Final, final

from kickback.core.collision import Hull, Space
from kickback.core.model import Frame
from kickback.core.quat import Quat
from kickback.core.vec import Vec3
from kickback.net.audience import PREDICTOR, withheld
from kickback.net.catalogue import Catalogue
from kickback.net.tree import GRID, Tree, on_grid
from kickback.sim.command import Command
from kickback.sim.definition import Definition
from kickback.sim.movement.state import Hold
from kickback.sim.pawn import Pawn
from kickback.sim.props.forms import Form
from kickback.sim.props.prop import Prop
from kickback.sim.props.works import Works

# The first item of a tuple says what the others make.
VECTOR: Final = 0
ROTATION: Final = 1
LIST: Final = 2
TUPLE: Final = 3
DICT: Final = 4
LISTED: Final = 5  # In the catalogue.
HULL: Final = 6
FRAME: Final = 7
COMMAND: Final = 8
PROP: Final = 9
WORKS: Final = 10
PIECE: Final = 11
FIRST_LAYOUT: Final = 12

_ROUGH_MOVE: Final = 4096  # Of a command's wire form.


@final
class Layout:
    """The fields of a class that one audience is told of."""

    def __init__(self, tag: int, class_name: str, names: list[str]) -> None:
        self.tag = tag
        self.class_name = class_name
        self.names = names


@final
class Flattener:
    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self.works: list[Works] = []
        self.space = Space([])
        self.lasting_chunks = 0  # How many of its chunks every client has too.
        self.layouts: list[Layout] = []  # It only grows. Clients are told of each once.
        self._layouts: list[dict[object, Layout]] = [{}, {}, {}]  # By audience and class.

    def fields(self, state: Any, audience: int) -> Tree:
        layout = self._layouts[audience].get(type(state)) or self._lay_out(state, audience)
        items: list[Tree] = [layout.tag]
        for name in layout.names:
            value = getattr(state, name)
            if name == "gun" and isinstance(state, Pawn) and state.gun in state.guns:
                value = state.guns.index(state.gun)
            items.append(self.flatten(value, audience))
        return tuple(items)

    def flatten(self, value: Any, audience: int) -> Tree:
        exact = audience == PREDICTOR
        if isinstance(value, float):
            return value if exact else _rounded(value)
        if value is None or isinstance(value, (int, str)):
            return value
        if isinstance(value, Vec3):
            if exact:
                return VECTOR, float(value.x), float(value.y), float(value.z)
            return VECTOR, on_grid(value.x), on_grid(value.y), on_grid(value.z)
        if isinstance(value, (list, tuple)):
            tag = LIST if isinstance(value, list) else TUPLE
            return (tag, *[self.flatten(item, audience) for item in value])
        if isinstance(value, Hull):
            return HULL, value.radius * 2.0, value.height
        if isinstance(value, (Definition, Enum)):
            return self.name(value)
        if isinstance(value, dict):
            return (DICT, *[self.flatten(each, audience) for item in value.items() for each in item])
        return self._rarer(value, audience)

    def name(self, entry: object) -> Tree:
        if isinstance(entry, Form) and entry.origin is not None:
            fracture, number = entry.origin
            point = self.flatten(fracture.point, PREDICTOR)
            return PIECE, self.name(fracture.whole), point, fracture.seed, fracture.most, number
        listed = self.catalogue.number(entry)
        if listed is None:
            raise TypeError(f"this {type(entry).__name__} belongs to neither the rules nor the level")
        return LISTED, listed

    def _rarer(self, value: Any, audience: int) -> Tree:
        if isinstance(value, Command):
            right, forward, yaw, pitch, buttons, weapon, _, view_tick = value.wire
            if audience == PREDICTOR:
                return COMMAND, right, forward, yaw, pitch, buttons, weapon, 0, view_tick
            return COMMAND, _roughly(right), _roughly(forward), 0, 0, buttons, 0, 0, 0
        if isinstance(value, Quat):
            return ROTATION, on_grid(value.x), on_grid(value.y), on_grid(value.z), on_grid(value.w)
        if isinstance(value, Frame):
            return (
                FRAME,
                *[self.flatten(each, audience) for each in (value.x, value.y, value.z, value.origin)],
            )
        if isinstance(value, Prop):
            return PROP, value.id, self.name(value.form)
        if isinstance(value, Hold) and audience != PREDICTOR and value.chunk >= self.lasting_chunks:
            # Props stand in as chunks only near each client's own player.
            value = Hold(self.space, 0, value.point(self.space), value.normal(self.space))
        if isinstance(value, Works):
            return WORKS, self.works.index(value)
        return self.fields(value, audience)

    def _lay_out(self, state: Any, audience: int) -> Layout:
        class_name = type(state).__name__
        left_out = withheld(class_name, audience)
        names = [name for name in sorted(state.__getstate__() or ()) if name not in left_out]
        layout = Layout(FIRST_LAYOUT + len(self.layouts), class_name, names)
        self.layouts.append(layout)
        self._layouts[audience][type(state)] = layout
        return layout


def _rounded(value: float) -> float:
    """Never down to nothing, or whoever has a sliver of health would seem dead."""
    return max(on_grid(value), 1.0 / GRID) if value > 0.0 else on_grid(value)


def _roughly(move: int) -> int:
    return int(move / _ROUGH_MOVE) * _ROUGH_MOVE
