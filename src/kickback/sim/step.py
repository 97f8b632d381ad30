"""One tick of the world: commands in, events out."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Final

from kickback.core.vec import ZERO
from kickback.sim.bosses.flurry import follow_flurry
from kickback.sim.combat.dangers import work_dangers
from kickback.sim.combat.grenades import fly_grenades
from kickback.sim.combat.hindsight import note_lag, remember
from kickback.sim.combat.projectiles import fly_projectiles
from kickback.sim.command import RESET_WORLD, RETRY, TRAVEL, Command
from kickback.sim.course import recall
from kickback.sim.enemies.update import update_enemies
from kickback.sim.events import Event, EventKind
from kickback.sim.items.bag import Bag
from kickback.sim.machinery import work_fixtures
from kickback.sim.player import Player
from kickback.sim.practice import line_up_extras
from kickback.sim.progression.drops import tend_drops
from kickback.sim.progression.state import Style
from kickback.sim.progression.style import keep_style
from kickback.sim.props.travel import travel
from kickback.sim.props.update import update_props
from kickback.sim.range.chain import spread_blasts
from kickback.sim.together.match import is_contested, put_in, referee
from kickback.sim.together.revives import tend_the_fallen
from kickback.sim.together.scaling import fit_the_party
from kickback.sim.turn import take_turn
from kickback.sim.waves.director import direct, prepare_wave
from kickback.sim.waves.race import (
    count_down,
    is_counting_down,
    line_up,
    must_restart,
    pick_up_the_winners,
)
from kickback.sim.waves.spawning import station_residents
from kickback.sim.world import Outcome, World

_BOMBS_A_TICK: Final = 4


def step(world: World, commands: Sequence[Command], mods: Callable[[], None] | None = None) -> list[Event]:
    """`commands` holds one for each player who is present, in the order of their ids.

    `mods` have their turn once everything has moved, and before the tick is judged.
    """
    world.tick += 1
    deathmatch = world.stage.level.deathmatch
    world.started = _has_started(world, commands)
    world.clock += 1 if world.started and world.outcome is Outcome.PLAYING else 0
    world.events, world.fallen = [], []
    work_fixtures(world)
    present = [player for player in world.players if player.present]
    resetter: Player | None = None
    for player, command in zip(present, commands, strict=True):
        note_lag(world, player, command.view_tick)
        take_turn(world, player, command)
        if command.action.startswith(TRAVEL):
            travel(world, player, command.action[len(TRAVEL) :])
        if command.action == RESET_WORLD and world.in_sandbox():
            resetter = player
    if resetter is not None:
        _reset(world, resetter)

    update_enemies(world)
    fly_projectiles(world)
    work_dangers(world)
    follow_flurry(world)
    fly_grenades(world)
    tend_drops(world)
    update_props(world)
    if mods is not None:
        mods()
    _burn_fuses(world)
    if world.toys is not None:
        spread_blasts(world, world.toys)
    if world.fallen:
        world.enemies = [enemy for enemy in world.enemies if enemy.health > 0.0]
    for player in present:
        keep_style(world, player)
        if world.stage.level.sections and not player.alive():
            recall(world, player)

    if deathmatch:
        referee(world)
    else:
        tend_the_fallen(world)
        (_judge if world.stage.level.trial is None else _judge_trial)(world, present, commands)
        direct(world)
    remember(world)
    return world.events


def populate(world: World) -> None:
    """Readies the current wave, and whoever is there before it."""
    fit_the_party(world)
    for player in world.players if world.stage.level.deathmatch else []:
        put_in(world, player)
    if world.stage.level.trial is not None:
        line_up(world)
    prepare_wave(world)
    # After the first wave, what they were worth is already banked.
    if world.tick == 0 or world.progress.cleared == 0:
        station_residents(world)
    line_up_extras(world)


def _judge(world: World, present: list[Player], commands: Sequence[Command]) -> None:
    """Whoever joins a lost run carries it on, unless its one life was really lost."""
    if world.may_retry() and any(command.action == RETRY for command in commands):
        _retry(world)
    elif world.outcome is Outcome.PLAYING or world.may_retry() or world.deserted:
        world.deserted = not present
        world.outcome = Outcome.PLAYING if any(player.alive() for player in present) else Outcome.LOST


def _judge_trial(world: World, present: list[Player], commands: Sequence[Command]) -> None:
    """It is never lost: the room begins again, and the clock runs on."""
    count_down(world)
    if must_restart(world, present, list(commands)):
        world.progress.wave = world.progress.cleared = world.progress.left_standing = 0
        _retry(world)
    pick_up_the_winners(world, present)


def _burn_fuses(world: World) -> None:
    """One bomb sets off the next, a few each tick, so that a long chain ripples and never stalls a frame."""
    for _ in range(_BOMBS_A_TICK):
        if world.fuses:
            enemy = world.fuses.pop(0)
            for attack in enemy.kind.attacks:
                attack.after_death(world, enemy)


def _has_started(world: World, commands: Sequence[Command]) -> bool:
    level = world.stage.level
    if level.deathmatch:
        return is_contested(world)
    return (
        not is_counting_down(world) if level.trial is not None else world.started or _stirs(world, commands)
    )


def _stirs(world: World, commands: Sequence[Command]) -> bool:
    """A fall or a ride from the start is no free time."""
    moved = any(player.pawn.body.position != player.pawn.body.previous for player in world.players)
    return moved or any(command.stirs() for command in commands)


def _reset(world: World, by: Player) -> None:
    """A sandbox, once everyone has had their turn, so that they face as they first did."""
    world.reset_level()
    for player in world.players:
        player.bag = Bag()
        if player.present:
            recall(world, player)
    populate(world)
    world.events.append(Event(EventKind.RESET, ZERO, by.id))


def _retry(world: World) -> None:
    """Starts the current wave again, and the clock carries on."""
    world.outcome = Outcome.PLAYING
    world.reset_level()
    for player in world.players:
        player.style = Style()
        player.pawn = world.fresh_pawn(player.id, player.section)
        player.trail = player.pawn.body.position
        player.health = world.rules.player.health
        player.tally.score = player.tally.banked_score
    populate(world)
    world.events.append(Event(EventKind.RETRY, ZERO))
