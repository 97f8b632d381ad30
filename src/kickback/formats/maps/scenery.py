"""The brushes that stay where they are: the level's body, and its liquids."""

from kickback.core.model import Model, Shape
from kickback.formats.maps.cast import Cast
from kickback.formats.maps.entity import Entity
from kickback.formats.maps.surfaces import WATER, Contents
from kickback.sim.zones import Liquid, Zone

_LIQUID_DAMAGE = {Contents.WATER: 0.0, Contents.SLIME: 10.0, Contents.LAVA: 40.0}  # Health a second.
_STILL = ("worldspawn", "func_detail", "func_wall", "func_illusionary", "func_water")
_UNSEEN_VOLUMES = ("trigger_", "func_areaportal", "func_ladder", "func_killbox")


def scenery(cast: Cast, breakable: list[Entity]) -> tuple[Model, list[Zone]]:
    body: list[Shape] = []
    pools: dict[Contents, list[Shape]] = {contents: [] for contents in _LIQUID_DAMAGE}
    gone = set(breakable)
    for entity in cast.all:
        if entity in gone or not _is_still(entity):
            continue
        illusion = entity.kind == "func_illusionary"
        for solid, shape in zip(entity.solids, entity.model().shapes, strict=True):
            if solid.contents in pools and not illusion:
                pools[solid.contents].append(solid.shape)
            elif entity.kind == "func_water":
                pools[Contents.WATER].append(Shape(shape.plain, shape.plain, material=WATER))
            elif shape.solid and not illusion:
                body.append(shape)
            elif shape.visible and not _is_lace(solid.textures):
                shape.solid = False
                body.append(shape)
    liquids = [Liquid(Model(shapes), _LIQUID_DAMAGE[kind]) for kind, shapes in pools.items() if shapes]
    return Model(body), list(liquids)


def _is_still(entity: Entity) -> bool:
    if entity.classname.startswith(_UNSEEN_VOLUMES):
        return False
    return entity.kind is None or entity.kind in _STILL


def _is_lace(textures: list[str]) -> bool:
    """Cobwebs and vines are mostly holes, and would be drawn as slabs."""
    return any(texture.startswith("{") for texture in textures)
