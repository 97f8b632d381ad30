"""What the guns and the fist share: materials, a few shapes, and the hand that holds them.

All of it is measured in centimetres, bends included, until `held_rig` makes metres of them.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from kickback.core.material import Material
from kickback.core.model import Frame, Model, group, rotation
from kickback.core.rig import Bend, Clip, Joint, Pose, Rig, cycle
from kickback.core.shapes import Pair, beam, box, cylinder, lathe, prism
from kickback.core.vec import UP, Triple, Vec3, vec
from kickback.sim.combat.weapon import OFF_HAND

CENTIMETRE = 0.01
ORIGIN = (0, 0, 0)

GUNMETAL = Material("#2d3345", shine=0.7)
STEEL = Material("#66718a", shine=0.9)
BRASS = Material("#a87830", shine=0.9)
BONE = Material("#bfb08e", shine=0.15)
SOOT = Material("#181a22")  # Only for holes.

GLOVE = Material("#48302c", shine=0.15)
ARMOUR = Material("#505b74", shine=0.7)
SLEEVE = Material("#1e4652")
GOLD = Material("#ffc850", glow=2)


def cell(glow: Material, number: int) -> Material:
    """A lamp that is lit while that many rounds are loaded."""
    return Material(glow.colour, glow=3, cell=number)


def spare_cells(glow: Material, numbers: range, size: Triple, first: Triple, step: Triple) -> Model:
    """A row of lamps in dark clips, through the gun. Each is there only once the magazine holds that many."""
    width, height, length = size
    lamp, clip = box(width, height, length), box(width - 0.3, height + 1.0, length + 1.0)
    return group(
        (lamp.paint(cell(glow, number)) + clip.paint(replace(GUNMETAL, cell=number)))
        .turned(pitch=-16)
        .at(*(vec(first) + vec(step) * float(index)).triple())
        for index, number in enumerate(numbers)
    )


def tube(radius: float, front: float, back: float, *, sides: int = 8, taper: float = 1.0) -> Model:
    """A cylinder between two places on the Z axis. `taper` narrows its front."""
    return spindle([(radius * taper, front), (radius, back)], sides=sides)


def spindle(profile: Sequence[Pair], *, sides: int = 8) -> Model:
    """A convex profile of (radius, z) points, from the front back, turned about Z."""
    return lathe(profile, sides=sides).turned(pitch=90)


def pin(radius: float, width: float, *, sides: int = 6) -> Model:
    """A cylinder from left to right: through a part, it shows as a screw head on each side."""
    return cylinder(radius, width, sides=sides).turned(roll=90)


def hammer(width: float) -> Model:
    """A cocked hammer on its axle: a swan's neck, a nose that strikes, and a spur for the thumb."""
    neck = prism([(-0.9, 0), (0.9, -0.5), (2.5, 2.6), (2.2, 4.2), (1.0, 3.4)], width)
    nose = prism([(2.3, 4.3), (0.6, 5.1), (-0.7, 4.9), (-0.7, 3.8), (1.4, 3.0)], width * 1.25)
    spur = prism([(1.8, 3.2), (3.3, 4.0), (4.2, 5.6), (2.0, 4.3)], width * 1.4, chamfer=0.12)
    return neck + nose + spur


def along(model: Model, start: Triple, toward: Triple) -> Model:
    """An upright model laid from `start` toward another point, with its +Z side uppermost."""
    ahead = (vec(toward) - vec(start)).unit()
    across = ahead.cross(UP).unit()
    return model.placed(Frame(across, ahead, across.cross(ahead), vec(start)))


# The hand is a right hand round an upright handle at the origin, with its back to +X and its thumb on top.
# A finger is its knuckle, two joints and tip, as (x, z); a thumb is the same in (x, y, z).
WRIST = (2.4, -0.4, 7.0)
WRAPPED = ((3.3, -1.0), (1.0, -4.0), (-2.3, -3.3), (-3.1, -0.4))
ON_TRIGGER = ((3.3, -1.0), (2.9, -5.2), (0.6, -7.0), (-1.6, -6.4))
THUMB_WRAPPED = ((1.6, 1.8, 6.0), (-1.9, 3.4, 4.0), (-3.3, 3.5, 0.8), (-3.3, 2.7, -2.2))
KNUCKLE_HEIGHTS = (3.2, 1.05, -1.1, -3.15)


