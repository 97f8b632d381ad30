"""Sends a level's waves in, a few enemies at a time, and judges when each is over."""

from __future__ import annotations

from typing import Final

from kickback.core.vec import ZERO, approach
from kickback.sim.clock import TICK, ticks
from kickback.sim.combat.damage import award, heal
from kickback.sim.combat.dangers import recur
from kickback.sim.combat.wounds import collapse
from kickback.sim.enemies.enemy import Enemy
from kickback.sim.events import NOBODY, Event, EventKind
from kickback.sim.level import Approach, Wave
from kickback.sim.progression.armory import earn_xp
from kickback.sim.progression.reckoning import reckon
from kickback.sim.together.revives import revive
from kickback.sim.together.scaling import at_once, wave_scale
from kickback.sim.waves.layouts import shift_ground
from kickback.sim.waves.objectives import Objective
from kickback.sim.waves.onward import lead_on, see_in
from kickback.sim.waves.race import win_room
from kickback.sim.waves.spawning import muster, spawn_squad, station, station_residents
from kickback.sim.world import Outcome, World

_BREATHER: Final = 2.5  # Seconds before each wave.
_SPAWN_GAP: Final = 0.4
_REINFORCEMENT_GAP: Final = 1.5  # Once a wave's own number have come, so that killing them buys time.
_OBJECTIVE_XP: Final = 40
_STRAGGLERS: Final = 3
_LULL: Final = 10.0  # Seconds.
_PACE_CHANGE: Final = 0.2  # A second.


def prepare_wave(world: World) -> None:
    """Starts the breather before the current wave."""
    progress = world.progress
    progress.begun = progress.reinforcing = False
    progress.paying = True
    progress.waiting, progress.targets = [], []
    progress.age = progress.last_kill = progress.done = 0
    progress.countdown = ticks(_BREATHER)
    for player in world.players:
        player.wave_xp = 0


def in_wave(world: World) -> list[Enemy]:
    """The living that the wave waits for."""
    if not world.stage.level.residents and world.stage.level.trial is None:
        return world.enemies
    return [enemy for enemy in world.enemies if not enemy.resident]


def objective_of(world: World) -> Objective | None:
    """What players are being asked to do just now."""
    wave = world.wave()
    objective = wave.objective if wave is not None and world.progress.begun else None
    return None if objective is None else objective.as_it_stands(world)


def boss_of(world: World) -> Enemy | None:
    return world.enemy(world.boss)


def stragglers(world: World) -> list[Enemy]:
    """Those that players are shown the way to: the last few of a wave, or some of it once kills have dried up."""
    progress = world.progress
    if not progress.begun or objective_of(world) is not None:
        return []
    enemies = in_wave(world)
    few = not progress.waiting and len(enemies) <= _STRAGGLERS
    return enemies[:_STRAGGLERS] if few or progress.age - progress.last_kill > ticks(_LULL) else []


def direct(world: World) -> None:
    progress, wave = world.progress, world.wave()
    if world.outcome is not Outcome.PLAYING:
        return
    see_in(world)
    if world.stage.level.layouts and shift_ground(world):
        return
    if wave is None:
        if lead_on(world):
            prepare_wave(world)
            station_residents(world)
        return
    if progress.arriving:
        return
    _change_the_arena(world, wave)
    progress.countdown = max(progress.countdown - 1, 0)
    if not progress.begun:
        if progress.countdown == 0 if wave.approach is None else _has_come(world, wave.approach):
            _begin(world, wave)
        return
    progress.age += 1
    progress.last_kill = progress.age if world.fallen else progress.last_kill
    recur(world, wave.dangers, progress.age, ZERO, None)
    if wave.objective is not None:
        _pursue(world, wave, wave.objective.as_it_stands(world))
    elif wave.endless:
        _fill_posts(world, wave)
        _replace_the_dead(world, wave)
    elif progress.waiting:
        _trickle(world, wave)
    elif len(in_wave(world)) <= wave.spare:
        for enemy in world.enemies:
            enemy.resident = True
        _clear_wave(world, wave)


