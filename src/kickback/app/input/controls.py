"""Turns keys, mouse and pad into commands.

Input carries its time and each tick takes only what came before it, so the same timed input gives the same run at
any frame rate.
The view does not wait for a tick: it turns with all the motion so far.
"""

from __future__ import annotations

from collections import Counter, deque
from copy import copy
from dataclasses import replace
from math import inf

from kickback.app.hosts.host import Button, Motion, Stick, Trigger
from kickback.app.input.aim_help import Help, aim_help
from kickback.app.input.bindings import BUTTON_FOR, HELD, PRACTICE, Bindings
from kickback.app.input.gaze import Gaze, SpikeFilter
from kickback.app.input.gun_choice import chosen_slot
from kickback.app.input.pedals import Pedals
from kickback.app.input.sticks import CENTRED, moves, shaped, turn_rate
from kickback.app.input.toggles import PAD_SPRINT, Toggles, shift_sprints
from kickback.core.trig import wrapped
from kickback.formats.codes import PAD, device_of
from kickback.formats.layouts import CAR, PLANE
from kickback.formats.settings import Settings
from kickback.sim.clock import ticks
from kickback.sim.command import Command
from kickback.sim.events import EventKind
from kickback.sim.items.bag import Bag
from kickback.sim.movement.body import ADRIFT
from kickback.sim.pawn import Pawn
from kickback.sim.world import World
from kickback.view.easing import share_between

_TURNS_THE_PAWN = (EventKind.TELEPORT, EventKind.RECALL, EventKind.BOARD, EventKind.ALIGHT)
_SWINGS_BACK_BETWEEN = (ticks(1.0), ticks(1.5))  # For which the look has been left alone, in a vehicle.
_SWINGING_BACK = 0.07  # The share of the way that a tick makes up.

Timed = Button | Motion | Stick | Trigger


