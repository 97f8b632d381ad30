"""Sounds that last for as long as a motion does. Each glides from its slowest to its fastest."""

from kickback.core.sound import Group, Noise, Sound

SECONDS = 1.5  # They are cut into grains, and only this much is used.


def _band(slowest: float, fastest: float, octaves: float, gain: float = 1.0, flutter: float = 0.0) -> Noise:
    return Noise(slowest, fastest, 0.02, hold=SECONDS, octaves=octaves, gain=gain, flutter=flutter)


def _drone(level: float, *bands: Noise) -> Sound:
    return Sound(Group.BODY, level=level, variants=1).of(*bands)


WIND = _drone(-25, _band(260, 900, 3), _band(900, 2600, 0.5, gain=0.3))
SURF = _drone(-29, _band(2200, 4800, 1.5), _band(700, 1300, 0.25, gain=0.6))
WAKE = _drone(-28, _band(1200, 3600, 3, flutter=13), _band(300, 520, 1, gain=0.5, flutter=7))
WINCH = _drone(-28, _band(520, 880, 0.25), _band(2400, 3400, 1, gain=0.7, flutter=40))
# Wheels rumble, and great links knock over them.
HAULAGE = _drone(
    -25,
    _band(90, 170, 1.5, flutter=11),
    _band(420, 640, 0.3, gain=0.7, flutter=6),
    _band(1900, 2500, 0.4, gain=0.25),
)

# Slides. Surfaces share them.
GRIND = _drone(-29, _band(1100, 2600, 2.5, flutter=47), _band(140, 240, 1.5, gain=0.7, flutter=23))
SCREECH = _drone(-30, _band(1700, 2900, 0.2), _band(3600, 6400, 1.5, gain=0.5, flutter=63))
RUMBLE = _drone(-29, _band(260, 480, 1, flutter=17), _band(1000, 1900, 2, gain=0.5, flutter=17))
HISS = _drone(-31, _band(2400, 5200, 2.5, flutter=29), _band(200, 380, 2, gain=0.6))

DRONES = {"wind": WIND, "surf": SURF, "winch": WINCH, "haulage": HAULAGE}
