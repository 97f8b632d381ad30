"""The sword as it is seen: its clips, its cells and edges, its trail, and the figure that swings it."""

import pytest
from eyes import Eyes
from touching import gaps

from kickback import Command, EventKind, Game
from kickback.content.weapons.oathbreaker import OATHBREAKER
from kickback.view.boom import Framing
from kickback.view.render.clips import root_frame
from kickback.view.render.hands_layer import EDGES
from kickback.view.render.sprites import RECORD_SIZE

CUT, GUARD = Command(fire=True), Command(alt_fire=True)
SWORD = OATHBREAKER.weapon


def armed(framing=None, **tuning):
    eyes = Eyes(Game("range", god=True, tuning={"enemies.husk.gait.speed": 0, **tuning}), framing=framing)
    eyes.game.place(0, (0, 0, -14))
    eyes.play(60, Command(weapon=5))
    return eyes


def clips(eyes, *spells):
    """Those that are shown while each command is held for its ticks, each once in turn."""
    seen = []
    for ticks, command in spells:
        for _ in range(ticks):
            eyes.play(1, command)
            if [eyes.held()[SWORD.id].clip] != seen[-1:]:
                seen.append(eyes.held()[SWORD.id].clip)
    return seen


def test_each_move_has_its_clip_and_comes_back_to_rest():
    eyes = armed()
    assert clips(eyes, *[(1, CUT), (17, None)] * 3, (60, None)) == [
        "forehand",
        "backhand",
        "overhead",
        "idle",
    ]
    assert clips(eyes, (40, CUT), (80, None)) == ["forehand", "charge", "thrust", "idle"]
    assert clips(eyes, (30, GUARD), (30, None)) == ["guard", "lower", "idle"]
    eyes.game.place(0, (0, 6, -14))
    assert clips(eyes, (80, Command(crouch=True))) == ["idle", "dive", "plunge", "idle"]


def test_blocks_put_out_its_cells_until_it_is_flung_aside():
    eyes = armed(**{"blade.guard": 25})
    eyes.game.spawn("husk", (0, 0, -24))
    for kind, shown in ((EventKind.BLOCK, ("block", 4)), (EventKind.GUARD_BROKEN, ("broken", 0))):
        eyes.until(kind, GUARD)
        eyes.play(2, GUARD)
        held = eyes.held()[SWORD.id]
        assert (held.clip, held.cells) == shown


def test_light_runs_up_its_edges_as_a_thrust_is_charged():
    eyes, lit = armed(), []
    for _ in range(3):
        eyes.play(12, CUT)
        lit.append(eyes.held()[EDGES].cells if EDGES in eyes.held() else 0)
    assert 0 == lit[0] < lit[1] < lit[2] == SWORD.magazine


@pytest.mark.parametrize("stroke", OATHBREAKER.combo, ids=lambda stroke: stroke.id)
def test_the_point_crosses_the_middle_of_the_view_while_a_stroke_cuts(stroke):
    def point(seconds):
        frame = root_frame(SWORD.rig, stroke.id, seconds / (2 * stroke.time))
        return (frame.origin - frame.z * OATHBREAKER.length).dot(stroke.slant)

    assert point(stroke.lands) < 0 < point(stroke.lands + stroke.live)


@pytest.mark.parametrize("framing", [None, Framing()], ids=["first person", "third person"])
def test_a_stroke_leaves_a_trail_that_goes(framing):
    eyes = armed(framing)
    counts = []
    for ticks, command in ((1, None), (7, CUT), (40, None)):
        eyes.play(ticks, command)
        counts.append(len(eyes.sight().sprites) // RECORD_SIZE)
    assert counts[1] > counts[0] + 20
    assert counts[2] == counts[0]


def test_the_figure_swings_it_from_its_right_to_its_left():
    eyes, sides = armed(Framing()), []
    for ticks, command in ((2, CUT), (10, None)):
        eyes.play(ticks, command)
        (figure,) = eyes.sight().figures
        assert figure.gun_id == SWORD.id
        sides.append(-figure.gun.z.x)
    assert sides[0] > 0.5 > -0.5 > sides[1]


@pytest.mark.parametrize("side", [0, 1])
def test_each_hand_is_closed_round_the_grip_and_not_through_it(side):
    assert -0.007 < gaps(SWORD.rig, armed().held()[SWORD.id], side).min() < 0.003
