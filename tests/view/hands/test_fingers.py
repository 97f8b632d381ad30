import numpy as np
import pytest
from eyes import Eyes, hanging
from touching import gaps

from kickback import Command, EventKind
from kickback.content.weapons import WEAPONS, hand
from kickback.sim.clock import TICK, ticks
from kickback.view.hands.fingers import Fingers
from kickback.view.render.finger_bones import ANGLES
from kickback.view.render.hands_layer import LIMBS

LEFT, RIGHT = 0, 1
INDEX = 1


def degrees(angles):
    return np.degrees(np.frombuffer(angles, np.float32).reshape(ANGLES))


def following(start, pose, seconds):
    """The left hand's angles in each tick."""
    fingers, path = Fingers(start, start), []
    for tick in range(ticks(seconds)):
        fingers.tick(pose, pose, tick * TICK)
        path.append(degrees(fingers.angles(1.0))[LEFT])
    return np.array(path)


def seen(eyes, rig, side):
    return degrees(eyes.held()[rig].fingers)[side]


def test_fingers_overshoot_a_little_out_of_step_and_settle():
    goal = np.array(hand.SPREAD.curls())
    left = ((following(hand.FIST, hand.SPREAD, 1) - goal) / (hand.FIST.curls() - goal))[:, 1:, 1:]
    assert (left.min(axis=0) < -0.1).all()
    assert left.min() > -0.4
    assert len(set(left.argmin(axis=0).ravel())) >= 3
    assert abs(left[30:]).max() < 0.08


def test_fingers_flex_slightly_at_rest():
    ranges = np.ptp(following(hand.RELAXED, hand.RELAXED, 4), axis=0)[:, 1:]
    assert 0.5 < ranges.min() < ranges.max() < 5


def test_fingers_that_close_on_something_stop_there():
    beyond = (following(hand.SPREAD, hand.FIST, 1) - hand.FIST.curls())[:, :, 1:]
    assert beyond.max() == pytest.approx(0, abs=0.01)


def test_a_shot_squeezes_the_trigger_finger_and_shakes_the_rest():
    eyes = Eyes()
    before = seen(eyes, "shotgun", RIGHT)
    eyes.play(1, Command(fire=True))
    eyes.play(3)
    change = seen(eyes, "shotgun", RIGHT) - before
    assert change[INDEX, 2] > 4
    assert change[2:, 3].max() < -2
    eyes.play(40)
    assert seen(eyes, "shotgun", RIGHT) == pytest.approx(before, abs=4)


def test_a_hard_landing_shakes_them():
    eyes = Eyes()
    eyes.game.place(0, (0, 8, 0), (0, -15, 0))
    eyes.until(EventKind.LAND)
    eyes.play(1)
    assert (seen(eyes, "shotgun", RIGHT) - hand.TRIGGER.curls())[:, 3].mean() < -5


@pytest.mark.parametrize(
    ("button", "wait", "pose"),
    [("punch", 16, hand.FIST), ("grapple", 16, hand.FIST), ("grenade", 9, hand.SPREAD)],
)
def test_the_left_hand_takes_the_pose_for_its_work(button, wait, pose):
    eyes = Eyes()
    eyes.play(wait, Command(**{button: True}))
    assert seen(eyes, "shotgun", LEFT) == pytest.approx(np.array(pose.curls()), abs=10)


def test_hanging_hands_hook_over_the_edge():
    assert degrees(hanging().held()[LIMBS].fingers) == pytest.approx(np.array([hand.HOOK.curls()] * 2), abs=5)


@pytest.mark.parametrize("gun", WEAPONS)
def test_every_finger_touches_the_gun_at_rest(gun):
    eyes = Eyes()
    eyes.play(60, Command(weapon=WEAPONS[gun].slot))
    for side in (LEFT, RIGHT) if gun != "revolver" else (RIGHT,):
        assert abs(gaps(WEAPONS[gun].rig, eyes.held()[gun], side).min(axis=1)).max() < 0.005


@pytest.mark.parametrize("gun", WEAPONS)
def test_no_finger_sinks_into_a_gun_by_more_than_a_gloves_give(gun):
    eyes, weapon = Eyes(), WEAPONS[gun]
    eyes.play(40, Command(weapon=weapon.slot))
    eyes.play(1, Command(fire=True))
    for _ in range(ticks(weapon.primary.interval + weapon.reload) // 3):
        eyes.play(3, Command(reload=True))
        held = eyes.held()[gun]
        assert min(gaps(weapon.rig, held, side).min() for side in (LEFT, RIGHT)) > -0.007, held[:3]
