"""Enemies and tells stay legible to eyes that lack one kind of cone, judged by the pixels."""

from contextlib import contextmanager
from dataclasses import replace
from itertools import combinations
from math import atan, pi, radians

import numpy as np
import pytest
from arenas import arena, duel, play, until, wall
from PIL import Image
from sight import DEFICIENCIES, contrast_ratio, lab, luminance
from stills import SIZE, Studio

from kickback import EventKind, Game
from kickback.content.enemies import ENEMIES
from kickback.content.levels import PLACE_IDS, load_level
from kickback.core.material import Material
from kickback.core.rng import Rng
from kickback.core.trig import direction
from kickback.core.vec import ZERO, Vec3
from kickback.sim.combat.harm import Tell
from kickback.sim.enemies.enemy import SPAWN_TICKS
from kickback.view.effects import Effects
from kickback.view.render.sight import Sight
from kickback.view.render.sprites import DIAMOND, NO_ENTRY, STAR
from kickback.view.render.view import View

PLAINLY_DIFFERENT = 20.0  # In CIELAB: about ten times what can just be seen.
STANDING_OUT = 0.25  # The share of a body that must be so, against any one colour.
COMMON = 0.03  # The share of a level's pictures from which a colour is a backdrop.
RANGE = 15.0  # Metres.
TILE, TILES = (80, 60), 12
TELLERS = {Tell.PARRY: ("husk", STAR), Tell.DODGE: ("ripper", DIAMOND), Tell.FLEE: ("mite", NO_ENTRY)}


@contextmanager
def studio_of(gpu, game, quality):
    studio = Studio(gpu, game, quality)
    yield studio
    studio.renderer.release()
    studio.output.release()


def moods_of(level):
    moods = [level.mood, *(part.mood for part in (*level.waves, *level.regions) if part.mood)]
    return list(dict.fromkeys(moods))


def backdrops(studio, level):
    """The commonest colours of its surfaces and its sky."""
    eyes = [*level.vistas[:3], replace(level.starts[0], position=level.starts[0].position.raised(1.6))]
    views = [View(eye.position, eye.yaw, eye.pitch, 1.7, (0, 0, *SIZE)) for eye in eyes]
    few = Image.fromarray(np.vstack([studio.picture(view) for view in views]).astype(np.uint8)).quantize(20)
    palette = np.reshape(few.getpalette(), (-1, 3))
    return palette[[index for count, index in few.getcolors() if count > COMMON * few.width * few.height]]


def lined_up():
    """One of each kind, standing, far apart and far above any level."""
    game = Game("flat", tuning={"difficulty.attackers": 0})
    for number, kind in enumerate(ENEMIES):
        game.spawn(kind, (number * 300, 0, -900))
    play(game, SPAWN_TICKS + 1)
    for enemy in game.world.enemies:
        enemy.body.previous = enemy.body.position = enemy.body.position.with_y(300.0)
    return game.world.enemies


