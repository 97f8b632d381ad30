"""The Hollowed: three changes that any regular enemy can suffer. "enraged husk" names one."""

from kickback.sim.enemies.variant import Timbre, Twins, Variant

_WORTH = 1.5

ENRAGED = Variant(
    id="enraged",
    name="Enraged",
    hint="It is faster, strikes sooner and hits harder: kill it first",
    worth=_WORTH,
    speed=1.35,
    attack_rate=1.3,
    windup=0.8,
    damage=1.35,
    glow="#ff5a14",
    burns=True,
    timbre=Timbre(pitch=1.25, drive=4.0),  # By as much as its wind-ups are quicker.
)

TWINNED = Variant(
    id="twinned",
    name="Twinned",
    hint="It splits in two when it dies: have a shot left for each",
    worth=_WORTH,
    twins=Twins(size=0.68, health=0.4, damage=0.6, worth=0.4),
    glow="#ff40d8",
    timbre=Timbre(copies=((0.94, 0.07, 0.9),)),
)

HALOED = Variant(
    id="haloed",
    name="Haloed",
    hint="Little hurts it until a headshot or a parry breaks its halo",
    worth=_WORTH,
    halo=0.9,
    glow="#ffe9a0",
    timbre=Timbre(copies=((2.0, 0.0, 0.7), (3.0, 0.09, 0.5), (4.0, 0.18, 0.35)), tremolo=13.0),
)

VARIANTS = {variant.id: variant for variant in (ENRAGED, TWINNED, HALOED)}
