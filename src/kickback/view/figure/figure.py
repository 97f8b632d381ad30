"""One player's figure: worked out each tick, and posed between the last two."""

from __future__ import annotations

from typing import Final, final

from kickback.core.quat import UNTURNED, Quat
from kickback.core.rig import Rig
from kickback.core.vec import Vec3, clamp
from kickback.sim.player import Player
from kickback.sim.world import World
from kickback.view.figure.aiming import looking
from kickback.view.figure.attitude import Attitude, mix
from kickback.view.figure.bearing import Bearing
from kickback.view.figure.gait import Gait
from kickback.view.figure.mime import Mime
from kickback.view.figure.seated import Seated
from kickback.view.figure.skeleton import Posture, Skeleton
from kickback.view.hands.swordplay import Swordplay

_FURTHEST_TICK: Final = 3.0  # Metres. Any further, and the pawn was put there.


@final
class Figure:
    def __init__(self, rig: Rig, world: World, player: Player, legs: float = 1.0) -> None:
        """It takes the steps of someone whose `legs` are so many times as long as the rig's."""
        self._skeleton, self._legs = Skeleton(rig), legs
        self._mime = Mime(self._skeleton, world, player, legs)
        self._seated: Seated | None = None
        self.footfalls: list[Vec3] = []  # Where feet came down in the last tick, but for a jump's landing.

    def observe(self, world: World, player: Player) -> None:
        """Call after each tick."""
        seated = self._seat(world, player)
        if seated is not None:
            seated.observe()
            self.footfalls = []
            return
        if player.pawn.body.position.distance(self._mime.bearing.place) > _FURTHEST_TICK:
            self.cut(world, player)
        self._mime.observe(world, player)
        self.footfalls = self._mime.bearing.footfalls

    def cut(self, world: World, player: Player) -> None:
        """The pawn is somewhere new, so nothing is eased from the old place."""
        self._mime = Mime(self._skeleton, world, player, self._legs)

    def attitude(self) -> Attitude:
        """On foot, as the last tick left it."""
        return self._mime.now

    def bearing(self) -> Bearing:
        return self._mime.bearing

    def gait(self) -> Gait | None:
        """While it stands, walks or runs."""
        return self._mime.gait()

    def swordplay(self) -> Swordplay:
        return self._mime.aiming.swordplay

    def pose(self, world: World, player: Player, blend: float, look: tuple[float, float] | None) -> Posture:
        """`look` is a yaw and pitch that are newer than the last tick, which a drawn gun follows."""
        seated = self._seat(world, player)
        if seated is not None:
            yaw, pitch = (player.pawn.yaw, player.pawn.pitch) if look is None else look
            return self._posture(seated.attitude(blend, yaw, pitch))
        mime, aiming, bearer = self._mime, self._mime.aiming, self._mime.bearer
        attitude = mime.before.lerp(mime.now, blend)
        if look is not None:
            lag = looking(look[0], look[1]) * mime.look_before.lerp(mime.look, blend).inverse()
            self._swivel(attitude, UNTURNED.lerp(lag, aiming.weight * float(player.pawn.has_free_hands())))
        posture = self._posture(attitude)
        posture.drawn = mix(mime.drawn_before, aiming.drawn, blend)
        posture.held = [mix(bearer.held_before[side], bearer.held[side], blend) for side in range(2)]
        posture.plumb = bearer.plumb_before.lerp(bearer.plumb, blend).unit()
        return posture

    def _seat(self, world: World, player: Player) -> Seated | None:
        """Getting in or out is a cut."""
        vehicle = player.seat
        if vehicle is not (None if self._seated is None else self._seated.vehicle):
            self._seated = None if vehicle is None else Seated(self._skeleton, vehicle)
            self.cut(world, player)
        return self._seated

    def _posture(self, attitude: Attitude) -> Posture:
        frames = self._skeleton.frames(attitude)
        hand = frames[self._skeleton.numbers["hand.r"]]
        posture = Posture(frames, hand.holding(self._mime.aiming.in_hand()))
        posture.wrists = [hand.place for hand in attitude.hands]
        posture.clench = [clamp(hand.curl, 0.0, 1.0) for hand in attitude.hands]
        return posture

    def _swivel(self, attitude: Attitude, turn: Quat) -> None:
        before = self._skeleton.ribs(attitude)
        attitude.chest, attitude.head = turn * attitude.chest, turn * attitude.head
        after = self._skeleton.ribs(attitude)
        for hand in attitude.hands:
            hand.place, hand.turn = after + turn.turn(hand.place - before), turn * hand.turn
