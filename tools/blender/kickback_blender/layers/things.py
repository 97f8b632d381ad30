"""The entries of a scene file as objects. An object keeps its entry, and saving changes only what was edited."""

import json
from functools import lru_cache
from math import isclose
from typing import NamedTuple

import bpy
from bpy.props import (
    BoolProperty,
    EnumProperty,
    FloatProperty,
    FloatVectorProperty,
    IntProperty,
    StringProperty,
)
from bpy.types import PropertyGroup

from ..axes import in_blender, in_game
from . import boxes, placing, previews


class Role(NamedTuple):
    label: str
    listed: str  # In the file, unless it is breakable.
    extent: str | None  # The key that the object's scale goes to.
    edited: tuple[str, ...]  # Those of them that its list has.


_BREAKING = ("health", "explodes")
ROLES = {
    "box": Role("Wall", "walls", "size", ("colour", "texture", "glow", "solid", *_BREAKING)),
    "model": Role("Prop", "models", "scale", ("model", "collision", *_BREAKING)),
    "spawn": Role("Spawn", "spawns", None, ("kind",)),
    "loose": Role("Loose Prop", "props", None, ("kind",)),
    "lamp": Role("Lamp", "lamps", None, ("colour", "reach", "power")),
    "place": Role("Place", "places", None, ()),
}
BREAKABLES = "breakables"
LISTS = (*(role.listed for role in ROLES.values()), BREAKABLES)
_LAST = 1 << 30


@lru_cache(maxsize=8)
def _parsed(text):
    return json.loads(text)


def palette_of(desk):
    return _parsed(desk.palette)


def _choices(key):
    def search(thing, context, typed):
        return palette_of(context.scene.kickback_desk)[key or ROLES[thing.role].listed]

    return search


def _redress(thing, context):
    if thing.entry:
        dress(thing.id_data, context.scene.kickback_desk)


class Thing(PropertyGroup):
    role: StringProperty()  # Empty for an object that is no part of a layer.
    entry: StringProperty()  # JSON, as it was read.
    read_as: StringProperty()  # The object's name then.
    order: IntProperty(default=_LAST)

    breakable: BoolProperty(name="Breakable", description="Shots, punches and blasts wear it down")
    model: StringProperty(
        name="Model", search=lambda _, context, __: model_names(context.scene.kickback_desk), update=_redress
    )
    kind: StringProperty(name="Kind", search=_choices(None), update=_redress)
    texture: StringProperty(name="Texture", description="Only the game draws it", search=_choices("textures"))
    colour: FloatVectorProperty(name="Colour", subtype="COLOR_GAMMA", min=0.0, max=1.0, update=_redress)
    glow: FloatProperty(name="Glow", description="1 is as bright as sunlit paint", min=0.0, soft_max=8.0)
    solid: BoolProperty(name="Solid", default=True)
    collision: EnumProperty(name="Collision", items=[(x, x.title(), "") for x in ("mesh", "box", "none")])
    health: FloatProperty(name="Health", min=0.0, step=500, precision=0)
    explodes: BoolProperty(name="Explodes")
    reach: FloatProperty(name="Reach", subtype="DISTANCE", min=0.0)
    power: FloatProperty(name="Power", min=0.0)

    def listed(self):
        return BREAKABLES if self.breakable else ROLES[self.role].listed

    def edited(self, desk):
        fields = palette_of(desk)["defaults"][self.listed()]
        return [key for key in ROLES[self.role].edited if key in fields]


def model_names(desk):
    return [name for name in desk.previews.keys() if not name.startswith(("spawn:", "enemy:"))]  # noqa: SIM118


def role_of(listed, entry):
    if listed == BREAKABLES:
        return "model" if entry.get("model") else "box"
    return next(name for name, role in ROLES.items() if role.listed == listed)


def make(scene, listed, entry, order=_LAST):
    desk, role = scene.kickback_desk, role_of(listed, entry)
    defaults = palette_of(desk)["defaults"]
    values = defaults[BREAKABLES] | defaults[listed] | entry
    label = (
        entry.get("model")
        or entry.get("kind")
        or ("Breakable" if listed == BREAKABLES else ROLES[role].label)
    )
    made = bpy.data.objects.new(entry.get("name") or label, boxes.unit_cube() if role == "box" else None)
    scene.collection.objects.link(made)
    thing = made.kickback_thing
    thing.role, thing.breakable, thing.order = role, listed == BREAKABLES, order
    thing.read_as = "" if order == _LAST else made.name
    for key in ROLES[role].edited:
        if key in values:
            setattr(thing, key, previews.shares_of(values[key]) if key == "colour" else values[key])
    thing.entry = json.dumps(entry)
    made.matrix_world = in_blender(placing.matrix_of(defaults[listed] | entry, ROLES[role].extent))
    dress(made, desk)
    return made


def dress(made, desk):
    thing = made.kickback_thing
    if thing.role == "box":
        for slot in made.material_slots:
            slot.link = "OBJECT"  # Linked duplicates have colours of their own.
            slot.material = previews.paint(previews.hex_of(thing.colour))
    elif thing.role in ("lamp", "place"):
        made.empty_display_type = "SPHERE" if thing.role == "lamp" else "ARROWS"
        made.empty_display_size, made.show_name = 0.5, True
    else:
        find = previews.of_spawn if thing.role == "spawn" else previews.of_model
        made.instance_type, made.empty_display_size = "COLLECTION", 0.3
        made.instance_collection = find(desk, thing.model or thing.kind)


def entries_of(made, desk, depsgraph):
    """One; or for a wall, one for each box of its mesh."""
    thing, evaluated = made.kickback_thing, made.evaluated_get(depsgraph)
    defaults = palette_of(desk)["defaults"][thing.listed()]
    entry = {key: value for key, value in json.loads(thing.entry).items() if key in defaults}
    if made.name != thing.read_as:
        entry = {"name": "", **entry} | {"name": made.name}
    values = defaults | entry
    entry |= _news(
        values, {key: _written(key, getattr(thing, key), values[key]) for key in thing.edited(desk)}
    )
    parts = boxes.boxes_in(evaluated.data) if thing.role == "box" and made.type == "MESH" else [None]
    places = [made.matrix_world if part is None else made.matrix_world @ part for part in parts]
    extent = ROLES[thing.role].extent
    return [entry | _news(values, placing.changes(values, extent, in_game(place))) for place in places]


def _news(values, edits):
    return {key: value for key, value in edits.items() if value != values[key]}


def _written(key, value, before):
    """As it was, where Blender's only differs by being a 32-bit float."""
    if key == "colour":
        return before if previews.hex_of(value) == before.lower() else previews.hex_of(value)
    if isinstance(value, float):
        return before if isclose(value, before, rel_tol=1e-6) else float(f"{value:.6g}")
    return value
