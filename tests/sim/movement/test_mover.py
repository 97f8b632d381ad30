import pytest
from arenas import FORWARD, arena, of_kind, play, speed, until

from kickback import Command, EventKind, Game
from kickback.bots import make_bot
from kickback.core.shapes import block
from kickback.core.vec import Vec3
from kickback.sim.combat.hands import work_fist, work_gun
from kickback.sim.fingerprint import fingerprint
from kickback.sim.movement.mover import choose_move, make_move
from kickback.sim.movement.pads import Pad
from kickback.sim.movement.riding import ride
from kickback.sim.snapshot import Snapshot

JUMP = Command(jump=True)


@pytest.mark.parametrize(("gravity", "lift"), [(24, 8.5), (25, 270 / 32), (9.8, 5.2)])
def test_a_jump_is_as_high_as_its_parabola(gravity, lift):
    game = Game("flat", tuning={"movement.gravity": gravity, "movement.jump_speed": lift})
    heights = []
    for tick in range(90):
        game.step(Command(jump=tick == 0))
        heights.append(game.players[0].position[1])
    assert max(heights) == pytest.approx(lift**2 / (2 * gravity), rel=0.005)
    assert game.players[0].on_ground


@pytest.mark.parametrize(("late", "jumps"), [(0, True), (5, True), (7, False)])
def test_a_jump_just_past_the_brink_still_counts(late, jumps):
    game = Game(arena(floor=block((-5, -1, -2), (5, 0, 5))))
    while game.players[0].on_ground:
        game.step(FORWARD)
    play(game, late, FORWARD)
    assert bool(of_kind(game.step(JUMP), EventKind.JUMP)) == jumps


@pytest.mark.parametrize(("early", "jumps"), [(0, True), (5, True), (8, False)])
def test_a_jump_just_before_landing_still_counts(early, jumps):
    game = Game("flat")
    game.place(0, (0, 3, 0))
    falling = game.snapshot()
    until(game, EventKind.LAND)
    ticks = game.tick
    game.restore(falling)
    play(game, ticks - early)
    assert bool(of_kind(game.step(JUMP) + play(game, 20), EventKind.JUMP)) == jumps


def test_a_low_roof_lets_a_crouch_in_and_keeps_it_crouched():
    game = Game(arena(block((-5, 1, -8), (5, 3, -2))))
    player = game.players[0]
    play(game, 60, FORWARD)
    assert player.position[2] == pytest.approx(-1.6, abs=0.01)
    play(game, 30, Command(move=(0, 1), crouch=True))
    play(game, 10, JUMP)
    assert player.crouched
    assert game.world.players[0].pawn.eye().y < 1
    play(game, 120, FORWARD)
    assert not player.crouched


@pytest.mark.parametrize("gravity", [10, 24, 60])
@pytest.mark.parametrize("hopping", [False, True])
def test_a_pad_throws_the_player_onto_its_target(gravity, hopping):
    pad = Pad(Vec3(0.0, 0.0, -3.0), Vec3(4.0, 6.0, -15.0))
    game = Game(arena(block((2, 0, -17), (6, 6, -13)), pads=(pad,)), tuning={"movement.gravity": gravity})
    until(game, EventKind.PAD_LAUNCH, FORWARD)
    landing = until(game, EventKind.LAND, Command(jump=hopping))
    assert landing.position.distance(pad.target) < 0.3


def test_falling_out_of_the_level_kills():
    game = Game("flat")
    game.place(0, (1005, 0, 0))
    until(game, EventKind.DEATH)
    assert game.outcome == "lost"


def test_a_copied_pawn_steps_alone_to_the_same_state():
    game, bot = (
        Game("yard", tuning={"difficulty.attackers": 0, "grenade.carried": 0}),
        make_bot("random", seed=3),
    )
    world = game.world
    copy = Snapshot(world.players[0].pawn).thaw()
    for _ in range(400):
        command = bot.command(world)
        game.step(command)
        ride(copy.body, world.space)
        copy.yaw, copy.pitch = command.yaw, command.pitch
        work_gun(copy, command, world.rules.overdrive, [])
        work_fist(copy, command, world.rules.fist, [])
        make_move(choose_move(copy, command, world.space, world.stage, []), world.ground().pads)
    assert copy.body.position.distance(world.stage.level.starts[0].position) > 3
    assert fingerprint(copy) == fingerprint(world.players[0].pawn)


def test_random_play_never_ends_inside_a_solid_or_outside_the_yard():
    game = Game("yard", players=4, god=True)
    world, bots = game.world, [make_bot("random", player) for player in range(4)]
    bounds = world.stage.level.bounds
    for _ in range(1800):
        game.step(*(bot.command(world) for bot in bots))
        for body in [player.pawn.body for player in world.players] + [enemy.body for enemy in world.enemies]:
            assert world.space.fits(body.hull, body.position)
            assert bounds.contains(body.position.with_y(min(body.position.y, bounds.high.y)))


def test_hopping_from_rest_reaches_a_run_and_no_more():
    game = Game("flat")
    play(game, 300, Command(move=(0, 1), jump=True))
    assert speed(game) == pytest.approx(game.world.rules.movement.run_speed)
