"""Smooth shapes on a skeleton, made into a skinned model. In centimetres, facing -Z."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from kickback.core.vec import Triple
from kickback.formats.gltf.asset import Asset, Mesh, Node, Primitive, Skin, Surface
from kickback.view.colour import linear
from kickback.view.skins.build import Doubles

Ring = tuple[float, ...]
"""A middle, and then two radii: the one nearer to X, and the other."""

_TRUNK: Final = ("Hips", "Spine", "Chest", "Neck", "Head")
_LIMBS: Final = {"Chest": ("UpperArm", "LowerArm", "Hand"), "Hips": ("UpperLeg", "LowerLeg", "Foot", "Toes")}
_DIGITS: Final = {"Index": -3.0, "Middle": -1.0, "Ring": 1.0, "Little": 3.0}  # How far back on the hand.
_MIRROR: Final = np.array([-1.0, 1.0, 1.0])
_SHARPNESS: Final = 6  # Of the change from one bone to the next.


def paint(name: str, colour: str, roughness: float = 0.85, glow: float = 0.0) -> Surface:
    return Surface(name, (*linear(colour), 1.0), linear(colour, glow), roughness=roughness)


class Doll:
    """Whatever is made on a limb, or is `paired`, is made on the right and mirrored."""

    def __init__(self, **places: Triple) -> None:
        """Where each bone of the trunk and of the right limbs begins."""
        self.places = {name: np.array(place, np.float64) for name, place in places.items()}
        self._parents: dict[str, str] = {child: parent for parent, child in pairwise(_TRUNK)}
        for root, limb in _LIMBS.items():
            self._parents |= {child: parent for parent, child in pairwise((root, *limb))}
        self._shapes: list[tuple[Surface, Doubles, NDArray[Any], list[str], bool]] = []

    def along(self, bone: str, share: float, width: float, depth: float = 0.0) -> Ring:
        """A ring so far along a bone."""
        start, end = self._ends(bone)
        x, y, z = (start + (end - start) * share).tolist()
        return x, y, z, width, depth or width

    def tube(self, surface: Surface, bones: str, *rings: Ring, paired: bool = False, sides: int = 12) -> None:
        """Rounded through the rings, and closed at both ends. Each vertex follows the nearest of the `bones`."""
        rows = np.array(rings, np.float64)
        for _ in range(2 if sides > 8 and len(rings) == 3 else 1):  # Corners are cut, as Chaikin does.
            cuts = np.stack([0.75 * rows[:-1] + 0.25 * rows[1:], 0.25 * rows[:-1] + 0.75 * rows[1:]], axis=1)
            rows = np.vstack([rows[:1], cuts.reshape(-1, 5)[1:-1], rows[-1:]])
        ways = _unit(np.gradient(rows[:, :3], axis=0))
        across = _unit(np.array([1.0, 0.0, 0.0]) - ways * ways[:, :1])
        shut = (1.0, 1.0, 1.0, 0.0, 0.0)
        rows = np.vstack([rows[0] * shut, rows, rows[-1] * shut])
        ways, across = (np.vstack([each[0], each, each[-1]]) for each in (ways, across))
        self._sweep(surface, bones, rows, across, np.cross(ways, across), paired, sides)

    def band(
        self, surface: Surface, bone: str, start: float, end: float, radius: float, bones: str = ""
    ) -> None:
        """A padded ring round a bone, between two shares of its length."""
        rings = ((start, 0.8), (start, 1.0), (end, 1.0), (end, 0.8))
        nudges = (-0.02, 0.0, 0.0, 0.02)
        shaped = (
            self.along(bone, at + by, radius * size) for (at, size), by in zip(rings, nudges, strict=True)
        )
        self.tube(surface, bones or bone, *shaped)

    def ball(
        self,
        surface: Surface,
        bones: str,
        middle: Triple,
        radii: Triple,
        *,
        paired: bool = False,
        square: float = 0.0,
    ) -> None:
        """`square`, up to 1, makes it more like a box."""
        sides = 20 if min(radii) > 9.0 else 16 if max(radii) > 9.0 else 12 if max(radii) > 4.0 else 8
        angles = np.linspace(0.0, np.pi, sides // 2 + 1 if min(radii) > 5.0 else 7)
        girth, height = (_boxy(wave, square) for wave in (np.sin(angles), -np.cos(angles)))
        rows = np.column_stack(
            [0.0 * girth, height * radii[1], 0.0 * girth, girth * radii[0], girth * radii[2]]
        )
        x, z = (np.tile(axis, (len(rows), 1)) for axis in ((1.0, 0.0, 0.0), (0.0, 0.0, -1.0)))
        self._sweep(surface, bones, rows + np.array((*middle, 0.0, 0.0)), x, z, paired, sides, square)

    def hand(self, surface: Surface, size: float = 1.0) -> None:
        """With its bones, in line with the forearm."""
        wrist, down = self.places["Hand"], _unit(self.places["Hand"] - self.places["LowerArm"])
        back = np.array([0.0, 0.0, 1.0])
        inward = np.cross(down, back)

        def at(far: float, behind: float = 0.0, within: float = 0.0) -> Doubles:
            return np.asarray(wrist + (down * far + back * behind + inward * within) * size)

        palm = ((-1.0, 2.4, 2.8), (3.0, 2.6, 4.6), (8.0, 2.0, 4.8), (10.2, 1.0, 3.6))
        self.tube(surface, "Hand", *((*at(far), thick * size, wide * size) for far, thick, wide in palm))
        chains = {
            name: [at(far, behind) for far in (9.0, 12.6, 15.0, 17.4)] for name, behind in _DIGITS.items()
        }
        chains["Thumb"] = [at(2.0 + 2.7 * step, -2.4 - 1.5 * step, 0.7 * step) for step in range(4)]
        for digit, chain in chains.items():
            names = [f"{digit}{step}" for step in (1, 2, 3)]
            self.places |= dict(zip(names, chain, strict=False))
            self._parents |= {child: parent for parent, child in pairwise(("Hand", *names))}
            radii = (1.9, 1.5, 1.35, 0.8) if digit == "Thumb" else (1.3, 1.25, 1.2, 0.7)
            rings = (
                (*place, radius * size, radius * size) for place, radius in zip(chain, radii, strict=True)
            )
            self.tube(surface, " ".join(names), *rings, sides=6)

    def asset(self) -> Asset:
        names = [
            *_TRUNK,
            *(side + bone for side in ("Right", "Left") for bone in self._parents if bone not in _TRUNK),
        ]
        places = np.array([self._place_of(name) for name in names])
        nodes = [Node(name) for name in names]
        for number, name in enumerate(names):
            side = "" if name in _TRUNK else "Left" if name.startswith("Left") else "Right"
            parent = self._parents.get(name.removeprefix(side))
            above = None if parent is None else names.index(_sided(parent, side))
            nodes[number].translation = tuple(
                (places[number] - (0.0 if above is None else places[above])).tolist()
            )
            if above is not None:
                nodes[above].children.append(number)
        binds = np.tile(np.eye(4, dtype=np.float32), (len(names), 1, 1))
        binds[:, :3, 3] = -places
        surfaces = list(dict.fromkeys(shape[0] for shape in self._shapes))
        mesh = Mesh(
            "Body", [self._primitive(surface, number, names) for number, surface in enumerate(surfaces)]
        )
        nodes.append(Node("Body", mesh=0, skin=0))
        return Asset(nodes, [0, len(names)], [mesh], surfaces, [Skin(list(range(len(names))), binds)])

    def _sweep(
        self,
        surface: Surface,
        bones: str,
        rows: Doubles,
        first: Doubles,
        second: Doubles,
        paired: bool,
        sides: int,
        square: float = 0.0,
    ) -> None:
        angles = np.linspace(0.0, 2.0 * np.pi, sides, endpoint=False)
        cosines, sines = (_boxy(wave, square)[:, None] for wave in (np.cos(angles), np.sin(angles)))
        points = (
            rows[:, None, :3]
            + (first * rows[:, 3:4])[:, None] * cosines
            + (second * rows[:, 4:])[:, None] * sines
        )
        points, names = points.reshape(-1, 3), bones.split()
        grid = np.arange(len(points)).reshape(-1, sides)
        grid[0], grid[-1] = grid[0, 0], grid[-1, 0]
        a, b, c, d = grid[:-1], np.roll(grid[:-1], -1, axis=1), np.roll(grid[1:], -1, axis=1), grid[1:]
        triangles = np.vstack(
            [
                np.stack(each, axis=2).reshape(-1, 3)
                for each in ((a[1:], b[1:], c[1:]), (a[:-1], c[:-1], d[:-1]))
            ]
        )
        self._shapes.append((surface, points, triangles, names, paired or names[-1] not in _TRUNK))

    def _primitive(self, surface: Surface, number: int, names: list[str]) -> Primitive:
        parts, count = [], 0
        for _, points, triangles, bones, paired in (shape for shape in self._shapes if shape[0] is surface):
            weights = np.pad(self._weights(points, bones), ((0, 0), (0, 4 - len(bones))))
            for side in ("Right", "Left")[: 1 + paired]:
                joints = [names.index(_sided(bone, side)) for bone in (*bones, *bones[:1] * 3)][:4]
                placed, wound = (
                    (points, triangles) if side == "Right" else (points * _MIRROR, triangles[:, ::-1])
                )
                parts.append((placed, wound + count, np.tile(joints, (len(points), 1)), weights))
                count += len(points)
        positions, corners, held, shares = (np.vstack(each) for each in zip(*parts, strict=True))
        return Primitive(
            positions.astype(np.float32),
            corners.astype(np.int32),
            joints=held.astype(np.int32),
            weights=shares.astype(np.float32),
            surface=number,
        )

    def _weights(self, points: Doubles, bones: Sequence[str]) -> Doubles:
        distances = []
        for start, end in map(self._ends, bones):
            shares = np.clip((points - start) @ (end - start) / np.square(end - start).sum(), 0.0, 1.0)
            distances.append(np.linalg.norm(points - start - shares[:, None] * (end - start), axis=1))
        pulls = (np.column_stack(distances) + 0.1) ** -_SHARPNESS
        return np.asarray(pulls / pulls.sum(axis=1, keepdims=True))

    def _ends(self, bone: str) -> tuple[Doubles, Doubles]:
        """One with no child goes on as its parent did."""
        start, child = (
            self.places[bone],
            next((c for c, parent in self._parents.items() if parent == bone), None),
        )
        return start, self.places[child] if child else 2.0 * start - self.places[self._parents[bone]]

    def _place_of(self, name: str) -> Doubles:
        place = self.places[name.removeprefix("Left").removeprefix("Right")]
        return place * _MIRROR if name.startswith("Left") else place


def _sided(bone: str, side: str) -> str:
    return bone if bone in _TRUNK else side + bone


def _boxy(wave: Doubles, square: float) -> Doubles:
    return np.asarray(np.sign(wave) * np.abs(wave.round(9)) ** (1.0 - 0.7 * square))


def _unit(vectors: Doubles) -> Doubles:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True))
