"""One tick of the world: commands in, events out."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from kickback.core.vec import ZERO, Vec3
from kickback.sim.bosses.flurry import follow_flurry
from kickback.sim.bosses.tackle import tackle
from kickback.sim.combat.blasts import land_slam
from kickback.sim.combat.cuts import plunge, use_blade
from kickback.sim.combat.dangers import work_dangers
from kickback.sim.combat.finisher import finish
from kickback.sim.combat.grenades import fly_grenades, punch_grenades, throw_grenade
from kickback.sim.combat.hands import work_fist, work_gun
from kickback.sim.combat.hindsight import note_lag, remember
from kickback.sim.combat.projectiles import fly_projectiles
from kickback.sim.combat.punch import parry, strike
from kickback.sim.combat.quarry import hook_enemies
from kickback.sim.combat.ram import break_barriers, kick_enemies, ram_enemies
from kickback.sim.combat.shooting import shoot
from kickback.sim.command import BUY, RESET_WORLD, RETRY, TRAVEL, Command
from kickback.sim.course import fall_out, recall, visit_zones
from kickback.sim.enemies.fetters import feel_fetters
from kickback.sim.enemies.update import update_enemies
from kickback.sim.events import Event, EventKind
from kickback.sim.footholds import note_foothold
from kickback.sim.items.bag import MOST_WEIGHT, Bag
from kickback.sim.items.wielding import stow, wield
from kickback.sim.machinery import work_fixtures
from kickback.sim.movement.body import move
from kickback.sim.movement.mover import choose_move, make_move
from kickback.sim.movement.riding import ride
from kickback.sim.movement.state import Stance
from kickback.sim.player import Player
from kickback.sim.practice import line_up_extras, practise
from kickback.sim.progression.armory import buy
from kickback.sim.progression.drops import tend_drops
from kickback.sim.progression.state import Style
from kickback.sim.progression.style import keep_style
from kickback.sim.props.handling import handle
from kickback.sim.props.travel import travel
from kickback.sim.props.update import rearrange, update_props
from kickback.sim.range.chain import spread_blasts
from kickback.sim.together.match import is_contested, put_in, referee
from kickback.sim.together.revives import tend_the_fallen
from kickback.sim.together.scaling import fit_the_party
from kickback.sim.vehicles.seat import sit
from kickback.sim.waves.director import direct, prepare_wave
from kickback.sim.waves.onward import draw_up
from kickback.sim.waves.race import (
    count_down,
    is_counting_down,
    line_up,
    must_restart,
    pick_up_the_winners,
    wait_for_the_start,
)
from kickback.sim.waves.spawning import station_residents
from kickback.sim.world import Outcome, World

_BOMBS_A_TICK: Final = 4
_TRAIL_DRAUGHT: Final = 0.9  # Metres under a buoyant liquid, and so level with what floats there.
_TRAIL_EVERY: Final = 24  # Ticks. Each new trail costs a search of the level's routes.


def step(world: World, commands: Sequence[Command]) -> list[Event]:
    """`commands` holds one for each player who is present, in the order of their ids."""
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
        _take_turn(world, player, command)
        if command.action.startswith(TRAVEL):
            travel(world, player, command.action[len(TRAVEL) :])
        if command.action == RESET_WORLD and world.toys is not None:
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


def _take_turn(world: World, player: Player, command: Command) -> None:
    if command.action.startswith(BUY):
        _, weapon, upgrade = command.action.split()
        buy(world, player, weapon, upgrade)
    elif command.action:
        rearrange(world, player, command.action)
    if not ride(player.pawn.body, world.space):
        _crush(world, player)
    elif practise(world, player, command.action):
        return
    elif is_counting_down(world):
        wait_for_the_start(world, player, command)
    elif player.seat is not None and world.toys is not None:
        stow(player)
        sit(world, world.toys, player, player.seat, command)
    elif player.alive():
        _play(world, player, command)
    else:
        lie_still(world, player)


def _play(world: World, player: Player, command: Command) -> None:
    pawn = player.pawn
    pawn.yaw, pawn.pitch = command.yaw, command.pitch
    # Hands go first: a shot leaves from where the player saw it, and its kick moves them this tick.
    if world.toys is not None:
        pawn.burden = player.bag.weight() / MOST_WEIGHT
        handle(world, world.toys, player, command)
        if player.seat is not None:  # They have just got in.
            pawn.command = command
            return
    if world.toys is None or not wield(world, world.toys, player, command):
        fired = work_gun(pawn, command, world.rules.overdrive, world.events)
        if fired is not None:
            shoot(world, player, fired)
    if world.toys is None:
        use_blade(world, player, command)
        _use_fist(world, player, command)
    throw_grenade(world, player, command)
    feel_fetters(world, player, command)
    hook_enemies(world, player, command)

    draw_up(world, pawn)
    moment = choose_move(pawn, command, world.space, world.stage, world.events)
    break_barriers(world, player)
    earlier = len(world.events)
    zones = make_move(moment, world.ground().pads)
    for event in world.events[earlier:]:
        if event.kind is EventKind.SLAM_LAND and not plunge(world, player, event.amount):
            land_slam(world, player, event.amount)
    if pawn.fist_out or pawn.parrying > 0:
        tackle(world, player)
    if pawn.fist_out:
        ram_enemies(world, player)
    if pawn.stance is Stance.SLIDING:
        kick_enemies(world, player)

    body = pawn.body
    if (world.tick + player.id) % _TRAIL_EVERY == 0:
        drop = Vec3(0.0, -30.0, 0.0)
        floor = body.position + drop * world.space.sweep(body.hull, body.position, drop).fraction
        if world.stage.level.fall_damage is not None:
            note_foothold(world, player)
        sunk = world.stage.zones.depth(floor, world.space.tide) - _TRAIL_DRAUGHT
        player.trail = floor.raised(sunk) if sunk > 0.0 else floor
    if player.alive():
        visit_zones(world, player, zones)


def _use_fist(world: World, player: Player, command: Command) -> None:
    pawn = player.pawn
    punched = work_fist(pawn, command, world.rules.fist, world.events)
    parried = pawn.parrying > 0 and (parry(world, player) | punch_grenades(world, player))
    if command.use and not pawn.command.use:
        finish(world, player)
    elif punched and (parried or not finish(world, player)):
        strike(world, player)


def _crush(world: World, player: Player) -> None:
    """Even the dead are not left inside a solid."""
    if player.alive():
        fall_out(world, player)
    if not player.alive():
        player.pawn = world.fresh_pawn(player.id, player.section)


def lie_still(world: World, player: Player) -> None:
    pawn = player.pawn
    body = pawn.body
    fallen_out = body.position.y < world.ground().low
    pawn.throw(ZERO if body.on_ground or fallen_out else body.velocity)
    move(body, world.space, 0.0 if fallen_out else pawn.tuning.gravity)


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
