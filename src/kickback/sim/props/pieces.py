"""A prop's pieces: each is a prop too, and there are only ever so many."""

from __future__ import annotations

from math import sqrt
from typing import TYPE_CHECKING, Final

from kickback.core.fracture_cut import Piece
from kickback.core.fracture_paint import Paintwork
from kickback.core.needles import is_needle
from kickback.core.vec import Vec3, clamp
from kickback.sim.clock import TICK
from kickback.sim.events import Event, EventKind
from kickback.sim.player import held_props
from kickback.sim.props.blow import Blow
from kickback.sim.props.forms import Form, Fracture, piece_form
from kickback.sim.props.prop import WHOLE, Prop
from kickback.sim.props.state import Toys

if TYPE_CHECKING:
    from kickback.sim.world import World

MOST_PIECES: Final = 200
BUSY: Final = 16
"""Once a tick has made so many pieces, nothing else breaks in it."""

_FROM_A_WHOLE: Final = {"radial": 40, "splinters": 14, "chunks": 22}
_FROM_A_PIECE: Final = 5
_SEEDS: Final = 1 << 18
_FELT_WITHIN: Final = 0.45  # Metres from the hit at which a piece takes a quarter of the nearest's speed.
_FASTEST: Final = 11.0  # m/s that a blow gives a piece,
_FASTEST_SCATTER: Final = 3.5  # and that they fly apart at,
_SCATTERED: Final = 0.12  # with this share of its energy.
_TUMBLE: Final = 3.0  # Radians for each metre that a piece is thrown.


def may_break(toys: Toys) -> bool:
    """Whether this tick has time for one more."""
    return toys.pieces_made < BUSY


def break_up(world: World, toys: Toys, prop: Prop, blow: Blow, velocity: Vec3, spin: Vec3) -> bool:
    """Each piece has that motion, and its share of the blow. False if it is of a shape that will not part."""
    form, stuff = prop.form, prop.form.stuff
    if stuff.pattern is None:
        return False
    most = _FROM_A_WHOLE[stuff.pattern] if prop.broke_at == WHOLE else _FROM_A_PIECE
    fracture = Fracture(form, _to_the_millimetre(blow.point), int(toys.rng.below(_SEEDS)), most)
    pieces = fracture.pieces()
    toys.pieces_made += len(pieces)
    if len(pieces) < 2 or any(is_needle(piece.solid) for piece in pieces):
        return False
    toys.bodies.remove(prop)
    _make_room(world, toys, len(pieces))
    forms = piece_forms(fracture, pieces)
    for index, thrown in enumerate(_flights(toys, prop, blow, pieces)):
        place = prop.place(pieces[index].centre)
        toys.bodies.add(
            forms[index],
            place,
            prop.rotation,
            velocity + spin.cross(place - prop.position) + thrown,
            spin.plus(toys.rng.in_ball(), thrown.length() * _TUMBLE),
            prop.batch,
        ).broke_at = toys.age
    for works in toys.works:
        works.broke(prop, blow.player)
    world.events.append(
        Event(
            EventKind.CRACK,
            prop.place(blow.point),
            blow.player,
            subject=stuff,
            vector=blow.impulse,
            amount=form.mass,
        )
    )
    return True


def piece_forms(fracture: Fracture, pieces: list[Piece]) -> list[Form]:
    whole, stuff = fracture.whole, fracture.whole.stuff
    paintwork = Paintwork(whole.solid, whole.model, stuff.surface, stuff.inside)
    return [piece_form(stuff, paintwork.on(piece), (fracture, index)) for index, piece in enumerate(pieces)]


def _to_the_millimetre(point: Vec3) -> Vec3:
    """Or near it, in steps that are short to send."""
    return Vec3(
        round(point.x * 1024.0) / 1024.0, round(point.y * 1024.0) / 1024.0, round(point.z * 1024.0) / 1024.0
    )


def _flights(toys: Toys, prop: Prop, blow: Blow, pieces: list[Piece]) -> list[Vec3]:
    """Those nearest the hit take most of its momentum, and fly apart with some of its energy."""
    shares = [_share(piece.centre.distance(blow.point)) for piece in pieces]
    moved = stirred = 0.0
    for piece, share in zip(pieces, shares, strict=True):
        mass = piece.volume * prop.form.stuff.density
        moved, stirred = moved + mass * share, stirred + mass * share * share
    along = (blow.impulse * (1.0 / moved)).limited(_FASTEST)
    apart = clamp(sqrt(2.0 * _SCATTERED * blow.energy / stirred), 0.0, _FASTEST_SCATTER)
    return [
        along.plus(prop.rotation.turn(piece.centre - blow.point).unit() + toys.rng.in_ball(), apart) * share
        for piece, share in zip(pieces, shares, strict=True)
    ]


def _share(distance: float) -> float:
    root = 1.0 / (1.0 + distance * distance / (_FELT_WITHIN * _FELT_WITHIN))
    return root * root


def _make_room(world: World, toys: Toys, count: int) -> None:
    """The small and the old go first, and never from anyone's hands."""
    pieces = [prop for prop in toys.bodies.props.values() if prop.broke_at != WHOLE]
    excess = len(pieces) + count - MOST_PIECES
    if excess > 0:
        held = held_props(world.players)
        pieces = [prop for prop in pieces if prop.id not in held]
        worth = [prop.form.radius / (1.0 + (toys.age - prop.broke_at) * TICK) for prop in pieces]
        for index in sorted(range(len(pieces)), key=worth.__getitem__)[:excess]:
            toys.bodies.remove(pieces[index])
