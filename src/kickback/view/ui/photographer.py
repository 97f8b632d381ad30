"""Poses items, and a figure that wears them, for their pictures."""

from __future__ import annotations

from kickback.content.enemies.parts import placements
from kickback.content.figure.gear import in_fist, mount, rig_of
from kickback.content.figure.outfit import accent_of, dressed
from kickback.content.figure.skeleton import JOINTS, PALMS, RIG
from kickback.content.items import LOOKS
from kickback.core.model import IDENTITY, Frame, rotation
from kickback.core.rig import Bend
from kickback.sim.items.item import Item
from kickback.view.colour import linear
from kickback.view.looks import drawn
from kickback.view.render.booth import Booth, Lens, Subject, lens_round
from kickback.view.render.gpu import Gpu, Size
from kickback.view.ui.item_pictures import Outfit
from kickback.view.ui.pictures import Pixels

_MARGIN = 0.11
_FULL_LENGTH = Lens(0.0, 0.97, 2.08)
_FRONT, _BACK = rotation(6, 0, 0).holding(rotation(0, 202, 0)), rotation(6, 0, 0).holding(rotation(0, 20, 0))
_HANDS = ("left_hand", "right_hand")
_AT_EASE = {
    "arm.r": Bend(-4, 0, 9),
    "arm.l": Bend(-4, 0, -9),
    "forearm.r": Bend(16, 0, 0),
    "forearm.l": Bend(16, 0, 0),
    "thigh.r": Bend(0, -8, 4),
    "thigh.l": Bend(0, 8, -4),
    "foot.r": Bend(0, 0, -4),
    "foot.l": Bend(0, 0, 4),
    "head": Bend(0, -10, 0),
}
_CARRYING = {"right_hand": {"forearm.r": Bend(84, -38)}, "left_hand": {"forearm.l": Bend(66, -30)}}
_MUZZLE_UP = {"forearm.r": Bend(150, -50)}


class Photographer:
    def __init__(self, gpu: Gpu) -> None:
        self._booth = Booth(gpu)

    def item(self, size: Size, item: Item, roll: float) -> Pixels:
        rig, frame = drawn(rig_of(item)), rotation(0, 0, roll).holding(LOOKS[item.id].portrait())
        return self._booth.shoot(size, [Subject(rig, [frame])], lens_round(rig, frame, size, _MARGIN))

    def wearer(self, size: Size, player: int, outfit: Outfit, from_behind: bool) -> Pixels:
        pose = dict(_AT_EASE)
        for slot, item in outfit:
            pose |= _MUZZLE_UP if slot == "right_hand" and item.is_gun() else _CARRYING.get(slot, {})
        turn = _BACK if from_behind else _FRONT
        frames = {name: turn.holding(frame) for name, frame in placements(RIG.root, pose).items()}
        body = Subject(dressed(), [frames[name].holding(PALMS.get(name, IDENTITY)) for name in JOINTS])
        worn = [Subject(drawn(rig_of(item)), [_worn_at(frames, item, slot, turn)]) for slot, item in outfit]
        return self._booth.shoot(size, [body, *worn], _FULL_LENGTH, linear(accent_of(player)))


def _worn_at(frames: dict[str, Frame], item: Item, slot: str, upright: Frame) -> Frame:
    """What the left hand holds hangs from it."""
    joint, on_joint = in_fist(_HANDS.index(slot)) if slot in _HANDS else mount(item, slot)
    frame = frames[joint].holding(on_joint)
    return Frame(upright.x, upright.y, upright.z, frame.origin) if slot == "left_hand" else frame
