"""Which mood a level is in, here and now."""

from kickback.core.mood import Mood
from kickback.core.vec import Vec3
from kickback.sim.world import World


class Moods:
    """Make a new one whenever the run jumps."""

    def at(self, world: World, eye: Vec3, time: float) -> Mood:
        """The very same object for as long as nothing changes."""
        return world.stage.level.mood
