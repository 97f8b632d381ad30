"""Machines with a swagger, for any map: a syncopated bass, organ chops and an anvil."""

from kickback.content.music.drums import BACKBEAT, BUILD, CRASH, HALF_TIME, SNARE_FILL, TOM_FILL
from kickback.content.music.instruments import BELLS, DRIVEN_BASS, ORGAN, PLUCK, SAW_LEAD, WIDE_PAD
from kickback.content.music.standard import piece
from kickback.core.score import Part, Section, Track

BAND = {
    "pad": Part(WIDE_PAD, Track.HARMONY, gain=-1),
    "organ": Part(ORGAN, Track.HARMONY),
    "arp": Part(PLUCK, Track.HARMONY),
    "bells": Part(BELLS, Track.HARMONY),
    "bass": Part(DRIVEN_BASS, Track.BASS, 2),
    "lead": Part(SAW_LEAD, Track.LEAD),
    "under": Part(SAW_LEAD, Track.LEAD, 3, gain=-5),
}

CALL = "1-.1 3-4- /5--- ..45 | 7-5- 4-3- 4-31 ---- | "
THEME = f"{CALL} 3-.3 5-7- /1'--- ..71' | 6--- 4--- .... .... | {CALL} 2-.2 4-5- /7--- 6-5- | 4-6- --4- /1--- ...."
ANTHEM = """7 - - - 5 - 7 1' | /2' - - - 7 - 4 - | 6 - - - 4 - 6 7 | /1' - - - 5 - . . |
            7 - - - 5 - 7 1' | 2' - - - /4' - 2' - | 1' - - - 6 - 1' - | 2' - - 7 - - 5 -"""

A = Section("i7 | i7 | III | IV | i7 | i7 | VII | IV").of(
    BACKBEAT, CRASH, pad="X", organ="..X. .X.. ..X- ....", lead=THEME,
    bass="R!-.R ..R'!. .RR. F,.R. | R!-.R ..R'!. .RRR'! .FT.",
    bells=".*3 | .... .... 1'-6- 4-1- | .*3 | .... .... .456 71'--",
)  # fmt: skip
FULL = A.of(arp="A.CA .CD. A.CA .DCB", anvil=".... ..x. .... .... | .... ..x. .... .x.o", clap=". x . x")
B = FULL.over("III | VII | IV | i | III | VII | IV | v").of(
    lead=ANTHEM,
    organ="X?",
    bells=".",
    arp="ABCD BCDE ABCD EDCB",
    open=".x .x .x .x",
    bass="R!.RR R'.RR R!.RR R'.FR",
)
COOLING = Section("i7 | III | IV | v7").of(
    HALF_TIME, crash="x | .*3", anvil=". x . . . x . o", pad="X", bass="R - - R", bells="R T F -", lead="F?"
)

SCORE = piece(
    "F# dorian", 116, BAND, "a full b cooling again peak", pump=0.4, swing=0.1,
    a=A.ending(SNARE_FILL),
    full=FULL.ending(TOM_FILL),
    b=B.ending(SNARE_FILL),
    cooling=COOLING.softer(2).ending(BUILD),
    again=FULL.of(under=THEME, shaker="xoxo xoxo xoxo xoxo").ending(SNARE_FILL),
    peak=B.of(under=ANTHEM, ride="x x x x", bells="F' | T'").ending(TOM_FILL),
)  # fmt: skip
