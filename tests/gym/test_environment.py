import sys
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from terminal import output, report, run

from kickback.formats.errors import InputError
from kickback.gym.actions import CONTROLS
from kickback.gym.state import FAR, FAST, FIELDS

ID = "kickback.gym:Kickback-v0"

# It has an OpenGL context of its own, and so a process.
PIXELS = f"""
import gymnasium, numpy as np, sys, warnings
from gymnasium.utils.env_checker import check_env
warnings.simplefilter("error", UserWarning)
one, other = (gymnasium.make("{ID}", level="flat", observation="pixels", size=(64, 36), spawn=["brute"]) for _ in "12")
check_env(one.unwrapped, skip_render_check=True, skip_close_check=True)
first, second = one.reset(seed=3)[0], other.reset(seed=3)[0]
assert np.array_equal(first, second)
red, green, blue = first[2, 2].tolist()
assert blue > red, "the sky is at the top"
one.reset(seed=3, options={{"mods": sys.argv[1:]}})
bare, marked = (env.step(np.zeros(17, int))[0].astype(int) for env in (other, one))
assert (abs(bare - marked) > 24).any(axis=2).sum() > 20, "a mod's beacon is seen"
one.close()
other.step(other.action_space.sample())
shown = gymnasium.make("{ID}", level="flat", render_mode="rgb_array", size=(96, 54))
check_env(shown.unwrapped)
shown.reset()
print(shown.render().shape)
"""


def acting(dtype=np.float32, **controls):
    return np.array([controls.get(name, 0) for name in CONTROLS], dtype)


def named(state):
    return dict(zip(FIELDS, state.tolist(), strict=True))


@pytest.mark.parametrize("continuous", [False, True])
def test_gymnasiums_checker_passes_with_no_warning(continuous):
    with warnings.catch_warnings():
        warnings.simplefilter("error", UserWarning)
        check_env(gymnasium.make(ID, continuous=continuous).unwrapped, skip_render_check=True)


def test_it_passes_with_pixels_too_and_environments_share_a_process(opengl, tmp_path):
    (script := tmp_path / "goal.lua").write_text('spawn.marker({0, 0, -3}, {colour = "red"})')
    assert output(run(sys.executable, "-c", PIXELS, script)) == "(54, 96, 3)\n"


def test_steering_by_the_state_kills_and_is_rewarded_and_the_replay_verifies(tmp_path):
    env = gymnasium.make(
        ID, level="flat", spawn=["husk", "mite"], continuous=True, repeat=2, rewards={"kill": 3}
    )
    (state, info), total = env.reset(seed=1), 0.0
    while named(state)["enemy_0.present"] and info["tick"] < 600:
        seen = named(state)
        aim = {"yaw": 5 * seen["enemy_0.yaw"], "pitch": 5 * seen["enemy_0.pitch"]}
        state, reward, _, _, info = env.step(acting(**aim, fire=1, weapon=0.2))
        total += reward
    assert (total, info["kills"], named(state)["player.slot_1"]) == (6.0, 2, 1.0)
    env.unwrapped.save_replay(tmp_path / "agent.kbr")
    assert report("replay", tmp_path / "agent.kbr", "--verify")["hash"] == env.unwrapped.game.state_hash()


def test_the_state_is_measured_from_where_the_player_faces():
    env = gymnasium.make(ID, level="flat", repeat=30)
    env.reset()
    game = env.unwrapped.game
    env.step(acting(np.int64, yaw=5))  # 0.3 of 720 degrees a second.
    assert game.world.players[0].pawn.yaw == pytest.approx(np.radians(108), abs=0.01)
    game.spawn("still_target", (0, 0, -30))
    seen = named(env.step(acting(np.int64, forward=1))[0])
    speed = np.linalg.norm(game.players[0].velocity)
    assert (seen["player.forward"] * FAST, seen["player.right"]) == pytest.approx((speed, 0), abs=0.01)
    assert seen["enemy_0.yaw"] < -0.5
    assert seen["enemy_0.distance"] * FAR == pytest.approx(31, abs=1.5)
    assert (seen["enemy_1.present"], seen["wall_0"], seen["floor_0"] < 0.2) == (0, 1, True)


def test_walls_run_to_the_left_and_a_course_has_a_goal():
    env = gymnasium.make(ID, continuous=True, repeat=15)
    before = named(env.reset(seed=1)[0])
    after = named(env.step(acting(yaw=0.5))[0])  # A quarter turn.
    assert after["wall_0"] == pytest.approx(before["wall_4"], abs=0.02)
    assert abs(before["wall_4"] - before["wall_0"]) > 0.05
    assert named(gymnasium.make(ID, level="course").reset()[0])["goal.present"] == 1


def test_a_death_terminates_and_the_clock_truncates():
    env = gymnasium.make(ID, level="flat", spawn=["brute"] * 6, repeat=60, seconds=60)
    env.reset(seed=1)
    steps = [env.step(acting(np.int64))]
    while not any(steps[-1][2:4]):
        steps.append(env.step(acting(np.int64)))
    assert (steps[-1][1] <= -5, *steps[-1][2:4]) == (True, True, False)
    env = gymnasium.make(ID, level="flat", repeat=60, seconds=2)
    env.reset()
    assert [env.step(acting(np.int64))[2:4] for _ in range(2)] == [(False, False), (False, True)]


def test_environments_run_side_by_side():
    envs = gymnasium.make_vec(ID, 2, "sync", level="flat")
    envs.reset(seed=1)
    assert envs.step(envs.action_space.sample())[0].shape == (2, len(FIELDS))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"level": "yrad"}, "did you mean yard"),
        ({"observation": "pixel"}, "did you mean pixels"),
        ({"rewards": {"kills": 1}}, "did you mean kill"),
        ({"repeat": 0}, "repeat must be"),
        ({"size": (8, 8)}, "size must"),
    ],
)
def test_a_wrong_option_is_refused_at_once(options, cause):
    with pytest.raises(InputError, match=cause):
        gymnasium.make(ID, **options)


@pytest.mark.parametrize("action", [acting(yaw=9), acting(jump=-1), acting(fire=0.5), np.zeros(3)])
def test_a_wrong_action_is_refused(action):
    env = gymnasium.make(ID, level="flat").unwrapped
    env.reset()
    with pytest.raises(ValueError, match="not"):
        env.step(action)


def test_a_script_that_stops_gives_a_warning(tmp_path):
    (script := tmp_path / "goal.lua").write_text("\nfail()")
    env = gymnasium.make(ID, level="flat", mods=[script])
    env.reset()
    with pytest.warns(UserWarning, match="a script has stopped: goal.lua:2"):
        env.step(acting(int))
