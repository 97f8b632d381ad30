"""The Longshot, a heavy .50 with a scope: it goes through a whole file of enemies.

Modelled in centimetres, on the action of `rifle`.
"""

from dataclasses import replace

from kickback.content.weapons import parts, rifle
from kickback.content.weapons.parts import BONE, BRASS, GUNMETAL, SOOT, STEEL, pin, spindle, tube
from kickback.core.material import Material
from kickback.core.model import Model, group, mirror, row
from kickback.core.rig import Bend
from kickback.core.shapes import beam, block, box, cylinder, prism
from kickback.core.sound import Click, Group, Noise, Ring, Sound, Thump
from kickback.sim.combat.weapon import Blast, FireMode, Mod, Sights, Weapon
from kickback.sim.events import EventKind

GLOW = "#c070ff"
VIOLET = Material("#7428ff", glow=1.7)  # Deeper than the flash, as glowing pales it.
GLASS = Material("#38187c", glow=0.7, shine=1.0)

ROUNDS = 4
INTERVAL, RELOAD = 1.25, 2.8  # Seconds.
MUZZLE = (0, 0, -94)
SIGHT_LINE = 7.6  # Over the bore: the scope's axis.


def _receiver() -> Model:
    body = prism([(-23, 3), (0, 3), (3, -0.6), (3, -5.6), (-20, -5.6), (-23, -3.6)], 7.2, chamfer=0.9)
    tray = prism([(2, -0.8), (15, -1.4), (15, -4), (11, -5.2), (2, -5.2)], 6.0, chamfer=0.7)
    bridge = prism([(3.4, -1), (3.4, 2.6), (7.4, 2.6), (8.4, -1)], 4.8, chamfer=0.6)
    panel = prism([(-21, 1.6), (-1.4, 1.6), (1, -3.2), (-19.4, -3.2)], 7.5)
    cells = group(
        box(7.7, 3.1, 3.0).turned(pitch=-18).at(0, -0.8, 0.5 - 4.3 * number).paint(parts.cell(VIOLET, number))
        for number in range(1, ROUNDS + 1)
    )
    cells += parts.spare_cells(VIOLET, range(5, 8), (8.6, 1.7, 3.0), (0, -4.9, -3.6), (0, 0, -4.3))
    screws = row(pin(0.5, 7.6), 3, z=8.4).at(0, -4.2, -8.6) + pin(0.7, 6.4).at(0, -3, 11.6)
    return (body + bridge).paint(STEEL) + (tray + panel).paint(GUNMETAL) + screws.paint(BRASS) + cells


def _barrel() -> Model:
    shroud = prism([(-23, 2.7), (-55, 2.7), (-58, 0), (-55, -2.8), (-23, -2.8)], 6.2, chamfer=1.2).paint(
        GUNMETAL
    )
    vents = row(box(6.35, 1.5, 2.2).turned(pitch=-18), 6, z=4.3).at(0, 0.5, -40).paint(VIOLET)
    fore_end = prism([(-24, -1.4), (-47, -1.4), (-45, -4.8), (-24, -5.4)], 7.0, chamfer=1.1).paint(BONE)
    collar = prism([(-22.4, 3.3), (-25, 3.3), (-25, -5.7), (-22.4, -5.7)], 7.6, chamfer=0.8).paint(BRASS)
    barrel = tube(2.1, -83, -55, taper=0.9).paint(GUNMETAL)
    bands = row(tube(2.35, -0.6, 0.6), 2, z=17).at(z=-70.5).paint(BRASS)
    flutes = mirror(beam((1.85, 0, -64), (1.75, 0, -77), 0.3, 0.6)).paint(VIOLET)
    brake = beam((0, 0, -82), (0, 0, -94), 9.0, 5.2, chamfer=0.9, tip=(0.7, 0.9)).paint(STEEL)
    ports = group(box(width, 2.8, 1.9).at(z=z) for width, z in ((8.6, -85.4), (7.8, -88.6), (7.1, -91.6)))
    leg = beam((2.2, -3.8, -52), (2.6, -3.6, -73), 1.0, 1.0).paint(GUNMETAL)
    foot = box(1.6, 2.2, 1.6).at(2.6, -3.8, -73.5).paint(BRASS)
    bipod = mirror(leg + foot) + pin(1.2, 6.6).at(0, -3.6, -52).paint(BRASS)
    return shroud + vents + fore_end + collar + barrel + bands + flutes + brake + ports.paint(VIOLET) + bipod


