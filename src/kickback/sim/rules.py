"""Every number and definition that a run is played by."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from kickback.sim.combat.blade import Blade
from kickback.sim.combat.reactions import Reactions
from kickback.sim.combat.weapon import Fist, Grenades, Weapon
from kickback.sim.definition import Definition
from kickback.sim.dials import dial, dials
from kickback.sim.enemies.kind import EnemyKind
from kickback.sim.enemies.variant import Variant
from kickback.sim.movement.tuning import SHOOTER, TRAVERSAL, Movement
from kickback.sim.progression.tuning import Growth, Loot, Overdrive, StyleRules
from kickback.sim.together.tuning import Coop, Match

RULES_VERSION: Final = 9
"""Raised with any change after which the same commands give another run."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Difficulty(Definition):
    """Factors on the enemies' own numbers."""

    damage: float = dial("factor", 0.0, 100.0)
    health: float = dial("factor", 0.01, 100.0)
    attack_rate: float = dial("factor", 0.01, 10.0)
    windup: float = dial("factor", 0.1, 10.0)
    healing: float = dial("factor", 0.0, 10.0)
    wave_size: float = dial("factor", 0.1, 20.0)
    attackers: int = dial("at once, for each player", 0, 1000)
    score: float = dial("factor", 0.0, 100.0)


@dataclass(frozen=True, kw_only=True)
class Vitals:
    health: float = dial("health", 1.0, 1e6, 100.0)
    heal_on_hit: float = dial("health", 0.0, 1000.0, 2.0)
    heal_on_kill: float = dial("health", 0.0, 1000.0, 5.0)
    heal_on_wave: float = dial("health", 0.0, 1e6, 50.0)


@dataclass(frozen=True, kw_only=True, eq=False)
class Rules:
    movement: Movement = dials(SHOOTER)
    traversal: Movement = dials(TRAVERSAL)
    player: Vitals = dials(Vitals())
    reactions: Reactions = dials(Reactions())
    grenade: Grenades = dials(Grenades())
    style: StyleRules = dials(StyleRules())
    overdrive: Overdrive = dials(Overdrive())
    growth: Growth = dials(Growth())
    loot: Loot = dials(Loot())
    coop: Coop = dials(Coop())
    match: Match = dials(Match())
    difficulties: tuple[Difficulty, ...] = dials(())
    difficulty: Difficulty  # The one of them that is played.
    fist: Fist = dials()
    blade: Blade = dials()
    weapons: tuple[Weapon, ...] = dials()  # The first is in hand at the start.
    enemies: tuple[EnemyKind, ...] = dials()
    variants: tuple[Variant, ...] = dials(())
    varied: tuple[EnemyKind, ...] = ()  # What those make of the enemies, once both are tuned.

    def enemy(self, kind_id: str) -> EnemyKind:
        for kind in self.enemies + self.varied:
            if kind.id == kind_id:
                return kind
        raise ValueError(f"{kind_id!r} is neither an enemy, nor a variant and then a regular enemy")

    def cast(self) -> list[str]:
        """The ids of its guns and enemies. Tuning never changes them, but a pack may."""
        return [each.id for each in self.weapons] + [each.id for each in self.enemies]

    def definitions(self) -> list[Definition]:
        """Everything that an event may have as its subject."""
        attacks = [attack for kind in self.enemies for attack in kind.attacks]
        return [self.fist, self.blade.weapon, *self.blade.strokes(), *self.weapons, *self.enemies, *attacks]
