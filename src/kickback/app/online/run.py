"""One round on a server, as the app sees any run."""

from __future__ import annotations

from dataclasses import replace

from kickback.net.client import Client
from kickback.net.replica import Replica
from kickback.sim.command import ASSIST, Command
from kickback.sim.world import Outcome


class OnlineRun:
    by_hand = True
    replayable = False
    aid = ""

    def __init__(self, client: Client, replica: Replica) -> None:
        self.replica, self.game, self.player = replica, replica.game, replica.player.id
        self._client = client

    def step(self, command: Command | None = None) -> None:
        command = command or Command()
        self._client.step(replace(command, action="") if command.action.startswith(ASSIST) else command)

    def is_over(self) -> bool:
        return self.game.world.outcome is not Outcome.PLAYING

    def caption(self) -> str:
        return ""

    def again(self) -> OnlineRun:
        """Only the server begins a round."""
        return self

    def replay(self) -> None:
        return None

    def evidence(self) -> None:
        return None
