"""The hall's shell: arcaded walls, an iron roof with a glass crown, and the screens that part it."""

from kickback.content.levels.kit.forms import arc, decal, diamond, line, oblong, polygon, post
from kickback.content.levels.kit.masonry import arch
from kickback.content.levels.kit.passage import HEIGHT, WIDTH
from kickback.content.levels.kit.technical import stencil
from kickback.content.levels.pumpworks import ironwork as iron
from kickback.content.levels.pumpworks import palette as p
from kickback.content.levels.pumpworks.plan import (
    BAY,
    BORE,
    BORE_RISE,
    EAVES,
    END,
    FIRST_SCREEN,
    FOOTING,
    HIGH,
    LOW,
    MOUTH,
    ROOF_RISE,
    SECOND_SCREEN,
    SIDE,
    SPRING,
    WAY_OUT,
    east,
)  # fmt: skip
from kickback.core.model import IDENTITY, Frame, Model, group, mirror, row
from kickback.core.shapes import block, box
from kickback.core.vec import Vec3
from kickback.sim.fixtures import Door

_RIDGE = EAVES + ROOF_RISE
_BAYS = round((MOUTH - END) / BAY)
_DADO = 4.6  # Green tile up to here, and cream brick above.
_DOOR_WIDTH, _DOOR_HEIGHT = 9.0, 7.0
_DOOR_SPEED = 18.0


def _wall(left: float, right: float, near: float, far: float, low: float = FOOTING) -> Model:
    upper = block((left, max(low, _DADO), near), (right, EAVES, far)).paint(p.BRICK)
    return upper if low >= _DADO else upper + block((left, low, near), (right, _DADO, far)).paint(p.TILE)


def _side_walls() -> Model:
    before, beyond = WAY_OUT + WIDTH / 2, WAY_OUT - WIDTH / 2
    left = _wall(-SIDE - 1, -SIDE, MOUTH, before) + _wall(-SIDE - 1, -SIDE, beyond, END)
    left += _wall(-SIDE - 1, -SIDE, before, beyond, HIGH + HEIGHT)
    return left + _wall(SIDE, SIDE + 1, MOUTH, END)


def _bays() -> Model:
    pier = post(1.1, EAVES - LOW, 0.7).at(y=LOW).paint(p.GREEN)
    pier += post(1.1, 1.3, 0.7, top=(1.5, 3.4)).at(y=EAVES - 1.3).paint(p.BRASS)
    lights = row(iron.window(3.0, 6.4), 2, x=5.0).at(y=7.0)
    tablet = decal(oblong(BAY - 3.4, 1.5)).at(z=0.03).paint(p.GLAZE)
    tablet += row(decal(diamond(1.5, 1.1)), 3, x=2.8).at(z=0.06).paint(p.CRIMSON)
    lights += tablet.at(y=_DADO - 1.3)
    bay = (lights.at(x=BAY / 2)).turned(yaw=-90).at(x=SIDE, z=-BAY)
    frame = mirror(pier.decor().turned(yaw=-90).at(x=SIDE)) + iron.rib(2 * SIDE, ROOF_RISE, 1.3).at(y=EAVES)
    stations = [MOUTH - BAY * n for n in range(_BAYS)]
    frames = group(frame.at(z=z) for z in stations if z not in (MOUTH, FIRST_SCREEN, SECOND_SCREEN))
    windows = group(mirror(bay).at(z=z) for z in stations[:-1]) + bay.at(z=stations[-1])
    length = MOUTH - END
    cornice = mirror(box(0.5, 0.6, length).at(SIDE, EAVES - 0.3, MOUTH - length / 2)).paint(p.CRIMSON).decor()
    dado = mirror(box(0.2, 0.4, MOUTH - WAY_OUT - 4).at(SIDE, _DADO, (MOUTH + WAY_OUT + 4) / 2))
    return frames + windows + cornice + dado.paint(p.CRIMSON).decor()


def _roof() -> Model:
    (x, y), (_, top) = arc(2 * SIDE, ROOF_RISE, 8)[3:5]
    run = Vec3(-x, y - top, 0.0)
    glass = decal(oblong(0.76, BAY - 3)).at(0.46, 0, 0.06)
    pane = glass.placed(Frame(run, IDENTITY.z, run.unit().cross(IDENTITY.z), Vec3(0.0, top, 0.0)))
    lantern = row(mirror(pane).paint(p.GLASS).decor(), _BAYS, z=BAY).at(0, EAVES, (MOUTH + END) / 2)
    return iron.vault(2 * SIDE, ROOF_RISE, MOUTH, END, p.BOARDS).at(y=EAVES) + lantern


