"""Flat pictures of rigs, props and tells, made as strips of colour so that the interface's own batch draws them."""

from __future__ import annotations

from functools import lru_cache
from itertools import repeat
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kickback.content.enemies.parts import placements
from kickback.core.material import Material
from kickback.core.model import Shape, rotation
from kickback.core.rig import Rig
from kickback.core.vec import ZERO, Vec3
from kickback.sim.combat.harm import Tell
from kickback.sim.combat.weapon import OFF_HAND
from kickback.sim.props.forms import Assembly
from kickback.view.colour import TELL_COLOURS, displayed
from kickback.view.looks import drawn, edition
from kickback.view.ui.painter import Painter

_MOST_PIXELS = 400  # Across. On a larger screen each is drawn as several.
_FINENESS = 2  # Samples across a pixel.
_LIGHT = Vec3(-0.45, 0.7, 0.55).unit()
_SHADE = np.array([0.62, 0.62, 0.85])
_SUN = np.array([1.0, 0.9, 0.6])
_WRIST = 0.03  # Metres behind the knuckles, from where what is lower than they are is an arm.
_STOWED = 0.14  # Metres below them.

Pixels = NDArray[np.uint8]

Strip = tuple[int, int, int, str, float]
"""Left, top, length, colour and alpha."""


class Sitter(NamedTuple):
    """A rig as its idle clip begins, or an assembly, turned by these degrees from facing away."""

    rig: Rig | Assembly
    yaw: float
    pitch: float


def draw_portrait(painter: Painter, subject: Sitter | Tell, x: float, top: float, side: float) -> None:
    scale, step = painter.scale, _step(painter, side)
    left, top = round(x * scale) / scale, round(top * scale) / scale
    for column, line, length, colour, alpha in strips_of(painter, subject, side):
        painter.quad(left + column * step, top + line * step, length * step, step, colour, alpha)


def strips_of(painter: Painter, subject: Sitter | Tell, side: float) -> list[Strip]:
    """They are kept, so asking beforehand spares the frame that first draws them."""
    is_toy = isinstance(subject, Sitter) and isinstance(subject.rig, Assembly)
    return (_of_toys if is_toy else _of_others)(subject, max(int(side / _step(painter, side)), 1), edition())


