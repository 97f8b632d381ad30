"""Turns keys and mouse into commands.

Input carries its time and each tick takes only what came before it, so the same timed input gives the same run at
any frame rate.
The view does not wait for a tick: it turns with all the motion so far.
"""

from __future__ import annotations

from collections import Counter, deque
from dataclasses import replace
from math import inf, pi, radians

from kickback.app.bindings import ACTION_OF, HELD, PRACTICE, SLOTS
from kickback.app.hosts.host import Button, Motion
from kickback.core.vec import clamp
from kickback.formats.settings import DEGREES_A_COUNT, Settings
from kickback.sim.command import Command
from kickback.sim.events import EventKind
from kickback.sim.movement.body import ADRIFT
from kickback.sim.movement.loadout import DASH
from kickback.sim.movement.tuning import TRAVERSAL
from kickback.sim.pawn import Pawn
from kickback.sim.world import World

_TURNS_THE_PAWN = (EventKind.TELEPORT, EventKind.RECALL)
_GUN_STEPS = {"next gun": 1, "previous gun": -1}
_STEEPEST = pi / 2


class Controls:
    def __init__(self) -> None:
        self._look = (0.0, 0.0)
        self._pending: deque[Button | Motion] = deque()
        self._down: set[str] = set()
        self._taps: Counter[str] = Counter()  # Presses that no tick has seen yet.
        self._sent: set[str] = set()
        self._actions: deque[str] = deque()
        self._carried = 0.0  # Radians that a platform turned the view by in the last tick.
        self._aiming, self._zoom = 0.0, 1.0  # As of the last tick, so that no frame rate changes a turn.

    def feed(self, event: Button | Motion) -> None:
        if isinstance(event, Motion) or (event.code in ACTION_OF and not event.repeat):
            self._pending.append(event)

    def act(self, action: str) -> None:
        """Sends a command's `action` with the next tick that has none."""
        self._actions.append(action)

    def take_over(self, pawn: Pawn) -> None:
        """Begins again, looking its way. Keys that are held stay held."""
        self._look, self._carried = (pawn.yaw, pawn.pitch), 0.0
        self._pending = deque(event for event in self._pending if isinstance(event, Button))
        self._actions.clear()
        self._follow_sights(pawn)

    def observe(self, world: World) -> None:
        """Call after each tick: the world turns the view too. Motion since the tick still counts."""
        pawn = world.players[0].pawn
        self._carried = 0.0
        self._follow_sights(pawn)
        if any(event.kind in _TURNS_THE_PAWN and event.player == pawn.id for event in world.events):
            self._look = (pawn.yaw, pawn.pitch)
        elif pawn.body.carrier != ADRIFT:
            chunk = world.space.chunks[pawn.body.carrier]
            self._carried = chunk.pose.yaw - chunk.previous.yaw
            self._look = (self._look[0] + self._carried, self._look[1])

    def follow(self, button: Button) -> None:
        """For a key that goes down or up outside play: it is not a press, but counts if it is still held."""
        if not button.down:
            self._down.discard(button.code)
        elif ACTION_OF.get(button.code) in HELD and not button.repeat:
            self._down.add(button.code)

    def catch_up(self, until: float, settings: Settings) -> None:
        while self._pending and self._pending[0].time <= until:
            self._take(self._pending.popleft(), settings)

    def release_all(self, settings: Settings) -> None:
        self.catch_up(inf, settings)
        self._down.clear()
        self._taps.clear()

    def look(self, settings: Settings, blend: float) -> tuple[float, float]:
        """A platform is drawn between two ticks, and so is its turn."""
        look = (self._look[0] - self._carried * (1.0 - blend), self._look[1])
        for event in self._pending:
            if isinstance(event, Motion):
                look = self._turned(look, event, settings)
        return look

    def command(self, until: float, pawn: Pawn, settings: Settings) -> Command:
        self.catch_up(until, settings)
        # A press that follows a release within one tick waits a tick, so that it is seen as a new one.
        waiting = set(self._taps) & self._sent
        self._sent = active = (self._held() | set(self._taps)) - waiting
        self._taps = Counter(
            {action: 1 for action, count in self._taps.items() if action in waiting or count > 1}
        )
        return Command(
            (("right" in active) - ("left" in active), ("forward" in active) - ("back" in active)),
            *self._look,
            jump="jump" in active,
            crouch="crouch" in active,
            dash="dash" in active,
            walk="walk" in active,
            grapple="grapple" in active,
            fire="fire" in active,
            alt_fire="alt_fire" in active,
            punch="punch" in active,
            grenade="grenade" in active,
            use="use" in active,
            reload="reload" in active,
            sprint="dash" in active and shift_sprints(pawn),
            action=self._actions.popleft() if self._actions else "",
            weapon=_chosen_slot(active, pawn),
        )

    def in_passing(self, action: str, pawn: Pawn) -> Command:
        """For a tick that a menu needs. What was held stays held, so no hook is let go; but no gun fires."""
        return replace(
            pawn.command,
            yaw=self._look[0],
            pitch=self._look[1],
            fire=False,
            alt_fire=pawn.command.alt_fire and pawn.gun.weapon.sights is not None,
            weapon=0,
            action=action,
        )

    def _follow_sights(self, pawn: Pawn) -> None:
        sights = pawn.gun.weapon.sights
        self._aiming, self._zoom = pawn.aiming, sights.zoom**pawn.aiming if sights else 1.0

    def _turned(self, look: tuple[float, float], motion: Motion, settings: Settings) -> tuple[float, float]:
        slowing = (1.0 + (settings.zoom_sensitivity - 1.0) * self._aiming) / self._zoom
        step = radians(settings.sensitivity * DEGREES_A_COUNT) * slowing
        tilt = motion.y * step if settings.invert else -motion.y * step
        return look[0] - motion.x * step, clamp(look[1] + tilt, -_STEEPEST, _STEEPEST)

    def _take(self, event: Button | Motion, settings: Settings) -> None:
        if isinstance(event, Motion):
            self._look = self._turned(self._look, event, settings)
            return
        action = ACTION_OF[event.code]
        if event.down and action in PRACTICE:
            self.act(action)
        elif event.down and action not in self._held():
            self._taps[action] += 1
        self.follow(event)

    def _held(self) -> set[str]:
        return {ACTION_OF[code] for code in self._down}


def shift_sprints(pawn: Pawn) -> bool:
    return not pawn.can(DASH) or pawn.tuning.id == TRAVERSAL.id


def _chosen_slot(active: set[str], pawn: Pawn) -> int:
    slots = sorted(gun.weapon.slot for gun in pawn.guns)
    for action, step in _GUN_STEPS.items():
        if action in active:
            return slots[(slots.index(pawn.gun.weapon.slot) + step) % len(slots)]
    return next((slot for action, slot in SLOTS.items() if action in active), 0)
