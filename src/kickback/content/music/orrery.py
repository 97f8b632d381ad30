"""Clockwork in seven. Wheels of three, four and five notes turn against the bar, under a harpsichord."""

from kickback.content.music.devices import cycled
from kickback.content.music.instruments import DRIVEN_BASS, GLASS, MARIMBA, REED, WHISTLE
from kickback.content.music.orchestra import HARPSICHORD, HORN, MUSIC_BOX, STRINGS
from kickback.content.music.standard import piece
from kickback.core.score import Part, Section, Struck, Track
from kickback.core.sound import WOOD, Click, Noise, Ring

TICK = Struck(
    level=-39, drive=2, pan=0.55, reverb=0.2, layers=(Ring(1750, 0.035, WOOD), Click(5000, gain=0.7))
)
TOCK = Struck(
    level=-37, drive=2, pan=-0.55, reverb=0.2, layers=(Ring(760, 0.06, WOOD), Click(2000, gain=0.5))
)
WINDING = Struck(level=-42, width=0.6, layers=(Noise(3800, 6000, 0.1, hold=0.4, octaves=1.0, flutter=30),))

BAND = {
    "strings": Part(STRINGS, Track.HARMONY, gain=-1),
    "keys": Part(HARPSICHORD, Track.HARMONY, 3),
    "three": Part(MUSIC_BOX, Track.HARMONY, 5, gain=-1),
    "four": Part(MARIMBA, Track.HARMONY, 4, gain=-2),
    "five": Part(GLASS, Track.HARMONY),
    "tick": Part(TICK, Track.DRUMS),
    "tock": Part(TOCK, Track.DRUMS),
    "winding": Part(WINDING, Track.DRUMS),
    "bass": Part(DRIVEN_BASS, Track.BASS, 2),
    "oboe": Part(REED, Track.LEAD),
    "bird": Part(WHISTLE, Track.LEAD, 4, gain=-1),
    "sun": Part(HORN, Track.LEAD, 3, gain=-2),
}

# A bar is two sevens, each of two, two and three.
THEME = (
    """1'- 7- 5-6  5- -- 345 | 6- 4- 2-4  6- -- 71'2' | 3'- 1'- 6-1'  7- 5- 357 | 2'- 7- 567  /6- -- -.."""
)
TURN = """1'- 7- 5-6  5- -- 571' | 2'- 4'- 2'-1'  6- -- 61'2' | 3'- 1'- 6-1'  2'- 7- 567 | 6- 4- 246  /5- -- -.."""
FLARE = """3'- -- 1'2'3'  6'- -- 5'-3' | /5'- -- 3'2'7  3'- -- -.7 | 2'- 4'- 6'-4'  4'- 2'- 71'2' |
           2'- 5'- 2'1'7  /2'- -- -.."""
THREE, FOUR, FIVE = (cycled(wheel, 14, 4) for wheel in ("C . A", "A C B D", "E . C D ."))
ESCAPEMENT = {"tick": "x. .. x.. x. .. x.o", "tock": ".. x. ..x .. x. .x."}
MOVEMENT = {
    "kick": "x. .. x.. x. .x ...", "snare": ".. x. ..o .. x. x.o", "hat": "xo xo xoo xo xo xoo",
    "crash": "x | .*3",
}  # fmt: skip
STRIKING = {"snare": ".. x. ..o x. xo xxx", "high": ".. .. ... .x .. ...", "low": ".. .. ... .. .. x.x"}
REWOUND = {"winding": ". . . . . x .", "snare": ".. x. ..o .. x. ..."}

A = Section("I | II | vi iii | V II").of(
    MOVEMENT, ESCAPEMENT, keys="AC BC ACD AC BC DCB", strings="X?", three=THREE, oboe=THEME,
    bass="R!. R'. R.F R!. R'R .FR",
)  # fmt: skip
CLOSE = A.over("I | II | vi V | II I").of(oboe=TURN, four=FOUR)
B = CLOSE.over("vi | iii | II vii | V II").of(
    oboe=FLARE, strings="X", keys="X. X. X.X X. X. XX.", kick="x. x. x.. x. x. x..", open=".x .x ..x .x .x ..x",
    bass="RR' RR' RFR' RR' RR' FTR",
)  # fmt: skip
BARE = Section("I7 | II | I7 | vii").of(
    ESCAPEMENT, kick="x. .. ... x. .. ...", shaker="xo xo xoo xo xo xoo", winding=". | . . . x . . .", strings="X",
    three=THREE, four=FOUR, five=FIVE, bass="R- -- --R R- -- F-.",
    bird="1'- -- 7-- 5- -- --- | 6- -- --- -- -- 4-- | /5- -- --- 3- -- 7-- | /2'- -- --- -- -- -..",
)  # fmt: skip

SCORE = piece(
    "F lydian", 148, BAND, "wound meshed flare bare rings hours corona noon", beats=7, pump=0.3,
    wound=A.softer(1).ending(REWOUND),
    meshed=CLOSE.softer(0.7).ending(STRIKING),
    flare=B.softer(1.5).ending(STRIKING),
    bare=BARE.softer(1).ending(snare="o. o. o.o oo ox xxx"),
    rings=A.of(four=FOUR, five=FIVE, sun="R R T F").softer(0.5).ending(REWOUND),
    hours=CLOSE.of(five=FIVE, sun=TURN, clap=".. x. ... .. x. x..").softer(1).ending(STRIKING),
    corona=B.of(oboe=".", sun=FLARE, bird=FLARE, five=FIVE).softer(1.5).ending(REWOUND),
    noon=B.of(sun=FLARE, five=FIVE, ride="x. x. x.x x. x. x.x").softer(2).ending(STRIKING),
)  # fmt: skip