def hand(
    curl: Sequence[Pair] = WRAPPED,
    *,
    index: Sequence[Pair] | None = None,
    thumb: Sequence[Triple] = THUMB_WRAPPED,
) -> Model:
    """A leather glove with a plated back and plated fingers."""
    return palm(thumb) + fingers([index or curl, curl, curl, curl])


def palm(thumb: Sequence[Triple]) -> Model:
    leather = prism([(7.4, -2.9), (-1.4, -4.2), (-1.4, 4.3), (3.5, 4.0), (7.4, 2.3)], 3.0, chamfer=0.7)
    back = box(7.0, 0.9, 6.0, top=(0.8, 0.8)).turned(roll=-90).at(4.7, 0, 3)
    knuckles = box(8.4, 1.0, 1.8, top=(0.92, 0.5)).turned(roll=-90).at(4.7, 0, -0.7)
    plates = back.paint(ARMOUR) + knuckles.paint(BRASS)
    return leather.at(2.9).paint(GLOVE) + plates + _digit(thumb, (1.85, 1.55, 1.3))


def fingers(paths: Sequence[Sequence[Pair]], spread: float = 0.0) -> Model:
    """From the index down. `spread` fans them out, by that share at each joint."""
    return group(
        _digit([(x, y * (1 + spread * joint), z) for joint, (x, z) in enumerate(path)], (1.2, 1.22, 1.08))
        for path, y in zip(paths, KNUCKLE_HEIGHTS, strict=True)
    )


def _digit(joints: Sequence[Triple], radii: Triple) -> Model:
    """Three bones. Each runs a little past its joints, to fill the bend; the middle one is plated."""
    bones = []
    for (start, end), radius, material in zip(pairwise(joints), radii, (GLOVE, ARMOUR, GLOVE), strict=True):
        length = vec(start).distance(vec(end))
        profile = [(radius, -0.3), (radius * 0.92, length), (radius * 0.5, length + 0.7)]
        bones.append(along(lathe(profile, sides=6), start, end).paint(material))
    return group(bones)


CLENCHED = hand(
    ((3.3, -1.4), (-0.6, -2.8), (-1.8, -0.2), (0.2, 1.0)),
    thumb=((2.2, 2.0, 6.0), (1.0, 5.0, 3.0), (-1.0, 5.2, -0.2), (-2.6, 2.8, -1.6)),
)

# Palm up under a fore-end: the thumb lies along the near side and the fingers come up the far one.
CRADLE = hand(
    ((3.3, -1.0), (2.0, -5.4), (-1.6, -7.0), (-4.4, -6.2)),
    thumb=((2.2, -0.5, 5.6), (-0.8, 1.6, 6.6), (-3.2, 4.6, 5.8), (-4.0, 8.2, 4.6)),
)


def forearm(wrist: Triple, toward: Triple, glow: Material, length: float = 75) -> Model:
    """A cuff, a vambrace of lapped plates, and a sleeve: by default, long enough to leave the widest screen."""
    cuff = lathe([(2.2, -1.8), (2.9, 0), (3.0, 3)]).paint(GLOVE)
    rim = lathe([(3.2, 1.6), (3.6, 2.1), (3.6, 3)]).paint(BRASS)
    vambrace = lathe([(3.3, 3), (4.4, 17)]).paint(GUNMETAL)
    plates = group(
        beam((0, y, height), (0, y + 5, height + 0.9), 3.6, 1.0, tip=(1.25, 1.0))
        for y, height in ((3.2, 3.0), (7.6, 3.35), (12, 3.7))
    ).paint(ARMOUR)
    strip = beam((0, 4.5, 3.1), (0, 15, 3.9), 0.6, 0.4).paint(glow)
    strap = lathe([(4.7, 16.6), (4.8, 18.4)]).paint(BRASS)
    sleeve = lathe([(4.4, 18), (5.5, 21), (5.5 + (length - 21) / 54, length)]).paint(SLEEVE)
    strips = strip.turned(yaw=45) + strip.turned(yaw=-45)
    return along(cuff + rim + vambrace + plates + strips + strap + sleeve, wrist, toward)


