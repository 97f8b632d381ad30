"""Shares two hands out. The left goes to the fist, a grenade, a load, a ledge, the grapple, a wall, then the gun."""

from __future__ import annotations

from kickback.core.hand import HandPose
from kickback.core.vec import Vec3
from kickback.sim.combat.weapon import Casing, Fist
from kickback.sim.events import Event, EventKind
from kickback.sim.pawn import Pawn
from kickback.sim.props.handling import held_by
from kickback.sim.world import World
from kickback.view.camera import Camera
from kickback.view.easing import Eased
from kickback.view.hands.blade import BladeHand
from kickback.view.hands.fingers import Fingers
from kickback.view.hands.fist import Puncher
from kickback.view.hands.grapple import Grapple
from kickback.view.hands.grips import Grips, ledge_in_hand
from kickback.view.hands.gun import GunHand
from kickback.view.hands.load import Load
from kickback.view.hands.sighting import Instant
from kickback.view.hands.throw import Thrower
from kickback.view.render.canvas import Flash
from kickback.view.render.hands_layer import Held
from kickback.view.render.sprites import Births

_LETTING_GO_SECONDS = 0.03
_RETURNING_SECONDS = 0.1
_HARDEST_LANDING = 20.0  # m/s
_FLAME_FROM_OUTSIDE = 1.35  # Times the size, since it is so much further off.
_JOLTS = {
    EventKind.FIRE: 0.7,
    EventKind.ALT_FIRE: 1.0,
    EventKind.SLAM_LAND: 1.0,
    EventKind.PUNCH_HIT: 0.6,
    EventKind.PARRY: 0.8,
    EventKind.HOOK: 0.5,
    EventKind.BLOCK: 0.6,
    EventKind.GUARD_BROKEN: 1.0,
}


class Hands:
    def __init__(self, pawn: Pawn, fist: Fist, now: float) -> None:
        self._arms = fist.arms
        self._gun, self._fist = GunHand(pawn, now), Puncher(fist)
        self._blade = BladeHand()
        self._grips, self._grapple = Grips(fist.arms), Grapple(fist.arms)
        self._thrower, self._load = Thrower(fist.arms), Load(fist.arms)
        self._fingers = Fingers(pawn.gun.weapon.handling.support, fist.arms.hand.trigger)
        self._left_away = Eased()  # From the gun.
        self._wants_inspection = False

    def cut(self, pawn: Pawn) -> None:
        """The pawn is somewhere new, so they let go of the old place. Call it before `observe`."""
        self._gun.cut(pawn)
        self._grips, self._grapple = Grips(self._arms), Grapple(self._arms)
        self._load = Load(self._arms)

    def inspect(self) -> None:
        """Shows the gun off, from the next tick until the hands have something better to do."""
        self._wants_inspection = True

    def muzzle(self, pawn: Pawn, camera: Camera) -> Vec3:
        return self._gun.muzzle(pawn.gun.weapon, camera.aiming.now)

    def ejected(self) -> list[Casing]:
        """The cases that left the gun in the last tick."""
        return self._gun.ejected

    def observe(self, world: World, pawn: Pawn, events: list[Event], began: float) -> None:
        space = world.space
        ledge = ledge_in_hand(pawn, space)
        bearer = next(player for player in world.players if player.pawn is pawn)
        prop = None if world.toys is None else held_by(world.toys, bearer)
        self._gun.observe(pawn, events, began, ledge is not None or prop is not None)
        self._blade.observe(pawn, events, began)
        self._fist.observe(pawn, events)
        self._thrower.observe(events, not self._fist.busy() and "throw" not in pawn.gun.weapon.rig.clips)
        free = not (self._fist.busy() or self._thrower.busy())
        self._load.observe(pawn, prop, free)
        free = free and prop is None
        self._grapple.observe(world, pawn, events, began, free and not pawn.on_ledge())
        free = free and (pawn.on_ledge() or not (self._grapple.busy() or pawn.reloading))
        self._grips.observe(pawn, space, ledge, free, not self._gun.in_use)
        away = self._fist.busy() or self._thrower.busy() or self._grapple.busy() or self._grips.busy()
        away = away or self._load.busy()
        self._left_away.approach(float(away), _LETTING_GO_SECONDS if away else _RETURNING_SECONDS)
        if self._wants_inspection:
            self._wants_inspection = False
            self._gun.inspect(began)
        if away or pawn.aiming or self._blade.play.playing(began):
            self._gun.stop_inspecting(began)
        for event in events:
            landed = event.kind is EventKind.LAND
            self._fingers.jolt(event.amount / _HARDEST_LANDING if landed else _JOLTS.get(event.kind, 0.0))
        self._fingers.tick(*self._poses(world, pawn, began), began)

    def _poses(self, world: World, pawn: Pawn, now: float) -> tuple[HandPose, HandPose]:
        hand = self._arms.hand
        left, right = self._gun.poses(hand, now)
        left_grip, right_grip = self._grips.poses(pawn, world.space)
        if self._load.busy():
            left_grip = right_grip = hand.spread
        if self._thrower.busy():
            left = self._thrower.pose()
        elif self._fist.busy() or (self._grapple.busy() and not pawn.on_ledge()):
            left = hand.fist
        elif left_grip is not None:
            left = left_grip
        return left, right if self._gun.in_use else right_grip or right

    def held(self, pawn: Pawn, camera: Camera, instant: Instant, sprites: Births) -> tuple[list[Held], Flash]:
        """The rigs to draw, and the light of a shot. Flames and the rope are added to `sprites`."""
        one_handed = self._left_away.at(instant.blend)
        others: list[Held] = []
        if self._left_away.now or one_handed:
            others += self._fist.held(instant, sprites)
            others += self._thrower.held(instant.blend)
            others += self._grapple.held(instant, sprites)
            others += self._grips.held(instant)
            others += self._load.held(pawn, instant)
        gun = self._gun.held(pawn, camera, instant, self._fist.out(instant.blend), one_handed)
        fingers = self._fingers.angles(instant.blend)
        wielded = self._blade.held(gun, instant, sprites) if gun else []
        rigs = [held._replace(fingers=fingers) for held in wielded + others]
        return rigs, self._gun.flash(gun, instant, sprites) if gun else Flash()

    def from_outside(
        self, muzzle: Vec3, left: Vec3, instant: Instant, sprites: Births
    ) -> tuple[list[Held], Flash]:
        """As `held`, for a figure whose muzzle and left hand are at these places. Only the claw is a rig."""
        claw = self._grapple.line_from(left, instant, sprites)
        return claw, self._gun.flash_at(muzzle, _FLAME_FROM_OUTSIDE, instant, sprites)
