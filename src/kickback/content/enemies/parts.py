"""What the machines share: their materials, the forms of their armour, and a way to plant their feet."""

from collections.abc import Callable, Mapping
from math import sqrt
from typing import NamedTuple

from kickback.core.material import Material
from kickback.core.model import IDENTITY, Frame, Model, Shape, rotation
from kickback.core.rig import Bend, Clip, Joint, Pose, cycle
from kickback.core.shapes import lathe
from kickback.core.trig import DEGREE, atan2, sin_cos_of_turns, wrapped
from kickback.core.vec import Triple, Vec3, clamp, vec

ARMOUR = Material("#2c3b5a", shine=0.45)
IRON = Material("#1b2133", shine=0.3)
STEEL = Material("#66799a", shine=0.6)
BONE = Material("#c9d8de", shine=0.15)


def shell(start: Triple, end: Triple, width: float, depth: float, tip: float = 0.55) -> Model:
    """A keeled casing that swells near its start and narrows to `tip` of that. From afar it is a bar."""
    keeled = lathe([(0.32, 0.0), (0.55, 0.25), (0.55 * tip, 1.0)], sides=6).turned(yaw=90).shapes[0]
    bar = lathe([(0.57, 0.0), (0.57 * tip, 1.0)], sides=4).turned(yaw=45).shapes[0]
    casing = Shape(keeled.detailed.placed(keeled.frame), bar.plain.placed(bar.frame))
    return _spanning(Model([casing]), start, end, width, depth)


def blade(start: Triple, end: Triple, width: float, depth: float, belly: float = 0.3) -> Model:
    """A four-edged shard, pointed at both ends and widest at `belly` of its length."""
    shard = lathe([(0.0, 0.0), (0.5, belly), (0.0, 1.0)], sides=4).turned(yaw=45)
    return _spanning(shard, start, end, width, depth)


def _spanning(unit: Model, start: Triple, end: Triple, width: float, depth: float) -> Model:
    """Stretches an upright model of unit size between two points, with its width from left to right."""
    span = vec(end) - vec(start)
    across = IDENTITY.x.without(span.unit()).unit()
    return unit.placed(Frame(across * width, span, across.cross(span.unit()) * depth, vec(start)))


def wave(phase: float) -> float:
    """Swings from 1 to -1 and back in each loop."""
    return sin_cos_of_turns(phase)[1]


def loop(pose_at: Callable[[float], Pose], keys: int = 16) -> Clip:
    """A loop made from a pose for each phase, from 0 to 1."""
    return cycle(*[pose_at(key / keys) for key in range(keys)])


class Spot(NamedTuple):
    """Where an ankle or a wrist is to be, and the pitch of its foot or hand against the floor."""

    x: float
    y: float
    z: float
    pitch: float = 0.0

    def left(self) -> "Spot":
        return self._replace(x=-self.x)


class Tread(NamedTuple):
    """The path of a foot that keeps pace with the floor while it is down."""

    stride: float
    planted: float  # The share of each loop that it spends on the floor.
    lift: float
    droop: float  # The degrees by which its toes hang in the air.

    def step(self, home: Spot, phase: float, sideways: bool = False) -> Spot:
        """It lands at phase 0."""
        phase %= 1.0
        swing = max(phase - self.planted, 0.0) / (1.0 - self.planted)
        ahead = -0.5 * wave(swing / 2.0) if swing else 0.5 - phase / self.planted
        ahead *= self.stride * self.planted
        height = wave(swing / 2.0 - 0.25)
        x, z = (home.x + ahead, home.z) if sideways else (home.x, home.z - ahead)
        return Spot(x, home.y + self.lift * height, z, -self.droop * height)


def placements(body: Joint, pose: Pose) -> dict[str, Frame]:
    """For each joint, what takes its points from rest to where they are in the pose."""
    frames: dict[str, Frame] = {}
    for joint, parent in body.tree():
        frame = frames[parent.name] if parent else IDENTITY
        if bend := pose.get(joint.name):
            turn, pivot = rotation(*bend[:3]), vec(joint.pivot)
            frame = frame.holding(Frame(turn.x, turn.y, turn.z, pivot + vec(bend[3:]) - turn.turn(pivot)))
        frames[joint.name] = frame
    return frames


def reaching(body: Joint, pose: Pose, spots: Mapping[str, Spot]) -> Pose:
    """The pose with the two joints above each named foot or hand bent to put it on its spot.

    A knee or an elbow folds the way that it is modelled, so none may be straight at rest.
    """
    frames, result = placements(body, pose), dict(pose)
    links = {joint.name: (joint, parent or joint) for joint, parent in body.tree()}
    for name, spot in spots.items():
        end, lower = links[name]
        upper = links[lower.name][1]
        trunk = frames[links[upper.name][1].name]
        root, middle = vec(upper.pivot), vec(lower.pivot)
        offset = vec(spot[:3]) - trunk.place(root)
        goal = Vec3(offset.dot(trunk.x), offset.dot(trunk.y), offset.dot(trunk.z))
        swing, fold = _limb_bends(middle - root, vec(end.pivot) - middle, goal)
        level = spot.pitch - swing.pitch - fold.pitch - _pitch(trunk.y) / DEGREE
        result |= {upper.name: swing, lower.name: fold, name: Bend(level, roll=-swing.roll)}
    return result


def _limb_bends(upper: Vec3, lower: Vec3, goal: Vec3) -> tuple[Bend, Bend]:
    """The lower bone folds to make the distance; then the limb rolls out and pitches on to the goal."""
    a, b = (Vec3(0.0, bone.y, bone.z).length() for bone in (upper, lower))
    cosine = clamp((goal.dot(goal) - (upper.x + lower.x) ** 2 - a * a - b * b) / (2.0 * a * b), -1.0, 1.0)
    at_rest = wrapped(_pitch(lower) - _pitch(upper))
    angle = atan2(sqrt(1.0 - cosine * cosine), cosine)
    fold = ((angle if at_rest > 0.0 else -angle) - at_rest) / DEGREE
    limb = upper + rotation(fold, 0.0, 0.0).turn(lower)
    rolled = Vec3(goal.x, -sqrt(max(limb.x * limb.x + limb.y * limb.y - goal.x * goal.x, 0.0)), limb.z)
    roll = atan2(rolled.x, -rolled.y) - atan2(limb.x, -limb.y)
    return Bend(wrapped(_pitch(goal) - _pitch(rolled)) / DEGREE, roll=roll / DEGREE), Bend(fold)


def _pitch(direction: Vec3) -> float:
    return atan2(direction.z, direction.y)
