"""Kickback as a Gymnasium environment: `gymnasium.make("kickback.gym:Kickback-v0")`. See docs/training.md."""

try:
    from gymnasium import register
except ModuleNotFoundError as error:
    error.add_note('Install the extra: pip install ".[gym]"')
    raise

register("Kickback-v0", "kickback.gym.environment:KickbackEnv")
