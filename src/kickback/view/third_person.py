"""What third person adds to a player's own camera: the arm that it rides on, and a crosshair that stays true."""

from __future__ import annotations

from kickback.core.vec import Vec3, clamp
from kickback.sim.pawn import Pawn
from kickback.sim.world import World
from kickback.view.boom import Boom, Framing
from kickback.view.camera import SCOPED_FROM, Camera
from kickback.view.easing import Eased, share_between
from kickback.view.line_of_fire import crosshair_range
from kickback.view.render.view import Subject, View
from kickback.view.ui.reticle import Mark

_SLIDING = 0.5  # The share of its way that the crosshair goes in a tick.
_HIDDEN_WITHIN, _SHOWN_BEYOND = 1.15, 1.3  # Metres from the camera to the figure.
_FADE_SECONDS = 0.1
_CHEST = 0.75  # Of the height of the eye.


class ThirdPerson:
    """Make a new one when the pawn is somewhere new."""

    def __init__(self, world: World, pawn: Pawn, camera: Camera, framing: Framing) -> None:
        self._camera, self._boom = camera, Boom(world, pawn, framing)
        place = self._place(world, pawn, (pawn.yaw, pawn.pitch), 1.0)
        self._nearness = Eased(1.0 / crosshair_range(world, pawn, place))  # Of the crosshair: 1 / metres.
        self._last_drawn = (0, -1.0)
        self._is_shown = _gap(pawn, place) > _HIDDEN_WITHIN
        self.presence = Eased(float(self._is_shown))  # Of the figure, which never stays half faded.

    def observe(self, world: World, pawn: Pawn, framing: Framing) -> None:
        self._boom.observe(world, pawn, framing, self._camera.height.now, self._camera.aiming.now)
        place = self._place(world, pawn, (pawn.yaw, pawn.pitch), 1.0)
        self._nearness.ease(1.0 / crosshair_range(world, pawn, place), _SLIDING)
        self._is_shown = _gap(pawn, place) > (_HIDDEN_WITHIN if self._is_shown else _SHOWN_BEYOND)
        self.presence.approach(float(self._is_shown), _FADE_SECONDS)

    def view(
        self, world: World, pawn: Pawn, own: View, look: tuple[float, float], framing: Framing, blend: float
    ) -> View:
        """`own` is from the player's eye."""
        if self._last_drawn == (world.tick, blend):  # The run is paused.
            self._boom.reframe(framing)
        self._last_drawn = world.tick, blend
        body, grip = pawn.body, next(player.grip for player in world.players if player.pawn is pawn)
        middle = body.previous.lerp(body.position, blend).raised(_CHEST * self._camera.height.at(blend))
        subject = Subject(middle, None if grip is None else grip.prop)
        return own.moved_to(self._place(world, pawn, look, blend), subject)

    def crosshair(self, pawn: Pawn, view: View, blend: float) -> Mark:
        metres, body = 1.0 / self._nearness.at(blend), pawn.body
        eye = body.previous.lerp(body.position, blend).raised(pawn.eye_height)
        across, up, depth = view.project(eye + view.forward * metres)
        return Mark(across, up, metres / max(depth, metres))

    def _place(self, world: World, pawn: Pawn, look: tuple[float, float], blend: float) -> Vec3:
        aimed = self._camera.aiming.at(blend)
        reach = 1.0 - share_between(aimed, 0.0, SCOPED_FROM) if self._camera.has_scope else 1.0
        return self._boom.place(world, pawn, look, aimed, blend, reach)


def _gap(pawn: Pawn, camera: Vec3) -> float:
    """To the line from the feet to the eye."""
    feet = pawn.body.position
    return camera.distance(feet.with_y(clamp(camera.y, feet.y, pawn.eye().y)))
