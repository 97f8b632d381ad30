"""The command line's shared options, and how their text becomes values."""

from __future__ import annotations

import re
from math import isfinite
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from kickback.app.commands.check import mention_warnings
from kickback.core.vec import Vec3
from kickback.formats.errors import InputError, unknown
from kickback.formats.replay import MOST_TICKS
from kickback.sim.command import assist_action
from kickback.sim.viewpoint import Viewpoint
from kickback.view.inspecting import INSPECTIONS
from kickback.view.panes import MOST_PANES

Level = Annotated[
    str,
    Argument(
        metavar="LEVEL",
        help="An id from `kickback list levels`, a Quake .map, a .scene.json, or a mod.",
        show_default=False,
        callback=mention_warnings,
    ),
]
Mods = Annotated[
    list[str] | None,
    Option(
        "--mod", metavar="MOD", help="A .lua file, a folder, or one of `kickback list mods`; repeat for more."
    ),
]
Bot = Annotated[str, Option(help="See `kickback list bots`.")]
Panes = Annotated[
    int, Option("--players", min=1, max=MOST_PANES, help="Split the screen; bots stand in for missing pads.")
]
Rivals = Annotated[int, Option("--bots", min=0, help="More players, who are bots and have no pane.")]
Seed = Annotated[int, Option(help="The same seed gives the same run.")]
Difficulty = Annotated[str, Option(help="lenient, standard, violent or brutal.")]
Wave = Annotated[int, Option(help="The wave to start at; in an act, counted through all its arenas.")]
Phase = Annotated[int, Option(help="The phase that a boss starts in.")]
Practice = Annotated[bool, Option("--practice", help="Have keys that clear the wave and refill health.")]
Assist = Annotated[
    tuple[float, float, float] | None,
    Option(
        metavar="SPEED AIM DAMAGE", help="Game speed (from 0.3), aim help and damage taken, each up to 1."
    ),
]
Section = Annotated[int, Option(help="The section of a course to start at; past the first, it is practice.")]
Profile = Annotated[
    str | None,
    Option(help="shooter or traversal: the movement, in place of the level's own.", show_default=False),
]
God = Annotated[bool, Option("--god", help="Take no damage.")]
Spawn = Annotated[
    list[str] | None,
    Option(metavar="ENEMY", help='Add an enemy in front of you, such as "enraged husk"; repeat for more.'),
]
Tuning = Annotated[
    Path | None, Option(metavar="FILE", help="A TOML file of changed dials; see `kickback list tuning`.")
]
Tick = Annotated[int, Option(min=0, max=MOST_TICKS, help="How many ticks to play first.")]
Size = Annotated[str, Option(metavar="WxH", help="In pixels.")]
Quality = Annotated[Literal["low", "medium", "high"], Option(help="What to draw.")]
Person = Literal["auto", "first", "third"]
Camera = Annotated[
    Person | None,
    Option(help="First person or third; auto is third in the Playground.", show_default=False),
]
Show = Annotated[
    list[str] | None,
    Option(
        metavar="VIEW",
        help="collision, navigation, hitboxes or frames; repeat for more.",
        callback=lambda names: [check_view(name) for name in names or ()],
    ),
]
Character = Annotated[
    str | None,
    Option(
        metavar="FILE", help="Be a humanoid .glb or .gltf, or fox, cosmonaut or runner.", show_default=False
    ),
]
Clean = Annotated[bool, Option("--clean", help="Hide the HUD.")]
Keys = Annotated[bool, Option("--keys", help="Show the key overlay.")]
Password = Annotated[str, Option(envvar="KICKBACK_PASSWORD", help="The server's, if it has one.")]
Json = Annotated[bool, Option("--json", help="Print one JSON value.")]

Five = tuple[float, float, float, float, float]
Cam = Annotated[Five | None, Option(metavar="X Y Z YAW PITCH", help="A free eye, in metres and radians.")]
CamPath = Annotated[
    Five | None, Option(metavar="X Y Z YAW PITCH", help="Glide there from --cam, or from the start.")
]

_SIDES = (16, 8192)
_SLOWEST_GAME = 0.3


def check_view(name: str) -> str:
    if name not in INSPECTIONS:
        raise unknown("view", name, INSPECTIONS)
    return name


def parse_size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d{1,9})\s*[xX\u00d7]\s*(\d{1,9})\s*", text)
    if not match or not all(_SIDES[0] <= int(side) <= _SIDES[1] for side in match.groups()):
        raise InputError(
            f"--size must be like 1280x720, with sides from {_SIDES[0]} to {_SIDES[1]}, not {text!r:.40}"
        )
    return int(match[1]), int(match[2])


def parse_assists(speed: float, aim: float, damage: float) -> str:
    """The action that turns them on."""
    if not (_SLOWEST_GAME <= speed <= 1.0 and 0.0 <= aim <= 1.0 and 0.0 <= damage <= 1.0):
        raise InputError(
            f"--assist takes a speed from {_SLOWEST_GAME} to 1, and aim help and damage from 0 to 1, "
            f"not {speed:g} {aim:g} {damage:g}"
        )
    return assist_action(speed, aim, damage)


def camera_setting(asked: Person | None, is_free: bool, character: str | None = None) -> Person:
    """A free eye sees the figure, which must have been moving before the first picture."""
    return "third" if is_free else asked or ("third" if character else "auto")


def character_setting(asked: str | None) -> str | None:
    """One that cannot be loaded is refused before any window opens."""
    if asked is None:
        return None
    from kickback.view.skins.wardrobe import character_named, name_for

    character_named(name := name_for(asked))
    return name


def parse_viewpoint(values: Five) -> Viewpoint:
    if not all(isfinite(value) and abs(value) < 1e6 for value in values):
        raise InputError(f"a camera takes five finite numbers below a million, not {values}")
    return Viewpoint(Vec3(*values[:3]), *values[3:])
