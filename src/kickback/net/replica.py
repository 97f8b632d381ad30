"""A match as a client has it: its own pawn ahead of the server, and all else a little behind."""

from __future__ import annotations

from kickback.api import Game
from kickback.core.rigid import using
from kickback.core.vec import ZERO
from kickback.formats.errors import InputError
from kickback.formats.setup import Setup
from kickback.net import records
from kickback.net.catalogue import catalogue_of
from kickback.net.inert import Inert
from kickback.net.intake import Snapshot
from kickback.net.mirror import Mirror
from kickback.net.news import event_of
from kickback.net.prediction import Prediction
from kickback.net.revive import Reviver
from kickback.net.tree import GarbledError
from kickback.sim.combat.shooting import shot_aim, trace_shot
from kickback.sim.command import Command
from kickback.sim.events import NOBODY, Event, EventKind
from kickback.sim.level import Level
from kickback.sim.props.footing import stand_in_for_props
from kickback.sim.props.lava import flow
from kickback.sim.stage import stage_of
from kickback.sim.world import World

_MOST_UNREAD = 3600  # Snapshots, while a level loads.
_STALE = 60  # Ticks after which an event is not worth showing.


class Replica:
    def __init__(self, setup: Setup, level: Level, stop: int, player_id: int) -> None:
        if level.edition != setup.edition:
            raise InputError(f"its level is from {setup.edition!r:.100}, and yours from {level.edition!r}")
        with using(Inert):
            self.game = Game(level, setup.seed, 1, setup.tuning, difficulty=setup.difficulty, wave=setup.wave)
        self.game.setup, world = setup, self.game.world
        world.players[0].present = False
        self.reviver = Reviver(catalogue_of(world.rules, world.stage.level))
        self._set_out(stop)
        self.player = self._mirror.player(player_id)
        self.player.present = True
        self.prediction = Prediction(world, self.player, self.reviver)
        self._waiting: list[tuple[int, Event]] = []  # Each until the tick at which it is shown.
        self._at_once: list[Event] = []
        self._unread: list[Snapshot] = []
        self._next_stop: int | None = None
        self._set_out_count: int | None = None
        self._is_afresh = False

    @property
    def world(self) -> World:
        return self.game.world

    def expect_era(self, set_out: int, stop: int) -> None:
        """What follows starts from nothing: after a retry, a reset, the next level of an act, or time away."""
        if self._set_out_count is not None or stop != self.world.stop:
            self._unread, self._next_stop = [], stop
            self._is_afresh |= set_out != self._set_out_count
        self._set_out_count = set_out

    def take(self, snapshot: Snapshot) -> None:
        """Only `step` changes the world, so the view is told of every change."""
        self._unread.append(snapshot)
        if len(self._unread) > _MOST_UNREAD:
            self._read_all()

    def _read_all(self) -> None:
        if self._next_stop is not None:
            self._begin_again(self._next_stop)
        for snapshot in self._unread:
            self._read(snapshot)
        self._unread, self._next_stop = [], None

    def _begin_again(self, stop: int) -> None:
        world = self.world
        same = EventKind.RETRY if world.toys is None else EventKind.RESET
        news = [Event(same if stop == world.stop else EventKind.ARRIVAL, ZERO)] * self._is_afresh
        self._waiting, self._at_once, self._is_afresh = [], news, False
        self._set_out(stop)
        self.prediction.start_afresh()

    def _read(self, snapshot: Snapshot) -> None:
        for key, record in snapshot.records:
            if key not in (records.OWN, records.PREDICTED):
                self._mirror.take(snapshot.tick, key, record)
            elif self.reviver.can_read(record):  # If not, it comes again.
                if key == records.OWN:
                    self.prediction.take_own(record)
                else:
                    self.prediction.take_truth(snapshot.tick, record)
        for tick, tree in snapshot.events:
            event = event_of(tree, self.reviver.catalogue)
            self._mirror.player(max(event.player, 0))
            if event.player != self.player.id or event.enemy != NOBODY:
                self._waiting.append((tick, event))
            elif not self.prediction.had_foreseen(tick, event):
                self._at_once.append(event)

    def step(self, tick: int, view_tick: int, command: Command) -> int:
        """The pawn goes to `tick`, and the rest to `view_tick`. Returns the checksum that goes with the command."""
        self._read_all()
        world, player = self.world, self.player
        own, fired = self.prediction.step(tick, command)
        world.tick, world.fallen = view_tick, []
        told = [event for when, event in self._waiting if view_tick - _STALE < when <= view_tick]
        self._waiting = [each for each in self._waiting if each[0] > view_tick]
        told, self._at_once = self._at_once + told, []
        # Shots meet what was on the screen as they were fired.
        if fired is not None:
            eye = next(each.position for each in own if each.kind in (EventKind.FIRE, EventKind.ALT_FIRE))
            own += trace_shot(world, player, fired, eye, shot_aim(world, player, fired))
        world.events = own + [each for event in told for each in self._with_its_effects(event)]
        self._mirror.show(tick)
        self._echo()
        return self.prediction.conclude()

    def _with_its_effects(self, event: Event) -> list[Event]:
        if event.kind is EventKind.KILL:
            self._mirror.fell(event)
        if event.kind not in (EventKind.FIRE, EventKind.ALT_FIRE):
            return [event]
        shooter = self.world.players[event.player]
        weapon = shooter.pawn.gun.weapon
        mode = (event.kind is EventKind.ALT_FIRE and weapon.alternate) or weapon.primary
        return [event, *trace_shot(self.world, shooter, mode, event.position, event.vector.unit())]

    def _echo(self) -> None:
        world, toys, sandbox = self.world, self.world.toys, self.world.stage.level.sandbox
        if toys is not None and sandbox is not None:
            for works in toys.works:
                works.echo(world, toys)
            stand_in_for_props(world, toys, [self.player])
            if sandbox.pour is not None and toys.melt is not None:
                flow(world, toys, sandbox.pour, toys.melt)

    def _set_out(self, stop: int) -> None:
        world = self.world
        with using(Inert):
            while world.stop < stop:
                onward = world.stage.level.onward
                if onward is None:
                    raise GarbledError("the match has gone past its last level")
                world.enter(stage_of(onward()))
            world.reset_level()
        for player in world.players:
            player.seat = player.grip = player.pawn.hook = player.pawn.ledge = None
        self.reviver.catalogue = catalogue_of(world.rules, world.stage.level)
        self._mirror = Mirror(world, self.reviver)
        if world.toys is not None:
            for works in world.toys.works:
                works.echo(world, world.toys)
