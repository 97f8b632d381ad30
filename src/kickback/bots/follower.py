"""Turns the steps of a route into commands, one after another."""

from __future__ import annotations

from typing import Any, Final

from kickback.bots.aim import Aim, bot_rng
from kickback.bots.footwork import Footwork
from kickback.bots.senses import REACTION_TICKS
from kickback.core.trig import DEGREE, direction
from kickback.core.vec import ZERO, Vec3, clamp
from kickback.sim.clock import ticks
from kickback.sim.command import Command
from kickback.sim.pawn import Pawn
from kickback.sim.route import Step
from kickback.sim.world import World

_PATIENCE: Final = ticks(7.0)  # On one step, before it gives up.
_ON_TARGET: Final = 2.5 * DEGREE
_ROUGHLY: Final = 12.0 * DEGREE
_LOOK_BEYOND: Final = 7.0  # Metres past a place, so that the view does not swing as it goes by.
_STEEPEST_GLANCE: Final = 0.35  # Up or down, for each metre ahead.
_ARRIVED: Final = 0.9  # Metres from the end of a scramble.
_FALL: Final = 1.0  # Metres.
_PEAK: Final = 1.0  # m/s of rising.
_KEYS: Final = {"forward": (0.0, 1.0), "left": (-1.0, 0.0), "right": (1.0, 0.0), "still": (0.0, 0.0)}


class Follower:
    def __init__(self, player: int, seed: int) -> None:
        self._aim = Aim(bot_rng(seed, player))
        self._feet = Footwork()
        self._route: tuple[Step, ...] = ()
        self._index = self._age = 0
        self._bearing = ZERO  # Toward the step's place, as the step began.
        self._pressed = self._flew = False

    def start(self, route: tuple[Step, ...], pawn: Pawn) -> None:
        self._route = route
        self._begin(0, pawn)

    def step(self) -> Step:
        return self._route[self._index]

    def advance(self, pawn: Pawn) -> bool:
        """Call once before each tick. Says whether the last step is done."""
        while (done := self._is_done(self.step(), pawn)) and self._index + 1 < len(self._route):
            self._begin(self._index + 1, pawn)
        self._age += 1
        self._flew = self._flew or not pawn.body.on_ground
        return done

    def is_stuck(self) -> bool:
        return self._age > _PATIENCE

    def has_fallen(self, pawn: Pawn) -> bool:
        """It is on its feet far below the step's place, with no jump still to make."""
        step, body = self.step(), pawn.body
        return body.on_ground and step.to.y - body.position.y > _FALL and (self._flew or not step.press)

    def _begin(self, index: int, pawn: Pawn) -> None:
        self._index, self._age = index, 0
        self._bearing = (self.step().to - pawn.body.position).flat().unit()
        self._pressed, self._flew = not self.step().press, False

    def _is_done(self, step: Step, pawn: Pawn) -> bool:
        body = pawn.body
        if not self._pressed or self._age < ticks(step.wait):
            return False
        if step.gait == "scramble":
            return body.on_ground and step.to.flat_distance(body.position) < _ARRIVED
        match step.until:
            case "level":
                return (step.to - body.position).dot(self._bearing) <= 0.0
            case "pressed":
                return True
            case "peak":
                return body.velocity.y < _PEAK
            case "landed":
                return self._flew and body.on_ground
            case stance:
                return pawn.stance.value == stance and pawn.stance_age >= REACTION_TICKS

    def command(self, world: World, pawn: Pawn) -> Command:
        step = self.step()
        place = _where_now(world, step.to)
        if step.gait == "scramble":
            self._bearing = pawn.body.position.heading_to(place)
        yaw, pitch = self._aim.toward(pawn, self._gaze(world, pawn, step, place))
        move = _KEYS.get(step.gait)
        if move is None:
            wish, ahead = self._feet.wish(pawn, step, place, self._bearing), direction(yaw)
            move = (wish.dot(ahead.rightward()), wish.dot(ahead))
        buttons: dict[str, Any] = dict.fromkeys(step.hold, True)
        if not self._pressed:
            self._pressed = buttons[step.press] = self._is_ready(step, pawn)
        return Command(move, yaw, pitch, **buttons)

    def look(self, pawn: Pawn, way: Vec3) -> tuple[float, float]:
        """For a stretch that is not on the route, with the same limit on turning."""
        return self._aim.toward(pawn, way)

    def _is_ready(self, step: Step, pawn: Pawn) -> bool:
        looks = step.aim is not None or step.face is not None
        settled = not looks or self._aim.remaining < (_ROUGHLY if step.aim is None else _ON_TARGET)
        return settled and self._age > ticks(step.wait) and not getattr(pawn.command, step.press)

    def _gaze(self, world: World, pawn: Pawn, step: Step, place: Vec3) -> Vec3:
        if step.aim is not None and not self._pressed:
            return _where_now(world, step.aim) - pawn.eye()
        if step.face is not None:
            return step.face
        offset = place - pawn.body.position
        beyond = _LOOK_BEYOND + max(-offset.dot(self._bearing), 0.0)
        offset += self._bearing * beyond
        heading = offset.flat().unit()
        if step.gait == "strafe":
            heading = (heading + pawn.body.velocity.flat().unit()).unit()
        rise = offset.y / max(offset.flat_length(), _LOOK_BEYOND)
        return heading.with_y(clamp(rise, -_STEEPEST_GLANCE, _STEEPEST_GLANCE))


def _where_now(world: World, point: Vec3) -> Vec3:
    for number in world.stage.platforms:
        if world.stage.bounds[number].contains(point):
            return world.space.chunks[number].pose.place(point)
    return point
