"""The actions that work the game itself, and not the pawn."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kickback.app.input.actions import ACTIONS
from kickback.app.input.bindings import PAUSE, ZOOM_STEPS
from kickback.app.menus import screens
from kickback.app.menus.armory_screen import armory
from kickback.app.menus.leaving import is_asking, leave_by, may_start_over
from kickback.app.menus.online_play import open_chat
from kickback.app.menus.sheets import toggle_sheet
from kickback.app.run import TitleRun
from kickback.formats.layouts import (
    ARMORY,
    BAG_SCREEN,
    CAMERA,
    CHAT,
    FIELD_GUIDE,
    INSPECT,
    KEY_OVERLAY,
    PANELS,
    SHOULDER,
    SPAWN_MENU,
    START_OVER,
    TUNING_SWITCH,
    WORLD_MAP,
)
from kickback.formats.maps import is_map
from kickback.sim.command import CLEAR_WAVE, REFILL, RESTORE_POSITION, SAVE_POSITION
from kickback.view.ui.armory import ArmoryPage

if TYPE_CHECKING:
    from kickback.app.app import App

_STARTING_OVER = ACTIONS[START_OVER].name


def take_shortcut(app: App, action: str | None) -> bool:
    """Whether it is one, here and now."""
    in_a_run, fighting = not isinstance(app.run, TitleRun), app.is_playing() and app.run.by_hand
    may_rise = app.run.by_hand and app.world.may_retry() and not app.paused
    if action == PAUSE:
        (app.back if app.menu.depth else app.pause)()
    elif action == CHAT and app.online is not None and not app.menu.depth:
        open_chat(app, app.online)
    elif action == ARMORY:
        _toggle_armory(app)
    elif action in (BAG_SCREEN, WORLD_MAP):
        toggle_sheet(app, action)
    elif action == FIELD_GUIDE:
        _toggle_guide(app)
    elif action in (SPAWN_MENU, START_OVER) and app.spawner.is_open():
        app.back()
    elif action == SPAWN_MENU and app.run.by_hand and app.menu.depth <= 1:
        app.spawner.open()
    elif action == CAMERA and in_a_run:
        app.display.switch_camera(app.pane)
    elif action == SHOULDER and in_a_run:
        app.display.switch_shoulder(app.pane)
    elif action in ZOOM_STEPS and in_a_run:
        app.display.zoom(ZOOM_STEPS[action], app.pane)
    elif action == INSPECT and fighting:
        app.display.inspect(app.pane)
    elif action in (CLEAR_WAVE, REFILL) and fighting and app.run.game.setup.practice:
        app.seat.controls.act(action)
    elif action == PANELS:
        app.tuner.toggle_panels()
    elif action == TUNING_SWITCH and app.tuner.unranks_runs():  # A slip of the finger cannot switch it on.
        app.tuner.live.switch()
    elif action == "fullscreen":
        app.change_settings(fullscreen=not app.settings.fullscreen)
    elif action == "screenshot":
        app.wants_screenshot = True
    elif action == KEY_OVERLAY and not app.menu.depth:
        app.change_settings(key_overlay=not app.settings.key_overlay)
    elif action == START_OVER and is_asking(app, _STARTING_OVER):
        app.launcher.start_over()
    elif action == START_OVER and app.menu.depth <= 1 and in_a_run and may_start_over(app):
        leave_by(app, _STARTING_OVER, app.launcher.start_over)
    elif action in (SAVE_POSITION, RESTORE_POSITION) and not _keeps_positions(app):
        pass  # A slip of the finger must not unrank a fight.
    elif action == "reload" and may_rise and app.menu.depth <= 1:
        app.retry()
    elif action == RESTORE_POSITION and may_rise and app.menu.depth:
        app.restore_position()
    else:
        return False
    if action in (SPAWN_MENU, BAG_SCREEN, WORLD_MAP, CAMERA):
        app.coach.note(action)
    return True


def _keeps_positions(app: App) -> bool:
    setup, level = app.run.game.setup, app.world.stage.level
    if level.deathmatch:
        return False
    return setup.practice or is_map(setup.level) or bool(level.sections) or not level.waves


def _toggle_armory(app: App) -> None:
    if app.menu.depth and isinstance(app.menu.page(), ArmoryPage):
        app.back()
    elif app.menu.depth <= 1 and app.may_buy():
        app.consult(armory)


def _toggle_guide(app: App) -> None:
    guide = screens.SCREENS["guide"]
    if app.menu.depth and app.menu.page().title == guide(app).title:
        app.back()
    elif app.menu.depth <= 1:
        app.interrupt(guide)
