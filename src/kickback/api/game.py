"""`Game`: the simulation's public face, for scripts, bots, tests and the app alike."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from math import isfinite
from operator import index
from os import PathLike, fspath
from typing import TYPE_CHECKING

from msgspec.structs import asdict

from kickback.api.views import (
    EnemyView,
    PlayerView,
    PropView,
    VehicleView,
    enemy_view,
    prop_view,
    vehicle_view,
)
from kickback.core.rigid import NoEngineError, OnItsWayError
from kickback.core.vec import Vec3
from kickback.formats.errors import InputError
from kickback.formats.kinds import kind_named
from kickback.formats.packs import shelf
from kickback.formats.setup import (
    MOST_PLAYERS,
    ModdedSetup,
    Setup,
    check,
    check_retuning,
    enlisted,
    level_named,
    rules_of_run,
    starting_place,
    without_the_view,
)
from kickback.sim.command import TUNE, Command, tuning_in
from kickback.sim.events import Event
from kickback.sim.level import Level
from kickback.sim.pawn import STANDING
from kickback.sim.player import Player
from kickback.sim.practice import place as place_player
from kickback.sim.practice import room_above
from kickback.sim.snapshot import Snapshot, state_hash
from kickback.sim.stage import stage_of
from kickback.sim.step import populate, step
from kickback.sim.together import roster
from kickback.sim.vehicles.vehicle import Vehicle
from kickback.sim.world import World

if TYPE_CHECKING:
    from kickback.formats.mod import Mod
    from kickback.mods.runtime import Mods

Saved = Snapshot[tuple[World, Setup, bool, "list[Mod]"]]

_MOST_JOINS = 1024
_FARTHEST = 1e6  # Metres, or metres a second.


class Game:
    """One run of one level. The same arguments and commands always give the same run."""

    def __init__(
        self,
        level: str | PathLike[str] | Level,
        seed: int = 1,
        players: int = 1,
        tuning: Mapping[str, float] | None = None,
        *,
        difficulty: str = "standard",
        wave: int = 1,
        god: bool = False,
        spawn: Sequence[str] = (),
        section: int = 1,
        profile: str | None = None,
        phase: int = 1,
        practice: bool = False,
        mods: Sequence[str | PathLike[str]] = (),
    ) -> None:
        spawn = [spawn] if isinstance(spawn, str) else spawn
        found = _mods_named([mods] if isinstance(mods, (str, PathLike)) else mods) if mods else []
        place = level if isinstance(level, Level) else level_named(fspath(level))
        tuning = without_the_view(tuning or {})
        rules = rules_of_run(place, difficulty, tuning, [*spawn, *shelf().enemies()] if found else spawn)
        self.setup = Setup(
            level=place.id,
            seed=index(seed),
            players=index(players),
            difficulty=difficulty,
            tuning={key: float(value) for key, value in tuning.items()},
            wave=index(wave),
            god=bool(god),
            spawn=tuple(spawn),
            section=index(section),
            profile=profile,
            phase=index(phase),
            practice=bool(practice),
            edition=place.edition,
        )
        if found:
            self.setup = _with_mods(self.setup, found)
        check(self.setup, place)
        self._ranked = self.setup.is_ranked() and not isinstance(level, Level) and place.sandbox is None

        place, first_wave = starting_place(place, self.setup.wave)
        stage = stage_of(place)
        if place.waves or place.residents or spawn:
            stage.prepare(rules)
        elif place.deathmatch:
            stage.router(STANDING)  # For bots.
        self.world = World(stage, rules, self.setup.seed, first_wave, self.setup.god, profile)
        self.world.first_phase = self.setup.phase - 1
        try:
            self.world.reset_level()
        except OnItsWayError:
            raise  # The caller can wait for it.
        except NoEngineError as error:
            raise InputError(f"{place.id} cannot be played here: {error}") from None
        self.players = [
            PlayerView(self, self.world.add_player(self.setup.section - 1).id) for _ in range(players)
        ]
        self.world.extras = [rules.enemy(kind_id) for kind_id in spawn]
        populate(self.world)
        self.mods = _running(self.world, found)

    @classmethod
    def of(cls, setup: Setup, level: Level | None = None) -> Game:
        """`level` is for one that is already loaded."""
        return cls(
            level or setup.level,
            setup.seed,
            setup.players,
            setup.tuning,
            difficulty=setup.difficulty,
            wave=setup.wave,
            god=setup.god,
            spawn=setup.spawn,
            section=setup.section,
            profile=setup.profile,
            phase=setup.phase,
            practice=setup.practice,
            mods=setup.mod_paths(),
        )

    @property
    def tick(self) -> int:
        return self.world.tick

    @property
    def outcome(self) -> str:
        """`playing`, `won` or `lost`."""
        return self.world.outcome.value

    @property
    def ranked(self) -> bool:
        return self._ranked and not self.world.practised

    @property
    def score(self) -> int:
        return sum(player.tally.score for player in self.world.players)

    @property
    def enemies(self) -> list[EnemyView]:
        """The living, as they are at this tick."""
        return [enemy_view(enemy) for enemy in self.world.enemies]

    @property
    def props(self) -> list[PropView]:
        """The loose bodies, oldest first, as they are at this tick."""
        toys = self.world.toys
        return [prop_view(prop) for prop in (() if toys is None else toys.bodies.props.values())]

    @property
    def vehicles(self) -> list[VehicleView]:
        """A sandbox's cars and planes, as they are at this tick."""
        toys = self.world.toys
        return [
            vehicle_view(each) for each in (() if toys is None else toys.works) if isinstance(each, Vehicle)
        ]

    def step(self, *commands: Command) -> list[Event]:
        """Advances 1/60 s. Takes one command for each player who is present, in the order of their ids."""
        present = sum(player.present for player in self.world.players)
        if len(commands) != present:
            raise ValueError(f"step takes one Command for each of {present} player(s), not {len(commands)}")
        for command in commands:
            if not isinstance(command, Command):
                raise TypeError(f"step takes Commands, not {type(command).__name__}")
            if command.action and command.action.startswith(TUNE):  # Before the tick has changed anything.
                check_retuning(self.world.rules, tuning_in(command.action))
        return step(self.world, commands) if self.mods is None else self.mods.step(commands)

    def join(self) -> int:
        """Adds a player, and returns their id. Once the run has begun, that leaves it unranked."""
        self._admit(len(self.world.players) + 1)
        player = roster.join(self.world, self.setup.section - 1)
        self.players.append(PlayerView(self, player.id))
        return player.id

    def leave(self, player: int) -> None:
        roster.leave(self.world, self._player(player))

    def rejoin(self, player: int) -> None:
        """Brings back one who left, with their id, score and equipment. It too leaves the run unranked."""
        who = self._player(player)
        if who.present:
            raise ValueError(f"player {player} has not left")
        self._admit(len(self.world.players))
        roster.rejoin(self.world, who)

    def place(
        self,
        player: int,
        position: Iterable[float] | None = None,
        velocity: Iterable[float] = (0.0, 0.0, 0.0),
    ) -> None:
        """Moves a player by hand, which leaves the run unranked."""
        who = self._player(player)
        where = who.pawn.body.position if position is None else _vector("position", position)
        place_player(self.world, who, where, _vector("velocity", velocity))

    def spawn(self, kind: str, position: Iterable[float]) -> int:
        """Adds an enemy by hand, which leaves the run unranked. Returns its id."""
        world, name = self.world, kind_named(kind).id
        world.rules = enlisted(world.rules, [name], self.setup.tuning)
        enemy_kind = world.rules.enemy(name)
        where = room_above(world.space, enemy_kind.hull, _vector("position", position))
        world.practised = True
        return world.add_enemy(enemy_kind, where, world.players[0].pawn.body.position).id

    def use_mods(self, mods: Iterable[str | PathLike[str]]) -> None:
        """In place of those that it has, from the next tick. It leaves the run unranked."""
        found = _mods_named(mods)
        self.world.rules = enlisted(self.world.rules, shelf().enemies() if found else (), self.setup.tuning)
        if self.mods is None:
            self.mods = _running(self.world, found)
        else:
            self.mods.become(found)
        self.setup = _with_mods(self.setup, found)
        self._ranked = False

    def snapshot(self) -> Saved:
        """An opaque copy of the run, for this process only. With mods, only its start can be copied."""
        if self.mods is not None and self.tick:
            raise InputError("a run with mods can be copied only before its first tick, as Lua cannot be")
        return Snapshot((self.world, self.setup, self._ranked, [] if self.mods is None else self.mods.mods))

    def restore(self, saved: Saved) -> None:
        if not isinstance(saved, Snapshot):
            raise TypeError(f"restore takes what snapshot returned, not {type(saved).__name__}")
        self.world, self.setup, self._ranked, mods = saved.thaw()
        self.mods = _running(self.world, mods)
        self.players = [PlayerView(self, player.id) for player in self.world.players]

    def state_hash(self) -> str:
        """Equal for equal states, on any platform, compiled or not."""
        return state_hash(self.world)

    def _admit(self, ids: int) -> None:
        if sum(player.present for player in self.world.players) >= MOST_PLAYERS or ids > _MOST_JOINS:
            raise ValueError(f"a run takes at most {MOST_PLAYERS} players at once, and {_MOST_JOINS} in all")
        self.world.practised |= self.world.tick > 0  # Or a fresh player could take over from a wounded one.

    def _player(self, player: int) -> Player:
        if not 0 <= player < len(self.world.players):
            raise ValueError(f"there is no player {player}; ids run from 0 to {len(self.world.players) - 1}")
        return self.world.players[player]


def _mods_named(names: Iterable[str | PathLike[str]]) -> list[Mod]:
    from kickback.formats.mod import find_mod  # The title has no need of it.

    return list(dict.fromkeys(find_mod(fspath(name)) for name in names))


def _with_mods(setup: Setup, mods: list[Mod]) -> Setup:
    fields = asdict(setup)
    fields["mods"] = tuple(str(mod.path) for mod in mods)
    return ModdedSetup(**fields)


def _running(world: World, mods: list[Mod]) -> Mods | None:
    if not mods:
        return None
    from kickback.mods.runtime import Mods  # Nor has any other run of Lua.

    return Mods(world, mods)


def _vector(name: str, values: Iterable[float]) -> Vec3:
    numbers = [float(value) for value in values]
    if len(numbers) != 3 or not all(isfinite(number) and abs(number) <= _FARTHEST for number in numbers):
        raise ValueError(f"{name} must be three finite numbers within {_FARTHEST:g}, not {numbers}")
    return Vec3(*numbers)
