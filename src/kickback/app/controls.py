"""Turns keys and mouse into commands.

Input carries its time and each tick takes only what came before it, so the same timed input gives the same run at
any frame rate.
The view does not wait for a tick: it turns with all the motion so far.
"""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Callable
from math import inf, pi, radians

from kickback.app.hosts.host import Button, Motion
from kickback.core.vec import clamp
from kickback.formats.settings import DEGREES_A_COUNT, Settings
from kickback.sim.command import Command
from kickback.sim.pawn import Pawn
from kickback.view.ui.hud import Prompts

BINDINGS = {
    "forward": ("KeyW", "ArrowUp"),
    "left": ("KeyA", "ArrowLeft"),
    "back": ("KeyS", "ArrowDown"),
    "right": ("KeyD", "ArrowRight"),
    "jump": ("Space",),
    "crouch": ("ControlLeft", "KeyC"),
    "fire": ("Mouse1",),
    "alt_fire": ("Mouse2",),
    "punch": ("KeyF",),
    "reload": ("KeyR",),
    "slot 1": ("Digit1",),
    "slot 2": ("Digit2",),
    "next gun": ("WheelDown",),
    "previous gun": ("WheelUp",),
}
_ACTIONS = {code: action for action, codes in BINDINGS.items() for code in codes}
FIGHTING_KEYS = {code for code in _ACTIONS if not code.startswith("Arrow")}
_SLOTS = {"slot 1": 1, "slot 2": 2}
_GUN_STEPS = {"next gun": 1, "previous gun": -1}
_STEEPEST = pi / 2


class Controls:
    def __init__(self) -> None:
        self._look = (0.0, 0.0)
        self._pending: deque[Button | Motion] = deque()
        self._down: set[str] = set()
        self._taps: Counter[str] = Counter()  # Presses that no tick has seen yet.
        self._sent: set[str] = set()

    def feed(self, event: Button | Motion) -> None:
        if isinstance(event, Motion) or (event.code in _ACTIONS and not event.repeat):
            self._pending.append(event)

    def face(self, yaw: float) -> None:
        """Looks a new way. Keys that are held stay held."""
        self._look = (yaw, 0.0)
        self._pending = deque(event for event in self._pending if isinstance(event, Button))

    def follow(self, button: Button) -> None:
        """For a key that goes down or up outside play: it is not a press, but counts if it is still held."""
        if not button.down:
            self._down.discard(button.code)
        elif button.code in _ACTIONS and not button.repeat:
            self._down.add(button.code)

    def catch_up(self, until: float, settings: Settings) -> None:
        while self._pending and self._pending[0].time <= until:
            self._take(self._pending.popleft(), settings)

    def release_all(self, settings: Settings) -> None:
        self.catch_up(inf, settings)
        self._down.clear()
        self._taps.clear()

    def look(self, settings: Settings) -> tuple[float, float]:
        look = self._look
        for event in self._pending:
            if isinstance(event, Motion):
                look = _turned(look, event, settings)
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
            fire="fire" in active,
            alt_fire="alt_fire" in active,
            punch="punch" in active,
            reload="reload" in active,
            weapon=_chosen_slot(active, pawn),
        )

    def _take(self, event: Button | Motion, settings: Settings) -> None:
        if isinstance(event, Motion):
            self._look = _turned(self._look, event, settings)
            return
        if event.down and _ACTIONS[event.code] not in self._held():
            self._taps[_ACTIONS[event.code]] += 1
        self.follow(event)

    def _held(self) -> set[str]:
        return {_ACTIONS[code] for code in self._down}


def prompts(label: Callable[[str], str], *, brief: bool) -> Prompts:
    """The controls, under the names that this keyboard gives them."""

    def key(action: str, which: int = 0) -> str:
        return label(BINDINGS[action][which])

    essentials = [
        (" ".join(key(way) for way in ("forward", "left", "back", "right")), "Move"),
        (key("jump"), "Jump; hold it to keep your speed"),
        ("MOUSE 1", "Fire"),
        ("MOUSE 2", "Both barrels; aim down to fly"),
        (key("punch"), "Punch, and parry white shots"),
        ("1  2  WHEEL", "Change gun"),
    ]
    rest = [
        (key("reload"), "Reload"),
        (f"CTRL  {key('crouch', 1)}", "Crouch"),
        ("ESC", "Pause"),
        ("BACKSPACE", "Start over"),
        ("F11  F12", "Fullscreen, screenshot"),
    ]
    return essentials if brief else essentials + rest


def _turned(look: tuple[float, float], motion: Motion, settings: Settings) -> tuple[float, float]:
    step = radians(settings.sensitivity * DEGREES_A_COUNT)
    tilt = motion.y * step if settings.invert else -motion.y * step
    return look[0] - motion.x * step, clamp(look[1] + tilt, -_STEEPEST, _STEEPEST)


def _chosen_slot(active: set[str], pawn: Pawn) -> int:
    slots = sorted(gun.weapon.slot for gun in pawn.guns)
    for action, step in _GUN_STEPS.items():
        if action in active:
            return slots[(slots.index(pawn.gun.weapon.slot) + step) % len(slots)]
    return next((slot for action, slot in _SLOTS.items() if action in active), 0)
