"""A cage on a chain, in five. The bass never stops stepping down, and each floor adds its own noise."""

from kickback.content.music.drums import CRASH
from kickback.content.music.instruments import BELLS, CHUG, GREAT_BELL, GROWLING_BASS, WIDE_PAD
from kickback.content.music.orchestra import CHAIN, HORN, SPICCATO, TROMBONES, VIOLIN
from kickback.content.music.standard import piece
from kickback.core.score import Part, Section, Struck, Track
from kickback.core.sound import PIPE, Click, Noise, Ring, Thump

PAWL = Struck(level=-35, drive=3, pan=0.3, bottom=90, reverb=0.5, layers=(
    Thump(330, 130, 0.08), Ring(392, 0.22, PIPE, gain=0.6), Click(1900, gain=0.7),
))  # fmt: skip
BRAKE = Struck(level=-42, drive=2, width=0.8, reverb=0.5, layers=(
    Noise(5200, 3600, 0.4, rise=0.15, hold=0.2, octaves=0.4), Noise(1100, 700, 0.5, flutter=24, gain=0.6),
))  # fmt: skip

BAND = {
    "pad": Part(WIDE_PAD, Track.HARMONY, gain=1),
    "winch": Part(SPICCATO, Track.HARMONY, 4, gain=2),
    "peal": Part(BELLS, Track.HARMONY, 4),
    "toll": Part(GREAT_BELL, Track.HARMONY, 3, gain=-2),
    "chain": Part(CHAIN, Track.DRUMS),
    "pawl": Part(PAWL, Track.DRUMS),
    "brake": Part(BRAKE, Track.DRUMS),
    "bass": Part(GROWLING_BASS, Track.BASS, 2),
    "guitar": Part(CHUG, Track.BASS, 3, gain=-3),
    "horn": Part(HORN, Track.LEAD),
    "trombones": Part(TROMBONES, Track.LEAD, 3, gain=-1),
    "fiddle": Part(VIOLIN, Track.LEAD, 5, gain=-5),
}

# A bar is three, three, two and two.
THEME = """1'-- 7-- 5- 6- | 5-- 4-- 2- -. | 6-- 5-- 3- 4- | 3-- 2-- -- .. |
           4-- 6-- 1'- 2'- | /3'-- 2'-- 7- 5- | 6-- 1'-- 6- 4- | /5-- --- 2- .."""
FURNACE = """3'-- --- 1'- 3'- | /4'-- --- 2'- 7- | 5'-- 4'-- 3'- 2'- | /3'-- 1'-- -- .. |
             6-- 1'-- 3'- 6'- | /5'-- 4'-- 2'- 4'- | /5' | --- --- 2'- #7-"""
LOWERING = {
    "kick": "x.. x.. .. .. | x.. x.. .x ..", "snare": "... ... x. .o | ... ..o x. x.", "hat": "xoo xoo xo xo",
    "chain": "..x ..x .. .x", "pawl": "... ... .. x.",
}  # fmt: skip
LURCH = {"snare": "... x.o xx ..", "high": ".xx ... .. ..", "mid": "... .x. .. x.", "low": "... ... .. xx"}
RIFF, JAMMED = "R!.R R!.R R'. F.", "R!.. R!.. .. .. | R!.. R!.. RR RR"

A = Section("i | VII | VI | v | iv | III | iv | V").of(
    LOWERING, CRASH, pad="X", winch="DCA DCA DB CA", bass=RIFF, horn=THEME, toll="1 | .*7"
)
BELFRY = A.of(peal=". | 1'76 543 2- 1- | . | 1'57 463 52 1- | . | 3'2'1' 765 4- 3- | . | .", toll="R | .")
CLAMPS = Section("i | i | VI | VI | iv | iv | Vsus | V").of(
    kick="x.. x.. .. ..", pawl="x.. x.. .. .. | x.. x.. xx xx", brake=". . . x . | .", chain="ooo ooo xo xo",
    snare=". | ... ... x. x.", pad="X", winch="... ... DD DD | .", bass=JAMMED, guitar=JAMMED,
    trombones="... ... 1'!- 7!- | 5! | ... ... 6!- 5!- | 3! | ... ... 4!- 3!- | 1! | 2!-- 1!-- 2!- 4!- | /5!",
)  # fmt: skip
B = A.over("VI | VII | i | i | VI | VII | Vsus | V").of(
    horn=FURNACE, kick="x.. x.. x. x.", snare="..o x.. .. x.", open="..x ..x .x .x", anvil="... ... x. ..",
    winch="ACD ECD EC DC", bass="R!RR R!RR R'R FR", guitar=RIFF,
)  # fmt: skip

SCORE = piece(
    "C minor", 154, BAND, "cage belfry clamps furnace plunge pit", beats=5, pump=0.35,
    cage=A.softer(0.7).ending(LURCH),
    belfry=BELFRY.of(trombones="R").softer(0.5).ending(LURCH),
    clamps=CLAMPS.ending(snare="o.o o.o oo oo | oox oxx xx x!x!", swell=". x . . ."),
    furnace=B.softer(0.7).ending(LURCH),
    plunge=BELFRY.of(trombones=THEME, fiddle="F | T", guitar=RIFF, ride="x.. x.. x. x.").softer(1).ending(LURCH),
    pit=B.of(trombones=FURNACE, fiddle="T", toll="R", pedal=".xx .xx .x .x").softer(1.4).ending(LURCH),
)  # fmt: skip
