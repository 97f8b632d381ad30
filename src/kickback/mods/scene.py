"""What all of a run's scripts share: its world, and what has happened there since they last ran."""

from __future__ import annotations

from kickback.content.toys.targets import FUEL
from kickback.core.collision import Space
from kickback.core.rigid import NoEngineError
from kickback.core.vec import Vec3
from kickback.formats.errors import InputError
from kickback.formats.memories import Memory
from kickback.mods.face import Cue
from kickback.sim.combat.damage import wound_player
from kickback.sim.level import Level, Place
from kickback.sim.player import Player
from kickback.sim.props.furnishing import furnish
from kickback.sim.props.state import Toys
from kickback.sim.props.witness import Witness
from kickback.sim.world import World


class Scene:
    def __init__(self, world: World) -> None:
        self.world = world
        self.sounds: list[Cue] = []  # In this tick,
        self.printed: list[str] = []  # as are these.
        self.held: set[tuple[int, str]] = set()  # A player's id, and an action.
        self.lost_in: Space | None = None  # Where a script last called a loss. Each try has its own.
        self.slain: dict[int, int] = {}  # By player, which of their deaths a script last dealt.
        self.memories: dict[str, Memory] = {}  # By mod.
        self.witness = Witness()
        self._toys: Toys | None = None  # The last that it watched.
        self._places: tuple[Level, dict[str, list[Place]]] | None = None

    def toys(self) -> Toys:
        """A level that is no sandbox has no engine until a script wants a body."""
        last_id = 0 if self._toys is None else self._toys.bodies.last_id  # Old handles must stay dead.
        try:
            toys = furnish(self.world, (FUEL,), last_id)
        except NoEngineError as error:
            raise InputError(str(error)) from None
        if toys is not self._toys:
            self._toys = toys
            toys.works.append(self.witness)
        return toys

    def wound(self, player: Player, damage: float, source: Vec3) -> None:
        wound_player(self.world, player, damage, source)
        if not player.alive():
            self.slain[player.id] = player.tally.deaths

    def places(self) -> dict[str, list[Place]]:
        level = self.world.stage.level
        if self._places is None or self._places[0] is not level:
            named: dict[str, list[Place]] = {}
            for place in level.places:
                named.setdefault(place.name, []).append(place)
            named.setdefault("start", [Place("start", start.position, start.yaw) for start in level.starts])
            self._places = level, named
        return self._places[1]
