"""What a blade is, and the state of the hand that holds it."""

from __future__ import annotations

from dataclasses import dataclass
from math import ceil
from typing import final

from mypy_extensions import mypyc_attr

from kickback.core.rig import Rig
from kickback.core.vec import ZERO, Vec3
from kickback.sim.clock import ticks
from kickback.sim.combat.weapon import Weapon
from kickback.sim.definition import Definition
from kickback.sim.dials import dial, dials


@dataclass(frozen=True, kw_only=True, eq=False)
class Stroke(Definition):
    """Its id is also its clip."""

    damage: float = dial("health", 0.0, 1e5)
    time: float = dial("s until the next can begin", 0.05, 10.0)
    lands: float = dial("s after which it cuts", 0.0, 10.0)
    live: float = dial("s for which it does", 0.0, 10.0)
    reach: float = dial("m from the eye", 0.0, 20.0)
    arc: float = dial("degrees across", 0.0, 360.0)
    shove: float = dial("m/s at mass 1", 0.0, 100.0)
    travel: float = dial("m that it carries its wielder, at most", 0.0, 50.0)
    slant: Vec3 = ZERO  # The way that its edge crosses the view, for the mark that it leaves.


@dataclass(frozen=True, kw_only=True, eq=False)
class Blade(Definition):
    """It is carried beside the guns, where a level grants it."""

    combo: tuple[Stroke, ...] = dials()
    combo_wait: float = dial("s after a stroke in which the next follows on", 0.0, 10.0)
    thrust: Stroke = dials()
    charge_time: float = dial("s of holding the button, for a thrust", 0.05, 10.0)
    plunge: Stroke = dials()  # It cuts wherever its slam is felt.
    heavy_rest: float = dial("s from one thrust to the next, and likewise plunges", 0.0, 60.0)
    heal_on_hit: float = dial("health", 0.0, 1000.0)

    parry_time: float = dial("s after the guard is raised", 0.02, 2.0)
    parry_rest: float = dial("s after raising it in vain, before it parries again", 0.0, 10.0)
    parry_heal: float = dial("health", 0.0, 1000.0)
    riposte: float = dial("factor on the stroke after a parry", 0.0, 100.0)
    riposte_time: float = dial("s for which that waits", 0.0, 60.0)

    blocked: float = dial("share of a blow that gets through the guard", 0.0, 1.0)
    guard_arc: float = dial("degrees across", 0.0, 360.0)
    guard: float = dial("health of blows that break it", 1.0, 1e5)
    guard_rest: float = dial("s after a block before it recovers", 0.0, 60.0)
    guard_recovery: float = dial("s from empty to full", 0.05, 60.0)

    weapon: Weapon  # How it is held and heard. Its cells show the guard meter.
    length: float  # Metres from the fist to the point.
    edges: Rig  # Light, with the weapon's clips, of which a charge fits one cell after another.

    def strokes(self) -> list[Stroke]:
        return [*self.combo, self.thrust, self.plunge]


@final
@mypyc_attr(serializable=True)
class Fencing:
    """Timers are the ticks that are left."""

    def __init__(self, blade: Blade) -> None:
        self.blade = blade
        self.stroke: Stroke | None = None
        self.age = 0.0  # Seconds into it. OVERDRIVE hurries them.
        self.is_riposte = False
        self.next_stroke = 0  # Of the combo,
        self.combo_ends = 0  # until this runs out.
        self.charge = 0  # Ticks for which the button has been held.
        self.thrust_rest = self.plunge_rest = 0
        self.guarding = False
        self.parrying = 0
        self.parry_rest = 0
        self.riposte = 0
        self.meter = 1.0
        self.meter_rest = 0
        self.broken = False  # Until the meter is full again.

    def charged(self) -> float:
        """From 0 to 1, at which letting go is a thrust."""
        return min(self.charge / ticks(self.blade.charge_time), 1.0)

    def cells(self) -> int:
        return 0 if self.broken else ceil(self.meter * self.blade.weapon.magazine)

    def radiance(self) -> float:
        """From 0 to 1: how much of its edges a charge or a riposte has lit."""
        striking = self.stroke is not None and (self.is_riposte or self.stroke is self.blade.thrust)
        return 1.0 if self.riposte or striking else max(2.0 * self.charged() - 1.0, 0.0)

    def is_cutting(self) -> bool:
        stroke = self.stroke
        return stroke is not None and stroke.lands <= self.age < stroke.lands + stroke.live

    def is_plunging(self) -> bool:
        """It has yet to meet the ground."""
        return self.stroke is self.blade.plunge and self.age == 0.0

    def is_just_raised(self) -> bool:
        return self.parrying == ticks(self.blade.parry_time)

    def can_parry(self) -> bool:
        """Were the guard raised now."""
        return not (self.broken or self.parry_rest)
