"""The Lancer, a long, slim bolt rifle with iron sights: one round to the head is enough.

Modelled in centimetres, on the action of `rifle`.
"""

from dataclasses import replace

from kickback.content.weapons import parts, rifle, voice
from kickback.content.weapons.hand import FLAT, PINCH, PINCHED, RELAXED, SPREAD
from kickback.content.weapons.holding import reach
from kickback.content.weapons.motion import moved, seen_at
from kickback.content.weapons.parts import (
    BONE,
    BRASS,
    GUNMETAL,
    SOOT,
    STEEL,
    pin,
    screw,
    spindle,
    tube,
)
from kickback.core.material import Material
from kickback.core.model import Model, group, mirror, row
from kickback.core.rig import Bend, Clip, Joint, Pose
from kickback.core.shapes import beam, block, box, prism
from kickback.sim.combat.weapon import FireMode, Mod, Sights, Weapon
from kickback.sim.events import EventKind

GLOW = "#50e8ff"
CYAN = Material("#18b8f0", glow=1.6)  # Deeper than the flash, as glowing pales it.
PITCH = 930  # Hertz.

ROUNDS = 5
MUZZLE = (0, 0, -88)
SIGHT_LINE = 6.4  # Over the bore: the top of the post, and of the notch.
NOTCH, POST = -12.5, -84  # Along it.


def _receiver() -> Model:
    body = prism([(-21, 0.4), (1, 0.4), (2, -1), (2, -5), (-19, -5), (-21, -3)], 5.2, chamfer=0.5)
    ring = prism([(-21, 0), (-21, 2.3), (-10.4, 2.3), (-9.4, 0)], 4.4, chamfer=0.8)
    well = block((-1.6, 0, -9.4), (1.6, 0.45, 0.2)).paint(SOOT)
    tray = prism([(1, -0.7), (14, -1.4), (14, -4), (12, -5), (1, -5)], 4.4, chamfer=0.6)
    bridge = prism([(0.4, -1), (0.8, 2.1), (4.2, 2.1), (5, -1)], 3.9, chamfer=0.7)
    bezel = prism([(-19, -0.3), (-1.6, -0.3), (-0.4, -3.7), (-17.8, -3.7)], 5.45).paint(BRASS)
    panel = prism([(-18.6, -0.55), (-1.8, -0.55), (-0.8, -3.45), (-17.6, -3.45)], 5.5).paint(SOOT)
    cells = group(
        box(5.65, 2.0, 1.9).turned(pitch=-18).at(0, -2, -0.6 - 3 * number).paint(parts.cell(CYAN, number))
        for number in range(1, ROUNDS + 1)
    )
    cells += parts.spare_cells(CYAN, range(6, 9), (6.4, 1.9, 1.9), (0, -0.2, -24.6), (0, 0, -3))
    belly = prism([(1.6, -4.8), (1.2, -7.6), (-8.4, -7.2), (-12.5, -4.8)], 3.4, chamfer=0.5).paint(STEEL)
    screws = screw(0.45, 4.7).at(0, -3.2, 4.6) + screw(0.45, 4.7).at(0, -3.2, 11)
    collar = prism([(-20.6, 2.6), (-22.4, 2.6), (-22.4, -5.2), (-20.6, -4.8)], 6.0, chamfer=0.6).paint(BRASS)
    return (
        cells
        + panel
        + bezel
        + screws
        + well
        + (bridge + ring).paint(STEEL)
        + (tray + body).paint(GUNMETAL)
        + belly
        + collar
    )


