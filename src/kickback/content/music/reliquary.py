"""The first act, half remembered: scraps of its four tunes drift by on a worn tape, over a skipping beat."""

from dataclasses import replace

from kickback.content.music import bazaar, core, foundry, spire
from kickback.content.music.devices import opening
from kickback.content.music.drums import BUILD, CRASH, SNARE_FILL
from kickback.content.music.instruments import FLUTE, KEYS, REED, ROUND_BASS, SAW_LEAD, WIDE_PAD
from kickback.content.music.orchestra import MUSIC_BOX, SOPRANO
from kickback.content.music.standard import piece
from kickback.core.score import Part, Section, Struck, Synth, Track
from kickback.core.sound import Click, Noise


def _on_tape(synth: Synth) -> Synth:
    return replace(synth, level=-31, voices=2, detune=13, width=0.6, top=2000, bottom=260, echo=0.5)


# A chord played backward: it swells, and stops dead.
REWIND = replace(WIDE_PAD, level=-36, voices=3, sweep=-2.6, sweep_time=0.6, attack=0.95, release=0.02)
CRACKLE = Struck(level=-47, width=1.0, layers=(
    Click(4200, 0.005, at=(0.0, 0.13, 0.17, 0.41, 0.66, 0.7, 0.88)), Noise(5000, 5000, 0.2, hold=0.8, gain=0.04),
))  # fmt: skip

BAND = {
    "keys": Part(KEYS, Track.HARMONY, 3, gain=3),
    "rewind": Part(REWIND, Track.HARMONY, 3),
    "box": Part(MUSIC_BOX, Track.HARMONY, 4, gain=1),
    "crackle": Part(CRACKLE, Track.HARMONY),
    "bass": Part(ROUND_BASS, Track.BASS, 2, gain=1.5),
    "ghost": Part(replace(SOPRANO, attack=0.015, release=0.06, gate=0.85, echo=0.5), Track.LEAD, 3, gain=1),
    "reed": Part(_on_tape(REED), Track.LEAD),
    "saw": Part(_on_tape(SAW_LEAD), Track.LEAD),
    "flute": Part(_on_tape(FLUTE), Track.LEAD),
}

THEME = """1'--7 --5- 6-5- ---- | .... ..5- 7-1'- -.3'- | 2'--1' --6- 1'-6- ---- | .... ..4- 6-1'- -.2'- |
           3'--2' --7- 2'-7- ---- | .... ..5- 7-2'- -.3'- | /2'--- --7- 5--4 --2- | /5--- ---- .... ...."""
LONGING = """5' - - - 3' - 2' 3' | /4' - - - 2' - 7 - | 2' - - 3' - - 5' - | /3' - - - 1' - . . |
             5' - - - 7' - 5' - | /6' - - - 4' - 1' - | 2' - - 4' - - 3' 2' | /2' - - - - - . ."""
TWO_STEP = {
    "kick": "x... .... ..x. .... | x... ...x ..x. ....", "snare": ". x . x",
    "rim": ".... ...x .x.. .... | ...x .... .x.. ..xo",
    "hat": "..xo ..x. .ox. ..xo", "shaker": "xo.o xo.o xo.o xo.o",
}  # fmt: skip


def _first(tune: str) -> str:
    return opening(tune, 4) + " | .*4"


def _second(tune: str) -> str:
    return ".*4 | " + opening(tune, 4)


A = Section("i9 | i7 | IV9 | IV7 | III7 | III7 | v7 | v7").of(
    TWO_STEP, CRASH, keys="X--X --.. ..X- -...", rewind=". | . . X -", crackle="x x", ghost=THEME,
    box=". | ..D. .C.. A... ....", bass="R--. ..R. ..F,- .R.. | R--. ...R ..R'- .F..",
)  # fmt: skip
B = A.over("III7 | VII | v7 | i7 | III7 | IV | VII | v7").of(
    ghost=LONGING, keys="X--- --X- ..X- --X-", box="A.C. D.C. E.C. D.B.", clap=". x . x", open=".x .x .x .x",
    kick="x... ..x. ..x. ....", bass="R-.R ..R- ..R'. F-R.",
)  # fmt: skip
SCRAPS = A.of(ghost=".", keys="X - - X - - - -")

SCORE = piece(
    "A dorian", 122, BAND, "scattered ring adrift stack path hole", pump=0.4, swing=0.24,
    scattered=A.ending(SNARE_FILL),
    ring=SCRAPS.over("i7 | i7 | IV | i7 | i7 | i7 | III | IV").of(
        reed=_first(bazaar.OPEN), saw=_second(foundry.THEME), tek="...o x.xo ..oo x.oo *4 | .*4",
        anvil=".*4 | .... ..x. .... .... *4",
    ).ending(SNARE_FILL),
    adrift=B.ending(SNARE_FILL),
    stack=SCRAPS.over("i7 | i7 | III | VII | i7 | III7 | IV | VII").of(
        flute=_first(spire.OUTWARD), saw=_second(core.THEME), low="x..x ..x. .... x.o. *4 | .*4",
        kick="x . . . *4 | x x x x *4",
    ).ending(BUILD),
    path=A.of(box=THEME, flute=". | T? | . | F?", clap=". x . x").ending(SNARE_FILL),
    hole=B.of(reed="T? | F?", rewind="X X", ride="x x x x").softer(0.7).ending(SNARE_FILL),
)  # fmt: skip
