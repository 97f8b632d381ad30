"""A deathmatch: frags, respawns and its end. A player's score is their frags."""

from __future__ import annotations

from typing import Final

from kickback.core.trig import TAU, direction
from kickback.core.vec import ZERO, Vec3
from kickback.sim.clock import ticks
from kickback.sim.combat.rivals import rivals_of
from kickback.sim.events import NOBODY, Event, EventKind
from kickback.sim.pawn import STANDING
from kickback.sim.player import Player
from kickback.sim.together.havens import is_forsaken
from kickback.sim.viewpoint import Viewpoint
from kickback.sim.world import Outcome, World

_BLAME_LASTS: Final = ticks(5.0)  # For a fall or a burn that follows a blow.
_FAR_ENOUGH: Final = 30.0  # Metres from a rival.
_IN_SIGHT: Final = 0.5  # A factor on that distance.
_WHIM: Final = 5.0  # Metres, so that nobody can know where another will come back.
_OUTLOOK: Final = 4.0  # Metres of clear view that a start should face.
_ATTACKS: Final = (EventKind.FIRE, EventKind.ALT_FIRE, EventKind.PUNCH, EventKind.GRENADE, EventKind.HIT)


def referee(world: World) -> None:
    """Call as each tick ends."""
    for event in world.events[:]:
        if event.kind is EventKind.DEATH:
            _score(world, world.players[event.player])
        elif event.kind in _ATTACKS and event.player != NOBODY:
            world.players[event.player].safe_until = 0
    for player in world.players:
        if player.is_down() and world.tick >= player.respawn_at:
            player.health = world.rules.player.health
            put_in(world, player)
            world.events.append(Event(EventKind.RECALL, player.trail, player.id))
    limit = world.rules.match.frag_limit
    reached = any(player.present and 0 < limit <= player.tally.score for player in world.players)
    if world.outcome is Outcome.PLAYING and (reached or ticks_left(world) == 0):
        world.outcome = Outcome.WON
        world.events.append(Event(EventKind.VICTORY, ZERO))


def is_contested(world: World) -> bool:
    """Until then the clock waits, and nothing is scored."""
    return sum([player.present for player in world.players]) > 1


def ticks_left(world: World) -> int | None:
    limit = ticks(world.rules.match.time_limit)
    return max(limit - world.clock, 0) if limit else None


def standings(world: World) -> list[Player]:
    """Those who are present, best first: by score, and then by fewest deaths."""
    return sorted([player for player in world.players if player.present], key=_rank)


def winners(world: World) -> list[Player]:
    """Whoever leads. More than one is a draw."""
    return [player for player in standings(world) if place_of(world, player) == 1]


def place_of(world: World, player: Player) -> int:
    """From 1. Equals share one."""
    return 1 + sum([other.present and _rank(other) < _rank(player) for other in world.players])


def put_in(world: World, player: Player) -> None:
    """With a new pawn and a moment's protection, at a start that is far from rivals and out of their sight."""
    everywhere = list(world.stage.level.starts)
    starts = [start for start in everywhere if not is_forsaken(world, start.position)] or everywhere
    rivals = rivals_of(world, player.id)
    merits = [_seclusion(world, start.position, rivals) + player.rng.random() * _WHIM for start in starts]
    held = player.pawn.command
    player.pawn = world.pawn_at(player.id, 0, _facing_out(world, starts[merits.index(max(merits))]))
    player.pawn.command, player.trail, player.blame = held, player.pawn.body.position, NOBODY
    player.safe_until = world.tick + ticks(world.rules.match.protection)


def _rank(player: Player) -> tuple[int, int]:
    return -player.tally.score, player.tally.deaths


def _score(world: World, victim: Player) -> None:
    rules = world.rules
    victim.respawn_at = world.tick + ticks(rules.match.respawn)
    blame = victim.blame if world.tick - victim.blame_tick <= _BLAME_LASTS else NOBODY
    place = victim.pawn.body.position
    world.events.append(
        Event(EventKind.FRAG, place, blame, subject=victim.killed_by, amount=float(victim.id))
    )
    if blame == NOBODY:
        victim.tally.score -= int(world.started)
        victim.tally.deaths -= int(not world.started)
        return
    killer = world.players[blame]
    killer.tally.score += 1
    killer.tally.kills += 1
    if killer.alive():
        killer.health = min(killer.health + rules.match.heal_on_frag, rules.player.health)
        most = rules.grenade.carried * rules.grenade.kills
        killer.pawn.grenade_charge = min(killer.pawn.grenade_charge + 1, most)


def _seclusion(world: World, place: Vec3, rivals: list[Player]) -> float:
    least, eye = _FAR_ENOUGH, place.raised(STANDING.height - 0.1)
    for rival in rivals:
        distance = rival.pawn.body.position.distance(place)
        if distance * _IN_SIGHT < least:
            least = min(least, distance * (_IN_SIGHT if world.space.in_sight(rival.pawn.eye(), eye) else 1.0))
    return least


def _facing_out(world: World, start: Viewpoint) -> Viewpoint:
    eye = start.position.raised(STANDING.height - 0.1)
    yaws = [start.yaw + TAU * turn / 8.0 for turn in range(8)]
    views = [world.space.ray(eye, direction(yaw) * _FAR_ENOUGH).fraction * _FAR_ENOUGH for yaw in yaws]
    return start if views[0] >= _OUTLOOK else Viewpoint(start.position, yaws[views.index(max(views))])