def _barrel() -> Model:
    barrel = tube(1.5, -80, -21, taper=0.8).paint(GUNMETAL)
    guard = prism([(-22, 2.1), (-45, 1.9), (-49, -0.9), (-22, -0.9)], 4.0, chamfer=0.8).paint(GUNMETAL)
    vents = row(box(4.1, 0.6, 2.2), 5, z=3.2).at(0, 0.5, -39).paint(CYAN)
    band = prism([(-53, 1.8), (-55.6, 1.8), (-56.4, -2.4), (-53, -3.6)], 6.0, chamfer=0.9).paint(BRASS)
    coils = row(tube(1.6, -0.4, 0.4, sides=6), 3, z=2.4).at(z=-61).paint(CYAN)
    brake = spindle([(1.3, -88), (1.9, -86), (1.9, -79), (1.2, -77.5)]).paint(STEEL)
    ports = row(box(3.8, 1.0, 0.9), 3, z=2).at(z=-82.6).paint(SOOT).decor()
    lance = prism([(-56, -1.5), (-90, -2.1), (-97, -2.6), (-86, -3.8), (-56, -2.8)], 0.7).paint(STEEL)
    lug = block((-0.8, -3.6, -74), (0.8, -0.8, -71.5)).paint(BRASS)
    return rifle.fore_end(-54) + guard + vents + band + barrel + coils + brake + ports + lance + lug


def _sights() -> Model:
    """A tall post with a lit tip, and a wide notch with a dot on each side. Both are matt, to be seen crisply."""
    ramp = prism([(-78.5, 1.5), (-85.5, 1.5), (-85, 2.6), (-82.5, 2.6)], 1.5).paint(GUNMETAL)
    post = block((-0.7, 2.5, POST - 0.6), (0.7, SIGHT_LINE - 1.3, POST + 0.6)).paint(SOOT)
    bead = block((-0.7, SIGHT_LINE - 1.3, POST - 0.6), (0.7, SIGHT_LINE, POST + 0.6), top=(0.6, 1)).paint(
        CYAN
    )
    base = prism([(NOTCH + 1, 2.2), (-20, 2.2), (-19, 2.8), (NOTCH, 3.7)], 2.4, chamfer=0.2).paint(GUNMETAL)
    leaf = block((-1.6, 3.2, NOTCH - 0.3), (1.6, SIGHT_LINE - 1.7, NOTCH + 0.3), top=(1.2, 1))
    ear = block((1.0, SIGHT_LINE - 1.7, NOTCH - 0.3), (1.92, SIGHT_LINE, NOTCH + 0.3), top=(0.7, 1))
    dot = box(0.36, 0.36, 0.2).at(1.46, SIGHT_LINE - 0.4, NOTCH + 0.3).paint(CYAN)
    drum = pin(0.6, 3.6).at(0, 2.9, NOTCH - 1).paint(BRASS)
    return (leaf + mirror(ear + dot)).paint(SOOT) + drum + base + ramp + post + bead


def _stock() -> Model:
    wrist = prism([(13.6, -1.6), (25, -3), (25, -5.4), (13.6, -4.2)], 3.2, chamfer=0.7).paint(GUNMETAL)
    butt = prism([(24, -2.8), (42, -3.4), (43, -14), (39, -14), (24, -5.6)], 3.8, chamfer=1.0).paint(BONE)
    return rifle.bindings(CYAN) + wrist + butt + beam((0, -3, 42.6), (0, -14.4, 43.6), 4.1, 1.4).paint(BRASS)


def _stripper_clip() -> list[Joint]:
    """Modelled standing in its guide, with the rounds stacked over the open port."""
    rounds = row(parts.cartridge(0.78, 8.6, CYAN), ROUNDS, y=1.55).at(0, 5.2, -0.2)
    strip = block((-0.95, 1.4, -0.4), (0.95, 9.2, 0.2)).paint(STEEL)
    return [Joint("rounds", (0, 5, 0), rounds), Joint("strip", (0, 5, 0), strip)]


CARRY = Bend(pitch=1.5, yaw=9, roll=3, x=25, y=-13, z=-58)
OFFERED = moved(CARRY, pitch=-1, yaw=10, roll=14, x=-1, y=-3, z=-6)
SEATED, PRESSED, FLICKED = 0.45, 0.65, 0.69  # Shares of a reload.
POCKETED = Bend(x=-20, y=-56, z=6)
GONE: Pose = {"rounds": Bend(y=-8.7), "strip": Bend(300, 0, -400, x=40, y=-60, z=10)}


