"""The numbers of co-op and of deathmatch."""

from __future__ import annotations

from dataclasses import dataclass

from kickback.sim.dials import dial


@dataclass(frozen=True, kw_only=True)
class Coop:
    enemies: float = dial("share more for each player after the first", 0.0, 10.0, 0.6)
    at_once: float = dial("share more for each player after the first", 0.0, 10.0, 0.4)
    boss_health: float = dial("share more for each player after the first", 0.0, 10.0, 0.8)
    revive_time: float = dial("s", 0.02, 60.0, 2.5)
    revive_reach: float = dial("m", 0.5, 50.0, 3.0)
    revive_health: float = dial("share of full health", 0.01, 1.0, 0.5)
    safety: float = dial("s after a revive or a late join", 0.0, 60.0, 2.0)

    def wave_scale(self, party: int) -> float:
        return 1.0 + self.enemies * (party - 1)

    def boss_scale(self, party: int) -> float:
        return 1.0 + self.boss_health * (party - 1)

    def share(self, party: int) -> float:
        """Of a teammate's kill, in XP and drops: with it, each earns about what they would alone."""
        return max(1.0 - self.enemies, 0.0) / self.wave_scale(party)


@dataclass(frozen=True, kw_only=True)
class Match:
    frag_limit: int = dial("frags, or 0 for none", 0, 10000, 20)
    time_limit: float = dial("s, or 0 for none", 0.0, 86400.0, 600.0)
    respawn: float = dial("s", 0.02, 60.0, 2.5)
    protection: float = dial("s after a respawn, or until an attack", 0.0, 60.0, 2.0)
    heal_on_frag: float = dial("health", 0.0, 1e6, 20.0)
    head: float = dial("factor at most", 1.0, 100.0, 2.0)
    blasts: float = dial("factor on their damage", 0.0, 100.0, 0.8)
    blows: float = dial("factor on a punch, ram, kick or slam", 0.0, 100.0, 0.6)
    knockback: float = dial("factor on a bullet's or a blow's shove", 0.0, 100.0, 0.5)
