"""A client's own pawn, which runs ahead of the server and is put right when the two disagree."""

from __future__ import annotations

from typing import Final

from kickback.core.vec import ZERO, Vec3
from kickback.net.revive import Reviver
from kickback.net.tree import Tree
from kickback.sim.combat.weapon import FireMode
from kickback.sim.command import Command
from kickback.sim.events import Event, EventKind
from kickback.sim.foresight import checksum, foresee, rewind_fixtures
from kickback.sim.player import Player
from kickback.sim.progression.armory import outfitted
from kickback.sim.props.footing import stand_in_at, stand_in_for_props
from kickback.sim.world import World

_REMEMBERED: Final = 120  # Ticks.
_NOTICED: Final = 0.001  # Metres.
_EASED_WITHIN: Final = 3.0  # Further, it has been put somewhere else.
_OFFSET_KEPT: Final = 0.85  # From one tick to the next.
_SAME_EVENT: Final = 4  # Ticks apart that the server's and its own may be.


class Prediction:
    def __init__(self, world: World, player: Player, reviver: Reviver) -> None:
        self.corrections = 0  # That moved it.
        self.has_turned = False  # Whether the server faced it a new way in the last tick.
        self._world, self._player, self._reviver = world, player, reviver
        self._commands: dict[int, Command] = {}
        self._checksums: dict[int, int] = {}
        self._foreseen: list[tuple[int, EventKind]] = []
        self._truth: tuple[int, Tree] | None = None
        self._is_placed = False
        self._last = 0  # The tick that the pawn is at.
        self._place = player.pawn.body.position  # Where it really is. It is shown
        self._offset = ZERO  # so far from there, to ease a correction.
        self._kits: Tree = None
        self._facing: Tree = None
        self._is_turning = False

    def start_afresh(self) -> None:
        """In a level that has been set out again, where nothing that the pawn knew by its chunk is left."""
        world, player = self._world, self._player
        player.pawn, player.seat, player.grip = world.fresh_pawn(player.id, player.section), None, None
        self._place, self._offset, self._truth, self._is_placed = player.pawn.body.position, ZERO, None, False

    def take_own(self, record: Tree) -> None:
        player, rules = self._player, self._world.rules
        _, fields, facing = record
        self._reviver.revive(fields, player)
        kits = [(dict(kit.tiers), kit.mod) for kit in player.kits]
        if kits != self._kits:
            self._kits = kits
            player.weapons = [
                outfitted(rules.growth, *each) for each in zip(rules.weapons, player.kits, strict=True)
            ]
        if facing != self._facing and (facing[1], EventKind.TELEPORT) not in self._foreseen:
            self._is_turning = True
        self._facing = facing

    def take_truth(self, tick: int, record: Tree) -> None:
        self._truth = tick, record

    def had_foreseen(self, tick: int, event: Event) -> bool:
        """Each that it did matches only one of the server's."""
        for entry in self._foreseen:
            if entry[1] is event.kind and abs(entry[0] - tick) <= _SAME_EVENT:
                self._foreseen.remove(entry)
                return True
        return False

    def step(self, tick: int, command: Command) -> tuple[list[Event], FireMode | None]:
        """Returns its own events, and how it fired. Call `conclude` once the rest of the world is in place."""
        world, player = self._world, self._player
        if player.seat is None:
            player.pawn.body.position = self._place
        if self._truth is not None:
            self._correct(*self._truth, tick)
        self._commands[tick], self._last, self._truth = command, tick, None
        world.tick, world.events = tick, []
        fired = foresee(world, player, command)
        events = [event for event in world.events if event.player == player.id]
        self._foreseen = [entry for entry in self._foreseen if entry[0] > tick - _REMEMBERED]
        self._foreseen += [(tick, event.kind) for event in events]
        return events, fired

    def conclude(self) -> int:
        """Returns the checksum that goes with the tick's command."""
        pawn, tick = self._player.pawn, self._last
        self._checksums[tick] = checksum(self._world, pawn)
        for kept in (self._commands, self._checksums):
            while (oldest := next(iter(kept))) < tick - _REMEMBERED:
                del kept[oldest]
        self._place, before = pawn.body.position, self._offset
        self._offset = before * _OFFSET_KEPT if before.length() > _NOTICED else ZERO
        if self._player.seat is None:
            pawn.body.previous += before
            pawn.body.position += self._offset
        self.has_turned, self._is_turning = self._is_turning, False
        if self.has_turned:
            pawn.yaw, pawn.pitch = map(float, self._facing[2:])
        return self._checksums[tick]

    def _correct(self, then: int, record: Tree, now: int) -> None:
        world, player, revive = self._world, self._player, self._reviver.revive
        _, pawn_tree, *others = record
        footholds, pace, lead, doors = (revive(tree, None) for tree in others)
        pawn = revive(pawn_tree, player.pawn)
        for gun, weapon in zip(pawn.firearms(), player.weapons, strict=True):
            gun.weapon = weapon
        world.tick, world.events = then, []
        rewind_fixtures(world, float(pace), float(lead), doors)
        if world.toys is not None:
            for chunk, prop_id in footholds:
                stand_in_at(world, world.toys, chunk, prop_id)
        for world.tick in range(max(then + 1, now - _REMEMBERED), now):
            if world.toys is not None:
                stand_in_for_props(world, world.toys, [player])
            foresee(world, player, self._commands.get(world.tick, pawn.command))
        self._ease(self._place - pawn.body.position)

    def _ease(self, error: Vec3) -> None:
        self.corrections += self._is_placed and error.length() > _NOTICED
        offset = self._offset + error
        self._offset = offset if self._is_placed and offset.length() < _EASED_WITHIN else ZERO
        self._is_placed = True
