"""The Pumpworks' three fights, and the safe and quick lines to each."""

from kickback.content.bosses.foreman import HOIST
from kickback.content.bosses.foreman.body import HEIGHT
from kickback.content.levels.kit.directions import blast, jump, land, run, slide
from kickback.content.levels.pumpworks.crane_bay import LANDING, RAMP_FOOT, TAKE_OFF, TURN
from kickback.content.levels.pumpworks.engines import STAIR_FOOT
from kickback.content.levels.pumpworks.plan import (
    BALCONY,
    BRIDGES,
    CLIFF,
    CRANE_LINE,
    END,
    FIRST_SCREEN,
    HIGH,
    LOFT,
    LOW,
    RAIL,
    SECOND_SCREEN,
    SHORE,
    STRIP,
    between,
    place,
    spot,
)  # fmt: skip
from kickback.sim.level import Approach, Wave
from kickback.sim.route import Step
from kickback.sim.waves.objectives import Destroy, Resident

_DOWN, _BEHIND = spot(0, -1, -0.05), spot(0, 0, 1)


def _at(kind: str, x: float, y: float, z: float) -> Resident:
    return Resident(kind, place(x, y, z))


def _to(x: float, y: float, z: float) -> Step:
    return run(spot(x, y, z))


def _dash_to(x: float, y: float, z: float) -> Step:
    return run(spot(x, y, z), press="dash")


_THROUGH_THE_TUNNEL = Approach(
    bounds=between(STRIP[1] - 2.0, FIRST_SCREEN),
    place=place(0, 0, -70),
    safe=(
        _to(14, 0, 12),
        _to(11, 0, 8),
        _dash_to(5.4, 0, 0),
        _to(5.2, 0, -6),
        _dash_to(4.8, 0, BRIDGES[0] + 1.0),
        _to(2.5, 0, BRIDGES[0]),
        _dash_to(-4.2, 0, BRIDGES[0] - 0.4),
        _to(-5, 0, -28),
        _dash_to(-4.8, 0, BRIDGES[1] + 1.0),
        _to(-2.5, 0, BRIDGES[1]),
        _dash_to(4.2, 0, BRIDGES[1] - 0.4),
        _to(5, 0, -48),
        _dash_to(4.8, 0, -70),
    ),
    trick=(
        _to(15, 0, 15),
        jump(spot(9, 0, 15), until="level"),
        jump(spot(3, 0, 15), until="wall_running"),
        _to(-1, 0, 12),
        _to(-6.5, 0, 2),
        _to(-6.6, 0, -3),
        jump(spot(-5.4, 0, -29)),
        jump(spot(-7, 0, -42), until="wall_running"),
        _to(-6.6, 0, -52),
        jump(spot(-3, 0, -74)),
    ),
)

_PAST_THE_ENGINES = Approach(
    bounds=between(SHORE, SECOND_SCREEN),
    place=place(0, LOW, SHORE - 5),
    safe=(
        _to(2, 0, FIRST_SCREEN + 2),
        _to(3.5, 0, FIRST_SCREEN - 2),
        _to(6, 0, FIRST_SCREEN - 3),
        _dash_to(14.6, 0, BALCONY + 1.2),
        _to(15.6, 0, -112),
        _dash_to(15.6, 0, -126),
        _dash_to(15.6, 0, -140),
        _dash_to(15.6, 0, -154),
        _dash_to(15.6, LOW, STAIR_FOOT),
    ),
    trick=(
        _to(2, 0, FIRST_SCREEN + 4),
        _to(2.5, 0, FIRST_SCREEN + 1),
        slide(spot(2.8, 0, BALCONY + 3)),
        run(spot(2.8, -2, -114), "crouch", press="jump", until="pressed"),
        blast(spot(2.8, -2, -130), _BEHIND),
        _to(2.8, -2, -126),
        run(spot(2.8, -4, SHORE + 2), gait="left"),
        land(spot(2, LOW, SHORE - 8)),
    ),
)

_UP_TO_THE_CRANE = Approach(
    bounds=between(CLIFF - 4.0, END),
    place=place(-9, HIGH, CLIFF - 7),
    safe=(
        _to(2, LOW, SECOND_SCREEN + 2),
        _to(3.5, LOW, SECOND_SCREEN - 2),
        _to(6, LOW, SECOND_SCREEN - 3.5),
        _dash_to(13.2, LOW, RAMP_FOOT + 0.5),
        _to(14, LOW, RAMP_FOOT - 4),
        _dash_to(14, LANDING, -221),
        _dash_to(13.6, LANDING, TURN - 0.8),
        _to(11, LANDING, TURN - 2),
        _dash_to(-1, 0, TURN - 3.5),
        _dash_to(-10.5, HIGH, CLIFF + 1),
        _to(-9, HIGH, CLIFF - 7),
    ),
    trick=(
        _to(0, LOW, SECOND_SCREEN + 4),
        _to(0, LOW, SECOND_SCREEN),
        slide(spot(0, LOW, TAKE_OFF + 13)),
        run(spot(0, LOW, TAKE_OFF), "crouch", press="jump", until="pressed"),
        run(spot(0, LOW, TAKE_OFF), until="landed", face=_DOWN),
        jump(spot(0, HIGH, CLIFF - 6), until="pressed", face=_DOWN),
        blast(spot(0, HIGH, CLIFF - 6), _DOWN),
        land(spot(0, HIGH, CLIFF - 8)),
    ),
)

WAVES = (
    Wave(
        "The Boiler House",
        {},
        8,
        placed=(
            *(_at("husk", x, 0, z) for x, z in ((-6, -84), (0, -88), (6, -84))),
            *(_at("ripper", x, 0, -95) for x in (-4, 4)),
        ),
        perches=tuple(_at("sentinel", x, LOFT, -88) for x in (-14.2, 14.2)),
        spare=1,
        approach=_THROUGH_THE_TUNNEL,
    ),
    Wave(  # None is spared, or the Juggernaut would always be left behind.
        "The Engine House",
        {},
        8,
        placed=(
            _at("juggernaut", 0, LOW, -192),
            *(_at("husk", x, LOW, -190) for x in (-8, 8)),
            *(_at("raptor", x, LOW + 7, -188) for x in (-5, 5)),
        ),
        approach=_PAST_THE_ENGINES,
    ),
    Wave(
        "The Foreman",
        {},
        8,
        placed=tuple(_at("ripper", x, HIGH, -265) for x in (-7, 7)),
        objective=Destroy(
            title="Sack the Foreman", targets=(_at("foreman", 0, RAIL - HEIGHT - HOIST, CRANE_LINE),)
        ),
        approach=_UP_TO_THE_CRANE,
    ),
)
