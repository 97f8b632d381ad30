"""What the two rifles share: a bolt and a magazine, worked by the left hand where the player can see it.

In centimetres, with the origin on the bore, over the back of the magazine.
"""

from kickback.content.weapons import parts
from kickback.content.weapons.parts import BONE, BRASS, GUNMETAL, ORIGIN, STEEL, moved, pin, spindle, tube
from kickback.core.material import Material
from kickback.core.model import Model
from kickback.core.rig import Bend, Clip, Joint, Pose, Rig
from kickback.core.shapes import beam, prism, sphere
from kickback.core.sound import Click, Group, Layer, Noise, Ring, Sound, Thump

THROW = 8  # How far the bolt comes back.
UNLOCKED, DRAWN_BACK, LOCKED = 0.36, 0.52, 0.76  # Shares of a shot.
OPENED, DROPPED, FED, CLOSED = 0.18, 0.32, 0.6, 0.84  # Shares of a reload.


def _grip() -> Model:
    guard = beam((0, -5, 1), (0, -9.4, 2.4), 1.4, 0.5) + beam((0, -9.3, 2.2), (0, -9.3, 10), 1.4, 0.5)
    trigger = beam((0, -5, 6.2), (0, -8.2, 5.2), 0.8, 0.8, tip=(1.0, 0.5))
    grip = beam((0, -3.6, 11), (0, -15, 15), 4.0, 4.8, chamfer=1.1, tip=(1.15, 1.2))
    return guard.paint(BRASS) + trigger.paint(STEEL) + grip.paint(BONE)


def _bolt(glow: Material) -> Joint:
    body = tube(1.35, -1, 11).paint(STEEL)
    shroud = spindle([(1.8, 10.4), (1.8, 12.6), (1.2, 14)]).paint(GUNMETAL)
    cocked = tube(0.55, 14, 14.5, sides=6).paint(glow)
    stem = beam((-1, 0, 9.2), (-5.6, -1.4, 10), 1.1, 0.9).paint(STEEL)
    knob = sphere(1.4).at(-6.4, -1.6, 10.2)
    return Joint("bolt", ORIGIN, body + shroud + cocked + stem + knob.paint(BRASS))


def _magazine(depth: float, glow: Material) -> Joint:
    foot = -5 - depth
    body = prism([(0, -2), (-9, -2), (-9.6, foot + 1), (-0.4, foot)], 3.2).paint(GUNMETAL)
    plate = beam((0, foot - 0.2, 0.1), (0, foot + 0.9, -10.1), 3.9, 1.1).paint(BRASS)
    window = beam((0, -5.8, -4.6), (0, foot + 1.8, -4.9), 3.4, 1.0).paint(glow)
    rivets = (pin(0.4, 3.6).at(z=-7.6) + pin(0.4, 3.6).at(z=-2)).at(y=foot + 2.2).paint(STEEL)
    return Joint("magazine", (0, -6, -4), body + plate + window + rivets)


def _case(glow: Material) -> Joint:
    """It lies hidden in the receiver until the bolt throws it out."""
    case = spindle([(0.5, -9), (0.9, -7.4), (0.95, -2.4)], sides=6).paint(BRASS)
    return Joint("case", (0, 0, -5), case + tube(1.0, -2.4, -1.9, sides=6).paint(glow))


def _on_bolt(lifted: float, back: float) -> Pose:
    """The left hand on the knob. Each is a share of the bolt's whole travel."""
    hand = Bend(pitch=20, yaw=-30, roll=30, x=-7.6 + 0.4 * lifted, y=-4.6 + 4 * lifted, z=11 + THROW * back)
    return {"bolt": Bend(roll=-36 * lifted, z=THROW * back), **parts.reach(hand, drop=48, splay=48)}


def _on_magazine(x: float, y: float, z: float) -> Pose:
    """The left hand with the magazine this far from its well, and the bolt open."""
    hand = Bend(yaw=-25, x=x - 0.6, y=y - 11, z=z - 2.5)
    return {**_on_bolt(1, 1), "magazine": Bend(x=x, y=y, z=z), **parts.reach(hand, drop=40, splay=30)}


def _kicked(idle: Pose, force: float) -> tuple[Pose, Pose]:
    """Driven back, and then climbing."""
    back = moved(idle["gun"], pitch=2 * force, z=6 * force)
    high = moved(idle["gun"], pitch=6.5 * force, roll=-3 * force, y=force, z=5.5 * force)
    return {**idle, "gun": back}, {**idle, "gun": high}


def _fire(idle: Pose, force: float) -> Clip:
    """The kick, and then the bolt: up, back, home and down. The case comes round behind the eye."""
    carry = idle["gun"]
    back, high = _kicked(idle, force)
    canted = moved(carry, pitch=2.5, yaw=2, roll=-4, x=1, y=-3.4, z=-8)
    thrown, gone = {"case": Bend(200, 120, 0, x=34, y=14, z=16)}, {"case": Bend(x=70, y=-10, z=90)}
    return {
        0: idle,
        0.04: back,
        0.1: high,
        0.28: {**_on_bolt(0, 0), "gun": moved(canted, pitch=force, roll=4)},
        UNLOCKED: {**_on_bolt(1, 0), "gun": canted},
        0.46: {**_on_bolt(1, 0.8), "gun": moved(canted, z=0.8)},
        DRAWN_BACK: {
            **_on_bolt(1, 1),
            "gun": moved(canted, pitch=1, z=1.5),
            "case": Bend(40, 30, x=5, y=8, z=4),
        },
        0.68: {**_on_bolt(1, 0), "gun": moved(canted, pitch=-1.5, z=-1.5), **thrown},
        LOCKED: {**_on_bolt(0, 0), "gun": moved(canted, pitch=-1, roll=8), **gone},
        0.94: {**idle, "gun": moved(carry, pitch=-0.4, y=-0.2), **gone},
        1: {**idle, **gone},
    }


