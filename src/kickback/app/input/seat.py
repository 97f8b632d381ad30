"""The person at the controls: whether each input is for a menu, a shortcut, a replay or the fight."""

from __future__ import annotations

from dataclasses import replace
from math import hypot
from typing import TYPE_CHECKING

from kickback.app.hosts.host import (
    RIGHT_STICK,
    Button,
    CloseRequested,
    Dropped,
    FocusLost,
    Input,
    Motion,
    Plugged,
    Pointer,
    Stick,
    Trigger,
    Typed,
    Unplugged,
)
from kickback.app.input.bindings import ZOOM_STEPS, Bindings, context_of, key_name, key_names
from kickback.app.input.controls import Controls
from kickback.app.input.key_repeat import KeyRepeat
from kickback.app.input.listening import Listening
from kickback.app.input.rumble import Rumble
from kickback.app.input.shortcuts import take_shortcut
from kickback.app.input.sticks import Arrows
from kickback.app.menus.menu import CHOOSING, LEAVING
from kickback.formats.codes import PAD, device_of
from kickback.formats.layouts import ARMORY, SCORES, TALK
from kickback.sim.command import Command, assist_action

if TYPE_CHECKING:
    from kickback.app.app import App

_STILL_FIGHTING = 1.0  # Seconds for which a last hop or shot must not work the menu that ends a run.
_IN_HAND = 0.5  # Of a stick's travel. Less may be drift, and does not change the prompts.
_ZOOM_REPEATS = (0.25, 0.08)  # Seconds before the first, and between the rest.
_ALTS, _ENTERS = {"AltLeft", "AltRight"}, ("Enter", "NumpadEnter")


