"""What the solid at a place is made of. Only the view asks, so traces need not carry the answer."""

from __future__ import annotations

from kickback.core.brush import BLOCKS_SHOTS, Brush, brushes_in
from kickback.core.collision import Space
from kickback.core.material import Material
from kickback.core.model import Shape
from kickback.core.vec import Vec3


def material_near(space: Space, point: Vec3, reach: float) -> Material | None:
    """That of the nearest face within reach, among solids that can be seen."""
    nearest, found = reach, None
    span = Vec3(reach, reach, reach)
    for chunk in space.chunks:
        if not chunk.present:
            continue
        local = chunk.pose.unplace(point)
        for brush in brushes_in(chunk.tree, local - span, local + span):
            shape = brush.shape
            if shape is not None and brush.blocks & BLOCKS_SHOTS:
                gap, normal = _way_out(brush, local)
                if gap < nearest:
                    nearest, found = gap, _paint_facing(shape, normal)
    return found


def _way_out(brush: Brush, point: Vec3) -> tuple[float, Vec3]:
    """How far the point is outside the brush, and the normal of the plane that it is farthest outside."""
    gap, normal = -1e30, brush.planes[0].normal
    for plane in brush.planes:
        outside = plane.normal.dot(point) - plane.distance
        if outside > gap:
            gap, normal = outside, plane.normal
    return gap, normal


def _paint_facing(shape: Shape, normal: Vec3) -> Material:
    best, material = 0.0, shape.material
    paints, solid = shape.paints, shape.detailed
    if paints is not None:
        for index, paint in enumerate(paints):
            facing = shape.frame.turn(solid.normal(solid.faces[index])).unit().dot(normal)
            if paint is not None and facing > best:
                best, material = facing, paint
    return material
