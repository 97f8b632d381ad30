"""The three stretches. Each safe line follows the carpet, and each trick line the green marks."""

from kickback.content.levels.ascent.plan import (
    HALF,
    LENGTH,
    LID,
    PAD_BEFORE,
    PAD_BEYOND,
    PAD_X,
    RISERS,
    in_nave,
    on_terrace,
    side_of,
)
from kickback.content.levels.ascent.terraces import SCREEN_X
from kickback.content.levels.kit.directions import blast, jump, land, run
from kickback.core.brush import Bounds
from kickback.core.vec import Triple, vec
from kickback.sim.level import Approach
from kickback.sim.route import Step


def _beyond(z: float) -> Bounds:
    """All of the nave from there on."""
    return Bounds(vec(in_nave(HALF, -1.0, -LENGTH)), vec(in_nave(-HALF, LID, z)))


def _dashing(start: Triple, end: Triple, *shares: float) -> tuple[Step, ...]:
    """A straight run, with a dash at each of those shares of the way."""
    places = [vec(start).lerp(vec(end), share).triple() for share in shares]
    return run(places[0]), *(run(place, press="dash") for place in (*places[1:], end))


def _pad(riser: int) -> Triple:
    return on_terrace(side_of(riser) * PAD_X, RISERS[riser] + PAD_BEFORE)


def _landing(riser: int) -> Triple:
    return on_terrace(side_of(riser) * PAD_X, RISERS[riser] - PAD_BEYOND)


def _by_the_pads(start: Triple, riser: int, end: Triple) -> tuple[Step, ...]:
    """Up that riser and the next."""
    return (
        run(start),
        run(_pad(riser), press="dash"),
        land(_landing(riser)),
        *_dashing(_landing(riser), _pad(riser + 1), 0.02, 0.3, 0.7),
        land(_landing(riser + 1)),
        run(end, press="dash"),
    )


def _behind(down: float) -> Triple:
    """A way to look, back down the nave."""
    return 1.0, -down, 0.0


_CROSSING, _CHOIR, _CHANCEL = on_terrace(0, -12), on_terrace(0, -88), on_terrace(0, -157)
_AT_THE_SCREEN = (-1.0, 0.0, -0.25)
_FIRST_MARK, _THIRD_MARK = on_terrace(0, -21), on_terrace(0, -93)

TO_THE_CROSSING = Approach(
    bounds=_beyond(-6),
    place=vec(_CROSSING),
    safe=(
        *_dashing((0, 0, 0), (-6.5, 0, -73), 0.06, 0.18, 0.38, 0.58, 0.78),
        run((-11, 0, -78)),
        run(_CROSSING, press="dash"),
    ),
    trick=(
        run((0, 0, 20)),
        blast((0, 0, 0), (0, 0, 1)),
        run((0, 0, 4)),
        run((5.0, 0, -46), "jump", gait="strafe"),
        run((7.0, 0, -60), "jump"),
        run((7.4, 0, -63)),
        jump((7.8, 0, -76), until="wall_running"),
        run((2, 0, -86)),
        run((-9, 0, -91)),
        land(on_terrace(2, -16)),
    ),
)

TO_THE_CHOIR = Approach(
    bounds=_beyond(-84),
    place=vec(_CHOIR),
    safe=_by_the_pads(on_terrace(-4, -22), 0, on_terrace(8, -88)),
    trick=(
        run(_FIRST_MARK),
        run(on_terrace(0, -24), face=_behind(0.65)),
        run(on_terrace(0, -50), press="jump", until="pressed", face=_behind(0.65)),
        blast(on_terrace(0, -50), _behind(0.65)),
        land(on_terrace(0, -54), "jump"),
        blast(_CHOIR, _behind(1.0)),
        jump(on_terrace(0, -95)),
    ),
)

TO_THE_CHANCEL = Approach(
    bounds=_beyond(-154),
    place=vec(_CHANCEL),
    safe=_by_the_pads(on_terrace(-4, -96), 2, on_terrace(10, -158)),
    trick=(
        run(_THIRD_MARK),
        run(on_terrace(0, -96), face=_behind(0.65)),
        run(on_terrace(SCREEN_X - 1.0, -112), press="jump", until="pressed", face=_behind(0.65)),
        blast(on_terrace(SCREEN_X - 1.0, -112), _behind(0.65)),
        jump(on_terrace(SCREEN_X - 1.0, -112), until="pressed"),
        run(on_terrace(SCREEN_X - 1.0, -110, 2.5)),
        run(on_terrace(SCREEN_X, -115, 2.5), gait="forward", face=_AT_THE_SCREEN, until="wall_running"),
        run(on_terrace(SCREEN_X, -120, 2.5)),
        jump(on_terrace(-SCREEN_X, -133, 4), until="peak"),
        jump(on_terrace(-SCREEN_X, -134, 4), until="wall_running"),
        run(on_terrace(-SCREEN_X, -139, 4)),
        jump(on_terrace(0, -158)),
    ),
)
