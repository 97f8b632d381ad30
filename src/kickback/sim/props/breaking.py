"""Blows and collisions that move a prop, or break it. They go by energy, so no load at rest breaks anything."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from librt.strings import read_i32_le
from mypy_extensions import i64

from kickback.core.rigid import CONTACT_SIZE
from kickback.core.vec import ZERO, Vec3
from kickback.sim.events import NOBODY, EventKind
from kickback.sim.props.blow import Blow
from kickback.sim.props.bodies import read_vector
from kickback.sim.props.footing import prop_of_chunk
from kickback.sim.props.pieces import break_up, may_break
from kickback.sim.props.prop import WHOLE, Prop
from kickback.sim.props.state import Toys
from kickback.sim.props.walker import FIRST_WALKER

if TYPE_CHECKING:
    from kickback.sim.world import World

_FASTEST: Final = 13.0  # m/s that a tick's blows can add.
_LEVER: Final = 0.6  # The share of a blow's distance from the middle that goes to turn what it hits.
_GENTLE: Final = 1.5  # m/s below which no collision breaks anything, however heavy.
_SETTLING: Final = 8  # Ticks in which new pieces, which still touch, do not break again.
_FLAWLESS: Final = 2.0  # How much better a piece stands a collision: it has parted where it was weak.
_PASSED_ON: Final = 0.3  # The share of a collision's momentum that goes straight to the pieces.
_FALL_KEPT: Final = 0.35  # The share of their speed that pieces keep into what broke them.
_LANDING_MASS: Final = 30.0  # kg of a player that a landing tells with: knees take the rest.
_FLAT: Final = 0.02  # Metres within which corners touch together.


def strike_prop(toys: Toys, prop: Prop, point: Vec3, impulse: Vec3, energy: float, player: int) -> None:
    """It is felt, with all else that strikes the prop, before the engine's next step."""
    blow = Blow(prop.unplace(point), impulse, energy, player)
    if prop.id in toys.blows:
        toys.blows[prop.id].join(blow)
    else:
        toys.blows[prop.id] = blow


def land_blows(world: World, toys: Toys) -> None:
    """Call before each step of the engine. What is too weak to break a prop weakens it."""
    toys.pieces_made = 0
    _feel_landings(world, toys)
    blows, toys.blows = toys.blows, {}
    for prop_id, blow in blows.items():
        prop = toys.bodies.props.get(prop_id)
        if prop is None:
            continue
        if _is_brittle(prop) and prop.wear + blow.energy >= prop.form.strength:
            if not may_break(toys):
                toys.blows[prop_id] = blow
                continue
            if break_up(world, toys, prop, blow, prop.velocity, prop.spin()):
                continue
        prop.wear += blow.energy
        toys.bodies.knock(prop, blow.impulse, prop.place(blow.point * _LEVER), _FASTEST)
        if blow.energy:
            for works in toys.works:
                works.struck(world, toys, prop, blow.player)


def break_on_impact(world: World, toys: Toys) -> None:
    """Call after each step of the engine."""
    contacts, props = toys.bodies.contacts, toys.bodies.props
    for at in range(i64(0), i64(len(contacts)), CONTACT_SIZE):
        first, second = int(read_i32_le(contacts, at)), int(read_i32_le(contacts, at + 4))
        if _is_there(toys, first) and _is_there(toys, second):
            one, other, way = props.get(first), props.get(second), read_vector(contacts, at + 12)
            if one is not None:
                _collide(world, toys, one, other, way)
            if other is not None and toys.bodies.holds(other):  # It may have made room for the pieces.
                _collide(world, toys, other, one, -way)


def _is_there(toys: Toys, body: int) -> bool:
    """The scenery, or a prop that has not just broken. Players only shove."""
    return FIRST_WALKER < body < 0 or body in toys.bodies.props


def _is_brittle(prop: Prop) -> bool:
    return prop.form.strength > 0.0 and not prop.linked


def _collide(world: World, toys: Toys, prop: Prop, striker: Prop | None, way: Vec3) -> None:
    """`way` is from the prop to what it has met, which is the scenery if there is no striker."""
    is_piece = prop.broke_at != WHOLE
    if not _is_brittle(prop) or (is_piece and toys.age < prop.broke_at + _SETTLING):
        return
    own, theirs = arrival(prop, way), ZERO if striker is None else arrival(striker, -way)
    closing, mass = (own - theirs).dot(way), prop.form.mass
    if striker is not None:
        mass = mass * striker.form.mass / (mass + striker.form.mass)
    energy = 0.5 * mass * closing * closing
    if closing < _GENTLE or energy < prop.form.strength * (_FLAWLESS if is_piece else 1.0):
        return
    smaller = striker is not None and striker.form.radius < prop.form.radius
    point = foremost(striker, -way) if striker is not None and smaller else foremost(prop, way)
    if not may_break(toys):
        if not is_piece:
            strike_prop(toys, prop, point, ZERO, energy, NOBODY)
        return
    impulse = way * (-mass * closing * _PASSED_ON)
    if striker is None:
        own = own.plus(way, (_FALL_KEPT - 1.0) * closing)
    blow = Blow(prop.unplace(point), impulse, energy, NOBODY)
    if break_up(world, toys, prop, blow, own, ZERO) and striker is not None and toys.bodies.holds(striker):
        # The engine has stopped it against the whole, and it is only the pieces that are in its way.
        striker.velocity = theirs.plus(impulse, -1.0 / striker.form.mass)
        toys.bodies.engine.set_velocity(striker.id, striker.velocity, ZERO)


def arrival(prop: Prop, way: Vec3) -> Vec3:
    """Its velocity before it met something that way. A swift one is cut short a tick before it is stopped."""
    last, earlier = prop.previous_velocity, prop.earlier_velocity
    return earlier if earlier.dot(way) > last.dot(way) >= 0.0 else last


def foremost(prop: Prop, way: Vec3) -> Vec3:
    """Where it touches what lies that way: at a corner, or the middle of an edge or a face."""
    inward, corners = prop.rotation.unturn(way), prop.form.solid.corners
    reach = max([corner.dot(inward) for corner in corners]) - _FLAT
    total, count = ZERO, 0.0
    for corner in corners:
        if corner.dot(inward) > reach:
            total, count = total + corner, count + 1.0
    return prop.place(total * (1.0 / count))


def _feel_landings(world: World, toys: Toys) -> None:
    for event in world.events:
        if event.kind is EventKind.LAND:
            under = prop_of_chunk(toys, world.players[event.player].pawn.body.carrier)
            energy = 0.5 * _LANDING_MASS * event.amount * event.amount
            if under is not None and _is_brittle(under) and energy >= under.form.strength:
                impulse = Vec3(0.0, -_LANDING_MASS * event.amount, 0.0)
                strike_prop(toys, under, event.position, impulse, energy, event.player)
