"""The Lancer, a long, slim bolt rifle with iron sights: one round to the head is enough.

Modelled in centimetres, on the action of `rifle`.
"""

from dataclasses import replace

from kickback.content.weapons import parts, rifle
from kickback.content.weapons.parts import BONE, BRASS, GUNMETAL, SOOT, STEEL, pin, spindle, tube
from kickback.core.material import Material
from kickback.core.model import Model, group, mirror, row
from kickback.core.rig import Bend
from kickback.core.shapes import beam, block, box, prism
from kickback.core.sound import Click, Group, Noise, Ring, Sound, Thump
from kickback.sim.combat.weapon import FireMode, Mod, Sights, Weapon
from kickback.sim.events import EventKind

GLOW = "#50e8ff"
CYAN = Material("#18b8f0", glow=1.6)  # Deeper than the flash, as glowing pales it.

ROUNDS = 5
INTERVAL, RELOAD = 0.85, 2.0  # Seconds.
MUZZLE = (0, 0, -88)
SIGHT_LINE = 6.0  # Over the bore: the top of the post, and of the notch.


def _receiver() -> Model:
    body = prism([(-20, 2.4), (-1, 2.4), (2, -0.6), (2, -5), (-18, -5), (-20, -3)], 5.4, chamfer=0.7)
    tray = prism([(1, -0.7), (14, -1.2), (14, -4), (11, -5), (1, -5)], 4.8, chamfer=0.6)
    bridge = prism([(3.6, -1), (4.4, 2.1), (7.6, 2.1), (8.4, -1)], 4.0, chamfer=0.5)
    panel = prism([(-18.4, 1.3), (-2, 1.3), (0, -2.4), (-17.2, -2.4)], 5.7)
    cells = group(
        box(5.9, 2.3, 1.9).turned(pitch=-18).at(0, -0.5, -0.6 - 3 * number).paint(parts.cell(CYAN, number))
        for number in range(1, ROUNDS + 1)
    )
    cells += parts.spare_cells(CYAN, range(6, 9), (6.4, 2.3, 1.9), (0, -0.5, -23.8), (0, 0, -3))
    screws = pin(0.5, 5.8).at(0, -3.7, -15) + pin(0.5, 5.8).at(0, -3.7, -1) + pin(0.6, 5.2).at(0, -3, 11)
    collar = prism([(-19.6, 2.7), (-21.8, 2.7), (-21.8, -4.2), (-19.6, -4.6)], 5.8, chamfer=0.6)
    return (
        (body + bridge).paint(STEEL) + (tray + panel).paint(GUNMETAL) + (screws + collar).paint(BRASS) + cells
    )


def _barrel() -> Model:
    barrel = tube(1.5, -80, -21, taper=0.8).paint(GUNMETAL)
    fore_end = prism([(-21.5, 0.3), (-54, 0.3), (-54, -2.4), (-44, -3.8), (-21.5, -4.3)], 5.0, chamfer=1.0)
    guard = prism([(-21.5, 2.2), (-45, 2.0), (-48, 0.2), (-21.5, 0.2)], 3.8, chamfer=0.6).paint(GUNMETAL)
    vents = row(box(3.95, 0.7, 2.4), 6, z=3.7).at(0, 1.0, -33.5).paint(CYAN)
    band = prism([(-53, 1.8), (-55.6, 1.8), (-56.4, -2.2), (-53, -3)], 5.3, chamfer=0.9).paint(BRASS)
    coils = row(tube(1.6, -0.4, 0.4), 3, z=2.4).at(z=-61).paint(CYAN)
    brake = spindle([(1.3, -88), (1.9, -86), (1.9, -79), (1.2, -77.5)]).paint(STEEL)
    ports = row(box(3.7, 1.0, 0.9), 3, z=2).at(z=-82.6).paint(SOOT)
    lance = prism([(-56, -1.5), (-90, -2.1), (-97, -2.6), (-86, -3.8), (-56, -2.8)], 0.7).paint(STEEL)
    lug = block((-0.8, -3.6, -74), (0.8, -0.8, -71.5)).paint(BRASS)
    return barrel + fore_end.paint(BONE) + guard + vents + band + coils + brake + ports + lance + lug


def _sights() -> Model:
    """A lit post between two horns, and a notch with a dot on each side."""
    ramp = prism([(-78.5, 1.5), (-85.5, 1.5), (-85, 3.6), (-82.5, 3.6)], 1.5).paint(GUNMETAL)
    post = block((-0.3, 3.5, -84.4), (0.3, SIGHT_LINE - 0.9, -83.4)).paint(GUNMETAL)
    bead = block((-0.3, SIGHT_LINE - 0.9, -84.4), (0.3, SIGHT_LINE, -83.4), top=(0.5, 1.0)).paint(CYAN)
    horn = beam((0.5, 3.2, -84), (1.7, 4.5, -84), 1.6, 0.35) + beam(
        (1.65, 4.3, -84), (1.5, 6.8, -84), 1.6, 0.3
    )
    base = prism([(-4, 2.3), (-16, 2.3), (-15, 3.0), (-5, 4.0)], 2.6).paint(GUNMETAL)
    leaf = block((-1.9, 3.6, -5.4), (1.9, SIGHT_LINE - 0.95, -4.6))
    ear = block((0.55, SIGHT_LINE - 0.95, -5.4), (1.9, SIGHT_LINE, -4.6), top=(0.7, 0.8))
    dot = box(0.3, 0.3, 0.2).at(1.15, SIGHT_LINE - 0.45, -4.6).paint(CYAN)
    drum = pin(0.65, 3.8).at(0, 3.1, -6.6).paint(BRASS)
    return ramp + post + bead + base + drum + (leaf + mirror(ear + dot + horn)).paint(GUNMETAL)


def _stock() -> Model:
    wrist = prism([(13.6, -1.5), (24, -3.4), (24, -8), (13.6, -4.4)], 4.0, chamfer=1.0)
    butt = prism([(23, -3.2), (42, -3.6), (43, -15), (38, -15), (23, -7.6)], 4.4, chamfer=1.1)
    return (wrist + butt).paint(BONE) + beam((0, -3.2, 42.6), (0, -15.4, 43.6), 4.7, 1.4).paint(BRASS)


CARRY = Bend(pitch=1.5, yaw=8.5, roll=5, x=22, y=-13.5, z=-56)

RIG = rifle.rig(
    _receiver() + _barrel() + _sights() + _stock(),
    CYAN,
    carry=CARRY,
    aimed=Bend(y=-SIGHT_LINE, z=-39),
    support=Bend(yaw=-80, roll=84, x=-0.5, y=-3.9, z=-33),
    magazine=6,
    force=1.0,
)

SOUNDS = {
    EventKind.FIRE: Sound(Group.GUN, level=-13.5, drive=6, tail=1.3, variants=2).of(
        Click(5200),
        Thump(320, 64, 0.22),
        Noise(4600, 700, 0.26, octaves=3, gain=1.6),
        Noise(8000, 4500, 0.06, gain=0.6),
        Ring(930, 0.5, gain=0.18),
        *rifle.bolt_layers(1200, INTERVAL),
    ),
    EventKind.RELOAD: rifle.reload_sound(1200, RELOAD),
    EventKind.DRAW: rifle.draw_sound(1240),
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
    reload=RELOAD,
    primary=FireMode(damage=120, interval=INTERVAL, range=200, head=3, shove=7.5),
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
    muzzle=parts.seen_at(MUZZLE, CARRY),
    sounds=SOUNDS,
)
