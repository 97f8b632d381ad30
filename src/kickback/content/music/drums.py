"""The drum kit, and grooves and fills that any piece may use."""

from kickback.core.score import Part, Struck, Track
from kickback.core.sound import Click, Noise, Ring, Thump

# fmt: off

_SKIN = (1.0, 1.59, 2.14, 2.3, 2.65)
_BRONZE = (1.0, 1.19, 1.342, 1.523, 1.719, 1.931, 2.17, 2.39)


def _tom(pitch: float, pan: float) -> Struck:
    skin = (Thump(1.8 * pitch, pitch, 0.36), Ring(1.5 * pitch, 0.2, _SKIN, gain=0.35), Click(2200, gain=0.35))
    return Struck(level=-30, pan=pan, drive=2, bottom=60, reverb=0.3, layers=skin)


_DRUMS = {
    "kick": Struck(level=-24, drive=2.2, bottom=38, pumps=True, layers=(
        Thump(165, 49, 0.24, hold=0.03), Thump(620, 130, 0.035, gain=0.55), Click(3600, gain=0.3),
    )),
    # The other foot, short enough for sixteenths not to run together.
    "pedal": Struck(level=-33, drive=2.2, bottom=60, layers=(Thump(200, 58, 0.1), Click(3600, gain=0.45))),
    "snare": Struck(level=-28.5, drive=2.6, bottom=110, width=0.4, reverb=0.36, layers=(
        Thump(310, 186, 0.14), Ring(330, 0.13, _SKIN, gain=0.4), Click(4200, gain=0.5),
        Noise(4600, 3400, 0.27, octaves=3.4, gain=1.15),
    )),
    "clap": Struck(level=-33, drive=2, width=0.8, reverb=0.5, layers=(
        Noise(1350, 1350, 0.018, at=(0, 0.01, 0.021)), Noise(1600, 1250, 0.22, at=0.03, octaves=2.3),
    )),
    "rim": Struck(level=-36, drive=3, pan=-0.15, reverb=0.6, layers=(
        Ring(470, 0.07, (1.0, 1.9, 3.6)), Click(1900, gain=0.5),
    )),
    "hat": Struck(level=-43, drive=2, pan=0.3, width=0.4, layers=(
        Noise(10_500, 9500, 0.07, octaves=1.1), Ring(6100, 0.05, _BRONZE, gain=0.22),
    )),
    "open": Struck(level=-41, drive=1.5, pan=0.3, width=0.6, reverb=0.15, layers=(
        Noise(9600, 8600, 0.3, octaves=1.2, hold=0.03), Ring(5700, 0.3, _BRONZE, gain=0.2),
    )),
    "shaker": Struck(level=-46, pan=-0.45, width=0.5, layers=(Noise(7200, 8400, 0.06, octaves=1.0, rise=0.012),)),
    "ride": Struck(level=-43, pan=-0.35, width=0.6, reverb=0.15, layers=(
        Ring(4300, 0.8, _BRONZE, gain=0.5), Noise(8800, 7600, 0.7, octaves=1.4, gain=0.6), Click(7000, gain=0.5),
    )),
    "crash": Struck(level=-35, drive=1.5, width=1.0, reverb=0.3, layers=(
        Noise(7400, 5600, 2.2, octaves=2.0), Ring(3700, 1.3, _BRONZE, gain=0.2), Noise(1500, 900, 0.25, gain=0.35),
    )),
    "swell": Struck(level=-39, width=1.0, reverb=0.4, layers=(Noise(1500, 8500, 0.08, rise=1.35, octaves=1.6),)),
    "high": _tom(160, 0.45),
    "mid": _tom(118, 0.0),
    "low": _tom(84, -0.45),
    # A goblet drum's middle, and its edge.
    "dum": Struck(level=-33, drive=1.5, bottom=80, pan=0.15, reverb=0.25, layers=(
        Thump(190, 110, 0.3), Ring(220, 0.2, _SKIN, gain=0.3), Click(900, gain=0.3),
    )),
    "tek": Struck(level=-37, drive=2.5, pan=-0.35, reverb=0.35, layers=(Ring(690, 0.1, _SKIN), Click(4300, gain=0.9))),
    "anvil": Struck(level=-39, drive=2, pan=0.4, width=0.5, reverb=0.6, layers=(Ring(1110, 0.4), Click(5200, gain=0.5))),
}
KIT = {name: Part(drum, Track.DRUMS) for name, drum in _DRUMS.items()}

# Grooves for sections of eight bars.
FOUR_ON_THE_FLOOR = {"kick": "x x x x", "snare": ". x . x", "hat": "o.xo o.xo o.xo o.xo"}
BREAKBEAT = {
    "kick":  "x... .... ..x. .... | x.x. .... ..x. .o..",
    "snare": ".... x..o .o.. x... | .... x..o .... x..o",
    "hat":   "x.xo x.x. x.xo x.xo",
}
BACKBEAT = {
    "kick":  "x..x ..x. ..x. .... | x..x ..x. ..x. .x..",
    "snare": ".... x... .o.. x..o | .... x..o .o.. x...",
    "hat":   "x.xo x.xo x.xo xoxo",
}
HALF_TIME = {"kick": "x... ..x. .... .... | x... ..x. ...x ..x.", "snare": ". . x! .", "hat": "x o x o x o x o"}
GALLOP = {"kick": "x..x x..x", "pedal": "..xx .... ..xx ....", "snare": ". x! . x!", "hat": "x!x x!x x!x x!x"}
CRASH = {"crash": "x | .*7"}

# Fills, for `ending`.
TOM_FILL = {
    "kick":  "x... x... .... ....",
    "snare": ".... x.xx .... ...x",
    "high":  ".... .... xx.x ....",
    "mid":   ".... .... ..x. x...",
    "low":   ".... .... .... .xx.",
    "hat":   "x.x. .... .... ....",
}
SNARE_FILL = {"snare": ".... x..o x.xo xxx!x!", "kick": "x... ..x. x... ....", "hat": "x.x. x.x. .... ...."}
BUILD = {"snare": "oo oo oo xo | oooo oxox xxxx x!x!x!x!", "kick": "x x x x | x x x .", "swell": ". x . ."}
