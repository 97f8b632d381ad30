"""SDL's own virtual pads, at the real desktop host and the real app."""

import ctypes
from contextlib import contextmanager
from unittest.mock import patch

from seat import Blind

from kickback.app.app import App
from kickback.app.hosts.sdl import sdl2
from kickback.formats.settings import Settings

XBOX_360, DUALSHOCK_4, SWITCH_PRO = (0x045E, 0x028E), (0x054C, 0x09CC), (0x057E, 0x2009)
FULL = 32767


class VirtualPad:
    def __init__(self, ids):
        self.rumbles = []
        self._desc = desc = sdl2.SDL_VirtualJoystickDesc()
        desc.version, desc.type = (
            sdl2.SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
            sdl2.SDL_JOYSTICK_TYPE_GAMECONTROLLER,
        )
        desc.naxes, desc.nbuttons = sdl2.SDL_CONTROLLER_AXIS_MAX, sdl2.SDL_CONTROLLER_BUTTON_MAX
        desc.vendor_id, desc.product_id, desc.name = *ids, b"Test pad"
        desc.Rumble = dict(desc._fields_)["Rumble"](lambda _, *motors: self.rumbles.append(motors) or 0)
        self._joystick = sdl2.SDL_JoystickOpen(sdl2.SDL_JoystickAttachVirtualEx(ctypes.byref(desc)))
        self.pull("LEFT", 0.0)
        self.pull("RIGHT", 0.0)

    def press(self, button, down=True):
        sdl2.SDL_JoystickSetVirtualButton(
            self._joystick, getattr(sdl2, f"SDL_CONTROLLER_BUTTON_{button}"), down
        )

    def tilt(self, axis, share):
        number = getattr(sdl2, f"SDL_CONTROLLER_AXIS_{axis}")
        sdl2.SDL_JoystickSetVirtualAxis(self._joystick, number, round(share * FULL))

    def pull(self, trigger, share):
        self.tilt(f"TRIGGER{trigger}", 2 * share - 1)  # A joystick's trigger spans its whole axis.

    def unplug(self):
        own = sdl2.SDL_JoystickInstanceID(self._joystick)
        for index in range(sdl2.SDL_NumJoysticks()):
            if sdl2.SDL_JoystickGetDeviceInstanceID(index) == own:
                sdl2.SDL_JoystickDetachVirtual(index)


class Desk:
    def __init__(self, host, run, display=Blind):
        self.host, self.now, self.pads = host, 0.0, []
        screen = display(host.gpu, host.size(), Settings(quality="low", vsync=False))
        self.app = App(host, screen, None, run)
        while self.app.loader.is_busy():
            self.wait(1)

    @property
    def command(self):
        return self.app.world.players[0].pawn.command

    def wait(self, frames):
        for _ in range(frames):
            since, self.now = self.now, self.now + 1 / 59
            self.app.frame(self.now, self.host.poll(since))

    def plug(self, ids=XBOX_360):
        self.pads.append(VirtualPad(ids))
        self.wait(2)
        return self.pads[-1]

    def tap(self, pad, *buttons):
        for button in buttons:
            for down in (True, False):
                pad.press(button, down)
                self.wait(1)


@contextmanager
def at_a_desk(host, run, display=Blind):
    sdl2.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")  # A hidden window never has the focus.
    with patch.object(host, "capture_mouse"):
        desk = Desk(host, run, display)
        try:
            yield desk
        finally:
            for pad in desk.pads:
                pad.unplug()
            host.poll(0.0)
            host.pads.set_apart(False)
