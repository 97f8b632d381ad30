"""Makes the kind that a variant turns another into. It keeps the plain kind's rig and sounds."""

from __future__ import annotations

from dataclasses import fields, replace
from functools import lru_cache

from kickback.core.vec import Vec3
from kickback.sim.enemies.kind import Attack, EnemyKind
from kickback.sim.enemies.variant import Twins, Variant


def every_varied(kinds: tuple[EnemyKind, ...], variants: tuple[Variant, ...]) -> tuple[EnemyKind, ...]:
    """With the twins that they split into."""
    whole = [varied(kind, variant) for kind in kinds if kind.boss is None for variant in variants]
    return tuple(whole + [kind.twin for kind in whole if kind.twin is not None])


@lru_cache(maxsize=256)
def varied(kind: EnemyKind, variant: Variant) -> EnemyKind:
    gait, brood = kind.gait, kind.brood
    changed = replace(
        kind,
        id=f"{variant.id} {kind.id}",
        name=f"{variant.name} {kind.name}",
        hint=variant.hint,
        xp=round(kind.xp * variant.worth),
        worth=variant.worth,
        gait=replace(gait, speed=gait.speed * variant.speed, agility=gait.agility * variant.speed),
        attacks=tuple([_quickened(attack, variant) for attack in kind.attacks]),
        brood=None if brood is None else replace(brood, period=brood.period / variant.attack_rate),
        variant=variant,
        made_from=kind,
    )
    return changed if variant.twins is None else replace(changed, twin=_twin(changed, variant.twins))


def _quickened(attack: Attack, variant: Variant) -> Attack:
    """The shortest tell is kept to as each wind-up begins."""
    return replace(
        attack,
        damage=attack.damage * variant.damage,
        windup=attack.windup * variant.windup,
        period=attack.period / variant.attack_rate,
    )


def _twin(whole: EnemyKind, twins: Twins) -> EnemyKind:
    """It keeps the hull, since routes are worked out for each size of that."""
    plain, size = whole.plain(), twins.size
    return replace(
        whole,
        id=f"twin of {plain.id}",
        name=f"{plain.name} Twin",
        hint=plain.hint,
        health=plain.health * twins.health,
        poise=plain.poise * twins.health,
        mass=plain.mass * size * size,
        xp=round(plain.xp * twins.worth),
        worth=twins.worth,
        attacks=tuple([_shrunk(attack, twins) for attack in whole.attacks]),
        fetters=plain.fetters * size,
        soul="",  # There was one, and it left as they split.
        scale=size,
        hitbox=plain.hitbox * size,
        head=plain.head * size,
        head_radius=plain.head_radius * size,
        eye_height=plain.eye_height * size,
        stride=plain.stride * size,
    )


def _shrunk(attack: Attack, twins: Twins) -> Attack:
    """Any point that an attack has, such as a muzzle, is on the rig."""
    values = {each.name: getattr(attack, each.name) for each in fields(attack)}
    values |= {name: value * twins.size for name, value in values.items() if isinstance(value, Vec3)}
    values["damage"] = attack.damage * twins.damage
    return replace(attack, **values)
