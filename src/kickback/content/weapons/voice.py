"""The family's sounds. Each gun speaks at its own pitch, in hertz."""

from kickback.core.sound import BELL, CHIME, Click, Group, Noise, Ring, Sound, Thump

_ARPEGGIO = ((1.0, 0.16), (1.5, 0.24), (2.0, 0.32))  # Multiples of the pitch, and seconds: as the cells boot.


def shot(pitch: float, *, boom: float, length: float, level: float) -> Sound:
    """The pin, a crack, a thump that falls to `boom`, a body of noise, a slap back, and the steel's ring."""
    return Sound(Group.GUN, level=level, drive=3.5 + 12 * length, tail=0.45, variants=3).of(
        Click(2600 + 1.6 * pitch),
        Noise(8000, 3600, 0.03 + 0.16 * length, gain=0.7),
        Thump(boom * 4.8, boom, length, gain=1.15),
        Noise(1800 + 2 * pitch, boom * 9, length * 1.1, octaves=3.5, gain=1.6),
        Noise(900, 260, length * 1.2, at=0.045, rise=0.02, gain=0.2),
        Ring(pitch, 0.2 + 0.8 * length, gain=0.18),
    )


def latch(pitch: float) -> Sound:
    """A small catch lets go."""
    return _handled(-32).of(Click(pitch * 2.2 + 1200, at=(0, 0.022)), Ring(pitch * 1.9, 0.06, gain=0.5))


def opening(pitch: float) -> Sound:
    """Steel slides to its stop."""
    return _handled(-27).of(
        Click(pitch * 2 + 900, gain=0.7),
        Ring(pitch, 0.15, gain=0.7),
        Noise(pitch * 1.2 + 600, pitch * 2.4 + 1200, 0.1, gain=0.3, flutter=55),
        Thump(300, 170, 0.05, gain=0.4),
    )


def spill(pitch: float) -> Sound:
    """Spent cases, or an empty magazine, come loose."""
    return _handled(-33).of(
        Noise(2400, 4200, 0.08, rise=0.004, gain=0.5),
        Ring(pitch * 2.6, 0.09, BELL, at=(0, 0.035, 0.085), gain=0.5),
    )


def feeding(pitch: float) -> Sound:
    """Rounds seat, and the cells take charge."""
    return _handled(-26).of(
        Click(pitch + 1500, at=(0, 0.03), gain=0.6),
        Thump(520, 210, 0.07, at=(0, 0.03), gain=0.7),
        Ring(pitch * 0.7, 0.09, gain=0.4),
        Ring(pitch * 2, 0.16, CHIME, at=0.04, rise=0.04, gain=0.16),
    )


def closing(pitch: float) -> Sound:
    """It locks shut: the heaviest beat."""
    return _handled(-24).of(
        Click(pitch * 2 + 1000, at=(0, 0.014), gain=0.6),
        Thump(280, 100, 0.1),
        Ring(pitch * 1.25, 0.17, at=(0, 0.012), gain=0.6),
    )


def drawing(pitch: float) -> Sound:
    """Leather, the gun meeting the palm, and a rising chime."""
    return _handled(-28).of(
        Click(pitch + 1800, at=(0, 0.13), gain=0.5),
        Noise(700, 2200, 0.07, rise=0.07, gain=0.3),
        Thump(240, 120, 0.07, at=0.13, gain=0.8),
        *(Ring(pitch * step, 0.16, CHIME, at=at, gain=0.3) for step, at in _ARPEGGIO),
    )


def _handled(level: float) -> Sound:
    return Sound(Group.HANDS, level=level, drive=2.2, variants=2)
