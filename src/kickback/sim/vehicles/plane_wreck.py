"""What is left of a plane that has crashed."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import mypyc_attr

from kickback.core.vec import Vec3
from kickback.sim.props.prop import Prop
from kickback.sim.props.state import Toys
from kickback.sim.vehicles.plane_kind import Wreckage

_CARRIED_ON: Final = 0.3  # The share of its speed that its pieces keep,
_FASTEST: Final = 9.0  # up to so many m/s.


@final
@mypyc_attr(serializable=True)
class Wreck:
    """A hulk where the plane was, and scraps that are thrown out from it."""

    def __init__(self, wreckage: Wreckage, toys: Toys, plane: Prop) -> None:
        bodies, rng, middle = toys.bodies, toys.rng, plane.position
        onward = (plane.velocity * _CARRIED_ON).limited(_FASTEST).flat()
        self.made_at = toys.age
        self.hulk = bodies.add(wreckage.hulk, middle, plane.rotation, onward.raised(4.0), rng.in_ball())
        self.pieces = [self.hulk]
        for scrap in wreckage.scraps:
            place = plane.place(scrap.position)
            if not toys.scenery.in_sight(middle, place):
                place = middle.raised(1.0)
            thrown = onward.plus((place - middle).unit(), rng.between(3.0, 7.0)).raised(
                rng.between(5.0, 11.0)
            )
            turned, spin = plane.rotation * scrap.rotation, rng.in_ball() * 9.0
            self.pieces.append(bodies.add(scrap.form, place, turned, thrown, spin))

    def lies_within(self, reach: float, place: Vec3) -> bool:
        return any(piece.position.distance(place) < reach for piece in self.pieces)

    def clear(self, toys: Toys) -> None:
        for piece in self.pieces:
            if toys.bodies.holds(piece):
                toys.bodies.remove(piece)
