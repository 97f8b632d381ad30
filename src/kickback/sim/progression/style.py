"""The style meter: it rises with varied, risky play, and at the top it is OVERDRIVE."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from kickback.sim.clock import TICK, ticks
from kickback.sim.events import Event, EventKind
from kickback.sim.progression.state import BY_SET_UP, FRESHNESS_FACTORS, FULL_METER, RANK_FLOORS

if TYPE_CHECKING:
    from kickback.sim.player import Player
    from kickback.sim.world import World

_LESSER_CAP: Final = RANK_FLOORS[3] - 1.0  # Kills that were set up, and moves, stop short of rank A.
_BURNT_OUT: Final = RANK_FLOORS[1]
_STYLISH_MOVES: Final = (
    EventKind.DASH,
    EventKind.SLAM_LAND,
    EventKind.SLIDE_JUMP,
    EventKind.WALL_JUMP,
    EventKind.HOOK,
)


def earn_style(world: World, player: Player, source: int, points: float) -> float:
    """Wears the source, and rests the others. Returns the points, times how fresh it was."""
    style, rules = player.style, world.rules.style
    earned = points * FRESHNESS_FACTORS[style.freshness(source)]
    kills = points / max(rules.kill, 1.0)
    for index, wear in enumerate(style.wear):
        style.wear[index] = (
            min(wear + rules.wear * kills, 1.0)
            if index == source
            else max(wear - rules.recovery * kills, 0.0)
        )
    raise_meter(world, player, earned, _LESSER_CAP if source == BY_SET_UP else FULL_METER)
    return earned


def raise_meter(world: World, player: Player, points: float, cap: float = FULL_METER) -> None:
    style, rank = player.style, player.style.rank()
    if not player.alive() or style.meter >= cap:
        return
    style.idle = 0
    style.meter = min(style.meter + points * world.rules.style.meter_share, cap)
    if style.rank() > rank:
        world.events.append(
            Event(EventKind.RANK_UP, player.pawn.eye(), player.id, amount=float(style.rank()))
        )


def lose_style(world: World, player: Player) -> None:
    if not player.pawn.overdrive:
        player.style.meter = max(player.style.meter - world.rules.style.hurt, 0.0)


def feed_overdrive(world: World, player: Player) -> None:
    """For each kill."""
    pawn, rules = player.pawn, world.rules.overdrive
    if pawn.overdrive:
        more = min(ticks(rules.kill_time), player.style.fuel)
        pawn.overdrive, player.style.fuel = pawn.overdrive + more, player.style.fuel - more
        pawn.dashes = float(pawn.tuning.dash.charges)


def keep_style(world: World, player: Player) -> None:
    """Call as each tick ends."""
    style, pawn, rules = player.style, player.pawn, world.rules
    if world.enemies:
        for event in world.events[:]:
            if event.player == player.id and event.kind in _STYLISH_MOVES:
                raise_meter(world, player, rules.style.move, _LESSER_CAP)
    style.idle += 1
    style.recharge = max(style.recharge - 1, 0)
    if pawn.overdrive:
        pawn.overdrive -= 1
        if pawn.overdrive == 0:
            style.meter, style.recharge = _BURNT_OUT, ticks(rules.overdrive.recharge)
            world.events.append(Event(EventKind.BURNT_OUT, pawn.eye(), player.id))
    elif style.meter >= FULL_METER and style.recharge == 0:
        pawn.overdrive, pawn.reloading = ticks(rules.overdrive.time), 0
        style.recharge = ticks(rules.overdrive.recharge)  # Already, in case the pawn is lost before it ends.
        style.fuel = max(ticks(rules.overdrive.longest) - pawn.overdrive, 0)
        for gun in pawn.guns:
            gun.ammo = gun.weapon.magazine
        world.events.append(Event(EventKind.OVERDRIVE, pawn.body.position, player.id))
    elif style.idle > ticks(rules.style.patience):
        style.meter = max(style.meter - rules.style.decay * TICK, 0.0)