def _offering(x: float, y: float, z: float) -> Pose:
    """The clip in the left hand, this far from its guide."""
    clip, hand = Bend(x=x, y=y, z=z), Bend(pitch=32, yaw=-88, roll=21, x=x - 0.6, y=y + 8.5, z=z - 1)
    return {"gun": OFFERED, "rounds": clip, "strip": clip, **reach(hand, PINCHED, drop=44, splay=80)}


def _pressing(depth: float) -> Pose:
    """Two fingers drive the rounds down the strip."""
    hand = Bend(pitch=6, yaw=-92, roll=8, y=9.6 - depth, z=-3.6)
    pressed = {"gun": moved(OFFERED, y=-0.2 * depth), "rounds": Bend(y=-depth), "strip": Bend()}
    return {**pressed, **reach(hand, (-2, -2.4, -7.6), drop=36, splay=80)}


FEED: Clip = {
    0.29: _offering(POCKETED.x, POCKETED.y, POCKETED.z),
    0.36: _offering(-11, -2, 0),
    0.41: _offering(-0.5, 2.6, 0),
    SEATED: {**_offering(0, 0, 0), "gun": moved(OFFERED, y=-0.8)},
    0.5: _pressing(0),
    PRESSED: _pressing(7.4),
    FLICKED: {**_pressing(3), "gun": OFFERED, "rounds": Bend(y=-7.4), "strip": Bend(20, 0, -30, x=3, y=5)},
    0.73: {**_offering(-9, -3, 9), **GONE, "strip": Bend(120, 0, -180, x=20, y=8, z=4)},
    0.77: {**_offering(-6.6, -4.4, 16), **GONE, "gun": moved(CARRY, pitch=3, yaw=5, roll=-4, z=-6)},
}

RIG = rifle.rig(
    _sights() + _receiver() + _barrel() + _stock(),
    _stripper_clip(),
    CYAN,
    at_rest={"gun": CARRY, "rounds": POCKETED, "strip": POCKETED},
    aimed=Bend(y=-SIGHT_LINE, z=-33),
    feed=FEED,
)

HANDLING = rifle.handling(
    weight=4,
    kick=6.5,
    feeding=(0.5, PRESSED),
    feed={rifle.OPENED: RELAXED, 0.27: PINCH, SEATED: FLAT, PRESSED: SPREAD},
)

SOUNDS = {
    EventKind.FIRE: rifle.with_bolt(voice.shot(PITCH, boom=64, length=0.24, level=-13.5), PITCH),
    EventKind.RELOAD: rifle.reload_sound(PITCH, fed=SEATED, spilt=FLICKED),
    EventKind.DRAW: voice.drawing(PITCH),
}


def _headhunter(gun: Weapon) -> Weapon:
    return gun.with_modes(lambda mode: replace(mode, refunds=True))


def _skyhunter(gun: Weapon) -> Weapon:
    """In the air, the second scatter takes the first away."""
    sights = gun.sights and replace(gun.sights, air_scatter=0.0)
    return replace(gun, sights=sights)


LANCER = Weapon(
    id="lancer",
    name="Lancer",
    slot=3,
    magazine=ROUNDS,
    reload=2.0,
    versus=0.375,
    primary=FireMode(damage=120, interval=0.85, range=200, head=3, shove=7.5),
    sights=Sights(zoom=1.5, time=0.16, hip_scatter=2.5, air_scatter=5),
    alternate_name="Aim down the sights",
    mods=(
        Mod(
            "headhunter",
            "Headhunter",
            "A kill to the head gives the round back and skips the bolt",
            _headhunter,
        ),
        Mod("skyhunter", "Skyhunter", "Shots from the hip fly true while you are in the air", _skyhunter),
    ),
    glow=GLOW,
    rig=RIG,
    muzzle=seen_at(MUZZLE, CARRY),
    handling=HANDLING,
    casing=rifle.casing(CARRY, 0.06),
    sounds=SOUNDS,
)
