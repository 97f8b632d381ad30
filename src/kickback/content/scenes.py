"""The benchmark scenes: the real Yard, with a wave that never thins."""

from dataclasses import replace

from kickback.content.levels import load_level
from kickback.sim.level import Level, Wave

SCENES = {"arena": 10, "crowd": 100, "horde": 1000}

# On `standard` these make ten, so the smallest scene has the same mix as the others.
# There are no Mites: their chains of blasts would keep much of a crowd spawning, and not fighting.
_MIX = {"husk": 2, "ripper": 2, "raptor": 1, "sentinel": 1, "shieldbearer": 1, "brute": 1}


def scene_level(scene: str) -> Level:
    return replace(
        load_level("yard"), waves=(Wave(scene.title(), _MIX, at_once=SCENES[scene], ahead=2.0, endless=True),)
    )
