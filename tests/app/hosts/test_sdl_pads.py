"""SDL's own virtual pad, through the real desktop host and the real app."""

import pytest
from desk import DUALSHOCK_4, SWITCH_PRO, XBOX_360, at_a_desk

from kickback import Game
from kickback.app.hosts.host import Button, Typed
from kickback.app.hosts.sdl import sdl2
from kickback.app.hosts.sdl_keys import CODE_OF
from kickback.app.hosts.sdl_pads import pad_names
from kickback.app.run import LiveRun
from kickback.formats.codes import KEYBOARD


@pytest.fixture
def desk(opengl):
    with at_a_desk(opengl, LiveRun(Game("flat"))) as desk:
        yield desk


def test_i4_a_pad_plugged_in_late_plays_unplugging_pauses_and_plugging_resumes(desk):
    pad = desk.plug()
    assert "Test pad" in pad_names()
    pad.tilt("LEFTY", -1.0)
    pad.press("B")
    desk.wait(3)
    assert (desk.command.move, desk.command.crouch) == ((0, 1), True)
    pad.unplug()
    desk.wait(2)
    tick = desk.app.world.tick
    desk.wait(5)
    assert (desk.app.menu.page().title, desk.app.world.tick) == ("Paused", tick)
    assert "pad" in desk.app.notice
    pad = desk.plug()
    assert desk.app.is_playing()
    assert not desk.command.stirs()
    pad.tilt("RIGHTX", 1.0)
    desk.wait(5)
    assert desk.command.yaw < -0.2


def test_every_default_button_does_its_job_and_a_shot_rumbles(desk):
    pad = desk.plug()
    jobs = {"A": "jump", "B": "crouch", "X": "reload", "Y": "punch", "RIGHTSTICK": "use"}
    jobs |= {"RIGHTSHOULDER": "dash", "LEFTSHOULDER": "grapple", "DPAD_UP": "grenade"}
    pad.pull("RIGHT", 0.25)
    desk.wait(2)
    assert not desk.command.fire
    for travel, firing in ((0.9, True), (0.25, True), (0.1, False)):
        pad.pull("RIGHT", travel)
        desk.wait(2)
        assert desk.command.fire is firing
    assert min(pad.rumbles[0]) > 5000
    for button, job in jobs.items():
        pad.press(button)
        desk.wait(2)
        assert getattr(desk.command, job), button
        pad.press(button, False)
    gun = desk.app.run.game.players[0].weapon
    desk.tap(pad, "DPAD_RIGHT")
    desk.wait(30)
    assert desk.app.run.game.players[0].weapon != gun
    desk.tap(pad, "START", "DPAD_DOWN", "DPAD_UP")
    assert desk.app.paused
    desk.tap(pad, "A", "BACK")
    assert desk.app.menu.page().title == "Armory"


def test_prompts_take_the_labels_of_the_pad_last_touched_and_only_its_loss_pauses(desk):
    pads = [desk.plug(ids) for ids in (XBOX_360, DUALSHOCK_4, SWITCH_PRO)]
    seen = [(desk.app.keys["jump"], desk.app.keys["fire"])]
    for pad in pads:
        desk.tap(pad, "X")
        seen.append((desk.app.keys["jump"], desk.app.keys["fire"]))
    assert seen == [("SPACE", "MOUSE 1"), ("A", "RT"), ("CROSS", "R2"), ("B", "ZR")]
    pads[0].tilt("LEFTX", 0.3)
    desk.wait(2)
    assert desk.command.move == (0, 0)
    pads[0].unplug()
    desk.wait(2)
    assert desk.app.is_playing()


def test_every_key_has_a_scancode_of_its_own_and_text_comes_only_when_asked_for(opengl):
    assert sorted(CODE_OF.values()) == sorted(KEYBOARD)
    key, text = sdl2.SDL_Event(), sdl2.SDL_Event()
    key.type, key.key.keysym.scancode = sdl2.SDL_KEYDOWN, sdl2.SDL_SCANCODE_SEMICOLON
    text.type, text.text.text = sdl2.SDL_TEXTINPUT, "é".encode()
    opengl.poll(0.0)
    opengl.take_text(True)
    assert sdl2.SDL_IsTextInputActive()
    for event in (key, text):
        sdl2.SDL_PushEvent(event)
    assert opengl.poll(0.0) == [Button(0.0, "Semicolon", True), Typed("é")]
    opengl.take_text(False)
    assert not sdl2.SDL_IsTextInputActive()
