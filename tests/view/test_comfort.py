"""Flashes and camera motion: each can be turned off, and flashes are rationed even when they are not."""

import numpy as np
import pytest
from arenas import FORWARD, arena, looking_at, play, until, wall
from bouts import arrived
from eyes import Eyes
from sight import large_flashes

from kickback import Command, EventKind, Game
from kickback.bots import make_bot
from kickback.content.levels import load_level
from kickback.core.material import Material
from kickback.core.rng import Rng
from kickback.core.shapes import block
from kickback.core.vec import ZERO
from kickback.formats.settings import Settings
from kickback.sim.combat.wounds import destroy_enemy
from kickback.sim.movement.loadout import Loadout
from kickback.view.display import Display
from kickback.view.effects import Effects
from kickback.view.render.sprites import BURST, FLARE

SIZE = (256, 144)
TICKS = 100
OPENING = 20  # Ticks that are left out, in which the gun and the banner come up.
PALE = Material("#e0d0b8")  # Light shows most on it.
YARD = load_level("yard")
MOODS = {"day": YARD.mood, "night": YARD.waves[-1].mood}
UNMOVING = {"difficulty.attackers": 0, "enemies.mite.gait.speed": 0}
A_POST = {"difficulty.attackers": 0, "enemies.brute.gait.speed": 0, "enemies.brute.health": 5000}
RELENTLESS = {
    "difficulty.attackers": 14,
    "enemies.husk.gait.speed": 0,
    "enemies.husk.attacks.shot.period": 0.9,
}


def room(mood):
    floor = block((-30, -1, -30), (30, 0, 30)).paint(PALE)
    return arena(wall(-9).paint(PALE), floor=floor, mood=MOODS[mood], loadout=Loadout(blade=True))


# Each of these readies a game, and returns what to do in each tick.


def fanning(game):
    return lambda _: Command(weapon=1, alt_fire=True, pitch=-0.2)


def overdriven(slot, button, explosive=False):
    def ready(game):
        pawn = game.world.players[0].pawn
        pawn.overdrive, pawn.explosive = 600, 600 * explosive

        def act(tick):
            game.place(0, (0, 0, 0))  # Against the kickback.
            return Command(weapon=slot, **{button: tick % 2 == 0})

        return act

    return ready


