"""What is drawn in place of built-in models. The simulation never asks, so no file of a user's changes a run.

Pieces of content are known by identity, as the view's caches know them: what stands in is a new object each time
that its file is read, and so misses every one.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, TypeVar

from kickback.sim.combat.weapon import Weapon
from kickback.sim.enemies.kind import EnemyKind

Piece = TypeVar("Piece")


class _Worn:
    def __init__(self) -> None:
        self.edition = 0
        self.stand_ins: dict[int, tuple[object, Any]] = {}  # Holding the built-in keeps its `id` its own.
        self.wearers: dict[object, Any] = {}


_WORN = _Worn()


def wear(stand_ins: Iterable[tuple[object, object]]) -> None:
    """In place of all before. Each is a built-in rig, model or socket, and what is to be drawn for it."""
    pairs = {id(built_in): (built_in, other) for built_in, other in stand_ins}
    if _identities(pairs) != _identities(_WORN.stand_ins):
        _WORN.edition, _WORN.stand_ins, _WORN.wearers = _WORN.edition + 1, pairs, {}


def _identities(pairs: dict[int, tuple[object, Any]]) -> dict[int, int]:
    return {key: id(other) for key, (_, other) in pairs.items()}


def edition() -> int:
    """It changes whenever what is worn does."""
    return _WORN.edition


def drawn(built_in: Piece) -> Piece:
    pair = _WORN.stand_ins.get(id(built_in))
    other: Piece = built_in if pair is None else pair[1]
    return other


def drawn_weapon(weapon: Weapon) -> Weapon:
    if id(weapon.rig) not in _WORN.stand_ins:
        return weapon
    if weapon not in _WORN.wearers:
        rig, muzzle, casing = drawn(weapon.rig), drawn(weapon.muzzle), drawn(weapon.casing)
        _WORN.wearers[weapon] = replace(weapon, rig=rig, muzzle=muzzle, casing=casing)
    other: Weapon = _WORN.wearers[weapon]
    return other


def drawn_kind(kind: EnemyKind) -> EnemyKind:
    if id(kind.rig) not in _WORN.stand_ins:
        return kind
    if kind not in _WORN.wearers:
        _WORN.wearers[kind] = replace(kind, rig=drawn(kind.rig))
    other: EnemyKind = _WORN.wearers[kind]
    return other
