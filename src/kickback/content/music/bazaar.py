"""A market at dusk, at a run: a reed calls, an oud answers, and goblet drums ride a dance beat."""

from kickback.content.music.drums import BUILD, CRASH, FOUR_ON_THE_FLOOR, HALF_TIME, SNARE_FILL, TOM_FILL
from kickback.content.music.instruments import CHOIR, DRIVEN_BASS, OUD, PLUCK, REED, WIDE_PAD
from kickback.content.music.standard import piece
from kickback.core.score import Part, Section, Track

BAND = {
    "pad": Part(WIDE_PAD, Track.HARMONY),
    "choir": Part(CHOIR, Track.HARMONY),
    "arp": Part(PLUCK, Track.HARMONY),
    "oud": Part(OUD, Track.HARMONY, 3),
    "bass": Part(DRIVEN_BASS, Track.BASS, 2),
    "reed": Part(REED, Track.LEAD),
    "double": Part(OUD, Track.LEAD, 5, gain=-4),
}

CALL = "5--5 --4- 3-43 2-1- | 2-/3- ---- ..1- 3-4- | 6--6 --5- 4-54 2-4- | /5--- ---- .... .... | "
OPEN = CALL + "1'--1' --7- 6-76 5-4- | /6--- --5- 4--- 2-4- | 7--7 --6- 4-54 2-4- | /5--- --43 ---- ...."
CLOSED = (
    CALL + "1'--1' --2'- 1'-76 5-4- | /6--- --7- 2'--- 1'-6- | 4--4 --3- 2-32 1-7,- | /1--- ---- .... ...."
)
RIFF = "R-.R ..F. R'-.F ..T. *3 | 1-.. ..56 71'76 5432 | R-.R ..F. R'-.F ..T. *3 | 1-.. ..12 3456 5432"
SOAR = """1' - - - - 7 6 7 | 1' - /4' - 3' 2' 1' - | 2' - - - - 1' 7 1' | 2' - /4' - 2' 1' 7 - |
          6 - - 7 - - /2' - | 1' - - 7 - - 4 - | 6 - 5 4 2 - 4 - | /5 - - - 3 - - ."""
MAQSUM = {"dum": "x.x. .... x... ....", "tek": "...o x.xo ..oo x.oo | ...o x.xo .oxo x.xx"}

A = Section("I | I | II | I | iv | II | vii | I").of(
    FOUR_ON_THE_FLOOR, MAQSUM, CRASH, pad="X", oud=RIFF, reed=OPEN, bass="R?.R!R ..R!R ..R!R .RR'R"
)
FULL = A.of(reed=CLOSED, clap=". x . x", arp="ACDA CDAC DACD ECDC")
B = FULL.over("iv | iv | vii | vii | II | vii | II | I").of(
    reed=SOAR,
    open=".x .x .x .x",
    hat="oo.o oo.o oo.o oo.o",
    oud="R - - F - - R' -",
    bass="R?RR'!R .RR'!R .RR'!R .RF!R",
)
ALLEY = Section("I | II | I | vii | I | II | vii | II").of(
    HALF_TIME, MAQSUM, CRASH, choir="X", bass="R--- --R- ---- ..RR", shaker="xoxo xoxo xoxo xoxo",
    oud="5555 5-4- 3-43 2-1- | . | 3333 3-4- 5-65 4-3- | . | 1'1'1'1' 1'-7- 6-76 5-4- | . | "
        "2222 4444 7777 4444 | 2222 4444 6666 2'2'2'2'",
    reed=". | 2 - /4 - - 3 2 - | . | 4 - /7 - - 6 4 - | . | 6 - /2' - - 1' 6 - | 7 | /2'",
)  # fmt: skip

SCORE = piece(
    "D hijaz", 126, BAND, "a full b alley crowd peak",
    a=A.softer(1).ending(SNARE_FILL),
    full=FULL.ending(TOM_FILL),
    b=B.ending(SNARE_FILL),
    alley=ALLEY.softer(2).ending(BUILD),
    crowd=FULL.of(double=CLOSED, shaker="xoxo xoxo xoxo xoxo").ending(SNARE_FILL),
    peak=B.of(double=SOAR, choir="X'?", ride="x x x x").ending(TOM_FILL),
)  # fmt: skip
