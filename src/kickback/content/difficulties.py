"""The four difficulties."""

from kickback.sim.rules import Difficulty

_COLUMNS = ("damage", "health", "attack_rate", "windup", "healing", "wave_size", "score")
_TABLE = {
    "lenient": ((0.85, 1.0, 1.0, 1.0, 1.0, 1.0, 0.75), 2),
    "standard": ((1.3, 1.1, 1.25, 0.92, 0.7, 1.3, 1.0), 3),
    "violent": ((1.65, 1.25, 1.45, 0.84, 0.5, 1.55, 1.25), 4),
    "brutal": ((2.0, 1.4, 1.65, 0.76, 0.35, 1.8, 1.5), 5),
}

DIFFICULTIES = {
    name: Difficulty(id=name, sounds={}, attackers=attackers, **dict(zip(_COLUMNS, factors, strict=True)))
    for name, (factors, attackers) in _TABLE.items()
}
