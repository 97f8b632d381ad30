"""A game together with whatever supplies its commands: a person, bots or a replay."""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Protocol, Self

import msgspec

from kickback.api import Game
from kickback.app.ghosts.rival import Rival
from kickback.app.watching.reel import Reel
from kickback.bots import Bot, make_bot
from kickback.content.levels import LEVEL_IDS
from kickback.formats.replay import Recorder, Replay
from kickback.sim.command import BUY, RETRY, Command, tune_action
from kickback.sim.world import Outcome
from kickback.view.stopwatch import BOT, IN_PLAY, TICK

if TYPE_CHECKING:
    from kickback.app.modding.transcript import Transcript

STAND_IN = "solid"  # The bot that plays whoever no person does.


class Run(Protocol):
    by_hand: bool
    player: int  # The id of the person at this screen.
    replayable: bool  # Whether its setup and commands are the whole of it.
    aid: str  # The action that left it unranked, if one did.

    @property
    def game(self) -> Game: ...

    def step(self, command: Command | None = None) -> None:
        """One tick. `command` is the person's, if one is playing."""

    def is_over(self) -> bool: ...

    def caption(self) -> str:
        """What someone who watches it is told."""

    def again(self) -> Run:
        """The same from the start."""

    def replay(self) -> Replay | None:
        """What there is to keep."""

    def evidence(self) -> Replay | None:
        """Every command so far, with that of a tick that failed."""


class LiveRun:
    """With no bot, a person plays. `opening` is an action that bots send with their first command."""

    def __init__(self, game: Game, bot: str | None = None, retries: int = 0, opening: str = "") -> None:
        self.game = game
        self.by_hand = bot is None
        self.player = 0
        self.replayable = game.mods is None
        self.aid = ""
        self.outfit: list[str] = []  # What was bought before anything else was done.
        self.last_outfit: list[str] = []  # That of the run which this starts over.
        self.tuning: dict[str, float] = {}  # The dials that have been set since it began,
        self.retuning: dict[str, float] = {}  # and those that go with the next tick that has no other action.
        self.rival: Rival | None = None  # Raced in place of the best run's ghost.
        self._bot, self._retries, self._opening = bot, retries, opening
        self._bots: dict[int, Bot] = {}  # By player.
        self._people: set[int] = set()  # The players whom a person has played.
        if bot is not None:
            self._bot_of(0)  # An unknown name is refused now.
        self._start = game.snapshot()  # A map's file may since have been changed, or broken.
        self._recorder = Recorder(game.setup)
        self._ended: Replay | None = None  # Time spent on the last screen is no part of the run.

    @cached_property
    def transcript(self) -> Transcript:
        from kickback.app.modding.transcript import Transcript  # The title has no need of it.

        return Transcript()

    def step(self, command: Command | None = None) -> None:
        self.step_panes([command or Command()] if self.by_hand else [])

    def step_panes(self, given: Sequence[Command | None]) -> None:
        """With commands for the first players. Bots play the rest, and any for whom there is None."""
        world, by_player = (
            self.game.world,
            {player: each for player, each in enumerate(given, self.player) if each is not None},
        )
        for player in by_player:
            self._bots.pop(player, None)  # What it knew will be stale by the time it is next needed.
        self._people.update(by_player)
        commands = [
            by_player[player.id] if player.id in by_player else self._bots_command(player.id)
            for player in world.players
            if player.present
        ]
        if self._opening and not world.tick:
            commands = [replace(each, action=self._opening) for each in commands]
        if world.may_retry() and self._retries:
            self._retries -= 1
            commands[0] = replace(commands[0], action=RETRY)
        if self.retuning and not (commands[0].action or world.is_over()):
            commands[0] = replace(commands[0], action=tune_action(self.retuning))
            self.tuning, self.retuning = self.tuning | self.retuning, {}
        action, was_practised = commands[0].action, world.practised
        if action.startswith(BUY) and world.tick == len(self.outfit):
            self.outfit.append(action)
        try:
            self.game.step(*commands)
        finally:  # A tick that fails is recorded too, so that the replay fails likewise.
            self._recorder.note(commands, world)
        if self.game.mods is not None:
            self.transcript.note_tick(self.game.mods)
        if world.practised and not was_practised:
            self.aid = action
        self._ended = None if world.outcome is Outcome.PLAYING else self._ended or self.replay()

    def is_over(self) -> bool:
        outcome = self.game.world.outcome
        return outcome is Outcome.WON or (
            outcome is Outcome.LOST and not (self._retries and self.game.world.may_retry())
        )

    def caption(self) -> str:
        return f"The {self._bot} bot"

    def against(self, rival: Rival | None) -> Self:
        if rival is not None:
            rival.check(self.game.setup)
        self.rival = rival
        return self

    def again(self) -> LiveRun:
        run = LiveRun(self._rewound(), self._bot, opening=self._opening)
        run.last_outfit, run.rival = self.outfit, self.rival
        return run

    def anew(self, **changes: int) -> LiveRun:
        """From a changed setup, and from a map's file as it now is."""
        return LiveRun(Game.of(msgspec.structs.replace(self.game.setup, **changes)), self._bot)

    def replay(self) -> Replay:
        return self._ended or self._recorder.finish(self.game.world)

    def evidence(self) -> Replay | None:
        return self._recorder.finish(self.game.world) if self.replayable else None

    def _rewound(self) -> Game:
        game = copy(self.game)
        game.restore(self._start)
        return game if game.setup == self.game.setup else Game.of(self.game.setup)  # Mods have been switched.

    def _bots_command(self, player: int) -> Command:
        """One that stands in for a person leaves their points for them to spend."""
        IN_PLAY.enter(BOT)
        command = self._bot_of(player).command(self.game.world)
        IN_PLAY.enter(TICK)
        return (
            replace(command, action="")
            if player in self._people and command.action.startswith(BUY)
            else command
        )

    def _bot_of(self, player: int) -> Bot:
        if player not in self._bots:
            self._bots[player] = make_bot(
                STAND_IN if self._bot is None else self._bot, player, self.game.setup.seed
            )
        return self._bots[player]


