"""A flagellants' march in twelve: monks chant the Dies irae to chains and a scourge, and a guitar weeps."""

from kickback.content.music.drums import CRASH
from kickback.content.music.instruments import CHOIR, CHUG, GREAT_BELL, GROWLING_BASS, SCREAMER
from kickback.content.music.orchestra import CHAIN, MONKS, PIPES, SPICCATO, TROMBONES, WAR_DRUM
from kickback.content.music.standard import piece
from kickback.core.score import Part, Section, Struck, Track
from kickback.core.sound import Click, Noise

SCOURGE = Struck(level=-34, drive=3, width=0.7, reverb=0.7, layers=(
    Click(4400), Noise(5200, 1500, 0.11, octaves=2.2), Noise(1200, 900, 0.03, at=0.012),
))  # fmt: skip

BAND = {
    "organ": Part(PIPES, Track.HARMONY, 3),
    "monks": Part(MONKS, Track.HARMONY, 3, gain=1),
    "mourners": Part(CHOIR, Track.HARMONY, gain=-1),
    "censer": Part(SPICCATO, Track.HARMONY, 4),
    "toll": Part(GREAT_BELL, Track.HARMONY, 3, gain=-2),
    "tread": Part(WAR_DRUM, Track.DRUMS, gain=-2),
    "chain": Part(CHAIN, Track.DRUMS, gain=2),
    "scourge": Part(SCOURGE, Track.DRUMS),
    "bass": Part(GROWLING_BASS, Track.BASS, 2, gain=-2),
    "guitar": Part(CHUG, Track.BASS, 2),
    "lead": Part(SCREAMER, Track.LEAD, 4),
    "trombones": Part(TROMBONES, Track.LEAD, 3),
}

# The old chant, which runs into the act's motif.
CHANT = "3 2 3 1 | 2 7, 1 - | 3 3 4 3 | 2 1 7, - | 1' 7 5 6 | 5 - 4 3 | 4 3 2 7, | 1 - - ."
LAMENT = """5-- --- 1'-- 2'-3' | /2'-- 7-- 1'-- --. | 3'-- --2' 1'-- 6-1' | /7-- --- 5-- --. |
            1'-- --2' 3'-- 5'-- | /5'-- --4' 3'-2' 1'-- | 4'-3' 1'-6 2'-1' 7-5 | /1'-- --- --- ..."""
MERCY = """6-- 1'-- 4'-- --3' | /3'-- --2' 1'-- 5-- | 6-- 1'-- 3'-- 6'-- | /5'-- --- --4' 3'2'1' |
           4'-- --5' 6'-- 4'-- | 5'-4' 3'-2' 3'-- 1'-- | 2'3'2' 1'2'1' 6-1' 4'-3' | /2'-- --- 7-- --."""
KNEELING = {
    "kick": "x.. ... ..x ...",
    "tread": "x . x .",
    "chain": "..x x.o ..x x.o",
    "scourge": ". . . x",
    "ride": "x x x x",
}
SHUFFLE = {"kick": "x.. ..x x.x ...", "snare": ". x . x", "hat": "x.o x.o x.o xoo", "scourge": ". | . . . x"}
FRENZY = {
    "kick": "x x x x",
    "pedal": ".xx .xx .xx .xx",
    "scourge": ". x . x",
    "tread": "x . . .",
    "crash": "x | .",
}
STUMBLE = {"snare": "... x.o x.. xxx", "high": "... ... .xx ...", "low": "... ... ... x.x"}
DRAGGED, STALKING = "R!-- --R R!-- ..R", "R!.R R.R R!.R RRR"

VIGIL = Section("i | V i | VI | V | i | i | iv V | i").of(
    KNEELING, CRASH, organ="X", monks=CHANT, toll="1 | .", bass=DRAGGED, guitar=DRAGGED,
    trombones="R-- --- ... ..R | R-- --R R-- ...",
)  # fmt: skip
RISEN = VIGIL.of(
    SHUFFLE, lead=LAMENT, trombones=".", censer="ABC DCB ABC DCB", bass=STALKING, guitar=STALKING
)
B = RISEN.over("iv | i | VI | V | iv | i | iv | V").of(lead=MERCY, monks="R", mourners="X", toll="R")

SCORE = piece(
    "F harmonic", 102, BAND, "vigil risen mercy links scourging", pump=0.25,
    vigil=VIGIL.softer(1).ending(STUMBLE),
    risen=RISEN.softer(0.5).ending(STUMBLE),
    mercy=B.softer(1).ending(STUMBLE),
    links=VIGIL.of(trombones=CHANT, mourners="X", anvil="..x ... ..x ...", toll="1 . 5, .").softer(1).ending(
        snare="o.o o.o ooo ooo | oox oxx xxx x!x!x!", swell=". . x ."
    ),
    scourging=RISEN.of(FRENZY, trombones=CHANT, mourners="X", guitar="R!RR RRR R!RR RRR").softer(2).ending(STUMBLE),
)  # fmt: skip
