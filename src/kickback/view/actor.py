"""One player's figure, with its colour, its fingers, its gun and what it wears."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kickback.content.figure.guns import hands_on, inverse, muzzle_of, stowage
from kickback.content.figure.outfit import accent_of
from kickback.content.figure.skeleton import JOINTS, RIG
from kickback.core.hand import Hand, HandPose
from kickback.core.vec import Vec3
from kickback.sim.clock import TICK
from kickback.sim.combat.rivals import is_protected
from kickback.sim.events import EventKind
from kickback.sim.player import Player
from kickback.sim.world import World
from kickback.view.colour import linear
from kickback.view.figure import Figure, Posture
from kickback.view.figure.attitude import LEFT, RIGHT
from kickback.view.hands.fingers import held_still
from kickback.view.looks import drawn_weapon
from kickback.view.render.sight import Likeness
from kickback.view.worn import drawn_from, on_joint, worn_on

if TYPE_CHECKING:
    from kickback.view.skins.character import Character

_PROTECTED = linear("#ffffff", 4.0)
_MUZZLE_AHEAD = 0.9  # Metres from the chest.
_CORES = {"head": Vec3(0.0, 1.68, 0.0), "chest": Vec3(0.0, 1.36, 0.05), "pelvis": Vec3(0.0, 0.95, 0.0)}


class Actor:
    def __init__(self, world: World, player: Player, character: Character | None = None) -> None:
        """With no `character`, it is the runner."""
        self.figure = Figure(RIG, world, player, 1.0 if character is None else character.legs)
        self._puppet = None if character is None else character.puppet(self.figure, player)
        self._pawn = player.pawn

    def observe(self, world: World, player: Player) -> None:
        if player.pawn is not self._pawn or any(
            event.kind is EventKind.ARRIVAL
            or (event.kind is EventKind.TELEPORT and event.player == player.id)
            for event in world.events
        ):
            self._pawn = player.pawn
            self.figure.cut(world, player)
        self.figure.observe(world, player)
        if self._puppet is not None:
            self._puppet.observe(player)

    def likeness(
        self, world: World, player: Player, blend: float, look: tuple[float, float] | None
    ) -> Likeness:
        posture, gun = self.figure.pose(world, player, blend, look), player.pawn.gun
        fingers = held_still(*_grips(posture, player, world.rules.fist.arms.hand))
        skin = None if self._puppet is None else self._puppet.wear(posture, player, blend, fingers)
        worn = worn_on(posture, player)
        handle = drawn_from(on_joint(posture, stowage(drawn_weapon(gun.weapon))), posture.gun, posture.drawn)
        if "right_hand" in worn and worn["right_hand"][0].is_gun():
            handle = worn["right_hand"][1]
        cores = [posture.frames[JOINTS.index(joint)].place(core) for joint, core in _CORES.items()]
        # A shot that does not wait for the gun to be drawn leaves from where it is going.
        ahead = cores[1] + player.pawn.aim() * _MUZZLE_AHEAD
        play, fencing = self.figure.swordplay(), player.pawn.blade_out()
        sweep = play.sweep((world.tick - 1 + blend) * TICK)
        into_world = handle.holding(inverse(sweep[0])) if sweep else handle
        return Likeness(
            frames=posture.frames,
            fingers=fingers,
            accent=_PROTECTED if is_protected(world, player) else linear(accent_of(player.id)),
            gun_id=gun.weapon.id if _shows_gun(posture, player) else None,
            gun=handle,
            cells=gun.ammo if fencing is None else fencing.cells(),
            magazine=gun.weapon.magazine,
            muzzle=ahead.lerp(handle.place(muzzle_of(drawn_weapon(gun.weapon))), posture.drawn**2),
            left_wrist=posture.wrists[0],
            cores=cores,
            worn=list(worn.values()),
            fencing=fencing,
            sweep=[into_world.holding(frame) for frame in sweep],
            skin=skin,
        )


def _shows_gun(posture: Posture, player: Player) -> bool:
    """Not in a seat, nor twice over, nor holstered through what is on that hip."""
    worn, weapon = player.bag.worn, drawn_weapon(player.pawn.gun.weapon)
    if player.seat is not None or player.pawn.gun not in player.pawn.guns:
        return False
    return posture.drawn > 0.0 or "right_hip" not in worn or stowage(weapon)[0] == "chest"


def _grips(posture: Posture, player: Player, hand: Hand) -> tuple[HandPose, HandPose]:
    """The left and the right."""
    pawn, held = player.pawn, player.bag.worn.get("right_hand")
    if player.seat is not None:
        return hand.grip, hand.grip
    wielding = held is not None and posture.held[RIGHT] > 0.5
    weapon, armed = drawn_weapon(pawn.gun.weapon), posture.drawn > 0.5
    half_closed = hand.hook if pawn.on_ledge() else hand.relaxed
    supporting = (armed or wielding) and not pawn.on_ledge() and hands_on(weapon.rig).left is not None
    left = (hand.flat, weapon.handling.support if supporting else half_closed, hand.fist)
    right = (hand.flat, half_closed, hand.trigger if armed else hand.fist)
    if armed and pawn.blade_out() is not None:
        right = (hand.flat, half_closed, weapon.handling.support)
    if wielding and not armed:
        closed = hand.grip if held is not None and held.item.is_gun() else hand.fist
        right = (closed, closed, closed)
    return left[round(posture.clench[LEFT] * 2.0)], right[round(posture.clench[RIGHT] * 2.0)]
