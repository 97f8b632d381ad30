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
    "seraph",
    "anchor",
    "revenant",
    "weaver",
    "conduit",
    "clamp",
    "target",
)

ENEMIES = gathered(__name__, _MODULES, EnemyKind)

SOULS = gathered(__name__, ("soul",), EnemyKind)
"""They come only of a death, so no wave or map names them."""
