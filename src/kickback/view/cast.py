"""The players who are seen from outside. Nobody else's figure is worked out."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from kickback.sim.player import Player
from kickback.sim.world import World
from kickback.view.effects.threats import blob
from kickback.view.render.sight import Likeness
from kickback.view.render.sprites import Births

if TYPE_CHECKING:
    from kickback.view.actor import Actor
    from kickback.view.skins.character import Character

_SHADOW_RADIUS = 0.5  # Metres.


def actor_class() -> type[Actor]:
    """Slow the first time, and the title has no need of it."""
    from kickback.view.actor import Actor

    return Actor


class Cast:
    def __init__(self) -> None:
        self.actors: dict[int, Actor] = {}  # By player.
        self._characters: dict[int, Character] = {}  # Likewise. The rest are runners.
        self._posed: tuple[object, dict[int, Likeness]] = (
            None,
            {},
        )  # At one moment, for every view to share.

    def dress(self, players: Iterable[int], character: Character | None) -> None:
        self._characters = {} if character is None else dict.fromkeys(players, character)
        self.actors, self._posed = {}, (None, {})

    def observe(self, world: World, unseen: Player | None) -> None:
        """`unseen` is looking through their own eyes."""
        self.actors = {player.id: self.actor(world, player) for player in _seen(world, unseen)}
        self._posed = (None, {})
        for number, actor in self.actors.items():
            actor.observe(world, world.players[number])

    def actor(self, world: World, player: Player) -> Actor:
        if player.id not in self.actors:
            self.actors[player.id] = actor_class()(world, player, self._characters.get(player.id))
        return self.actors[player.id]

    def others(self, world: World, viewer: Player | None, blend: float) -> list[Likeness]:
        if (world.tick, blend) != self._posed[0]:
            self._posed = ((world.tick, blend), {})
        seen, posed = _seen(world, viewer), self._posed[1]
        for player in seen:
            if player.id not in posed:
                posed[player.id] = self.actor(world, player).likeness(world, player, blend, None)
        return [posed[player.id] for player in seen]

    def shade(self, shadows: Births, world: World) -> None:
        """Lays a soft shadow under each who is not in a vehicle."""
        for number in self.actors:
            player = world.players[number]
            if player.seat is None:
                blob(shadows, world, player.pawn.body, player.pawn.body.hull.height, _SHADOW_RADIUS)


def is_in_wreck(player: Player) -> bool:
    return player.seat is not None and player.seat.wrecked


def _seen(world: World, unseen: Player | None) -> list[Player]:
    return [each for each in world.players if each.present and each is not unseen and not is_in_wreck(each)]
