"""The course of a bout: the entrance, moves and combos, each new phase, and the fall."""

from __future__ import annotations

from typing import Final

from kickback.core.vec import UP, ZERO
from kickback.sim.bosses.boss import POTIONS, Boss, Bout, Phase
from kickback.sim.bosses.defence import least_health
from kickback.sim.bosses.footrace import run_race, set_off, skip_race
from kickback.sim.bosses.shackles import fasten, freed_moves, strain
from kickback.sim.clock import TICK, ticks
from kickback.sim.combat.blow import Blow, Means
from kickback.sim.combat.damage import award
from kickback.sim.combat.dangers import recur
from kickback.sim.combat.wounds import collapse, hurt_enemy, kill_enemy, stun, to_blame
from kickback.sim.enemies.enemy import Enemy
from kickback.sim.enemies.kind import Attack
from kickback.sim.enemies.mind import SHORTEST_TELL, advance_phase, look_and_plan, wind_up
from kickback.sim.enemies.phases import FALLING, MOVING, RALLYING, RECOVERING, SPAWNING, SPRINTING
from kickback.sim.enemies.pose import blend_of
from kickback.sim.events import NOBODY, Event, EventKind
from kickback.sim.player import Player
from kickback.sim.progression.drops import shed_potion
from kickback.sim.world import World

SHORTEST_IN_COMBO: Final = 0.28  # Seconds of tell.

_THINK_EVERY: Final = 4  # Ticks.
_BEFORE_A_CUE: Final = 0.08  # Seconds of wind-up, at least.
_SCORE_A_PART: Final = 250  # With each potion.
_LINK: Final = 8  # Ticks of recovery, at most, between the blows of a combo.


def run_bout(world: World, enemy: Enemy, boss: Boss, bout: Bout) -> None:
    """One tick, in place of an ordinary enemy's thought."""
    if enemy.phase == FALLING:
        enemy.phase_age += 1
        if enemy.phase_age >= enemy.phase_length:
            blow = Blow(Means.BLAST, enemy.health, enemy.centre(), ZERO, 0.0)
            kill_enemy(world, enemy, to_blame(world, enemy), blow)
        return
    wave = world.wave()
    race = None if wave is None else wave.race
    if race is not None and enemy.phase >= SPRINTING:
        if run_race(world, enemy, bout, race):
            _end_phase(world, enemy, boss, bout)
            if bout.outrun:  # It loses its rally, and the move that it would have opened with.
                _begin_phase(world, enemy, boss, bout)
                stun(world, enemy, race.opening, True)
        return
    if enemy.phase == SPAWNING or enemy.phase == RALLYING:
        if race is not None and enemy.phase == SPAWNING and enemy.phase_age == 0:
            skip_race(world, enemy, boss, bout, race)
        if boss.binding is not None and enemy.phase_age == 0:
            fasten(world, enemy, boss.binding, bout, boss.phases[bout.phase])
        advance_phase(world, enemy)
        if enemy.phase == MOVING:
            _begin_phase(world, enemy, boss, bout)
            if race is not None and boss.phases[bout.phase].races:
                set_off(enemy, bout, race)
        return
    if enemy.health <= least_health(enemy, boss, bout):
        _end_phase(world, enemy, boss, bout)
        return
    phase = boss.phases[bout.phase]
    bout.age += 1
    recur(world, phase.dangers, bout.age, bout.home, enemy)
    _feed(world, enemy, boss, bout)
    if boss.binding is not None and bout.feeders:
        strain(world, enemy, boss, boss.binding, bout)
    if boss.snared_for and enemy.is_exposed():
        _snare(world, enemy, boss)
    if enemy.health <= enemy.full_health * (1.0 - (bout.potions_shed + 1.0) / POTIONS):
        bout.potions_shed += 1
        shed_potion(world, enemy, to_blame(world, enemy))
        award(world, to_blame(world, enemy), _SCORE_A_PART)
    if enemy.phase == MOVING:
        _choose(world, enemy, phase, bout)
    elif enemy.phase == RECOVERING and bout.combo and enemy.phase_age >= _LINK:
        _strike_next(world, enemy, phase, bout, SHORTEST_IN_COMBO)
    else:
        advance_phase(world, enemy)
        enemy.cooldown = ticks(phase.rest / world.rules.difficulty.attack_rate)


