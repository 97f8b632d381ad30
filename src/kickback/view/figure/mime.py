"""A figure's tick: a move poses it, the hands do their own work, and all is eased together."""

from __future__ import annotations

from math import sqrt
from typing import Final, final

from kickback.core.trig import wrapped
from kickback.core.vec import UP, ZERO, Vec3, clamp
from kickback.sim.clock import TICK
from kickback.sim.movement.state import Stance
from kickback.sim.player import Player
from kickback.sim.world import World
from kickback.view.easing import share_between
from kickback.view.figure.aiming import Aiming, looking
from kickback.view.figure.airborne import Boosted, Falling, Slamming
from kickback.view.figure.attitude import SIDES, Attitude, blank, mix
from kickback.view.figure.bearer import Bearer
from kickback.view.figure.bearing import Bearing, Move
from kickback.view.figure.dying import Dying
from kickback.view.figure.gait import Gait
from kickback.view.figure.gestures import Gestures
from kickback.view.figure.hanging import Hanging, Leaping
from kickback.view.figure.mantles import Mantling
from kickback.view.figure.roped import Roped
from kickback.view.figure.settling import LimbSettling, TrunkSettling
from kickback.view.figure.skeleton import Skeleton
from kickback.view.figure.skids import Dashing, Sliding, Surfing
from kickback.view.figure.swimming import Swimming
from kickback.view.figure.walking import Walking
from kickback.view.figure.wall_run import WallRunning
from kickback.view.figure.wielding import Wielding

_RISING: Final = 0.9  # m/s at which hips come back up from reaching for a foot.
_DEEPEST_REACH: Final = 0.5  # Metres that they come down for one.
_WIDEST_GLANCE: Final = 1.1  # Radians.


def moves_by_stance() -> dict[Stance, Move]:
    """`FREE` is the one for the air."""
    roped, mantling, hanging = Roped(), Mantling(), Hanging()
    return {
        Stance.FREE: Falling(),
        Stance.SLIDING: Sliding(),
        Stance.DASHING: Dashing(),
        Stance.SLAMMING: Slamming(),
        Stance.REELING: roped,
        Stance.SWINGING: roped,
        Stance.LATCHED: roped,
        Stance.VAULTING: mantling,
        Stance.CLIMBING: mantling,
        Stance.WALL_CLIMBING: hanging,
        Stance.HANGING: hanging,
        Stance.LEAPING: Leaping(),
        Stance.WALL_RUNNING: WallRunning(),
        Stance.SWIMMING: Swimming(),
        Stance.BOOSTED: Boosted(),
    }


