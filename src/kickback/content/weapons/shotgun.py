"""Margherit', the double-barrel shotgun: the best engine in the game.

Modelled in centimetres, with the origin on the breech face between the two bores.
"""

from dataclasses import replace

from kickback.content.weapons import parts
from kickback.content.weapons.parts import (
    BONE,
    BRASS,
    GUNMETAL,
    ORIGIN,
    SOOT,
    STEEL,
    moved,
    pin,
    spindle,
    tube,
)
from kickback.core.material import Material
from kickback.core.model import Model, mirror, row
from kickback.core.rig import Bend, Clip, Joint, Pose
from kickback.core.shapes import beam, box, cylinder, prism
from kickback.core.sound import Click, Group, Noise, Ring, Sound, Thump
from kickback.sim.combat.weapon import Blast, FireMode, Mod, Weapon, square
from kickback.sim.events import EventKind

GLOW = "#ff7030"
EMBER = Material("#ff5818", glow=1.8)  # Deeper than the flash, as glowing pales it.
HULL = Material("#a02824", shine=0.2)

BORE = 2.35  # From the middle of the gun to the middle of a barrel.
MUZZLE = (0, 0, -58)
HINGE = (0, -4, -7)


def _barrels() -> Model:
    barrel = tube(2.45, -53, -13, sides=10).paint(GUNMETAL)
    chamber = tube(2.7, -13, 0, sides=10).paint(GUNMETAL)
    mouth = tube(1.8, -1, 0.05).paint(SOOT)
    band = tube(2.85, -14.6, -12.6, sides=10, taper=0.95).paint(BRASS)
    crown = spindle([(2.8, -58), (2.9, -52), (2.4, -51)], sides=10).paint(STEEL)
    rib = beam((0, 1.7, -0.1), (0, 1.9, -57.5), 1.3, 1.8).paint(STEEL)
    inlay = beam((0, 2.65, -16), (0, 2.8, -50), 0.5, 0.2).paint(EMBER)
    bead = cylinder(0.7, 1.6, sides=6, top=0.5).at(0, 3.5, -56).paint(EMBER)
    return mirror((barrel + chamber + mouth + band + crown).at(BORE)) + rib + inlay + bead


def _fore_end() -> Model:
    stock = prism([(-8.5, -0.9), (-33, -0.9), (-33, -3.4), (-28, -5), (-8.5, -5.8)], 10.2, chamfer=1.1)
    cap = prism([(-32.6, -0.7), (-36, -0.7), (-35, -2.6), (-32.6, -3.7)], 9.2)
    grille = prism([(-10, -2.2), (-19, -2.2), (-18, -4.2), (-10, -4.6)], 10.4)
    vents = row(box(10.5, 1.5, 0.9).turned(pitch=-20), 4, z=1.9).at(0, -3.25, -14.2)
    return stock.paint(BONE) + cap.paint(BRASS) + grille.paint(GUNMETAL) + vents.paint(EMBER)


def _receiver() -> Model:
    body = prism([(0.1, -0.6), (5, -0.9), (9, -2.2), (9, -5), (0.1, -6.2)], 7.6, chamfer=1.0)
    tang = prism([(0.1, -0.2), (6, -0.5), (10.8, -2.3), (10.8, -3), (0.1, -3)], 2.6, chamfer=0.3)
    bar = prism([(0.6, -1.9), (-8, -1.9), (-8.6, -4.2), (-7, -6), (0.6, -6.2)], 9.4, chamfer=0.6)
    lock_plate = prism([(0.8, -2.1), (6.5, -2.3), (7.6, -3.5), (6.5, -4.7), (0.8, -5.3)], 8.2, chamfer=0.3)
    screws = pin(1.25, 10.2, sides=8).at(*HINGE) + pin(0.5, 8.9).at(0, -3.6, 2)
    guard = beam((0, -6, 0), (0, -9.6, 1.6), 1.5, 0.5) + beam((0, -9.5, 1.4), (0, -9.3, 9), 1.5, 0.5)
    grip = prism([(8.5, -1.6), (11.6, -3), (13.5, -5.5), (18, -14), (12, -15), (8.5, -6)], 4.6, chamfer=1.2)
    return (
        (body + bar).paint(STEEL)
        + (tang + lock_plate).paint(GUNMETAL)
        + (screws + guard).paint(BRASS)
        + grip.paint(BONE)
        + _fence(cell=1).at(-BORE)
        + _fence(cell=2).at(BORE)
        + parts.spare_cells(EMBER, range(3, 6), (10.4, 2.2, 1.6), (0, -3.4, 3.6), (0, 0, -2.9))
    )


