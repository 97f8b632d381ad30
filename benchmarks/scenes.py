"""Times the loading and the frames of small and large scene files, beside the `arena` benchmark.

python benchmarks/scenes.py [NAME...]
"""

import json
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

import numpy as np

from kickback import Game
from kickback.app.commands.bench import Bench
from kickback.content.samples import SAMPLES
from kickback.content.scenes import SCENES, Phase, Scene
from kickback.formats.gltf.asset import Asset, Mesh, Node, Primitive
from kickback.formats.gltf.writing import glb_of
from kickback.formats.settings import Settings
from kickback.view.render.level_mesh import LevelMesh

SIZE, FRAMES = (960, 540), 90


def sheet(points: np.ndarray) -> bytes:
    """A model of the triangles between rows of points."""
    numbers = np.arange(points.size // 3, dtype=np.int32).reshape(points.shape[:2])
    a, b, c, d = numbers[:-1, :-1], numbers[1:, :-1], numbers[1:, 1:], numbers[:-1, 1:]
    primitive = Primitive(
        points.reshape(-1, 3).astype(np.float32), np.stack([a, b, c, a, c, d], 2).reshape(-1, 3)
    )
    return glb_of(Asset([Node(mesh=0)], [0], [Mesh(primitives=[primitive])]))


def ring(around: int, across: int) -> bytes:
    """Upright, dented and 4 m tall."""
    u, v = np.meshgrid(*(np.arange(count + 1) % count * 2 * np.pi / count for count in (around, across)))
    girth = 0.5 + 0.08 * np.sin(5 * u) * np.cos(3 * v)
    reach = 1.5 + girth * np.cos(v)
    return sheet(np.dstack([reach * np.sin(u), 1.9 + reach * np.cos(u), -girth * np.sin(v)]))


def hills(side: int) -> bytes:
    x, z = np.meshgrid(*[np.linspace(-50, 50, side + 1)] * 2)
    return sheet(np.dstack([x, 2 + np.sin(x / 5) * np.cos(z / 7) + 0.3 * np.sin(x + z), z]))


def copies(side: int, collision: str) -> dict[str, object]:
    grid = {"count": [side, 1, side], "step": [6, 0, -6]}
    return {"position": [3 - 3 * side, 0, -8], "grid": grid, "collision": collision}


MADE = {  # A model, and how it is placed.
    "1 x 1,000": (lambda: ring(40, 13), copies(1, "mesh")),
    "9 x 1,000": (lambda: ring(40, 13), copies(3, "mesh")),
    "100 x 1,000": (lambda: ring(40, 13), copies(10, "mesh")),
    "100 x 1,000 box": (lambda: ring(40, 13), copies(10, "box")),
    "1 x 100,000": (lambda: ring(400, 125), copies(1, "mesh")),
    "hills of 100,000": (lambda: hills(224), {}),
}


def written(name: str, folder: Path) -> Path:
    make, placing = MADE[name]
    stem = str(list(MADE).index(name))
    (folder / f"{stem}.glb").write_bytes(make())
    scene = {
        "models": [{"model": f"{stem}.glb", **placing}],
        "props": [{"kind": "pyramid", "position": [0, 4, -4]}],
    }
    (folder / f"{stem}.scene.json").write_text(json.dumps(scene))
    return folder / f"{stem}.scene.json"


def frames(scene: str) -> str:
    report = Bench(scene, 1).with_rendering(FRAMES, SIZE, Settings())
    return f"{report['frame_ms']['p50']:.1f} | {report['tick_ms']['p50']:.2f}"


if __name__ == "__main__":
    print("| scene | solids | Game(path) s | mesh and bake s | frame ms | tick ms |\n" + "|---" * 6 + "|")
    with TemporaryDirectory() as folder:
        os.environ["KICKBACK_HOME"] = folder  # So that nothing is cached.
        print(f"| arena | | | | {frames('arena')} |", flush=True)
        for name in sys.argv[1:] or [*SAMPLES, *MADE]:
            source = name if name in SAMPLES else written(name, Path(folder))
            began = process_time()
            level = Game(source).world.stage.level
            loaded = process_time()
            LevelMesh(level)
            times = f"{loaded - began:.2f} | {process_time() - loaded:.2f}"
            SCENES[name] = lambda level=level: Scene(level, 1.0, (Phase("start", stand=level.starts[0]),))
            solids = sum(shape.solid for shape in level.chunks[0].shapes)
            print(f"| {name} | {solids:,} | {times} | {frames(name)} |", flush=True)
