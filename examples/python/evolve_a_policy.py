"""Train with Gymnasium: a random search teaches a tiny linear policy to aim at a Husk and fire."""

import gymnasium
import numpy as np

from kickback.gym.actions import CONTROLS
from kickback.gym.state import FIELDS

env = gymnasium.make(
    "kickback.gym:Kickback-v0", level="flat", spawn=["husk"], continuous=True, repeat=4, seconds=4
)
seen = [FIELDS.index(f"enemy_0.{name}") for name in ("yaw", "pitch", "present")]
worked = [CONTROLS.index(name) for name in ("yaw", "pitch", "fire")]


def score(weights: np.ndarray) -> float:
    state, _ = env.reset(seed=0)
    action, total, is_over = np.zeros(len(CONTROLS), np.float32), 0.0, False
    action[CONTROLS.index("weapon")] = 0.2  # Slot 1 of 5: the revolver.
    while not is_over:
        action[worked] = np.clip(weights * state[seen], -1, 1)
        state, reward, terminated, truncated, _ = env.step(action)
        total, is_over = total + reward, terminated or truncated
    return total


random = np.random.default_rng(1)
best = np.zeros(3)
best_score = first_score = score(best)
for _ in range(20):
    trial = best + random.normal(0, 2, 3)
    if (trial_score := score(trial)) > best_score:
        best, best_score = trial, trial_score

print(f"from {first_score:.1f} to {best_score:.1f}")
score(best)
env.unwrapped.save_replay("policy.kbr")  # Watch it: kickback replay policy.kbr
