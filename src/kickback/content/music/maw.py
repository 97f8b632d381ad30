"""Something very large, asleep under water: its pulse, its breath, and a song that slides down the act's motif."""

from kickback.content.music.orchestra import GONG, HARP, MONKS, REESE, STRINGS, TROMBONES, WAR_DRUM
from kickback.content.music.standard import piece
from kickback.core.score import Part, Section, Shape, Struck, Synth, Track
from kickback.core.sound import STONE, Click, Noise, Ring, Thump

WHALE = Synth(
    level=-31, shape=Shape.SQUARE, voices=2, detune=5, width=0.4, cutoff=1500, sweep=-1.9, sweep_time=0.35,
    resonance=3.0, attack=0.14, release=0.4, vibrato=20, scoop=1.2, reverb=0.9, echo=0.4,
)  # fmt: skip
STALACTITE = Struck(level=-37, pitch=440, pan=0.4, reverb=0.8, echo=0.5, layers=(
    Ring(440, 0.5, (1.0, 1.004)), Ring(440, 0.1, (2.76, 5.4), gain=0.5), Click(4200, gain=0.2),
))  # fmt: skip
HEART = Struck(level=-25, drive=1.8, bottom=38, pumps=True, layers=(Thump(105, 50, 0.26, hold=0.03),))
BREATH = Struck(level=-40, width=1.0, reverb=0.5, layers=(Noise(700, 4800, 1.0, rise=1.1, octaves=2.8),))
SCREE = Struck(level=-36, drive=2, pan=-0.35, reverb=0.7, layers=(
    Ring(620, 0.07, STONE, at=(0, 0.03)), Noise(4200, 3000, 0.12), Click(2000),
))  # fmt: skip

BAND = {
    "throats": Part(MONKS, Track.HARMONY, 2, gain=-2),
    "strings": Part(STRINGS, Track.HARMONY, 3),
    "drops": Part(STALACTITE, Track.HARMONY),
    "ripples": Part(HARP, Track.HARMONY, 3, gain=-2),
    "heart": Part(HEART, Track.DRUMS),
    "breath": Part(BREATH, Track.DRUMS),
    "scree": Part(SCREE, Track.DRUMS),
    "drum": Part(WAR_DRUM, Track.DRUMS, gain=-2),
    "gong": Part(GONG, Track.DRUMS),
    "bass": Part(REESE, Track.BASS, 1),
    "whale": Part(WHALE, Track.LEAD, 3),
    "depths": Part(TROMBONES, Track.LEAD, 2, gain=-3),
}

SONG = "1' - - /7 /5 - - - | /6 - - - /4 - /2 - | /5 - - - - - /3 /4 | /2 - - - - - . ."
CALL = "3' - - - /1' - /6 - | /7 - - /2' /4' - - - | /2' - - - /1' - /6 - | /1' - - - - - . ."
PULSE = {
    "heart": "xo.. .... xo.. ....", "breath": ". . x . | .", "scree": ".... x... ...o x... | .... x..o .... x.oo",
    "shaker": "x.oo x.oo x.oo xooo", "hat": "..x. ..x. ..x. ..xo", "gong": "x | .*3",
}  # fmt: skip
STIRRING = {
    "heart": "xo.. xo.. xo.. xo..",
    "drum": "...x ..x. ...x ..xx",
    "snare": ". x . x",
    "ride": "xoxo xoxo",
}
SURGE = {"drum": "...x ..x. x.xx xxxx", "swell": ". . . . . x . ."}

A = Section("i | II | i | vii").of(
    PULSE, throats="1 | -", strings="X", drops="..C. .... .A.. ..B. | .... D..C .... .A..", whale=SONG,
    bass="R--- ---- --R- R-2-",
)  # fmt: skip
B = A.over("VI | vii | II | i").of(
    whale=CALL, throats="X", ripples="ABCD EDCB ABCD EDCB", bass="R--R --R- R--R --F-"
)

SCORE = piece(
    "Bb phrygian", 63, BAND, "pool ripples eye stirring coils rising", pump=0.3,
    pool=A.softer(1),
    ripples=A.of(ripples="A.CD .C.. A.CD .E.C", drum="x . . . | x . . o", depths=". | . . R - | . | . . R -"),
    eye=B.ending(SURGE),
    stirring=A.over("iv | II | iv | vii").of(
        STIRRING, whale=". | . . /6' /4' | . | . . /4' /2'", depths="4!--4 --6!- 1'!--- 7-6- | 6!--- 4--- .... ...."
    ).softer(0.5),
    coils=A.of(STIRRING, depths=SONG, throats="X", bass="R-RR -R2- R-RR -R7,-").softer(1).ending(SURGE),
    rising=B.of(STIRRING, depths=CALL, strings="X'", crash="x | .").softer(1.2).ending(SURGE),
)  # fmt: skip
