"""What a gun is, and what the fist is."""

from __future__ import annotations

from dataclasses import dataclass

from kickback.core.rig import Rig
from kickback.core.vec import Vec3
from kickback.sim.definition import Definition
from kickback.sim.dials import dial, dials

OFF_HAND = "wrist"
"""The joint of a gun's rig that carries the left arm, which is hidden while it punches."""

Pattern = tuple[tuple[float, float], ...]
"""Where each pellet goes, right and up, from -1 to 1 across the spread."""


def square(side: int, *, checkered: bool = False) -> Pattern:
    """A square grid of pellets; `checkered` keeps every other one."""
    steps = [2.0 * index / (side - 1) - 1.0 for index in range(side)]
    return tuple(
        (x, y)
        for column, x in enumerate(steps)
        for line, y in enumerate(steps)
        if not checkered or (column + line) % 2 == 0
    )


@dataclass(frozen=True, kw_only=True)
class Blast:
    """What a shot becomes with explosive rounds."""

    damage: float = dial("health", 0.0, 1e5)
    self_damage: float = dial("health, on any difficulty", 0.0, 1e5)
    radius: float = dial("m", 0.1, 100.0)
    push: float = dial("m/s", 0.0, 100.0)


@dataclass(frozen=True, kw_only=True)
class FireMode:
    damage: float = dial("health a pellet", 0.0, 1e5)
    interval: float = dial("s", 0.02, 10.0)
    range: float = dial("m", 1.0, 1000.0)
    spread: float = dial("degrees across", 0.0, 90.0, 0.0)
    head: float = dial("factor", 0.0, 100.0, 1.0)
    shove: float = dial("m/s a pellet, at mass 1", 0.0, 100.0, 0.0)
    kickback: float = dial("m/s", 0.0, 100.0, 0.0)
    blast: Blast | None = dials(None)
    rounds: int = 1
    pattern: Pattern = ((0.0, 0.0),)


@dataclass(frozen=True, kw_only=True, eq=False)
class Weapon(Definition):
    name: str
    slot: int
    magazine: int = dial("rounds", 1, 999)
    reload: float = dial("s", 0.02, 20.0)
    draw: float = dial("s", 0.0, 5.0, 0.15)
    primary: FireMode = dials()
    alternate: FireMode | None = dials(None)

    glow: str
    rig: Rig  # As the eye sees it, with clips `idle`, `fire`, `reload` and, with an alternate, `alt_fire`.
    muzzle: Vec3


@dataclass(frozen=True, kw_only=True, eq=False)
class Arms:
    """What the view poses limb by limb. Each limb points along -Z from its own origin. Lengths are metres."""

    limbs: Rig  # On each side: `fingers` and `palm` about the knuckles, then `forearm` and `upper_arm`.
    wrist: Vec3  # On the right palm.
    forearm: float
    upper_arm: float
    launcher: Rig  # The grapple's, on a left arm.
    muzzle: Vec3  # On the launcher.
    claw: Rig
    glow: str


@dataclass(frozen=True, kw_only=True, eq=False)
class Fist(Definition):
    damage: float = dial("health", 0.0, 1e5)
    reach: float = dial("m", 0.0, 20.0)
    shove: float = dial("m/s at mass 1", 0.0, 100.0)
    interval: float = dial("s", 0.05, 10.0)
    interval_after_parry: float = dial("s", 0.05, 10.0)
    parry_time: float = dial("s that a punch stays live", 0.02, 2.0)
    parry_lead: float = dial("s of a shot's flight added to the reach", 0.0, 1.0)
    parry_damage: float = dial("health", 0.0, 1e5)
    parry_speed: float = dial("m/s", 1.0, 200.0)
    parry_heal: float = dial("health", 0.0, 1000.0)
    hold_after: float = dial("s of holding the button", 0.0, 5.0)
    ram_damage: float = dial("health at most, from the held fist", 0.0, 1e5)
    ram_speed: float = dial("m/s at which it does so", 0.0, 1000.0)

    glow: str
    rig: Rig  # As the eye sees it, with the clip `punch`.
    arms: Arms
