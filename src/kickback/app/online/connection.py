"""The app's side of being on a server, from joining it to leaving: rounds, chat and voice."""

from __future__ import annotations

from collections import deque
from typing import TYPE_CHECKING

from kickback.app.online.run import OnlineRun
from kickback.core.trig import direction
from kickback.net.address import Address
from kickback.net.client import Client
from kickback.view.audio.placing import Ear
from kickback.view.ui.chat import SHOWN_FOR, ChatLine, ChatPage

if TYPE_CHECKING:
    from kickback.app.app import App
    from kickback.app.online.hosting import Hosting

_LINES_KEPT = 12
_WORTH_SAYING = 1.0  # Seconds of silence.


class Connection:
    def __init__(self, app: App, client: Client, address: Address, hosting: Hosting | None) -> None:
        self.client = client
        self.is_hosting = hosting is not None
        self.address = (hosting and hosting.shared_address) or address  # For others to join by.
        self.has_invited = False
        self.chat: deque[ChatLine] = deque(maxlen=_LINES_KEPT)
        self.names: dict[int, str] = {}  # Of all who have been in this round.
        self._app, self._hosting = app, hosting
        self._voice = app.open_voice()
        self._muted: set[str] = set()  # By name, since ids change with the round.

    @property
    def pings(self) -> dict[int, int]:
        return {each.player: each.ping for each in self.client.members.values() if each.ping is not None}

    @property
    def trouble(self) -> str:
        """Or what the round is waiting for. It is for the foot of the screen."""
        is_silent = self.client.silence > _WORTH_SAYING
        return f"Waiting for the server: {self.client.silence:.0f} s" if is_silent else self.client.note

    def farewell(self) -> str | None:
        """Why it is over, once it is."""
        return None if self.client.ended is None else sentence(self.client.ended)

    def new_run(self) -> OnlineRun | None:
        """Once the server has begun a round that the app is not showing."""
        replica, run = self.client.replica, self._app.run
        is_shown = replica is None or (isinstance(run, OnlineRun) and run.replica is replica)
        return None if is_shown or replica is None else OnlineRun(self.client, replica)

    def has_fresh_chat(self) -> bool:
        return bool(self.chat) and self._app.now - self.chat[-1].when < SHOWN_FOR

    def is_muted(self, player: int) -> bool:
        return self.names.get(player) in self._muted

    def switch_mute(self, player: int) -> None:
        """Their chat, as well as their voice."""
        self._muted ^= {self.names[player]}

    def begin_frame(self) -> None:
        app, client = self._app, self.client
        client.poll(app.now)
        self.names |= {member.player: member.name for member in client.members.values()}
        while client.said:
            said = client.said.popleft()
            if said.player is None or not self.is_muted(said.player):
                self.chat.append(ChatLine(app.now, said.player, said.name, said.text))

    def end_frame(self) -> None:
        app, client, voice = self._app, self.client, self._voice
        client.is_ready |= not app.loader.is_busy() and self.new_run() is None
        client.is_busy = bool(app.menu.depth) and not isinstance(app.menu.page(), ChatPage)
        for packet in voice.outgoing(app.seat.talking):
            client.speak(packet)
        client.flush(app.now)
        voice.names = self.names
        for player in client.members:
            if self.is_muted(player) != (player in voice.muted):
                voice.mute(player, self.is_muted(player))
        while client.voices:
            voice.hear(*client.voices.popleft(), app.now)
        world, pawn = app.world, app.player.pawn
        seat = app.player.seat
        ear = Ear(pawn.eye(), direction(pawn.yaw + (0.0 if seat is None else seat.yaw())).rightward())
        mouths = {player.id: player.pawn.eye() for player in world.players if player.present}
        voice.play(app.now, ear, mouths, mouths if world.stage.level.deathmatch else ())

    def close(self) -> None:
        self._voice.close()
        self._app.voice = None
        self.client.close()
        if self._hosting is not None:
            self._hosting.close()


def sentence(phrase: str) -> str:
    return f"{phrase[:1].upper()}{phrase[1:]}."
