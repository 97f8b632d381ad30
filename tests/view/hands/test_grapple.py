import numpy as np
import pytest
from arenas import FORWARD, arena, looking_at, wall
from eyes import Eyes

from kickback import Command
from kickback.core.vec import Vec3
from kickback.sim.command import RESTORE_POSITION, SAVE_POSITION
from kickback.sim.events import EventKind
from kickback.view.render.hands_layer import CLAW, LAUNCHER
from kickback.view.render.sprites import ROPE

HOOK = Command(grapple=True, pitch=0.2)


def rope(eyes, blend=1.0):
    records = np.frombuffer(eyes.sight(blend).sprites, np.float32).reshape(-1, 16)
    return [Vec3(*record[:3].tolist()) for record in records if record[11] == ROPE]


def bend(points):
    line = (points[-1] - points[0]).unit()
    return max((point - points[0]).without(line).length() for point in points)


@pytest.fixture
def eyes():
    return Eyes(arena(wall(-45, height=30)))


def test_the_rope_whips_as_it_flies_and_is_then_taut(eyes):
    eyes.play(4, HOOK)
    assert bend(rope(eyes)) > 0.02
    eyes.play(20, HOOK)
    assert bend(rope(eyes)) < 0.001


@pytest.mark.parametrize("blend", [0.0, 0.4, 1.0])
def test_the_claw_stays_on_its_anchor_at_any_moment_of_a_tick(eyes, blend):
    eyes.play(25, HOOK)
    anchor = eyes.pawn.hook.anchor.point(eyes.game.world.space)
    assert eyes.limbs(CLAW, blend)["claw"].distance(anchor) < 1e-6


def test_the_launcher_turns_toward_the_anchor(eyes):
    eyes.play(25, HOOK)
    left, right = (-eyes.held(look=(yaw, 0.2))[LAUNCHER].limbs["launcher"].z.x for yaw in (-0.4, 0.4))
    assert left < -0.2 < 0.2 < right


def test_a_miss_flies_out_and_comes_home():
    eyes, lengths = Eyes(), []
    eyes.until(EventKind.HOOK_MISS, HOOK)
    for _ in range(40):
        eyes.play(1, FORWARD)
        lengths.append(max((point.distance(eyes.pawn.eye()) for point in rope(eyes)), default=0.0))
    assert lengths[0] < max(lengths) / 2 > lengths[-1] == 0.0
    assert list(eyes.held()) == ["shotgun"]


def test_no_rope_leads_back_from_a_recall(eyes):
    eyes.play(1, Command(action=SAVE_POSITION))
    eyes.play(25, HOOK)
    eyes.until(EventKind.RECALL, Command(action=RESTORE_POSITION))
    assert not rope(eyes, 0.0)


def test_a_yanks_rope_follows_the_enemy_in_and_is_then_put_away():
    eyes = Eyes()
    eyes.game.spawn("husk", (0, 0, -25))
    eyes.play(55)
    husk = eyes.game.world.enemies[0]
    eyes.until(EventKind.YANK, looking_at(eyes.game, husk.centre(), grapple=True))
    eyes.play(10)
    for _ in range(2):
        assert eyes.limbs(CLAW)["claw"].distance(husk.centre()) < 0.6
        eyes.play(20)
    eyes.play(40)
    assert not rope(eyes)
    assert LAUNCHER not in eyes.held()
