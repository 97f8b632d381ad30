"""The shapes that the Penitent's body takes. Most are written once, and made both kneeling and standing."""

from collections.abc import Sequence
from typing import NamedTuple

from kickback.content.bosses.penitent.body import ANKLE, BODY, CENSER_RADIUS, CENSERS, FIST
from kickback.content.enemies.parts import Spot, Tread, placements, reaching, wave
from kickback.core.rig import Bend, Pose, both_sides, flipped
from kickback.core.trig import DEGREE, direction
from kickback.core.vec import Vec3

STRIDE = Tread(stride=6.0, planted=0.62, lift=0.7, droop=18)
PAID_OUT = (8.5, 16.0, 23.5)  # Metres from its middle to each censer, at full stretch.
LOW, HIGH = 0.55, 2.2  # The heights at which they are swung.

_FOOT = Spot(ANKLE.x + 0.3, ANKLE.y, ANKLE.z)
_SLACK = 1.9  # Metres of chain between censers that hang.
_ON_THE_FLOOR = CENSER_RADIUS * 0.9

Censers = Sequence[Vec3] | None  # Where one fist's three are. With none given, they hang from it.


class Posture(NamedTuple):
    hips: float  # Metres from where they are modelled.
    give: float  # How much further they sink, when it puts its weight into something.
    feet: tuple[Spot, Spot]


KNEELING = Posture(-2.75, 0.35, (Spot(1.7, 1.5, 2.5, -125), Spot(-1.7, 1.5, 2.5, -125)))
STANDING = Posture(-0.3, 2.1, (_FOOT._replace(x=2.1, z=0.8), Spot(-2.1, _FOOT.y, -0.7)))


def _posed(
    posture: Posture, trunk: Pose, sink: float = 0.0, right: Censers = None, left: Censers = None
) -> Pose:
    hips = trunk.get("hips", Bend())._replace(y=posture.hips - sink * posture.give)
    lean = trunk["chest"]
    plumb = {bell: Bend(-lean.pitch, 0, -lean.roll) for bell in ("bell.r", "bell.l")}
    feet = dict(zip(("foot.r", "foot.l"), posture.feet, strict=True))
    pose = dict(reaching(BODY, {**plumb, **trunk, "hips": hips}, feet))
    frames = placements(BODY, pose)
    for side, sign, places in (("r", 1.0, right), ("l", -1.0, left)):
        fist = frames[f"hand.{side}"].place(Vec3(FIST.x * sign, FIST.y, FIST.z))
        for number, (place, rest) in enumerate(zip(places or _hanging(fist), CENSERS, strict=True)):
            pose[f"censer{number}.{side}"] = Bend(0, 0, 0, place.x - rest.x * sign, place.y - rest.y, place.z)
    return pose


def _hanging(fist: Vec3) -> list[Vec3]:
    """What is too long for the drop lies along the floor."""
    heights = [fist.y - _SLACK * (number + 1.2) for number in range(len(CENSERS))]
    outward = fist.flat().unit()
    return [
        fist.with_y(max(height, _ON_THE_FLOOR)).plus(outward, max(_ON_THE_FLOOR - height, 0.0))
        for height in heights
    ]


def _strung(bearing: float, height: float, out: float = 1.0, climb: float = 0.0) -> list[Vec3]:
    """In a line, so many degrees to its left. The chain is paid out by that share, and climbs so much a metre."""
    way = direction(bearing * DEGREE)
    reaches = [PAID_OUT[0] + (reach - PAID_OUT[0]) * out for reach in PAID_OUT]
    return [(way * reach).raised(height + climb * (reach - PAID_OUT[0])) for reach in reaches]


def _arms(arm: Bend, elbow: float) -> dict[str, Bend]:
    return both_sides({"arm.r": arm, "forearm.r": Bend(elbow)})


def _bells(swing: float) -> dict[str, Bend]:
    return both_sides({"bell.r": Bend(roll=swing)})


def idling(posture: Posture, phase: float) -> Pose:
    """Bowed, with its arms held wide and its shoulders heaving."""
    breath = wave(phase)
    trunk = {
        "chest": Bend(-13 + 2 * breath),
        "cowl": Bend(-8 + 3 * wave(phase - 0.2), 5 * wave(phase + 0.25)),
    }
    lift = 62 if posture is KNEELING else 24
    return _posed(posture, _arms(Bend(22, roll=lift + 2 * breath), 26) | trunk)


