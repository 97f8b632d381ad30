"""Margherit', the double-barrel shotgun: the best engine in the game.

Modelled in centimetres, with the origin on the breech face between the two bores.
"""

from dataclasses import replace

from kickback.content.weapons import holding, parts, voice
from kickback.content.weapons.changes import Kicking
from kickback.content.weapons.hand import CUPPED, PINCH, PINCHED, SPREAD
from kickback.content.weapons.holding import PULLED, reach
from kickback.content.weapons.motion import breathing, held_rig, inspection, moved, seen_at
from kickback.content.weapons.parts import (
    BONE,
    BRASS,
    GUNMETAL,
    ORIGIN,
    SOOT,
    STAIN,
    STEEL,
    pin,
    screw,
    spindle,
    tube,
)
from kickback.core.hand import HandPose
from kickback.core.material import Material
from kickback.core.model import Model, mirror, row
from kickback.core.rig import Bend, Clip, Joint, Pose
from kickback.core.shapes import beam, box, cylinder, prism
from kickback.core.sound import Click
from kickback.core.vec import Vec3
from kickback.sim.combat.weapon import Blast, Casing, FireMode, Handling, Mod, Weapon, square
from kickback.sim.events import EventKind

GLOW = "#ff7030"
EMBER = Material("#ff5014", glow=1.8)  # Deeper than the flash, as glowing pales it.
HULL = Material("#b82820", shine=0.3)
PITCH = 620  # Hertz.

BORE = 2.3  # From the middle of the gun to the middle of a barrel.
MUZZLE = (0, 0, -58)
HINGE = (0, -4, -7)


def _barrels() -> Model:
    barrel = tube(2.3, -53, -13).paint(GUNMETAL)
    chamber = tube(2.6, -13, 0, taper=0.97, bevel=0.2).paint(GUNMETAL)
    mouths = tube(1.75, -1, 0.05).paint(SOOT) + tube(1.9, -58.05, -57, sides=6).paint(SOOT).decor()
    band = tube(2.75, -14.4, -12.6).paint(BRASS)
    inlays = tube(2.62, -2.4, -2.0).paint(BRASS).decor()
    crown = spindle([(2.7, -58), (2.8, -52), (2.3, -50.5)]).paint(STEEL)
    ports = row(box(0.5, 2.2, 0.9), 3, z=1.7).at(2.55, 0, -54.8).turned(roll=25).paint(EMBER).decor()
    rib = beam((0, 2.6, -0.1), (0, 2.7, -57.5), 1.3, 0.45, chamfer=0.1).paint(STEEL)
    posts = row(box(0.8, 1.6, 1.6), 8, z=6).at(0, 1.7, -29).paint(GUNMETAL).decor()
    fuse = beam((0, 1.5, -15), (0, 1.5, -50), 1.5, 0.5) + beam((0, 2.85, -16), (0, 2.93, -50), 0.3, 0.1)
    bead = cylinder(0.55, 1.3, sides=6, top=0.5).at(0, 3.5, -56)
    pair = mirror((barrel + chamber + mouths + band + inlays + crown + ports).at(BORE))
    return pair + rib + posts + (fuse + bead).paint(EMBER)


def _fore_end() -> Model:
    stock = prism([(-8.5, -1), (-35, -1), (-35, -4.2), (-31, -6), (-8.5, -6)], 8.0, chamfer=1.4)
    cuts = row(box(8.06, 1.9, 0.2).turned(pitch=-25), 8, z=1.0).at(0, -3.5, -25).paint(STAIN).decor()
    cap = prism([(-34.6, -0.7), (-38, -0.7), (-37, -2.8), (-34.6, -4.4)], 7.4, chamfer=0.5)
    grille = prism([(-8.6, -1.6), (-19, -1.6), (-17.6, -5.0), (-8.6, -5.4)], 8.9, chamfer=0.35)
    vents = row(box(9.0, 1.7, 0.8).turned(pitch=-20), 4, z=1.8).at(0, -3.5, -13.4)
    return stock.paint(BONE) + cuts + cap.paint(BRASS) + grille.paint(GUNMETAL) + vents.paint(EMBER)


