"""A vehicle's moving parts and glazing, as props that only the view knows of."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache

from kickback.core.model import IDENTITY, Frame, Model, Polyhedron
from kickback.core.quat import UNTURNED, Quat
from kickback.core.vec import ZERO, Vec3
from kickback.sim.props.forms import Form
from kickback.sim.props.prop import OF_THE_LEVEL, Prop
from kickback.sim.props.state import Toys
from kickback.sim.vehicles.vehicle import Vehicle
from kickback.view.figure.ik import turn_to
from kickback.view.looks import drawn

_MOST_FITTINGS = 64  # On one vehicle.
_GLAZING_CLEAR = 0.78


class Fittings:
    """Each has an id below zero, and its vehicle's prop as its only kin."""

    def __init__(self) -> None:
        self._fitted: dict[Vehicle, _Fitted] = {}

    def observe(self, toys: Toys) -> None:
        """Call after each tick."""
        self._enrol(toys)
        for vehicle, fitted in self._fitted.items():
            fitted.before, fitted.now = fitted.now, _poses(vehicle)

    def props(self, toys: Toys) -> dict[int, Prop]:
        self._enrol(toys)
        return {prop.id: prop for fitted in self._fitted.values() for prop in fitted.placed()}

    def _enrol(self, toys: Toys) -> None:
        known, self._fitted = self._fitted, {}
        for works in toys.works:
            if isinstance(works, Vehicle) and toys.bodies.holds(works.prop) and not works.wrecked:
                fitted = known.get(works)
                self._fitted[works] = fitted if fitted and fitted.body is works.prop else _Fitted(works)


class _Fitted:
    def __init__(self, vehicle: Vehicle) -> None:
        self.body = body = vehicle.prop
        machine = vehicle.machine
        self.before = self.now = _poses(vehicle)
        self._placed_for: object = None
        self._props = [
            Prop(-1 - body.id * _MOST_FITTINGS - number, form, ZERO, UNTURNED, ZERO, OF_THE_LEVEL)
            for number, form in enumerate(_forms(machine.form, drawn(machine.parts), drawn(machine.glazing)))
        ]
        for prop in self._props:
            prop.kin = (body.id,)

    def placed(self) -> list[Prop]:
        body = self.body
        state = (body.previous, body.position, body.previous_rotation, body.rotation, self.before, self.now)
        if state != self._placed_for:
            self._placed_for = state
            for prop, before, now in zip(self._props, self.before, self.now, strict=False):
                prop.previous, prop.previous_rotation = _on(body.previous, body.previous_rotation, before)
                prop.position, prop.rotation = _on(body.position, body.rotation, now)
        return self._props


def _poses(vehicle: Vehicle) -> list[Frame]:
    """The last is the glazing's."""
    return [*vehicle.poses, IDENTITY]


def _on(position: Vec3, rotation: Quat, pose: Frame) -> tuple[Vec3, Quat]:
    return rotation.turn(pose.origin) + position, rotation * turn_to(pose.x, pose.y)


@lru_cache(maxsize=16)
def _forms(body: Form, parts: tuple[Model, ...], glazing: Model) -> list[Form]:
    glass = replace(body, stuff=replace(body.stuff, clear=_GLAZING_CLEAR))
    panes = [_shown_as(glass, glazing)] if glazing.shapes else []
    return [_shown_as(body, part) for part in parts] + panes


def _shown_as(form: Form, model: Model) -> Form:
    corners = [shape.frame.place(corner) for shape in model.shapes for corner in shape.plain.corners]
    solid = Polyhedron(corners, [])
    return replace(form, model=model, solid=solid, radius=max(corner.length() for corner in corners))