def _scope() -> Model:
    body = tube(1.8, -18, 1, sides=12) + spindle([(3.5, -32), (3.5, -24), (1.8, -17.5)], sides=12)
    eyepiece = spindle([(1.8, 0), (2.7, 3), (2.7, 8.6)], sides=12)
    rims = tube(3.75, -33.4, -31.4, sides=12) + tube(2.9, 7.6, 9, sides=12) + tube(2.35, -0.2, 1.2, sides=12)
    lenses = tube(3.2, -33.5, -33, sides=12) + spindle([(2.1, 9.1), (1.2, 9.45)], sides=12)
    cup = tube(2.55, 8.9, 9.1, sides=12).paint(SOOT)
    hairs = (box(2.2, 0.1, 0.1) + box(0.1, 2.2, 0.12)).at(z=9.5)
    halo = tube(3.6, -26.2, -25.4, sides=12)
    turret = cylinder(1.3, 2.0).at(0, 2.7).paint(STEEL) + cylinder(1.5, 0.7).at(0, 3.9).paint(BRASS)
    turrets = (turret + turret.turned(roll=90) + box(4.2, 4.2, 4.2, chamfer=0.9).paint(GUNMETAL)).at(z=-8.5)
    mounts = row(tube(2.3, -0.9, 0.9) + box(2.4, 3.2, 1.7).at(0, -2.9), 2, z=12).at(z=-8.5).paint(STEEL)
    optics = (body + eyepiece).paint(GUNMETAL) + rims.paint(BRASS) + lenses.paint(GLASS) + cup
    rail = block((-1.4, 2.9, -21), (1.4, 3.6, 0)).paint(STEEL)
    return (optics + (hairs + halo).paint(VIOLET) + turrets + mounts).at(y=SIGHT_LINE) + rail


def _stock() -> Model:
    frame = beam((0, -2.9, 14), (0, -4.6, 42), 3.6, 2.8) + beam((0, -15, 16), (0, -13, 42), 2.6, 1.8)
    cheek = prism([(24, -2.6), (26, -1.4), (39, -1.4), (40, -6), (25, -5.6)], 5.0, chamfer=1.0)
    pad = beam((0, -2, 42), (0, -16, 43), 5.0, 2.6, chamfer=0.6)
    return frame.paint(GUNMETAL) + cheek.paint(BONE) + pad.paint(BRASS)


CARRY = Bend(pitch=2.5, yaw=9, roll=4, x=24, y=-17, z=-60)

RIG = rifle.rig(
    _receiver() + _barrel() + _scope() + _stock(),
    VIOLET,
    carry=CARRY,
    aimed=Bend(y=-SIGHT_LINE, z=-20),
    support=Bend(yaw=-80, roll=84, y=-4, z=-34),
    magazine=8,
    force=1.7,
)

SOUNDS = {
    EventKind.FIRE: Sound(Group.GUN, level=-12, drive=8, tail=1.8, variants=2).of(
        Click(3800),
        Thump(190, 36, 0.5, gain=1.2),
        Noise(3200, 300, 0.45, octaves=3.5, gain=1.6),
        Noise(7500, 3500, 0.08, gain=0.6),
        Ring(310, 0.8, gain=0.15),
        *rifle.bolt_layers(720, INTERVAL),
    ),
    EventKind.RELOAD: rifle.reload_sound(720, RELOAD),
    EventKind.DRAW: rifle.draw_sound(620),
}


def _explosive_tips(gun: Weapon) -> Weapon:
    tip = Blast(damage=90, self_damage=15, radius=4, push=9)
    return gun.with_modes(lambda mode: replace(mode, blast=tip, always_blasts=True))


def _tungsten(gun: Weapon) -> Weapon:
    return gun.with_modes(lambda mode: replace(mode, pierce=mode.pierce + 3))


LONGSHOT = Weapon(
    id="longshot",
    name="Longshot",
    slot=4,
    magazine=ROUNDS,
    reload=RELOAD,
    primary=FireMode(damage=300, interval=INTERVAL, range=300, head=1.5, shove=14, pierce=3),
    sights=Sights(zoom=4, time=0.24, hip_scatter=5, air_scatter=8, pace=0.6, scoped=True),
    alternate_name="Scope",
    mods=(
        Mod("explosive", "Explosive Tips", "Rounds burst where they first strike", _explosive_tips),
        Mod("tungsten", "Tungsten Core", "Rounds pass through three more enemies", _tungsten),
    ),
    glow=GLOW,
    rig=RIG,
    muzzle=parts.seen_at(MUZZLE, CARRY),
    sounds=SOUNDS,
)
