from datetime import UTC, datetime

import pytest
from arenas import FORWARD, arena, heading, play, until

from kickback import Command, EventKind, Game
from kickback.core.shapes import block
from kickback.core.vec import ZERO
from kickback.formats.records import Record
from kickback.sim.level import Section
from kickback.sim.movement.loadout import Loadout
from kickback.sim.viewpoint import Viewpoint
from kickback.sim.zones import Checkpoint, Goal
from kickback.view.ui.briefing import Briefing
from kickback.view.ui.section import changed_moves, spelled_out
from kickback.view.ui.signpost import Signpost
from kickback.view.ui.speedometer import Speedometer
from kickback.view.ui.theme import DANGER, GOOD, WHITE
from kickback.view.ui.timer import Timer
from kickback.view.ui.times import gap_text, time_text
from kickback.view.ui.vitals import charges_of

MINUS = "\N{MINUS SIGN}"
LEVEL = arena(
    sections=tuple(
        Section(name="", start=Viewpoint(ZERO), loadout=Loadout(moves=moves))
        for moves in (("jump", "dash"), ("jump", "air_jump"))
    ),
    zones=(Checkpoint(block((-5, 0, -6), (5, 90, -5)), 1), Goal(block((-5, 0, -41), (5, 4, -40)))),
)


@pytest.mark.parametrize(
    ("ticks", "text"), [(0, "0:00.00"), (1, "0:00.01"), (3599, "0:59.98"), (3723, "1:02.05")]
)
def test_times_read_to_hundredths(ticks, text):
    assert time_text(ticks) == text


def test_a_gap_has_a_sign_and_agrees_with_the_times_shown():
    assert [gap_text(*pair) for pair in ((3, 2), (60, 150), (7, 7), (4000, 100))] == [
        "+0.02",
        f"{MINUS}1.50",
        "±0.00",
        "+1:05.00",
    ]


def test_a_split_is_ahead_or_behind_the_best_and_plain_in_practice():
    game, timer = Game(LEVEL), Timer()
    until(game, EventKind.CHECKPOINT, FORWARD)
    timer.observe(game.world, game.world.players[0])
    clock = game.world.clock

    def split(best, ranked=True):
        return timer.split(Briefing(best=Record(999, (-1, best), 0, datetime.now(UTC)), ranked=ranked))

    assert split(clock + 30) == (f"{MINUS}0.50", GOOD)
    assert split(clock - 30) == ("+0.50", DANGER)
    assert split(clock - 30, ranked=False) == split(-1) == (time_text(clock), WHITE)


def test_a_checkpoint_changes_the_moves_shown_and_moves_the_marker_on():
    game, signpost = Game(LEVEL), Signpost(LEVEL)
    world, player = game.world, game.world.players[0]

    def shown():
        marker = signpost.next_gate(world, player)[1]
        assert marker.y < 4.0
        return changed_moves(LEVEL, player), [charge[0] for charge in charges_of(player.pawn)], marker.z

    assert shown() == ([], ["DASH"], pytest.approx(-5.5))
    until(game, EventKind.CHECKPOINT, FORWARD)
    assert shown() == (["+ AIR JUMP", f"{MINUS} DASH"], ["JUMP"], pytest.approx(-40.5))


def test_a_hint_shows_keys_for_actions_and_leaves_other_braces_alone():
    text, of_key = spelled_out("{jump}, {nope} {0} {jump.x} {{jump}}\n{", {"jump": "É"})
    assert text == "É, {nope} {0} {jump.x} {É} {"
    assert [each for each, marked in zip(text, of_key, strict=True) if marked] == ["É", "É"]


@pytest.mark.parametrize("side", [-1, 1])
def test_the_strafe_meter_says_how_far_to_turn_and_how_much_is_gained(side):
    game, meter = Game("flat"), Speedometer()
    pawn = game.world.players[0].pawn
    play(game, 30, FORWARD)
    meter.observe(pawn)
    assert not meter.shown
    game.place(0, (0.0, 200.0, 0.0), (0.0, 0.0, -15.0))
    gains = []
    for offset in (side * 0.2, 0.0):  # Looking the wrong way, and then along the line of travel.
        for _ in range(40):
            yaw = heading(game) + offset
            game.step(Command(move=(side, 0), yaw=yaw))
            meter.observe(pawn)
        assert meter.error.now == pytest.approx(-offset, abs=0.01)
        gains.append(meter.gain)
    assert meter.shown == 1.0
    assert gains[0] < 0.05 < 0.9 < gains[1]
