"""How hard a vehicle is being used, for the picture, the sound, the camera and a pad's rumble alike."""

from __future__ import annotations

from math import sqrt
from typing import Final

from kickback.sim.props.prop import Prop
from kickback.sim.vehicles.plane import Plane
from kickback.sim.vehicles.vehicle import Tyre, Vehicle
from kickback.view.easing import share_between

_GRIPS_UNDER: Final = 2.5  # m/s
_SLIDES_FROM: Final = 7.5
_UNFELT: Final = 0.45  # m/s by which a tick's change of velocity may differ from the last's,
_WORST_JAR: Final = 7.0  # and at which a blow is as bad as any.


def slip_of(tyre: Tyre) -> float:
    """From 0 while it grips to 1."""
    return share_between(tyre.sliding, _GRIPS_UNDER, _SLIDES_FROM) if tyre.on_ground else 0.0


def stall_of(vehicle: Vehicle) -> float:
    """From 0 to 1."""
    return vehicle.stall if isinstance(vehicle, Plane) and not vehicle.wrecked else 0.0


def jar_of(prop: Prop) -> float:
    """How hard it was struck in this tick, from 0 to 1. A steady pull counts for nothing, as does its end."""
    change = (prop.velocity - prop.previous_velocity).length()
    before = (prop.previous_velocity - prop.earlier_velocity).length()
    return sqrt(share_between(change - before, _UNFELT, _WORST_JAR))
