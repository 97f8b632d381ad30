"""The Range: a firing line under a canopy, and four lanes that run out into the morning desert."""

from kickback.content.airs import DUST
from kickback.content.levels.kit.fittings import awning, banner, crate, jar, lamp, palm, rug
from kickback.content.levels.kit.forms import decal, dome, drum, inlay, oblong, post
from kickback.content.levels.kit.masonry import buttress, merlons, niche
from kickback.core.brush import Bounds
from kickback.core.material import Material
from kickback.core.model import Model, group, mirror, row
from kickback.core.mood import Mood
from kickback.core.shapes import block
from kickback.core.vec import Vec3
from kickback.sim.level import Level, Wave
from kickback.sim.movement.loadout import Loadout
from kickback.sim.viewpoint import Viewpoint
from kickback.sim.waves.objectives import Resident

CLEAR_MORNING = Mood(
    sun_yaw=125,
    sun_height=33,
    sun="#ffe8c0",
    sun_power=1.5,
    sky_light="#90b4e8",
    bounce="#c8ac90",
    zenith="#1c54b8",
    sky="#48b8d8",
    horizon="#ffe0c0",
    ridges="#8868a8",
    fog="#e8dcd8",
    fog_distance=520,
    billow=0.9,
    mountains=1.3,
)

SAND = Material("#d89c64", "sand")
PAVING = Material("#c8a884", "paving")
PLASTER = Material("#f8ecd8", "plaster")
STONE = Material("#d8a878", "brick")
BLUE = Material("#3878c8", "tiles")
TIMBER = Material("#a86c48", "planks")
IRON = Material("#38344c")
LEAF = Material("#309868")
LINEN = Material("#fff4e0", "cloth")
BLUE_CLOTH = Material("#3068c0", "cloth")
LAMPLIGHT = Material("#ffb050", glow=2.5)

LANES = {10: -13.5, 50: -4.5, 100: 4.5, 25: 13.5}  # Metres from the firing line, and each lane's middle.
LANE = 8.0  # Metres wide.
SIDE, BACK, END, WALL = 19.0, 9.0, -108.0, 5.0

# Each stroke of a numeral, as its middle and its size, and the strokes of the numerals that the signs need.
_STROKES = {
    "top": (0.0, 0.5, 0.7, 0.16),
    "waist": (0.0, 0.0, 0.7, 0.16),
    "foot": (0.0, -0.5, 0.7, 0.16),
    "stem": (0.0, 0.0, 0.16, 1.16),
    "upper_left": (-0.27, 0.25, 0.16, 0.5),
    "upper_right": (0.27, 0.25, 0.16, 0.5),
    "lower_left": (-0.27, -0.25, 0.16, 0.5),
    "lower_right": (0.27, -0.25, 0.16, 0.5),
}
_NUMERALS = {
    "0": "top foot upper_left upper_right lower_left lower_right",
    "1": "stem",
    "2": "top upper_right waist lower_left foot",
    "5": "top upper_left waist lower_right foot",
}


def _number(value: int) -> Model:
    digits = str(value)
    return group(
        decal(oblong(width, height)).at(x + 0.9 * (place - (len(digits) - 1) / 2), y)
        for place, digit in enumerate(digits)
        for x, y, width, height in map(_STROKES.__getitem__, _NUMERALS[digit].split())
    )


def _lane(distance: int) -> Model:
    """A paved strip to a backstop, whose sign is larger the further off it is."""
    size = 0.9 + distance / 50
    strip = inlay(oblong(LANE - 0.6, distance + 1)).at(z=-distance / 2 - 1.5).paint(PAVING)
    rail = inlay(oblong(LANE - 1.2, 0.25), 2).at(z=-distance).paint(IRON)
    backstop = (
        post(LANE, 3.0, 0.8).paint(PLASTER)
        + mirror(post(0.7, 3.5, 1.1, chamfer=0.08).at(x=LANE / 2 - 0.3).paint(STONE))
        + post(3.0 * size, 1.6 * size, 0.5).at(y=3.0).paint(BLUE)
        + _number(distance).scaled(size, size).at(0, 3.0 + 0.8 * size, 0.3).paint(LINEN)
    )
    bench = post(3.0, 0.8, 0.5).paint(STONE) + post(3.3, 0.12, 0.8).at(y=0.8).paint(TIMBER)
    return strip + rail + backstop.at(z=-distance - 2.5) + bench.at(z=-0.6)


