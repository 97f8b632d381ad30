"""What a layer may place, so that an editor need know none of it."""

from __future__ import annotations

from typing import Any, get_args

import msgspec

from kickback.app.keeping.map_shelf import maps_folder
from kickback.content.enemies import ENEMIES
from kickback.core.material import Texture
from kickback.core.model import group
from kickback.formats.gltf.asset import Node
from kickback.formats.kinds import regular_names
from kickback.formats.models.stills import Builder
from kickback.formats.scenes.peopling import ROLES
from kickback.formats.scenes.schema import FORMAT, Scene, Thing
from kickback.formats.scenes.stock import PROPS, stock_model, stock_names
from kickback.sim.level import Level


def palette(level: Level) -> dict[str, Any]:
    """`defaults` has every key of each list's entries, with null for one that must be given."""
    lists = {field.name: get_args(field.type)[:1] for field in msgspec.structs.fields(Scene)}
    return {
        "format": FORMAT,
        "folder": str(maps_folder().absolute()),
        "defaults": {name: _defaults(of[0]) for name, of in lists.items() if of and _is_placed(of[0])},
        "textures": get_args(Texture),
        "spawns": [*ROLES, *regular_names()],
        "props": list(PROPS) if level.sandbox else [],
    }


def add_stock(builder: Builder) -> None:
    """A node at the origin for each built-in model and regular enemy, named in its extra `stock`."""
    models = {name: stock_model(name) for name in stock_names()}
    for kind in ENEMIES.values():
        models[f"enemy:{kind.id}"] = group(joint.model for joint, _ in kind.rig.root.tree())
    for name, model in models.items():
        builder.add(Node(f"stock {name}", mesh=builder.mesh(name, model), extras={"stock": name}))


def _is_placed(form: object) -> bool:
    return "position" in getattr(form, "__struct_fields__", ())


def _defaults(form: type[Thing]) -> dict[str, Any]:
    return {field.name: None if field.required else field.default for field in msgspec.structs.fields(form)}
