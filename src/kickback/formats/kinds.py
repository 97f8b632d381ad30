"""Enemies by the names that people give them: "husk", or with a variant, "enraged husk"."""

from kickback.content.bosses import KINDS
from kickback.content.enemies import ENEMIES
from kickback.content.enemies.hollowed import VARIANTS
from kickback.formats.errors import InputError, unknown
from kickback.formats.packs import shelf
from kickback.sim.enemies.kind import EnemyKind
from kickback.sim.enemies.varying import varied


def kind_named(name: str) -> EnemyKind:
    """As it is with no tuning."""
    variant, space, kind_id = str(name).rpartition(" ")
    if name in VARIANTS:
        raise InputError(f'{name} is a variant: put it before an enemy, as in "{name} {next(iter(KINDS))}"')
    kind = KINDS.get(kind_id) or shelf().enemies().get(kind_id)
    if kind is None:
        raise shelf().unknown("enemy", kind_id, [*KINDS, *shelf().enemies()])
    if not space:
        return kind
    if variant not in VARIANTS:
        raise unknown("variant", variant, VARIANTS)
    if kind.boss is not None or (kind_id in KINDS and kind_id not in ENEMIES):
        what = "belongs to another" if kind.boss is None else "is a boss"
        raise InputError(f"{kind_id} {what}, and only a regular enemy can be {variant}")
    return varied(kind, VARIANTS[variant])


def is_added(name: str) -> bool:
    """Whether it is an enemy of a pack, plain or varied."""
    variant, _, kind_id = name.rpartition(" ")
    kind = None if kind_id in KINDS else shelf().enemies().get(kind_id)
    return kind is not None and (not variant or (variant in VARIANTS and kind.boss is None))


def regular_names() -> list[str]:
    """Every regular enemy, plain and then varied."""
    return [*ENEMIES, *(f"{variant} {kind_id}" for variant in VARIANTS for kind_id in ENEMIES)]