def skip_wave(world: World) -> None:
    """For practice."""
    wave = world.wave()
    if wave is not None and world.progress.begun and not wave.endless and world.outcome is Outcome.PLAYING:
        collapse(world, None)
        _clear_wave(world, wave)


def _change_the_arena(world: World, wave: Wave) -> None:
    boss = boss_of(world)
    phase = None if boss is None else boss.bout_phase()
    tide = wave.tide if phase is None or phase.tide is None else phase.tide
    world.space.tide = approach(world.space.tide, tide, world.stage.level.tide_speed * TICK)
    world.progress.pace = approach(world.progress.pace, wave.pace, _PACE_CHANGE * TICK)


def _has_come(world: World, approach: Approach) -> bool:
    return any(
        player.alive() and approach.bounds.contains(player.pawn.body.position) for player in world.players
    )


def _begin(world: World, wave: Wave) -> None:
    progress = world.progress
    progress.begun, progress.countdown = True, 0
    progress.waiting = muster(world, wave)
    for gunner in wave.perches:
        station(world, gunner).perched = True
    for fighter in wave.placed:
        station(world, fighter)
    if wave.objective is not None:
        wave.objective.begin(world)
    world.events.append(Event(EventKind.WAVE_START, ZERO, amount=progress.wave + 1.0))


def _trickle(world: World, wave: Wave) -> None:
    progress = world.progress
    room = at_once(world, wave) - len(in_wave(world)) if progress.countdown == 0 else 0
    if room > 0:
        influx = wave.influx * int(wave_scale(world, wave, world.party) + 0.5)
        for _ in range(min(influx, len(progress.waiting), room)):
            spawn_squad(world, progress.waiting.pop())
        progress.countdown = ticks(_REINFORCEMENT_GAP if progress.reinforcing else _SPAWN_GAP)


def _pursue(world: World, wave: Wave, objective: Objective) -> None:
    progress = world.progress
    objective.advance(world)
    if progress.done >= objective.total():
        collapse(world, None)
        for player in world.players:
            earn_xp(world, player, _OBJECTIVE_XP)
        _clear_wave(world, wave)
    elif progress.waiting:
        _trickle(world, wave)
    elif objective.replenishes():
        progress.waiting = muster(world, wave)
        progress.reinforcing, progress.paying = True, objective.pays_for_ever()


def _fill_posts(world: World, wave: Wave) -> None:
    for post in wave.posts:
        if not any(enemy.post is not None and enemy.post == post.position for enemy in world.enemies):
            enemy = station(world, post)
            enemy.post, enemy.resident = post.position, True


def _replace_the_dead(world: World, wave: Wave) -> None:
    progress = world.progress
    for enemy in world.fallen:
        progress.waiting += [] if enemy.resident or enemy.parent != NOBODY else [[enemy.kind]]
    while len(in_wave(world)) < wave.at_once:
        progress.waiting = progress.waiting or muster(world, wave)
        spawn_squad(world, progress.waiting.pop())


def _clear_wave(world: World, wave: Wave) -> None:
    progress, level = world.progress, world.stage.level
    world.projectiles, world.dangers = [], []
    world.enemies = [enemy for enemy in world.enemies if enemy.health > 0.0]
    for player in world.players:
        player.wave_xp = player.wave_xp_paid = 0
        if not player.present:
            continue
        if not player.alive():
            revive(world, player)
        heal(world, player, world.rules.player.heal_on_wave)
        player.tally.waves += 1
        award(world, player, wave.bonus)
        player.tally.banked_score = player.tally.score
    progress.cleared, progress.cleared_at = progress.cleared + 1, world.tick
    last = progress.cleared == len(level.waves)
    is_there = last and not level.has_goal()  # Otherwise there is somewhere to reach.
    if is_there and level.trial is not None:
        win_room(world)
    if is_there and level.onward is None:
        world.outcome = Outcome.WON
        reckon(world)
        world.events.append(Event(EventKind.VICTORY, ZERO))
    else:
        world.events.append(Event(EventKind.WAVE_CLEAR, ZERO, amount=progress.wave + 1.0))
    if not last:
        progress.wave += 1
        prepare_wave(world)