def _receiver() -> Model:
    body = prism([(0.1, -0.6), (5, -0.9), (9, -2.4), (9.6, -6), (0.1, -6.2)], 6.6, chamfer=1.1)
    tang = prism([(0.1, 0.2), (6, -0.4), (11, -2.5), (11, -3.2), (0.1, -3)], 2.2, chamfer=0.3)
    bar = prism([(0.6, -1.9), (-8, -1.9), (-8.6, -4.2), (-7, -6), (0.6, -6.2)], 8.6, chamfer=0.6)
    lock_plate = prism([(0.8, -2.1), (6.2, -2.3), (7.8, -3.6), (6.5, -5), (0.8, -5.3)], 7.3, chamfer=0.3)
    scroll = row(box(8.66, 0.9, 0.9).turned(pitch=45), 3, z=1.6).at(0, -4, -2.6).paint(BRASS).decor()
    wrist = prism([(8.5, -2.2), (11.6, -3.2), (13.6, -5.4), (13, -6.4), (8.5, -6.4)], 3.8, chamfer=0.9)
    return (
        (body + bar).paint(STEEL)
        + (tang + lock_plate).paint(GUNMETAL)
        + pin(1.2, 9.2, sides=8, bevel=0.25).at(*HINGE).paint(BRASS)
        + screw(0.45, 7.6).at(0, -3.7, 1.9)
        + scroll
        + wrist.paint(BONE)
        + _fence(cell=2).at(-BORE)
        + _fence(cell=1).at(BORE)
        + parts.spare_cells(EMBER, range(3, 6), (9.6, 2.0, 1.5), (0, -3.6, 2.2), (0, 0, -2.7))
    )


def _fence(cell: int) -> Model:
    """What closes a barrel, with a caged lamp that shows the player whether it is loaded."""
    bezel = spindle([(2.7, 0.1), (2.7, 1.3), (2.1, 2.3)]).paint(GUNMETAL)
    lamp = spindle([(1.35, 2.4), (0.85, 2.9)]).paint(parts.cell(EMBER, cell))
    cage = (box(3.1, 0.28, 0.7) + box(0.28, 3.1, 0.7)).turned(roll=45).at(z=2.65).paint(GUNMETAL).decor()
    return bezel + tube(1.75, 2.2, 2.5).paint(BRASS) + lamp + cage


def _hammer() -> Joint:
    axle = (3.95, -3.7, 5.0)
    model = parts.hammer(0.9).scaled(0.8, 0.8, 0.8).paint(STEEL) + pin(0.7, 1.1).paint(BRASS)
    return Joint("hammer", axle, model.turned(pitch=14).at(*axle))


def _lever() -> Joint:
    boss = cylinder(0.9, 0.9, chamfer=0.2).at(0, 0.1, 4.6)
    thumbpiece = beam((0, 0.2, 5), (0.2, -1.1, 9.4), 0.6, 0.5, chamfer=0.12, tip=(2.4, 1.0))
    return Joint("lever", (0, 0, 4.6), (boss + thumbpiece).paint(BRASS))


def _shells() -> Joint:
    shell = tube(1.5, -7, -1.6).paint(HULL) + tube(1.62, -1.6, 0.2).paint(BRASS)
    primer = tube(0.6, 0, 0.3, sides=6).paint(EMBER)
    return Joint("shells", (0, 0, -3), mirror((shell + primer).at(BORE)))


GRIP = holding.grip(-6.2, 11.8, EMBER)
BARRELS = Joint("barrels", HINGE, _barrels() + _fore_end(), [_shells(), holding.free_arm(EMBER)])
GUN = Joint("gun", ORIGIN, _receiver() + GRIP.model, [*GRIP.joints, _lever(), *_hammer().pair(), BARRELS])

CARRY = Bend(pitch=3, yaw=10, roll=4, x=27, y=-13.5, z=-60)
SUPPORT = Bend(pitch=6, yaw=-52, roll=172, x=-2.2, y=-6.5, z=-25)
CRADLE = HandPose(
    (13, 23, -5, -2), (4, -8, 31, 17), (0, 0, 34, 37), (0, 9, 39, 32), (0, 15, 29, 25), holds=True
)
IDLE: Pose = {"gun": CARRY, **reach(SUPPORT, CUPPED, drop=44, splay=33)}


def _shot(*hammers: str) -> Clip:
    fired = {**IDLE, **PULLED, **dict.fromkeys(hammers, Bend(pitch=-42))}
    return {0: IDLE, 0.03: fired, 0.55: fired, 0.8: IDLE}


OPENED, FED, CLOSED = 0.14, 0.56, 0.86  # Shares of a reload.
TILTED = Bend(pitch=14, yaw=20, roll=-4, x=24, y=-15, z=-62)
UNLATCHED: Pose = {**IDLE, "lever": Bend(yaw=40)}
OPEN: Pose = {**UNLATCHED, "gun": TILTED, "barrels": Bend(pitch=-38)}
BENEATH = reach(moved(SUPPORT, x=-3, y=-9), CUPPED, drop=52, splay=40)
ASIDE = reach(Bend(pitch=25, yaw=-80, roll=80, x=-20, y=-4, z=-12), CUPPED, drop=55, splay=66)


