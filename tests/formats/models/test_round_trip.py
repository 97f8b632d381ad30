from dataclasses import replace

import numpy as np
import pytest
from modelling import asset_for, loaded, saved

from kickback.content.bosses import KINDS
from kickback.content.items import ITEMS
from kickback.content.toys.menu import MENU
from kickback.content.weapons import WEAPONS
from kickback.core.rig import Rig
from kickback.formats.gltf.writing import glb_of
from kickback.formats.models.catalogue import thing_ids, thing_named
from kickback.formats.models.exporting import exported
from kickback.formats.models.importing import load_look
from kickback.view.render.clips import bake_clips
from kickback.view.render.mesh import Faces
from kickback.view.render.rig_detail import MOB, PLAIN, SKETCH, Geometry


def skeleton(rig):
    return [
        (joint.name, above and above.name, joint.pivot, joint.spin, joint.hand, len(joint.model.shapes))
        for joint, above in rig.root.tree()
    ]


def finishes(look):
    return [
        (m.colour.lower(), round(m.glow, 4), round(m.shine, 4), m.cell, shape.solid)
        for shape in look.shapes()
        for m in [shape.material]
    ]


def assert_same_shapes(look, built_in):
    assert finishes(look) == finishes(built_in)
    for detailed in (True, False):
        new, old = (Faces(each.shapes(), detailed=detailed) for each in (look, built_in))
        assert np.array_equal(new.sizes, old.sizes)
        assert np.abs(new.positions - old.positions).max() <= 3e-7 * max(np.abs(old.positions).max(), 1.0)


def test_every_gun_enemy_item_and_toy_on_the_menu_is_a_thing():
    toys = {part.form.id for assembly in MENU for part in assembly.parts}
    assert {*WEAPONS, *KINDS, *(item.id for item in ITEMS), *toys, "oathbreaker", "fist", "plane"} <= {
        *thing_ids()
    }


@pytest.mark.parametrize("name", thing_ids())
def test_export_then_import_changes_nothing(name, tmp_path):
    thing, path = thing_named(name), saved(asset_for(name), tmp_path / "model.glb")
    _, look, warnings, *_ = load_look(path, thing)
    assert warnings == []
    assert skeleton(look.rig) == skeleton(thing.look.rig)
    assert look.sockets == thing.look.sockets
    assert all(look.rig.clips[clip] is built_in for clip, built_in in thing.look.rig.clips.items())
    assert_same_shapes(look, thing.look)
    assert glb_of(exported(thing, look)) == path.read_bytes()


@pytest.mark.parametrize("name", ["revolver", "husk", "thrown_grenade"])
def test_the_file_alone_holds_the_poses(name, tmp_path):
    """The importer knows a built-in clip when it sees one, so here it has none to know."""
    thing = thing_named(name)
    unmoved = Rig(thing.look.rig.root, {clip: {0.0: {}} for clip in thing.seconds})
    blank = replace(thing, look=thing.look._replace(rig=unmoved))
    look = load_look(saved(asset_for(name), tmp_path / "model.glb"), blank).look
    new, old = bake_clips(look.rig), bake_clips(thing.look.rig)
    new[..., :4] *= np.sign((new[..., :4] * old[..., :4]).sum(axis=-1, keepdims=True))
    assert np.abs(new - old).max() < 1e-5
    rows = bake_clips(look.rig).reshape(len(thing.seconds), 128, -1, 8)[:, :, 0, :4]
    assert (rows[:, 1:] * rows[:, :-1]).sum(
        axis=-1
    ).min() > 0.0  # Or blending them would pass through nothing.


@pytest.mark.parametrize("name", ["brute", "sentinel"])
def test_each_level_of_detail_draws_the_same_triangles(name, tmp_path):
    rigs = loaded(asset_for(name), name, tmp_path).look.rig, thing_named(name).look.rig
    new, old = (Geometry(rig, detailed=False) for rig in rigs)
    for detail in (PLAIN, SKETCH, MOB):
        assert np.array_equal(new.indices(detail), old.indices(detail))


def test_it_survives_an_editor_that_reorders_splits_and_resamples(tmp_path):
    asset, rng = asset_for("shotgun"), np.random.default_rng(1)
    for node in asset.nodes:
        rng.shuffle(node.children)
    for mesh in asset.meshes:
        (primitive,) = mesh.primitives
        corners = np.roll(rng.permutation(primitive.triangles), 1, axis=1).ravel()
        primitive.positions, primitive.triangles = (
            primitive.positions[corners],
            np.arange(len(corners)).reshape(-1, 3),
        )
    for channel in (channel for animation in asset.animations for channel in animation.channels):
        frames = np.arange(round(channel.times[-1] * 24) + 1, dtype=np.float32) / 24
        channel.times, channel.values = frames, channel.at(frames) * (-1 if channel.path == "rotation" else 1)
    for channel in asset.animations[4].channels:  # It was showing the middle of a reload.
        setattr(asset.nodes[channel.node], channel.path, tuple(channel.at(0.6)[0].tolist()))
    thing, look, warnings, *_ = loaded(asset, "shotgun", tmp_path)
    assert (warnings, skeleton(look.rig), look.sockets) == ([], skeleton(thing.look.rig), thing.look.sockets)
    assert look.rig.clips == thing.look.rig.clips
    assert_same_shapes(look, thing.look)


def test_a_clip_lasts_about_as_long_as_the_game_plays_it():
    seconds = {each.name: each.seconds() for each in asset_for("revolver").animations}
    assert seconds["reload"] == pytest.approx(WEAPONS["revolver"].reload, abs=0.09)
    assert all(round(24 * each, 4).is_integer() for each in seconds.values())
