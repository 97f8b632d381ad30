"""The Sunset Yard: a market plaza inside a ring of rooftops."""

from kickback.core.brush import Bounds
from kickback.core.material import Material
from kickback.core.model import around
from kickback.core.mood import Mood
from kickback.core.shapes import block, cylinder, wedge
from kickback.core.vec import Vec3
from kickback.sim.level import Level, Viewpoint, Wave
from kickback.sim.movement.pads import Pad

SUNSET = Mood(
    sun_yaw=20,
    sun_height=19,
    sun="#ffc080",
    sun_power=1.9,
    sky_light="#8c86d0",
    bounce="#b07868",
    zenith="#32308c",
    sky="#d8508c",
    horizon="#ffb45c",
    ridges="#6a3a84",
    fog="#e8887c",
    fog_distance=220,
)

WAVES = (
    Wave("First Light Fades", {"husk": 4, "ripper": 2}, at_once=6),
    Wave("Wings Over the Market", {"husk": 4, "ripper": 3, "raptor": 3}, at_once=8),
    Wave("Closing Time", {"husk": 5, "ripper": 4, "raptor": 3, "brute": 2}, at_once=10),
)

_MODEL = (
    block((-40, -2, -40), (40, 0, 40)).paint(Material("#d8a878", "paving"))
    + around(
        block((-34, 0, -34), (34, 7, -33)).paint(Material("#c86848", "brick"))
        + block((12, 0, 12), (24, 5, 24), chamfer=0.1).paint(Material("#e8d0a8", "plaster"))
        + block((-12, 4.6, 16), (12, 5, 20)).paint(Material("#906040", "planks"))
        + wedge(4, 5, 9).at(18, 2.5, 28.5).paint(Material("#2c8888", "tiles"))
        + block((12, 3, 11.9), (24, 3.2, 12)).paint(Material("#30f0e0", glow=4)).decor(),
        4,
    )
    + cylinder(2, 9).at(y=4.5).paint(Material("#2c8888", "panels"))
)

LEVEL = Level(
    id="yard",
    name="The Sunset Yard",
    summary="Three waves in a market plaza ringed by roof bridges",
    chunks=(_MODEL,),
    mood=SUNSET,
    starts=(Viewpoint(Vec3(0.0, 0.0, 26.0)), Viewpoint(Vec3(3.0, 0.0, 26.0))),
    vistas=(Viewpoint(Vec3(6.0, 7.0, 26.0), yaw=0.3, pitch=-0.05),),
    bounds=Bounds(Vec3(-33.0, -1.0, -33.0), Vec3(33.0, 14.0, 33.0)),
    pads=(Pad(Vec3(8.0, 0.0, 8.0), Vec3(16.0, 5.0, 16.0)),),
    waves=WAVES,
    ground_spawns=(Vec3(0.0, 0.0, -28.0), Vec3(28.0, 0.0, 0.0), Vec3(-28.0, 0.0, 0.0), Vec3(0.0, 0.0, 29.0)),
    air_spawns=(Vec3(15.0, 10.0, -15.0), Vec3(-15.0, 10.0, 15.0)),
)
