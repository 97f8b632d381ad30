"""`tour`: a page that shows the whole game to someone with no display."""

from __future__ import annotations

from html import escape
from importlib.resources import files
from pathlib import Path
from string import Template

from PIL import Image as Picture

from kickback.api import Game
from kickback.app.commands import studio
from kickback.app.commands.progress import counted
from kickback.app.commands.simulate import simulate
from kickback.app.hosts.desktop import DesktopHost
from kickback.app.menus.screens import SCREENS
from kickback.app.run import LiveRun
from kickback.bots import BOTS
from kickback.content.enemies import ENEMIES
from kickback.content.levels import PLACE_IDS, load_level
from kickback.core.vec import Vec3
from kickback.formats.errors import InputError
from kickback.formats.files import write_atomically
from kickback.formats.settings import Settings
from kickback.sim.clock import clock_text, ticks
from kickback.sim.enemies.enemy import SPAWN_TICKS
from kickback.sim.level import Level
from kickback.sim.viewpoint import Viewpoint
from kickback.view.display import Display
from kickback.view.render.gpu import Size

_CLIP_SECONDS = 6.0
_INTO_THE_FIGHT = ticks(7.0)
_LONGEST_RUN = ticks(300.0)
_THE_USERS_OWN = ("character", "maps", "replays", "leaderboard", "name")  # Screens.
_OF_A_SANDBOX = {
    "spawn": "The spawn menu",
    "bag": "The bag",
    "map": "The world map",
}  # Shown with their level.


def make_tour(folder: Path, settings: Settings, size: Size) -> Path:
    """Its clips are half as wide and as high as its pictures."""
    clip_size = size[0] // 2, size[1] // 2
    studio.check_clip(_CLIP_SECONDS, clip_size)
    folder.mkdir(parents=True, exist_ok=True)
    levels = [load_level(level_id) for level_id in PLACE_IDS]
    arena = next(level for level in levels if level.waves)
    course = next(level for level in levels if level.sections)
    with studio.hidden_host() as host:
        display = studio.darkroom(host, size, settings)
        sections = [
            _level_section(host, display, levels[index], folder) for index in counted("levels", len(levels))
        ]
        sections.append(_section("Enemies", "", [_portrait(display, kind_id, folder) for kind_id in ENEMIES]))
        menus = [
            _figure(folder, f"screen-{name}.jpg", name.title(), _screen(host, display, arena, course, name))
            for name in SCREENS
            if name not in (*_THE_USERS_OWN, *_OF_A_SANDBOX)
        ]
        sections.append(_section("Screens", "", menus))
        display = studio.darkroom(host, clip_size, settings)
        _film(display, _fight(arena), _INTO_THE_FIGHT, folder / "clip.webp")
        display.settings = Settings(quality=settings.quality, key_overlay=True)
        _film(display, _race(course), 0, folder / "course.webp")
    write_atomically(folder / "clip.wav", studio.tape(_fight(arena), _INTO_THE_FIGHT, _CLIP_SECONDS))

    rows = [_result_row(level, bot) for level in (arena, course) for bot in BOTS]
    page = Template((files(__package__) / "tour.html").read_text("utf-8"))
    write_atomically(
        folder / "index.html", page.substitute(sections="\n".join(sections), rows="\n".join(rows)).encode()
    )
    return folder / "index.html"


def _fight(level: Level) -> LiveRun:
    return LiveRun(Game(level.id, wave=max(len(level.waves), 1)), "solid")


def _race(level: Level) -> LiveRun:
    """From the start of its last section, where a course asks the most."""
    return LiveRun(Game(level.id, section=max(len(level.sections), 1)), "solid")


def _film(display: Display, run: LiveRun, start: int, path: Path) -> None:
    studio.wind_on(display, run, start)
    studio.save_pictures(studio.film(display, run, _CLIP_SECONDS, (), clean=False), path)


def _screen(host: DesktopHost, display: Display, arena: Level, course: Level, name: str) -> Picture.Image:
    if name not in ("sections", "finish"):
        return studio.menu_still(host, display, _fight(arena), _INTO_THE_FIGHT, name)
    run = LiveRun(Game(course.id), "solid")
    simulate(run, _LONGEST_RUN if name == "finish" else 0)
    return studio.menu_still(host, display, run, 0, name)


def _level_section(host: DesktopHost, display: Display, level: Level, folder: Path) -> str:
    try:
        run = _fight(level)
    except InputError as error:  # There is no physics engine.
        return _section(level.name, str(error), [])
    studio.wind_on(display, run, _INTO_THE_FIGHT)
    figures = [_figure(folder, f"{level.id}.jpg", f"kickback play {level.id}", studio.still(display, run))]
    for number, vista in enumerate(level.vistas, 1):
        figures.append(_figure(folder, f"{level.id}-{number}.jpg", "", studio.still(display, run, vista)))
    for screen, caption in _OF_A_SANDBOX.items() if level.sandbox is not None else ():
        picture = studio.menu_still(host, display, run, 0, screen)
        figures.append(_figure(folder, f"{level.id}-{screen}.jpg", caption, picture))
    return _section(level.name, level.summary, figures)


def _portrait(display: Display, kind_id: str, folder: Path) -> str:
    run, kind = (
        LiveRun(Game("flat", tuning={"difficulty.attackers": 0}, spawn=[kind_id]), "idle"),
        ENEMIES[kind_id],
    )
    studio.wind_on(display, run, SPAWN_TICKS + 2)
    eye = run.game.world.enemies[0].centre() + Vec3(0.5, 0.15, 0.85) * (kind.extent() * 2.4)
    picture = studio.still(display, run, Viewpoint(eye, yaw=0.53, pitch=-0.1))
    return _figure(folder, f"enemy-{kind_id}.jpg", f"{kind.name}. {kind.hint}.", picture)


def _figure(folder: Path, name: str, caption: str, picture: Picture.Image) -> str:
    studio.save_pictures([picture], folder / name)
    name, caption = escape(name), escape(caption)
    return f'<figure><a href="{name}"><img src="{name}" alt="{caption}"></a><figcaption>{caption}</figcaption></figure>'


def _section(title: str, summary: str, figures: list[str]) -> str:
    return f"<h2>{escape(title)}</h2><p>{escape(summary)}</p><section>{''.join(figures)}</section>"


def _result_row(level: Level, bot: str) -> str:
    result = simulate(LiveRun(Game(level.id), bot), _LONGEST_RUN).header.result
    cells = (level.id, bot, result.outcome, clock_text(result.ticks), result.kills, result.score, result.hash)
    return "<tr>" + "".join(f"<td>{escape(str(cell))}</td>" for cell in cells) + "</tr>"
