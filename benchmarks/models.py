"""Times the export and the loading of built-in models, and of a large mesh from elsewhere.

python benchmarks/models.py
"""

from collections.abc import Callable
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

import numpy as np
from PIL import Image

from kickback.core.rig import Joint, Rig
from kickback.formats.gltf.asset import Asset, Mesh, Node, Primitive, Surface
from kickback.formats.gltf.reading import read_gltf
from kickback.formats.gltf.writing import glb_of
from kickback.formats.models.catalogue import thing_named
from kickback.formats.models.exporting import exported
from kickback.formats.models.importing import load_look
from kickback.formats.models.stills import asset_of, model_of, triangles_in
from kickback.view.render.rig_detail import Geometry

TRIES = 3


def least_ms(work: Callable[[], object]) -> str:
    times = []
    for _ in range(TRIES):
        began = process_time()
        work()
        times.append(process_time() - began)
    return f"{min(times) * 1000:.0f}"


def terrain(triangles: int) -> Asset:
    """Rough ground under a noisy texture, so that no faces merge and few share a colour."""
    side, rng, picture = round((triangles / 2) ** 0.5), np.random.default_rng(1), BytesIO()
    x, z = np.divmod(np.arange((side + 1) ** 2), side + 1)
    positions = np.column_stack([x, rng.random(len(x)), z]).astype(np.float32) / side
    first = np.flatnonzero((x < side) & (z < side))
    quads = first[:, None] + np.array([0, 1, side + 2, 0, side + 2, side + 1])
    Image.fromarray(rng.integers(0, 256, (512, 512, 3), np.uint8)).save(picture, "PNG")
    primitive = Primitive(positions, quads.reshape(-1, 3).astype(np.int32), uvs=positions[:, ::2], surface=0)
    return Asset([Node("ground", mesh=0)], [0], [Mesh("", [primitive])], [Surface(image=picture.getvalue())])


def row(name: str, path: Path, export: Callable[[], object], load: Callable[[], Rig]) -> None:
    rig = load()
    cells = (least_ms(export), least_ms(load), least_ms(lambda: Geometry(rig, detailed=True)))
    print(
        f"| {name} | {triangles_in(read_gltf(path)):,} | {path.stat().st_size // 1000:,} | {' | '.join(cells)} |"
    )


def built_in(name: str, path: Path, edited: bool = False) -> None:
    thing = thing_named(name)
    asset = exported(thing)
    for animation in asset.animations[1:] if edited else ():
        animation.channels = [replace(each, values=each.values[::-1]) for each in animation.channels]
    path.write_bytes(glb_of(asset))
    told = name + ", every clip edited" * edited
    row(told, path, lambda: glb_of(exported(thing)), lambda: load_look(path, thing).look.rig)


def stranger(triangles: int, path: Path) -> None:
    path.write_bytes(glb_of(terrain(triangles)))
    model = model_of(read_gltf(path))
    row(
        "a textured stranger",
        path,
        lambda: glb_of(asset_of(model, "ground")),
        lambda: Rig(Joint("ground", (0.0, 0.0, 0.0), model_of(read_gltf(path)))),
    )


print("| model | triangles | kB | export ms | load ms | mesh ms |\n" + "|---" * 6 + "|")
with TemporaryDirectory() as folder:
    file = Path(folder, "model.glb")
    for each in ("shotgun", "husk", "absolute", "leviathan"):
        built_in(each, file)
    built_in("leviathan", file, edited=True)
    for count in (10_000, 100_000):
        stranger(count, file)