class SplitRun(LiveRun):
    """The first players each have one of the `panes`."""

    def __init__(self, game: Game, panes: int, stand_in: str = STAND_IN) -> None:
        super().__init__(game, stand_in)
        self.by_hand, self.panes = True, panes
        self._stand_in = stand_in

    def step(self, command: Command | None = None) -> None:
        self.step_panes([command])

    def again(self) -> SplitRun:
        run = SplitRun(self._rewound(), self.panes, self._stand_in)
        run.rival = self.rival
        return run

    def anew(self, **changes: int) -> SplitRun:
        return SplitRun(super().anew(**changes).game, self.panes, self._stand_in)


class WatchedRun:
    by_hand = replayable = False
    player = 0
    aid = ""

    def __init__(self, replay: Replay) -> None:
        self._replay = replay
        self.reel = Reel(replay)

    @property
    def game(self) -> Game:
        return self.reel.game

    def step(self, command: Command | None = None) -> None:
        self.reel.step()

    def is_over(self) -> bool:
        """The viewer waits at the end, from where it can go back."""
        return False

    def caption(self) -> str:
        return ""

    def again(self) -> WatchedRun:
        return WatchedRun(self._replay)

    def replay(self) -> None:
        return None

    def evidence(self) -> Replay:
        return self._replay


class TitleRun:
    """A level with nobody in it, to stand behind the title."""

    by_hand = replayable = False
    player = 0
    aid = ""

    def __init__(self, level: str = LEVEL_IDS[0]) -> None:
        self.game = Game(level)
        self.game.leave(0)

    def step(self, command: Command | None = None) -> None:
        self.game.step()

    def is_over(self) -> bool:
        return False

    def caption(self) -> str:
        return ""

    def again(self) -> TitleRun:
        return self

    def replay(self) -> None:
        return None

    def evidence(self) -> None:
        return None


def panes_of(run: Run) -> int:
    return run.panes if isinstance(run, SplitRun) else 1
