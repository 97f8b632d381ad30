"""The stunt plane."""

from dataclasses import replace

from kickback.content.sounds.engines import PLANE_NOTE
from kickback.content.toys.stuffs import PINE, RUBBER, STEEL
from kickback.content.vehicles import plane_model as look
from kickback.core.brush import bounds_of
from kickback.core.material import Material
from kickback.core.model import IDENTITY, Model
from kickback.core.shapes import prism
from kickback.core.trig import DEGREE, direction
from kickback.core.vec import UP, Triple, Vec3, vec
from kickback.sim.combat.weapon import Blast
from kickback.sim.props.forms import Part, Stuff, box_form
from kickback.sim.vehicles.flight import Airframe
from kickback.sim.vehicles.plane import Aircraft
from kickback.sim.vehicles.plane_kind import Airspace, Hinge, Wreckage, airframe_form, leg_at
from kickback.sim.viewpoint import Viewpoint

_FABRIC = replace(PINE, id="fabric", density=60, surface=look.RED, friction=0.7)
_SOOT = Material("#383038")
_STANDING, _NOSE_UP = 1.09, 8.0 * DEGREE
(_SOLID,) = prism([(-2.0, -0.5), (-2.0, 0.5), (1.4, 0.5), (3.2, 0.3), (3.2, -0.4), (-0.7, -0.95)], 1.1).shapes
_LEGS = (
    leg_at("left", Vec3(-0.95, -0.9, -0.72), 0.3, 0.38),
    leg_at("right", Vec3(0.95, -0.9, -0.72), 0.3, 0.38),
    leg_at("tail", Vec3(0.0, -0.56, 2.9), 0.13, 0.24),
)
_MOVING = (
    (look.propeller(), Hinge("engine", Vec3(0.0, 0.0, -2.0), IDENTITY.z)),
    (look.aileron(1.55), Hinge("roll", Vec3(-2.275, look.UPPER, -0.05), IDENTITY.x)),
    (look.aileron(1.55), Hinge("roll", Vec3(2.275, look.UPPER, -0.05), -IDENTITY.x)),
    (look.aileron(1.25), Hinge("roll", Vec3(-2.125, look.LOWER, 0.3), IDENTITY.x)),
    (look.aileron(1.25), Hinge("roll", Vec3(2.125, look.LOWER, 0.3), -IDENTITY.x)),
    (look.ELEVATOR, Hinge("pull", Vec3(0.0, 0.175, look.TAIL), -IDENTITY.x)),
    (look.RUDDER, Hinge("rudder", Vec3(0.0, 0.0, look.TAIL), UP)),
    (look.NEEDLE, Hinge("speed", look.DIALS[1], -IDENTITY.z)),
    (look.NEEDLE, Hinge("height", look.DIALS[0], -IDENTITY.z)),
    (look.NEEDLE, Hinge("revs", look.DIALS[2], -IDENTITY.z)),
)
_PARTS = (*(model for model, _ in _MOVING), *(look.wheel(leg.build.radius) for leg in _LEGS))


def _scrap(name: str, stuff: Stuff, model: Model, offset: Triple) -> Part:
    """A box round the model."""
    box = bounds_of([shape.frame.place(corner) for shape in model.shapes for corner in shape.plain.corners])
    middle = box.low.lerp(box.high, 0.5)
    form = box_form(f"plane_{name}", stuff, (box.high - box.low).triple(), model.at(*(-middle).triple()))
    return Part(form, middle + vec(offset))


def _burnt(model: Model) -> Model:
    shapes = [shape.copy() for shape in model.shapes]
    for shape in shapes:
        shape.material = _SOOT if shape.material is look.RED else shape.material
    return Model(shapes)


_WRECKAGE = Wreckage(
    blast=Blast(damage=80.0, self_damage=0.0, radius=9.0, push=14.0),
    hulk=box_form(
        "plane_hulk", replace(STEEL, density=80, friction=0.9), (1.05, 1.05, 3.6), _burnt(look.fuselage())
    ),
    scraps=(
        _scrap("cowl", replace(STEEL, density=60), look.nose(), (0, 0, -0.7)),
        _scrap("propeller", _FABRIC, look.propeller(), (0, 0, -3.0)),
        _scrap("tail", _FABRIC, look.tailplane(), (0, 0, 0.3)),
        *(
            part
            for side in (-1, 1)
            for part in (
                _scrap("upper_wing", _FABRIC, look.UPPER_WING.scaled(side), (side * 0.2, look.UPPER, 0)),
                _scrap("lower_wing", _FABRIC, look.LOWER_WING.scaled(side), (side * 0.6, look.LOWER, 0)),
                _scrap("wheel", RUBBER, look.wheel(0.3), (side * 0.95, -0.8, -1.0)),
            )
        ),
    ),
)


def stunt_plane(place: Vec3, yaw: float, reach: float) -> Aircraft:
    """Standing on a place, and free to fly so many metres from the world's middle."""
    beside = place.plus(direction(yaw).rightward(), 1.9).plus(direction(yaw), -2.3)
    return Aircraft(
        id="plane",
        name="Stunt plane",
        controls="plane",
        form=airframe_form(
            "plane",
            replace(STEEL, friction=0.3),
            620.0,
            (Vec3(0.5, 0.5, 2.1), Vec3(3.1, 0.45, 0.55), Vec3(1.0, 0.78, 0.45)),
            _SOLID.plain.placed(_SOLID.frame),
            look.BODY,
        ),
        parts=_PARTS,
        start=Viewpoint(place.raised(_STANDING), yaw, _NOSE_UP),
        seat=Vec3(0.0, -0.05, 1.05),
        eye=Vec3(0.0, 0.85, 1.05),
        wheel=Vec3(0.0, 0.14, 0.62),
        glazing=look.WINDSCREEN,
        exhausts=(Vec3(-0.62, -0.24, -0.62), Vec3(0.62, -0.24, -0.62)),
        chase=11.0,
        note=PLANE_NOTE,
        airframe=Airframe(stall_speed=17.0, top_speed=50.0, thrust=8.5, roll_rate=2.7),
        hinges=tuple(hinge for _, hinge in _MOVING),
        legs=_LEGS,
        tips=(
            *(Vec3(side * 3.45, look.UPPER + 0.1, -0.5) for side in (-1, 1)),
            *(Vec3(side * 3.2, look.LOWER, -0.3) for side in (-1, 1)),
            Vec3(0.0, -0.2, -2.35),
            Vec3(0.0, 1.2, 3.2),
        ),
        airspace=Airspace(id="airspace", reach=reach, ceiling=420.0, waiting=Viewpoint(beside, yaw + 0.6)),
        wreckage=_WRECKAGE,
    )