def _fence(cell: int) -> Model:
    """What closes a barrel, with a lamp that shows the player whether it is loaded."""
    bezel = spindle([(2.85, 0.1), (2.85, 1.2), (2.2, 2.2)], sides=10).paint(STEEL)
    lamp = spindle([(1.5, 2.2), (1.0, 2.9)], sides=10).paint(parts.cell(EMBER, cell))
    return bezel + tube(1.9, 2.2, 2.4, sides=10).paint(GUNMETAL) + lamp


def _hammer() -> Joint:
    axle = (4.45, -3.9, 5.0)
    model = parts.hammer(0.9).scaled(0.8, 0.8, 0.8).paint(BRASS) + pin(0.6, 1.2).paint(STEEL)
    return Joint("hammer", axle, model.turned(pitch=14).at(*axle))


def _lever() -> Joint:
    boss = cylinder(0.9, 1.0, sides=6).at(0, -0.1, 5)
    thumbpiece = beam((0, 0, 5), (0.2, -1.1, 9.8), 0.7, 0.6, tip=(2.2, 1.0))
    return Joint("lever", (0, 0, 5), (boss + thumbpiece).paint(BRASS))


def _shells() -> Joint:
    shell = tube(1.5, -7, -1.4).paint(HULL) + tube(1.65, -1.4, 0.2).paint(BRASS)
    primer = tube(0.6, 0, 0.3, sides=6).paint(EMBER)
    return Joint("shells", (0, 0, -3), mirror((shell + primer).at(BORE)))


RIGHT_ARM = parts.gun_arm(Bend(pitch=-24, y=-8.6, z=12), (10, -26, 42), EMBER)

BARRELS = Joint("barrels", HINGE, _barrels() + _fore_end(), [_shells(), parts.free_arm(parts.CRADLE, EMBER)])
GUN = Joint("gun", ORIGIN, _receiver() + RIGHT_ARM, [BARRELS, _lever(), *_hammer().pair()])

CARRY = Bend(pitch=3, yaw=10, roll=6, x=22, y=-15, z=-56)
SUPPORT = Bend(yaw=-80, roll=84, x=-0.6, y=-3.6, z=-26)
IDLE: Pose = {"gun": CARRY, **parts.reach(SUPPORT, drop=40, splay=52)}
STRUCK = Bend(pitch=-42)


def _shot(force: float, *hammers: str) -> Clip:
    """The gun is driven back first and climbs after, then dips past its rest."""
    fired = {**IDLE, **dict.fromkeys(hammers, STRUCK)}
    return {
        0: IDLE,
        0.06: {**fired, "gun": moved(CARRY, pitch=4 * force, z=6 * force)},
        0.15: {**fired, "gun": moved(CARRY, pitch=11 * force, roll=-5 * force, y=2 * force, z=6.5 * force)},
        0.42: {**fired, "gun": moved(CARRY, pitch=4 * force, roll=-force, y=0.6 * force, z=2 * force)},
        0.72: {**IDLE, "gun": moved(CARRY, pitch=-1.2 * force, y=-0.4 * force, z=-0.6 * force)},
        1: IDLE,
    }


TILTED = Bend(pitch=12, yaw=24, roll=6, x=18, y=-14, z=-62)
UNLATCHED: Pose = {**IDLE, "lever": Bend(yaw=40)}
OPEN: Pose = {**UNLATCHED, "gun": TILTED, "barrels": Bend(pitch=-36)}
LETTING_GO = parts.reach(Bend(yaw=-60, roll=50, x=-12, y=-6, z=-10), drop=50, splay=50)


def _feeding(x: float, y: float, z: float) -> Pose:
    """The left hand with two shells in its fingers, this far from the chambers."""
    hand = Bend(yaw=-80, roll=70, x=x - 2.5, y=y + 0.2, z=z - 1)
    return {**OPEN, "shells": Bend(x=x, y=y, z=z), **parts.reach(hand, drop=42, splay=70)}


AT_THE_BELT = _feeding(-18, -36, 12)

# One pair of shells does both jobs: it is thrown over the shoulder, and comes round below the screen.
RELOAD: Clip = {
    0: IDLE,
    0.04: {**UNLATCHED, "gun": moved(CARRY, pitch=6, yaw=3, y=1)},
    0.125: {**OPEN, "gun": moved(TILTED, pitch=-4, y=-1.5), "barrels": Bend(pitch=-42), "shells": Bend(z=2)},
    0.2: {**OPEN, **LETTING_GO, "shells": Bend(70, 25, 30, x=3, y=5, z=24)},
    0.28: {**AT_THE_BELT, "shells": Bend(160, 50, 60, x=14, y=2, z=90)},
    0.295: {**AT_THE_BELT, "shells": Bend(y=-90, z=60)},
    0.31: AT_THE_BELT,
    0.32: AT_THE_BELT,
    0.41: _feeding(-4, 0, 11),
    0.46: _feeding(0, 0.4, 7.5),
    0.53: {**_feeding(0, 0, 0), "gun": moved(TILTED, pitch=-3, y=-1, z=-2)},
    0.63: {**OPEN, **LETTING_GO},
    0.74: {**OPEN, "gun": moved(TILTED, pitch=-6, y=-2)},
    0.85: {**IDLE, "gun": moved(CARRY, pitch=9, yaw=4, x=-2, y=2.5)},
    0.93: {**IDLE, "gun": moved(CARRY, pitch=-1, y=-0.4)},
    1: IDLE,
}