class Seat:
    def __init__(self, app: App) -> None:
        self._app = app
        self.controls = Controls()
        self.rumble = Rumble(app.host)
        self.on_pad = False
        self._pad: int | None = None  # Its own, on a split screen.
        self.listening: Listening | None = None
        self.left_while_loading = False
        self._bindings: dict[str, Bindings] = {}  # By context,
        self._keys: dict[str, dict[str, str]] = {}  # as these are.
        self._keys_for: object = None
        self._arrows = Arrows()
        self._zooming = KeyRepeat(*_ZOOM_REPEATS)
        self._sticks: dict[str, Stick] = {}
        self._alts: set[str] = set()
        self._holds: dict[str, str] = {}  # The action of each key that works for as long as it is down.
        self._awaits_pad = False
        self._fight_over_at = 0.0

    @property
    def bindings(self) -> Bindings:
        """Those in force."""
        world = self._app.world
        self.controls.bindings = self.bindings_in(context_of(world.stage.level, self._app.player.seat))
        return self.controls.bindings

    @property
    def talking(self) -> bool:
        """Whether the key to talk is held, in play or in a menu."""
        return TALK in self._holds.values()

    @property
    def wants_scores(self) -> bool:
        """A deathmatch has no Armory, and a pad has no other button to spare."""
        held = self._holds.values()
        return SCORES in held or (ARMORY in held and self._app.world.stage.level.deathmatch)

    def bindings_in(self, context: str) -> Bindings:
        rebound = self._app.settings.bindings
        if context not in self._bindings or self._bindings[context].rebound != rebound:
            self._bindings[context] = Bindings(rebound, context)
        return self._bindings[context]

    @property
    def keys(self) -> dict[str, str]:
        return self.keys_in(self.bindings.context)

    def keys_in(self, context: str) -> dict[str, str]:
        """What prompts call each action, on the device in use."""
        host, settings = self._app.host, self._app.settings
        device = (self._make() if self.on_pad else None, settings.swap_sticks)
        if (settings.bindings, device) != self._keys_for:
            self._keys, self._keys_for = {}, (settings.bindings, device)
        if context not in self._keys:
            self._keys[context] = key_names(
                host.key_label, self.bindings_in(context), *device, host.abilities.risky_keys
            )
        return self._keys[context]

    def name_of(self, code: str) -> str:
        return key_name(code, self._app.host.key_label, self._make())

    def begin_frame(self, now: float) -> None:
        """Call before its inputs are handled."""
        app = self._app
        self.controls.now, self.controls.bindings = now, self.bindings
        if self.listening and (now >= self.listening.until or not app.menu.depth):
            self.listening = None
        if not app.menu.depth or self.listening:
            self._arrows.stop()
        for button in self._arrows.repeats(now):
            app.menu.press(button)
        if not app.is_playing():
            self._zooming.stop()
        for code in self._zooming.due(now):
            take_shortcut(app, self.bindings.action_of.get(code))

    def game_speed(self) -> float:
        """A factor on how fast ticks come. It is the run's own, so none is slowed without its record saying so."""
        return self._app.player.assists.speed if self._app.run.by_hand else 1.0

    def take_over(self) -> None:
        """As a run begins, and at a retry."""
        self.controls.take_over(self._app.player.pawn)
        self._fight_over_at = 0.0

    def change_pad(self, pad: int | None) -> None:
        """To one of its own, or with None to whichever is in hand. All that was held is let go."""
        self.controls.release_all(self._app.settings)
        self._sticks.clear()
        self._holds.clear()
        self._arrows, self.listening = Arrows(), None
        self._pad = self.rumble.pad = pad

    def resume(self) -> None:
        self._keys_for = None  # The keyboard's layout may have changed.
        self._awaits_pad = False
        for stick in self._sticks.values():
            self.controls.feed(stick._replace(time=self._app.now), self._app.settings)

    def open_menu(self, ends_fight: bool = False) -> None:
        self.controls.rest(self._app.settings)
        if ends_fight:
            self._fight_over_at = self._app.now + _STILL_FIGHTING

    def command(self, time: float) -> Command:
        app = self._app
        settings, player = app.settings, app.player
        self.controls.bindings = self.bindings  # A seat may have been taken in this very frame.
        command = self.controls.command(time, player.pawn, settings)
        if app.menu.depth:  # The keys are the menu's.
            return Command(yaw=command.yaw, pitch=command.pitch, action=command.action)
        wanted, have = assist_action(*settings.assists), player.assists
        if not command.action and wanted != assist_action(have.speed, have.aim, have.damage):
            return replace(command, action=wanted)
        return command

    def observe(self) -> None:
        """Call after each tick that is played by hand."""
        app = self._app
        self.controls.observe(app.world, app.settings)
        if self.on_pad and not app.menu.depth:
            player = app.player
            self.rumble.observe(app.world.events, player.pawn, app.settings.rumble, app.now)
            if player.seat is not None:
                self.rumble.ride(app.world, player.seat, app.settings.rumble, app.now)

    def handle_while_loading(self, event: Input) -> None:
        self._notice(event)
        if isinstance(event, Button):
            self.controls.follow(event)
        elif isinstance(event, Stick):
            self._arrows.push(event)
            self.controls.feed(event, self._app.settings)
        elif isinstance(event, FocusLost | CloseRequested | Unplugged):
            self.left_while_loading |= self.on_pad or not isinstance(event, Unplugged)
            self.handle(event)
        elif isinstance(event, Dropped):
            self.handle(event)

    def handle(self, event: Input) -> None:
        app = self._app
        self._notice(event)
        if app.tuner.panels is not None and app.tuner.panels.handle(event):
            return
        if isinstance(event, CloseRequested):
            app.close()
        elif isinstance(event, FocusLost):
            self._leave()
        elif isinstance(event, Unplugged):
            self._lose_pad()
        elif isinstance(event, Plugged):
            self._gain_pad(event.name)
        elif isinstance(event, Dropped):
            app.dropped = event.path
        elif app.menu.depth:
            self._work_menu(event)
        else:
            self._play(event)

    def _make(self) -> str:
        return self._app.host.pad_make() if self._pad is None else self._app.host.pads.make_of(self._pad)

    def _notice(self, event: Input) -> None:
        """Keeps up with the devices, whoever the input is for."""
        if isinstance(event, Stick):
            self._sticks[event.side] = event
            self.on_pad = self.on_pad or hypot(event.x, event.y) > _IN_HAND
        elif isinstance(event, Motion):
            self.on_pad = False
        elif isinstance(event, Trigger):
            self.controls.feed(event, self._app.settings)
        elif isinstance(event, Button) and event.down:
            self.on_pad, self._awaits_pad = device_of(event.code) == PAD, False
            self._alts |= _ALTS & {event.code}
            if (action := self._hold_begun_by(event)) is not None:
                self._holds[event.code] = action
        elif isinstance(event, Button):
            self._alts.discard(event.code)
            self._holds.pop(event.code, None)
            self._zooming.release(event.code)

    def _hold_begun_by(self, button: Button) -> str | None:
        menu = self._app.menu
        is_typing = menu.is_typing() or self._app.tuner.has_input()
        is_free = not (button.repeat or self.listening or is_typing or menu.needs(button.code))
        action = self.controls.bindings.action_of.get(button.code)
        return action if is_free and action in (TALK, SCORES, ARMORY) else None

    def _leave(self) -> None:
        self.controls.release_all(self._app.settings)
        self._alts.clear()
        self._holds.clear()
        self._arrows, self.listening, self._awaits_pad = Arrows(), None, False
        self._app.pause()

    def _gain_pad(self, name: str) -> None:
        app = self._app
        if self._awaits_pad and app.menu.depth == 1:
            app.resume()
        app.notices.tell(f"{name} is connected")

    def _lose_pad(self) -> None:
        """One that dies on the desk is no reason to stop someone who is playing by keys."""
        self._sticks.clear()
        self._holds = {code: action for code, action in self._holds.items() if device_of(code) != PAD}
        self.controls.rest(self._app.settings)
        self.controls.pedals.travel.clear()
        if self.on_pad:
            playing = self._app.is_playing()
            self._leave()
            self._awaits_pad = playing
            self._app.notices.tell("The pad has gone. Plug it in or wake it to carry on")

    def _play(self, event: Input) -> None:
        if isinstance(event, Stick):
            self._arrows.push(event)  # So that one still pushed as a menu opens does not work it.
        if self._app.intercepts(event) or (isinstance(event, Button) and self._shortcut(event)):
            return
        if isinstance(event, Button | Motion | Stick):
            self.controls.feed(event, self._app.settings)

    def _work_menu(self, event: Input) -> None:
        app, menu = self._app, self._app.menu
        if self.listening and isinstance(event, Button) and event.down:
            if not event.repeat:
                listening, self.listening = self.listening, None
                listening.hear(event.code)
        elif isinstance(event, Button):
            if not self._shortcut(event):
                # Resuming must not also jump or fire.
                if not (event.down and (event.code in CHOOSING + LEAVING or menu.owns(event.code))):
                    self.controls.follow(event)
                self._press(event, self.bindings.fights(event.code))
        elif isinstance(event, Stick):
            if event.side == RIGHT_STICK and app.spawner.is_open():  # To choose where things go.
                self.controls.feed(event, app.settings)
            for button in self._arrows.push(event):
                if not self.listening:
                    self._press(button, fights=True)
        elif isinstance(event, Pointer) and not self.listening:
            menu.point(event.x / app.painter.scale, event.y / app.painter.scale)
        elif isinstance(event, Typed):
            menu.type(event.text)

    def _press(self, button: Button, fights: bool) -> None:
        app = self._app
        if fights and app.now < self._fight_over_at:
            app.menu.pass_over()
        elif button.down and button.code in LEAVING and not app.menu.owns(button.code):
            app.back()
        else:
            self._arrows.hold(button, app.now)
            app.menu.press(button)

    def _shortcut(self, button: Button) -> bool:
        if not button.down or button.repeat:
            return False
        app = self._app
        if self._alts and button.code in _ENTERS:
            return take_shortcut(app, "fullscreen")
        action = self.bindings.action_of.get(button.code)
        if action in ZOOM_STEPS:
            self._zooming.hold(button.code, app.now)
        return not app.menu.needs(button.code) and take_shortcut(app, action)
