"""The parts that an enemy bursts into: its own rig's, with each small one left on the part that bears it."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache
from typing import Final

from kickback.core.backdrop import hull_of
from kickback.core.brush import bounds_of
from kickback.core.model import UNPAINTED, Model, Polyhedron, Shape
from kickback.core.quat import Quat
from kickback.core.rig import Rig
from kickback.core.shapes import box
from kickback.core.vec import ZERO, Vec3
from kickback.sim.enemies.kind import EnemyKind
from kickback.sim.props.forms import Part, Stuff, box_form
from kickback.view.looks import drawn
from kickback.view.render.clips import bake_clips

_SCRAP: Final = Stuff(
    id="scrap", density=400.0, surface=UNPAINTED, inside=UNPAINTED, friction=0.9, bounce=0.3
)
_MOST_LIMBS: Final = 9
_MOST_OF_A_BOSS: Final = 18
_LOOSENED: Final = 0.88  # Of its size. Parts that began within each other would jam.
_SPIN_DRAG: Final = 2.5
_MOST_FACES: Final = 3000  # Of a user's model. All debris shares one texture of vertices.
_KERNEL: Final = box(0.02, 0.02, 0.02)  # A flat hull would have no mass.


def limbs_of(kind: EnemyKind) -> list[Part]:
    """As it stands at the origin, facing -Z; or for a boss, as it has fallen. A heavy model has none."""
    if kind.made_from is not None and kind.scale == 1.0:
        return limbs_of(kind.made_from)
    rig = drawn(kind.rig)
    return _limbs(kind.id, rig, kind.scale, kind.boss is not None, rig is not kind.rig)


@lru_cache(maxsize=128)
def _limbs(kind_id: str, rig: Rig, size: float, is_boss: bool, is_users: bool) -> list[Part]:
    """Not by the kind, so that its tuned copies share them."""
    faces = [len(shape.plain.faces) for joint, _ in rig.root.tree() for shape in joint.model.shapes]
    if is_users and sum(faces) > _MOST_FACES:
        return []
    clip = rig.clips["death" if is_boss else "idle"]
    last = Rig(rig.root, {"last": {0.0: clip[max(clip)]}})
    models: dict[str, Model] = {}
    parents: dict[str, str] = {}
    for (joint, parent), pose in zip(rig.root.tree(), bake_clips(last)[0].tolist(), strict=True):
        frame = Quat(pose[0], pose[1], pose[2], pose[3]).frame(Vec3(pose[4], pose[5], pose[6]))
        plain = [
            Shape(each.plain, each.plain, each.frame, each.material, paints=each.paints)
            for each in joint.model.shapes
        ]
        models[joint.name] = Model(plain).placed(frame).scaled(size, size, size)
        if parent is not None:
            parents[joint.name] = parent.name
    most = _MOST_OF_A_BOSS if is_boss else _MOST_LIMBS
    while len([model for model in models.values() if model.shapes]) > most:
        _fold_smallest(models, parents)
    return [_limb(f"{kind_id}.{name}", model, is_users) for name, model in models.items() if model.shapes]


def _fold_smallest(models: dict[str, Model], parents: dict[str, str]) -> None:
    spans = [(_span(models[name]), name) for name in parents if models[name].shapes]
    smallest = min(spans)[1]
    bearer = parents.pop(smallest)
    models[bearer] += models.pop(smallest)
    for name, parent in parents.items():
        if parent == smallest:
            parents[name] = bearer


def _corners(model: Model) -> list[Vec3]:
    return [shape.frame.place(corner) for shape in model.shapes for corner in shape.plain.corners]


def _span(model: Model) -> float:
    bounds = bounds_of(_corners(model))
    return bounds.high.distance(bounds.low)


def _limb(name: str, model: Model, may_be_flat: bool) -> Part:
    """It collides as the hull of all its corners."""
    corners, middle = _corners(model), ZERO
    for corner in corners:
        middle = middle.plus(corner, 1.0 / len(corners))  # Unlike that of its bounds, this is inside it.
    model = model.at(-middle.x, -middle.y, -middle.z).scaled(_LOOSENED, _LOOSENED, _LOOSENED)
    corners = _corners(model) + (_corners(_KERNEL) if may_be_flat else [])
    bounds = bounds_of(corners + [-corner for corner in corners])
    form = box_form(name, _SCRAP, (bounds.high * 2.0).triple(), model)
    hull = hull_of(Polyhedron(corners, []))
    blueprint = form.blueprint._replace(colliders=(hull,), spin_drag=_SPIN_DRAG)
    return Part(replace(form, blueprint=blueprint), middle)