def _gable(z: float) -> Model:
    return block((-SIDE - 1, EAVES, z + 0.5), (SIDE + 1, _RIDGE + 1, z - 0.5)).paint(p.BRICK)


def _screen(z: float, floor: float, name: str) -> Model:
    """A cross wall with a door in it, and over that the name of what lies beyond."""
    half, lintel = _DOOR_WIDTH / 2, floor + _DOOR_HEIGHT
    wall = (
        mirror(_wall(half, SIDE, z + 0.5, z - 0.5)) + _wall(-half, half, z + 0.5, z - 0.5, lintel) + _gable(z)
    )
    portal = mirror(iron.column(0.5, _DOOR_HEIGHT).at(half + 0.7, 0, 0.1)).decor()
    portal += box(_DOOR_WIDTH + 3.6, 1.7, 1.0).at(y=_DOOR_HEIGHT + 0.85).paint(p.CRIMSON).decor()
    fan = iron.roundel(4.2, p.AMBER).at(y=16.0) + mirror(iron.window(3.4, 7.0).at(11.5, 7.0))
    face = portal.at(y=floor) + fan + iron.rib(2 * SIDE, ROOF_RISE, 1.3).at(y=EAVES)
    face += mirror(decal(oblong(SIDE - half - 1, 0.4)).at((SIDE + half + 1) / 2, _DADO, 0.04)).paint(
        p.CRIMSON
    )
    sign = stencil(name, 0.9, p.GASLIGHT).at(0, lintel + 0.85, 0.53)
    return wall + (face + sign).at(z=z + 0.5) + fan.turned(yaw=180).at(z=z - 0.5)


def _mouth() -> Model:
    wall = mirror(_wall(BORE, SIDE + 1, MOUTH + 1, MOUTH)) + _gable(MOUTH + 0.5)
    head = arch(2 * BORE, SPRING, BORE_RISE, EAVES, 1.0, p.BRICK).at(z=MOUTH + 0.5)
    moulding = iron.rib(2 * BORE + 1.6, BORE_RISE + 0.8, 1.3).at(0, SPRING, MOUTH - 0.1)
    return wall + head + moulding + iron.roundel(4.2, p.AMBER).turned(yaw=180).at(0, 17.5, MOUTH)


def _clock() -> Model:
    """It ends the hall, behind the Foreman, and stands at a minute to the end of the shift."""
    marks = group(decal(diamond(0.5, 1.2)).at(y=3.9).turned(roll=30 * n) for n in range(12))
    hands = line((0, 0), (-0.4, 3.5), 0.3) + line((0, 0), (0.1, -2.4), 0.45)
    return (
        decal(polygon(5.7, 20)).at(z=0.05).paint(p.CRIMSON)
        + decal(polygon(5.1, 20)).at(z=0.09).paint(p.BRASS)
        + decal(polygon(4.8, 20)).at(z=0.13).paint(p.AMBER)
        + (marks + hands).at(z=0.18).paint(p.DEEP_GREEN)
    )


def _end() -> Model:
    face = _clock().at(y=17.2) + row(iron.window(3.4, 5.6), 5, x=6.4).at(y=5.4)
    face += iron.rib(2 * SIDE, ROOF_RISE, 1.3).at(y=EAVES)
    return _wall(-SIDE - 1, SIDE + 1, END, END - 1) + _gable(END - 0.5) + face.at(z=END)


def _door(z: float, floor: float, wave: int) -> Door:
    leaf = post(_DOOR_WIDTH, _DOOR_HEIGHT, 0.5).paint(p.PLATES)
    badge = iron.roundel(2.2, p.BRASS).at(0, _DOOR_HEIGHT / 2, 0.25)
    return Door(
        east((leaf + badge).at(0, floor, z)), Vec3(0.0, _DOOR_HEIGHT, 0.0), speed=_DOOR_SPEED, after_wave=wave
    )


HALL = (
    _side_walls()
    + _bays()
    + _roof()
    + _mouth()
    + _screen(FIRST_SCREEN, 0.0, "ENGINES")
    + _screen(SECOND_SCREEN, LOW, "CRANE BAY")
    + _end()
)
DOORS = (_door(FIRST_SCREEN, 0.0, 1), _door(SECOND_SCREEN, LOW, 2))
