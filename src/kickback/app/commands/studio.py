"""Pictures, clips and sound recordings, made with no display: `shot` and `record`."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from functools import partial
from io import BytesIO
from pathlib import Path

from PIL import Image as Picture

from kickback.app.app import App
from kickback.app.commands.progress import counted
from kickback.app.hosts.desktop import DesktopHost
from kickback.app.input.bindings import default_keys
from kickback.app.menus.screens import AT_THE_TITLE, SCREENS
from kickback.app.modding.keys import allot
from kickback.app.run import Run, TitleRun, panes_of
from kickback.core.trig import wrapped
from kickback.formats.errors import InputError, unknown
from kickback.formats.files import write_atomically
from kickback.formats.optics import of_the_view
from kickback.formats.settings import RUNNER, Settings
from kickback.sim.clock import TICK, TICK_RATE, ticks
from kickback.sim.viewpoint import Viewpoint
from kickback.view import stopwatch
from kickback.view.audio.bank import SoundBank
from kickback.view.audio.director import SoundDirector, every_sound
from kickback.view.audio.music.conductor import Conductor
from kickback.view.audio.offline import OfflineMixer
from kickback.view.display import Display
from kickback.view.inspecting import FRAMES, GRAPHED
from kickback.view.presenter import Presenter
from kickback.view.render.gpu import Size
from kickback.view.stopwatch import IN_PLAY
from kickback.view.ui.briefing import Briefing
from kickback.view.ui.page import draw_notice

PICTURE_FORMATS = (".png", ".jpg", ".jpeg", ".webp")
CLIP_FORMATS = (".gif", ".webp", ".wav")

_PANELS = "panels"  # They are no page of a menu.
_IN_A_PANE = ("armory", "bag", "map", "spawn")
_TICKS_A_FRAME = 3  # 50 ms, which a GIF can state exactly.
_MOST_CLIP_PIXELS = 600_000_000  # Frames are held in memory until the end.
_SETTLING_TICKS = 600  # Only this many before a picture can leave a trace in it.


def check_suffix(path: Path, allowed: Sequence[str]) -> None:
    if path.suffix.lower() not in allowed:
        raise InputError(f"{path} must end in {', '.join(allowed[:-1])} or {allowed[-1]}")


def check_screen(screen: str | None) -> None:
    if screen is not None and screen not in (*SCREENS, _PANELS):
        raise unknown("screen", screen, [*SCREENS, _PANELS])


def check_clip(seconds: float, size: Size) -> None:
    longest = _MOST_CLIP_PIXELS / size[0] / size[1] * _TICKS_A_FRAME * TICK
    if seconds > longest:
        raise InputError(f"at this size a clip can last {longest:.1f} s at most; choose a smaller --size")


@contextmanager
def hidden_host() -> Iterator[DesktopHost]:
    with closing(DesktopHost((64, 64), visible=False, needs_display=False, dense=False)) as host:
        yield host


def darkroom(host: DesktopHost, size: Size, settings: Settings) -> Display:
    display = Display(host.gpu, size, settings)
    display.capture(True)
    if settings.character != RUNNER:
        from kickback.view.skins.wardrobe import character_named

        display.wear(character_named(settings.character))
    return display


def wind_on(display: Display, run: Run, tick: int) -> None:
    """Plays up to a tick, showing the display just enough of it."""
    for _ in counted("ticks", max(tick - _SETTLING_TICKS, 0)):
        run.step()
    display.show_mods(run.game.mods)
    display.show(
        run.game.world, players=range(panes_of(run))
    )  # Only now, since an act may be in another level.
    for _ in range(min(tick, _SETTLING_TICKS)):
        run.step()
        display.observe(run.game.world)


def still(display: Display, run: Run, camera: Viewpoint | None = None, clean: bool = False) -> Picture.Image:
    _draw(display, run, camera, clean)
    return display.picture()


def still_at(
    host: DesktopHost, display: Display, run: Run, tick: int, camera: Viewpoint | None, clean: bool
) -> Picture.Image:
    """A graph of frame times needs frames, so for one the last ticks are each drawn and timed."""
    timed = min(tick, ticks(GRAPHED)) if FRAMES in display.inspecting else 0
    wind_on(display, run, tick - timed)
    if timed:
        _draw(display, run, camera, clean)  # Shaders compile in the first.
        host.finish()
    with closing(IN_PLAY):
        for frame in counted("frames", timed):
            display.count_frame(frame * TICK)
            IN_PLAY.enter(stopwatch.TICK)
            run.step()
            IN_PLAY.enter(stopwatch.EFFECTS)
            display.observe(run.game.world)
            _draw(display, run, camera, clean)
            IN_PLAY.enter(stopwatch.PRESENT)
            host.finish()
    return still(display, run, camera, clean)


def _draw(display: Display, run: Run, camera: Viewpoint | None, clean: bool) -> None:
    mods, level = run.game.mods, run.game.world.stage.level
    with display.frame() as painter:
        if camera is None:
            briefing = Briefing(
                default_keys(level),
                mod_keys={} if mods is None else allot(mods.actions, level).names(),
                ranked=run.game.ranked,
                key_overlay=display.settings.key_overlay,
            )
            if (panes := panes_of(run)) == 1:
                display.draw_play(run.game.world, 1.0, hud=None if clean else briefing)
            else:
                huds = [None if clean else briefing._replace(caption=f"Player {n + 1}") for n in range(panes)]
                display.draw_split(run.game.world, 1.0, [None] * panes, huds)
        else:
            display.draw_from(run.game.world, 1.0, camera)
        if mods is not None and mods.problems and not clean:
            draw_notice(painter, str(mods.problems[0]), alarming=True)


def menu_still(
    host: DesktopHost,
    display: Display,
    run: Run,
    tick: int,
    screen: str,
    camera: Viewpoint | None = None,
    tuning: Mapping[str, float] | None = None,
) -> Picture.Image:
    app = App(host, display, None, TitleRun(run.game.setup.level) if screen in AT_THE_TITLE else run)
    wind_on(display, app.run, tick)
    if screen == _PANELS:
        app.tuner.live.become(of_the_view(tuning or {}))  # In place of the player's own.
        app.open_panels()
        app.notices.clear()
    else:
        menu = app.menu if screen in _IN_A_PANE else app.party.menu
        menu.open(partial(SCREENS[screen], app))
    app.draw(camera)
    return display.picture()


def save_pictures(pictures: Sequence[Picture.Image], path: Path) -> None:
    """More than one make an animation."""
    data, form = BytesIO(), Picture.registered_extensions()[path.suffix.lower()]
    duration = 1000 * _TICKS_A_FRAME // TICK_RATE
    animation = {
        "save_all": True,
        "append_images": pictures[1:],
        "duration": duration,
        "loop": 0,
        "quality": 72,
    }
    pictures[0].save(data, form, **(animation if pictures[1:] else {"quality": 90}))
    write_atomically(path, data.getvalue())


def film(
    display: Display, run: Run, seconds: float, path: Sequence[Viewpoint], clean: bool
) -> list[Picture.Image]:
    """With a path, the camera glides through its viewpoints; without, it is the player's."""
    count = max(ticks(seconds) // _TICKS_A_FRAME, 1)
    pictures = []
    for frame in counted("frames", count):
        for _ in range(_TICKS_A_FRAME):
            run.step()
            display.observe(run.game.world)
        pictures.append(still(display, run, _along(path, frame / max(count - 1, 1)) if path else None, clean))
    return pictures


def tape(run: Run, start: int, seconds: float) -> bytes:
    """The player's mix as a .wav file. It needs no OpenGL and no sound device."""
    return mix_down(run, start, seconds, Settings()).wav()


def mix_down(run: Run, start: int, seconds: float, settings: Settings) -> OfflineMixer:
    """Effects and music, at full volume. The music begins with the recording."""
    world, mixer = run.game.world, OfflineMixer()
    music = Conductor(mixer)
    sound = SoundDirector(SoundBank(every_sound(world.rules.definitions())), mixer)
    for _ in counted("ticks", start):
        run.step()
    music.enter(world.stage.level)
    presenter = Presenter(world, set())
    for _ in counted("ticks", ticks(seconds)):
        stage = world.stage
        run.step()
        if world.stage is not stage:
            presenter.arrive(world)
            sound.enter(world)
        if run.game.mods is not None:
            sound.ask_for(run.game.mods.sounds)
        presenter.observe(world, settings, None, sound)
        music.observe(world, world.players[0])
        for _ in music.library.steps():
            pass
        music.update(TICK, settings.music_volume, sound.duck)
        mixer.advance(TICK)
    return mixer


def _along(path: Sequence[Viewpoint], share: float) -> Viewpoint:
    place = share * share * (3.0 - 2.0 * share) * (len(path) - 1)
    start, end, part = path[int(place)], path[min(int(place) + 1, len(path) - 1)], place % 1.0
    return Viewpoint(
        start.position.lerp(end.position, part),
        start.yaw + wrapped(end.yaw - start.yaw) * part,
        start.pitch + (end.pitch - start.pitch) * part,
    )
