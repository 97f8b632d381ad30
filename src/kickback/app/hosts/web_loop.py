"""Runs the app in a page, which calls for each frame. `web/main.js` is the other side of it."""

from __future__ import annotations

import os
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

import font_rhd

from kickback.app.app import App
from kickback.app.frame_cap import FrameCap
from kickback.app.hosts.web import WebHost
from kickback.app.hosts.web_audio import open_mixer
from kickback.app.hosts.web_deposit import Deposit
from kickback.app.hosts.web_drops import open_file, prepare_kept_models
from kickback.app.hosts.web_exchange import WebExchange
from kickback.app.hosts.web_face import WebFace
from kickback.app.hosts.web_link import has_bodies, linked_run, linked_server
from kickback.app.hosts.web_oven import WebOven
from kickback.app.hosts.web_page import later, page, to_js
from kickback.app.hosts.web_porter import WebPorter
from kickback.app.hosts.web_rigid import open_engine
from kickback.app.hosts.web_saves import Ledger, storage_fault
from kickback.app.keeping.crash import give_up
from kickback.app.keeping.map_shelf import maps_folder
from kickback.app.keeping.outbox import outbox_folder
from kickback.app.keeping.replay_shelf import marks_folder
from kickback.app.menus.online_screens import join
from kickback.app.run import TitleRun
from kickback.core import rigid
from kickback.formats import locking
from kickback.formats.errors import InputError
from kickback.formats.folders import (
    characters_folder,
    data_folder,
    ghosts_folder,
    memories_folder,
    models_folder,
    mods_folder,
    replays_folder,
)
from kickback.formats.replay import SUFFIX
from kickback.formats.settings import load_settings
from kickback.net.board import exchange
from kickback.view.display import Display
from kickback.view.render.gpu import WEB_GLSL, Gpu
from kickback.view.ui import faces

_EVIDENCE = {".txt": "Download the report", SUFFIX: "Download the replay"}

_started: list[App] = []


def current() -> App:
    return _started[-1]


async def start(query: str) -> Loop:
    await page.loadFonts(to_js([str(path) for path in font_rhd.font_files.values()]))
    faces.use(partial(WebFace, page))
    rigid.use(open_engine)
    exchange.use(partial(WebExchange, page, to_js))
    shelves = [replays_folder(), marks_folder(), outbox_folder(), maps_folder(), ghosts_folder()]
    shelves += [mods_folder(), memories_folder(), models_folder(), characters_folder()]
    has_shelf = await page.keepFolders(to_js([str(folder) for folder in shelves]))
    await prepare_kept_models()
    if has_bodies(query):
        await page.fetchTheRest()
    page.receiveFilesIn(str(data_folder() / "inbox"))
    os.chdir(maps_folder())  # Where a replay of a map then finds it.
    lost = ["settings", "records"] * (not page.hasLedger()) + ["replays", "maps"] * (not has_shelf)
    problem = f"{storage_fault()}, so these last only until you leave: {', '.join(lost)}."
    return Loop(query, [problem] * bool(lost))


class Loop:
    """`frame` and `rest` say whether the game goes on."""

    def __init__(self, query: str, problems: list[str]) -> None:
        self._ledger, porter = Ledger(page), WebPorter()
        self._ledger.fetch_all()
        locking.use(self._ledger.turn_at)
        self._deposit = Deposit(page)
        self._deposit.claim()
        settings, faults = load_settings()
        run = server = None
        try:
            server = linked_server(query)
            run = linked_run(query, settings.difficulty)
        except InputError as error:
            problems = [*problems, f"This link is not one that the game knows: {error}"]
        except ConnectionError as error:
            problems = [*problems, str(error)]
        gpu = Gpu(None, WEB_GLSL, name=page.cardName())
        self._host = host = WebHost(page, gpu, porter, self._hear)
        display = Display(gpu, host.size(), settings)
        self._mixer = open_mixer()
        self._app = App(host, display, self._mixer, run, notice=" ".join(problems + faults[:1]))
        self._app.first = None if server is None else partial(join, address=server)
        self._app.keep_screenshot = porter.download_screenshot
        self._oven = WebOven(self._app)
        self._cap, self._is_covered = FrameCap(), True
        self._is_cut_short = False
        self._is_linked = run is not None
        _started.append(self._app)

    def frame(self, now: float) -> bool:
        app = self._app
        self._deposit.withdraw()
        in_background = not (app.is_playing() or self._host.is_focused)
        if app.loader.is_busy() or self._cap.admits(now, app.settings, in_background):
            self._guarded_frame(now)
        return app.running

    def rest(self) -> bool:
        """As the tab is hidden: the game pauses, and all that waits to be saved is saved."""
        app = self._app
        self._guarded_frame(app.now)
        app.keeper.save_what_waits()
        app.tutor.save()
        app.files.save_memories()
        if app.running:
            self._deposit.make(app.keeper, app.run)
        return app.running

    def close(self) -> None:
        with closing(self._mixer), closing(self._oven):
            self._deposit.withdraw()
            self._app.close()

    def _guarded_frame(self, now: float) -> None:
        was_cut_short, self._is_cut_short = self._is_cut_short, False
        try:
            self._frame(now)
        except Exception as error:
            if (
                isinstance(error, ConnectionError) and not was_cut_short
            ):  # A pack that a key asked for is missing.
                self._is_cut_short = True
                self._app.notices.tell(str(error))
                return
            if not page.isContextLost():  # Which makes any drawing fail, and which the page explains.
                self._report(error)
            with suppress(Exception):  # The run may be past saving, and the report matters more.
                self.close()

    def _frame(self, now: float) -> None:
        app, host = self._app, self._host
        inputs = host.poll(app.now)
        app.has_mouse = host.has_pointer
        app.frame(now, inputs)
        self._mixer.flush()
        self._oven.follow()
        in_a_run = not isinstance(app.run, TitleRun)
        host.ask("wantPointer", host.wants_pointer, not app.seat.on_pad)
        has_chords = app.seat.listening is not None or app.tuner.has_input()
        host.ask("takeAllKeys", (in_a_run and not app.menu.is_typing()) or has_chords)
        host.ask("guardLeaving", app.run.by_hand and not app.keeper.concluded and app.world.tick > 0)
        if self._is_linked and not in_a_run:
            host.ask("forgetLink")  # Or a reload would start that level again.
        if app.keeper.times.records.boards and app.keeper.concluded:
            host.ask("askToPersist")
        if self._is_covered and app.loader.is_busy():
            page.showProgress(app.loader.share, f"Building {app.world.stage.level.name}")
        elif self._is_covered:
            self._is_covered = False
            page.showGame()

    def _hear(self, kind: str, text: str) -> None:
        app = self._app
        if kind == "file":
            open_file(app, Path(text))
        elif kind == "windowed":
            app.change_settings(fullscreen=False)
        elif kind == "saved":  # By another tab.
            self._ledger.fetch_all()
        elif kind == "unkept":
            app.notices.tell(
                f"{storage_fault(text)}; new replays and maps last only until you leave the page"
            )
        else:
            app.notices.tell(text)

    def _report(self, error: Exception) -> None:
        later.bring_in("sources")  # For the traceback, which can do without.
        with suppress(SystemExit):
            give_up(error, self._app.run.evidence)
        files = [
            [label, path.name, path.read_bytes()]
            for suffix, label in _EVIDENCE.items()
            for path in (data_folder() / "reports").glob(f"*{suffix}")
        ]
        page.stopped(f"{type(error).__name__}: {str(error)[:200]}", to_js(files))
