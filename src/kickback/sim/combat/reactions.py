"""The numbers of close combat that belong to no one enemy or weapon."""

from dataclasses import dataclass

from kickback.sim.dials import dial


@dataclass(frozen=True, kw_only=True)
class Reactions:
    poise_drain: float = dial("share of poise a second", 0.0, 100.0, 0.55)
    stun: float = dial("s", 0.02, 10.0, 0.7)
    heavy_stun: float = dial("s", 0.02, 10.0, 0.4)
    stun_immunity: float = dial("s after one", 0.0, 60.0, 0.9)
    broken_damage: float = dial("factor, after a parried blow", 0.0, 100.0, 2.0)

    finish_below: float = dial("share of health", 0.0, 1.0, 0.35)
    finish_heavy_below: float = dial("share of health", 0.0, 1.0, 0.25)
    finish_stunned_below: float = dial("share of health", 0.0, 1.0, 0.6)
    finish_reach: float = dial("m", 0.0, 50.0, 6.0)
    finish_heal: float = dial("health", 0.0, 1000.0, 25.0)
    finish_heavy_heal: float = dial("health", 0.0, 1000.0, 35.0)
    finish_safety: float = dial("s unhurt", 0.0, 10.0, 0.6)

    hook_reach: float = dial("m", 0.0, 1000.0, 36.0)
    yank_speed: float = dial("m/s", 1.0, 200.0, 35.0)
    kick_damage: float = dial("health, from a slide", 0.0, 1e5, 20.0)
    kick_shove: float = dial("m/s at mass 1", 0.0, 100.0, 14.0)
