"""Which clips a player's state calls for, and the pose that they make in each tick."""

from __future__ import annotations

from typing import Final

from kickback.core.quat import between
from kickback.core.vec import UP, ZERO, Vec3
from kickback.sim.clock import TICK
from kickback.sim.events import EventKind
from kickback.sim.movement.state import Stance
from kickback.view.easing import Eased, Spring, share_between, smooth
from kickback.view.figure import Figure
from kickback.view.figure.bearing import Bearing
from kickback.view.figure.dying import floor_of_fall
from kickback.view.figure.gait import Gait
from kickback.view.skins.bones import HEAD, THIGH
from kickback.view.skins.build import Build
from kickback.view.skins.clips import Clip
from kickback.view.skins.footing import Footing
from kickback.view.skins.pose import Pose
from kickback.view.skins.striding import Striding

_FADE: Final = 0.16  # Seconds from one clip to another, or to and from the runner's moves.
_STEEPEST: Final = 0.3  # Of ground that clips can cover,
_ROUGHEST: Final = 0.14  # and how far a foot may be above or below the other, in metres.
_STAIR: Final = 0.1  # The same for the body, in one tick.
_WARY: Final = 0.4  # Seconds after such ground that they wait.
_RISING: Final = 0.9  # m/s at which hips come back up from reaching for a foot.
_GIVE: Final = 0.55  # m/s at which the knees give, for each of a fall,
_MOST_GIVE: Final = 8.0  # up to this.
_LAUNCH: Final = 7.0  # The upward speed at which a jump's clip begins, and the downward at which it ends.


class Playback:
    """`share` is how much of the body the clips have. The runner's moves have the rest."""

    def __init__(self, clips: dict[str, Clip], build: Build, figure: Figure) -> None:
        self._clips, self._striding = clips, Striding(clips)
        self._feet = [Footing(build, side) for side in range(2)]
        self._build, self._sunk = build, 0.0
        self._give = Spring(85.0, 14.0)
        self._state, self._seconds, self._wary = "", 0.0, 0.0
        self._last: Pose | None = None  # About the body, as is the one that is fading.
        self._fading: tuple[Pose, float] | None = None
        self._from_hips = ZERO  # From the runner's, to the clip's origin.
        self.share = Eased()
        self.poses: tuple[Pose, Pose] | None = None  # In the world, a tick ago and now.
        self.footfalls: list[Vec3] = []
        self.observe(figure)
        self.share.snap(float(self.share.now > 0.0))

    def observe(self, figure: Figure) -> None:
        bearing, gait = figure.bearing(), figure.gait()
        state = self._called_for(bearing, gait)
        self._seconds += TICK
        if state and (state != self._state or not self.share.now):
            self._begin(state, bearing, gait)
        self.share.approach(float(bool(state)), _FADE)
        self.footfalls = []
        own = self._local(bearing, gait) if self.share.now or self.share.before else None
        if own is None:
            self.poses = self._last = None
            self.share.snap(0.0)
            return
        if self._fading is not None:
            old, left = self._fading
            own, loads = own.lerp(old, smooth(left)), own.loads
            own.loads, self._fading = loads, (old, left - TICK / _FADE) if left > TICK / _FADE else None
        self._last = own
        hips = figure.attitude().hips
        if state or gait is not None:  # Otherwise it is fading, and goes where the runner does.
            self._from_hips = self._origin(figure, gait, own) - hips
        pose = own.placed(hips + self._from_hips, bearing.facing)
        pose.turns[HEAD] = pose.turns[HEAD].lerp(figure.attitude().head, 0.5 * (self._state == "foot"))
        if gait is not None and self._state == "foot":
            self._stand(bearing, gait, pose)
        self.poses = (pose if self.poses is None else self.poses[1], pose)

    def _called_for(self, bearing: Bearing, gait: Gait | None) -> str:
        """`foot`, the use of a clip, or nothing."""
        pawn, clips = bearing.pawn, self._clips
        if not bearing.player.alive():
            wanted = ["death"]
        elif gait is not None:
            return "foot" if self._may_stride(bearing, gait) else ""
        elif pawn.stance is Stance.SWIMMING:
            wanted = ["swim" if bearing.speed > (0.6 if self._state == "swim" else 1.0) else "tread"]
        else:
            wanted = ["fall", "jump"] if pawn.stance is Stance.FREE and pawn.ramp == ZERO else []
        return next((use for use in wanted if use in clips), "")

    def _may_stride(self, bearing: Bearing, gait: Gait) -> bool:
        """The runner's gait finds stairs, ducks under roofs, stoops under loads and shifts its feet to aim."""
        left, right = gait.feet
        uneven = (
            left.pin is not None and right.pin is not None and abs(left.sole.y - right.sole.y) > _ROUGHEST
        )
        uneven = uneven or (abs(bearing.moved.y) > _STAIR and not bearing.felt(EventKind.LAND))
        self._wary = _WARY if uneven or abs(gait.grade) > _STEEPEST else self._wary - TICK
        is_braced = bearing.poise > 0.5 and bearing.speed < 0.3
        is_bowed = bearing.duck > 1.1 or bearing.pawn.burden > 0.3
        return self._wary <= 0.0 and not (is_braced or is_bowed) and self._striding.covers(bearing)

    def _begin(self, state: str, bearing: Bearing, gait: Gait | None) -> None:
        self._state, self._seconds = state, 0.0
        self._fading = None if self._last is None else (self._last, 1.0)
        if gait is not None:
            self._striding.begin(bearing, gait.phase - gait.pace.duty / 2.0)
        for foot in self._feet:
            foot.let_go()

    def _local(self, bearing: Bearing, gait: Gait | None) -> Pose | None:
        if self._state == "foot":
            return (None if gait is None else self._striding.step(bearing)) or self._last
        clip = self._clips[self._state]
        if self._state == "jump":
            return clip.at(share_between(-bearing.pawn.body.velocity.y, -_LAUNCH, _LAUNCH))
        return clip.at(self._seconds / clip.seconds) if self._state == "death" else clip.looped(self._seconds)

    def _origin(self, figure: Figure, gait: Gait | None, own: Pose) -> Vec3:
        bearing = figure.bearing()
        if self._state == "death":
            return floor_of_fall(bearing, self._seconds)
        if self._state in ("swim", "tread"):  # Clips disagree on where the water is.
            return figure.attitude().hips - bearing.facing.turn(own.hips)
        return bearing.place.raised(-bearing.sag) if gait is None else gait.floor

    def _stand(self, bearing: Bearing, gait: Gait, pose: Pose) -> None:
        """It leans into a turn, and gives as it lands."""
        if (landing := bearing.event(EventKind.LAND)) is not None:
            self._give.velocity = min(landing.amount * _GIVE, _MOST_GIVE) * (1.0 - 0.5 * gait.pace.running)
        self._give.tick()
        lean = between(UP, (UP + bearing.lean * 0.7).unit())
        pose.turns[: THIGH[0]] = [lean * turn for turn in pose.turns[: THIGH[0]]]
        pose.hips = pose.hips.plus(bearing.lean, 0.2).raised(-max(self._give.now, 0.0))
        for foot, other in (self._feet, self._feet[::-1]):
            if (footfall := foot.apply(bearing, pose, gait.floor.y, other)) is not None and self._seconds:
                self.footfalls.append(footfall)
        self._sunk = max(self._sunk - _RISING * TICK, self._build.sinking(pose))
        pose.hips = pose.hips.raised(-self._sunk)
