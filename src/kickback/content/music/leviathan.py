"""A storm at sea, in six: war drums and trombones roll two long beats against three short, and strings coil."""

from kickback.content.music.drums import CRASH
from kickback.content.music.instruments import CHOIR
from kickback.content.music.maw import WHALE
from kickback.content.music.orchestra import GONG, HORN, REESE, SPICCATO, STRINGS, TROMBONES, WAR_DRUM
from kickback.content.music.standard import piece
from kickback.core.score import Part, Section, Track

BAND = {
    "coils": Part(SPICCATO, Track.HARMONY, 3, gain=2),
    "spray": Part(SPICCATO, Track.HARMONY, 5, gain=-3),
    "strings": Part(STRINGS, Track.HARMONY),
    "choir": Part(CHOIR, Track.HARMONY),
    "drum": Part(WAR_DRUM, Track.DRUMS, gain=-3.5),
    "gong": Part(GONG, Track.DRUMS),
    "bass": Part(REESE, Track.BASS, 2),
    "jaws": Part(TROMBONES, Track.BASS, 2, gain=-2),
    "horns": Part(HORN, Track.LEAD),
    "trombones": Part(TROMBONES, Track.LEAD, 3),
    "whale": Part(WHALE, Track.LEAD),
}

# A bar is three, three, two, two and two.
THEME = """1'-- 7-- 5- -- 5- | /6-- --- 4- 2- 4- | /5-- --- 3- 1- 3- | 4-- 2-- /7,- -- .. |
           1-- 3-- 6- 1'- 3'- | /2'-- --- 1'- 6- 4- | 7-- 2'-- 4'- 3'- 2'- | /1'-- --- -- -- .."""
BREACH = """4-- 6-- 1'- -- 4'- | /3'-- --- 1'- 6- 1'- | 2'-- --- 4'- 3'- 2'- | /1'-- --- 5- -- .. |
            4-- 6-- 1'- 4'- 5'- | /6'-- --- 5'- 3'- 1'- | 4'-- 2'-- 7- 2'- 4'- | /2'-- --- -- -- .."""
SWELL = {
    "kick": "x.. x.. .. x. ..", "drum": "x.. ..o x. .. x. | x.o x.o x. x. xo", "snare": "... ... x. .. x.",
    "rim": ".xx .xx .x .x .x", "shaker": "xoo xoo xo xo xo", "hat": "x.o x.o x. x. xo", "gong": "x | .*7",
}  # fmt: skip
BREAKERS = {
    "kick": "x.x x.x .x .x ..",
    "open": "..x ..x .x .x .x",
    "crash": "x | .",
    "mid": "... ... .. .x xx",
}
CRASHING = {
    "high": "... xxx .. .. ..",
    "mid": "... ... xx x. ..",
    "low": "... ... .. .x xx",
    "snare": "x.. ... .. .. xx",
}
HEAVE = "R!-R R!-R R- F,- R-"

A = Section("i | II | i | vii | VI | II | vii | i").of(
    SWELL, CRASH, strings="X", coils="ABA CBA DC BC BA", bass=HEAVE, jaws="R!-. R!-. .. .. .. | .", trombones=THEME,
    horns="F? | T?",
)  # fmt: skip
B = A.over("iv | VI | II | i | iv | VI | vii | II").of(
    BREAKERS, horns=BREACH, trombones="R", choir="X", coils="ACD ECD EC DC BC", jaws="R!-. R!-. R. R. R."
)
# It is under the floor: two notes, which come closer together.
HUNT = Section("i | i | i | i | II | II | vii | II").of(
    kick="x.. ... .. .. ..", drum="x.. o.. .. .. .. *4 | x.. x.. x. x. x. *4", shaker="xoo xoo xo xo xo", gong="x | .*3",
    strings="X", spray="A?A?A? A?A?A? B?B? A?A? B?B?",
    bass="1-- 2-. .. .. .. *2 | 1-- 2-- 1- 2- .. *2 | 2-1 2-1 2- 1- 2- *2 | 212 121 21 21 21 *2",
    whale="1' - /7 | /5 | /6 - /5 | - . . | 2' - /1' | /6 | /7 - /2' | /4'",
)  # fmt: skip

SCORE = piece(
    "E phrygian", 158, BAND, "rising breach hunt flood swallow", beats=6, pump=0.25,
    rising=A.softer(1).ending(CRASHING),
    breach=B.softer(1).ending(CRASHING),
    hunt=HUNT.ending(snare="o.o o.o oo oo oo | oox oxx xx xx x!x!", swell=". x ."),
    flood=A.of(horns=THEME, choir="X", spray="DCB DCB AB CD CB", ride="x.. x.. x. x. x.").softer(1.5).ending(CRASHING),
    swallow=B.of(trombones=BREACH, spray="EDC EDC ED CD CB", pedal=".x. .x. x. x. xx").softer(1.5).ending(CRASHING),
)  # fmt: skip
