"""The Plumb Line's attacks: a ring of orbs to punch, a shockwave to jump, and a swing to dash from."""

from kickback.content.bosses.plumb_line import voice
from kickback.content.bosses.plumb_line.body import GLOW, NOZZLES
from kickback.core.vec import Vec3
from kickback.sim.bosses.attacks import Barrage, Cast
from kickback.sim.clock import ticks
from kickback.sim.combat.damage import hurt_player
from kickback.sim.combat.dangers import RING_HEIGHT
from kickback.sim.combat.harm import Ring, Tell
from kickback.sim.enemies.attacks import Scripted, Shot
from kickback.sim.enemies.enemy import Enemy
from kickback.sim.enemies.kind import Attack
from kickback.sim.player import Player
from kickback.sim.world import World

SPEED = 10.0  # m/s, of its gait.

_ANYWHERE = 70.0  # Metres.
_ORBS = 21  # An odd number, so that one of them comes straight at its target.
_THROW = 9.0  # Metres: any further, and its chain would cut the funnel's throat.
_OUT, _BACK = 0.55, 1.0  # Seconds.
_REACH = 2.3  # Metres from its axis.
_SHOVE = 13.0  # m/s


class _Swing:
    """Out the way that it faces, slowing as a pendulum does, and back as it recovers."""

    def release(self, world: World, enemy: Enemy, target: Player, attack: Attack) -> None:
        enemy.body.velocity = enemy.facing * (1.5 * _THROW / _OUT)

    def sustain(self, world: World, enemy: Enemy, attack: Attack) -> None:
        gone, body = enemy.phase_age / ticks(_OUT), enemy.body
        body.velocity = enemy.facing * (1.5 * _THROW / _OUT * (1.0 - gone * gone))
        enemy.wish = enemy.facing * (-_THROW / _BACK / SPEED)
        for player in world.players:
            other = player.pawn.body
            level = -other.hull.height < other.position.y - body.position.y < enemy.kind.hitbox.y
            touching = level and other.position.flat_distance(body.position) < _REACH
            if touching and player.alive() and not enemy.attack_landed:
                enemy.attack_landed = True
                hurt_player(world, player, attack, enemy.centre(), (enemy.facing * _SHOVE).raised(_SHOVE / 3))


_RING = Shot(
    id="ring", tell=Tell.PARRY, damage=26, windup=0.9, recover=3.0, period=6, far=_ANYWHERE, exposes=True,
    count=_ORBS, fan=360 / _ORBS, speed=15, radius=0.45, lead=0.0, parry_worth=9,
    muzzle=Vec3(0.0, NOZZLES, -1.0), glow=GLOW.colour, sounds=voice.RING,
)  # fmt: skip
_SOUNDING = Barrage(
    id="sounding", tell=Tell.DODGE, damage=28, windup=0.8, duration=0.4, recover=0.4, period=1, far=_ANYWHERE,
    casts=(Cast(Ring(radius=26, speed=17, start=1.0, high=RING_HEIGHT, shove=6), on="storey"),),
    sounds=voice.SOUNDING,
)  # fmt: skip
_SWING = Scripted(
    id="swing", tell=Tell.DODGE, damage=36, windup=0.75, duration=_OUT, recover=_BACK, period=6,
    far=_THROW + _REACH + 1.0, weight=50, script=_Swing(), sounds=voice.SWING,
)  # fmt: skip

ATTACKS = (_RING, _SOUNDING, _SWING)
