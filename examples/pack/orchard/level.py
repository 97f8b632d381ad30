"""A level: a model to stand on, a mood, somewhere to start, and waves."""

from kickback.content.levels.flat import MORNING
from kickback.content.levels.kit.natural import pine
from kickback.core.brush import Bounds
from kickback.core.material import Material
from kickback.core.model import around
from kickback.core.shapes import block, cylinder
from kickback.core.vec import Vec3
from kickback.sim.level import Level, Wave
from kickback.sim.viewpoint import Viewpoint
from kickback.sim.waves.objectives import Destroy, Resident
from orchard.nailer import NAILER

LAWN = block((-80, -2, -80), (80, 0, 80)).paint(Material("#68a040", "grass"))
FLOOR = cylinder(9, 0.2, sides=16).paint(Material("#d8b078", "cobbles"))
WALL = block((-25, 0, -25), (25, 1.6, -24)).paint(Material("#c8a888", "rubble"))
FENCE = block((-25, 0, -25), (25, 40, -24)).hidden()
HAY = block((11, 0, 11), (15, 1.4, 14)).paint(Material("#e8c050", "cloth"))
TREE = pine(11, Material("#704828", "bark"), Material("#287848", "leaves"))

ORCHARD = Level(
    id="orchard",
    name="The Orchard",
    summary="Gourds, and their king",
    chunks=(LAWN + FLOOR + around(WALL + FENCE + HAY, 4) + around(TREE.at(z=38), 20),),
    bounds=Bounds(Vec3(-26.0, -1.0, -26.0), Vec3(26.0, 14.0, 26.0)),  # Routes and baked light reach this far.
    ceiling=30.0,
    mood=MORNING,
    music="fairground",
    starts=(Viewpoint(Vec3(0.0, 0.0, 18.0)),),
    vistas=(Viewpoint(Vec3(0.0, 5.0, 22.0), pitch=-0.15),),
    ground_spawns=(Vec3(-18.0, 0.0, -18.0), Vec3(18.0, 0.0, -18.0), Vec3(0.0, 0.0, -20.0)),
    guns=(NAILER,),
    waves=(
        Wave("Windfall", {"gourd": 6, "ripper": 1}, at_once=4),
        Wave(
            "The Harvest",
            {},
            at_once=1,
            objective=Destroy(
                title="Fell the king", targets=(Resident("pumpkin_king", Vec3(0.0, 0.0, -12.0)),)
            ),
        ),
    ),
)
