"""What held rigs' clips are written with. Bends are in centimetres, until `held_rig` makes metres of them."""

from dataclasses import replace

from kickback.core.model import Frame, rotation
from kickback.core.rig import Bend, Clip, Joint, Pose, Rig, cycle
from kickback.core.vec import Triple, Vec3, vec

CENTIMETRE = 0.01


def frame_of(bend: Bend) -> Frame:
    return rotation(bend.pitch, bend.yaw, bend.roll, vec((bend.x, bend.y, bend.z)))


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
    rolled = moved(idle["gun"], pitch=12, yaw=-6, roll=55, x=-2, y=3, z=-8)
    return {
        0: idle,
        0.14: {**idle, "gun": shown},
        0.3: {**idle, "gun": moved(shown, pitch=1, yaw=3, roll=-3)},
        0.42: {**idle, **check, "gun": moved(shown, yaw=-12, roll=14)},
        0.52: {**idle, **check, "gun": moved(shown, pitch=-1, yaw=-14, roll=17)},
        0.6: {**idle, "gun": moved(shown, pitch=-3, yaw=-32, roll=22, x=3)},
        0.74: {**idle, "gun": rolled},
        0.86: {**idle, "gun": moved(rolled, pitch=2, roll=5)},
        1: idle,
    }


def seen_at(point: Triple, carry: Bend) -> Vec3:
    """Where the eye finds a point of a gun that is carried about its origin, in metres."""
    return frame_of(carry).place(vec(point)) * CENTIMETRE


def held_rig(root: Joint, fixed: Pose, **clips: Clip) -> Rig:
    """The rig in metres. `fixed` is part of every pose."""
    return Rig(
        _joint_in_metres(root),
        {
            name: {time: _pose_in_metres({**fixed, **pose}) for time, pose in clip.items()}
            for name, clip in clips.items()
        },
    )


def _joint_in_metres(joint: Joint) -> Joint:
    return replace(
        joint,
        pivot=(vec(joint.pivot) * CENTIMETRE).triple(),
        model=joint.model.scaled(CENTIMETRE, CENTIMETRE, CENTIMETRE),
        children=[_joint_in_metres(child) for child in joint.children],
    )


def _pose_in_metres(pose: Pose) -> Pose:
    return {
        name: Bend(pitch, yaw, roll, x * CENTIMETRE, y * CENTIMETRE, z * CENTIMETRE)
        for name, (pitch, yaw, roll, x, y, z) in pose.items()
    }
