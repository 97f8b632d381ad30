"""A player: a pawn, its health and its tally."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import mypyc_attr

from kickback.core.rng import Rng
from kickback.sim.definition import Definition
from kickback.sim.events import NOBODY
from kickback.sim.items.bag import Bag
from kickback.sim.movement.state import Hold
from kickback.sim.pawn import Pawn
from kickback.sim.progression.state import Kit, Style
from kickback.sim.props.prop import Grip
from kickback.sim.vehicles.vehicle import Vehicle

UNREACHED: Final = -1


@final
@mypyc_attr(serializable=True)
class Tally:
    def __init__(self) -> None:
        self.score = 0
        self.banked_score = 0  # As the wave began: what a retry goes back to.
        self.time_bonus = 0  # These two are reckoned into the score at a win.
        self.penalty = 0
        self.waves = 0
        self.kills = 0
        self.deaths = 0
        self.falls = 0  # On a course, nobody dies.
        self.revives = 0  # Of others.
        self.parries = 0
        self.shots = 0
        self.hits = 0
        self.damage_taken = 0.0


@final
@mypyc_attr(serializable=True)
class Assists:
    """Each is a share of the whole. Only the app's pacing heeds `speed`."""

    def __init__(self, speed: float = 1.0, aim: float = 0.0, damage: float = 1.0) -> None:
        self.speed = speed
        self.aim = aim
        self.damage = damage

    def any(self) -> bool:
        return self.speed != 1.0 or self.aim != 0.0 or self.damage != 1.0


@final
@mypyc_attr(serializable=True)
class Mark:
    """A saved position: a copy of the pawn, with its place on whatever was carrying it."""

    def __init__(self, pawn: Pawn, place: Hold, section: int) -> None:
        self.pawn = pawn
        self.place = place
        self.section = section


@final
@mypyc_attr(serializable=True)
class Player:
    def __init__(self, pawn: Pawn, health: float, section: int, sections: int, rng: Rng) -> None:
        self.id = pawn.id
        self.pawn = pawn
        self.health = health
        self.killed_by: Definition | None = None  # An enemy's attack, a wave's danger, or a rival's weapon.
        self.present = True  # False while they are away. Their id is never given to another.
        self.tally = Tally()
        self.assists = Assists()
        self.rng = rng
        self.style = Style()
        self.level = 1
        self.xp = 0  # Toward the next.
        self.wave_xp = 0  # Earned in this try at the wave,
        self.wave_xp_paid = 0  # and in the best try: a retry pays only what goes past it.
        self.points = 0
        self.kits = [Kit() for _ in pawn.firearms()]
        self.weapons = [gun.weapon for gun in pawn.firearms()]  # With their upgrades.
        self.trail = pawn.body.position  # The floor under them a moment ago, which routes lead to.
        self.foothold: Hold | None = None  # The last firm one, where a fall is not the end.
        self.burns_at = 0  # The tick from which lava can hurt them again.
        self.safe_until = 0  # A tick.
        self.reviving = 0  # Ticks for which a teammate has stood by them.
        self.respawn_at = 0  # A tick, in a deathmatch.
        self.blame = NOBODY  # The rival who last hurt them,
        self.blame_tick = 0  # and when.
        self.rammed_tick = -1000
        self.cut: list[int] = []  # What their blade's stroke has met.
        self.section = section
        self.splits = [UNREACHED] * sections  # The clock as they entered each.
        self.mark: Mark | None = None
        self.grip: Grip | None = None
        self.seat: Vehicle | None = None
        self.bag = Bag()
        self.own_slot = 0  # Of the gun that comes back when the right hand is empty.
        self.swing = 0  # Ticks until the axe lands.
        self.throwing = False  # Whether the trigger belongs to what is held, or was just thrown.

    def is_safe(self, tick: int) -> bool:
        """From enemies, at the start of a dash or just after a finisher."""
        return self.pawn.dodging() or tick < self.safe_until

    def on_foot(self) -> bool:
        return self.seat is None and self.alive()

    def alive(self) -> bool:
        return self.present and self.health > 0.0

    def is_down(self) -> bool:
        return self.present and self.health <= 0.0


def held_props(players: list[Player]) -> list[int]:
    """The ids of those in anyone's hands."""
    return [player.grip.prop for player in players if player.grip is not None]
