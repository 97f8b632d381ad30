"""What every part of the kit must hold."""

from inspect import getmembers, isfunction

import pytest

from kickback import Game
from kickback.content.levels import LEVEL_IDS
from kickback.content.levels.kit import (
    fittings,
    masonry,
    natural,
    plant,
    sacred,
    showroom,
    steelwork,
    technical,
)
from kickback.content.materials import LAMP, ROCK
from kickback.core.brush import tree_of
from kickback.core.collision import POINT, touches
from kickback.core.model import UNPAINTED
from kickback.core.vec import ZERO, Vec3

MOST_TRIANGLES = 600
EXHIBITS = {make.func.__name__: make for terrace in showroom.TERRACES for make in terrace}

every_part = pytest.mark.parametrize("name", EXHIBITS)


def corners(model):
    return [shape.frame.place(corner).triple() for shape in model.shapes for corner in shape.plain.corners]


def test_the_showroom_has_every_public_part():
    parts = {
        part
        for module in (fittings, masonry, natural, plant, sacred, steelwork, technical)
        for name, part in getmembers(module, isfunction)
        if part.__module__ == module.__name__ and not name.startswith("_")
    }
    assert parts == {make.func for make in EXHIBITS.values()}


def test_the_showroom_can_be_played_but_is_not_listed():
    assert Game(showroom.LEVEL).world.stage.level.id not in LEVEL_IDS


@every_part
def test_a_part_is_painted_and_frugal(name):
    drawn = [shape for shape in EXHIBITS[name]().shapes if shape.visible]
    assert UNPAINTED not in {shape.material for shape in drawn}
    assert 0 < sum(len(face) - 2 for shape in drawn for face in shape.detailed.faces) <= MOST_TRIANGLES


@every_part
def test_a_part_is_made_of_convex_shapes_that_face_outward(name):
    for shape in EXHIBITS[name]().shapes:
        solid = shape.plain
        for face in solid.faces:
            normal, on_it = solid.normal(face), solid.corners[face[0]]
            assert max(normal.dot(corner - on_it) for corner in solid.corners) < 1e-6


@pytest.mark.parametrize(
    "name", ["ladder", "chain", "pipe", "valve", "rubble", "brazier", "neon_sign", "floodlight"]
)
def test_what_a_runner_could_snag_on_is_not_solid(name):
    assert not any(shape.solid for shape in EXHIBITS[name]().shapes)


@pytest.mark.parametrize(("name", "jamb"), [("gate", 2.3), ("pointed_arch", 2.0)])
def test_a_doorway_is_open_between_solid_jambs(name, jamb):
    tree = tree_of(EXHIBITS[name]())
    assert not touches(tree, POINT, Vec3(0.0, 1.5, 3.0), Vec3(0.0, 0.0, -6.0))
    assert touches(tree, POINT, Vec3(jamb, 1.5, 0.0), ZERO)


@pytest.mark.parametrize("part", [natural.rock, natural.dead_tree, natural.rubble])
def test_a_seed_picks_one_of_many_shapes(part):
    assert corners(part(3.0, ROCK, 1)) == corners(part(3.0, ROCK, 1)) != corners(part(3.0, ROCK, 2))


def test_a_neon_sign_tells_every_letter_apart_and_names_one_that_it_lacks():
    letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-<> "
    signs = {frozenset(corners(technical.neon_sign(letter, 1.0, ROCK, LAMP, LAMP))) for letter in letters}
    assert len(signs) == len(letters)
    with pytest.raises(ValueError, match="cannot spell '@'"):
        technical.neon_sign("a@b", 1.0, ROCK, LAMP, LAMP)
