"""One tick of loose bodies, once players have moved."""

from __future__ import annotations

from typing import Final

from kickback.core.rigid import GRAVITY
from kickback.sim.clock import TICK
from kickback.sim.command import BAG, CLEAR_SPAWNED, SPAWN
from kickback.sim.events import Event, EventKind
from kickback.sim.items.stock import use_bag
from kickback.sim.player import Player, held_props
from kickback.sim.props.breaking import break_on_impact, land_blows
from kickback.sim.props.buoyancy import buoy
from kickback.sim.props.footing import bear_on_props, stand_in_for_props
from kickback.sim.props.handling import carry
from kickback.sim.props.lava import flow
from kickback.sim.props.sandbox import Sandbox
from kickback.sim.props.spawning import clear_spawned, spawn_for, work_feed
from kickback.sim.props.state import Toys
from kickback.sim.vehicles.seat import keep_seated
from kickback.sim.world import World

_BARE: Final = Sandbox()
_KNOCK: Final = 0.9  # m/s lost or gained in a tick, beyond gravity's share.
_KNOCK_EVERY: Final = 8  # Ticks.
_MOST_KNOCKS: Final = 6  # In a tick.


def update_props(world: World) -> None:
    toys = world.toys
    if toys is None:
        return
    sandbox = world.stage.level.sandbox or _BARE
    toys.age += 1
    land_blows(world, toys)
    for feed in sandbox.feeds:
        work_feed(world, toys, sandbox, feed)
    for player in world.players:
        carry(world, toys, player)
        bear_on_props(world, toys, player)
    for pool in sandbox.pools:
        buoy(world, toys, pool)
    for works in toys.works:
        works.before_step(world, toys)
    toys.bodies.step(world.space.chunks)
    _notice_knocks_and_falls(world, toys)
    break_on_impact(world, toys)
    for works in toys.works:
        works.after_step(world, toys)
    keep_seated(world, toys)
    stand_in_for_props(world, toys, world.players)
    if sandbox.pour is not None and toys.melt is not None:
        flow(world, toys, sandbox.pour, toys.melt)


def rearrange(world: World, player: Player, action: str) -> None:
    """Carries out a choice from the spawn menu or the bag."""
    toys, sandbox = world.toys, world.stage.level.sandbox
    if toys is None or sandbox is None:
        return
    if action.startswith(SPAWN):
        spawn_for(world, toys, sandbox, player, action[len(SPAWN) :])
    elif action.startswith(BAG):
        use_bag(world, toys, player, action.split()[1:])
    elif action == CLEAR_SPAWNED:
        clear_spawned(world, toys, player)
        world.events.append(Event(EventKind.CLEARED, player.pawn.eye(), player.id))


def _notice_knocks_and_falls(world: World, toys: Toys) -> None:
    void, knocks = world.stage.level.void_height, 0
    held = held_props(world.players)
    for prop in toys.bodies.awake:
        if prop.position.y < void:
            toys.bodies.remove(prop)
        elif knocks < _MOST_KNOCKS and world.tick >= prop.quiet_until:
            change = (prop.velocity - prop.previous_velocity).raised(GRAVITY * TICK)
            # Only one that slowed has met something: the rest were pushed, shot or thrown.
            if change.length() > _KNOCK and change.dot(prop.previous_velocity) < 0.0 and prop.id not in held:
                prop.quiet_until, knocks = world.tick + _KNOCK_EVERY, knocks + 1
                # A swift one is stopped over two ticks, of which only the first is heard.
                away = change.unit()
                change = away * max(change.length(), -prop.previous_velocity.dot(away))
                world.events.append(
                    Event(
                        EventKind.KNOCK,
                        prop.position,
                        subject=prop.form.stuff,
                        vector=change,
                        amount=prop.form.mass,
                    )
                )