def _reload(idle: Pose) -> Clip:
    carry = idle["gun"]
    level = moved(carry, pitch=6, yaw=10, roll=-8, y=1, z=-6)
    tilted = moved(carry, pitch=15, yaw=20, roll=-34, x=-1, y=7, z=-10)
    return {
        0: idle,
        0.08: {**_on_bolt(0, 0), "gun": level},
        0.12: {**_on_bolt(1, 0), "gun": level},
        OPENED: {**_on_bolt(1, 1), "gun": moved(level, pitch=2, z=2)},
        0.28: {**_on_magazine(0, 0, 0), "gun": tilted},
        DROPPED: {**_on_magazine(0, -7, 0), "gun": moved(tilted, pitch=-2, y=-1)},
        0.41: {**_on_magazine(10, -52, 16), "gun": moved(tilted, pitch=2)},
        0.44: {**_on_magazine(10, -52, 16), "gun": moved(tilted, pitch=2)},
        0.53: {**_on_magazine(0, -9, 0), "gun": tilted},
        0.57: {**_on_magazine(0, -6, 0), "gun": moved(tilted, y=-0.6)},
        FED: {**_on_magazine(0, 0, 0), "gun": moved(tilted, pitch=4, roll=-4, y=2.4)},
        0.65: {**_on_magazine(0, 0, 0), "gun": tilted},
        0.75: {**_on_bolt(1, 1), "gun": level},
        0.8: {**_on_bolt(1, 0), "gun": moved(level, pitch=-3, z=-2.5)},
        CLOSED: {**_on_bolt(0, 0), "gun": moved(level, pitch=-2, roll=6)},
        0.95: {**idle, "gun": moved(carry, pitch=-0.8, y=-0.3)},
        1: idle,
    }


def rig(
    body: Model, glow: Material, *, carry: Bend, aimed: Bend, support: Bend, magazine: float, force: float
) -> Rig:
    """`support` is where the left hand lies, `magazine` how far that hangs, and `force` how hard it kicks."""
    arm = parts.gun_arm(Bend(pitch=-18, y=-9, z=12.8), (12, -26, 44), glow)
    moving = [_bolt(glow), _magazine(magazine, glow), _case(glow), parts.free_arm(parts.CRADLE, glow)]
    idle: Pose = {"gun": carry, **parts.reach(support, drop=42, splay=48)}
    back, high = _kicked(idle, force)
    return parts.held_rig(
        Joint("gun", ORIGIN, body + _grip() + arm, moving),
        idle=parts.breathing(idle),
        fire=_fire(idle, force),
        refunded={0: idle, 0.12: back, 0.3: high, 1: idle},
        reload=_reload(idle),
        aim={0: {**idle, "gun": aimed}},
        inspect=parts.inspection(idle, Bend(10, 52, -10, x=23, y=-9, z=-72), _on_bolt(1, 0.5)),
    )


def bolt_layers(pitch: float, interval: float) -> tuple[Layer, ...]:
    """The bolt, heard under the tail of a shot."""
    up, back, down = (share * interval for share in (UNLOCKED, DRAWN_BACK, LOCKED))
    return (
        Click(pitch * 3, at=(up, back, down), gain=0.06),
        Noise(pitch * 1.5, pitch * 3, 0.08, at=up + 0.03, rise=0.04, gain=0.025),
        Ring(pitch, 0.1, at=(back, down), gain=0.06),
    )


def reload_sound(pitch: float, seconds: float) -> Sound:
    """Three beats: the bolt opened, the magazine changed, the bolt shut."""
    opened, dropped, fed, closed = (share * seconds for share in (OPENED, DROPPED, FED, CLOSED))
    return Sound(Group.HANDS, level=-24, drive=2, variants=1).of(
        Click(pitch * 3, at=(0, opened, dropped, fed, closed), gain=0.55),
        Noise(pitch * 1.4, pitch * 3, 0.08, at=(opened - 0.09, dropped, closed - 0.14), rise=0.05, gain=0.2),
        Ring(pitch, 0.15, at=opened, gain=0.55),
        Thump(pitch * 0.36, pitch * 0.13, 0.1, at=(fed, closed), gain=0.9),
        Ring(pitch * 0.7, 0.1, at=fed, gain=0.5),
        Ring(pitch * 1.25, 0.16, at=closed, gain=0.8),
    )


def draw_sound(pitch: float) -> Sound:
    return Sound(Group.HANDS, level=-27, drive=1.5, variants=1).of(
        Click(pitch * 2.6, at=(0, 0.13), gain=0.6),
        Noise(pitch * 0.7, pitch * 2.2, 0.08, rise=0.08, gain=0.35),
        Thump(pitch * 0.25, pitch * 0.12, 0.08, at=0.13, gain=0.8),
        Ring(pitch, 0.16, at=0.13, gain=0.6),
    )
