"""Sounds."""

from functools import lru_cache
from math import log2
from typing import Annotated

from kickback.content.sounds import COMMON_SOUNDS, MENU_MOVE, MENU_SELECT
from kickback.core.sound import Group, Sound, Tone
from kickback.mods import limits
from kickback.mods.arguments import Position, between, one_of
from kickback.mods.declaring import lua
from kickback.mods.face import Cue
from kickback.mods.script import Script

SOUNDS = {"menu_move": MENU_MOVE, "menu_select": MENU_SELECT} | {
    kind.name.lower(): sound for kind, sound in COMMON_SOUNDS.items() if sound is not None and sound.layers
}

Pitch = Annotated[float, between(30.0, 8000.0)]

_CONCERT_PITCH = 440.0


@lua("sound.play")
def play(
    script: Script, name: Annotated[str, one_of("sound", sorted(SOUNDS))], *, position: Position | None = None
) -> None:
    """One of the game's own: from a position, or in everyone's head."""
    _sound(script, Cue(SOUNDS[name], position))


@lua("sound.tone")
def tone(
    script: Script,
    pitch: Pitch,
    *,
    seconds: Annotated[float, between(0.02, 2.0)] = 0.15,
    to: Pitch | None = None,
    buzz: Annotated[float, between(0.0, 4.0)] = 0.5,
    position: Position | None = None,
) -> None:
    """The note nearest to so many hertz, gliding `to` another. A `buzz` of 0 is pure, and 4 is brass."""
    made = _tone(_note(pitch), _note(to or pitch), round(seconds, 2), round(buzz, 1))
    limits.allow(len(script.tones | {made}), limits.TONES, "different tones")
    script.tones.add(made)
    _sound(script, Cue(made, position))


def _sound(script: Script, cue: Cue) -> None:
    script.done["sounds"] += 1
    if script.done["sounds"] <= limits.SOUNDS_A_TICK:
        script.scene.sounds.append(cue)


def _note(pitch: float) -> float:
    """So that a pitch which follows a speed or a score asks for few sounds."""
    return float(_CONCERT_PITCH * 2.0 ** (round(12.0 * log2(pitch / _CONCERT_PITCH)) / 12.0))


@lru_cache(16 * limits.TONES)
def _tone(pitch: float, end_pitch: float, seconds: float, buzz: float) -> Sound:
    note = Tone(pitch, end_pitch, 0.6 * seconds, buzz=buzz, rise=0.004, hold=0.4 * seconds)
    return Sound(Group.WORLD, level=-24, variants=1).of(note)
