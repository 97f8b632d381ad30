"""Steps a second of the Gymnasium environment, through `gymnasium.make`, with random actions and its resets.

python benchmarks/training.py [--seconds 5]
"""

import argparse
from itertools import cycle
from time import perf_counter

import gymnasium

from kickback.app.build import is_compiled

CASES = {
    "yard, state": {},
    "yard, state, continuous": {"continuous": True},
    "yard, state, 4 ticks a step": {"repeat": 4},
    "nave, state": {"level": "nave"},
    # Short episodes, since few of its thousand are left later.
    "horde's last wave, state": {"level": "horde", "wave": 5, "god": True, "seconds": 20},
    "yard, pixels at 128x72": {"observation": "pixels"},
}


def rate(options, seconds):
    env = gymnasium.make("kickback.gym:Kickback-v0", **options)
    env.action_space.seed(1)
    actions = cycle([env.action_space.sample() for _ in range(997)])  # Sampling is the agent's cost.
    env.reset(seed=1)
    began, steps, episodes = perf_counter(), 0, 1
    while perf_counter() - began < seconds:
        _, _, terminated, truncated, _ = env.step(next(actions))
        steps += 1
        if terminated or truncated:
            env.reset()
            episodes += 1
    env.close()
    return steps / (perf_counter() - began), episodes


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=5.0)
    seconds = parser.parse_args().seconds
    print("compiled" if is_compiled() else "interpreted")
    for name, options in CASES.items():
        steps, episodes = rate(options, seconds)
        print(f"{name:<30}{steps:>8,.0f} steps a second, in {episodes} episode(s)")
