"""Rigid bodies."""

from dataclasses import replace
from functools import lru_cache
from typing import Annotated

from kickback.content.toys.brittle import DEAL, GLASS, SANDSTONE
from kickback.content.toys.menu import MENU
from kickback.content.toys.plain import plain_ball, plain_box
from kickback.content.toys.stuffs import CARD, CRATING, PINE, RUBBER, SHEET_IRON, STEEL, VINYL
from kickback.core.quat import yawed
from kickback.core.vec import ZERO, Vec3
from kickback.formats.errors import InputError
from kickback.mods import limits
from kickback.mods.arguments import Angle, Colour, Position, Velocity, between, id_of, one_of, sized
from kickback.mods.declaring import lua
from kickback.mods.happenings import SOFTEST
from kickback.mods.script import Script
from kickback.sim.clock import TICK
from kickback.sim.props.bodies import Bodies
from kickback.sim.props.forms import Assembly, Form, Part, Stuff
from kickback.sim.props.prop import Prop

MATERIALS = {
    **{"wood": PINE, "crate": CRATING, "card": CARD, "metal": SHEET_IRON, "steel": STEEL},
    **{"rubber": RUBBER, "plastic": VINYL, "glass": GLASS, "stone": SANDSTONE, "plank": DEAL},
}
PROPS = {assembly.id: assembly for assembly in MENU}

Material = Annotated[str, one_of("material", MATERIALS)]
Glow = Annotated[float, between(0.0, 8.0)]
AnyBody = Annotated[int, id_of(Prop)]

_CUBE = Vec3(1.0, 1.0, 1.0)
_STRIDE = 1.0  # Metres that a fixed body can be moved in a tick and still carry what is on it.
_FORMS_KEPT = 512


@lua("spawn.box", limits.SPAWN)
def spawn_box(
    script: Script,
    position: Position,
    *,
    size: Annotated[Vec3, sized(0.02, 100.0)] = _CUBE,
    material: Material = "wood",
    colour: Colour | None = None,
    glow: Glow = 0.0,
    yaw: Angle = 0.0,
    velocity: Velocity = ZERO,
    fixed: bool = False,
) -> Prop:
    """By its middle. A `fixed` one stays where it is put, until it breaks."""
    form = _box(_stuff(material, colour, glow), size, fixed)
    return _set_down(script, Assembly(id="box", name="", parts=(Part(form, position, yawed(yaw)),)), velocity)


@lua("spawn.ball", limits.SPAWN)
def spawn_ball(
    script: Script,
    position: Position,
    *,
    radius: Annotated[float, between(0.02, 20.0)] = 0.3,
    material: Material = "rubber",
    colour: Colour | None = None,
    glow: Glow = 0.0,
    velocity: Velocity = ZERO,
    fixed: bool = False,
) -> Prop:
    """By its middle."""
    form = _ball(_stuff(material, colour, glow), radius, fixed)
    return _set_down(script, Assembly(id="ball", name="", parts=(Part(form, position),)), velocity)


@lua("spawn.prop", limits.SPAWN)
def spawn_prop(
    script: Script,
    name: Annotated[str, one_of("prop", PROPS)],
    position: Position,
    *,
    yaw: Angle = 0.0,
    velocity: Velocity = ZERO,
) -> Prop:
    """One of the Playground's, standing there. Of a set, such as a `tower`, it gives the first."""
    return _set_down(script, PROPS[name].at(position.triple(), yaw), velocity)


@lua("Body.alive")
def alive(script: Script, body: AnyBody) -> bool:
    """False once it has broken, been removed or fallen out of the level. Then only `id` and `kind` are left."""
    return script.find(Prop, body) is not None


@lua("Body.position")
def position(script: Script, body: Prop) -> Vec3:
    """Of its middle."""
    return body.position


@lua("Body.velocity")
def velocity(script: Script, body: Prop) -> Vec3:
    """In m/s, over the last tick."""
    return body.velocity


@lua("Body.mass")
def mass(script: Script, body: Prop) -> float:
    """In kg."""
    return body.form.mass


