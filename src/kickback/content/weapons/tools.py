"""What is wielded but does not shoot. Each takes its item's model, in centimetres about the grip."""

from kickback.content.weapons import holding
from kickback.content.weapons.hand import RELAXED
from kickback.content.weapons.motion import breathing, held_rig, moved, seen_at
from kickback.content.weapons.parts import ORIGIN, RANGE_GLOW
from kickback.core.model import Model
from kickback.core.rig import Bend, Clip, Joint, Rig
from kickback.sim.combat.weapon import Blast, FireMode, Handling, Sights, Weapon
from kickback.sim.items.wielding import SWING_LANDS
from kickback.sim.props.reach import REACH

BLAST = Blast(damage=80, self_damage=0, radius=7, push=13)

_HANDLING = Handling(weight=1.5, kick=0, feeding=(0.0, 1.0), support=RELAXED, gestures={})
_IDLE_ARM = holding.reach(Bend(x=-30, y=-130, z=60), ORIGIN, drop=70, splay=10)  # Out of sight.


def _rig(model: Model, carry: Bend, **clips: Clip) -> Rig:
    fist = holding.fist(RANGE_GLOW)
    tool = Joint("tool", ORIGIN, model.turned(pitch=holding.RAKE))
    root = Joint("gun", ORIGIN, children=[tool, *fist.joints, holding.free_arm(RANGE_GLOW)])
    shown = moved(carry, yaw=35, roll=10, x=-8, z=-4)
    inspect = _moving({0: carry, 0.3: shown, 0.7: moved(shown, yaw=-60), 1: carry})
    return held_rig(
        root, {**fist.pose, **_IDLE_ARM}, idle=breathing({"gun": carry}), inspect=inspect, **clips
    )


def _moving(bends: dict[float, Bend], **joints: Bend) -> Clip:
    return {share: {"gun": bend, **joints} for share, bend in bends.items()}


def axe(model: Model) -> Weapon:
    """It is swung flat, from the right."""
    carry = Bend(pitch=-4, yaw=28, roll=-4, x=31, y=-25, z=-62)
    struck = Bend(pitch=-16, yaw=20, roll=62, x=27, y=-17, z=-66)
    swing = {
        0: carry,
        0.22: Bend(pitch=24, yaw=10, roll=8, x=40, y=-19, z=-60),
        0.32: Bend(pitch=6, yaw=2, roll=34, x=38, y=-17, z=-64),
        SWING_LANDS: struck,
        0.56: moved(struck, yaw=14, roll=8, x=-9, y=-5),
        1: carry,
    }
    return Weapon(
        id="axe",
        name="Wood axe",
        slot=1,
        magazine=1,
        reload=1.0,
        draw=0.25,
        primary=FireMode(damage=45, interval=0.75, range=REACH),
        glow=RANGE_GLOW.colour,
        rig=_rig(model.scaled(0.7, 0.7, 0.7), carry, swing=_moving(swing)),
        muzzle=seen_at((0, 44, -14), carry),
        handling=_HANDLING,
    )


def grenade(model: Model) -> Weapon:
    carry = Bend(pitch=16, yaw=24, roll=-14, x=20, y=-13, z=-50)
    loosed = {0: Bend(pitch=8, yaw=14, x=18, y=-4, z=-66), 0.3: Bend(pitch=-14, yaw=20, x=12, y=-56, z=-56)}
    gone = Bend(y=-200)
    throw = {**_moving(loosed, tool=gone), **_moving({0.55: moved(carry, y=-40), 1: carry})}
    raised = _moving({0: moved(carry, pitch=14, x=7, y=9)})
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
        rig=_rig(model.scaled(0.58, 0.58, 0.58).at(-1.2, 1.5, -0.5), carry, throw=throw, aim=raised),
        muzzle=seen_at(ORIGIN, carry),
        handling=_HANDLING,
    )
