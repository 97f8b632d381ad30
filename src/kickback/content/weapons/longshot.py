"""The Longshot, a heavy .50 with a scope: it goes through a whole file of enemies.

Modelled in centimetres, on the action of `rifle`.
"""

from kickback.content.weapons import parts, rifle, voice
from kickback.content.weapons.changes import Bursting, Piercing
from kickback.content.weapons.hand import CUPPED, FLAT, PINCH, PINCHED, RELAXED, SPREAD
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
from kickback.core.shapes import beam, block, box, cylinder, prism
from kickback.sim.combat.weapon import Blast, FireMode, Mod, Sights, Weapon
from kickback.sim.events import EventKind

GLOW = "#c070ff"
VIOLET = Material("#7428ff", glow=1.7)  # Deeper than the flash, as glowing pales it.
GLASS = Material("#2a1260", glow=0.7, shine=1.0)
PITCH = 415  # Hertz.

ROUNDS = 4
MUZZLE = (0, 0, -94)
SIGHT_LINE = 7.2  # Over the bore: the scope's axis.


def _receiver() -> Model:
    body = prism(
        [(-23, 2.8), (-1, 2.8), (2.4, -0.6), (2.4, -5.4), (-20, -5.4), (-23, -3.6)], 6.6, chamfer=0.8
    )
    tray = prism([(2, -0.8), (15, -1.4), (15, -4), (12, -5), (2, -5)], 4.8, chamfer=0.6)
    bridge = prism([(0, -1), (0, 2.3), (4.2, 2.3), (5, -1)], 4.2, chamfer=0.7)
    bezel = prism([(-21, 1.4), (-2.2, 1.4), (-0.2, -3.2), (-19.4, -3.2)], 6.85).paint(BRASS)
    panel = prism([(-20.6, 1.15), (-2.4, 1.15), (-0.6, -2.95), (-19.2, -2.95)], 6.9).paint(SOOT)
    cells = group(
        box(7.05, 2.9, 2.7)
        .turned(pitch=-20)
        .at(0, -0.9, -0.1 - 4.2 * number)
        .paint(parts.cell(VIOLET, number))
        for number in range(1, ROUNDS + 1)
    )
    cells += parts.spare_cells(VIOLET, range(5, 8), (7.6, 1.4, 2.6), (0, -4.7, -12), (0, 0, -3.7))
    screws = screw(0.55, 5.1).at(0, -3.2, 5) + screw(0.55, 5.1).at(0, -3.2, 11.6)
    return cells + panel + bezel + screws + bridge.paint(STEEL) + (tray + body).paint(GUNMETAL)


def _barrel() -> Model:
    shroud = prism([(-23, 2.6), (-55, 2.6), (-58, 0), (-55, -2), (-23, -2)], 5.2, chamfer=1.1).paint(STEEL)
    vents = row(box(5.3, 1.3, 2.0).turned(pitch=-18), 6, z=4.3).at(0, 0.6, -41).paint(VIOLET)
    collar = prism([(-22.4, 3.1), (-24.4, 3.1), (-24.4, -5.5), (-22.4, -5.5)], 7.0, chamfer=0.8).paint(BRASS)
    barrel = tube(2.1, -83, -55, taper=0.9).paint(GUNMETAL)
    bands = row(tube(2.35, -0.6, 0.6), 2, z=17).at(z=-70.5).paint(BRASS).decor()
    flutes = mirror(beam((1.9, 0, -64), (1.8, 0, -77), 0.3, 0.6)).paint(VIOLET)
    brake = beam((0, 0, -82), (0, 0, -94), 9.0, 5.2, chamfer=0.9, tip=(0.7, 0.9)).paint(GUNMETAL)
    ports = group(box(width, 2.6, 1.6).at(z=z) for width, z in ((8.6, -85.4), (7.8, -88.6), (7.1, -91.6)))
    leg = beam((2.2, -3.4, -52), (2.6, -3.4, -73), 1.0, 1.0).paint(GUNMETAL)
    foot = box(1.6, 2.2, 1.6).at(2.6, -3.6, -73.5).paint(BRASS)
    bipod = mirror(leg + foot) + pin(1.2, 6.6).at(0, -3.2, -52).paint(BRASS)
    return (
        collar
        + rifle.fore_end(-48)
        + vents
        + shroud
        + barrel
        + bands
        + flutes
        + brake
        + ports.paint(VIOLET)
        + bipod
    )