def gun_arm(place: Bend, elbow: Triple, glow: Material) -> Model:
    """The right arm, with its hand round a grip at `place` and a finger on the trigger."""
    frame = _frame(place)
    return hand(index=ON_TRIGGER).placed(frame) + forearm(frame.place(vec(WRIST)).triple(), elbow, glow)


def free_arm(right_hand: Model, glow: Material) -> Joint:
    """The left arm, which `reach` poses. Its hand and forearm turn apart, about one wrist."""
    left_hand = right_hand.at(*(-vec(WRIST)).triple()).scaled(-1)
    limbs = [Joint("hand", ORIGIN, left_hand), Joint("forearm", ORIGIN, forearm(ORIGIN, (0, 0, 1), glow))]
    return Joint(OFF_HAND, ORIGIN, children=limbs)


def reach(place: Bend, *, drop: float, splay: float) -> Pose:
    """The left hand round `place`, with the elbow `drop` degrees below it and `splay` degrees to its left."""
    x, y, z = WRIST
    wrist = _frame(place).place(vec((-x, y, z)))
    return {
        "wrist": Bend(x=wrist.x, y=wrist.y, z=wrist.z),
        "hand": Bend(place.pitch, place.yaw, place.roll),
        "forearm": Bend(pitch=drop, yaw=-splay),
    }


def moved(
    bend: Bend, *, pitch: float = 0, yaw: float = 0, roll: float = 0, x: float = 0, y: float = 0, z: float = 0
) -> Bend:
    """A bend, taken further."""
    return Bend(bend.pitch + pitch, bend.yaw + yaw, bend.roll + roll, bend.x + x, bend.y + y, bend.z + z)


def breathing(idle: Pose) -> Clip:
    """A slow loop in which the joint `gun` rises and sinks."""
    drifts = [moved(idle["gun"], pitch=0.4, y=0.25), moved(idle["gun"], roll=0.6, x=0.1, y=0.1)]
    return cycle(idle, *[{**idle, "gun": drift} for drift in drifts])


def inspection(idle: Pose, shown: Bend, check: Pose) -> Clip:
    """The gun is turned side on to `shown`, its load is checked in that pose, and it is rolled over."""
    rolled = moved(idle["gun"], pitch=16, yaw=12, roll=52, x=-4, y=3, z=-8)
    return {
        0: idle,
        0.14: {**idle, "gun": shown},
        0.3: {**idle, "gun": moved(shown, pitch=2, yaw=3, roll=-3)},
        0.42: {**idle, **check, "gun": moved(shown, yaw=-12, roll=14)},
        0.52: {**idle, **check, "gun": moved(shown, pitch=-1, yaw=-14, roll=17)},
        0.6: {**idle, "gun": moved(shown, pitch=3, yaw=-16, roll=18)},
        0.74: {**idle, "gun": rolled},
        0.86: {**idle, "gun": moved(rolled, pitch=2, roll=5)},
        1: idle,
    }


def seen_at(point: Triple, carry: Bend) -> Vec3:
    """Where the eye finds a point of a gun that is carried about its origin, in metres."""
    return _frame(carry).place(vec(point)) * CENTIMETRE


def held_rig(root: Joint, **clips: Clip) -> Rig:
    """The rig in metres."""
    return Rig(
        _joint_in_metres(root),
        {name: {time: _pose_in_metres(pose) for time, pose in clip.items()} for name, clip in clips.items()},
    )


def _frame(bend: Bend) -> Frame:
    return rotation(bend.pitch, bend.yaw, bend.roll, vec((bend.x, bend.y, bend.z)))


def _joint_in_metres(joint: Joint) -> Joint:
    pivot = vec(joint.pivot) * CENTIMETRE
    model = joint.model.scaled(CENTIMETRE, CENTIMETRE, CENTIMETRE)
    return Joint(joint.name, pivot.triple(), model, [_joint_in_metres(child) for child in joint.children])


def _pose_in_metres(pose: Pose) -> Pose:
    return {
        name: bend._replace(x=bend.x * CENTIMETRE, y=bend.y * CENTIMETRE, z=bend.z * CENTIMETRE)
        for name, bend in pose.items()
    }
