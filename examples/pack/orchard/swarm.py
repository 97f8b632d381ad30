"""A mode: a function from a level to another. Play it as `swarm:yard`."""

from dataclasses import replace

from kickback import Mode
from kickback.sim.level import Level, Wave


def swarming(level: Level) -> Level:
    if not level.ground_spawns:
        raise ValueError("it has nowhere for waves to come in")
    waves = [Wave(f"Swarm {number}", {"gourd": 4 * number}, at_once=3 + 2 * number) for number in range(1, 4)]
    return replace(level, waves=tuple(waves))


SWARM = Mode(id="swarm", name="Swarm", summary="Three waves of nothing but Gourds", change=swarming)
