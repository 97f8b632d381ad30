"""Changes dials in the midst of a run, and hands the new definitions to whatever held the old."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Final, TypeVar

from kickback.sim.clock import ticks
from kickback.sim.dials import dial_named, note_successors, tuned
from kickback.sim.enemies.kind import EnemyKind
from kickback.sim.enemies.varying import every_varied
from kickback.sim.progression.armory import outfitted
from kickback.sim.rules import Rules

if TYPE_CHECKING:
    from kickback.sim.pawn import Pawn
    from kickback.sim.player import Player
    from kickback.sim.world import World

_ANY_DIFFICULTY: Final = "difficulty."
"""Begins a key that stands for the same dial of every difficulty."""

T = TypeVar("T")


class UnknownDialError(ValueError):
    """Its one argument is the key."""


def spelt_out(key: str, difficulties: Iterable[str]) -> list[str]:
    """The keys of the dials that one stands for."""
    if not key.startswith(_ANY_DIFFICULTY):
        return [key]
    return [f"difficulties.{each}.{key[len(_ANY_DIFFICULTY) :]}" for each in difficulties]


def checked(rules: Rules, tuning: Mapping[str, Any]) -> dict[str, Any]:
    """Each dial's value in its own type. One difficulty's key counts before the key for all."""
    values: dict[str, Any] = {}
    for key, value in tuning.items():
        for each in spelt_out(str(key), [difficulty.id for difficulty in rules.difficulties]):
            dial = dial_named(rules, each)
            if dial is None:
                raise UnknownDialError(key)
            number = replace(dial, key=key).checked(value)
            if each == key or each not in tuning:
                values[each] = number
    return values


def tuned_rules(rules: Rules, values: Mapping[str, Any]) -> Rules:
    """With what follows from the values, which have been `checked`. All that they leave alone is shared."""
    new = tuned(rules, values)
    played = [each for each in new.difficulties if each.id == rules.difficulty.id]
    is_varied = bool(rules.varied) and new.enemies is rules.enemies and new.variants is rules.variants
    varied = rules.varied if is_varied else every_varied(new.enemies, new.variants)
    return replace(new, difficulty=played[0], varied=varied)


def retune(world: World, tuning: Mapping[str, Any]) -> None:
    """The run is then unranked. Whoever is alive keeps their share of health."""
    old = world.rules
    world.rules = new = tuned_rules(old, checked(old, tuning))
    world.practised = True
    successors: dict[int, Any] = {}
    note_successors(old, new, successors)
    note_successors(old.varied, new.varied, successors)
    _renew_enemies(world, old, successors)
    for shot in world.projectiles:
        shot.attack = _new(shot.attack, successors)
    for danger in world.dangers:
        danger.harm, danger.shape = _new(danger.harm, successors), _new(danger.shape, successors)
    for player in world.players:
        _renew_player(world, player, old, successors)


def _new(held: T, successors: dict[int, Any]) -> T:
    successor: T = successors.get(id(held), held)
    return successor


def _renew_enemies(world: World, old: Rules, successors: dict[int, Any]) -> None:
    new = world.rules
    if new.varied is old.varied and new.difficulty is old.difficulty and new.coop is old.coop:
        return
    for enemy in world.enemies + world.fuses:
        kind = _new(enemy.kind, successors)
        factor = _toughness(new, kind, world.party) / _toughness(old, enemy.kind, world.party)
        enemy.health *= factor
        enemy.full_health *= factor
        if kind is not enemy.kind:
            enemy.kind, enemy.attack = kind, _new(enemy.attack, successors)
            if enemy.bout is not None:
                enemy.bout.combo = [_new(attack, successors) for attack in enemy.bout.combo]
    world.extras = [_new(kind, successors) for kind in world.extras]
    world.progress.waiting = [[_new(kind, successors) for kind in group] for group in world.progress.waiting]


def _toughness(rules: Rules, kind: EnemyKind, party: int) -> float:
    return (
        kind.health * rules.difficulty.health * (1.0 if kind.boss is None else rules.coop.boss_scale(party))
    )


def _renew_player(world: World, player: Player, old: Rules, successors: dict[int, Any]) -> None:
    new = world.rules
    player.health *= new.player.health / old.player.health
    player.killed_by = _new(player.killed_by, successors)
    for index, weapon in enumerate(new.weapons):
        if weapon is not old.weapons[index] or new.growth is not old.growth:
            player.weapons[index] = outfitted(new.growth, weapon, player.kits[index])
    _renew_pawn(world, player.pawn, player.section, old, successors)
    if player.mark is not None:
        _renew_pawn(world, player.mark.pawn, player.mark.section, old, successors)


def _renew_pawn(world: World, pawn: Pawn, section: int, old: Rules, successors: dict[int, Any]) -> None:
    """What it had a full stock of, it still has."""
    before, grenade = pawn.tuning, world.rules.grenade
    world.equip(pawn, section)
    pawn.air_jumps = int(_restocked(pawn.air_jumps, before.air_jumps, pawn.tuning.air_jumps))
    pawn.dashes = _restocked(pawn.dashes, before.dash.charges, pawn.tuning.dash.charges)
    pawn.grenade_charge = int(
        _restocked(
            pawn.grenade_charge, old.grenade.carried * old.grenade.kills, grenade.carried * grenade.kills
        )
    )
    pawn.reloading = min(pawn.reloading, ticks(pawn.gun.weapon.reload))
    fencing = pawn.fencing
    if fencing is not None:
        fencing.blade, fencing.stroke = world.rules.blade, _new(fencing.stroke, successors)


def _restocked(stock: float | int, old_most: int, most: int) -> float:
    if most == old_most:
        return float(stock)
    return float(most) if stock >= old_most else min(float(stock), float(most))
