"""An item's model, and the ways that it is turned to lie in the world and to be pictured."""

from dataclasses import dataclass, replace

from kickback.core.model import Frame, Model, rotation
from kickback.core.vec import Vec3
from kickback.sim.props.forms import Form, Stuff, box_form

_LIGHTEST = 0.5  # kg. A lighter body would not lie still under a crate.
_SIDE_ON = rotation(10, 0, 0).holding(rotation(0, -8, 0))
_THREE_QUARTERS = rotation(16, 0, 0).holding(rotation(0, -24, 0))


@dataclass(frozen=True, eq=False)
class Look:
    model: Model  # As it is held or worn.
    stuff: Stuff
    yaw: float = 0.0  # Degrees that bring its best side to +Z.
    flat: bool = False  # It lies with that side up.

    def form(self, item_id: str, weight: float) -> Form:
        """A box round it, which cannot roll away."""
        lying = self.model.turned(yaw=self.yaw).turned(pitch=-90.0 * self.flat)
        low, high = extent(lying)
        size, name = high - low, f"item_{item_id}"
        stuff = replace(self.stuff, id=name, density=max(weight, _LIGHTEST) / (size.x * size.y * size.z))
        return box_form(name, stuff, size.triple(), lying.at(*((low + high) * -0.5).triple()))

    def portrait(self) -> Frame:
        """Turns its model to face an eye on +Z."""
        return (_SIDE_ON if self.flat else _THREE_QUARTERS).holding(rotation(0, self.yaw, 0))


def extent(model: Model) -> tuple[Vec3, Vec3]:
    """The lowest and the highest corner of the box that holds it."""
    corners = [shape.frame.place(corner).triple() for shape in model.shapes for corner in shape.plain.corners]
    x, y, z = zip(*corners, strict=True)
    return Vec3(min(x), min(y), min(z)), Vec3(max(x), max(y), max(z))