def _choose(world: World, enemy: Enemy, phase: Phase, bout: Bout) -> None:
    target = look_and_plan(world, enemy) if world.tick % _THINK_EVERY == 0 else None
    if target is None or enemy.cooldown > 0:
        return
    enemy.children = [int(child.id) for child in world.living(enemy.children)]
    bout.combo = bout.combo or _move(world, enemy, phase, bout, target)
    if bout.combo:
        first, bout.blows, bout.thrown = bout.combo[0], len(bout.combo), 0
        ready_in = ticks(first.period / world.rules.difficulty.attack_rate)
        bout.ready_at[enemy.kind.attacks.index(first)] = world.tick + ready_in
        _strike_next(world, enemy, phase, bout, SHORTEST_TELL)


def _move(world: World, enemy: Enemy, phase: Phase, bout: Bout, target: Player) -> list[Attack]:
    """Any whose first attack suits, and has had its period."""
    chosen: tuple[str, ...] = ()
    total = 0.0
    for move in [*phase.moves, *freed_moves(phase, bout)]:
        first = enemy.kind.attack(move[0])
        ready = bout.ready_at[enemy.kind.attacks.index(first)] <= world.tick
        if ready and first.weight > 0.0 and first.suits(enemy, target):
            total += first.weight
            if enemy.rng.chance(first.weight / total):
                chosen = move
    return [enemy.kind.attack(attack_id) for attack_id in chosen]


def _note_pose(world: World, enemy: Enemy, bout: Bout) -> None:
    clip, _, now, other, other_now, share = blend_of(enemy, world.tick)
    bout.left_clip, bout.left_at = (other, other_now) if share > 0.5 else (clip, now)


def _strike_next(world: World, enemy: Enemy, phase: Phase, bout: Bout, shortest: float) -> None:
    _note_pose(world, enemy, bout)
    bout.turned_aside = False
    bout.thrown += 1
    attack, cues = bout.combo.pop(0), None if enemy.kind.boss is None else enemy.kind.boss.cues
    shortest = shortest if cues is None else max(shortest, cues.to_answer + _BEFORE_A_CUE)
    shortest = max(shortest, attack.run_up(enemy, world.players[enemy.target]))
    wind_up(world, enemy, attack, max(attack.windup * world.rules.difficulty.windup / phase.haste, shortest))


def _begin_phase(world: World, enemy: Enemy, boss: Boss, bout: Bout) -> None:
    phase = boss.phases[bout.phase]
    bout.age, enemy.cooldown = 0, 0
    bout.combo = [enemy.kind.attack(attack_id) for attack_id in phase.opening]
    standing = world.living(bout.feeders)
    for offset in phase.feeders:
        place = bout.home + offset
        if boss.feeding is not None and all(each.body.position.distance(place) > 1.0 for each in standing):
            feeder = world.add_enemy(world.rules.enemy(boss.feeding.kind), place, bout.home)
            feeder.feeds, feeder.pays = enemy.id, False
            bout.feeders.append(int(feeder.id))


def _feed(world: World, enemy: Enemy, boss: Boss, bout: Bout) -> None:
    feeding = boss.feeding
    if feeding is None or not bout.feeders:
        return
    bout.feeders = [int(feeder.id) for feeder in world.living(bout.feeders)]
    most = enemy.full_health * boss.phases[bout.phase].below
    enemy.health = min(enemy.health + feeding.heals * len(bout.feeders) * TICK, most)
    if not bout.feeders:
        stun(world, enemy, feeding.starved_for, True)


def _snare(world: World, enemy: Enemy, boss: Boss) -> None:
    """Anyone's hook brings it crashing down."""
    for player in world.players:
        hook = player.pawn.hook
        if hook is not None and hook.quarry == enemy.id:
            enemy.attack, enemy.body.velocity = None, ZERO
            hurt_enemy(world, enemy, player, Blow(Means.BLAST, boss.snare_damage, enemy.centre(), -UP, 0.0))
            stun(world, enemy, boss.snared_for, True)
            return


def _end_phase(world: World, enemy: Enemy, boss: Boss, bout: Bout) -> None:
    _note_pose(world, enemy, bout)
    enemy.attack, enemy.wish, enemy.body.velocity = None, ZERO, ZERO
    bout.combo, bout.parried = [], 0
    world.projectiles, world.dangers = [], []
    if bout.phase + 1 < len(boss.phases):
        bout.phase += 1
        enemy.enter(RALLYING, ticks(boss.rally))
        world.events.append(
            Event(EventKind.RALLY, enemy.centre(), NOBODY, enemy.id, enemy.kind, amount=bout.phase + 1.0)
        )
    else:
        enemy.enter(FALLING, ticks(boss.death))
        collapse(world, enemy)
        world.events.append(
            Event(EventKind.BOSS_DOWN, enemy.centre(), enemy.blame, enemy.id, enemy.kind, amount=boss.death)
        )