def _scope() -> Model:
    body = tube(1.6, -20, -1) + spindle([(3.1, -33), (3.1, -26), (1.6, -19.5)])
    eyepiece = spindle([(1.6, -3), (2.35, 0), (2.35, 5.4)], sides=10)
    knurls = tube(2.5, 1, 2.4, sides=10).paint(STEEL).decor()
    rims = tube(3.3, -34.2, -32.6) + tube(2.55, 4.8, 5.8, sides=10, bevel=0.2)
    lenses = tube(2.8, -34.3, -34).decor() + spindle([(1.9, 5.9), (1.3, 6.2), (0.4, 6.32)], sides=10)
    cup = tube(2.2, 5.7, 5.9, sides=10).paint(SOOT)
    hairs = (box(2.0, 0.07, 0.1) + box(0.07, 2.0, 0.12)).at(z=6.35)
    halo = tube(3.2, -27.6, -27)
    turret = cylinder(1.1, 1.6).at(0, 2.3).paint(BRASS) + cylinder(1.35, 0.8, chamfer=0.2).at(0, 3.3).paint(
        GUNMETAL
    )
    turrets = (turret + turret.turned(roll=90) + box(3.7, 3.7, 3.9, chamfer=0.9).paint(GUNMETAL)).at(z=-11)
    mount = tube(2.05, -0.8, 0.8) + box(2.2, 2.6, 1.6).at(0, -2.7)
    mounts = row(mount, 2, z=11).at(z=-11).paint(STEEL)
    optics = (
        hairs.paint(VIOLET)
        + lenses.paint(GLASS)
        + cup
        + rims.paint(BRASS)
        + knurls
        + (eyepiece + body).paint(GUNMETAL)
    )
    rail = (
        block((-1.3, 2.7, -21), (1.3, 3.2, -2))
        + row(box(2.7, 0.35, 0.7), 10, z=1.9).at(0, 3.3, -11.5).decor()
    )
    return (optics + halo.paint(VIOLET) + turrets + mounts).at(y=SIGHT_LINE) + rail.paint(STEEL)


def _stock() -> Model:
    frame = beam((0, -2.8, 14), (0, -4, 42), 3.2, 2.4, chamfer=0.5) + beam(
        (-0.6, -15.6, 16), (-0.6, -13, 42), 1.6, 1.4
    )
    cheek = prism([(24, -2.6), (26, -1.6), (39, -1.6), (40, -5.6), (25, -4.8)], 4.4, chamfer=1.0)
    pad = beam((0, -2, 42), (0, -16, 43), 4.6, 2.6, chamfer=0.6)
    return rifle.bindings(VIOLET) + frame.paint(GUNMETAL) + cheek.paint(BONE) + pad.paint(BRASS)


def _magazine() -> Joint:
    body = prism([(1, -2), (-9, -2), (-9.6, -12), (0.6, -13)], 3.2, chamfer=0.35).paint(STEEL)
    plate = beam((0, -13.2, 1.1), (0, -12.1, -10.1), 3.9, 1.1, chamfer=0.25).paint(BONE)
    window = beam((0, -5.8, -4.2), (0, -11.2, -4.5), 3.4, 0.9).paint(VIOLET)
    ribs = row(box(3.35, 5.6, 0.7), 2, z=5).at(0, -8.6, -4.4).paint(GUNMETAL).decor()
    top_round = parts.cartridge(1.05, 9.4, VIOLET).at(0, -1.3, 0.6)
    return Joint("magazine", (0, -6, -4), body + plate + window + ribs + top_round)


