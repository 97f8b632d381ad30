"""The gun in the hands: along the look, with its recoil and its reload."""

from __future__ import annotations

from math import pi, sin, sqrt
from typing import Final, final

from kickback.content.figure.guns import hands_on, inverse, stowage
from kickback.core.model import IDENTITY, Frame
from kickback.core.quat import Quat, about, yawed
from kickback.core.trig import DEGREE, wrapped, yaw_of
from kickback.core.vec import UP, Vec3, approach, clamp
from kickback.sim.clock import TICK
from kickback.sim.combat.weapon import Weapon
from kickback.sim.events import EventKind
from kickback.sim.movement.state import Stance
from kickback.view.easing import Spring, share_between, smooth
from kickback.view.figure.attitude import FIST, LEFT, RELAXED, RIGHT, Attitude, mix
from kickback.view.figure.bearing import Bearing
from kickback.view.figure.ik import hand_turn, turn_to
from kickback.view.figure.skeleton import Skeleton
from kickback.view.figure.sketch import offset, tilted
from kickback.view.hands.swordplay import Swordplay
from kickback.view.looks import drawn_weapon

_KEPT_OUT: Final = 4.0  # Seconds after its last use, in a sandbox,
_IN_USE: Final = 0.6  # and after a shot, when the hands have other work.
_DRAWING: Final = 0.1
_WIDEST_TWIST: Final = 1.15  # Radians at the waist.
_BLADED: Final = -0.62  # Of the chest, behind a gun that takes both hands,
_DUELLING: Final = 0.25  # and behind one that does not.

# The handle, from between the shoulders.
_SHOULDERED: Final = Vec3(0.13, -0.13, 0.25)
_SIGHTED: Final = Vec3(0.07, 0.01, 0.26)
_OUTSTRETCHED: Final = Vec3(0.14, 0.0, 0.6)
_BRACED: Final = Vec3(0.03, 0.03, 0.52)  # A pistol, in both hands,
_CUPPING: Final = Vec3(-0.075, -0.045, -0.085)  # with the left wrist so far from it.
_PORTED: Final = Vec3(0.13, -0.3, 0.24)  # A long gun that is only being carried.
_PORTED_TURN: Final = Vec3(24, 52, 0)
_LOADING: Final = Vec3(0.1, -0.24, 0.27)
_LOADING_TURN: Final = Vec3(-24, 32, -25)
_MAKING_WAY: Final = Vec3(0.27, -0.3, 0.1)  # For the left fist.
_FENCING: Final = Vec3(0.8, 0.9, 0.72)  # A blade goes where the eye sees it, drawn in by these factors.
_FENCING_LIFT: Final = 0.07
_FENCING_TWIST: Final = 2.2  # Radians at the waist, for each metre that it goes aside.
_POUCH: Final = Vec3(-0.2, 0.02, 0.1)  # From the hips.
_BREECH: Final = Vec3(-0.08, 0.05, 0.04)  # From the handle.


@final
class _Grasp:
    """Where the wrists are on one gun, from its handle."""

    def __init__(self, weapon: Weapon, skeleton: Skeleton) -> None:
        holding = hands_on(weapon.rig)
        left, right = holding.left or holding.right, holding.right
        self.weapon, self.two_handed = weapon, holding.left is not None
        self.wrists = [left.place(skeleton.arms[LEFT].tip), right.place(skeleton.arms[RIGHT].tip)]
        self.turns = [turn_to(left.x, left.y), turn_to(right.x, right.y)]
        self.long = stowage(weapon)[0] == "chest"
        self.in_hand: Frame = inverse(right)