def _step(painter: Painter, side: float) -> float:
    return (-(-round(side * painter.scale) // _MOST_PIXELS) or 1) / painter.scale


def _strips(subject: Sitter | Tell, pixels: int, _looks: int) -> list[Strip]:
    """They are kept for one edition of the looks."""
    picture = (
        _sign(subject, pixels * 4) if isinstance(subject, Tell) else _likeness(subject, pixels * _FINENESS)
    )
    strips = []
    for line, colours in enumerate(_shrunk(picture, pixels)):
        starts = [0, *(np.flatnonzero((colours[1:] != colours[:-1]).any(axis=1)) + 1).tolist()]
        for start, end in zip(starts, [*starts[1:], pixels], strict=True):
            colour = colours[start].tobytes()
            if colour[3]:
                strips.append((start, line, end - start, f"#{colour[:3].hex()}", colour[3] / 255))
    return strips


# Apart, so that leafing through the guide does not push out the spawn menu's.
_of_toys, _of_others = lru_cache(maxsize=64)(_strips), lru_cache(maxsize=32)(_strips)


def _shrunk(samples: Pixels, side: int) -> Pixels:
    """Each pixel takes the mean colour of the samples that are covered, and their share as its alpha."""
    fineness = len(samples) // side
    sums = samples.reshape(side, fineness, side, fineness, 4).sum(axis=(1, 3), dtype=np.float32)
    colours = sums[..., :3] * 255 / np.maximum(sums[..., 3:], 1)
    return np.asarray(np.rint(np.dstack([colours, sums[..., 3] / fineness**2])), np.uint8)


def _sign(tell: Tell, side: int) -> Pixels:
    steps = np.abs(np.linspace(-1.0, 1.0, side, dtype=np.float32))
    x, y = steps[None], steps[:, None]
    if tell is Tell.PARRY:
        inside = np.maximum(x, y) + 4.4 * np.minimum(x, y) < 1.0
    elif tell is Tell.DODGE:
        inside = (x + y < 1.0) & (x + y > 0.58)
    else:
        inside = (x * x + y * y < 0.88**2) & ~((x < 0.6) & (y < 0.16))
    colour = np.array([*np.multiply(displayed(TELL_COLOURS[tell]), 255), 255], np.uint8)
    return np.asarray(inside[..., None] * colour, np.uint8)


def _covered(
    corners: NDArray[np.float64], across: NDArray[np.float64], down: NDArray[np.float64]
) -> NDArray[np.bool_]:
    """By a convex outline, whichever way it winds."""
    edges = np.roll(corners, -1, axis=0) - corners
    sides = np.array(
        [dx * (down - y) - dy * (across - x) for (x, y), (dx, dy) in zip(corners, edges, strict=True)]
    )
    return np.asarray((sides >= 0.0).all(axis=0) | (sides <= 0.0).all(axis=0))


def _likeness(sitter: Sitter, side: int) -> Pixels:
    faces = _faces(sitter)
    every = np.concatenate([corners for corners, _, _ in faces])
    low, high = every.min(axis=0), every.max(axis=0)
    middle, scale = (low + high) / 2, (side - 2) / (high - low)[:2].max()
    colours, depths = np.zeros((side, side, 4), np.uint8), np.full((side, side), -np.inf)
    for corners, normal, colour in faces:
        points = (corners - middle) * (scale, -scale, scale) + (side / 2, side / 2, 0.0)
        (left, top), (right, foot) = (
            points.min(axis=0)[:2].astype(int),
            points.max(axis=0)[:2].astype(int) + 1,
        )
        across, down = np.arange(left, right) - points[0, 0], np.arange(top, foot)[:, None] - points[0, 1]
        depth = np.minimum(
            points[0, 2] + (down * normal.y - across * normal.x) / normal.z, points[:, 2].max()
        )
        nearer = _covered(points[:, :2] - points[0, :2], across, down) & (
            depth > depths[top:foot, left:right]
        )
        depths[top:foot, left:right][nearer], colours[top:foot, left:right][nearer] = depth[nearer], colour
    return colours


def _faces(sitter: Sitter) -> list[tuple[np.ndarray, Vec3, tuple[int, ...]]]:
    """Those that are turned to the eye, which looks along -Z: corners, normal and colour."""
    turn, faces = rotation(sitter.pitch, 0.0, 0.0).holding(rotation(0.0, sitter.yaw, 0.0)), []
    for shape in _laid_out(sitter.rig) if isinstance(sitter.rig, Assembly) else _posed(drawn(sitter.rig)):
        solid = shape.detailed.placed(turn.holding(shape.frame))
        for face, paint in zip(solid.faces, shape.paints or repeat(None), strict=False):
            normal = solid.normal(face)
            if normal.z > 0.02:
                corners = np.array([solid.corners[index].triple() for index in face], np.float64)
                faces.append((corners, normal, _lit(paint or shape.material, normal)))
    return faces


def _laid_out(assembly: Assembly) -> list[Shape]:
    return [
        shape
        for part in assembly.parts
        for shape in drawn(part.form.model).placed(part.rotation.frame()).at(*part.position.triple()).shapes
        if shape.visible
    ]


def _posed(rig: Rig) -> list[Shape]:
    """A gun comes without the arms that hold it."""
    idle = rig.clips.get("idle", {0.0: {}})
    frames, joints = placements(rig.root, idle[min(idle)]), [joint for joint, _ in rig.root.tree()]
    off_hand = [part.name for joint in joints if joint.name == OFF_HAND for part, _ in joint.tree()]
    hands = [frames[joint.name].place(ZERO) for joint in joints if joint.hand > 0.0]
    return [
        shape
        for joint in joints
        if joint.name not in off_hand
        for shape in joint.model.placed(frames[joint.name]).shapes
        if shape.visible and not any(_is_aside(shape, hand) for hand in hands)
    ]


def _is_aside(shape: Shape, hand: Vec3) -> bool:
    """Part of the forearm, or of something that is stowed out of sight until a reload."""
    corners = [corner - hand for corner in shape.plain.placed(shape.frame).corners]
    behind = all(corner.z > _WRIST for corner in corners) and any(corner.y < 0.0 for corner in corners)
    return behind or all(corner.y < -_STOWED for corner in corners)


def _lit(material: Material, normal: Vec3) -> tuple[int, ...]:
    light = 1.15 if material.glow >= 1.0 else _SHADE + _SUN * max(normal.dot(_LIGHT), 0.0) * 0.8
    paint = np.multiply(displayed(material.colour), 255)
    return (*np.minimum(paint * light, 255).astype(int).tolist(), 255)
