"""`solid` on a course."""

from itertools import pairwise

from running import COURSE, number_of

from kickback import Command, Game
from kickback.bots import make_bot
from kickback.bots.aim import TURN_RATE
from kickback.core.trig import wrapped
from kickback.sim.clock import TICK, ticks
from kickback.sim.events import EventKind


def play(game, bot, seconds, until=lambda: False):
    """The commands that it gave."""
    commands = []
    while len(commands) < ticks(seconds) and game.outcome == "playing" and not until():
        commands.append(bot.command(game.world))
        game.step(commands[-1])
    return commands


def test_solid_runs_the_whole_course_through_every_gate_without_a_fall():
    game = Game("course")
    commands, player = play(game, make_bot("solid"), 150), game.world.players[0]
    assert (game.outcome, player.tally.falls) == ("won", 0)
    assert game.ranked
    assert game.tick > ticks(90)
    assert all(0 < before < after for before, after in pairwise(player.splits[1:]))
    assert max(abs(wrapped(b.yaw - a.yaw)) for a, b in pairwise(commands)) <= TURN_RATE * TICK


def test_it_gains_speed_by_strafing():
    index = number_of("The Aqueduct")
    game, bot = Game("course", section=index + 1), make_bot("solid")
    play(game, bot, 3.5)
    assert game.world.players[0].pawn.body.velocity.flat_length() > 14


def test_after_a_fall_it_takes_the_section_from_the_start():
    game, bot = Game("course"), make_bot("solid")
    play(game, bot, 2.2)
    game.place(0, (9, 0, -20))
    play(game, bot, 8, until=lambda: game.players[0].section == 2)
    assert (game.players[0].section, game.world.players[0].tally.falls) == (2, 1)


def test_when_it_is_stuck_it_goes_back_to_the_checkpoint():
    index = number_of("The Windows")
    game, bot = Game("course", tuning={"movement.moves.vault": 0}, section=index + 1), make_bot("solid")
    assert any(
        event.kind is EventKind.RECALL
        for _ in range(ticks(10))
        for event in game.step(bot.command(game.world))
    )


def test_two_runners_share_the_course():
    game, bots = (
        Game("course", players=2, section=len(COURSE.sections) - 2),
        [make_bot("solid", n) for n in (0, 1)],
    )
    for _ in range(ticks(9)):
        game.step(bots[0].command(game.world), bots[1].command(game.world) if game.tick > 60 else Command())
    assert all(player.section >= len(COURSE.sections) - 1 for player in game.players)


def test_it_takes_200_ms_to_act_on_having_caught_a_ledge():
    section = number_of("The Cornice") + 1
    game, bot, waits = Game("course", section=section), make_bot("solid"), []
    while game.players[0].section == section:
        command, pawn = bot.command(game.world), game.world.players[0].pawn
        if command.jump and game.players[0].stance == "hanging":
            waits.append(pawn.stance_age * TICK)
        game.step(command)
    assert min(waits) >= 0.2
