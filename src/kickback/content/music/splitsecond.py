"""Against the clock: drum and bass at a sprint, with a ticking arpeggio and a hook that never lands on the beat."""

from kickback.content.music.drums import BREAKBEAT, BUILD, CRASH, FOUR_ON_THE_FLOOR, SNARE_FILL, TOM_FILL
from kickback.content.music.instruments import CHUG, DRIVEN_BASS, GLASS, KEYS, PLUCK, SAW_LEAD, WIDE_PAD
from kickback.content.music.standard import piece
from kickback.core.score import Part, Section, Track

BAND = {
    "pad": Part(WIDE_PAD, Track.HARMONY),
    "keys": Part(KEYS, Track.HARMONY),
    "tick": Part(PLUCK, Track.HARMONY, 5, gain=-1),
    "bass": Part(DRIVEN_BASS, Track.BASS, 2, gain=-1.5),
    "guitar": Part(CHUG, Track.BASS, 2, gain=-3),
    "lead": Part(SAW_LEAD, Track.LEAD),
    "shine": Part(GLASS, Track.LEAD, 5),
}

ROLLING, CHASING = "R!-RR ..R- R!-RR ..R'R", ".R .R .R R'R"
CALL = """5 - - 1' - - 7 - | 5 - 4 5 - - . 3 | 6 - - 1' - - 3' - | 2' - 1' 2' - - . 7 |
          5 - - 1' - - 3' - | /4' - 3' 1' - - . 5 | """
OPEN = CALL + "6 - - 1' - - 4' - | /2' - - - . 7 1' 2'"
CLOSED = CALL + "6 - 1' - 7 - 2' - | /1' - - - - - . ."
STRAIGHT = """/3' - - - - - 1' 3' | 4' - - 2' - - 7 - | /5' - - - - 3' 2' 1' | 2' - - 7 - - 5 - |
              /3' - - - - - 1' 3' | 4' - - 5' - - 4' - | 4' - 3' - 1' - 6 - | 7 - - - /2' - - -"""

SET = Section("i | i | VI | VII | i | i | iv | VII").of(
    BREAKBEAT, CRASH, pad="X", bass=ROLLING, tick="ACAC ACAD ACAC BCAB", lead=OPEN
)
GO = SET.over("i | i | VI | VII | i | i | VI VII | i").of(
    lead=CLOSED, guitar="R! - . R . R R! .", shaker="xoxo xoxo xoxo xoxo"
)
BEND = GO.over("VI | VII | i | v | VI | VII | iv | v").of(
    lead=STRAIGHT, ride="x x x x", keys="X - . X - . X -", tick="A,B,C,A BCBA C,ABC DCBA"
)
TUBE = Section("iv | iv | VI | VI | i | i | VII | VII").of(
    FOUR_ON_THE_FLOOR, CRASH, open=".x .x .x .x", pad="X", bass=CHASING, tick="A,.A. C.A. B,.B. C.B.",
    lead="""4 . 6 . 1' . 6 . | 4 . 6 . 1' - 3' - | 6 . 1' . 3' . 1' . | 6 . 1' . 3' - 4' - |
            5 . 1' . 3' . 1' . | 5 . 1' . 3' - 5' - | 4' - - 2' - - 7 - | /2' - - - - - . .""",
)  # fmt: skip

SCORE = piece(
    "G# minor", 176, BAND, "set go bend tube lap kick sprint bell tape", pump=0.45,
    set=SET.softer(1).ending(SNARE_FILL),
    go=GO.ending(TOM_FILL),
    bend=BEND.ending(SNARE_FILL),
    tube=TUBE.softer(2).ending(BUILD),
    lap=SET.of(shine=OPEN, open=". . . . . . . x", keys=". X . X").ending(SNARE_FILL),
    kick=GO.of(shine=CLOSED, clap=". x . x").ending(TOM_FILL),
    sprint=TUBE.of(guitar="R! - . R . R R! .", keys="X - . X - . X -", clap=". x . x").softer(1).ending(BUILD),
    bell=BEND.of(shine=STRAIGHT, clap=". x . x", anvil=". . . x | ."),
    tape=GO.of(shine=CLOSED, ride="x x x x", keys="X - . X - . X -").ending(TOM_FILL),
)  # fmt: skip
