"""The settings pages."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from math import log
from typing import TYPE_CHECKING, TypeVar

from kickback.app.bindings import KEY_OVERLAY
from kickback.core.vec import clamp
from kickback.formats.settings import choices, limits
from kickback.view.ui.page import Item, Page

if TYPE_CHECKING:
    from kickback.app.app import App

T = TypeVar("T")

_COMMON_DPI = (400, 800, 1000, 1200, 1600, 2400, 3200, 6400)
_CM_A_TURN = (5.0, 100.0)  # What the slider spans; the file takes more.
_SENSITIVITY = (0.2, 10.0)


def settings_page(app: App) -> Page:
    settings = app.settings

    def change_dpi(step: int) -> None:
        app.change_settings(
            mouse_dpi=cycled(sorted({*_COMMON_DPI, settings.mouse_dpi}), settings.mouse_dpi, step)
        )

    items = [
        *_sensitivity(app),
        Item(
            "Mouse DPI",
            "What your mouse is set to; only the distance above uses it",
            value=str(settings.mouse_dpi),
            nudge=change_dpi,
        ),
        _share(
            app,
            "Zoom sensitivity",
            "zoom_sensitivity",
            "Down the sights. At 100%, looking slows by as much as they magnify",
        ),
        _switch(app, "Invert look", "invert", "Push the mouse forward to look down"),
        _slider(
            app, "Field of view", "fov", 1.0, f"{settings.fov:.0f}°", "From side to side on a 16:9 screen"
        ),
        _share(app, "Volume", "volume"),
        _share(app, "Music", "music_volume", "As a share of the volume"),
        Item(
            "Picture",
            "Quality, the window, and retro filters",
            partial(app.menu.open, partial(picture_page, app)),
        ),
        Item(
            "Comfort",
            "Motion, flashes, the HUD, and seeing sounds",
            partial(app.menu.open, partial(comfort_page, app)),
        ),
    ]
    return _page(app, "Settings", items)


def picture_page(app: App) -> Page:
    items = [
        _choice(
            app,
            "Quality",
            "quality",
            "Medium adds textures, bloom and the light of shots; high, relief and soft shadows",
        ),
        _share(
            app, "Render scale", "render_scale", "Less is faster, and more is smoother. The HUD stays sharp"
        ),
        _choice(app, "Antialiasing", "antialiasing", "Smooths edges. Auto is 4x on high"),
        _choice(
            app, "Anisotropy", "anisotropy", "Keeps far floors sharp. It needs a graphics card; auto is 8x"
        ),
        _choice(app, "Ambient detail", "ambient_detail", "Drifting ash and dust. Auto follows the quality"),
        _switch(app, "Fullscreen", "fullscreen", "F11 does this at any time"),
        _switch(app, "Vsync", "vsync", "Off gives the least delay, but may tear"),
        _switch(app, "CRT", "crt", "Curved glass, scanlines and fringes"),
        _share(app, "Vertex snap", "vertex_snap", "The wobble of an early console"),
    ]
    return _page(app, "Picture", items)


def comfort_page(app: App) -> Page:
    items = [
        _share(app, "Camera motion", "camera_motion", "Bob, lean, jolts and the widening at speed"),
        _share(app, "Flashes", "flashes", "The light of shots and blasts, and flares over the screen"),
        _switch(app, "Sound visualizer", "sound_visualizer", "Shows what is heard, and from where"),
        _choice(app, "HUD", "hud", "Minimal keeps health, rounds, your rank and the markers"),
        _switch(app, "Damage numbers", "damage_numbers", "They rise from your hits, and add up on one enemy"),
        _switch(
            app,
            "Key overlay",
            "key_overlay",
            f"Shows what is pressed; {app.keys[KEY_OVERLAY]} does this in play",
        ),
    ]
    return _page(app, "Comfort", items)


def _page(app: App, title: str, items: list[Item]) -> Page:
    return Page(title, [*items, Item("Back", choose=app.back)], is_wide=True)


def cycled(options: Sequence[T], current: T, step: int) -> T:
    return options[(options.index(current) + step) % len(options)]


def _choice(app: App, label: str, name: str, help: str) -> Item:
    value = getattr(app.settings, name)

    def change(step: int) -> None:
        app.change_settings(**{name: cycled(choices(name), value, step)})

    return Item(label, help, value=value, nudge=change)


def _switch(app: App, label: str, name: str, help: str) -> Item:
    on = getattr(app.settings, name)
    return Item(
        label, help, value="on" if on else "off", nudge=lambda _: app.change_settings(**{name: not on})
    )


def _share(app: App, label: str, name: str, help: str = "") -> Item:
    return _slider(app, label, name, 0.05, f"{getattr(app.settings, name):.0%}", help)


def _slider(app: App, label: str, name: str, step: float, shown: str, help: str = "") -> Item:
    (low, high), value = limits(name), getattr(app.settings, name)

    def set_to(wanted: float) -> None:
        app.change_settings(**{name: round(clamp(round(wanted / step) * step, low, high), 3)})

    return Item(
        label,
        help,
        value=shown,
        nudge=lambda way: set_to(value + way * step),
        share=(value - low) / (high - low),
        slide=lambda share: set_to(low + (high - low) * share),
    )


def _sensitivity(app: App) -> list[Item]:
    """One setting, shown two ways."""
    sensitivity, cm = app.settings.sensitivity, app.settings.cm_a_turn

    def set_to(wanted: float) -> None:
        app.change_settings(sensitivity=round(clamp(wanted, *limits("sensitivity")), 4))

    def set_cm(wanted: float) -> None:
        set_to(sensitivity * cm / max(round(wanted * 2.0) / 2.0, 0.5))

    return [
        Item(
            "Sensitivity",
            "The same scale as Quake's: 1 is 0.022 degrees a count",
            value=f"{sensitivity:.2f}",
            nudge=lambda way: set_to(round(sensitivity / 0.05 + way) * 0.05),
            share=_share_of(sensitivity, _SENSITIVITY),
            slide=lambda share: set_to(round(_at_share(share, _SENSITIVITY), 2)),
        ),
        Item(
            "Distance a turn",
            "How far the mouse travels in one full turn",
            value=f"{cm:.1f} cm",
            nudge=lambda way: set_cm(cm + way * 0.5),
            share=_share_of(cm, _CM_A_TURN),
            slide=lambda share: set_cm(_at_share(share, _CM_A_TURN)),
        ),
    ]


def _share_of(value: float, span: tuple[float, float]) -> float:
    return log(value / span[0]) / log(span[1] / span[0])


def _at_share(share: float, span: tuple[float, float]) -> float:
    return float(span[0] * (span[1] / span[0]) ** share)
