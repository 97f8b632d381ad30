"""`kickback view`: in a window, or as one picture."""

from __future__ import annotations

import sys
import time
from contextlib import closing
from math import radians
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from kickback.app.commands import studio
from kickback.app.frame_cap import FrameCap
from kickback.app.hosts.desktop import DesktopHost, has_display
from kickback.app.viewing.model_viewer import ModelViewer
from kickback.app.viewing.source import Source
from kickback.app.viewing.steering import Steering
from kickback.formats.errors import InputError, UnavailableError, unknown
from kickback.formats.settings import Settings, load_settings
from kickback.view.display import Display
from kickback.view.render.gpu import Size

_LONGEST_FRAME = 0.1  # Seconds. A reload must not skip the clip on.


class Opening(NamedTuple):
    """How it is first shown."""

    clip: str | None = None
    at: float | None = None
    turn: float = 0.0  # Degrees.
    joints: bool = False
    clean: bool = False


def photograph(source: Source, opening: Opening, size: Size, out: Path) -> None:
    studio.check_suffix(out, studio.PICTURE_FORMATS)
    loaded = source.load()
    for warning in loaded.warnings:
        print(f"kickback: warning: {warning}", file=sys.stderr)
    with studio.hidden_host() as host:
        display = Display(host.gpu, size, Settings(quality="high"))
        display.capture(True)
        _opened(ModelViewer(display, source, loaded._replace(warnings=[])), opening).draw()
        studio.save_pictures([display.picture()], out)


def open_window(source: Source, opening: Opening, size: Size) -> None:
    """A thing whose file is broken opens as the built-in one, until the file is mended."""
    try:
        loaded = source.load()
    except InputError as error:
        if (built_in := source.built_in()) is None or not source.has_file():
            raise
        print(f"kickback: warning: {error}", file=sys.stderr)
        loaded = built_in
    if not has_display():
        raise UnavailableError("there is no display; `--out FILE.png` takes a model's picture without one")
    with closing(DesktopHost(size)) as host:
        settings = replace(load_settings()[0], quality="high", crt=False, vertex_snap=0.0)
        host.set_video(False, settings.vsync)
        viewer = _opened(ModelViewer(Display(host.gpu, host.size(), settings), source, loaded), opening)
        steering, cap, now = Steering(viewer, host), FrameCap(), time.perf_counter()
        while steering.running:
            before, now = now, time.perf_counter()
            viewer.display.resize(host.size())
            for event in host.poll(before):
                steering.handle(event)
            steering.steer(min(now - before, _LONGEST_FRAME))
            viewer.advance(now, min(now - before, _LONGEST_FRAME))
            viewer.display.count_frame(now)
            viewer.draw(steering.legend())
            host.present()
            time.sleep(cap.wait(time.perf_counter(), settings, host.refresh_rate(), not host.is_focused()))


def _opened(viewer: ModelViewer, opening: Opening) -> ModelViewer:
    clips = viewer.subject.clips
    if opening.clip is not None:
        if opening.clip not in clips:
            raise unknown("clip", opening.clip, clips) if clips else InputError("this model has no clips")
        viewer.choose(clips.index(opening.clip))
    if opening.at is not None:
        viewer.go_to(opening.at)
    viewer.orbit.turn(radians(opening.turn), 0.0)
    viewer.shows_joints, viewer.shows_words = opening.joints, not opening.clean
    return viewer