def stalking(phase: float) -> Pose:
    """It drags its censers behind it."""
    swing, weight, sag = wave(phase), wave(phase - 0.25), wave(2 * phase - 0.2)
    trunk = {
        "hips": Bend(0, 8 * swing, x=0.4 * weight),
        "chest": Bend(-19 - 2 * sag, -14 * swing, -5 * weight),
        "cowl": Bend(10, 6 * swing),
        "arm.r": Bend(-4 - 14 * swing, roll=20),
        "arm.l": Bend(-4 + 14 * swing, roll=-20),
        **both_sides({"forearm.r": Bend(20)}),
    }
    feet = STRIDE.step(_FOOT, phase), STRIDE.step(_FOOT.left(), phase + 0.5)
    right, left = (
        [Vec3(side * (4.8 + 0.3 * n), _ON_THE_FLOOR, 2.0 + 2.4 * n + 0.5 * side * swing) for n in range(3)]
        for side in (1.0, -1.0)
    )
    return _posed(Posture(-0.65 - 0.2 * sag, 0.0, feet), trunk, 0.0, right, left)


def dragging(posture: Posture, bearing: float, out: float = 1.0) -> Pose:
    """The low swing: bent double, with its right fist by the floor."""
    trunk = {
        "hips": Bend(0, 0.12 * bearing),
        "chest": Bend(-52, 0.75 * bearing + 26, -14),
        "cowl": Bend(34, -0.3 * bearing - 16),
        "arm.r": Bend(76, roll=16),
        "arm.l": Bend(-36, roll=-40),
        "forearm.l": Bend(40),
    }
    return _posed(posture, trunk, 1.0, _strung(bearing, LOW, out))


def wheeling(posture: Posture, bearing: float, out: float = 1.0) -> Pose:
    """The high swing: upright, with its left arm straight out and its right in the air."""
    trunk = {
        "hips": Bend(0, 0.12 * bearing),
        "chest": Bend(-6, 0.8 * bearing - 50, 20),
        "cowl": Bend(8, 40 - 0.2 * bearing),
        "arm.l": Bend(34, roll=-22),
        "arm.r": Bend(0, roll=128),
        "forearm.r": Bend(20),
        **_bells(30),
    }
    return _posed(posture, trunk, 1.0, None, _strung(bearing, HIGH, out))


def whirling(out: float) -> Pose:
    """One chain low to its right, and one high to its left."""
    trunk = {
        "chest": Bend(-10, 0, -20),
        "cowl": Bend(16, 30),
        "arm.r": Bend(10, roll=48),
        "arm.l": Bend(10, roll=-16),
    }
    return _posed(STANDING, trunk | _bells(60), 1.0, _strung(-90, LOW, out), _strung(90, HIGH, out))


def censing(posture: Posture, shake: float) -> Pose:
    """Both fists aloft, to shake the coals out."""
    trunk = {"chest": Bend(6, 0, 4 * shake), "cowl": Bend(30), **_bells(25 * shake)}
    return _posed(posture, _arms(Bend(20, roll=128 + 9 * shake), 16) | trunk)


def hurling(posture: Posture, over: float) -> Pose:
    """The right chain comes over its head: 0 is behind it, 1 upright, and 2 along the floor in front."""
    trunk = {
        "chest": Bend(18 - 15 * over * over, 22 * over - 24),
        "cowl": Bend(14 * over - 10),
        "arm.r": Bend(200 - 52 * over, roll=8),
        "forearm.r": Bend(40 - 18 * over),
        "arm.l": Bend(60 - 45 * over, roll=-30),
    }
    upright = [Vec3(2.5, 16.0 + posture.hips + 3.5 * n, 2.0 * n - 2.0) for n in range(3)]
    behind = [Vec3(3.5, 13.0 + posture.hips - 1.2 * n, 5.0 + 2.6 * n) for n in range(3)]
    ends = (behind, upright) if over < 1.0 else (upright, _strung(0, LOW))
    share = over if over < 1.0 else over - 1.0
    return _posed(posture, trunk, over / 2.0, [a.lerp(b, share) for a, b in zip(*ends, strict=True)])


