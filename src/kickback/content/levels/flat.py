"""An empty floor two kilometres across, for trying out movement and for scripts."""

from kickback.core.material import Material
from kickback.core.mood import Mood
from kickback.core.shapes import block
from kickback.core.vec import ZERO, Vec3
from kickback.sim.level import Level
from kickback.sim.viewpoint import Viewpoint

MORNING = Mood(
    sun_yaw=-30,
    sun_height=22,
    sun="#ffe4b8",
    sun_power=1.25,
    sky_light="#8fb0e8",
    bounce="#b8a890",
    zenith="#1f58d0",
    sky="#38a8e8",
    horizon="#ffeec0",
    ridges="#b05878",
    fog="#f8dcc0",
    fog_distance=260,
    billow=0.85,
    mountains=0.25,
    mesas=0.9,
)

LEVEL = Level(
    id="flat",
    name="The Flat",
    summary="Two kilometres of nothing, for building speed",
    chunks=(block((-1000, -4, -1000), (1000, 0, 1000)).paint(Material("#f4b070", "grid")),),
    mood=MORNING,
    music="updraft",
    starts=(Viewpoint(ZERO),),
    vistas=(Viewpoint(Vec3(0.0, 3.0, 0.0), yaw=0.3, pitch=0.12),),
)