@lua("Body:push")
def push(script: Script, body: Prop, velocity: Velocity) -> None:
    """Adds to its velocity, whatever it weighs."""
    bodies = _bodies(script)
    change = (body.velocity + velocity).limited(limits.FASTEST) - body.velocity
    for part in bodies.whole(body):
        bodies.push(part, change * part.form.mass, part.position)


@lua("Body:set_velocity")
def set_velocity(script: Script, body: Prop, velocity: Velocity) -> None:
    """It keeps its spin."""
    bodies = _bodies(script)
    for part in bodies.whole(body):
        bodies.engine.set_velocity(part.id, velocity, part.spin())


@lua("Body:move_to")
def move_to(script: Script, body: Prop, position: Position) -> None:
    """One of the script's own, at rest. A fixed one that is moved a little each tick carries its riders."""
    bodies, offset = _bodies(script), position - body.position
    _own_batch(script, body.id)
    if body.form.blueprint.motion == "driven" and offset.length() <= _STRIDE:
        bodies.engine.drive(body.id, position, body.rotation)
        return
    for part in bodies.whole(body):
        part.position += offset
        part.rest()
        bodies.engine.put(part.id, part.position, part.rotation)
        bodies.engine.set_velocity(part.id, ZERO, ZERO)


@lua("Body:remove", limits.SEARCH)
def remove(script: Script, body: AnyBody) -> None:
    """One of the script's own, with its pieces and the rest of its set, if any are left."""
    if body in script.own.batches or script.find(Prop, body) is not None:
        bodies, batch = _bodies(script), _own_batch(script, body)
        for prop in [prop for prop in bodies.props.values() if prop.batch == batch]:
            bodies.remove(prop)


def _bodies(script: Script) -> Bodies:
    return script.scene.toys().bodies


def _own_batch(script: Script, body: int) -> int:
    """Another's may be part of a car, which would not bear the loss."""
    batches = script.own.batches
    if body in batches:
        return batches[body]
    batch: int = script.find(Prop, body).batch
    if batch not in batches.values():
        raise InputError(f"Body {body} is not this script's own")
    return batch


def _set_down(script: Script, assembly: Assembly, velocity: Vec3) -> Prop:
    toys, parts = script.scene.toys(), assembly.parts
    limits.allow(len(toys.bodies.props) + len(parts), limits.ALL_BODIES, "bodies in a level")
    if len(script.own.batches) + len(parts) > limits.BODIES:
        whole = [prop for prop in script.own.bodies() if prop.id in script.own.batches]
        limits.allow(len(whole) + len(parts), limits.BODIES, "bodies")
    script.ration("new bodies", limits.BODIES_A_TICK, len(parts))
    script.ration("new bodies at one point", limits.BODIES_AT_A_POINT, among=parts[0].position.triple())
    toys.batches += 1
    loud = replace(assembly, parts=tuple(replace(part, form=_reporting(part.form)) for part in parts))
    props = toys.bodies.set_down(loud, velocity, toys.batches)
    for prop, part in zip(props, parts, strict=True):
        prop.form = part.form  # A barrel is known by its form.
        script.own.batches[prop.id] = toys.batches
    return props[0]


@lru_cache(_FORMS_KEPT)
def _reporting(form: Form) -> Form:
    """The engine tells of its contacts."""
    least = form.mass * SOFTEST / TICK
    return replace(
        form, blueprint=form.blueprint._replace(reports=min(form.blueprint.reports or least, least))
    )


@lru_cache(_FORMS_KEPT)
def _stuff(material: str, colour: str | None, glow: float) -> Stuff:
    stuff = MATERIALS[material]
    return replace(stuff, surface=replace(stuff.surface, colour=colour or stuff.surface.colour, glow=glow))


@lru_cache(_FORMS_KEPT)
def _box(stuff: Stuff, size: Vec3, fixed: bool) -> Form:
    return _held(plain_box(stuff, size.triple()), fixed)


@lru_cache(_FORMS_KEPT)
def _ball(stuff: Stuff, radius: float, fixed: bool) -> Form:
    return _held(plain_ball(stuff, radius), fixed)


def _held(form: Form, fixed: bool) -> Form:
    return replace(form, blueprint=form.blueprint._replace(motion="driven")) if fixed else form
