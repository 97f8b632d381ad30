"""Which gun to hold and when to pull, from the guns' own numbers."""

from __future__ import annotations

from math import ceil
from typing import Final, NamedTuple

from kickback.bots.senses import Contact
from kickback.bots.skill import Skill
from kickback.bots.targets import aim_radius
from kickback.core.trig import DEGREE
from kickback.sim.clock import TICK, ticks
from kickback.sim.combat.weapon import FireMode, Weapon
from kickback.sim.pawn import Gun, Pawn
from kickback.sim.player import Player
from kickback.sim.progression.state import FRESHNESS_FACTORS

_SECOND_THOUGHTS: Final = ticks(0.4)  # After changing guns.
_BETWEEN_KILLS: Final = 0.6  # Seconds that pass whatever the gun.
_LOYALTY: Final = 1.1
_TRIGGER_ANGLE: Final = 2.0 * DEGREE  # Beyond the target's edge.
_SIGHTS_READY: Final = 0.75


class Trigger(NamedTuple):
    weapon: int
    fire: bool = False
    alt_fire: bool = False
    reload: bool = False


class Quarry(NamedTuple):
    """What the choice of a gun depends on."""

    radius: float  # The metres by which a shot may miss, and still hurt.
    health: float
    seen: bool
    immune: bool
    heavy: bool
    armour: float = 0.0
    is_player: bool = False

    @classmethod
    def of(cls, contact: Contact) -> Quarry:
        kind = contact.kind
        return cls(
            aim_radius(contact), kind.health, contact.seen, contact.warded, kind.is_heavy(), kind.armour
        )


class Gunnery:
    def __init__(self, skill: Skill) -> None:
        self._skill = skill
        self._settled_until = 0

    def work(self, player: Player, target: Quarry | None, distance: float, off: float, tick: int) -> Trigger:
        """`off` is the angle that it has yet to turn."""
        pawn = player.pawn
        guns = [gun for gun in pawn.firearms() if self._skill.only_slot in (0, gun.weapon.slot)]
        if target is None:
            return Trigger(_to_reload(pawn, guns).weapon.slot, reload=True)
        size = target.radius / max(distance, 0.5)
        if tick >= self._settled_until or pawn.gun not in guns:
            best = max(guns, key=lambda gun: self._merit(player, gun, target, size))
            if best is not pawn.gun:
                self._settled_until = tick + _SECOND_THOUGHTS
                return Trigger(best.weapon.slot)

        weapon = pawn.gun.weapon
        shoots = target.seen and not target.immune and off < size + _TRIGGER_ANGLE
        if _needs_sights(weapon, size):
            raised = target.seen and pawn.gun.cooldown <= _SECOND_THOUGHTS
            return Trigger(weapon.slot, shoots and pawn.aiming >= _SIGHTS_READY, raised)
        other = weapon.alternate
        if other is not None and target.heavy and self._share_on_target(other, size) > 0.7:
            return Trigger(weapon.slot, alt_fire=shoots)
        return Trigger(weapon.slot, shoots)

    def _merit(self, player: Player, gun: Gun, target: Quarry, size: float) -> float:
        """Style for each second, were it to kill with this gun."""
        pawn, weapon, mode = player.pawn, gun.weapon, gun.weapon.primary
        share, pellets = self._share_on_target(mode, size), len(mode.pattern)
        damage = max(mode.damage * (weapon.versus if target.is_player else 1.0 - target.armour), 0.01)
        shots = max(ceil(target.health / damage) / (pellets * share), 1.0)
        seconds = _BETWEEN_KILLS + gun.cooldown * TICK + (shots - 1.0) * mode.interval
        if gun is pawn.gun and pawn.reloading:
            seconds += pawn.reloading * TICK + max(shots / weapon.magazine - 1.0, 0.0) * weapon.reload
        elif shots > gun.ammo:
            seconds += max((shots - gun.ammo) / weapon.magazine, gun.ammo == 0) * weapon.reload
        if gun is not pawn.gun:
            seconds = (seconds + weapon.draw) * _LOYALTY
        if weapon.sights is not None and _needs_sights(weapon, size):
            seconds += weapon.sights.time
        return (1.0 + FRESHNESS_FACTORS[player.style.freshness(weapon.slot - 1)]) / seconds

    def _share_on_target(self, mode: FireMode, size: float) -> float:
        """Of its pellets, roughly, for a target of that angular radius."""
        cone = (mode.spread * 0.4 + mode.scatter * 0.6) * DEGREE
        return size * size / (size * size + self._skill.error * self._skill.error + cone * cone)


def _needs_sights(weapon: Weapon, size: float) -> bool:
    return weapon.sights is not None and weapon.sights.hip_scatter * DEGREE > size


def _to_reload(pawn: Pawn, guns: list[Gun]) -> Gun:
    """In a lull it fills each gun in turn."""
    wanting = [gun for gun in guns if gun.ammo < gun.weapon.magazine] or guns
    return pawn.gun if pawn.gun in wanting else wanting[0]
