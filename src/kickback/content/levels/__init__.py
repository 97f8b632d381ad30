"""The registry of levels. Each is a module with a `LEVEL`, built when it is first asked for."""

from importlib import import_module

from kickback.sim.level import Level

LEVEL_IDS = ("yard", "course", "flat")


def load_level(level_id: str) -> Level:
    level: Level = import_module(f"{__name__}.{level_id}").LEVEL
    return level
