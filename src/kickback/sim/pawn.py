"""A player's movement and weapon state: one small record that can be copied and stepped alone."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import mypyc_attr

from kickback.core.collision import Hull
from kickback.core.trig import direction
from kickback.core.vec import Vec3
from kickback.sim.combat.weapon import Weapon
from kickback.sim.movement.body import Body

STANDING: Final = Hull(0.8, 1.8)
CROUCHED: Final = Hull(0.8, 0.9)
EYE_BELOW_CROWN: Final = 0.1


@final
@mypyc_attr(serializable=True)
class Gun:
    """A weapon that someone carries."""

    def __init__(self, weapon: Weapon) -> None:
        self.weapon = weapon
        self.ammo = weapon.magazine
        self.cooldown = 0


@final
@mypyc_attr(serializable=True)
class Pawn:
    """Timers are the ticks that are left."""

    def __init__(self, player_id: int, position: Vec3, yaw: float, weapons: tuple[Weapon, ...]) -> None:
        self.id = player_id
        self.body = Body(STANDING, position)
        self.yaw = yaw
        self.pitch = 0.0
        self.eye_height = STANDING.height - EYE_BELOW_CROWN
        self.stride = 0.0
        self.jump_wish = 0
        self.jump_footing = 0

        self.guns = [Gun(weapon) for weapon in weapons]
        self.gun = self.guns[0]
        self.drawing = 0
        self.reloading = 0
        self.trigger_wish = 0
        self.trigger_was_alt = False
        self.punch_cooldown = 0
        self.parrying = 0
        self.punch_held = False

    def crouched(self) -> bool:
        return self.body.hull.height < STANDING.height

    def eye(self) -> Vec3:
        """While it ducks, the eye is never above the hull, so never inside a roof."""
        return self.body.position.raised(min(self.eye_height, self.body.hull.height - EYE_BELOW_CROWN))

    def aim(self) -> Vec3:
        return direction(self.yaw, self.pitch)
