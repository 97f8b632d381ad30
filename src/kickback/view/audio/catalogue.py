"""Every sound that a game can make, by name."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Final

from kickback.content.sounds import (
    COMMON_SOUNDS,
    DRONES,
    FINISH_CUE,
    LASER_LOCK_CUE,
    MENU_MOVE,
    MENU_SELECT,
    PARRY_WINDOW_CUE,
    TETHER_CUE,
)
from kickback.content.sounds.cues import BEAT_CUES
from kickback.content.sounds.earnings import SMALL_HEAL
from kickback.content.sounds.engines import RUNNING_SOUNDS
from kickback.content.sounds.surfaces import SURFACES
from kickback.content.sounds.toys import CRACKS, ECHOES, SIMMER, TIMBRES, TOY_SOUNDS
from kickback.content.sounds.world import BOTTOMING, CRUNCH, WILDLIFE, WORLD_SOUNDS
from kickback.core.sound import Sound, Surface, Voice
from kickback.sim.definition import Definition
from kickback.sim.enemies.kind import EnemyKind
from kickback.sim.items.wielding import arms_of
from kickback.sim.level import Level
from kickback.view.effects.lookout import Cue

CUE_SOUNDS: Final = {
    Cue.FINISHABLE: FINISH_CUE,
    Cue.PARRY_WINDOW: PARRY_WINDOW_CUE,
    Cue.LASER_LOCK: LASER_LOCK_CUE,
    Cue.TETHER: TETHER_CUE,
}

_Named = Iterator[tuple[str, Sound]]


def sound_names(definitions: Iterable[Definition]) -> dict[Sound, str]:
    """For a game made of these weapons, enemies and attacks. A shared sound has the first of its names."""
    return _with_beats(_common(), *(_brought(each, each.id) for each in definitions))


def level_sound_names(level: Level) -> dict[Sound, str]:
    """Those of what can be wielded there, and of its waves' dangers."""
    harms = [danger.harm for wave in level.waves for danger in wave.dangers]
    return _with_beats(*(_brought(each, each.id) for each in (*arms_of(level), *harms)))


def _with_beats(*sources: _Named) -> dict[Sound, str]:
    names: dict[Sound, str] = {}
    for source in sources:
        for name, sound in source:
            names.setdefault(sound, name)
            for number, (_, beat) in enumerate(sound.beats, 1):
                names.setdefault(beat, f"{name}.{number}")
    return {sound: name for sound, name in names.items() if sound.layers}


def sandbox_sound_names() -> dict[Sound, str]:
    """Those that no other level needs."""
    names = {sound: kind.name.lower() for kind, sound in (TOY_SOUNDS | WORLD_SOUNDS).items()}
    names |= {SIMMER: "simmer", BOTTOMING: "bottoming", CRUNCH: "crunch"}
    names |= {sound: name for name, sound in RUNNING_SOUNDS.items()}
    for district, calls in WILDLIFE.items():
        names |= {sound: f"{district}.call.{number}" for number, sound in enumerate(calls, 1)}
    for name, timbre in TIMBRES.items():
        sizes = zip(timbre.knocks, ("light", "middling", "heavy"), strict=True)
        names |= {sound: f"knock.{name}.{size}" for sound, size in sizes}
    for name, (large, small) in CRACKS.items():
        names |= {large: f"crack.{name}.large", small: f"crack.{name}.small"}
    return names | {sound: f"echo.{name}" for name, sound in ECHOES.items()}


def _common() -> _Named:
    yield from (("menu.move", MENU_MOVE), ("menu.select", MENU_SELECT), ("small_heal", SMALL_HEAL))
    yield from ((kind.name.lower(), sound) for kind, sound in COMMON_SOUNDS.items() if sound)
    yield from ((f"cue.{cue.name.lower()}", sound) for cue, sound in CUE_SOUNDS.items())
    yield from ((f"cue.{tell.name.lower()}", sound) for tell, sound in BEAT_CUES.items())
    yield from ((f"drone.{name}", sound) for name, sound in DRONES.items())
    for name, surface in SURFACES.items():
        yield from _parts(surface, name)


def _brought(definition: Definition, name: str) -> _Named:
    yield from ((f"{name}.{kind.name.lower()}", sound) for kind, sound in definition.sounds.items())
    if isinstance(definition, EnemyKind):
        if definition.voice:
            yield from _parts(definition.voice, name)
        for attack in definition.attacks:
            yield from _brought(attack, f"{name}.{attack.id}")


def _parts(whole: Surface | Voice, name: str) -> _Named:
    return ((f"{name}.{part}", each) for part, each in vars(whole).items() if isinstance(each, Sound))
