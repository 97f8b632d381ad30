"""A fight grows with its team, and shrinks when one leaves."""

from __future__ import annotations

from typing import Final

from kickback.sim.level import Wave
from kickback.sim.world import World

_A_CROWD: Final = 48  # Alive at once. Scaling never goes past it, and leaves alone a wave that does.


def wave_scale(world: World, wave: Wave, party: int) -> float:
    return 1.0 if wave.endless or wave.at_once >= _A_CROWD else world.rules.coop.wave_scale(party)


def at_once(world: World, wave: Wave) -> int:
    scaled = int(wave.at_once * (1.0 + world.rules.coop.at_once * (world.party - 1)) + 0.5)
    return max(min(scaled, _A_CROWD), wave.at_once)


def fit_the_party(world: World) -> None:
    """Bosses keep their share of health, and the wave the share of it that is yet to come."""
    before, present = world.party, sum([player.present for player in world.players])
    if present in (0, before) or not world.stage.level.has_revives():
        return
    world.party, coop = present, world.rules.coop
    for enemy in world.enemies:
        if enemy.bout is not None:
            factor = coop.boss_scale(present) / coop.boss_scale(before)
            enemy.health *= factor
            enemy.full_health *= factor
    wave, waiting = world.wave(), world.progress.waiting
    if wave is not None:
        count = int(len(waiting) * wave_scale(world, wave, present) / wave_scale(world, wave, before) + 0.5)
        world.progress.waiting = [list(waiting[index * len(waiting) // count]) for index in range(count)]
