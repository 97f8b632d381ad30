"""What is seen in the hands, as things with models: guns, the sword, tools, the fist, the arms and the grapple."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from kickback.content.figure.gear import rig_of
from kickback.content.figure.guns import bare, inverse
from kickback.content.items import ITEMS, LOOKS
from kickback.content.weapons import WEAPONS
from kickback.content.weapons.fist import FIST
from kickback.content.weapons.hand import GRASPED
from kickback.content.weapons.motion import CENTIMETRE, frame_of
from kickback.content.weapons.oathbreaker import OATHBREAKER
from kickback.core.model import Frame, Model
from kickback.core.rig import Bend, Joint, Pose, Rig
from kickback.core.vec import ZERO, Vec3, vec
from kickback.formats.models.thing import HELD, Look, Socket, StandIns, Thing
from kickback.sim.combat.weapon import Weapon
from kickback.sim.items.item import Item

_SECONDS = {"idle": 3.0, "inspect": 3.2}
_GESTURE_SECONDS, _BRIEFEST = 0.5, 0.28
_LIMBS_APART = 0.2  # Metres.


def held_things() -> dict[str, Callable[[], Thing]]:
    arms, edges = FIST.arms, OATHBREAKER.edges
    makers: dict[str, Callable[[], Thing]] = {
        weapon.id: partial(gun_thing, weapon) for weapon in (*WEAPONS.values(), OATHBREAKER.weapon)
    }
    makers |= {item.id: partial(gun_thing, item.weapon, item) for item in ITEMS if item.weapon is not None}
    return makers | {
        "oathbreaker_edges": partial(_plain, "oathbreaker_edges", edges),
        FIST.id: lambda: replace(_plain(FIST.id, FIST.rig), seconds={"punch": FIST.interval}),
        "arms": lambda: replace(_plain("arms", arms.limbs), stance=_side_by_side(arms.limbs)),
        "grapple": _grapple,
        "claw": partial(_plain, "claw", arms.claw),
    }


def item_stand_ins(item: Item, model: Model) -> StandIns:
    """For an item as it is worn and pictured, and as it lies about."""
    rig = rig_of(item)
    lying = model.placed(_between(LOOKS[item.id].model, item.form.model))
    return (rig, Rig(replace(rig.root, model=model))), (item.form.model, lying)


def _plain(name: str, rig: Rig) -> Thing:
    cells = max(shape.material.cell for shape in Look(rig, {}).shapes())
    return Thing(name, HELD, Look(rig, {}), lambda new: [(rig, new.rig)], cells=cells)


def _grapple() -> Thing:
    rig, muzzle = FIST.arms.launcher, FIST.arms.muzzle
    look = Look(rig, {"muzzle": Socket("launcher", muzzle)})
    return Thing("grapple", HELD, look, lambda new: [(rig, new.rig), (muzzle, new.sockets["muzzle"].place)])


def _side_by_side(rig: Rig) -> Pose:
    """Its limbs come in pairs, the right one first."""
    return {
        joint.name: Bend(x=(number // 2 + 1) * _LIMBS_APART * (-1.0) ** number)
        for number, joint in enumerate(rig.root.children)
    }


def gun_thing(weapon: Weapon, item: Item | None = None) -> Thing:
    rig, casing, root = weapon.rig, weapon.casing, weapon.rig.root.name
    seen = {"muzzle": weapon.muzzle} if "fire" in rig.clips else {}
    seen |= {"ejection": casing.position} if casing else {}
    sockets = {name: Socket(root, inverse(_carry(rig)).place(place)) for name, place in seen.items()}
    for joint, _ in rig.root.tree():
        if joint.hand:
            x, y, z = (vec(GRASPED) * CENTIMETRE * abs(joint.hand)).triple()
            sockets[_grip_of(joint)] = Socket(joint.name, Vec3(x if joint.hand > 0.0 else -x, y, z))
    look = Look(rig, sockets)

    def stand_ins(new: Look) -> Iterator[tuple[object, object]]:
        worn = _regripped(look, new)
        yield rig, worn
        if "muzzle" in seen:
            yield weapon.muzzle, _carry(worn).place(new.sockets["muzzle"].place)
        if casing is not None:
            yield casing, replace(casing, position=_carry(worn).place(new.sockets["ejection"].place))
        if item is not None:
            frame = _between(bare(rig).root.model, LOOKS[item.id].model)
            yield from item_stand_ins(item, bare(worn).root.model.placed(frame))

    shot, other = weapon.primary.interval, (weapon.alternate or weapon.primary).interval
    seconds = _SECONDS | {"reload": weapon.reload, "alt_fire": other}
    seconds |= dict.fromkeys(("fire", "last_round", "swing", "throw"), shot)
    lengths = {clip: max(seconds.get(clip, _GESTURE_SECONDS), _BRIEFEST) for clip in rig.clips}
    stance = {name: bend for name, bend in rig.clips["idle"][0].items() if name != root}
    cells = max(weapon.magazine, *(shape.material.cell for shape in look.shapes()))
    return Thing(weapon.id, HELD, look, stand_ins, lengths, stance, cells, weapon.handling.support)


def _carry(rig: Rig) -> Frame:
    """What takes a point of a gun to where the eye sees it."""
    return frame_of(rig.clips["idle"][0][rig.root.name])


def _grip_of(joint: Joint) -> str:
    return "right_hand" if joint.hand > 0.0 else "left_hand"


def _regripped(old: Look, new: Look) -> Rig:
    """A hand is drawn at the origin. One whose socket has moved gets a joint of its own, which takes it there."""
    shifts: dict[str, Bend] = {}

    def regripped(joint: Joint) -> Joint:
        children, name = [regripped(child) for child in joint.children], _grip_of(joint)
        if not joint.hand or new.sockets[name].place is old.sockets[name].place:
            return replace(joint, children=children)
        shifts[name] = Bend(0.0, 0.0, 0.0, *(new.sockets[name].place - old.sockets[name].place).triple())
        return replace(joint, children=[*children, Joint(name, ZERO.triple(), hand=joint.hand)], hand=0.0)

    root, clips = regripped(new.rig.root), new.rig.clips
    if not shifts:
        return new.rig
    return Rig(root, {name: {at: {**pose, **shifts} for at, pose in clips[name].items()} for name in clips})


def _between(model: Model, placed: Model) -> Frame:
    """What took a model to where it has been placed, at any scale."""
    frame = model.shapes[0].frame
    x, y, z = frame.x, frame.y, frame.z
    share = 1.0 / x.cross(y).dot(z)
    undone = inverse(Frame(y.cross(z) * share, z.cross(x) * share, x.cross(y) * share, frame.origin))
    return placed.shapes[0].frame.holding(undone)
