"""The registry of bosses. Each is a folder, with any enemies that only it brings."""

from kickback.content.enemies import ENEMIES, SOULS
from kickback.content.registry import gathered
from kickback.sim.enemies.kind import EnemyKind

_MODULES = (
    "warden",
    "sovereign",
    "absolute",
    "morningstar",
    "leviathan",
    "bulwark",
    "courier",
    "cantor",
    "plumb_line",
    "foreman",
    "harrier",
    "pacemaker",
    "penitent",
)

KINDS = ENEMIES | SOULS | gathered(__name__, _MODULES, EnemyKind)
"""Everything that can be fought."""

BOSSES = {kind.id: kind for kind in KINDS.values() if kind.boss is not None}
