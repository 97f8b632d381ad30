"""A barcarolle in nine: water drips through an organ, and a drowned singer gives the second act its motif.

That is `1' 7 5 6 5`. It falls, and ends as the Sovereign's hymn begins to.
"""

from kickback.content.music.drums import CRASH
from kickback.content.music.instruments import CHOIR, GREAT_BELL
from kickback.content.music.orchestra import HARP, PEDALS, PIPES, SOPRANO, TAMBOURINE, VIOLIN, WAR_DRUM
from kickback.content.music.standard import piece
from kickback.core.score import Part, Section, Shape, Struck, Synth, Track
from kickback.core.sound import Noise

DRIP = Synth(
    level=-39, shape=Shape.SINE, ranks=((1, 1.0), (2, 0.15)), pan=0.45, attack=0.002, sustain=0.0, decay=0.14,
    scoop=7, reverb=0.8, echo=0.6,
)  # fmt: skip
WASH = Struck(level=-42, width=1.0, reverb=0.4, layers=(Noise(900, 4200, 0.9, rise=0.55, octaves=2.4),))

BAND = {
    "organ": Part(PIPES, Track.HARMONY, 3, gain=1),
    "choir": Part(CHOIR, Track.HARMONY, 3),
    "harp": Part(HARP, Track.HARMONY, 3),
    "drip": Part(DRIP, Track.HARMONY, 5),
    "toll": Part(GREAT_BELL, Track.HARMONY, 2, gain=-2),
    "oar": Part(WAR_DRUM, Track.DRUMS, gain=-3),
    "wash": Part(WASH, Track.DRUMS),
    "jingle": Part(TAMBOURINE, Track.DRUMS),
    "bass": Part(PEDALS, Track.BASS, 2),
    "singer": Part(SOPRANO, Track.LEAD, 3),
    "fiddle": Part(VIOLIN, Track.LEAD, 4, gain=-5),
}

THEME = """1' - - - - 7 5 - - | 6 - - - - 5 3 - - | 5 - - 3 4 5 7 - 5 | /4 - - - - 3 2 - . |
           4 - - 6 - 7 1' - 2' | /3' - - - - 2' 1' - 5 | 6 - - 1' - 6 5 - 4 | /5 - - - - - - . ."""
FLOOD = """3' - - - 2' 1' 6 - 1' | 2' - - - 1' 7 4 - 7 | 2' - - 5' - 4' 2' - 7 | /1' - - - - - . 5 7 |
           1' - - 4' - 3' 1' - 6 | 7 - - 2' - 3' /4' - - | 5' - - 3' - 2' 7 - 3' | /2' - - - - - - . ."""
ROWING = {
    "kick": "x.. ..x ... | x.. ..x ..o", "snare": "... ... x.. | ... o.. x.o", "hat": "x.o x.o xoo",
    "oar": "x . . | .", "wash": ". | . . x",
}  # fmt: skip
SPILL = {"snare": "... x.o xxx", "high": "..x ... ...", "mid": "... .xx ...", "low": "... ... x.x"}

A = Section("i | VI | III | VII | iv | i | VI | v").of(
    ROWING, CRASH, organ="X", toll="1' | .*3", drip="... .C. ..A | ..B ... D..", singer=THEME,
    bass="R-- --R F,-R",
)  # fmt: skip
WADING = A.of(harp="ABC DED CBA", jingle="..x ..x x.x")
B = WADING.over("VI | VII | v | i | iv | VII | III | v").of(
    singer=FLOOD, kick="x.. x.. x..", snare="... x.. ..o | ... x.. x.o", bass="R-R R'-R F-R", choir="X"
)
UNDER = Section("iv7 | iv7 | i9 | i9 | VI7 | VI7 | Vsus | v").of(
    kick="x . .", oar=". | . . x", rim="... ..x .x.", shaker="xoo xoo xoo", wash="x . .", choir="X", toll="1'",
    drip="A.. C.B ..D | .C. ..A B..", harp="A.. C.. E..", bass="R",
    fiddle="1'! - 7! | 4! - 6! | /5! | - . . | 3'! - 2'! | 6! - 1'! | /1'! | 7!",
)  # fmt: skip

SCORE = piece(
    "B minor", 94, BAND, "ankles knees waist under galleries loft", beats=3, pump=0.2,
    ankles=A.softer(1.2).ending(SPILL),
    knees=WADING.of(fiddle="T | F").softer(0.7).ending(SPILL),
    waist=B.softer(0.5).ending(SPILL),
    under=UNDER.softer(1).ending(snare="o.o o.o ooo | oox oxx xxx!"),
    galleries=WADING.of(fiddle=THEME, choir="X", harp="ABCDED CDEDCB ABCDCB", ride="x x x").softer(1).ending(SPILL),
    loft=B.of(fiddle=FLOOD, organ="X X' X", oar="x . x", ride="x.x x.x x.x").softer(1).ending(SPILL),
)  # fmt: skip
