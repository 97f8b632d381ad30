"""Takes down the ghost of a timed run as it is played, and keeps whatever of it is a best."""

from __future__ import annotations

from msgspec.structs import replace

from kickback.app.keeping.ghost_shelf import offer_ghost
from kickback.formats.ghost import encode_ghost
from kickback.formats.records import room_of
from kickback.formats.replay import Replay
from kickback.sim.world import World
from kickback.view.ghost.recorder import GhostRecorder


class GhostKeeper:
    """Keeping raises if it cannot save."""

    def __init__(self, world: World) -> None:
        self._world, self._recorder = world, GhostRecorder(world)

    def note(self) -> None:
        self._recorder.note(self._world)

    def keep_room(self) -> None:
        """The one that has just been cleared."""
        room = room_of(self._world.stage.level)
        if (ghost := self._recorder.ghost(self._world).of_room(room)) is not None:
            offer_ghost(room, "", ghost)

    def keep_run(self) -> None:
        level = self._world.stage.level
        offer_ghost(level.id, level.edition, self._recorder.ghost(self._world))

    def carried_by(self, replay: Replay) -> Replay:
        poses = encode_ghost(self._recorder.ghost(self._world))
        return replace(replay, track=replace(replay.track, poses=poses))
