"""The seventh section: a street of houses, run along their roofs. It is the park's skyline."""

from itertools import accumulate

from kickback.content.levels.kit.directions import NORTH, go, hurdle, jump, land, run
from kickback.content.levels.kit.forms import decal, drum, oblong, post, rod
from kickback.content.levels.playground import palette as p
from kickback.content.levels.playground.apparatus import obstacle, rim
from kickback.content.levels.playground.festoons import big_top, bunting, flag
from kickback.content.levels.playground.signs import run_up
from kickback.content.levels.playground.world.parkour_park.lane import Lane
from kickback.core.material import Material
from kickback.core.model import Model, around, group, mirror, row
from kickback.core.shapes import prism
from kickback.sim.route import Step

_WIDTH = 7.0
_STEPS = 14
_FIRST = -2.0 - 0.4 * _STEPS  # The z at which the first house begins.
# Each one's height, its length, the gap after it, and its colour.
_HOUSES = (
    *(
        (3.5, 7.0, 2.0, "#f4c860"),
        (3.5, 12.5, 2.2, "#f08078"),
        (4.0, 7.0, 2.5, "#78c8d8"),
        (3.7, 12.5, 2.0, "#f4eee0"),
    ),
    *((5.5, 7.0, 2.5, "#b090e0"), (4.8, 7.0, 2.3, "#f8a050"), (4.2, 7.0, 0.0, "#88d090")),
)
_FRONTS = tuple(accumulate((-length - gap for _, length, gap, _ in _HOUSES[:-1]), initial=_FIRST))
_ON_TOP = {1: (1.0, 0.12), 3: (1.1, 0.9)}  # By house: the height and depth of a rail, and of a box.
_RUN_IN = 5.8  # Metres from a roof's near edge to each.
_PANE = Material("#3c70b8", shine=0.8)


def _facade(length: float, height: float, colour: Material) -> Model:
    window = decal(oblong(1.1, 1.2)).paint(p.WHITE) + mirror(
        decal(oblong(0.42, 1.0)).at(0.24, 0, 0.01)
    ).paint(_PANE)
    window += mirror(decal(oblong(0.3, 1.2)).at(x=0.73)).paint(colour)
    door = decal(oblong(1.3, 2.2)).at(y=1.1).paint(p.WHITE) + decal(oblong(1.0, 2.05)).at(
        0, 1.03, 0.01
    ).paint(p.NAVY)
    awning = prism([(0.0, 2.3), (0.9, 2.2), (0.0, 2.75)], 1.9).paint(colour)
    upper = row(window, 3, x=length * 0.3).at(y=height - 1.3) if height > 4.6 else Model([])
    return (mirror(window.at(length * 0.3, 1.7)) + door + awning + upper).at(z=0.02).decor()


def _house(number: int) -> Model:
    height, length, _, wash = _HOUSES[number]
    walls = post(_WIDTH, height, length).paint(Material(wash, "plaster"))
    plinth = post(_WIDTH + 0.08, 0.5, length + 0.08).paint(p.STONE).decor()
    facades = around(
        _facade(length, height, p.BUNTING[(number * 5 + 4) % 6]).at(z=_WIDTH / 2).turned(yaw=90), 2
    )
    stack = post(0.7, 1.5, 0.9).paint(Material("#d86048", "brick")) + post(0.9, 0.15, 1.1).at(y=1.5).paint(
        p.WHITE
    )
    roof = (
        rim(_WIDTH, length) + stack.at(2.7 if number % 2 else -2.7) + run_up(2).at(0, 0.03, 1.2 - length / 2)
    )
    if number in _ON_TOP:
        roof += obstacle(4.0, *_ON_TOP[number], p.RED).at(z=length / 2 - _RUN_IN)
    return (walls + plinth + facades + roof.at(y=height)).at(z=_FRONTS[number] - length / 2)


def _stairs() -> Model:
    return group(
        post(3.0, 0.25 * (step + 1), 0.4).at(z=-2.2 - 0.4 * step).paint(p.STONE if step % 2 else p.WHITEWASH)
        for step in range(_STEPS)
    )


def _water_tower() -> Model:
    legs = around(post(0.3, 11.0, 0.3).at(1.9, 0, 1.9), 4).paint(p.NAVY)
    ties = row(around(post(3.8, 0.15, 0.15).at(z=1.9), 4), 3, y=3.2).at(y=6.4).paint(p.NAVY).decor()
    tank = (
        drum(3.0, 3.6, sides=12).paint(p.painted(p.RED))
        + drum(3.08, 0.8, sides=12).at(y=1.4).paint(p.WHITE).decor()
    )
    return legs + ties + (tank + big_top(3.4, 2.0, p.RED).at(y=4.0) + flag(2.4, p.AMBER).at(y=5.8)).at(y=11.0)


def _festoons() -> Model:
    """Between poles along the far side of the street."""
    span = (rod(0.09, 8.5).at(x=6.0).paint(p.WHITE) + bunting(12.0).at(y=8.4)).turned(yaw=90)
    return (row(span, 5, z=12.0).at(z=-39.0) + rod(0.09, 8.5).at(z=-9.0).paint(p.WHITE)).at(x=-5.0).decor()


def _crossing(number: int) -> tuple[Step, ...]:
    """Over what is on the roof, and on to the next."""
    (height, length, _, _), front, onto = _HOUSES[number], _FRONTS[number], _HOUSES[number + 1][0]
    over = (
        hurdle(0, front - _RUN_IN + _ON_TOP[number][1] / 2, 1.3, height, height) if number in _ON_TOP else ()
    )
    leap = (0, onto, _FRONTS[number + 1] - 1.5)
    runs_up = run((0, height, front - length + 0.5), "sprint", face=NORTH)
    return *over, runs_up, jump(leap, "sprint", face=NORTH)


_END = _FRONTS[-1] - _HOUSES[-1][1]

ROOFTOPS = Lane(
    name="Rooftops",
    hint="Up the steps, hold {sprint} and press {jump} at each gap. A roof that is too high is caught by its edge",
    colour=p.ORANGE,
    length=3.0 - _END,
    width=11.0,
    model=group(map(_house, range(len(_HOUSES))))
    + _stairs()
    + _water_tower().at(-10.0, 0, -40.0)
    + _festoons(),
    route=(
        go((0, 0, 3.0)),
        run((0, 0, 0), gait="still", face=NORTH, until="pressed", wait=0.3),
        run((0, 0, _FIRST - 1.0), "sprint"),
        *(step for number in range(len(_HOUSES) - 1) for step in _crossing(number)),
        land((0, 0, _END - 3.0), "sprint"),
    ),
)
