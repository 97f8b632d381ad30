"""Plays what the listener hears: each sound from its place, in its room, and in balance with the rest."""

from __future__ import annotations

import logging
from collections.abc import Iterable, Iterator, Sequence
from math import sqrt
from random import Random
from typing import Final

from kickback.core.sound import Group, Sound
from kickback.core.vec import Vec3
from kickback.sim.definition import Definition
from kickback.sim.enemies.variant import Timbre
from kickback.sim.events import NOBODY, EventKind
from kickback.sim.level import Level
from kickback.sim.player import Player
from kickback.sim.waves.director import boss_of
from kickback.sim.world import Outcome, World
from kickback.view.audio.acoustics import Acoustics
from kickback.view.audio.balance import Balance
from kickback.view.audio.bank import SoundBank
from kickback.view.audio.beats import ENEMY_BREAKS
from kickback.view.audio.catalogue import level_sound_names, sandbox_sound_names, sound_names
from kickback.view.audio.drones import Drones
from kickback.view.audio.heard import Heard
from kickback.view.audio.hearing import PERSONAL, Hearing
from kickback.view.audio.listener import Listener, nearest_ear
from kickback.view.audio.mixer import Mixer
from kickback.view.audio.motors import Motors
from kickback.view.audio.placing import Ear, Placement
from kickback.view.audio.reverb import REVERB_VOICES, Reverb
from kickback.view.audio.samples import Samples, driven
from kickback.view.audio.timbres import changed, timbre_of
from kickback.view.audio.voices import GROUP_VOICES, HEADROOM, Playing, Voices
from kickback.view.effects.lookout import Cue
from kickback.view.render.view import View

_ALWAYS_HEARD: Final = 40.0  # Metres within which a wind-up is.
_FOLLOW_EVERY: Final = 2  # Ticks.
_LOOK_FOR_WALLS_EVERY: Final = 12


def every_sound(definitions: Iterable[Definition]) -> list[Sound]:
    """What a bank needs for a game made of these weapons, enemies and attacks."""
    return list(sound_names(definitions))


