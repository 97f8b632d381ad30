"""The numbers of style, OVERDRIVE, XP, upgrades and drops."""

from dataclasses import dataclass

from kickback.sim.dials import dial


@dataclass(frozen=True, kw_only=True)
class StyleRules:
    kill: float = dial("points", 0.0, 1e4, 30.0)
    airborne: float = dial("points more", 0.0, 1e4, 15.0)
    headshot: float = dial("points more", 0.0, 1e4, 10.0)
    finisher: float = dial("points more", 0.0, 1e4, 40.0)
    quickscope: float = dial("points more", 0.0, 1e4, 40.0)
    noscope: float = dial("points more", 0.0, 1e4, 60.0)
    multikill: float = dial("points more, for each kill by one blow after the first", 0.0, 1e4, 20.0)
    parry: float = dial("points", 0.0, 1e4, 25.0)
    hit: float = dial("points, for the meter alone", 0.0, 1e4, 2.0)
    move: float = dial("points, for the meter alone", 0.0, 1e4, 4.0)
    meter_share: float = dial("of each point", 0.0, 10.0, 1.0 / 3.0)
    hurt: float = dial("of the meter, lost", 0.0, 100.0, 20.0)
    decay: float = dial("of the meter a second", 0.0, 1000.0, 8.0)
    patience: float = dial("s before it decays", 0.0, 600.0, 3.0)
    wear: float = dial("share of freshness lost for a kill's points", 0.0, 1.0, 0.14)
    recovery: float = dial("share of it regained when something else scores them", 0.0, 1.0, 0.08)


@dataclass(frozen=True, kw_only=True)
class Overdrive:
    time: float = dial("s", 0.02, 600.0, 6.0)
    longest: float = dial("s in all", 0.02, 600.0, 8.0)
    kill_time: float = dial("s more for a kill", 0.0, 60.0, 0.5)
    recharge: float = dial("s", 0.0, 600.0, 25.0)
    damage: float = dial("factor on shots", 0.0, 100.0, 1.3)
    fire_rate: float = dial("factor", 0.1, 10.0, 4.0 / 3.0)
    stagger: float = dial("factor", 0.0, 100.0, 2.0)
    finish_below: float = dial("share of health", 0.0, 1.0, 0.5)


@dataclass(frozen=True, kw_only=True)
class Growth:
    level_cost: int = dial("XP", 1, 1000000, 60)
    level_step: int = dial("XP more for each level", 0, 1000000, 40)
    trick_xp: int = dial("XP for a trick shot or a kill that was set up", 0, 100000, 10)
    damage: float = dial("share more, a tier", 0.0, 10.0, 0.2)
    rate: float = dial("share less between shots, a tier", 0.0, 0.9, 0.15)
    magazine: float = dial("share more rounds, a tier", 0.0, 10.0, 0.25)
    reload: float = dial("share faster, a tier", 0.0, 0.9, 0.12)
    mod_cost: int = dial("points", 0, 100, 2)


@dataclass(frozen=True, kw_only=True)
class Loot:
    orb_chance: float = dial("a kill", 0.0, 1.0, 0.2)
    potion_chance: float = dial("a kill", 0.0, 1.0, 0.18)
    heavy_potion_chance: float = dial("a kill", 0.0, 1.0, 0.5)
    shard_chance: float = dial("a kill", 0.0, 1.0, 0.1)
    heavy_orbs: int = dial("always", 0, 100, 3)
    orb: float = dial("health", 0.0, 1000.0, 8.0)
    potion: float = dial("health", 0.0, 1000.0, 40.0)
    shard: int = dial("XP", 0, 100000, 15)
