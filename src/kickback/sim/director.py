"""Sends a level's waves in, a few enemies at a time."""

from __future__ import annotations

from typing import Final

from kickback.core.vec import ZERO, Vec3
from kickback.sim.clock import ticks
from kickback.sim.combat.damage import award, heal
from kickback.sim.enemies.enemy import Enemy
from kickback.sim.enemies.kind import EnemyKind
from kickback.sim.enemies.support import place_in_squad
from kickback.sim.events import NOBODY, Event, EventKind
from kickback.sim.level import Wave
from kickback.sim.world import Outcome, World

_BREATHER: Final = 2.5  # Seconds before each wave.
_SPAWN_GAP: Final = 0.4
_PERSONAL_SPACE: Final = 13.0  # Metres from every player that a spawn keeps, if it can.
_SPAWN_SCATTER: Final = 2.0
_WAVE_SCORE: Final = 200
_STRAGGLERS: Final = 3


def prepare_wave(world: World) -> None:
    """Starts the breather before the current wave."""
    progress = world.progress
    progress.begun = False
    progress.waiting = []
    progress.countdown = ticks(_BREATHER)
    for player in world.players:
        player.tally.banked_score, player.wave_xp = player.tally.score, 0


def in_wave(world: World) -> list[Enemy]:
    """The living that the wave waits for."""
    if not world.stage.level.residents:
        return world.enemies
    return [enemy for enemy in world.enemies if not enemy.resident]


def stragglers(world: World) -> list[Enemy]:
    """The last few of a wave, which players are shown the way to."""
    few = world.progress.begun and not world.progress.waiting and len(in_wave(world)) <= _STRAGGLERS
    return in_wave(world) if few else []


def direct(world: World) -> None:
    progress, waves = world.progress, world.stage.level.waves
    if progress.cleared == len(waves) or world.outcome is not Outcome.PLAYING:
        return
    wave = waves[progress.wave]
    progress.countdown = max(progress.countdown - 1, 0)
    if not progress.begun:
        if progress.countdown == 0:
            progress.begun = True
            progress.waiting = _muster(world, wave)
            world.events.append(Event(EventKind.WAVE_START, ZERO, amount=progress.wave + 1.0))
    elif wave.endless:
        _fill_posts(world, wave)
        _replace_the_dead(world, wave)
    elif progress.waiting:
        if progress.countdown == 0 and len(in_wave(world)) < wave.at_once:
            for _ in range(min(wave.influx, len(progress.waiting), wave.at_once - len(in_wave(world)))):
                _spawn_squad(world, progress.waiting.pop())
            progress.countdown = ticks(_SPAWN_GAP)
    elif not in_wave(world):
        _clear_wave(world)


def _muster(world: World, wave: Wave) -> list[list[EnemyKind]]:
    """The wave's enemies, with each kind spread evenly through the order."""
    rng, kinds, turns = world.progress.rng, [], []
    for kind_id, count in wave.enemies.items():
        scaled = max(1, int(count * world.rules.difficulty.wave_size + 0.5))
        kinds += [[world.rules.enemy(kind_id)] for _ in range(scaled)]
        turns += [(index + rng.random()) / scaled for index in range(scaled)]
    for squad in wave.squads:
        kinds.append([world.rules.enemy(kind_id) for kind_id in squad])
        turns.append(rng.random())
    return [kinds[index] for index in sorted(range(len(kinds)), key=turns.__getitem__)]


def _fill_posts(world: World, wave: Wave) -> None:
    for post in wave.posts:
        if not any(enemy.post is not None and enemy.post == post.position for enemy in world.enemies):
            kind, watching = world.rules.enemy(post.kind), world.players[0].pawn.body.position
            enemy = world.add_enemy(kind, post.position, watching)
            enemy.post, enemy.resident = post.position, True


def _replace_the_dead(world: World, wave: Wave) -> None:
    progress = world.progress
    for enemy in world.fallen:
        progress.waiting += [] if enemy.resident or enemy.parent != NOBODY else [[enemy.kind]]
    while len(in_wave(world)) < wave.at_once:
        progress.waiting = progress.waiting or _muster(world, wave)
        _spawn_squad(world, progress.waiting.pop())


def _clear_wave(world: World) -> None:
    progress = world.progress
    world.projectiles, world.shockwaves = [], []
    for player in world.players:
        player.wave_xp = player.wave_xp_paid = 0
        if not player.present:
            continue
        if not player.alive():  # A cleared wave brings fallen comrades back.
            player.pawn, player.health = (
                world.fresh_pawn(player.id, player.section),
                world.rules.player.health / 2.0,
            )
        heal(world, player, world.rules.player.heal_on_wave)
        award(world, player, _WAVE_SCORE)
    progress.cleared += 1
    last = progress.cleared == len(world.stage.level.waves)
    if last and not world.stage.timed:  # Otherwise there is still the goal to reach.
        world.outcome = Outcome.WON
        world.events.append(Event(EventKind.VICTORY, ZERO))
    else:
        world.events.append(Event(EventKind.WAVE_CLEAR, ZERO, amount=progress.wave + 1.0))
    if not last:
        progress.wave += 1
        prepare_wave(world)


def _spawn_squad(world: World, squad: list[EnemyKind]) -> None:
    leader = _spawn(world, squad[0])
    start, watching = leader.body.position, world.players[0].pawn.body.position
    for rank, kind in enumerate(squad[1:]):
        path = leader.point(place_in_squad(rank)) - start
        hit = world.space.sweep(kind.hull, start, path)
        place = start + path * hit.fraction
        if hit.stuck or world.space.floor_below(kind.hull, place, 0.5) is None:
            escort = _spawn(world, kind)
        else:
            escort = world.add_enemy(kind, place, watching)
        escort.leader, escort.rank = leader.id, rank


def _spawn(world: World, kind: EnemyKind) -> Enemy:
    level, rng = world.stage.level, world.progress.rng
    points = level.air_spawns if kind.gait.flies() else level.ground_spawns
    merits = [_merit(world, point) + rng.random() for point in points]
    point = points[merits.index(max(merits))]
    scatter = rng.in_ball().flat() * _SPAWN_SCATTER
    scattered = point + scatter * world.space.sweep(kind.hull, point, scatter).fraction
    if kind.gait.flies() or world.space.floor_below(kind.hull, scattered, 0.5) is not None:
        point = scattered
    return world.add_enemy(kind, point, world.players[0].pawn.body.position)


def _merit(world: World, point: Vec3) -> float:
    """Spawns are best ahead of the players, and never on top of them."""
    ahead, merit = world.stage.level.waves[world.progress.wave].ahead, 0.0
    for player in world.players:
        if player.alive():
            offset = point - player.pawn.body.position
            merit += ahead * offset.flat().unit().dot(player.pawn.aim())
            merit -= 2.0 * max(_PERSONAL_SPACE - offset.length(), 0.0)
    return merit