def mite_chain(game):
    """One goes off in every tenth of a second."""

    def act(tick):
        if tick % 6 == 0:
            game.spawn("mite", (tick // 6 % 3 - 1, 0, -6))
            destroy_enemy(game.world, game.world.enemies[-1])
        return Command()

    return act


def under_fire(game):
    for number in range(14):
        game.spawn("husk", (number - 6.5, 0, -8 + number % 3))
    until(game, EventKind.HURT)
    return lambda _: Command()


def fencing(game):
    game.spawn("brute", (0, 0, -3))
    play(game, 50, Command(weapon=5))
    return lambda tick: Command(fire=tick % 4 == 0)


def flurry(kind_id, *attack_ids):
    def ready(game):
        game.spawn(kind_id, (0, 0, -5))
        boss = arrived(game)
        boss.bout.combo = [boss.kind.attack(each) for each in attack_ids]
        until(game, EventKind.STRIKE)
        return lambda _: looking_at(game, boss.centre())

    return ready


CASES = {
    "fanned revolver": (fanning, {}, EventKind.ALT_FIRE, 6),
    "overdrive revolver": (overdriven(1, "alt_fire"), {}, EventKind.ALT_FIRE, 12),
    "overdrive shotgun": (overdriven(2, "fire"), {}, EventKind.FIRE, 7),
    "overdrive explosive": (overdriven(2, "fire", True), {}, EventKind.EXPLOSION, 7),
    "mites": (mite_chain, UNMOVING, EventKind.BURST, 12),
    "hits taken": (under_fire, RELENTLESS, EventKind.HURT, 7),
    "sword": (fencing, A_POST, EventKind.CUT, 4),
    "needles": (flurry("morningstar", "needle", "stitch", "needle", "stitch"), {}, EventKind.STRIKE, 2),
}


@pytest.fixture(scope="module")
def film(gpu):
    """Plays a case at 60 frames a second, HUD and all."""
    display = Display(gpu, SIZE, Settings())
    display.capture(True)

    def film(case, mood, **settings):
        ready, tuning, kind, least = CASES[case]
        game, frames, happened = Game(room(mood), tuning=tuning, god=True), [], 0
        act, display.settings = ready(game), Settings(**settings)
        display.show(game.world)
        for tick in range(TICKS):
            happened += any(event.kind is kind for event in game.step(act(tick)))
            display.observe(game.world)
            with display.frame():
                display.draw_play(game.world, 0.5)
            frames.append(np.asarray(display.picture().reduce(2)))
        assert happened >= least
        return frames[OPENING:]

    return film


@pytest.mark.parametrize(("hertz", "side", "counted"), [(3, 30, 3), (4, 30, 4), (15, 30, 15), (10, 8, 0)])
def test_the_measure_counts_every_flash_that_is_large(hertz, side, counted):
    frames = np.full((TICKS, 72, 128, 3), 60, np.uint8)
    frames[np.arange(TICKS) * hertz // 30 % 2 == 1, :side, :side] = 140
    assert large_flashes(frames) == counted


@pytest.mark.parametrize("mood", MOODS)
@pytest.mark.parametrize("case", CASES)
def test_there_are_at_most_three_large_flashes_in_any_second(film, case, mood):
    assert large_flashes(film(case, mood)) <= 3


def test_with_flashes_off_a_chain_of_blasts_makes_no_large_flash_at_all(film):
    assert large_flashes(film("mites", "night", flashes=0.0)) == 0 < large_flashes(film("mites", "night"))


def test_with_flashes_off_a_wound_does_not_redden_the_sides(film):
    def reddening(flashes):
        sides = np.array(film("hits taken", "night", flashes=flashes), int)[:, 15:25, 0, 0]
        return np.ptp(sides.mean(axis=1))

    assert reddening(0.0) < 20 < reddening(1.0) / 3


def fight(ticks, **settings):
    """What a bot's player is shown in each tick of a fight."""
    eyes, bot = Eyes(YARD, **settings), make_bot("solid", 0, 1)
    for _ in range(ticks):
        eyes.play(1, bot.command(eyes.game.world))
        yield eyes


def shapes(records):
    return set(np.frombuffer(records, np.float32)[11::16].tolist())


@pytest.mark.parametrize("flashes", [0.0, 1.0])
def test_with_flashes_off_there_are_no_lights_and_no_flares(flashes):
    lights, drawn = 0, set()
    for eyes in fight(400, flashes=flashes):
        sight, effects = eyes.sight(0.5), Effects(eyes.game.world, Rng(1), ZERO, {}, flashes)
        lights += len(sight.flashes)
        drawn |= shapes(sight.sprites + effects.particles.records())
    assert (lights > 0, BURST in drawn, FLARE in drawn) == (flashes > 0,) * 3


@pytest.mark.parametrize("motion", [0.0, 1.0])
def test_without_camera_motion_neither_the_view_nor_the_gun_bobs(motion):
    eyes, heights = Eyes(camera_motion=motion), set()
    eyes.play(40)
    for _ in range(40):
        eyes.play(1, FORWARD)
        sight = eyes.sight()
        heights.add((round(sight.view.eye.y, 4), round(sight.held[0].shift.y, 4)))
    assert len(heights) > 20 if motion else len(heights) == 1


def test_neither_setting_changes_the_run(gpu):
    hashes = set()
    for settings in (None, Settings(quality="low"), Settings(quality="low", flashes=0.0, camera_motion=0.0)):
        game, bot = Game(room("day")), make_bot("solid", 0, 1)
        display = settings and Display(gpu, SIZE, settings)
        game.spawn("mite", (0, 0, -6))
        if display:
            display.show(game.world)
        for _ in range(120):
            game.step(bot.command(game.world))
            if display:
                display.observe(game.world)
        assert game.score
        hashes.add(game.state_hash())
    assert len(hashes) == 1
