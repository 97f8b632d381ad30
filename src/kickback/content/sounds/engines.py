"""Engines and tyres. Each is held as it sounds flat out: the view slows it for fewer revs, and dulls it for less load."""

from kickback.core.sound import AH, EH, OH, Group, Growl, Layer, Noise, Sound, Tone

SECONDS = 1.05  # Only this much is looped.


def _held(level: float, drive: float, *layers: Layer) -> Sound:
    return Sound(Group.WORLD, level=level, drive=drive, variants=1).of(*layers)


def _order(pitch: float, buzz: float, gain: float = 1.0) -> Tone:
    return Tone(pitch, pitch, 0.02, hold=SECONDS, buzz=buzz, gain=gain)


def _pipe(pitch: float, vowel: tuple[float, ...], rasp: float, gain: float = 1.0) -> Growl:
    return Growl(pitch, pitch, 0.02, vowel, hold=SECONDS, rasp=rasp, gain=gain)


def _air(pitch: float, octaves: float, gain: float, flutter: float = 0.0) -> Noise:
    return Noise(pitch, pitch, 0.02, hold=SECONDS, octaves=octaves, gain=gain, flutter=flutter)


HATCH_NOTE = _held(-21, 2.5, _order(240, 2.2), _pipe(240, EH, 0.08), _air(3200, 2, 0.35, flutter=240))
"""A four that buzzes."""

COUPE_NOTE = _held(
    -19, 3.5, _order(200, 3.0), _order(400, 1.2, 0.5), _order(50, 3.5, 0.5), _pipe(100, AH, 0.12),
    _air(2600, 2, 0.4, flutter=100),
)  # fmt: skip
"""A V8, whose uneven banks burble two octaves down."""

TRUCK_NOTE = _held(
    -20, 3, _order(135, 1.8), _pipe(67.5, OH, 0.2), _air(2400, 2, 0.55, flutter=67.5), _order(3900, 0, 0.06)
)
"""A diesel that clatters, with a turbo's whistle."""

PLANE_NOTE = _held(
    -19,
    3,
    _order(110, 5.0),
    _order(165, 2.0, 0.5),
    _pipe(110, AH, 0.04, 0.7),
    _air(1800, 3, 0.7, flutter=110),
)
"""Two blades that slap the air, on a flat six."""

SQUEAL = _held(-22, 1.5, _air(1150, 0.1, 1.0), _order(1080, 0.7, 0.5), _air(2350, 0.25, 0.4, flutter=31))
SCRABBLE = _held(-24, 1.5, _air(1500, 3, 1.0, flutter=53), _air(260, 1.5, 0.7, flutter=19))
ROAD_ROAR = _held(-31, 1, _air(520, 2.5, 1.0), _air(140, 1.5, 0.7))
ROUGH_ROAR = _held(-26, 1.5, _air(190, 2, 1.0, flutter=17), _air(1700, 2.5, 0.4, flutter=43))
STALL_HORN = _held(-24, 2, Tone(880, 880, 0.02, hold=SECONDS, buzz=1.2, flutter=6))

RUNNING_SOUNDS = {
    "drone.engine.hatch": HATCH_NOTE,
    "drone.engine.coupe": COUPE_NOTE,
    "drone.engine.truck": TRUCK_NOTE,
    "drone.engine.plane": PLANE_NOTE,
    "drone.tyre.squeal": SQUEAL,
    "drone.tyre.scrabble": SCRABBLE,
    "drone.tyre.road": ROAD_ROAR,
    "drone.tyre.rough": ROUGH_ROAR,
    "drone.stall_horn": STALL_HORN,
}
