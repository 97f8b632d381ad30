"""What every piece has, in its own key and tempo: the drum kit, OVERDRIVE and the stingers."""

from collections.abc import Mapping

from kickback.content.music.devices import cycled
from kickback.content.music.drums import KIT
from kickback.content.music.instruments import BELLS, CHOIR, GREAT_BELL, HUM, ORGAN, SAW_LEAD, STAB, WIDE_PAD
from kickback.core.score import Lines, Part, Score, Section, Stinger, Track

_BAND = {
    "stab": Part(STAB, Track.OVERDRIVE, 2),
    "rush": Part(KIT["hat"].instrument, Track.OVERDRIVE, gain=2),
    "hum": Part(HUM, Track.HUM, 2),
    "hurried_hum": Part(HUM, Track.HURRIED_HUM, 2),
    # A stinger is one stem, whatever its parts' tracks.
    "sting_pad": Part(WIDE_PAD, Track.HARMONY, gain=3),
    "sting_choir": Part(CHOIR, Track.HARMONY, gain=1),
    "sting_organ": Part(ORGAN, Track.HARMONY, 3),
    "sting_bells": Part(BELLS, Track.HARMONY, 5, gain=2),
    "sting_toll": Part(GREAT_BELL, Track.HARMONY, 3, gain=2),
    "sting_lead": Part(SAW_LEAD, Track.LEAD),
}
_STABS = (("R!-.R", "-.R-", "..R.", "R!--."), ("R!-.R", "-.R-", "..RR", ".R!-."))  # Two bars, by beats.
_STINGERS = {
    Stinger.CLEAR: Section("1").of(
        crash="x!", kick="x", stab="R - - .", sting_pad="X - - .", sting_bells="1,3,5,1 ---- ---- ----"
    ),
    Stinger.VICTORY: Section("4 | I | I").of(
        crash="x | x! | .",
        kick="x..x ..x. x... .... | x | .",
        snare=".... .... x.xx xxxx | . | .",
        stab="R-.R -.R- R--- ---. | R | .",
        sting_lead="R--T --F- R'--- F-R'- | /R' | - . . .",
        sting_choir="X | X | - .",
        sting_bells=". | R,T,F,R TFR'- ---- ---- | .",
    ),
    Stinger.DEATH: Section("4 | i").of(
        low="x! | x",
        sting_toll="1 | 1",
        sting_organ="X | X - - .",
        sting_lead="5? - /4? /2? | /1? - . .",
    ),
}


def _overdrive(beats: int) -> Lines:
    return {
        "stab": " | ".join(cycled(" ".join(bar), beats, 1) for bar in _STABS),
        "rush": "x!xxx" * beats,
        "hum": "11" * beats,
        "hurried_hum": "1111" * beats,
    }


def piece(
    key: str, tempo: float, band: Mapping[str, Part], form: str, *, beats: int = 4, pump: float = 0.5,
    swing: float = 0.0, **sections: Section,
) -> Score:  # fmt: skip
    """A section's own lines and the band's own parts take the place of the standard ones."""
    overdrive = _overdrive(beats)
    return Score(
        key=key,
        tempo=tempo,
        band={**KIT, **_BAND, **band},
        sections={name: section.of(overdrive, dict(section.lines)) for name, section in sections.items()},
        form=form,
        stingers=_STINGERS,
        beats=beats,
        pump=pump,
        swing=swing,
    )