def _wall(length: float) -> Model:
    """Faces +Z, with its face on the origin."""
    bays = int(length // 9)
    return (
        (post(length, WALL, 1.0).paint(PLASTER) + post(length, 0.9, 1.2).paint(BLUE)).at(z=-0.5)
        + merlons(int(length // 2), 2.0, 0.8, STONE).at(0, WALL, -0.5)
        + row(buttress(0.9, WALL, 0.45, STONE), bays + 1, x=9.0)
        + row(banner(1.3, 3.0, BLUE_CLOTH, LINEN).at(y=WALL - 0.4), bays, x=9.0)
    )


TOWER = drum(2.6, 11.0).paint(STONE) + dome(2.8).at(y=11.0).paint(BLUE).decor()
ENCLOSURE = (
    block((-300, -4, -400), (300, 0, 200)).paint(SAND)
    + mirror(_wall(BACK - END).turned(yaw=90).at(-SIDE, 0, (BACK + END) / 2))
    + _wall(2 * SIDE + 2).at(z=END)
    + (_wall(2 * SIDE + 2) + niche(2.2, 3.6, STONE, TIMBER).at(z=0.4)).turned(yaw=180).at(z=BACK)
    + mirror(TOWER.at(SIDE + 2, 0, END - 1) + TOWER.at(SIDE + 2.6, 0, -45))
    + mirror(row(palm(9.0, 1.2, TIMBER, LEAF), 6, z=19.0).at(SIDE + 4, 0, -52))
)
FIRING_LINE = (
    inlay(oblong(2 * SIDE, BACK + 1)).at(z=(BACK - 1) / 2).paint(PAVING)
    + inlay(oblong(2 * SIDE, 0.3), 2).paint(BLUE)
    + awning(2 * SIDE, 5.0, 0.9, 24, (BLUE_CLOTH, LINEN)).turned(yaw=180).at(0, WALL - 0.2, BACK)
    + row(post(0.3, 3.9, 0.3).paint(TIMBER), 4, x=12.0).at(z=BACK - 4.8)
    + row(rug(2.6, 3.4, BLUE_CLOTH, LINEN).at(0, 0.02, 2.2), 4, x=9.0)
    + mirror(lamp(2.8, IRON, LAMPLIGHT).at(9, 0, -0.6) + jar(1.0, STONE).at(17.6, 0, -0.6))
    + mirror(crate(1.3, TIMBER, IRON).at(17.4, 0, 7.4) + crate(0.9, TIMBER, IRON).at(16.0, 0, 7.7))
)

POSTS = tuple(
    Resident(kind, Vec3(middle + across, 0.0, -float(distance)))
    for distance, middle in LANES.items()
    for kind, across in (("still_target", -2.7), ("moving_target", 0.9))
)

LEVEL = Level(
    id="range",
    name="The Range",
    summary="Try every gun on still and moving targets, from 10 to 100 m",
    chunks=(ENCLOSURE + FIRING_LINE + group(_lane(distance).at(x=x) for distance, x in LANES.items()),),
    mood=CLEAR_MORNING,
    loadout=Loadout(blade=True),
    air=DUST,
    acoustics="yard",
    music="embers",
    starts=tuple(Viewpoint(Vec3(x, 0.0, 1.0)) for x in (-1.5, 1.5, -7.5, 7.5)),
    vistas=(Viewpoint(Vec3(3.0, 2.6, 3.0), yaw=0.2), Viewpoint(Vec3(10.0, 5.0, -20.0), yaw=2.5, pitch=-0.12)),
    bounds=Bounds(Vec3(-SIDE - 1, -1.0, END - 1), Vec3(SIDE + 1, 12.0, BACK + 1)),
    waves=(Wave("Fire at Will", {}, at_once=0, endless=True, posts=POSTS),),
)