RIG = parts.held_rig(
    GUN,
    idle=parts.breathing(IDLE),
    fire=_shot(1, "hammer.l"),
    alt_fire=_shot(2, "hammer.l", "hammer.r"),
    reload=RELOAD,
    inspect=parts.inspection(
        IDLE,
        Bend(12, 54, -8, x=19, y=-8, z=-62),
        {**UNLATCHED, "barrels": Bend(pitch=-22), "shells": Bend(z=3)},
    ),
)

SOUNDS = {
    EventKind.FIRE: Sound(Group.GUN, level=-13.5, drive=6, tail=1.0).of(
        Click(3200),
        Thump(240, 52, 0.3),
        Noise(2600, 500, 0.32, octaves=3.5, gain=1.7),
        Noise(6500, 3000, 0.1, gain=0.5),
        Ring(540, 0.4, gain=0.15),
    ),
    EventKind.ALT_FIRE: Sound(Group.GUN, level=-12, drive=9, tail=1.4).of(
        Click(2600, at=(0, 0.018)),
        Thump(200, 40, 0.5, gain=1.1),
        Noise(2300, 350, 0.45, at=(0, 0.018), octaves=3.5, gain=1.3),
        Noise(6000, 2500, 0.14, gain=0.5),
        Ring(405, 0.6, gain=0.15),
    ),
    # The lever, then three beats: broken open, shells in, snapped shut.
    EventKind.RELOAD: Sound(Group.HANDS, level=-23, drive=2, variants=2).of(
        Click(2800, at=(0, 0.1, 0.42, 0.46, 0.68), gain=0.5),
        Ring(760, 0.14, at=0.1, gain=0.5),
        Noise(1400, 3200, 0.14, at=0.11, rise=0.02, gain=0.2),
        Thump(560, 300, 0.06, at=(0.42, 0.46), gain=0.5),
        Thump(260, 100, 0.1, at=0.68),
        Ring(1050, 0.12, at=(0.68, 0.69), gain=0.7),
    ),
    EventKind.DRAW: Sound(Group.HANDS, level=-27, drive=1.5).of(
        Click(2400, at=(0, 0.13), gain=0.6),
        Noise(700, 2000, 0.08, rise=0.08, gain=0.35),
        Thump(220, 110, 0.08, at=0.13),
        Ring(820, 0.15, at=0.13, gain=0.6),
    ),
}

_BETWEEN_THE_ROWS = ((-0.5, -0.5), (0.5, -0.5), (-0.5, 0.5), (0.5, 0.5), (0.0, 0.25))


def _dragon_breath(gun: Weapon) -> Weapon:
    return gun.with_modes(lambda mode: replace(mode, pattern=mode.pattern + _BETWEEN_THE_ROWS * mode.rounds))


def _mule_kick(gun: Weapon) -> Weapon:
    return gun.with_modes(lambda mode: replace(mode, kickback=mode.kickback * 1.75))


SHOTGUN = Weapon(
    id="shotgun",
    name="Margherit'",
    slot=2,
    magazine=2,
    reload=0.8,
    primary=FireMode(
        damage=10,
        pattern=square(3),
        spread=5,
        interval=0.21,
        range=60,
        shove=1.7,
        kickback=8,
        blast=Blast(damage=45, self_damage=6, radius=3.5, push=7),
    ),
    alternate=FireMode(
        damage=10,
        pattern=square(6, checkered=True),
        spread=10,
        interval=0.63,
        range=60,
        shove=1.7,
        kickback=16,
        blast=Blast(damage=100, self_damage=30, radius=5, push=13),
        rounds=2,
    ),
    alternate_name="Both barrels",
    mods=(
        Mod("dragon", "Dragon Breath", "Five more pellets a barrel", _dragon_breath),
        Mod("mule", "Mule Kick", "Three quarters more kickback", _mule_kick),
    ),
    glow=GLOW,
    rig=RIG,
    muzzle=parts.seen_at(MUZZLE, CARRY),
    sounds=SOUNDS,
)
