"""The Leviathan: shoot its eye while it is beached, follow its wake, and choke it before it swallows you."""

from kickback.content.bosses.leviathan import voice
from kickback.content.bosses.leviathan.attacks import ATTACKS
from kickback.content.bosses.leviathan.body import BODY, COIL, EYE_RADIUS, GLOW, NECK, SKULL_SCALE, TAIL
from kickback.content.bosses.leviathan.clips import RIG
from kickback.content.bosses.leviathan.lair import DROWNED, FLOOD, HUNT, POOL
from kickback.content.bosses.leviathan.postures import READY
from kickback.content.enemies.parts import placements
from kickback.core.vec import ZERO, Vec3
from kickback.sim.bosses.boss import Boss, Guard, Phase
from kickback.sim.enemies.enemy import Enemy
from kickback.sim.enemies.gaits import Steered
from kickback.sim.enemies.kind import HULKING, Ball, EnemyKind
from kickback.sim.player import Player
from kickback.sim.world import World

_SLOWING = 4.0  # Metres.
_HEAD = (
    ("skull", Vec3(0.0, 0.2, -2.2), 2.7),
    ("skull", Vec3(0.0, -0.4, -6.0), 1.9),
    ("skull", Vec3(0.0, -0.6, -9.0), 1.5),
    ("jaw", Vec3(0.0, -2.4, -4.5), 1.5),
    ("jaw", Vec3(0.0, -2.7, -7.5), 1.3),
)


class _Wallow:
    """It drifts back to the middle of its pool. Out of a well it can only dive."""

    def plan(self, world: World, enemy: Enemy, target: Player) -> Vec3:
        assert enemy.bout is not None
        way = enemy.bout.home - enemy.body.position
        return (way * (1.0 / _SLOWING)).limited(0.6) if way.length() < POOL else ZERO


def _bulk() -> tuple[Ball, ...]:
    frames = placements(BODY, READY.pose())
    links = (
        Ball(each.name, frames[each.name].place(each.pivot), each.radius * 1.1) for each in NECK + COIL + TAIL
    )
    return *(Ball(joint, READY.place(place), radius * SKULL_SCALE) for joint, place, radius in _HEAD), *links


_HOME = ("dive", "breach")  # The last dive of a combo is to the pool.
_HUNT = (*_HOME, "spray") * 2 + _HOME

_RISEN = Phase(
    name="The Rising",
    hint="Dash out of the lane, and shoot its eye while it lies beached",
    below=1.0,
    moves=(("crash",), ("spit",), ("tide",), ("geyser", "crash")),
    opening=("crash",),
    rest=0.8,
)
_HUNTING = Phase(
    name="The Hunt",
    hint="Watch its wake, keep clear of the wells, and shoot its eye as it breaches",
    below=0.65,
    moves=(_HUNT, ("crash",), ("spit",), ("tide", "crash"), ("geyser", "spit"), ("tide", "geyser")),
    opening=_HUNT,
    rest=0.6,
    mood=HUNT,
)
_FLOODED = Phase(
    name="The Flood",
    hint="Its eye stays open. Run from its throat, or shoot down it until it chokes",
    below=0.3,
    moves=(
        ("swallow",),
        ("crash",),
        ("spit", "crash"),
        ("spray", "crash"),
        ("spring_tide", "spray"),
        ("deluge", "spray"),
    ),
    opening=(*_HOME, "swallow"),
    rest=0.5,
    haste=1.1,
    mood=DROWNED,
    stance="flood",
    exposed=True,
    resists=0.5,  # Or, with its eye always open, the last phase would be the shortest by far.
    tide=FLOOD,
)

LEVIATHAN = EnemyKind(
    id="leviathan",
    name="The Leviathan",
    hint="Dash out of its crash, or punch it as it lands, and shoot its eye",
    health=15000,
    mass=100,
    xp=1500,
    armour=0.2,
    boss=Boss(
        title="That Which Ate the Sun",
        phases=(_RISEN, _HUNTING, _FLOODED),
        entrance=4.6,
        rally=3.0,
        death=4.4,
        guard=Guard(parries=0, resists=0.8),
    ),
    gait=Steered(script=_Wallow(), airborne=True, speed=14, agility=50, turn_rate=2.6),
    attacks=ATTACKS,
    head=READY.eye(),
    head_radius=EYE_RADIUS * SKULL_SCALE,
    bulk=_bulk(),
    eye_height=17.0,
    glow=GLOW.colour,
    stride=20.0,
    hull=HULKING,
    hitbox=Vec3(5.0, 22.0, 5.0),
    rig=RIG,
    voice=voice.VOICE,
    sounds=voice.CRIES,
)