CARRY = Bend(pitch=2, yaw=9, roll=3, x=27, y=-15.5, z=-63)
TILTED = moved(CARRY, pitch=15, yaw=2, roll=-36, x=-2, y=6, z=-6)
DROPPED, FED = 0.31, 0.61  # Shares of a reload.


def _carrying(x: float, y: float, z: float) -> Pose:
    """The magazine in the left hand, this far from its well."""
    hand = Bend(pitch=43, yaw=-23, roll=54, x=x - 2.6, y=y - 11.5, z=z + 1.6)
    return {"gun": TILTED, "magazine": Bend(x=x, y=y, z=z), **reach(hand, PINCHED, drop=36, splay=30)}


def _slapping(gap: float, short: float) -> Pose:
    """The palm this far under a magazine that is `short` of home."""
    hand = Bend(pitch=8, yaw=-55, roll=176, y=-13.8 - short - gap, z=-4)
    return {"gun": TILTED, "magazine": Bend(y=-short), **reach(hand, CUPPED, drop=30, splay=34)}


FEED: Clip = {
    0.235: {
        **_carrying(-11, 4, 9),
        "magazine": Bend(),
        "gun": moved(CARRY, pitch=8, yaw=3, roll=-18, y=2, z=-6),
    },
    0.275: _carrying(0, 0, 0),
    DROPPED: {**_carrying(0, -8, 0), "gun": moved(TILTED, pitch=-2, y=-1)},
    0.38: _carrying(14, -52, 16),
    0.41: _carrying(14, -52, 16),
    0.48: _carrying(0, -9, 0),
    0.525: _carrying(0, -2.5, 0),
    0.55: {**_carrying(-7, -8, 2), "magazine": Bend(y=-2.5)},
    0.58: _slapping(7, 2.5),
    FED: {**_slapping(0, 0), "gun": moved(TILTED, pitch=3, roll=-4, y=2.4)},
    0.65: _slapping(3, 0),
    0.69: {**_carrying(-12, -6, 5), "magazine": Bend()},
    0.73: {
        **_carrying(-13, 4, 10),
        "magazine": Bend(),
        "gun": moved(CARRY, pitch=8, yaw=3, roll=-18, y=2, z=-6),
    },
}

RIG = rifle.rig(
    _scope() + _receiver() + _barrel() + _stock(),
    [_magazine()],
    VIOLET,
    at_rest={"gun": CARRY},
    aimed=Bend(y=-SIGHT_LINE, z=-17),
    feed=FEED,
)

HANDLING = rifle.handling(
    weight=8,
    kick=10,
    feeding=(FED, rifle.CLOSED),
    feed={rifle.OPENED: SPREAD, 0.25: PINCH, 0.53: FLAT, 0.66: RELAXED},
)

SOUNDS = {
    EventKind.FIRE: rifle.with_bolt(voice.shot(PITCH, boom=36, length=0.48, level=-12), PITCH),
    EventKind.RELOAD: rifle.reload_sound(PITCH, fed=FED, spilt=DROPPED),
    EventKind.DRAW: voice.drawing(PITCH),
}


_TIP = Blast(damage=90, self_damage=15, radius=4, push=9)

LONGSHOT = Weapon(
    id="longshot",
    name="Longshot",
    slot=4,
    magazine=ROUNDS,
    reload=2.8,
    versus=0.3,
    primary=FireMode(damage=300, interval=1.25, range=300, head=1.5, shove=14, pierce=3),
    sights=Sights(zoom=4, time=0.24, hip_scatter=5, air_scatter=8, pace=0.6, scoped=True),
    alternate_name="Scope",
    mods=(
        Mod("explosive", "Explosive Tips", "Rounds burst where they first strike", Bursting(_TIP)),
        Mod("tungsten", "Tungsten Core", "Rounds pass through {pierce:g} more enemies", Piercing(3)),
    ),
    glow=GLOW,
    rig=RIG,
    muzzle=seen_at(MUZZLE, CARRY),
    handling=HANDLING,
    casing=rifle.casing(CARRY, 0.085),
    sounds=SOUNDS,
)
