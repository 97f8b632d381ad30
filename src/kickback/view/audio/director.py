"""Decides what the listener hears of each tick's events, and from where."""

from __future__ import annotations

import logging
from collections.abc import Container, Iterable
from random import Random
from typing import Final

from kickback.content.sounds import (
    COMMON_SOUNDS,
    FINISH_CUE,
    LASER_LOCK_CUE,
    MENU_MOVE,
    MENU_SELECT,
    PARRY_WINDOW_CUE,
    TETHER_CUE,
    WET_FOOTSTEP,
)
from kickback.content.sounds.earnings import SMALL_HEAL
from kickback.core.sound import Group, Sound
from kickback.core.vec import Vec3
from kickback.sim.definition import Definition
from kickback.sim.enemies.attacks import Detonate
from kickback.sim.events import NOBODY, Event, EventKind
from kickback.sim.pawn import Pawn
from kickback.sim.player import Player
from kickback.sim.world import Outcome, World
from kickback.view.audio.bank import SoundBank
from kickback.view.audio.drones import SUSTAINED, Drones
from kickback.view.audio.mixer import Mixer
from kickback.view.audio.voices import share_voices
from kickback.view.effects.lookout import Cue
from kickback.view.effects.places import is_small_heal
from kickback.view.render.view import View

_PERSONAL: Final = (Group.GUN, Group.HANDS, Group.BODY, Group.CONFIRM)
_HALF_GAIN: Final = 14.0  # metres; far gentler than nature, since a distant enemy still matters
_FAR: Final = 35.0  # metres beyond which it is muffled
_BEHIND: Final = -0.35  # the cosine of the angle from ahead at which it is muffled
_WIDTH: Final = 0.8  # the farthest pan; one wholly silent ear feels like a fault
_FAINTEST_TELL: Final = 0.4  # a wind-up's gain at any range

_CUES: Final = {
    Cue.FINISHABLE: FINISH_CUE,
    Cue.PARRY_WINDOW: PARRY_WINDOW_CUE,
    Cue.LASER_LOCK: LASER_LOCK_CUE,
    Cue.TETHER: TETHER_CUE,
}

# Gain, pan, whether it is muffled, and whose voices it takes.
Placement = tuple[float, float, bool, Group]


def every_sound(definitions: Iterable[Definition]) -> list[Sound]:
    """What a bank needs for a game made of these weapons, enemies and attacks."""
    common = [sound for sound in COMMON_SOUNDS.values() if sound]
    brought = [sound for definition in definitions for sound in definition.sounds.values()]
    return [MENU_MOVE, MENU_SELECT, WET_FOOTSTEP, SMALL_HEAL, *SUSTAINED, *_CUES.values(), *common, *brought]


class SoundDirector:
    """Starts voices for events. Making one finishes the bank and loads all of it into the mixer."""

    def __init__(self, bank: SoundBank, mixer: Mixer) -> None:
        self._variants = {
            sound: [(mixer.load(clear), mixer.load(muffled)) for clear, muffled in takes]
            for sound, takes in bank.build().items()
            if sound not in SUSTAINED
        }
        self._drones = Drones(bank.build(), mixer)
        self._pools = share_voices(mixer)
        self._random = Random(0)  # Seeded, so that a replay always records the same.
        self._tick = 0

    def observe(self, world: World, player: Player, view: View, cues: Iterable[tuple[Cue, Vec3]]) -> None:
        """Call after each tick."""
        wading = [each.id for each in world.players if each.pawn.wet]
        self.hear(world.events, player.id, view.eye, view.right, wading, cues)
        if player.alive() and world.outcome is Outcome.PLAYING:
            self.feel(player.pawn)

    def hear(
        self,
        events: list[Event],
        player: int,
        ear: Vec3,
        right: Vec3,
        wading: Container[int] = (),
        cues: Iterable[tuple[Cue, Vec3]] = (),
    ) -> None:
        """Call once a tick. `player` listens at `ear`, and `right` is the unit vector out of that ear.

        `wading` holds the players whose feet are wet. `cues` are the listener's own.
        """
        self._tick += 1
        heard = [(_sound_of(event, wading), event.position, event.player) for event in events]
        heard += [(_CUES[cue], position, player) for cue, position in cues]
        loudest: dict[Sound, Placement] = {}
        for sound, position, owner in heard:
            if sound is None:
                continue
            group = sound.group
            if group is Group.INTERFACE or (group in _PERSONAL and owner == player != NOBODY):
                placement: Placement = (1.0, 0.0, False, group)
            else:
                placement = _place(group, position - ear, right)
            rival = loudest.get(sound)
            if rival is None or placement[0] > rival[0]:
                loudest[sound] = placement
        for sound, placement in loudest.items():
            self._start(sound, *placement)

    def feel(self, pawn: Pawn) -> None:
        """Call once a tick for as long as the listener's own motion should be heard."""
        self._drones.sustain(pawn)

    def play(self, sound: Sound) -> None:
        """Plays a sound that no event caused, in the listener's head."""
        self._tick += 1  # Menus have no ticks, and their older sounds must still give way.
        self._start(sound, 1.0, 0.0, False, sound.group)

    def _start(self, sound: Sound, gain: float, pan: float, muffled: bool, group: Group) -> None:
        variants = self._variants.get(sound)
        if variants is None:
            logging.getLogger(__name__).warning("This sound is not in the bank, and stays silent: %s", sound)
            self._variants[sound] = []
        if not variants:
            return
        if len(variants) > 1:
            # The variant played last is kept at the end of the list, out of the draw.
            variants.append(variants.pop(self._random.randrange(len(variants) - 1)))
        if not self._pools[group].start(variants[-1][muffled], gain, pan, self._tick):
            variants.insert(0, variants.pop())  # Nobody heard it, so the one before is still the last.


def _sound_of(event: Event, wading: Container[int]) -> Sound | None:
    kind, subject = event.kind, event.subject
    if kind is EventKind.FOOTSTEP and event.player in wading:
        return WET_FOOTSTEP
    if is_small_heal(event):
        return SMALL_HEAL
    bomb = kind is EventKind.BURST and isinstance(subject, Detonate)
    return (subject.sounds.get(kind) if subject else None) or COMMON_SOUNDS[
        EventKind.EXPLOSION if bomb else kind
    ]


def _place(group: Group, offset: Vec3, right: Vec3) -> Placement:
    distance = max(offset.length(), 1.0)  # Closer than this, a sound drifts to the middle.
    gain = _HALF_GAIN / (_HALF_GAIN + distance)
    pan = _WIDTH * offset.dot(right) / distance
    behind = -offset.dot(right.rightward()) < _BEHIND * distance
    if group is Group.TELL:
        return _FAINTEST_TELL + (1 - _FAINTEST_TELL) * gain, pan, False, group
    # Other players' sounds must not take the voices kept for the listener's own.
    return gain, pan, behind or distance > _FAR, Group.WORLD if group in _PERSONAL else group
