"""What is wielded but does not shoot. Each takes its item's model, in centimetres about the grip."""

from kickback.content.weapons import holding
from kickback.content.weapons.hand import RELAXED
from kickback.content.weapons.motion import breathing, held_rig, moved, seen_at
from kickback.content.weapons.parts import ORIGIN, RANGE_GLOW
from kickback.core.model import Model
from kickback.core.rig import Bend, Clip, Joint, Pose, Rig
from kickback.sim.combat.weapon import Blast, FireMode, Handling, Sights, Weapon
from kickback.sim.items.wielding import SWING_LANDS

BLAST = Blast(damage=80, self_damage=0, radius=7, push=13)

_HANDLING = Handling(weight=1.5, kick=0, feeding=(0.0, 1.0), support=RELAXED, gestures={})
_IDLE_ARM = holding.reach(Bend(x=-30, y=-130, z=60), ORIGIN, drop=70, splay=10)  # Out of sight.


def _rig(model: Model, carry: Bend, **clips: dict[float, Bend]) -> Rig:
    fist = holding.fist(RANGE_GLOW)
    root = Joint(
        "gun", ORIGIN, model.turned(pitch=holding.RAKE), [*fist.joints, holding.free_arm(RANGE_GLOW)]
    )
    idle: Pose = {"gun": carry}
    shown = moved(carry, yaw=35, roll=10, x=-8, z=-4)
    posed: dict[str, Clip] = {
        name: {share: {"gun": bend} for share, bend in clip.items()}
        for name, clip in {
            **clips,
            "inspect": {0: carry, 0.3: shown, 0.7: moved(shown, yaw=-60), 1: carry},
        }.items()
    }
    return held_rig(root, {**fist.pose, **_IDLE_ARM}, idle=breathing(idle), **posed)


def axe(model: Model) -> Weapon:
    carry = Bend(pitch=-6, yaw=32, roll=-4, x=29, y=-27, z=-58)
    struck = Bend(pitch=-48, yaw=30, roll=24, x=14, y=-22, z=-62)
    swing = {
        0: carry,
        0.22: Bend(pitch=34, yaw=6, roll=-24, x=36, y=-14, z=-50),
        0.32: Bend(pitch=-4, yaw=18, roll=-8, x=28, y=-12, z=-60),
        SWING_LANDS: struck,
        0.56: moved(struck, pitch=-8, y=-5, x=-2),
        1: carry,
    }
    return Weapon(
        id="axe",
        name="Wood axe",
        slot=1,
        magazine=1,
        reload=1.0,
        draw=0.25,
        primary=FireMode(damage=45, interval=0.75, range=2.4),
        glow=RANGE_GLOW.colour,
        rig=_rig(model.scaled(0.7, 0.7, 0.7), carry, swing=swing),
        muzzle=seen_at((0, 44, -14), carry),
        handling=_HANDLING,
    )


def grenade(model: Model) -> Weapon:
    carry = Bend(pitch=16, yaw=24, roll=4, x=22, y=-16, z=-50)
    throw = {
        0: Bend(pitch=-10, yaw=14, x=18, y=-4, z=-66),
        0.22: Bend(pitch=-40, yaw=20, x=12, y=-50, z=-56),
        0.55: moved(carry, y=-36),
        1: carry,
    }
    return Weapon(
        id="grenade",
        name="Grenade",
        slot=1,
        magazine=1,
        reload=1.0,
        draw=0.2,
        primary=FireMode(damage=0, interval=0.7, range=1, blast=BLAST),
        sights=Sights(zoom=1.0, time=0.2, hip_scatter=0, air_scatter=0, pace=holding.AIMING_PACE),
        alternate_name="Take aim",
        glow=RANGE_GLOW.colour,
        rig=_rig(
            model.scaled(0.45, 0.45, 0.45), carry, throw=throw, aim={0: moved(carry, pitch=14, x=5, y=11)}
        ),
        muzzle=seen_at(ORIGIN, carry),
        handling=_HANDLING,
    )