class Controls:
    def __init__(self) -> None:
        self.bindings = Bindings()
        self.now = 0.0  # The frame's time.
        self._gaze = Gaze()
        self._spikes = SpikeFilter()
        self._toggles = Toggles()
        self.pedals = Pedals()
        self._player = 0
        self._bag = Bag()  # The player's, from the first tick on.
        self._last_bindings: Bindings | None = None
        self._unturned = 0  # Ticks since a hand turned the view.
        self._pending: deque[Timed] = deque()
        self._down: set[str] = set()
        self._taps: Counter[str] = Counter()  # Presses that no tick has seen yet.
        self._sent: set[str] = set()
        self._actions: deque[str] = deque()
        self._stride = CENTRED  # The stick that moves.
        self._by_stick = False  # Whether a stick has turned the view since the mouse did.
        self._carried = (
            0.0,
            0.0,
        )  # Radians that a platform and aim help turned the view by in the last tick.

    def feed(self, event: Timed, settings: Settings) -> None:
        if isinstance(event, Button) and (event.repeat or event.code not in self.bindings.action_of):
            return
        if not isinstance(event, Motion) or self._spikes.passes(event, settings):
            self._pending.append(event)

    def act(self, action: str) -> None:
        """Sends a command's `action` with the next tick that has none."""
        self._actions.append(action)

    def take_over(self, pawn: Pawn) -> None:
        """Begins again, looking its way. Keys that are held stay held."""
        self._player = pawn.id
        self._gaze, self._carried = Gaze(pawn.yaw, pawn.pitch), (0.0, 0.0)
        self._gaze.follow_sights(pawn)
        self._pending = deque(event for event in self._pending if isinstance(event, Button | Trigger))
        self._actions.clear()
        self._toggles.release()

    def face(self, pawn: Pawn) -> None:
        self._gaze.yaw, self._gaze.pitch, self._carried = pawn.yaw, pawn.pitch, (0.0, 0.0)

    def observe(self, world: World, settings: Settings) -> None:
        """Call after each tick: the world turns the view too. Motion since the tick still counts."""
        player = world.players[self._player]
        pawn, gaze, self._bag = player.pawn, self._gaze, player.bag
        gaze.follow_sights(pawn)
        steering = self._by_stick and (gaze.rate != CENTRED or self._stride != CENTRED)
        gaze.help = aim_help(world, pawn, settings.pad_aim_help) if steering else Help()
        self._carried = yaw, pitch = gaze.help.follow
        if any(event.kind in _TURNS_THE_PAWN and event.player == pawn.id for event in world.events):
            self.face(pawn)
        elif player.seat is not None:
            self._carried = self._swing_back()
        elif pawn.body.carrier != ADRIFT:
            chunk = world.space.chunks[pawn.body.carrier]
            self._carried = (yaw + chunk.pose.yaw - chunk.previous.yaw, pitch)
        gaze.turn(*self._carried)

    def follow(self, button: Button) -> None:
        """For a key that goes down or up outside play: it is not a press, but counts if it is still held."""
        if not button.down:
            self._down.discard(button.code)
        elif self.bindings.action_of.get(button.code) in HELD and not button.repeat:
            self._down.add(button.code)

    def rest(self, settings: Settings) -> None:
        """As a menu takes the sticks."""
        self._catch_up(inf, settings)
        self._stride = self._gaze.rate = CENTRED

    def release_all(self, settings: Settings) -> None:
        self.rest(settings)
        self._down.clear()
        self._taps.clear()
        self._toggles.release()
        self.pedals.travel.clear()

    def look(self, settings: Settings, blend: float) -> tuple[float, float]:
        """A platform is drawn between two ticks, and so is its turn."""
        gaze = copy(self._gaze)
        gaze.turn(*(-turn * (1.0 - blend) for turn in self._carried))
        for event in self._pending:
            _steer(gaze, event, settings)
        gaze.sweep(self.now, settings)
        return gaze.yaw, gaze.pitch

    def command(self, until: float, pawn: Pawn, settings: Settings) -> Command:
        self._follow_context()
        self._catch_up(until, settings)
        # A press that follows a release within one tick waits a tick, so that it is seen as a new one.
        waiting = set(self._taps) & self._sent
        before, self._sent = self._sent, (self._held() | set(self._taps)) - waiting
        self._taps = Counter(
            {action: 1 for action, count in self._taps.items() if action in waiting or count > 1}
        )
        active = self._toggles.apply(self._sent, pawn, settings, self.bindings.context)
        action = self._actions.popleft() if self._actions else ""
        if self.bindings.context in (CAR, PLANE):
            look = self._gaze.yaw, self._gaze.pitch
            return self.pedals.command(active, self._stride, self.bindings, look, action)
        active = {BUTTON_FOR.get(each, each) for each in active}
        sprints = not active.isdisjoint(("sprint", PAD_SPRINT))
        right = ("right" in active) - ("left" in active) + self._stride[0]
        forward = ("forward" in active) - ("back" in active) - self._stride[1]
        return Command(
            (right, forward),
            self._gaze.yaw,
            self._gaze.pitch,
            jump="jump" in active,
            crouch="crouch" in active,
            dash="dash" in active or (sprints and not shift_sprints(pawn)),
            walk="walk" in active,
            grapple="grapple" in active,
            fire="fire" in active,
            alt_fire="alt_fire" in active,
            punch="punch" in active,
            grenade="grenade" in active,
            use="use" in active,
            reload="reload" in active,
            sprint=(sprints or "dash" in active) and shift_sprints(pawn),
            action=action,
            weapon=chosen_slot(active, self._sent - before, pawn, self._bag),
        )

    def in_passing(self, action: str, pawn: Pawn) -> Command:
        """For a tick that a menu needs. What was held stays held, so no hook is let go; but no gun fires."""
        return replace(
            pawn.command,
            yaw=self._gaze.yaw,
            pitch=self._gaze.pitch,
            fire=False,
            alt_fire=pawn.command.alt_fire and pawn.gun.weapon.sights is not None,
            weapon=0,
            action=action,
        )

    def _follow_context(self) -> None:
        """Getting in or out lets go of whatever would change its meaning, so that the gas does not become a shot."""
        before, now, self._last_bindings = self._last_bindings, self.bindings, self.bindings
        if before is not None and before.context != now.context:
            self._down = {
                code for code in self._down if before.action_of.get(code) == now.action_of.get(code)
            }
            self._taps.clear()
            self._toggles.release()

    def _swing_back(self) -> tuple[float, float]:
        """In a vehicle the look is measured from the nose, and returns to it when it is left alone."""
        self._unturned = self._unturned + 1 if self._gaze.rate == CENTRED else 0
        share = _SWINGING_BACK * share_between(self._unturned, *_SWINGS_BACK_BETWEEN)
        return -wrapped(self._gaze.yaw) * share, -self._gaze.pitch * share

    def _catch_up(self, until: float, settings: Settings) -> None:
        while self._pending and self._pending[0].time <= until:
            self._take(self._pending.popleft(), settings)
        self._gaze.sweep(min(until, self.now), settings)

    def _take(self, event: Timed, settings: Settings) -> None:
        _steer(self._gaze, event, settings)
        if isinstance(event, Motion):
            self._by_stick, self._unturned = False, 0
        elif isinstance(event, Trigger):
            self.pedals.travel[event.code] = event.travel
        elif isinstance(event, Button):
            self._press(event)
        elif moves(event, settings):
            self._stride = shaped(event, settings.pad_dead_zone)
        elif self._gaze.rate != CENTRED:
            self._by_stick = True

    def _press(self, button: Button) -> None:
        action = self._action_of(button.code)
        if button.down and action in PRACTICE:
            self.act(action)
        elif button.down and action not in self._held():
            self._taps[action] += 1
        self.follow(button)

    def _held(self) -> set[str]:
        return set(map(self._action_of, self._down))

    def _action_of(self, code: str) -> str:
        action = self.bindings.action_of.get(code, "")
        return PAD_SPRINT if action == "sprint" and device_of(code) == PAD else action


def _steer(gaze: Gaze, event: Timed, settings: Settings) -> None:
    if isinstance(event, Motion):
        gaze.move(event, settings)
    elif isinstance(event, Stick) and not moves(event, settings):
        gaze.sweep(event.time, settings)
        gaze.rate = turn_rate(event, settings)
