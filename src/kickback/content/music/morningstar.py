"""The Absolute's music in a mirror: each tune and chord upside down, so that the motif that fell all act rises.

It leaves the same room for his cues.
"""

from kickback.content.music import absolute
from kickback.content.music.absolute import TIGHT_SNARE, making_room
from kickback.content.music.devices import upside_down
from kickback.content.music.drums import BUILD, CRASH, GALLOP, HALF_TIME, SNARE_FILL
from kickback.content.music.instruments import CHOIR, GROWLING_BASS, SCREAMER, STAB
from kickback.content.music.orchestra import PIPES, SOPRANO, STRINGS
from kickback.content.music.standard import piece
from kickback.core.score import Part, Section, Track

BAND = {
    "snare": Part(TIGHT_SNARE, Track.DRUMS),
    "organ": Part(making_room(PIPES), Track.HARMONY, 4, gain=-1),
    "choir": Part(making_room(CHOIR), Track.HARMONY, gain=-2),
    "strings": Part(making_room(STRINGS), Track.HARMONY, gain=-1.5),
    "bass": Part(making_room(GROWLING_BASS), Track.BASS, 2, gain=-2),
    "guitar": Part(making_room(STAB), Track.BASS, 3, gain=-7),
    "lead": Part(making_room(SCREAMER), Track.LEAD, 4, gain=-2),
    "singer": Part(making_room(SOPRANO), Track.LEAD, 5, gain=-5.5),
}

THEME, FALL, STARE = (upside_down(tune) for tune in (absolute.THEME, absolute.FLIGHT, absolute.STARE))
BLAST = {
    "kick": "x . x .", "pedal": ".xxx xxxx .xxx xxxx", "snare": ". x! . x!", "hat": "x x x x x x x x",
    "crash": "x | .",
}  # fmt: skip

A = Section("i | VI | III | iv | v | i | VII | iv").of(
    GALLOP, CRASH, organ="X", choir="X?", bass="R - - R - - R -", guitar="R", lead=THEME
)
B = A.over("v | iv | VI | III | VII | VI | v | iv").of(
    BLAST, lead=FALL, singer=FALL, choir="X", strings="D C B A"
)
UMBRA = Section("III | iv | VI | iv | III | iv | VI | iv").of(
    HALF_TIME, CRASH, choir="X", strings="X", bass="R", singer=STARE, lead="R?"
)
AS_HE_WAS = A.over("i | III | VI | v | iv | i | iv | v").of(absolute.FLURRY, pedal=".", lead=absolute.THEME)

SCORE = piece(
    "D minor", 190, BAND, "umbra rising again fall stare answer mirror totality star", pump=0.3,
    umbra=UMBRA.ending(BUILD),
    rising=A.ending(SNARE_FILL),
    again=A.of(singer="T", strings="C - B -", open=".x .x .x .x").softer(0.5).ending(SNARE_FILL),
    fall=B.softer(1.2).ending(SNARE_FILL),
    stare=UMBRA.of(organ="X?", lead=STARE, guitar="R").softer(1).ending(BUILD),
    answer=AS_HE_WAS.ending(SNARE_FILL),
    mirror=A.of(singer=THEME, strings="D C B A", clap=". x . x").softer(1).ending(SNARE_FILL),
    totality=B.of(HALF_TIME, pedal="xxxx xxxx xxxx xxxx", organ="X'").softer(1.2).ending(BUILD),
    star=A.of(BLAST, singer=THEME, choir="X", strings="A B C D").softer(1.4).ending(SNARE_FILL),
)  # fmt: skip
