"""Engines and tyres: held sounds, looped at a pitch that never steps, and mixed into the mixer's stream."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Final, NamedTuple

import numpy as np

from kickback.content.sounds.engines import ROAD_ROAR, ROUGH_ROAR, SCRABBLE, SECONDS, SQUEAL, STALL_HORN
from kickback.core.sound import Sound
from kickback.core.vec import clamp
from kickback.sim.player import Player
from kickback.sim.vehicles.vehicle import Vehicle
from kickback.sim.world import World
from kickback.view.audio.feed import FADE, Feed, ramp
from kickback.view.audio.layers import Wave
from kickback.view.audio.listener import Listener
from kickback.view.audio.mixer import ENGINES, RATE, Mixer, Sample, ear_gains
from kickback.view.audio.placing import Ear, Placement
from kickback.view.audio.samples import dulled
from kickback.view.audio.synth import Takes
from kickback.view.easing import share_between
from kickback.view.strain import slip_of, stall_of

# In frames.
_SHORTEST_PIECE: Final = RATE // 30
_LEADS: Final = (RATE // 14, RATE // 4)  # The least and the most that are kept queued.
_LEAD_GAINED, _LEAD_LOST = RATE // 40, 5  # When it runs dry, and in each tick.
_SEAM: Final = RATE // 20

_LOUDEST: Final = 0.9
_ENGINES: Final = 2  # At once.
_SLOWEST: Final = 0.2  # Of a note's pitch, at no revs.
_COASTING: Final = 0.6  # Of an engine's gain, with no load,
_IDLING: Final = 0.7  # and with no revs.
_SOFTEST: Final = 0.3  # Of its treble, with no load.
_EARSHOT: Final = 300.0  # Metres.
_CARRIES: Final = 1.8  # Times as loud as other things at that distance.
_SPEED_OF_SOUND: Final = 343.0  # m/s
_ROARS_BETWEEN: Final = (1.0, 35.0)


class Note(NamedTuple):
    """How a held sound is to be just now."""

    sound: Sound
    pitch: float  # As a share of its own.
    gain: float
    place: Placement
    hardness: float = 1.0  # At 0 it has no treble.


class Motors:
    """The nearest engines, and the tyres of the very nearest. In a pause it runs dry by itself."""

    def __init__(self, takes: Mapping[Sound, Takes], mixer: Mixer) -> None:
        self._takes, self._feed = takes, Feed(mixer, ENGINES)
        self._loops: dict[Sound, _Loop] = {}  # Those that are sounding.
        self._lead = _LEADS[0]

    def sustain(self, world: World, player: Player, ear: Ear, others: Sequence[Listener] = ()) -> None:
        """Call once a tick. Each loop is as it sounds to whoever hears it loudest."""
        if world.toys is None and not self._loops:
            return
        queued = self._feed.queued()
        starved = self._loops and queued < FADE  # Frames are coming too slowly for this lead.
        self._lead = int(clamp(self._lead + (_LEAD_GAINED if starved else -_LEAD_LOST), *_LEADS))
        if self._lead - queued >= _SHORTEST_PIECE:
            notes = {note.sound: note for note in notes_of(world, player, ear) if note.gain > 0.0}
            for note in (note for each in others for note in notes_of(world, each.player, each.ear)):
                if _loudness(note) > _loudness(notes.get(note.sound)):
                    notes[note.sound] = note
            if notes or self._loops:
                self._stream(notes, self._lead - queued)

    def _stream(self, notes: dict[Sound, Note], frames: int) -> None:
        for sound in [each for each in notes if each not in self._loops]:
            self._loops[sound] = _Loop(self._takes[sound], notes[sound])
        piece = np.zeros((frames, 2), np.float32)
        for sound, loop in self._loops.items():
            piece += loop.glide(notes.get(sound), frames)
        self._loops = {sound: self._loops[sound] for sound in notes}
        self._feed.add(piece)


class _Loop:
    def __init__(self, takes: Takes, note: Note) -> None:
        take = takes[0, : int(SECONDS * RATE)]
        self._soft, self._hard = _looped(dulled(dulled(take))), _looped(take)
        self._note, self._at = note._replace(gain=0.0), 0.0

    def glide(self, note: Note | None, frames: int) -> Wave:
        """The next so many, left and right, on the way to a note or to silence."""
        before = self._note
        self._note = after = note or before._replace(gain=0.0)
        places = (self._at + np.cumsum(np.linspace(before.pitch, after.pitch, frames))) % (
            len(self._hard) - 1
        )
        self._at, whole = float(places[-1]), places.astype(np.int32)
        part = (places - whole).astype(np.float32)
        soft, hard = (
            wave[whole] * (1.0 - part) + wave[whole + 1] * part for wave in (self._soft, self._hard)
        )
        trebles = (each.hardness * (1.0 - each.place.dullness) for each in (before, after))
        wave = soft + (hard - soft) * ramp(next(trebles), next(trebles), frames)
        starts, ends = (
            ear_gains(each.gain * each.place.gain * _LOUDEST, each.place.pan) for each in (before, after)
        )
        return np.stack(
            [wave * ramp(start, end, frames) for start, end in zip(starts, ends, strict=True)], axis=1
        )


def notes_of(world: World, player: Player, ear: Ear) -> Iterator[Note]:
    def distance(vehicle: Vehicle) -> float:
        return 0.0 if vehicle is player.seat else ear.position.distance(vehicle.prop.position)

    works = () if world.toys is None else world.toys.works
    running = [each for each in works if isinstance(each, Vehicle) and each.revs > 0.0]
    for rank, vehicle in enumerate(sorted(running, key=distance)[:_ENGINES]):
        place, shift = _placed(vehicle, player, ear)
        note, revs, load = vehicle.machine.note, vehicle.revs, vehicle.load
        if note is not None and place.gain:
            yield Note(
                note,
                _from(_SLOWEST, revs) * shift,
                _from(_COASTING, load) * _from(_IDLING, revs),
                place,
                _from(_SOFTEST, load),
            )
        if rank == 0 and place.gain:
            yield from _tyres(vehicle, place)
    if player.seat is not None:
        yield Note(STALL_HORN, 1.0, stall_of(player.seat) ** 0.3, Placement())


def _loudness(note: Note | None) -> float:
    return 0.0 if note is None else note.gain * note.place.gain


def _tyres(vehicle: Vehicle, place: Placement) -> Iterator[Note]:
    down = [tyre for tyre in vehicle.tyres if tyre.on_ground]
    if down:
        worst = max(down, key=slip_of)
        slip, pace = slip_of(worst), share_between(vehicle.prop.velocity.length(), *_ROARS_BETWEEN)
        yield Note(SQUEAL if worst.on_tarmac else SCRABBLE, _from(0.82, slip), slip**0.5, place)
        smooth = all(tyre.on_tarmac for tyre in down)
        yield Note(ROAD_ROAR if smooth else ROUGH_ROAR, _from(0.5, pace), pace**0.5, place)


def _placed(vehicle: Vehicle, listener: Player, ear: Ear) -> tuple[Placement, float]:
    """And the factor by which its approach raises its pitch."""
    if vehicle is listener.seat:
        return Placement(), 1.0
    prop = vehicle.prop
    place, offset = ear.place(prop.position), ear.position - prop.position
    closing = (prop.velocity - listener.pawn.body.velocity).dot(offset.unit())
    fading = 1.0 - share_between(offset.length(), _EARSHOT / 2.0, _EARSHOT)
    shift = 1.0 / (1.0 - clamp(closing / _SPEED_OF_SOUND, -0.3, 0.3))
    return place._replace(gain=min(place.gain * _CARRIES, 1.0) * fading), shift


def _from(least: float, share: float) -> float:
    return least + (1.0 - least) * clamp(share, 0.0, 1.0)


def _looped(take: Sample) -> Wave:
    """Its end is blended into its beginning, and its last frame is its first again."""
    wave, turn = take.astype(np.float32), ramp(0.0, np.pi / 2, _SEAM)
    wave[:_SEAM] = wave[:_SEAM] * np.sin(turn) + wave[-_SEAM:] * np.cos(turn)
    return wave[: 1 - _SEAM]
