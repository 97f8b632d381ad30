"""The settings pages."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from kickback.app.menus.board_settings import board_page
from kickback.app.menus.controls_screen import buttons_page, controls_page, keys_page
from kickback.app.menus.device_screens import holds_page, mouse_page, pad_page, to_devices
from kickback.app.menus.menu_items import back, downloading, link, picking, to_stress_test
from kickback.app.menus.setting_rows import Form, reset_row
from kickback.formats.layouts import CAMERA, KEY_OVERLAY, TALK
from kickback.formats.records import records_path
from kickback.formats.settings import Settings, settings_path
from kickback.view.ui.page import Item, Page

if TYPE_CHECKING:
    from kickback.app.app import App

_FRAME_RATES = ("display", 60, 90, 120, 144, 165, 240, 360, "unlimited")
_BACKGROUND_RATES = (5, 10, 20, 30, 60)


def settings_page(app: App) -> Page:
    assisted = "on" * (app.settings.assists != Settings().assists)
    items = [
        link(app, "Controls", controls_page, "Bind keys and buttons, and make holds toggles"),
        *to_devices(app),
        link(app, "Display", display_page, "Field of view, camera, fullscreen and frame rate"),
        link(app, "Picture", picture_page, "Quality, and retro filters"),
        link(app, "Sound", sound_page, "Volume, music, voice chat, and seeing sounds"),
        link(app, "HUD", hud_page, "The crosshair, markers, numbers and cards"),
        link(app, "Comfort", comfort_page, "Shake, bob and flashes"),
        link(app, "Assists", assists_page, "A slower game, help with aim, and less damage", assisted),
        link(app, "Online board", board_page, "Where your runs are posted", "on" * bool(app.settings.board)),
        *_to_saves(app),
        reset_row(app, "Reset everything", "all settings and bindings", Settings.__struct_fields__),
        back(app),
    ]
    return Page("Settings", items)


def display_page(app: App) -> Page:
    form, sets_vsync = Form(app), app.host.abilities.sets_vsync
    items = [
        form.slider("Field of view", "fov", "From side to side on a 16:9 screen", 1.0, "{:.0f}°"),
        form.choice(
            "Camera",
            "camera",
            f"Auto is third person in the playground, and first elsewhere; {app.keys[CAMERA]} switches in play",
        ),
        form.switch(
            "Fullscreen", "fullscreen", f"{app.keys['fullscreen']} or Alt+Enter does this at any time"
        ),
        *([form.switch("Vsync", "vsync", "Off gives the least delay, but may tear")] if sets_vsync else []),
        form.choice(
            "Frame rate",
            "frame_rate",
            "The most frames a second. Display matches your screen"
            + "; to go above that, turn vsync off" * sets_vsync,
            _FRAME_RATES,
        ),
        form.choice(
            "Background rate",
            "background_frame_rate",
            "Frames a second while another window is in front",
            _BACKGROUND_RATES,
        ),
        form.switch("Show FPS", "show_fps", "The frame rate and the slowest frame, in the top corner"),
    ]
    return form.page("Display", items)


def picture_page(app: App) -> Page:
    form = Form(app)
    items = [
        form.choice(
            "Quality",
            "quality",
            "Medium adds textures, bloom and the light of shots; high, relief and soft shadows",
        ),
        form.slider(
            "Render scale", "render_scale", "Less is faster, and more is smoother. The HUD stays sharp"
        ),
        form.choice("Antialiasing", "antialiasing", "Smooths edges. Auto is 4x on high"),
        form.choice(
            "Anisotropy", "anisotropy", "Keeps far floors sharp. It needs a graphics card; auto is 8x"
        ),
        form.choice("Ambient detail", "ambient_detail", "Drifting ash and dust. Auto follows the quality"),
        form.switch("CRT", "crt", "Curved glass, scanlines and fringes"),
        form.slider("Vertex snap", "vertex_snap", "The wobble of an early console"),
        *to_stress_test(app),
    ]
    return form.page("Picture", items)


def sound_page(app: App) -> Page:
    form = Form(app)
    items = [
        form.slider("Volume", "volume", "Of everything"),
        form.slider("Music", "music_volume", "As a share of the volume"),
        form.slider("Voices", "voice_volume", "Of other players online, as a share of the volume"),
        form.switch(
            "Microphone", "microphone", f"Online, others hear you only while you hold {app.keys[TALK]}"
        ),
        form.switch("Sound visualizer", "sound_visualizer", "Shows what is heard, and from where"),
    ]
    return form.page("Sound", items)


def hud_page(app: App) -> Page:
    form = Form(app)
    items = [
        form.choice("HUD", "hud", "Minimal keeps health, rounds, your rank and the markers"),
        form.choice("Crosshair colour", "crosshair_colour", "It always has a dark edge"),
        form.choice(
            "Enemy markers", "enemy_markers", "For a wave's last enemies. Detailed adds names and distances"
        ),
        form.switch("Damage numbers", "damage_numbers", "They rise from your hits, and add up on one enemy"),
        form.switch("Run timer", "run_timer", "The time that a run has taken so far"),
        form.switch("Ghost", "ghost", "Your best run races you through any timed level"),
        form.switch("Teaching cards", "teaching_cards", "Each shows a move that you have not used yet"),
        form.switch(
            "Key overlay", "key_overlay", f"Shows what is pressed; {app.keys[KEY_OVERLAY]} does this in play"
        ),
    ]
    return form.page("HUD", items)


def comfort_page(app: App) -> Page:
    form = Form(app)
    items = [
        form.slider(
            "Camera motion", "camera_motion", "All of it: leaning, the widening at speed, and the two below"
        ),
        form.slider("Screen shake", "screen_shake", "The jolts of shots, blasts and landings"),
        form.slider("View bob", "view_bob", "The bob of a run, and the sway of the gun"),
        form.slider("Flashes", "flashes", "The light of shots and blasts, and flares over the screen"),
    ]
    return form.page("Comfort", items)


def assists_page(app: App) -> Page:
    form = Form(app)
    items = [
        form.slider("Game speed", "game_speed", "Everything slows but your looking about"),
        form.slider(
            "Aim assist", "aim_assist", "A near miss bends onto its target: by up to 10 degrees, at 100%"
        ),
        form.slider("Damage taken", "damage_taken", "A share of what each blow would do"),
    ]
    return form.page("Assists", items, "Any of these leaves a run unranked, even if you turn it off again")


def _to_saves(app: App) -> list[Item]:
    row = link(app, "Your saves", _saves_page, "Download records and settings, or bring them from elsewhere")
    return [] if app.host.abilities.porter is None else [row]


def _saves_page(app: App) -> Page:
    items = []
    for what, path in (("records", records_path()), ("settings", settings_path())):
        items += downloading(app, f"Download {what}", path) * path.exists()
        items += picking(app, f"Open {what}", path.suffix)
    return Page("Your saves", [*items, back(app)], "Keep a copy, or bring one in from another browser")


PAGES: dict[str, Callable[[App], Page]] = {
    "settings": settings_page,
    "controls": controls_page,
    "keys": keys_page,
    "buttons": buttons_page,
    "holds": holds_page,
    "mouse": mouse_page,
    "pad": pad_page,
    "display": display_page,
    "picture": picture_page,
    "sound": sound_page,
    "hud": hud_page,
    "comfort": comfort_page,
    "assists": assists_page,
    "board": board_page,
}
