"""After the fight: slow keys, a flute, and a beat that is in no hurry."""

from kickback.content.music.instruments import BELLS, FLUTE, GLASS, KEYS, ROUND_BASS, WIDE_PAD
from kickback.content.music.standard import piece
from kickback.core.score import Part, Section, Track

BAND = {
    "pad": Part(WIDE_PAD, Track.HARMONY, gain=-3),
    "keys": Part(KEYS, Track.HARMONY, 3, gain=3),
    "arp": Part(GLASS, Track.HARMONY, gain=-3),
    "bells": Part(BELLS, Track.HARMONY, gain=-1),
    "bass": Part(ROUND_BASS, Track.BASS, 1),
    "flute": Part(FLUTE, Track.LEAD, 3),
    "high_flute": Part(FLUTE, Track.LEAD, gain=-1),
}

THEME = """. . 5 1' 2' - /3' - | 3' - - 2' 1' - - - | . . 5 7 1' - /3' - | 2' - - - - - . . |
           . . 4 6 1' - /3' - | 3' - - 2' 1' - 6 - | 5 - - - 1' - - - | /#7 - - - - - . ."""
LONGING = """5' - - - 3' - 1' - | /4' - - - 2' - 7 - | 3' - - 2' 3' - /5' - | 1' - - - - - . . |
             /6' - - - 4' - 3' - | 4' - - - 2' - 7 - | 3' - 5' - 3' - 1' - | 1' - - - /#7 - - ."""
BRUSH = {"rim": ".... x... .... x.xo", "mid": ".... .... .... .o..", "low": ".... .... .... ...o"}

A = Section("i9 | VI7 | III | VII | iv7 | VI7 | Vsus | V").of(
    kick="x... ...o ..x. ....", rim=". x . x", shaker="x.oo x.oo x.oo x.oo", pad="X", keys="A C D B E C D B",
    bass="R'--- ---R' ..R'- --F-", flute=THEME, bells=".*3 | . . 5 4 2 - 7, - | .*3 | . . 2 #7, 5, - - -",
)  # fmt: skip
B = A.over("VI7 | VII | III | i | iv7 | VII | III VI | Vsus V").of(
    flute=LONGING, hat="o.x. o.x. o.xo o.x.", snare=". o . o", arp="A.CA .DC. B.DB .EC.", keys="X? - - X? - - - -",
    bells=".*3 | . . 1' 7 5 - 3 - | .*4", crash="o | .*7",
)  # fmt: skip

SCORE = piece(
    "A minor", 84, BAND, "a b again last", pump=0.25, swing=0.16,
    a=A.ending(BRUSH),
    b=B.ending(BRUSH),
    again=A.of(flute=".", high_flute=THEME, arp="A.CA .DC. B.DB .EC.", ride="o x o x").ending(BRUSH),
    last=B.of(keys="A C D B E C D B", high_flute="T?", clap=". o . o").ending(BRUSH),
)  # fmt: skip
