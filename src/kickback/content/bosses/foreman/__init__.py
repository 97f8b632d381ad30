"""The Foreman: it rides the crane line, and little hurts it until its crew is dead."""

from kickback.content.bosses.foreman import voice
from kickback.content.bosses.foreman.body import BODY, FACE, GLOW, MUZZLE
from kickback.content.bosses.foreman.clips import LOBBING, RIG
from kickback.content.bosses.foreman.crew import STOKER
from kickback.content.enemies.parts import placements
from kickback.content.weapons.fist import FIST
from kickback.core.vec import Vec3
from kickback.sim.bosses.attacks import Barrage, Call, Cast
from kickback.sim.bosses.boss import Boss, Feeding, Phase
from kickback.sim.combat.harm import Patch, Tell
from kickback.sim.enemies.attacks import Shot
from kickback.sim.enemies.enemy import Enemy
from kickback.sim.enemies.gaits import Steered
from kickback.sim.enemies.kind import HULKING, EnemyKind
from kickback.sim.player import Player
from kickback.sim.world import World

__all__ = ["FOREMAN", "STOKER"]

# Its line runs north and south, so far above where it comes in, and so far each way.
HOIST, TRAVERSE = 2.0, 9.0

_TURNS_WITHIN = 1.5  # Metres of the line's end.
_SETTLING = 1.2  # Metres off the line at which it makes for it flat out.
_ANYWHERE = 90.0


class _Traverse:
    """From end to end of its line, and back up to it after a fall."""

    def plan(self, world: World, enemy: Enemy, target: Player) -> Vec3:
        assert enemy.bout is not None
        back = enemy.bout.home.raised(HOIST) - enemy.body.position
        if -back.z * enemy.side > TRAVERSE - _TURNS_WITHIN:
            enemy.side = -enemy.side
        return Vec3(back.x / _SETTLING, back.y / _SETTLING, enemy.side).limited(1.0)


_SHELL = Shot(
    id="shell", tell=Tell.PARRY, damage=24, windup=0.8, recover=0.45, period=2.0, far=_ANYWHERE, weight=3,
    speed=17, gravity=10, radius=0.5, blast=3, count=2, gap=0.6, lead=0.5, parry_worth=150 / FIST.parry_damage,
    muzzle=placements(BODY, LOBBING)["mortar"].place(MUZZLE), glow=GLOW.colour, sounds=voice.SHELL,
)  # fmt: skip
_WHISTLE = Call(
    id="whistle", tell=Tell.FLEE, damage=0, windup=0.7, recover=0.5, period=10, far=_ANYWHERE, weight=4,
    kinds=("mite", "mite"), distance=3, sounds=voice.WHISTLE,
)  # fmt: skip
# The crane tips it from overhead, so that no cover lasts.
_SPILL = Patch(radius=3.0, seconds=1.6, warning=0.9, shove=3)
_SLAG = Barrage(
    id="slag", tell=Tell.FLEE, damage=14, windup=0.7, duration=0.6, recover=0.4, period=6, far=_ANYWHERE,
    weight=2, sounds=voice.SLAG, casts=(Cast(_SPILL, on="target"), Cast(_SPILL, 0.45, "path", scatter=1.0)),
)  # fmt: skip

_MOVES = (("shell",), ("whistle",), ("slag",))
_DAY_SHIFT = Phase(
    name="Day Shift",
    hint="Kill the crew that it is tethered to, and punch its shells back",
    below=1.0,
    moves=_MOVES,
    rest=1.0,
    feeders=(Vec3(-5.0, 0.0, -8.0), Vec3(-3.0, 0.0, 0.0), Vec3(-5.0, 0.0, 8.0)),
)
_OVERTIME = Phase(
    name="Overtime",
    hint="Kill the new crew, and it falls off its line again",
    below=0.5,
    moves=_MOVES,
    opening=("shell",),
    rest=0.7,
    haste=1.15,
    feeders=(Vec3(-4.0, 0.0, -4.0), Vec3(-4.0, 0.0, 4.0)),
)

FOREMAN = EnemyKind(
    id="foreman",
    name="The Foreman",
    hint="Kill its tethered crew first, and punch its shells back",
    health=1150,
    mass=100,
    xp=220,
    boss=Boss(
        title="Master of the Works",
        phases=(_DAY_SHIFT, _OVERTIME),
        entrance=1.0,
        rally=0.6,
        death=0.7,
        feeding=Feeding(kind=STOKER.id, resists=2.0 / 3.0, heals=0.0, starved_for=2.5),
    ),
    gait=Steered(script=_Traverse(), airborne=True, speed=5.5, agility=16, turn_rate=3.5),
    attacks=(_SHELL, _WHISTLE, _SLAG),
    head=Vec3(*FACE),
    head_radius=0.6,
    glow=GLOW.colour,
    stride=7,
    hull=HULKING,
    hitbox=Vec3(3.0, 3.6, 2.6),
    rig=RIG,
    voice=voice.VOICE,
    sounds=voice.CRIES,
)
