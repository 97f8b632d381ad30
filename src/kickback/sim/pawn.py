"""A player's movement and weapon state: one small record that can be copied and stepped alone."""

from __future__ import annotations

from math import sqrt
from typing import Final, final

from mypy_extensions import mypyc_attr

from kickback.core.collision import Hull, Space
from kickback.core.trig import direction
from kickback.core.vec import ZERO, Vec3
from kickback.sim.clock import ticks
from kickback.sim.combat.blade import Blade, Fencing
from kickback.sim.combat.weapon import Weapon
from kickback.sim.command import Command
from kickback.sim.movement.body import Body
from kickback.sim.movement.loadout import Loadout
from kickback.sim.movement.state import Hold, Hook, Mantle, Stance
from kickback.sim.movement.tuning import Movement

STANDING: Final = Hull(0.8, 1.8)
CROUCHED: Final = Hull(0.8, 0.9)
EYE_BELOW_CROWN: Final = 0.1

_NO_COMMAND: Final = Command()
_ON_LEDGE: Final = (Stance.HANGING, Stance.LEAPING, Stance.WALL_CLIMBING, Stance.VAULTING, Stance.CLIMBING)
_FREE_HANDED: Final = (Stance.FREE, Stance.SLIDING, Stance.DASHING, Stance.WALL_RUNNING, Stance.SWIMMING)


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

    def __init__(
        self, player_id: int, position: Vec3, yaw: float, tuning: Movement, weapons: tuple[Weapon, ...]
    ) -> None:
        self.id = player_id
        self.body = Body(STANDING, position)
        self.yaw = yaw
        self.pitch = 0.0
        self.command = _NO_COMMAND  # The last that it was given.
        self.eye_height = STANDING.height - EYE_BELOW_CROWN
        self.stride = 0.0

        self.tuning = tuning
        self.moves = 0  # The bits of `movement/loadout.py`.
        self.in_fight = False
        self.burden = 0.0  # The share of what it can bear that is in its bag.
        self.stance = Stance.FREE
        self.stance_age = 0
        # Momentum that a move holds in trust; `settle_move` squares it.
        self.borrowed = 0.0
        self.own_speed = 0.0
        self.banked = ZERO
        self.stepping = False  # Whether its dash is a blade's step, which is no dodge.

        self.jump_wish = 0
        self.jump_press = 0
        self.jump_footing = 0
        self.air_jumps = tuning.air_jumps
        self.air_jump_rest = 0
        self.leapt = False  # Whether it is in the air by choice, and not from a held hop or a stumble.
        self.just_landed = False
        self.takeoff = position.y
        self.steered_from = ZERO  # Its velocity before this tick's steering, if that was in the air.
        self.dashes = float(tuning.dash.charges)
        self.slide_ticks = 0
        self.slide_footing = 0
        self.slide_rest = 0
        self.ramp = ZERO  # The normal of the steep slope that it is on.
        self.wet = False
        self.drawn_to = ZERO  # Where something is dragging it,
        self.drawn_at = 0.0  # and how fast.
        self.snared = 0  # Then it has its hands, and no move.
        self.hook: Hook | None = None
        self.offered_hook: Hook | None = None  # In an enemy: what firing it this tick catches instead.
        self.hook_rest = 0
        self.fettered = False  # In this tick, an enemy's field refuses it a dash or the hook.
        self.ledge: Hold | None = None  # The last that it took.
        self.mantle: Mantle | None = None
        self.grab_rest = 0
        self.wall = ZERO  # The normal of the last that it ran along.
        self.wall_footing = 0
        self.spent_wall = ZERO
        self.spent_place = ZERO

        self.guns = [Gun(weapon) for weapon in weapons]
        self.gun = self.guns[0]
        self.drawing = 0
        self.reloading = 0
        self.trigger_wish = 0
        self.trigger_was_alt = False
        self.bursting = 0  # Shots still to come.
        self.aiming = 0.0  # From 0 at the hip to 1.
        self.aimed_for = 0
        self.overdrive = 0
        self.reload_wish = False
        self.fired_aloft = False  # Before the last shot's own kick.
        self.grenade_charge = 0  # In kills.
        self.explosive = 0
        self.punch_cooldown = 0
        self.parrying = 0
        self.punch_held = 0  # For how many ticks.
        self.fist_out = False
        self.fencing: Fencing | None = None  # While it carries a blade, which is then the last of its guns.

    def equip(self, tuning: Movement, loadout: Loadout) -> None:
        self.tuning = tuning
        self.moves = loadout.mask(tuning.moves)
        self.in_fight = loadout.in_fight

    def rearm(self, weapons: list[Weapon]) -> None:
        """The same guns, upgraded. A larger magazine comes with its extra rounds."""
        for index, weapon in enumerate(weapons):
            gun = self.guns[index]
            gun.ammo = max(gun.ammo + weapon.magazine - gun.weapon.magazine, 0)
            gun.weapon = weapon

    def carry(self, blade: Blade | None) -> None:
        if blade is not None and self.fencing is None:
            self.fencing = Fencing(blade)
            self.guns.append(Gun(blade.weapon))
        elif blade is None and self.fencing is not None:
            self.fencing = None
            if self.guns.pop() is self.gun:
                self.gun = self.guns[0]

    def firearms(self) -> list[Gun]:
        return self.guns if self.fencing is None else self.guns[:-1]

    def blade_out(self) -> Fencing | None:
        return self.fencing if self.gun is self.guns[-1] else None

    def can(self, moves: int) -> bool:
        """Any of them."""
        return not self.snared and self.moves & moves != 0

    def crouched(self) -> bool:
        return self.body.hull.height < STANDING.height

    def can_stand(self, space: Space) -> bool:
        return space.fits(STANDING, self.body.position)

    def on_ledge(self) -> bool:
        return self.stance in _ON_LEDGE

    def has_free_hands(self) -> bool:
        return self.stance in _FREE_HANDED

    def dodging(self) -> bool:
        dashing = self.stance is Stance.DASHING and not self.stepping
        return dashing and self.stance_age < ticks(self.tuning.dash.dodge_time)

    def eye(self) -> Vec3:
        return self.body.position.raised(self.eye_height)

    def aim(self) -> Vec3:
        return direction(self.yaw, self.pitch)

    def find_footing(self) -> None:
        """Ground, a ledge, a wall or water: each gives back what the air uses up."""
        self.air_jumps = self.tuning.air_jumps
        self.takeoff = self.body.position.y
        self.spent_wall = ZERO

    def settle_move(self) -> None:
        """The speed that its move borrowed is taken back, and what it banked is returned."""
        body = self.body
        speed = body.velocity.flat_length()
        if self.borrowed and speed > self.own_speed:
            kept = max(speed - self.borrowed, self.own_speed)
            body.velocity = (body.velocity * (kept / speed)).with_y(body.velocity.y)
        if self.stance is Stance.SLAMMING and not body.on_ground:  # It keeps what falling would have given.
            fallen = max(self.takeoff - body.position.y, 0.0)
            body.velocity = body.velocity.limited(
                sqrt(self.own_speed * self.own_speed + 2.0 * self.tuning.gravity * fallen)
            )
        if self.stance is Stance.WALL_RUNNING:  # Or one wall would carry it for ever.
            self.spent_wall, self.spent_place = self.wall, body.position
        body.velocity += self.banked
        self.borrowed, self.banked, self.stepping = 0.0, ZERO, False

    def drop_hook(self) -> None:
        if self.hook is not None:
            self.hook = None
            self.rest_hook(0)

    def rest_hook(self, least: int) -> None:
        self.hook_rest = max(ticks(self.tuning.grapple.cooldown) if self.in_fight else 0, least)

    def throw(self, velocity: Vec3) -> None:
        """Out of whatever it was doing, at exactly this velocity."""
        self.drop_hook()
        self.stance, self.borrowed, self.banked = Stance.FREE, 0.0, ZERO
        self.jump_footing = self.slide_footing = self.wall_footing = 0
        self.leapt = True
        self.find_footing()
        self.body.set_velocity(velocity)

    def put(self, space: Space, position: Vec3, velocity: Vec3) -> None:
        self.body.teleport(space, position, velocity)
        self.throw(self.body.velocity)
