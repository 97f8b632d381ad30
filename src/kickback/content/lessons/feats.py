"""Recognises techniques. Each says how many times its own was done in the latest tick, by anyone."""

from collections.abc import Callable

from kickback.sim.combat.dangers import Danger
from kickback.sim.combat.harm import Beam, Ring, Tell
from kickback.sim.enemies.enemy import STRIKING
from kickback.sim.events import NOBODY, Event, EventKind
from kickback.sim.movement.state import Stance
from kickback.sim.pawn import Gun
from kickback.sim.player import Player
from kickback.sim.progression.state import FRESHNESS
from kickback.sim.world import World

Feat = Callable[[World], int]

_HITS = (EventKind.HIT, EventKind.HEAD_HIT)
_DOWNWARD = -0.6  # The sine of the pitch below which a shot is a jump.


def _own(world: World, *kinds: EventKind) -> list[Event]:
    return [event for event in world.events if event.kind in kinds and event.player != NOBODY]


def heard(*kinds: EventKind) -> Feat:
    return lambda world: len(_own(world, *kinds))


def hits_by(cause: EventKind, weapon: str = "") -> Feat:
    """Each shot, blast or landing of that kind that hurts anything."""

    def count(world: World) -> int:
        causes = [e for e in _own(world, cause) if not weapon or (e.subject and e.subject.id == weapon)]
        return len(causes) if _own(world, *_HITS) else 0

    return count


def cuts_by(stroke: str) -> Feat:
    """Once a tick, if that stroke hurt anything."""

    def count(world: World) -> int:
        cuts = [cut for cut in _own(world, EventKind.CUT) if cut.subject and cut.subject.id == stroke]
        return int(bool(cuts and _own(world, *_HITS)))

    return count


def ripostes(world: World) -> int:
    fencers = [world.players[cut.player].pawn.fencing for cut in _own(world, EventKind.CUT)]
    return int(any(fencing is not None and fencing.is_riposte for fencing in fencers))


def blades_drawn(world: World) -> int:
    return sum(draw.subject is world.rules.blade.weapon for draw in _own(world, EventKind.DRAW))


def blows_parried(world: World) -> int:
    stunned = world.living([event.enemy for event in world.events if event.kind is EventKind.STUN])
    return sum(enemy.is_broken() for enemy in stunned)


def dodges(world: World) -> int:
    """Gold attacks that end without landing, on someone who has just dashed."""
    return sum(
        enemy.attack.tell is Tell.DODGE and _has_dashed(world.players[enemy.target])
        for enemy in world.enemies
        if enemy.attack is not None
        and enemy.phase == STRIKING
        and enemy.phase_age == enemy.phase_length - 1
        and not enemy.attack_landed
    )


def _has_dashed(player: Player) -> bool:
    return player.pawn.dashes < player.pawn.tuning.dash.charges


def rings_jumped(world: World) -> int:
    return len(_passed(world, Ring))


def beams_slid_under(world: World) -> int:
    return sum(player.pawn.stance is Stance.SLIDING for player in _passed(world, Beam))


def _passed(world: World, shape: type) -> list[Player]:
    return [
        player
        for danger in world.dangers
        for player in world.players
        if isinstance(danger.shape, shape) and player.id not in danger.caught and _leaves(player, danger)
    ]


def _leaves(player: Player, danger: Danger) -> bool:
    body, age = player.pawn.body, danger.age
    was_over = age > 1 and danger.lies_under(body.previous, body.hull.radius, age - 1)
    return was_over and not danger.lies_under(body.position, body.hull.radius, age)


def shields_flanked(world: World) -> int:
    """Bullets that met a shield's bearer from outside its arc, from someone who is working their way round."""
    count = 0
    for hit in _own(world, *_HITS) if _own(world, EventKind.PELLET) else ():
        enemy, player = world.enemy(hit.enemy), world.players[hit.player]
        if enemy is not None and enemy.kind.shield and (any(player.pawn.command.move) or _has_dashed(player)):
            count += -hit.vector.dot(enemy.facing) <= enemy.kind.shield_cosine()
    return count


def tethers_cut(world: World) -> int:
    kills = {kill.enemy for kill in _own(world, EventKind.KILL)}
    return sum(bool(enemy.wards) and enemy.id in kills for enemy in world.fallen)


def set_ups(world: World) -> int:
    """Kills by another enemy's blow, in a tick when no bomb went off of its own accord."""
    harmed = {event.enemy for event in world.events if event.kind is EventKind.HIT and event.player == NOBODY}
    unprovoked = any(event.kind is EventKind.KILL and event.player == NOBODY for event in world.events)
    return 0 if unprovoked else sum(kill.enemy in harmed for kill in _own(world, EventKind.KILL))


def grenades_punched(world: World) -> int:
    punched = [
        blast
        for blast in _own(world, EventKind.EXPLOSION)
        if blast.amount == world.rules.grenade.punched.radius and world.players[blast.player].pawn.parrying
    ]
    return len(punched) if _own(world, *_HITS) else 0


def barrels_used(world: World) -> int:
    stage, blasts = world.stage, _own(world, EventKind.EXPLOSION) if _own(world, *_HITS) else []
    return sum(
        blast.position == stage.bounds[number].centre() for blast in blasts for number in stage.breakables
    )


def zips(world: World) -> int:
    hooks = [world.players[event.player].pawn.hook for event in _own(world, EventKind.HOOK)]
    return sum(hook is not None and hook.quarry != NOBODY for hook in hooks)


def rams(world: World) -> int:
    return sum(world.players[hit.player].pawn.fist_out for hit in _own(world, EventKind.PUNCH_HIT))


def shotgun_jumps(world: World) -> int:
    return sum(
        shot.vector.y < _DOWNWARD
        and world.players[shot.player].pawn.body.velocity.y > world.rules.movement.jump_speed
        for shot in _own(world, EventKind.FIRE, EventKind.ALT_FIRE)
    )


def swings(world: World) -> int:
    return sum(player.pawn.stance is Stance.SWINGING for player in world.players)


def hops(world: World) -> int:
    """Jumps that were held through a landing."""
    pawns = [world.players[jump.player].pawn for jump in _own(world, EventKind.JUMP)]
    return sum(pawn.command.jump and not pawn.leapt for pawn in pawns)


def is_stale(player: Player, gun: Gun) -> bool:
    return player.style.freshness(gun.weapon.slot - 1) >= FRESHNESS.index("STALE")


def changes_from_stale(world: World) -> int:
    drawers = [world.players[draw.player] for draw in _own(world, EventKind.DRAW)]
    return sum(any(is_stale(player, gun) for gun in player.pawn.guns) for player in drawers)


def fresh_kills(world: World) -> int:
    """By a gun that they do not leave stale."""
    kills = _own(world, EventKind.KILL) if _own(world, EventKind.PELLET) else []
    return sum(
        not is_stale(killer, killer.pawn.gun) for killer in (world.players[kill.player] for kill in kills)
    )


def overdrive_kills(world: World) -> int:
    killers = [world.players[kill.player] for kill in _own(world, EventKind.KILL)]
    ignited = _own(world, EventKind.OVERDRIVE)  # By this tick's kill, which came before it.
    return 0 if ignited else sum(killer.pawn.overdrive > 0 for killer in killers)
