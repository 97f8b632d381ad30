"""The six sections at ground level, each built round one move. Only their sizes tell the mover what to do."""

from kickback.content.levels.kit.directions import NORTH, go, hurdle, jump, land, run
from kickback.content.levels.kit.forms import decal, oblong
from kickback.content.levels.playground import palette as p
from kickback.content.levels.playground.apparatus import measured, obstacle
from kickback.content.levels.playground.signs import arrows, run_up
from kickback.content.levels.playground.world.parkour_park.lane import FLOOR, Lane
from kickback.core.material import Material
from kickback.core.model import Model, group, mirror, row
from kickback.sim.route import Step

_ACROSS = 4.4  # Metres.
_THIN = 0.3
_START = (go((0, 0, 3.0)), run((0, 0, 0), gait="still", face=NORTH, until="pressed", wait=0.3))


def _barrier(z: float, height: float, depth: float, colour: Material, chevrons: int = 2) -> Model:
    """Its front is at that z, with a run-up painted before it."""
    body = measured(_ACROSS, height, depth, colour).at(z=z - depth / 2)
    upward = arrows(2).at(0, 1.0, z) if height > 2 else Model([])
    return body + upward + run_up(chevrons).at(0, FLOOR, z + 0.7 + 0.35 * chevrons)


def _hang_at(z: float, height: float, x: float = 0.0) -> tuple[Step, ...]:
    return run((x, 0, z + 1.0), face=NORTH), jump((x, height, z - 3.0), until="hanging", face=NORTH)


# The z of each one's front, its height and its depth.
_HURDLES = (
    (-5, 1.0, 0.15),
    (-11, 1.1, 0.15),
    (-17, 0.6, 0.5),
    (-23, 1.2, 1.0),
    (-30, 1.0, 0.15),
    (-35, 1.0, 0.15),
)

VAULT_FIELD = Lane(
    name="Vault field",
    hint="Run and press {jump} to vault. Hold {sprint} too, and you keep your speed",
    colour=p.RED,
    length=39.0,
    model=group(_barrier(*each, p.RED) for each in _HURDLES),
    route=(*_START, *(step for z, _, _ in _HURDLES for step in hurdle(0, z, 1.3, 0))),
)

_CLIMBS = ((-7.0, 3.0), (-19.0, 3.6), (-31.0, 4.2))

WALL_CLIMB = Lane(
    name="Wall climb",
    hint="Run at a wall and press {jump} to scale it, and {jump} again to climb on",
    colour=p.AMBER,
    length=39.0,
    model=group(_barrier(z, height, 2.0, p.ORANGE, 5) for z, height in _CLIMBS),
    route=(
        *_START,
        *(
            step
            for z, height in _CLIMBS
            for step in (*_hang_at(z, height), jump((0, height, z - 1.2), face=NORTH), land((0, 0, z - 5.0)))
        ),
    ),
)

_THIN_WALLS = ((-7.0, 2.6), (-16.0, 3.0))

HANG_VAULT = Lane(
    name="Hang vault",
    hint="Jump at a thin wall to hang from it. {jump} takes you over, and down the far side",
    colour=p.TEAL,
    length=23.0,
    model=group(_barrier(z, height, _THIN, p.TEAL, 3) for z, height in _THIN_WALLS),
    route=(
        *_START,
        *(
            step
            for z, height in _THIN_WALLS
            for step in (*_hang_at(z, height), jump((0, 0, z - 2.0), until="landed", face=NORTH))
        ),
    ),
)

_WEST = (-1, 0, -0.3)  # At a wall, and a little to the right.


def _onward(count: int) -> Model:
    """Chevrons that point to the right along a wall."""
    return row(arrows(1, 0.7).turned(roll=-90), count, x=1.1)


