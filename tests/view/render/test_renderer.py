from dataclasses import replace

import numpy as np
import pytest
from stills import AHEAD, COURT, FLOOR, FROM_THE_WEST, OVERHEAD, PILLAR, SIZE, changed

from kickback import Command, EventKind, Game
from kickback.core.brush import Bounds
from kickback.core.material import Material
from kickback.core.model import Model, Shape
from kickback.core.pose import Pose
from kickback.core.shapes import block
from kickback.core.vec import Vec3
from kickback.sim.fixtures import Fixture
from kickback.view.render.quality import QUALITIES
from kickback.view.render.view import View


@pytest.mark.parametrize("quality", QUALITIES)
def test_shadows_fall_away_from_the_sun_and_follow_it(studio, quality):
    court = studio(COURT, quality)
    assert court.colour_at(4, 0, 0)[0] < court.colour_at(-4, 0, 0)[0] - 30
    court.renderer.set_mood(replace(FROM_THE_WEST, sun_yaw=-90))
    assert court.colour_at(-4, 0, 0)[0] < court.colour_at(4, 0, 0)[0] - 30


@pytest.mark.parametrize("quality", QUALITIES)
def test_corners_are_darker_and_lamps_tint_the_floor(studio, quality):
    court = studio(COURT, quality)
    open_floor = court.colour_at(0, 0, 6)
    assert court.colour_at(0, 0, 1.3).sum() < open_floor.sum() - 25
    red, green, _ = court.colour_at(9.5, 0, 1.6)
    assert green - red > open_floor[1] - open_floor[0] + 8


def test_a_chunk_is_drawn_where_it_has_moved_and_not_at_all_when_off(studio):
    court = studio(COURT)
    pillar = court.game.world.space.chunks[1]

    def is_pillar(x):
        red, green, _ = court.colour_at(x, 4, 0)
        return red > 2 * green

    assert (is_pillar(0), is_pillar(-6)) == (True, False)
    pillar.move_to(Pose(Vec3(-6.0, 0.0, 0.0)))
    assert (is_pillar(0), is_pillar(-6)) == (False, True)
    pillar.present = False
    assert not is_pillar(-6)


def test_two_views_each_fill_their_own_half(studio):
    court, half = studio(COURT, "low"), SIZE[0] // 2
    at_pillar = View(Vec3(0.0, 2.0, 5.0), 0.0, 0.0, 1.2, (0, 0, half, SIZE[1]))
    at_lamp = View(Vec3(9.5, 1.0, 3.0), 0.0, 0.0, 1.2, (half, 0, half, SIZE[1]))
    middle = court.picture(at_pillar, at_lamp)[SIZE[1] // 2]
    assert middle[half // 2].argmax() == 0
    assert middle[half + half // 2].argmax() == 1


def test_a_quick_turn_shows_nothing_stale(studio):
    yard = studio("yard", "low")
    yard.step()
    for yaw in np.arange(0.0, 1.0, 0.045):
        view = View(Vec3(0.0, 2.0, 20.0), float(yaw), 0.0, 1.7, (0, 0, *SIZE))
        turned = yard.picture(view)
        yard.picture(OVERHEAD)
        assert changed(turned, yard.picture(view)).sum() < 6


def test_an_enemy_is_drawn_between_ticks_and_leaves_pieces_that_go(studio):
    no_drops = {"loot.heavy_orbs": 0, "loot.heavy_potion_chance": 0, "loot.shard_chance": 0}
    flat = studio("flat", tuning={"enemies.brute.health": 1.0} | no_drops, god=True)
    empty = flat.picture(AHEAD)
    flat.game.spawn("brute", (0, 0, -14))
    for _ in range(58):
        flat.step()
    standing = changed(empty, flat.picture(AHEAD))
    assert standing.sum() > 400
    while flat.game.world.enemies[0].body.velocity.length() < 2:
        flat.step()
    assert (flat.picture(AHEAD, blend=0.0) != flat.picture(AHEAD, blend=1.0)).any()

    while EventKind.KILL not in flat.step(Command(fire=True, weapon=1)):
        assert flat.game.tick < 1000
    for _ in range(90):
        flat.step()
    floor = slice(0, SIZE[1] // 2)
    assert 20 < changed(empty, flat.picture(AHEAD))[floor].sum() < standing.sum()
    for _ in range(200):
        flat.step()
    assert changed(empty, flat.picture(AHEAD))[floor].sum() < 5


@pytest.mark.cold
def test_a_damaged_cache_gives_the_same_picture(studio, home):
    clean = studio(COURT).picture(OVERHEAD)
    files = list((home / "cache").glob("*.bin"))
    assert files
    for file in files:
        data = bytearray(file.read_bytes())
        data[len(data) // 2] ^= 0x55
        file.write_bytes(data)
    assert (studio(COURT).picture(OVERHEAD) == clean).all()


@pytest.mark.parametrize("quality", ["low", "medium"])
@pytest.mark.cold
def test_each_face_has_its_own_paint_and_a_repaint_is_not_served_from_the_cache(studio, quality):
    def top_seen(paint):
        (shape,) = block((-2, 0, -2), (2, 1, 2)).shapes
        solid = shape.detailed
        paints = [paint if solid.normal(face).y > 0.9 else Material("#ff0000") for face in solid.faces]
        court = studio(
            replace(COURT, chunks=(FLOOR + Model([Shape(solid, solid, shape.frame, paints=paints)]),)),
            quality,
        )
        assert court.colour_at(0, 0.5, 2).argmax() == 0
        return court.colour_at(0, 1, -1.8)

    assert top_seen(Material("#00ff00")).argmax() == 1
    assert top_seen(Material("#0000ff")).argmax() == 2
    assert top_seen(None).min() > 80  # The floor beyond.


def test_a_level_shown_again_under_the_same_id_has_its_new_shape(studio):
    court = studio(COURT)
    edited = replace(COURT, chunks=(FLOOR, PILLAR.at(x=-5)))
    court.picture(OVERHEAD)
    court.game = Game(edited)
    court.renderer.show(edited)
    assert (court.picture(OVERHEAD) == studio(edited).picture(OVERHEAD)).all()


def test_a_level_with_nothing_to_draw_shows_the_sky(studio):
    empty = studio(replace(COURT, chunks=(FLOOR.hidden(),), fixtures=(Fixture(PILLAR.hidden()),)), "low")
    assert empty.picture(AHEAD).min() > 0


def test_shadows_are_crisp_at_both_ends_of_a_long_level_and_still_there_from_afar(studio):
    pole = block((-0.1, 0, -0.1), (0.1, 4, 0.1)).paint(Material("#ff0000"))
    island = FLOOR + pole + block((-1, 0, -14), (0, 6, -8)).paint(Material("#ff0000"))
    bounds = Bounds(Vec3(-30.0, -2.0, -930.0), Vec3(30.0, 6.0, 30.0))
    long = studio(replace(COURT, chunks=(island + island.at(z=-900),), bounds=bounds))
    for z in (0.0, -900.0):
        above = View(Vec3(4.0, 3.0, z), 0.0, -1.5, 1.2, (0, 0, *SIZE))
        shaded, left, right = (long.colour_at(4, 0, z + aside, above)[0] for aside in (0, -0.3, 0.3))
        assert shaded < min(left, right) - 40
    afar = View(Vec3(4.0, 90.0, -800.0), 0.0, -0.68, 0.3, (0, 0, *SIZE))
    assert long.colour_at(4, 0, -911, afar)[0] < long.colour_at(4, 0, -905, afar)[0] - 15
