"""`kickback export LEVEL`, which needs no Blender."""

import numpy as np
import pytest

from kickback import Game
from kickback.app.commands.export import export
from kickback.core.vec import Vec3
from kickback.formats.gltf.reading import read_gltf
from kickback.sim.pawn import STANDING


def test_a_level_is_written_as_it_stands_when_a_run_begins(tmp_path):
    """The Reliquary's ground is modelled away from where its first layout puts it."""
    export("reliquary", tmp_path / "level.glb", force=False)
    asset, game = read_gltf(tmp_path / "level.glb"), Game("reliquary")
    nodes = {node.name: node for node in asset.nodes}
    assert {"start", "ground spawn", "pad", "bounds"} <= {node.extras.get("marker") for node in asset.nodes}
    start = np.array(nodes["start 1"].translation)
    assert start[::2] == pytest.approx(game.players[0].position[::2], abs=0.01)

    parts = asset.meshes[nodes["fixtures"].mesh].primitives
    a, b, c = np.concatenate([part.positions[part.triangles] for part in parts]).transpose(1, 0, 2)
    largest = ((a + b + c) / 3.0)[np.argsort(np.cross(b - a, c - a)[:, 1])[-20:]]
    for floor in largest.tolist():
        assert not game.world.space.fits(STANDING, Vec3(*floor).raised(-0.1))
