"""What vehicles leave behind: dust, tyre smoke, skid marks, exhaust, smoke trails, and a wreck's fire."""

from __future__ import annotations

from typing import Final

from kickback.core.vec import UP, ZERO, Vec3
from kickback.sim.clock import TICK
from kickback.sim.props.prop import Prop
from kickback.sim.props.state import Toys
from kickback.sim.vehicles.car_build import SNOW
from kickback.sim.vehicles.plane import Plane
from kickback.sim.vehicles.vehicle import Machine, Tyre, Vehicle
from kickback.sim.world import World
from kickback.view.colour import linear
from kickback.view.easing import share_between
from kickback.view.effects.emitter import EMBER, FLAME, SOOT, Emitter
from kickback.view.effects.eyes import Eyes
from kickback.view.render.sprites import FIRE, SMOKE
from kickback.view.strain import slip_of

_RUBBER = linear("#f4f0f4")
_EARTH = linear("#dcb888")
_POWDER = linear("#f4faff")
_FUMES = linear("#b8b4c8")
_PORT = linear("#ff8c9c")
_STARBOARD = linear("#f4f8ff")

_SEEN_WITHIN: Final = 160.0  # Metres, but for a wreck's smoke.
_PUFF_EVERY: Final = 3  # Ticks, for each tyre.
_MARK_EVERY: Final = 4
_MARK_LIFT: Final = 0.04  # Metres.
_TRAIL_SECONDS: Final = 3.0
_HALF_TREAD: Final = 0.15
_MARK_SECONDS: Final = 14.0

_WINGTIPS: Final[dict[Machine, Vec3]] = {}


def vehicles(out: Emitter, world: World, toys: Toys, eyes: Eyes) -> None:
    """Call after each tick."""
    for works in toys.works:
        if isinstance(works, Vehicle):
            if works.wrecked:
                _burn(out, world, works.prop)
            elif works.prop.awake and eyes.distance(works.prop.position) < _SEEN_WITHIN:
                _run(out, world, works)


def _run(out: Emitter, world: World, vehicle: Vehicle) -> None:
    prop, aloft = vehicle.prop, True
    for number, tyre in enumerate(vehicle.tyres):
        aloft = aloft and not tyre.on_ground
        if tyre.on_ground and (world.tick + number) % _PUFF_EVERY == 0:
            _puff(out, prop, tyre)
        if tyre.on_ground and world.tick % _MARK_EVERY == 0:
            _mark(out, world, prop, tyre)
    if aloft and isinstance(vehicle, Plane):
        _trail(out, vehicle)
    elif vehicle.revs > 0.0 and world.tick % (5 if vehicle.load > 0.5 else 12) == 0:
        _exhaust(out, vehicle)


def _exhaust(out: Emitter, vehicle: Vehicle) -> None:
    prop = vehicle.prop
    size = (0.1 + 0.14 * vehicle.load) * (1.0 - share_between(prop.velocity.length(), 8.0, 20.0))
    if size:
        for pipe in vehicle.machine.exhausts:
            drift = prop.velocity + prop.rotation.turn(Vec3(0.0, 0.0, 1.6)) + out.rng.in_ball() * 0.4
            out.particles.sprite(SMOKE, prop.place(pipe), drift, _FUMES, 0.45, size * 0.3, size, -1.5, 3.0)


def _puff(out: Emitter, prop: Prop, tyre: Tyre) -> None:
    """Smoke from a slide; and on loose ground, dust from speed alone."""
    rng, pace = out.rng, share_between(prop.velocity.length(), 6.0, 28.0)
    amount = slip_of(tyre) if tyre.on_tarmac else max(0.7 * slip_of(tyre), 0.4 * pace)
    if amount > 0.06:
        colour = _RUBBER if tyre.on_tarmac else _POWDER if tyre.surface is SNOW else _EARTH
        size = (0.15 + 0.55 * amount) * rng.between(0.7, 1.2)
        drift = prop.velocity * 0.45 + rng.in_ball() * 1.4 + UP
        life = 0.35 + 0.55 * amount
        out.particles.sprite(
            SMOKE, tyre.contact.raised(0.15), drift, colour, life, size * 0.3, size, -1.0, 3.0
        )


def _mark(out: Emitter, world: World, prop: Prop, tyre: Tyre) -> None:
    """Back to where it was at the last. Snow keeps tracks of its own."""
    slip, at = slip_of(tyre), tyre.contact
    if slip < 0.05 or tyre.surface is SNOW:
        return
    floor, path = world.space.ray(at.raised(0.2), UP * -0.4), (at - prop.carried(at)) * float(_MARK_EVERY)
    if floor.is_floor() and path.length() > 0.02:
        start, cover = at.raised(0.2 - 0.4 * floor.fraction + _MARK_LIFT), (0.2 + 0.45 * slip)
        cover *= 1.0 if tyre.on_tarmac else 0.55
        out.skids.skid(start, path.without(floor.normal), floor.normal, cover, _MARK_SECONDS, _HALF_TREAD)


def _trail(out: Emitter, plane: Vehicle) -> None:
    """From its wingtips, where it hides nothing from a camera behind. Each puff touches the next."""
    prop, tip, rng = plane.prop, _wingtip(plane.machine), out.rng
    pull = (prop.velocity - prop.previous_velocity).length() / TICK
    speed = prop.velocity.length()
    size = speed * TICK * share_between(speed, 18.0, 26.0) * (0.8 + 0.25 * share_between(pull, 4.0, 25.0))
    if size > 0.1:
        for side in [tip, Vec3(-tip.x, tip.y, tip.z)]:
            at, grown = prop.previous_rotation.turn(side) + prop.previous, size * rng.between(0.85, 1.15)
            colour = _PORT if side.x < 0.0 else _STARBOARD
            out.particles.sprite(
                SMOKE, at, rng.in_ball() * 0.3, colour, _TRAIL_SECONDS, grown * 0.6, grown * 2.0
            )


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
        out.particles.sprite(FIRE, at, UP * 2.0, FLAME, 0.7, 0.5, rng.between(0.7, 1.2), -5.0, 1.0)
    if world.tick % 8 == 0:
        rise = UP * 4.5 + rng.in_ball()
        out.particles.sprite(SMOKE, prop.position.raised(2.0), rise, SOOT, 3.5, 0.8, 2.8, 0.0, 0.1)
        out.sparks(prop.position.raised(1.0), UP, EMBER, 2, 7.0)
