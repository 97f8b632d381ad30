"""The registry of enemies."""

from kickback.content.registry import gathered
from kickback.sim.enemies.kind import EnemyKind

_MODULES = (
    "husk",
    "ripper",
    "raptor",
    "brute",
    "juggernaut",
    "shieldbearer",
    "conductor",
    "sentinel",
    "mite",
    "conduit",
    "target",
)

ENEMIES = gathered(__name__, _MODULES, EnemyKind)
