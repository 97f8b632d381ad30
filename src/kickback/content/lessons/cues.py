"""When in a fight a move would help, and how it is known to have been made."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from kickback.content.lessons import BY_ID, feats
from kickback.content.lessons.feats import Feat, heard
from kickback.core.collision import MISS
from kickback.core.trig import direction
from kickback.core.vec import UP
from kickback.sim.bosses.attacks import Barrage
from kickback.sim.combat.finisher import finisher_target
from kickback.sim.combat.harm import Beam, Ring, Shape, Tell
from kickback.sim.combat.quarry import quarry_of
from kickback.sim.enemies.attacks import Bash, Shot, Slam
from kickback.sim.enemies.enemy import Enemy
from kickback.sim.enemies.kind import Attack
from kickback.sim.events import NOBODY
from kickback.sim.events import EventKind as Kind
from kickback.sim.fixtures import Breakable
from kickback.sim.movement import loadout as moves
from kickback.sim.movement.state import Stance
from kickback.sim.player import Player
from kickback.sim.world import World

Need = Callable[[World, Player], bool]

_CONSIDERED = 32  # Enemies, so that a horde costs no more.
_ROOF = 4.0  # Metres above the feet.
_CROWD = 3


class Cue(NamedTuple):
    id: str
    name: str
    how: str
    helps: Need
    done: Feat
    needs: int = 0  # A move of the pawn's.
    urgent: bool = False  # It may take the place of a card that is not.


def _near(world: World, player: Player, reach: float) -> list[Enemy]:
    here = player.pawn.body.position
    return [enemy for enemy in world.enemies[:_CONSIDERED] if enemy.body.position.distance(here) < reach]


def _threat(tell: Tell, kind: type[Attack] = Attack, reach: float = 30.0) -> Need:
    return lambda world, player: any(
        isinstance(enemy.attack, kind) and enemy.attack.tell is tell and enemy.attacking()
        for enemy in _near(world, player, reach)
    )


def _casts(enemy: Enemy) -> list[Shape]:
    attack = enemy.attack
    return [cast.shape for cast in attack.casts] if isinstance(attack, Barrage) and enemy.attacking() else []


def _shapes_coming(world: World) -> list[Shape]:
    """Those that are out, and those that are about to be cast."""
    casts = [shape for enemy in world.enemies[:_CONSIDERED] for shape in _casts(enemy)]
    return [*casts, *(danger.shape for danger in world.dangers)]


def _ring_coming(world: World, player: Player) -> bool:
    slamming = _threat(Tell.FLEE, Slam, 10.0)
    return slamming(world, player) or any(isinstance(shape, Ring) for shape in _shapes_coming(world))


def _beam_coming(world: World, _player: Player) -> bool:
    return any(isinstance(shape, Beam) and shape.low > 1.0 for shape in _shapes_coming(world))


def _worth_dodging(world: World, player: Player) -> bool:
    """No step aside escapes a ring or a beam."""
    sweeping = any(isinstance(shape, Ring | Beam) for shape in _shapes_coming(world))
    return not sweeping and _threat(Tell.DODGE)(world, player)


def _finishable(world: World, player: Player) -> bool:
    return finisher_target(world, player.pawn) is not None


def _hookable(heavy: bool) -> Need:
    def helps(world: World, player: Player) -> bool:
        enemy = quarry_of(world, player.pawn)
        far = enemy is not None and enemy.centre().distance(player.pawn.eye()) > 10.0
        return far and enemy is not None and enemy.kind.is_heavy() == heavy

    return helps


def _tethered(world: World, player: Player) -> bool:
    return any(enemy.warded_by != NOBODY for enemy in _near(world, player, 25.0))


def _shielded(world: World, player: Player) -> bool:
    return any(enemy.kind.shield > 0.0 for enemy in _near(world, player, 12.0))


def _crowded(world: World, player: Player) -> bool:
    armed = player.pawn.grenade_charge >= world.rules.grenade.kills
    return armed and len(_near(world, player, 14.0)) >= _CROWD


def _over_enemies(world: World, player: Player) -> bool:
    feet = player.pawn.body.position
    return any(feet.y - enemy.body.position.y > 2.5 for enemy in _near(world, player, 8.0))


def _under_enemies(world: World, player: Player) -> bool:
    alternate, feet = player.pawn.gun.weapon.alternate, player.pawn.body.position
    above = any(enemy.body.position.y - feet.y > _ROOF for enemy in _near(world, player, 20.0))
    return above and alternate is not None and alternate.kickback > 0.0


def _eyeing_a_roof(world: World, player: Player) -> bool:
    pawn = player.pawn
    path = pawn.aim() * (pawn.tuning.grapple.range * 0.7)
    hit = world.space.ray(pawn.eye(), path)
    return hit is not MISS and pawn.eye_height + path.y * hit.fraction > _ROOF


def _beside_a_wall(world: World, player: Player) -> bool:
    body, side = player.pawn.body, direction(player.pawn.yaw).rightward() * 1.6
    high = body.position + UP * 2.6
    return _running(world, player) and any(world.space.ray(high, way) is not MISS for way in (side, -side))


def _facing_a_wall(lower: float, upper: float) -> Need:
    """Whose top is between these heights, in metres."""

    def helps(world: World, player: Player) -> bool:
        feet, ahead = player.pawn.body.position, direction(player.pawn.yaw) * 4.0
        hit = world.space.ray(feet.raised(lower), ahead)
        sheer = hit is not MISS and abs(hit.normal.y) < 0.2
        return sheer and _running(world, player) and world.space.ray(feet.raised(upper), ahead) is MISS

    return helps


def _by_a_barrel(world: World, player: Player) -> bool:
    stage, enemies = world.stage, _near(world, player, 30.0)
    for number in stage.breakables:
        thing, place = stage.level.fixtures[number - len(stage.level.chunks)], stage.bounds[number].centre()
        if isinstance(thing, Breakable) and thing.blast and world.space.chunks[number].present:
            ahead = (place - player.pawn.eye()).unit().dot(player.pawn.aim()) > 0.8
            if ahead and any(enemy.centre().distance(place) < thing.blast.radius / 2 for enemy in enemies):
                return True
    return False


def _while(stance: Stance, enemy_within: float = 0.0) -> Need:
    return lambda world, player: (
        player.pawn.stance is stance and (not enemy_within or bool(_near(world, player, enemy_within)))
    )


def _skidding(_world: World, player: Player) -> bool:
    pawn = player.pawn
    fast = pawn.body.velocity.flat_length() > pawn.tuning.run_speed * 1.3
    return fast and pawn.body.on_ground and pawn.stance is Stance.FREE


def _grenade_out(world: World, _player: Player) -> bool:
    return bool(world.grenades)


def _running(_world: World, player: Player) -> bool:
    body = player.pawn.body
    return body.on_ground and body.velocity.flat_length() > player.pawn.tuning.run_speed * 0.9


def _aloft(_world: World, player: Player) -> bool:
    return player.pawn.leapt and not player.pawn.body.on_ground


def _stale(_world: World, player: Player) -> bool:
    return feats.is_stale(player, player.pawn.gun)


def _points_to_spend(world: World, player: Player) -> bool:
    return player.points > 0 and not _near(world, player, 15.0)


def _sheathed(_world: World, player: Player) -> bool:
    return player.pawn.fencing is not None and player.pawn.blade_out() is None


def _fencing(helps: Need) -> Need:
    return lambda world, player: player.pawn.blade_out() is not None and helps(world, player)


def _within(reach: float) -> Need:
    return lambda world, player: bool(_near(world, player, reach))


def _cue(lesson: str, helps: Need, done: Feat, needs: int = 0, urgent: bool = False) -> Cue:
    return Cue(lesson, BY_ID[lesson].name, BY_ID[lesson].how, helps, done, needs, urgent)


_DRAW_IT = "Press {slot_5} to draw the sword. {fire} cuts and heals you; {alt_fire} parries and blocks"

CUES = (
    Cue("sword", "Oathbreaker", _DRAW_IT, _sheathed, feats.blades_drawn, urgent=True),
    _cue("riposte", _fencing(_threat(Tell.PARRY, Bash, 12.0)), feats.ripostes, urgent=True),
    _cue("block", _fencing(_threat(Tell.DODGE, reach=12.0)), heard(Kind.BLOCK), urgent=True),
    _cue("finisher", _finishable, heard(Kind.FINISHER), urgent=True),
    _cue("rings", _ring_coming, feats.rings_jumped, moves.JUMP, urgent=True),
    _cue("beams", _beam_coming, feats.beams_slid_under, moves.SLIDE, urgent=True),
    _cue("break", _threat(Tell.PARRY, Bash, 8.0), feats.blows_parried, urgent=True),
    _cue("parry", _threat(Tell.PARRY, Shot), heard(Kind.PARRY), urgent=True),
    _cue("dodge", _worth_dodging, heard(Kind.DASH), moves.DASH, urgent=True),
    _cue("tethers", _tethered, feats.tethers_cut, urgent=True),
    _cue("flank", _shielded, feats.shields_flanked, moves.DASH),
    Cue("armory", "Spend a point", "Press {armory} to upgrade a gun", _points_to_spend, heard(Kind.BOUGHT)),
    _cue("plunge", _fencing(_over_enemies), feats.cuts_by("plunge"), moves.SLAM),
    _cue("combo", _fencing(_within(6.0)), feats.cuts_by("overhead")),
    _cue("thrust", _fencing(_within(14.0)), feats.cuts_by("thrust")),
    _cue("freshness", _stale, feats.changes_from_stale),
    _cue("grenade", _crowded, heard(Kind.GRENADE)),
    _cue("grenade_punch", _grenade_out, feats.grenades_punched),
    _cue("barrels", _by_a_barrel, feats.barrels_used),
    _cue("kick", _while(Stance.SLIDING, 10.0), heard(Kind.KICK)),
    _cue("ram", _while(Stance.DASHING, 8.0), feats.rams, moves.HELD_FIST),
    _cue("slide_jump", _while(Stance.SLIDING), heard(Kind.SLIDE_JUMP), moves.SLIDE_JUMP),
    _cue("swing", _while(Stance.REELING), feats.swings, moves.SWING),
    _cue("hop", _skidding, feats.hops, moves.JUMP),
    _cue("stomp", _over_enemies, heard(Kind.SLAM), moves.SLAM),
    _cue("shotgun_jump", _under_enemies, feats.shotgun_jumps, moves.KICKBACK),
    _cue("yank", _hookable(False), heard(Kind.YANK), moves.GRAPPLE),
    _cue("zip", _hookable(True), feats.zips, moves.GRAPPLE),
    _cue("grapple", _eyeing_a_roof, heard(Kind.HOOK), moves.GRAPPLE),
    _cue("air_jump", _aloft, heard(Kind.AIR_JUMP), moves.AIR_JUMP),
    _cue("vault", _facing_a_wall(0.6, 1.35), heard(Kind.VAULT, Kind.CLIMB), moves.VAULT),
    _cue("wall_climb", _facing_a_wall(3.0, 5.0), heard(Kind.WALL_CLIMB), moves.WALL_CLIMB),
    _cue("wall_run", _beside_a_wall, heard(Kind.WALL_RUN), moves.WALL_RUN),
    _cue("slide", _running, heard(Kind.SLIDE), moves.SLIDE),
)
"""The most pressing first."""
