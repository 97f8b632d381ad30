"""A change that can be worked on any regular kind of enemy. Its id goes before the kind's, to name the result."""

from __future__ import annotations

from dataclasses import dataclass

from kickback.core.rig import Rig
from kickback.sim.definition import Definition
from kickback.sim.dials import dial, dials


@dataclass(frozen=True, kw_only=True)
class Twins:
    """The two that it splits into as it dies. Each number is a factor on the plain kind's."""

    size: float = dial("factor", 0.2, 1.0)
    health: float = dial("factor", 0.01, 10.0)
    damage: float = dial("factor", 0.0, 10.0)
    worth: float = dial("factor on XP and style", 0.0, 10.0)


@dataclass(frozen=True, kw_only=True)
class Timbre:
    """What is done to every sound that it makes."""

    pitch: float = 1.0  # A factor, which shortens it as well.
    drive: float = 0.0
    copies: tuple[tuple[float, float, float], ...] = ()  # Each one's pitch, seconds late, and gain.
    tremolo: float = 0.0  # Pulses a second, of the copies.


@dataclass(frozen=True, kw_only=True, eq=False)
class Variant(Definition):
    name: str
    hint: str
    worth: float = dial("factor on XP and style", 0.0, 100.0)
    speed: float = dial("factor", 0.1, 10.0, 1.0)
    attack_rate: float = dial("factor", 0.1, 10.0, 1.0)
    windup: float = dial("factor", 0.1, 10.0, 1.0)
    damage: float = dial("factor", 0.0, 100.0, 1.0)
    halo: float = dial("share of damage stopped until it breaks; 0 is no halo", 0.0, 1.0, 0.0)
    twins: Twins | None = dials(None)

    glow: str
    portrait: Rig  # For the Field Guide.
    burns: bool = False  # It is only for show.
    timbre: Timbre