def _feeding(x: float, y: float, z: float, *, slipped: float = 0) -> Pose:
    """Two shells this far from the chambers, in the left hand until they have `slipped` on from it."""
    hand = Bend(pitch=40, yaw=-102, roll=8, x=x - 3.6, y=y + 1.1, z=z - 0.8 + slipped)
    return {**OPEN, "shells": Bend(x=x, y=y, z=z), **reach(hand, PINCHED, drop=50, splay=95)}


AT_THE_BELT = _feeding(-20, -44, -4)
UNLOADED: Pose = {"shells": AT_THE_BELT["shells"]}

RELOAD: Clip = {
    0: {**IDLE, **UNLOADED},
    0.05: {**UNLATCHED, **UNLOADED, "gun": moved(CARRY, pitch=5, yaw=1, y=1)},
    OPENED: {**OPEN, **UNLOADED, "gun": moved(TILTED, pitch=-4, y=-1.5), "barrels": Bend(pitch=-44)},
    0.2: {**OPEN, **UNLOADED, **BENEATH},
    0.26: AT_THE_BELT,
    0.29: AT_THE_BELT,
    0.4: _feeding(-7, 1, 9.5),
    0.47: _feeding(0, 0.5, 7.6),
    FED: {**_feeding(0, 0, 0, slipped=3.4), "gun": moved(TILTED, pitch=-3, y=-1, z=-2)},
    0.65: {**OPEN, **ASIDE},
    0.73: {**OPEN, **BENEATH, "gun": moved(TILTED, pitch=-4, y=-1)},
    0.79: {**OPEN, "gun": moved(TILTED, pitch=-6, y=-2)},
    CLOSED: {**IDLE, "gun": moved(CARRY, pitch=8, yaw=1, y=2)},
    0.94: {**IDLE, "gun": moved(CARRY, pitch=-1, y=-0.4)},
    1: IDLE,
}

RIG = held_rig(
    GUN,
    GRIP.pose,
    idle=breathing(IDLE),
    fire=_shot("hammer.l"),
    last_round=_shot("hammer.r"),
    alt_fire=_shot("hammer.l", "hammer.r"),
    reload=RELOAD,
    inspect=inspection(
        IDLE,
        Bend(2, 52, -8, x=19, y=-11, z=-62),
        {**UNLATCHED, "barrels": Bend(pitch=-24), "shells": Bend(z=1.6)},
    ),
)

HANDLING = Handling(
    weight=3.2,
    kick=9,
    feeding=(FED, CLOSED),
    support=CRADLE,
    gestures={"reload": {0.22: PINCH, 0.47: SPREAD, 0.68: CRADLE}},
)

CASING = Casing(
    during=EventKind.RELOAD,
    most=2,
    share=OPENED,
    position=seen_at((0, 3.5, -1), TILTED),
    velocity=Vec3(0.9, 2.2, -0.2),
    length=0.07,
    radius=0.015,
    colour=HULL.colour,
)

SOUNDS = {
    EventKind.FIRE: voice.shot(PITCH, boom=52, length=0.3, level=-13.5),
    EventKind.ALT_FIRE: voice.shot(PITCH * 0.75, boom=40, length=0.46, level=-12).of(Click(2600, at=0.018)),
    EventKind.RELOAD: voice.latch(PITCH)
    .then(OPENED, voice.opening(PITCH))
    .then(FED, voice.feeding(PITCH))
    .then(CLOSED, voice.closing(PITCH)),
    EventKind.DRAW: voice.drawing(PITCH),
}

_BETWEEN_THE_ROWS = ((-0.5, -0.5), (0.5, -0.5), (-0.5, 0.5), (0.5, 0.5), (0.0, 0.25))


def _dragon_breath(gun: Weapon) -> Weapon:
    return gun.with_modes(lambda mode: replace(mode, pattern=mode.pattern + _BETWEEN_THE_ROWS * mode.rounds))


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
        Mod("mule", "Mule Kick", "{kickback:g} times the kickback", Kicking(1.75)),
    ),
    glow=GLOW,
    rig=RIG,
    muzzle=seen_at(MUZZLE, CARRY),
    handling=HANDLING,
    casing=CASING,
    sounds=SOUNDS,
)