class SoundDirector:
    """Starts and steers voices. Making one finishes the bank."""

    def __init__(self, bank: SoundBank, mixer: Mixer) -> None:
        self._bank, self._takes = bank, bank.build()
        self._toy_sounds = SoundBank(sandbox_sound_names(), on_demand=True)
        self._boss_level: Level | None = None  # Where one was last heard.
        self._samples: dict[tuple[Sound, Timbre | None], Samples | None] = {}
        self._voices = Voices(mixer)
        self._reverb = Reverb(mixer, GROUP_VOICES)
        self._drones = Drones(self._takes, mixer, GROUP_VOICES + REVERB_VOICES)
        self._motors = Motors(self._toy_sounds, mixer)
        self._random = Random(0)  # Seeded, so that a replay always records the same.
        self._hearing, self._balance = Hearing(), Balance()
        self._run: tuple[World, Acoustics] | None = None
        self._tick = 0
        self._asked: list[Heard] = []

    @property
    def duck(self) -> float:
        """How far all else should give way just now, from 0 to 1."""
        return self._balance.duck()

    def prepare(self, level: Level) -> Iterator[float]:
        """Makes the sounds that only such a level has, and those it leads to, in steps that yield a share."""
        own = [sound for stop in level.stops() for sound in level_sound_names(stop)]
        self._toy_sounds.add(own)
        bank = SoundBank(own, on_demand=True) if level.sandbox is None else self._toy_sounds
        return bank.build_in_steps()

    def welcome(self, definitions: Iterable[Definition]) -> Iterator[float]:
        """Likewise those of any guns and enemies that the bank was made without."""
        known = set(self._bank)
        strange = [sound for sound in every_sound(definitions) if sound not in known]
        self._bank.add(strange)
        return SoundBank(strange, on_demand=True).build_in_steps()

    def enter(self, world: World) -> Acoustics:
        """Begins on a run, and loads its level's rooms. `observe` does so if it has not been done."""
        if self._boss_level not in (None, world.stage.level):  # Each has megabytes of its own.
            self._boss_level, self._samples = None, {}
            self._bank.forget()
        self._toy_sounds.add(level_sound_names(world.stage.level))  # If not prepared, made when first heard.
        acoustics = Acoustics(world.stage.level)
        self._reverb.load(acoustics.rooms())
        self._hearing, self._balance = Hearing(), Balance()
        self._run, self._tick = (world, acoustics), world.tick
        return acoustics

    def observe(
        self,
        world: World,
        player: Player,
        view: View,
        cues: Iterable[tuple[Cue, Vec3]],
        footfalls: Sequence[Vec3] | None = None,
    ) -> None:
        """Call after each tick."""
        self.observe_all(world, [Listener(player, Ear(view.eye, view.right), cues, footfalls)])

    def observe_all(self, world: World, listeners: Sequence[Listener]) -> None:
        """Likewise, for those who share the speakers. Each hears their own sounds; the room is the first's."""
        run, voices, (first, *others) = self._run, self._voices, listeners
        players = [each.player for each in listeners]
        acoustics = run[1] if run and run[0] is world and self._tick <= world.tick else self.enter(world)
        self._tick = world.tick
        self._boss_level = world.stage.level if boss_of(world) else self._boss_level
        voices.age()
        self._hush(world, players)
        self._follow(world, listeners)
        telling = any(each.group is Group.TELL for each in voices.playing)
        self._balance.observe(world, first.player, telling, players[1:])
        for heard in self._hearing.observe(world, first.player, first.cues, first.footfalls, others):
            self._start(heard, world, listeners)
        while self._asked:
            self._start(self._asked.pop(), world, listeners)
        voices.mix(self._balance.gains(), self._balance.treble())
        room = acoustics.room_at(first.ear.position, world.space)
        self._reverb.answer(room, self._balance.world_gain() * voices.squeeze)
        fastest = max(players, key=lambda each: each.alive() * each.pawn.body.velocity.length())
        self._drones.sustain(world, fastest.pawn, fastest.alive() and world.outcome is Outcome.PLAYING)
        self._motors.sustain(world, first.player, first.ear, others)

    def play(self, sound: Sound) -> None:
        """Plays a sound that no event caused, in the listener's head."""
        self._voices.catch_up()
        self._admit(Heard(sound), sound.group, Placement(), insists=True)
        self._voices.mix(self._balance.gains(), self._balance.treble())

    def ask_for(self, sounds: Sequence[tuple[Sound, Vec3 | None]]) -> None:
        """Any at all, each with its place. They start with the next tick that is observed."""
        if sounds:
            self._toy_sounds.add(sound for sound, _ in sounds)
            self._asked += [Heard(sound, position) for sound, position in sounds]

    def _hush(self, world: World, players: Sequence[Player]) -> None:
        """A wind-up or a murmur ends with its enemy's stun or death, and a reload with a switch."""
        for event in world.events:
            if event.kind in ENEMY_BREAKS:
                for each in self._voices.playing:
                    each.hushed |= each.heard.enemy == event.enemy and each.group in (
                        Group.TELL,
                        Group.CHATTER,
                    )
            elif event.kind in (EventKind.DRAW, EventKind.DEATH) and world.players[event.player] in players:
                for each in self._voices.playing:
                    each.hushed |= each.group is Group.HANDS and each.heard.player in (event.player, NOBODY)

    def _follow(self, world: World, listeners: Sequence[Listener]) -> None:
        for each in self._voices.playing:
            heard, tell = each.heard, each.group is Group.TELL
            if heard.position is None or each.age % _FOLLOW_EVERY:
                continue
            enemy = None if heard.enemy == NOBODY else world.enemy(heard.enemy)
            if enemy is not None:
                each.position = enemy.body.position
            ear = nearest_ear(listeners, each.position)
            if not tell and each.age % _LOOK_FOR_WALLS_EVERY == 0:
                each.walled = ear.is_walled_from(each.position, heard, world.space)
            each.placement = each.placement.toward(ear.place(each.position, each.walled, tell))

    def _start(self, heard: Heard, world: World, listeners: Sequence[Listener]) -> None:
        group, source = heard.sound.group, heard.position
        placement, walled, insists = Placement(), False, True
        if source is not None:
            # Other players' sounds must not take the voices kept for the listener's own.
            group, tell = Group.WORLD if group in PERSONAL else group, group is Group.TELL
            ear = nearest_ear(listeners, source)
            walled = not tell and ear.is_walled_from(source, heard, world.space)
            placement = ear.place(source, walled, tell)
            insists = tell and ear.position.distance(source) <= _ALWAYS_HEARD
        heard = heard._replace(timbre=timbre_of(world, heard))
        playing, samples = self._admit(heard, group, placement, insists), self._samples_of(heard)
        if playing is not None and samples is not None:
            playing.walled = walled
            # A room's answer fades less with distance than the sound does, so far things sound roomier.
            gain = HEADROOM * sqrt(placement.gain) * heard.gain
            if heard.cause is not EventKind.PING:  # It has echoes of its own, which a tail would blur.
                self._reverb.send(samples, group, gain, 1.0 - placement.dullness)

    def _admit(self, heard: Heard, group: Group, placement: Placement, insists: bool) -> Playing | None:
        samples = self._samples_of(heard)
        if samples is None:
            return None
        overdriven = group is Group.GUN and self._balance.overdriven
        playing = Playing(heard, group, samples.driven_peaks() if overdriven else samples.peaks, placement)
        if not self._voices.admit(playing, insists):
            return None
        sample = samples.draw(self._random)
        playing.sample = driven(sample) if overdriven else sample
        return playing

    def _samples_of(self, heard: Heard) -> Samples | None:
        sound, timbre = key = heard.sound, heard.timbre
        if key not in self._samples:
            takes = self._takes.get(sound, self._toy_sounds.get(sound))
            if takes is None:
                logging.getLogger(__name__).warning(
                    "This sound is not in the bank, and stays silent: %s", sound
                )
            elif timbre is not None:
                takes = changed(takes, timbre)
            self._samples[key] = None if takes is None else Samples(takes)
        return self._samples[key]
