"""The Cantor's attacks. It hangs above several floors, so its beam and its ring each have to find theirs."""

from dataclasses import replace
from typing import NamedTuple

from kickback.content.bosses.cantor import voice
from kickback.content.bosses.cantor.body import GLOW, MOUTH
from kickback.core.collision import MISS
from kickback.core.vec import ZERO, Vec3
from kickback.sim.bosses.attacks import DEEPEST_FLOOR
from kickback.sim.combat.dangers import RING_HEIGHT, Danger, begin
from kickback.sim.combat.harm import Ray, Ring, Tell
from kickback.sim.enemies.attacks import Scripted, Shot
from kickback.sim.enemies.enemy import Enemy
from kickback.sim.enemies.kind import Attack
from kickback.sim.player import Player
from kickback.sim.world import World

_ANYWHERE = 200.0  # Metres.
_OVERRUN = 10.0  # Metres that the beam goes on past its target, so that backing away is no escape.
_LEVEL = 1.0  # Metres between heights that count as one floor.
_BEAM_WARNING, _BEAM_TIME = 0.45, 0.9  # Seconds, however far it has to go.
_RING = Ring(radius=48.0, speed=22.0, start=1.0, high=RING_HEIGHT, shove=6, warning=0.15)


class _Terrace(NamedTuple):
    height: float
    near: float  # Metres out from under the Cantor.
    far: float


def _bearing(enemy: Enemy, place: Vec3) -> Vec3:
    toward = enemy.body.position.heading_to(place)
    return enemy.facing if toward is ZERO else toward


def _terraces(world: World, enemy: Enemy, heading: Vec3, reach: float) -> list[_Terrace]:
    """The floors that lie that way, nearest first, as far as a wall."""
    eye, fall = enemy.eye(), Vec3(0.0, -DEEPEST_FLOOR, 0.0)
    found: list[_Terrace] = []
    for metres in range(int(reach * world.space.ray(eye, heading * reach).fraction) + 1):
        out = float(metres)
        hit = world.space.ray(eye.plus(heading, out), fall)
        if hit is MISS:
            continue
        height = eye.y + fall.y * hit.fraction
        if found and abs(found[-1].height - height) < _LEVEL:
            found[-1] = found[-1]._replace(far=out + 1.0)
        else:
            found.append(_Terrace(height, out, out + 1.0))
    return found


class _Beam:
    """One ray to each terrace, timed so that each takes over from the last."""

    def release(self, world: World, enemy: Enemy, target: Player, attack: Attack) -> None:
        position, quarry = enemy.body.position, target.pawn.body.position
        heading = _bearing(enemy, quarry)
        terraces = _terraces(world, enemy, heading, position.flat_distance(quarry) + _OVERRUN)
        for height, near, far in terraces:
            pace = _BEAM_TIME / terraces[-1].far
            ray = Ray(
                start=near, length=far, width=3.4, source=enemy.eye().y - height, high=5.0, shove=7,
                warning=_BEAM_WARNING + near * pace, seconds=(far - near) * pace,
            )  # fmt: skip
            begin(world, Danger(attack, ray, position.with_y(height), heading, enemy))

    def sustain(self, world: World, enemy: Enemy, attack: Attack) -> None:
        enemy.body.velocity = ZERO


class _Toll:
    """A ring on each floor that has a player, from the place on it that is nearest to the bell."""

    def release(self, world: World, enemy: Enemy, target: Player, attack: Attack) -> None:
        position = enemy.body.position
        rung: list[float] = []
        for feet in [player.trail for player in world.players if player.alive()]:
            if any(abs(height - feet.y) < _LEVEL for height in rung):
                continue
            heading, reach = _bearing(enemy, feet), position.flat_distance(feet)
            terraces = _terraces(world, enemy, heading, reach)
            near = next((each.near for each in terraces if abs(each.height - feet.y) < _LEVEL), reach)
            # One that begins at their feet is marked for longer, so that there is always time to jump.
            ring = replace(_RING, warning=max(_RING.warning, 0.55 - (reach - near) / _RING.speed))
            begin(world, Danger(attack, ring, position.plus(heading, near).with_y(feet.y), heading, enemy))
            rung.append(feet.y)

    def sustain(self, world: World, enemy: Enemy, attack: Attack) -> None:
        enemy.body.velocity = ZERO


BEAM = Scripted(
    id="beam", tell=Tell.FLEE, damage=28, windup=0.6, duration=_BEAM_WARNING + _BEAM_TIME, recover=0.3, period=6,
    far=_ANYWHERE, weight=8, script=_Beam(), sounds=voice.BEAM,
)  # fmt: skip
TOLL = Scripted(
    id="toll", tell=Tell.DODGE, damage=20, windup=0.8, duration=1.1, recover=1.1, period=3,
    far=_ANYWHERE, exposes=True, script=_Toll(), sounds=voice.TOLL,
)  # fmt: skip
FAN = Shot(
    id="fan", tell=Tell.PARRY, damage=12, windup=0.8, recover=0.5, period=3, far=_ANYWHERE,
    speed=21, radius=0.45, count=7, fan=8, muzzle=MOUTH, glow=GLOW.colour, sounds=voice.FAN,
)  # fmt: skip

ATTACKS = (BEAM, TOLL, FAN)