def _side_wall(near: float, far: float, height: float) -> Model:
    """It faces +X, from x = 1."""
    wall = obstacle(near - far, height, _THIN, p.VIOLET).at(z=-_THIN / 2) + _onward(3).at(y=height - 0.9)
    return wall.turned(yaw=90).at(1.0, 0, (near + far) / 2)


SHIMMY_WALL = Lane(
    name="Shimmy wall",
    hint="Hang, and hold right to shimmy round the corner. At the gap, press {jump} to leap it",
    colour=p.VIOLET,
    length=23.0,
    model=obstacle(4.0, 3.0, _THIN, p.VIOLET).at(-1.0, 0, -7.0 - _THIN / 2)
    + _onward(3).at(-1.0, 2.1, -7.0)
    + run_up(3).at(-1.5, FLOOR, -5.0)
    + _side_wall(-7.0 - _THIN, -11.0, 3.0)
    + _side_wall(-12.0, -16.0, 3.5),
    route=(
        *_START,
        *_hang_at(-7.0, 3.0, -0.5),
        run((1.3, 3, -6.6), gait="right", face=(0.3, 0, -1)),
        run((1.4, 3, -10.5), gait="right", face=_WEST),
        jump((1.4, 3.5, -12.5), until="hanging", gait="right", face=_WEST),
        run((1.4, 0, -12.5), gait="still", press="crouch", until="landed", face=_WEST),
    ),
)

_PILLARS = tuple((-7.0 - 1.8 * number, 2.8 + 0.3 * number) for number in range(5))


def _pillar(z: float, height: float) -> Model:
    front = measured(0.8, height, 0.6, p.PINK).at(z=-0.3) + arrows(1, 0.5).turned(roll=-90).at(y=height - 1.2)
    return front.turned(yaw=90).at(-1.0, 0, z)


LEDGE_LEAPS = Lane(
    name="Ledge leaps",
    hint="Hang from a pillar, hold right and press {jump} to leap to the next",
    colour=p.PINK,
    length=23.0,
    model=group(_pillar(*each) for each in _PILLARS)
    + run_up(2).turned(yaw=90).at(0.3, FLOOR, _PILLARS[0][0]),
    route=(
        *_START,
        go((2.4, 0, _PILLARS[0][0])),
        run((0, 0, _PILLARS[0][0]), face=(-1, 0, 0)),
        jump((-4.0, _PILLARS[0][1], _PILLARS[0][0]), until="hanging", face=(-1, 0, 0)),
        *(jump((-1.0, height, z), until="hanging", gait="right", face=_WEST) for z, height in _PILLARS[1:]),
        run((-0.6, 0, _PILLARS[-1][0]), gait="still", press="crouch", until="landed", face=_WEST),
    ),
)

_ALLEY = 1.75  # Metres from its middle to each wall.


def _running_wall() -> Model:
    band = decal(oblong(18.0, 1.3)).at(0, 1.75, 0.006).paint(p.NAVY)
    onward = row(arrows(3, 0.9).turned(roll=90), 6, x=2.9).at(0, 1.75, 0.006)
    wall = obstacle(18.0, 4.0, 0.6, p.BLUE).at(z=-0.3) + band + onward
    return wall.turned(yaw=-90).at(_ALLEY, 0, -18.0)


WALL_RUN = Lane(
    name="Wall run",
    hint="Hold {sprint} beside a wall, and press {jump} to run on it. {jump} again kicks across",
    colour=p.BLUE,
    length=33.0,
    model=mirror(_running_wall()) + run_up(5).turned(yaw=-8).at(0.5, FLOOR, -6.0),
    route=(
        *_START,
        run((_ALLEY - 0.9, 0, -9.0), "sprint"),
        run((_ALLEY, 1.5, -15.0), "sprint", press="jump", until="wall_running"),
        run((-_ALLEY, 2.0, -19.0), "sprint", press="jump", until="wall_running"),
        land((0, 0, -24.0), "sprint"),
        run((0, 0, -29.0), "sprint"),
    ),
)