def portraits(studio, enemies, yaw, present=True):
    """A tile of each, which faces an eye that looks along `yaw`."""
    if len(enemies) > TILES:  # No more fit in one picture.
        first, rest = enemies[:TILES], enemies[TILES:]
        return portraits(studio, first, yaw, present) + portraits(studio, rest, yaw, present)
    views, world = [], studio.game.world
    for number, enemy in enumerate(enemies):
        enemy.facing = enemy.previous_facing = -direction(yaw)
        port = (number % 4 * TILE[0], number // 4 * TILE[1], *TILE)
        lens = 2 * atan(enemy.kind.size() * 2.0 / RANGE)
        views.append(View(enemy.centre() - direction(yaw) * RANGE, yaw, 0.0, lens, port))
    world.enemies = list(enemies) * present
    studio.renderer.show(world.stage.level)
    picture, world.enemies = studio.picture(*views), []
    return [
        picture[y : y + height, x : x + width] for x, y, width, height in (view.viewport for view in views)
    ]


@pytest.fixture(scope="module")
def cast(gpu):
    """The enemies, and the pixels that each covers. With no bloom, those are exactly the ones that it changes."""
    enemies = lined_up()
    with studio_of(gpu, Game("flat"), "low") as studio:
        pairs = zip(portraits(studio, enemies, 0.0), portraits(studio, enemies, 0.0, False), strict=True)
        return enemies, [(there != gone).any(axis=2) for there, gone in pairs]


def standing_out(gpu, monkeypatch, cast, level_id):
    """The least share of each body that is plainly unlike a backdrop: by enemy, mood and deficiency."""
    level, (enemies, outlines), shares = load_level(level_id), cast, {}
    with studio_of(gpu, Game(level_id), "medium") as studio:
        for number, mood in enumerate(moods_of(level)):
            monkeypatch.setattr("kickback.view.moods.Moods.at", lambda *_, mood=mood: mood)
            studio.game.world.enemies = []
            colours = backdrops(studio, level)
            lit = [portraits(studio, enemies, radians(mood.sun_yaw) + turn) for turn in (0.0, pi)]
            for enemy, outline, *tiles in zip(enemies, outlines, *lit, strict=True):
                for lack in DEFICIENCIES:
                    bodies = np.array([lab(tile[outline], lack) for tile in tiles])
                    apart = np.linalg.norm(bodies[:, :, None] - lab(colours, lack), axis=-1)
                    shares[enemy.kind.id, number, lack] = (apart > PLAINLY_DIFFERENT).mean(axis=1).min()
    return shares


@pytest.mark.parametrize("level_id", PLACE_IDS)
def test_every_enemy_stands_out_from_every_backdrop_in_every_mood(gpu, monkeypatch, cast, level_id):
    shares = standing_out(gpu, monkeypatch, cast, level_id)
    assert {case: round(float(share), 2) for case, share in shares.items() if share < STANDING_OUT} == {}


def tell_record(tell):
    """As the game makes it, late in a real wind-up."""
    kind, shape = TELLERS[tell]
    game, enemy = duel(kind, (0, 0, -9), god=True)
    until(game, EventKind.WINDUP)
    assert enemy.attack.tell is tell
    play(game, enemy.phase_length * 3 // 4)
    records = np.frombuffer(Effects(game.world, Rng(1), ZERO, {}).sprites.records(), np.float32).reshape(
        -1, 16
    )
    record = records[records[:, 11] == shape][0].copy()
    record[:7] = 0.0, 6.0, -RANGE, 0.0, 0.0, 0.0, 0.0
    return record.tobytes()


@pytest.fixture(scope="module", params=[("low", 0.0), ("medium", 0.0), ("medium", 1.0)], ids=str)
def tells(gpu, request):
    """The pixels of each, at `RANGE` on a screen 720 high, and which of them it covers. One case is in OVERDRIVE."""
    quality, overdrive = request.param
    view = View(Vec3(0.0, 6.0, 0.0), 0.0, 0.0, 2 * atan(1.19 * SIZE[1] / 720), (0, 0, *SIZE))

    def picture(studio, sprites):
        gpu.begin_frame()
        studio.renderer.draw(studio.game.world, [Sight(view, sprites=sprites, overdrive=overdrive)], 1.0)
        gpu.end_frame()
        return np.frombuffer(studio.output.read(), np.uint8).reshape(SIZE[1], SIZE[0], 4)[50:130, 120:200, :3]

    green_screen = arena(wall(-RANGE - 2).paint(Material("#00c060")))
    with studio_of(gpu, Game(green_screen), quality) as studio:
        behind = picture(studio, b"").astype(int)
        drawn = {tell: picture(studio, tell_record(tell)) for tell in Tell}
    return {tell: (pixels, np.abs(pixels - behind).max(axis=2) > 40) for tell, pixels in drawn.items()}


@pytest.mark.parametrize("lack", DEFICIENCIES)
def test_part_of_each_tell_has_three_to_one_contrast_with_a_backdrop_of_any_brightness(tells, lack):
    for tell, (pixels, covered) in tells.items():
        ratios = contrast_ratio(luminance(pixels[covered], lack)[:, None], np.linspace(0, 1, 101))
        assert (ratios >= 3).mean(axis=0).min() > 0.2, tell


@pytest.mark.parametrize("lack", DEFICIENCIES)
def test_the_tells_differ_in_shape_whatever_their_size(tells, lack):
    shapes = []
    for pixels, covered in tells.values():
        bright = Image.fromarray(covered & (luminance(pixels, lack) > 0.08))
        shapes.append(np.asarray(bright.crop(bright.getbbox()).resize((32, 32))))
    assert max((one & other).sum() / (one | other).sum() for one, other in combinations(shapes, 2)) < 0.6
