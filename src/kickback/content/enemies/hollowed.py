"""The Hollowed: three changes that any regular enemy can suffer. "enraged husk" names one."""

from kickback.content.enemies.husk import HUSK
from kickback.content.enemies.parts import blade
from kickback.core.material import Material
from kickback.core.model import Model, around, group, mirror
from kickback.core.rig import Joint, Rig
from kickback.core.shapes import beam
from kickback.sim.enemies.variant import Timbre, Twins, Variant

_WORTH = 1.5
_FIRE, _GHOST, _GOLD = "#ff3c0a", "#ff40d8", "#ffd848"


def _husk_with(mark: Model, colour: str) -> Rig:
    glowing = mark.paint(Material(colour, glow=3.0))
    return Rig(Joint("mark", (0, 0, 0), glowing, [HUSK.rig.root]), {"idle": HUSK.rig.clips["idle"]})


_FLAMES = group(
    blade((0.2 * side, 0.8, 0.3), (0.42 * side, 2.8 - 0.35 * abs(side), 0.3), 0.4, 0.15)
    for side in range(-2, 3)
)
_BODY = group(joint.model for joint, _ in HUSK.rig.root.tree())
_TWINS = mirror(_BODY.scaled(0.68, 0.68, 0.68).turned(roll=-18).at(0.5, 0.45, 0.2))
_HALO = around(
    beam((-0.23, 0, 0.55), (0.23, 0, 0.55), 0.07, 0.07) + blade((0, 0, 0.55), (0, 0, 1), 0.12, 0.06), 8
)

ENRAGED = Variant(
    id="enraged",
    name="Enraged",
    hint="It is faster, strikes sooner and hits harder: kill it first",
    worth=_WORTH,
    speed=1.35,
    attack_rate=1.3,
    windup=0.8,
    damage=1.35,
    glow=_FIRE,
    portrait=_husk_with(_FLAMES, _FIRE),
    burns=True,
    timbre=Timbre(pitch=1.25, drive=4.0),  # By as much as its wind-ups are quicker.
)

TWINNED = Variant(
    id="twinned",
    name="Twinned",
    hint="It splits in two when it dies: have a shot left for each",
    worth=_WORTH,
    twins=Twins(size=0.68, health=0.4, damage=0.6, worth=0.4),
    glow=_GHOST,
    portrait=_husk_with(_TWINS, _GHOST),
    timbre=Timbre(copies=((0.94, 0.07, 0.9),)),
)

HALOED = Variant(
    id="haloed",
    name="Haloed",
    hint="Little hurts it until a headshot or a parry breaks its halo",
    worth=_WORTH,
    halo=0.9,
    glow=_GOLD,
    portrait=_husk_with(_HALO.turned(pitch=90).at(y=1.7, z=0.1), _GOLD),
    timbre=Timbre(copies=((2.0, 0.0, 0.7), (3.0, 0.09, 0.5), (4.0, 0.18, 0.35)), tremolo=13.0),
)

VARIANTS = {variant.id: variant for variant in (ENRAGED, TWINNED, HALOED)}
