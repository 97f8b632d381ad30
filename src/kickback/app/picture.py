"""What a frame shows: the run through the right eye, then the viewer or a menu, then any notice."""

from __future__ import annotations

from dataclasses import replace
from math import sin
from typing import TYPE_CHECKING

from kickback.app.listed import level_name, level_summary
from kickback.app.run import TitleRun
from kickback.app.teaching.prompts import opening_prompts
from kickback.sim.clock import TICK
from kickback.sim.together.revives import awaits_help
from kickback.sim.viewpoint import Viewpoint
from kickback.sim.world import Outcome
from kickback.view.ui.briefing import Briefing
from kickback.view.ui.chat import ChatPage, draw_chat
from kickback.view.ui.hud import PROMPT_TICKS
from kickback.view.ui.page import draw_loading, draw_notice
from kickback.view.ui.voices import draw_voices

if TYPE_CHECKING:
    from kickback.app.app import App

_OVER_THE_HUD = 166.0  # Units from the foot of the screen.


def draw_frame(app: App, camera: Viewpoint | None) -> None:
    with app.display.frame() as painter:
        menu, panels = app.party.menu, app.tuner.panels
        page = menu.page() if menu.depth and panels is None else None
        app.display.covered = 0 if panels is None else round(panels.width * painter.scale)
        if page is None or not page.hides_run:
            _draw_run(app, camera or _own_camera(app))
        if app.online is not None and (page is None or _is_chatting(app)):
            draw_chat(painter, app.online.chat, app.now, page is not None)
        if page is not None:
            page.draw(painter, menu.selected)
        elif app.viewer is not None:
            app.viewer.draw(painter)
        if (voice := app.voice) is not None:
            names = [voice.names.get(player, f"Player {player + 1}") for player in voice.speaking]
            draw_voices(painter, voice.level if voice.is_sending else None, names)
        if panels is not None:
            panels.draw(painter)
        if app.notice:
            rise = 0.0 if app.menu.depth else _OVER_THE_HUD
            draw_notice(
                painter, app.notice, bool(app.files.problem()), rise, 0.0 if panels is None else panels.width
            )


def draw_loading_frame(app: App) -> None:
    with app.display.frame() as painter:
        draw_loading(painter, app.loader.share, *_destination(app))


def _destination(app: App) -> tuple[str, str]:
    """Its name and summary. The title has neither, and the next arena of an act goes by its own name."""
    level = app.world.stage.level
    if isinstance(app.run, TitleRun):
        return "", ""
    if app.world.clock and app.world.outcome is Outcome.PLAYING:
        return level.name, ""
    return level_name(level.id, level.name), level_summary(level.id)


def _own_camera(app: App) -> Viewpoint | None:
    """None for the player's eyes."""
    if isinstance(app.run, TitleRun):
        vista = app.world.stage.level.vistas[0]
        sway = 0.06 * sin((app.world.tick + app.ticker.blend) * TICK * 0.2) * app.settings.camera_motion
        return replace(vista, yaw=vista.yaw + sway)
    return None if app.viewer is None or app.viewer.camera is None else app.viewer.camera.viewpoint


def _draw_run(app: App, camera: Viewpoint | None) -> None:
    world, blend = app.world, app.ticker.blend
    if camera is not None:
        app.display.draw_from(world, blend, camera)
        return
    looks, huds = zip(*[_outlook(app) for _ in app.party.each()], strict=True)
    if not app.party.is_split:
        app.display.draw_play(world, blend, looks[0], huds[0])
        return
    app.display.draw_split(world, blend, looks, huds)
    for local in app.party.each():
        if local.menu.depth and app.menu is local.menu:
            local.menu.page().draw(app.painter, local.menu.selected)
            app.painter.flush()


def _outlook(app: App) -> tuple[tuple[float, float] | None, Briefing | None]:
    """Where the attended player is looking, and what their HUD is told."""
    is_person = app.run.by_hand and app.party.is_person(app.party.attended)
    steering = is_person and app.player.alive()
    looking = steering or (is_person and awaits_help(app.world, app.player))
    look = app.seat.controls.look(app.settings, app.ticker.blend) if looking else None
    bare = (app.menu.depth and not _is_chatting(app)) or (app.viewer is not None and app.viewer.clean)
    return look, None if bare else _briefing(app, steering and app.tuner.panels is None)


def _is_chatting(app: App) -> bool:
    return app.online is not None and bool(app.menu.depth) and isinstance(app.menu.page(), ChatPage)


def _caption(app: App) -> str:
    if app.party.is_split:
        chair = app.party.chairs[app.pane]
        way_in = "plug the pad in to play on" if chair.is_awaited else "press a button on a pad to join"
        if not chair.is_taken():
            return f"Player {app.pane + 1}   /   a bot   /   {way_in}"
        return f"Player {app.pane + 1}" + "   /   waiting for the others" * app.party.is_waiting()
    return "" if app.run.by_hand or app.viewer else f"{app.run.caption()}   /   {app.keys['pause']} pauses"


def _briefing(app: App, steering: bool) -> Briefing:
    world, pawn, keys = app.world, app.player.pawn, app.keys
    has_chat = app.online is not None and (app.online.has_fresh_chat() or _is_chatting(app))
    return Briefing(
        keys,
        app.coach.untried(opening_prompts(pawn, world.stage.level, keys), keys, bool(world.enemies))
        if steering and world.clock < PROMPT_TICKS and not has_chat
        else (),
        app.coach.tips(pawn, keys) if steering else (),
        _caption(app),
        None if app.party.is_split else app.keeper.times.to_beat,
        app.run.game.ranked,
        app.settings.key_overlay,
        app.tutor.card() if steering and not app.party.is_split else None,
        app.viewer is not None,
        names=app.names,
        pings={} if app.online is None else app.online.pings,
        has_notice=bool(app.notice),
        mod_keys={} if app.files.mods is None else app.files.mods.key_names(),
        scoreboard=app.seat.wants_scores,
        room_best=None if app.party.is_split else app.keeper.times.room_to_beat(world.stage.level),
    )
