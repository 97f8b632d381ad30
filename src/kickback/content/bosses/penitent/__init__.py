"""The Penitent: break the six chains that bind it, outlast it once it rises, and get behind it at the last."""

from kickback.content.bosses.penitent import voice
from kickback.content.bosses.penitent.attacks import ATTACKS
from kickback.content.bosses.penitent.body import BODY, GLOW, WOUND
from kickback.content.bosses.penitent.chains import FLAILS, SHACKLES
from kickback.content.bosses.penitent.clips import READY, RIG
from kickback.content.bosses.penitent.poses import STRIDE
from kickback.content.bosses.penitent.skies import PASSION
from kickback.content.bosses.penitent.staple import STAPLE
from kickback.content.bosses.prowl import Prowl
from kickback.content.enemies.parts import placements
from kickback.core.vec import Vec3
from kickback.sim.bosses.boss import Binding, Boss, Guard, Phase
from kickback.sim.enemies.gaits import Steered
from kickback.sim.enemies.kind import HULKING, EnemyKind

__all__ = ["PENITENT", "STAPLE"]

_LEASH = 16.0  # Metres from the middle of the pit, which keeps its shoulders clear of the ledges.

_BOUND = Phase(
    name="Bound",
    hint="Shoot out its six staples, or hook one and hang on. Jump at the groan, and slide at the bell",
    below=1.0,
    moves=(("low_swing",), ("high_swing",), ("incense",)),
    opening=("low_swing",),
    rest=0.9,
    stance="kneeling",
    hitbox=Vec3(5.4, 10.2, 4.4),
    shackles=SHACKLES,
)
_RISEN = Phase(
    name="Risen",
    hint="It walks. Punch its fist as it falls, to bring it down",
    below=0.7,
    moves=(
        *(("low_swing", "high_swing"), ("high_swing", "hurl"), ("hurl", "low_swing"), ("whirl",)),
        *(("incense",), ("smite",), ("lament",), ("knell",), ("prostration",)),
    ),
    opening=("whirl",),
    rest=1.6,
)
_SCOURGED = Phase(
    name="Scourged",
    hint="Only the wound on its back is worth a shot. Get behind it",
    below=0.3,
    moves=(
        *(("scourge",), ("whirl", "scourge"), ("high_swing", "low_swing"), ("hurl", "lament")),
        *(("incense",), ("smite",), ("prostration",)),
    ),
    opening=("scourge",),
    rest=1.0,
    haste=1.15,
    stance="scourged",
    exposed=True,
    mood=PASSION,
)

PENITENT = EnemyKind(
    id="penitent",
    name="The Penitent",
    hint="Break its chains, jump the low censers, slide under the high, and shoot the wound on its back",
    health=6000,
    mass=100,
    xp=800,
    armour=0.5,
    boss=Boss(
        title="Prisoner of the Pit",
        phases=(_BOUND, _RISEN, _SCOURGED),
        entrance=4.2,
        rally=4.0,
        death=4.2,
        weak_point=0.8,
        laid_open=0.2,
        from_behind=True,
        flails=FLAILS,
        guard=Guard(parries=1, resists=0.7, broken_for=2.2),
        binding=Binding(kind=STAPLE.id, tears_in=2.4, throw=16.0),
    ),
    gait=Steered(script=Prowl(leash=_LEASH, arms_length=7.0), speed=4.6, agility=9, turn_rate=1.1),
    attacks=ATTACKS,
    head=placements(BODY, READY)["head"].place(WOUND),
    head_radius=1.6,
    eye_height=9.5,
    glow=GLOW.colour,
    stride=STRIDE.stride,
    hull=HULKING,
    hitbox=Vec3(5.4, 13.0, 3.6),
    rig=RIG,
    voice=voice.VOICE,
    sounds=voice.CRIES,
)
