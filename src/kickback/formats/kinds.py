"""Enemies by the names that people give them: "husk", or with a variant, "enraged husk"."""

from kickback.content.bosses import KINDS
from kickback.content.enemies import ENEMIES
from kickback.content.enemies.hollowed import VARIANTS
from kickback.formats.errors import InputError, unknown
from kickback.sim.enemies.kind import EnemyKind
from kickback.sim.enemies.varying import varied


def kind_named(name: str) -> EnemyKind:
    """As it is with no tuning."""
    variant, space, kind_id = str(name).rpartition(" ")
    if name in VARIANTS:
        raise InputError(f'{name} is a variant: put it before an enemy, as in "{name} {next(iter(KINDS))}"')
    if kind_id not in KINDS:
        raise unknown("enemy", kind_id, KINDS)
    if not space:
        return KINDS[kind_id]
    if variant not in VARIANTS:
        raise unknown("variant", variant, VARIANTS)
    if kind_id not in ENEMIES:
        what = "belongs to another" if KINDS[kind_id].boss is None else "is a boss"
        raise InputError(f"{kind_id} {what}, and only a regular enemy can be {variant}")
    return varied(KINDS[kind_id], VARIANTS[variant])


def regular_names() -> list[str]:
    """Every regular enemy, plain and then varied."""
    return [*ENEMIES, *(f"{variant} {kind_id}" for variant in VARIANTS for kind_id in ENEMIES)]