def smiting(posture: Posture, fallen: float) -> Pose:
    """The left fist, from over its shoulder to the floor."""
    trunk = {
        "chest": Bend(14 - 62 * fallen, 30 - 56 * fallen),
        "cowl": Bend(-24 + 50 * fallen, -24 + 44 * fallen),
        "arm.l": Bend(165 - 85 * fallen, roll=-14 + 20 * fallen),
        "forearm.l": Bend(55 - 50 * fallen),
        "arm.r": Bend(10, roll=44),
        "forearm.r": Bend(30),
    }
    return _posed(posture, trunk, fallen)


def grieving(posture: Posture, shudder: float = 0.0) -> Pose:
    """Its face is in its hands."""
    trunk = {"chest": Bend(-24, 0, 3 * shudder), "cowl": Bend(-22, 8 * shudder)}
    return _posed(posture, _arms(Bend(52, 34), 112) | trunk, 0.3)


def wailing(posture: Posture, shudder: float = 0.0) -> Pose:
    trunk = {"chest": Bend(14, 0, 2 * shudder), "cowl": Bend(22, 7 * shudder), **_bells(20 * shudder)}
    return _posed(posture, _arms(Bend(-14, roll=88 + 4 * shudder), 14) | trunk)


def tolling(posture: Posture, side: float) -> Pose:
    """It rocks the pillory, to ring both bells."""
    trunk = {"chest": Bend(-6, 0, 20 * side), "cowl": Bend(6, 0, -16 * side)}
    trunk |= {"bell.r": Bend(roll=44 * side), "bell.l": Bend(roll=44 * side)}
    return _posed(posture, _arms(Bend(20, roll=70), 96) | trunk)


def praying(posture: Posture) -> Pose:
    return _posed(posture, _arms(Bend(160, roll=-18), 22) | {"chest": Bend(16), "cowl": Bend(26)})


def prostrate(posture: Posture, heave: float = 0.0) -> Pose:
    trunk = {"hips": Bend(-14), "chest": Bend(-52 + 2 * heave), "cowl": Bend(-8, 8 * heave)}
    return _posed(posture, _arms(Bend(104, roll=20), 34) | trunk, 1.0)


def scourging(side: float, lashed: float) -> Pose:
    """One chain is held out in front, and then thrown over the shoulder on to its back."""
    trunk = {
        "chest": Bend(-30 + 38 * lashed, 10 * lashed),
        "cowl": Bend(-20 + 56 * lashed),
        "arm.r": Bend(70 + 85 * lashed, 10, 12),
        "forearm.r": Bend(10 + 85 * lashed),
        "arm.l": Bend(10, roll=-34),
        "forearm.l": Bend(50),
    }
    ahead = [Vec3(3.0, 7.0 + 1.5 * n, -8.5 - 2.0 * n) for n in range(3)]
    across = [Vec3(1.4 - 1.3 * n, 10.6 - 1.9 * n, 3.6) for n in range(3)]
    arch = 7.0 * (1.0 - abs(2.0 * lashed - 1.0))
    chain = [a.lerp(b, lashed).raised(arch) for a, b in zip(ahead, across, strict=True)]
    pose = _posed(STANDING._replace(feet=(_FOOT, _FOOT.left())), trunk, 0.3, chain)
    return pose if side > 0.0 else flipped(pose)


def reeling(posture: Posture, side: float) -> Pose:
    trunk = {"chest": Bend(12, 22 * side, -12 * side), "cowl": Bend(28, 24 * side), **_bells(30 * side)}
    return _posed(posture, _arms(Bend(26 * side, roll=66), 40) | trunk, 0.3)


def half_risen() -> Pose:
    """On one knee, with a hand on the other."""
    feet = KNEELING.feet[0], Spot(-2.0, _FOOT.y, -2.2)
    trunk = {"chest": Bend(-34), "cowl": Bend(24), "arm.r": Bend(44, roll=24), "arm.l": Bend(20, roll=-30)}
    return _posed(Posture(-2.5, 0.0, feet), trunk | {"forearm.l": Bend(70)})


def moved(pose: Pose, root: Bend) -> Pose:
    """The whole of it, censers and all."""
    return {**pose, "root": root}
