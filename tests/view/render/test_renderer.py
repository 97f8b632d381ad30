from dataclasses import replace

import numpy as np
import pytest

from kickback import Command, EventKind, Game
from kickback.content.levels import load_level
from kickback.core.brush import Bounds
from kickback.core.material import Material
from kickback.core.pose import Pose
from kickback.core.rng import Rng
from kickback.core.shapes import block
from kickback.core.vec import Vec3
from kickback.view.effects import Effects
from kickback.view.render.gpu import Image
from kickback.view.render.quality import QUALITIES
from kickback.view.render.renderer import Renderer, Sight
from kickback.view.render.view import View

SIZE = (320, 180)
FLAT = load_level("flat")
FLOOR = block((-30, -2, -30), (30, 0, 30)).paint(Material("#c0c0c0"))
PILLAR = block((-1, 0, -1), (1, 4, 1)).paint(Material("#ff0000"))
LAMP = block((9, 0.5, -0.5), (10, 1.5, 0.5)).paint(Material("#00ff00", glow=6))
FROM_THE_WEST = replace(FLAT.mood, sun_yaw=90, sun_height=30)
COURT = replace(
    FLAT,
    id="court",
    chunks=(FLOOR + LAMP, PILLAR),
    mood=FROM_THE_WEST,
    bounds=Bounds(Vec3(-14.0, -1.0, -14.0), Vec3(14.0, 6.0, 14.0)),
    starts=(replace(FLAT.starts[0], position=Vec3(0.0, 0.0, 12.0)),),
)
OVERHEAD = View(Vec3(0.0, 14.0, 8.0), 0.0, -1.05, 1.7, (0, 0, *SIZE))
AHEAD = View(Vec3(0.0, 1.7, 0.0), 0.0, 0.0, 1.2, (0, 0, *SIZE))


class Studio:
    def __init__(self, gpu, game, quality):
        self.gpu, self.game, self.output = gpu, game, Image(gpu, SIZE)
        self.renderer = Renderer(gpu, QUALITIES[quality], game.world.rules, self.output, SIZE)
        self.renderer.show(game.world.stage.level)

    def step(self, command=None):
        events = self.game.step(command or Command())
        self.renderer.observe(self.game.world, Effects(self.game.world, Rng(1), AHEAD.eye, {}))
        return [event.kind for event in events]

    def picture(self, *views, blend=1.0):
        self.gpu.begin_frame()
        self.renderer.draw(self.game.world, [Sight(view) for view in views], blend)
        self.gpu.end_frame()
        return np.frombuffer(self.output.read(), np.uint8).reshape(SIZE[1], SIZE[0], 4)[..., :3].astype(int)

    def colour_at(self, x, y, z):
        across, up, _ = OVERHEAD.project(Vec3(float(x), float(y), float(z)))
        return self.picture(OVERHEAD)[int((up + 1) / 2 * SIZE[1]), int((across + 1) / 2 * SIZE[0])]


@pytest.fixture
def studio(gpu):
    made = []

    def make(level, quality="medium", **options):
        made.append(Studio(gpu, Game(level, **options), quality))
        return made[-1]

    yield make
    for each in made:
        each.renderer.release()
        each.output.release()


def changed(before, after):
    return np.abs(before - after).max(axis=2) > 24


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
    flat = studio("flat", tuning={"enemies.brute.health": 1.0}, god=True)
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


def test_a_damaged_cache_gives_the_same_picture(studio, home):
    clean = studio(COURT).picture(OVERHEAD)
    files = list((home / "cache").glob("*.bin"))
    assert files
    for file in files:
        data = bytearray(file.read_bytes())
        data[len(data) // 2] ^= 0x55
        file.write_bytes(data)
    assert (studio(COURT).picture(OVERHEAD) == clean).all()