@final
class Mime:
    """All that a figure remembers from tick to tick."""

    def __init__(self, skeleton: Skeleton, world: World, player: Player, legs: float) -> None:
        self._skeleton = skeleton
        self.bearing = Bearing(world, player)
        self.bearing.legs = legs
        self.aiming, self._gestures = Aiming(self.bearing, skeleton), Gestures(skeleton)
        self._wielding, self.bearer = Wielding(skeleton), Bearer(self._hands_free())
        self._walking, self._surfing, self._dying = Walking(), Surfing(), Dying()
        self._moves = moves_by_stance()
        self._move = self._chosen()
        self._trunk = TrunkSettling()
        self._hands, self._feet = [LimbSettling(), LimbSettling()], [LimbSettling(), LimbSettling()]
        self._sunk = self._glance = self._nod = 0.0
        self._steady = 0.72  # How far the head keeps level, whatever the chest does.
        self.look = self.look_before = looking(player.pawn.yaw, player.pawn.pitch)
        self.drawn_before = self.aiming.drawn
        self.now = blank()
        self.now.hips = self.bearing.place + UP
        if self._move is self._walking:
            self._walking.gait.stand(self.bearing)
        else:
            self._move.begin(self.bearing, self.now)
        self.before = self.now = self._attitude()

    def observe(self, world: World, player: Player) -> None:
        bearing = self.bearing
        bearing.observe(world, player)
        self.look_before, self.look = self.look, looking(player.pawn.yaw, player.pawn.pitch)
        self.drawn_before = self.aiming.drawn
        self.aiming.observe(bearing)
        self._gestures.observe(bearing, self.aiming.aims)
        self._wielding.observe(bearing, self._hands_free())
        bearing.turn(self.aiming.aims or self._gestures.busy() or self._wielding.busy())
        move = self._chosen()
        if move is not self._move:
            self._move = move
            move.begin(bearing, self.now)
        self.before, self.now = self.now, self._attitude()
        self.bearer.observe(bearing, self.before, self.now, self._hands_free())

    def gait(self) -> Gait | None:
        return self._walking.gait if self._move is self._walking else None

    def _hands_free(self) -> bool:
        """For items."""
        pawn = self.bearing.pawn
        return not (self._gestures.laden() or pawn.on_ledge() or pawn.stance is Stance.SWIMMING)

    def _chosen(self) -> Move:
        pawn = self.bearing.pawn
        stance = pawn.stance
        if not self.bearing.player.alive():
            return self._dying
        if pawn.body.on_ground and (stance is Stance.FREE or stance is Stance.SWINGING):
            return self._walking
        roped = isinstance(self._moves[stance], Roped)
        if (pawn.on_ledge() and pawn.ledge is None) or (roped and pawn.hook is None):
            stance = Stance.FREE  # What it held has just gone.
        return self._surfing if stance is Stance.FREE and pawn.ramp != ZERO else self._moves[stance]

    def _attitude(self) -> Attitude:
        bearing, attitude = self.bearing, blank()
        self._move.pose(bearing, attitude)
        self._trunk.apply(attitude, bearing.moved.flat())
        self._reach_for_floor(attitude)
        self.aiming.turn_chest(bearing, attitude)
        self._gestures.turn_chest(bearing, attitude, self.aiming.weight)
        self._wielding.turn_chest(bearing, attitude)
        self._turn_head(attitude)
        self.aiming.hold(bearing, attitude, self._gestures.busy(), self._hands_free())
        self._wielding.pose(bearing, attitude, self._hands_free())
        self._gestures.pose(bearing, attitude)
        self._skeleton.resolve(attitude)
        moved = attitude.hips - self.now.hips
        for side in range(2):
            bow = attitude.chest.turn(Vec3(0.6 * SIDES[side], 0.0, -0.8))
            self._hands[side].apply(attitude.hands[side], self.now.hands[side], attitude, moved, bow)
            self._feet[side].apply(attitude.feet[side], self.now.feet[side], attitude, moved, UP)
        self._skeleton.unfold(attitude)
        return attitude

    def _reach_for_floor(self, attitude: Attitude) -> None:
        """The hips come down until each leg can reach a foot that bears weight."""
        self._sunk = max(self._sunk - _RISING * TICK, 0.0)
        for side, foot in enumerate(attitude.feet):
            span, reach = (
                self._skeleton.hip(attitude, side) - foot.place,
                self._skeleton.legs[side].reach - 0.003,
            )
            highest = sqrt(max(reach * reach - span.x * span.x - span.z * span.z, 0.0))
            self._sunk = max(self._sunk, min(span.y - highest, _DEEPEST_REACH) * foot.load)
        attitude.hips = attitude.hips.raised(-self._sunk)

    def _turn_head(self, attitude: Attitude) -> None:
        """Toward the look, unless that is behind it."""
        bearing, aiming = self.bearing, self.aiming.weight
        aside = wrapped(bearing.pawn.yaw - bearing.yaw)
        heed = max(0.7 * (1.0 - share_between(abs(aside), 1.5, 2.3)), aiming)
        self._glance = mix(self._glance, clamp(aside, -_WIDEST_GLANCE, _WIDEST_GLANCE) * heed, 0.25)
        self._nod = mix(self._nod, bearing.pawn.pitch * mix(0.5, 0.9, aiming), 0.25)
        self._steady = mix(self._steady, mix(0.72, 0.9, aiming) * float(bearing.player.alive()), 0.15)
        attitude.head = attitude.chest.lerp(looking(bearing.yaw + self._glance, self._nod), self._steady)
