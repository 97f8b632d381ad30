"""What vehicles leave behind: dust, tyre smoke, skid marks, exhaust, vapour trails, and a wreck's fire."""

from __future__ import annotations

from typing import Final

from kickback.core.vec import UP, ZERO, Vec3, clamp
from kickback.sim.clock import TICK
from kickback.sim.props.prop import Prop
from kickback.sim.props.state import Toys
from kickback.sim.vehicles.plane import Plane
from kickback.sim.vehicles.vehicle import Machine, Tyre, Vehicle
from kickback.sim.world import World
from kickback.view.colour import linear
from kickback.view.easing import share_between
from kickback.view.effects.emitter import EMBER, SOOT, Emitter
from kickback.view.ground import ground_at
from kickback.view.render.sprites import BEAM, FIRE, SMOKE

_RUBBER = linear("#f4f0f4")
_EARTH = linear("#dcb888")
_POWDER = linear("#f4faff")
_FUMES = linear("#b8b4c8")
_FLAME = linear("#ff7414", 2.0)
_VAPOUR = linear("#e8f4ff")

_SEEN_WITHIN: Final = 160.0  # Metres, but for a wreck's smoke.
_EVERY: Final = 4  # Ticks between one tyre's puffs, and marks.
_GRIPS_UNDER: Final = 3.0  # m/s
_SLIDES_FROM: Final = 9.0
_HALF_TREAD: Final = 0.11  # Metres.
_MARK_SECONDS: Final = 14.0
_UNFELT: Final = 0.45  # m/s by which a tick's change of velocity may differ from the last's,
_WORST_JAR: Final = 7.0  # and at which a blow is as bad as any.

_WINGTIPS: Final[dict[Machine, Vec3]] = {}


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
    return share_between(change - before, _UNFELT, _WORST_JAR) ** 0.5


def vehicles(out: Emitter, world: World, toys: Toys, eye: Vec3) -> None:
    """Call after each tick."""
    for works in toys.works:
        if isinstance(works, Vehicle):
            if works.wrecked:
                _burn(out, world, works.prop)
            elif works.prop.awake and works.prop.position.distance(eye) < _SEEN_WITHIN:
                _run(out, world, works)


def _run(out: Emitter, world: World, vehicle: Vehicle) -> None:
    prop, flying = vehicle.prop, vehicle.machine.controls == "plane"
    for number, tyre in enumerate(vehicle.tyres):
        flying = flying and not tyre.on_ground
        if tyre.on_ground and (world.tick + number) % _EVERY == 0:
            _scuff(out, world, prop, tyre)
    if flying:
        _trail(out, prop, _wingtip(vehicle.machine))
    elif vehicle.revs > 0.0 and world.tick % (5 if vehicle.load > 0.5 else 12) == 0:
        size = (0.1 + 0.14 * vehicle.load) * (1.0 - share_between(prop.velocity.length(), 8.0, 20.0))
        for pipe in vehicle.machine.exhausts if size else ():
            drift = prop.velocity + prop.rotation.turn(Vec3(0.0, 0.0, 1.6)) + out.rng.in_ball() * 0.4
            out.particles.sprite(SMOKE, prop.place(pipe), drift, _FUMES, 0.45, size * 0.3, size, -1.5, 3.0)


def _scuff(out: Emitter, world: World, prop: Prop, tyre: Tyre) -> None:
    slip, at, rng = slip_of(tyre), tyre.contact, out.rng
    ground = "tarmac" if tyre.on_tarmac else ground_at(world, at, 0.3)
    loose = ground != "tarmac" and ground != ""
    amount = max(slip, 0.6 * share_between(prop.velocity.length(), 4.0, 25.0)) if loose else slip
    if amount > 0.05:
        colour = _RUBBER if not loose else _POWDER if ground == "snow" else _EARTH
        size = (0.2 + 0.55 * amount) * rng.between(0.7, 1.2)
        drift = prop.velocity * 0.45 + rng.in_ball() * 1.4 + UP
        out.particles.sprite(
            SMOKE, at.raised(0.15), drift, colour, 0.4 + 0.5 * amount, size * 0.3, size, -1.0, 3.0
        )
    if slip > 0.15 and ground != "snow":
        _mark(out, world, at, (prop.carried(at) - at) * -float(_EVERY), _HALF_TREAD * (0.5 + 0.5 * slip))


def _mark(out: Emitter, world: World, at: Vec3, path: Vec3, half_width: float) -> None:
    floor = world.space.ray(at.raised(0.2), UP * -0.4)
    if floor.is_floor() and path.length() > 0.02:
        start, normal = at.raised(0.24 - 0.4 * floor.fraction), floor.normal
        out.marks.crack(
            start, path.without(normal), normal, (0.0, 0.0, 0.0), _MARK_SECONDS, (half_width, half_width)
        )


def _trail(out: Emitter, prop: Prop, tip: Vec3) -> None:
    """Faint at speed, and bright in a hard turn."""
    pull = (prop.velocity - prop.previous_velocity).length() / TICK
    strength = share_between(prop.velocity.length(), 25.0, 45.0) * clamp(0.25 + pull / 40.0, 0.0, 0.8)
    if strength:
        colour = (_VAPOUR[0] * strength, _VAPOUR[1] * strength, _VAPOUR[2] * strength)
        for side in (tip, Vec3(-tip.x, tip.y, tip.z)):
            end = prop.previous_rotation.turn(side) + prop.previous
            out.particles.sprite(BEAM, end, end - prop.place(side), colour, 1.2, 0.07, 0.14)


def _wingtip(machine: Machine) -> Vec3:
    if machine not in _WINGTIPS:
        tip = ZERO
        for shape in machine.form.model.shapes:
            for corner in shape.plain.placed(shape.frame).corners:
                tip = corner if corner.x > tip.x else tip
        _WINGTIPS[machine] = tip
    return _WINGTIPS[machine]


def _burn(out: Emitter, world: World, prop: Prop) -> None:
    rng = out.rng
    if world.tick % 3 == 0:
        at = prop.position + rng.in_ball().flat() * 1.3
        out.particles.sprite(FIRE, at, UP * 2.0, _FLAME, 0.7, 0.5, rng.between(0.7, 1.2), -5.0, 1.0)
    if world.tick % 8 == 0:
        rise = UP * 4.5 + rng.in_ball()
        out.particles.sprite(SMOKE, prop.position.raised(2.0), rise, SOOT, 3.5, 0.8, 2.8, 0.0, 0.1)
        out.sparks(prop.position.raised(1.0), UP, EMBER, 2, 7.0)