@final
class Aiming:
    def __init__(self, bearing: Bearing, skeleton: Skeleton) -> None:
        self._skeleton = skeleton
        self._grasp = _Grasp(drawn_weapon(bearing.pawn.gun.weapon), skeleton)
        self._since_use = self._since_shot = _KEPT_OUT
        self._recoil = Spring(420.0, 26.0)  # Radians.
        self._reload = 1.0  # Seconds in all.
        self._loading = self._twist = self._aside = 0.0
        self.aims = not bearing.world.in_sandbox()
        self._was_away = False
        self.swordplay = Swordplay()
        self._blade: Frame | None = None
        self.drawn = self.weight = float(self.aims)

    def in_hand(self) -> Frame:
        """The handle, on the right hand at rest."""
        return self._grasp.in_hand

    def observe(self, bearing: Bearing) -> None:
        pawn = bearing.pawn
        weapon = drawn_weapon(pawn.gun.weapon)
        if weapon.rig is not self._grasp.weapon.rig:
            self._grasp, self._loading = _Grasp(weapon, self._skeleton), 1.0
        play, now = self.swordplay, bearing.world.tick * TICK
        play.observe(pawn, bearing.events, now - TICK)
        self._blade = None if play.fencing is None else play.frame(play.fencing, now)
        self._since_use, self._since_shot = self._since_use + TICK, self._since_shot + TICK
        for event in bearing.events:
            if event.kind is EventKind.FIRE or event.kind is EventKind.ALT_FIRE:
                self._since_shot = self._since_use = 0.0
                self._recoil.velocity += pawn.gun.weapon.handling.kick * DEGREE * 70.0
            elif event.kind is EventKind.RELOAD:
                self._reload = max(event.amount, TICK)
        if pawn.aiming or bearing.felt(EventKind.DRAW) or pawn.reloading:
            self._since_use = 0.0
        if bearing.player.throwing or bearing.use not in ("", "shoot"):
            self._since_use = self._since_shot = _KEPT_OUT
        self._recoil.tick()
        self._loading = approach(self._loading, float(pawn.reloading > 3), TICK / 0.16)
        out = bearing.player.alive() and (bearing.is_armed or self._since_use < _KEPT_OUT)
        busy = (pawn.on_ledge() or pawn.stance is Stance.SWIMMING) and self._since_shot > _IN_USE
        self._was_away, self.aims = not self.aims, out and not busy
        kept = self.aims or (out and pawn.stance is Stance.VAULTING)
        self.drawn = approach(self.drawn, float(kept), TICK / (_DRAWING if kept else 2.0 * _DRAWING))
        self.weight = mix(self.weight, float(self.aims), 0.25)
        if self._since_shot == 0.0:  # Its flash is already at the muzzle.
            self.drawn = 1.0

    def turn_chest(self, bearing: Bearing, attitude: Attitude) -> None:
        pawn, stance = bearing.pawn, _BLADED if self._grasp.two_handed else _DUELLING
        if self._braces(bearing):
            stance = 0.0
        if self._blade is not None:
            stance = -_FENCING_TWIST * self._blade.origin.x
        twist = clamp(wrapped(pawn.yaw - bearing.yaw) + stance, -_WIDEST_TWIST, _WIDEST_TWIST)
        self._twist = approach(self._twist, twist, 0.25)
        swung = wrapped(yaw_of(UP.cross(attitude.chest.turn(IDENTITY.x))) - bearing.yaw)
        tip = (0.45 * pawn.pitch + 0.35 * self._recoil.now) * self.weight
        pitch = about(yawed(pawn.yaw).turn(IDENTITY.x), tip)
        attitude.chest = pitch * attitude.chest * yawed((self._twist - 0.8 * swung) * self.weight)

    def hold(self, bearing: Bearing, attitude: Attitude, one_handed: bool, hands_free: bool) -> None:
        self._aside = mix(self._aside, float(one_handed), 0.25)
        if not self.aims:
            if hands_free and bearing.use == "shoot" and self._grasp.long:
                self._port(bearing, attitude)
            return
        pawn, grasp, loading = bearing.pawn, self._grasp, smooth(self._loading)
        look = looking(pawn.yaw, pawn.pitch * (1.0 - 0.6 * loading))
        shoulders = [self._skeleton.shoulder(attitude, side) for side in range(2)]
        held = _SHOULDERED.lerp(_SIGHTED, pawn.aiming) if grasp.two_handed else _OUTSTRETCHED
        braced = self._braces(bearing)
        if braced:
            held = _BRACED
        held = (
            held.lerp(_LOADING, loading)
            .lerp(_MAKING_WAY, self._aside)
            .plus(IDENTITY.z, -0.3 * self._recoil.now)
        )
        gun = look * about(IDENTITY.x, self._recoil.now) * tilted(_LOADING_TURN * loading)
        if self._blade is not None:
            x, y, z = self._blade.origin
            held = Vec3(x * _FENCING.x, y * _FENCING.y + _FENCING_LIFT, -z * _FENCING.z)
            gun = look * turn_to(self._blade.x, self._blade.y)
        handle = shoulders[LEFT].lerp(shoulders[RIGHT], 0.5) + offset(look, held)
        right, left = attitude.hands[RIGHT], attitude.hands[LEFT]
        span = handle + gun.turn(grasp.wrists[RIGHT]) - shoulders[RIGHT]
        handle += span.limited(self._skeleton.arms[RIGHT].reach) - span
        right.put(handle + gun.turn(grasp.wrists[RIGHT]), gun * grasp.turns[RIGHT], FIST)
        right.splay = 0.45
        snatched = self._since_shot == 0.0 and self._was_away
        right.claim(grasp.weapon.id, TICK if snatched else 1.5 * _DRAWING)
        supported = grasp.two_handed or braced
        if left.loose and (supported or pawn.reloading):
            wrist, turn = handle + offset(gun, _BREECH), grasp.turns[LEFT]
            if braced:
                wrist, turn = (
                    handle + offset(gun, _CUPPING),
                    hand_turn(-1.0, Vec3(0.3, -0.1, -1.0), IDENTITY.x),
                )
            elif grasp.two_handed:
                wrist = self._within_reach(handle + gun.turn(grasp.wrists[LEFT]), shoulders[LEFT], gun)
            left.put(
                self._fetching(bearing, attitude, wrist, handle + offset(gun, _BREECH)),
                gun * turn,
                RELAXED,
            )
            left.splay = 0.0
            left.claim(grasp.weapon.id if supported else "reload", 0.14)

    def _braces(self, bearing: Bearing) -> bool:
        """A pistol from the bag takes both hands."""
        return bearing.use == "shoot" and not self._grasp.long

    def _port(self, bearing: Bearing, attitude: Attitude) -> None:
        """Across the body, and in the right hand alone if the left has something of its own."""
        grasp, facing = self._grasp, bearing.facing.lerp(attitude.chest, 0.6)
        shoulders = [self._skeleton.shoulder(attitude, side) for side in range(2)]
        handle = shoulders[LEFT].lerp(shoulders[RIGHT], 0.5) + offset(facing, _PORTED)
        gun, left, right = facing * tilted(_PORTED_TURN), attitude.hands[LEFT], attitude.hands[RIGHT]
        right.put(handle + gun.turn(grasp.wrists[RIGHT]), gun * grasp.turns[RIGHT], FIST)
        right.splay = 0.5
        right.claim("port", 0.3)
        if left.loose and "left_hand" not in bearing.player.bag.worn:
            wrist = self._within_reach(handle + gun.turn(grasp.wrists[LEFT]), shoulders[LEFT], gun)
            left.put(wrist, gun * grasp.turns[LEFT], RELAXED)
            left.claim("port", 0.3)

    def _within_reach(self, wrist: Vec3, shoulder: Vec3, gun: Quat) -> Vec3:
        """The hand slides back along the barrel."""
        span, reach = gun.unturn(wrist - shoulder), self._skeleton.arms[LEFT].reach * 0.98
        furthest = sqrt(max(reach * reach - span.x * span.x - span.y * span.y, 0.0))
        return wrist + gun.turn(IDENTITY.z * max(-span.z - furthest, 0.0))

    def _fetching(self, bearing: Bearing, attitude: Attitude, wrist: Vec3, breech: Vec3) -> Vec3:
        """Through a reload the left hand goes to the belt, to the breech and back."""
        progress = 1.0 - bearing.pawn.reloading * TICK / self._reload
        wrist = wrist.lerp(breech, smooth(self._loading))
        pouch = attitude.hips + offset(attitude.pelvis, _POUCH)
        return wrist.lerp(pouch, sin(pi * share_between(progress, 0.1, 0.65)) ** 2)


def looking(yaw: float, pitch: float) -> Quat:
    return yawed(yaw) * about(IDENTITY.x, pitch)
