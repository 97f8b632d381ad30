"""What a level is."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Final

from kickback.core.air import Air
from kickback.core.brush import Bounds
from kickback.core.model import Model
from kickback.core.mood import Light, Mood
from kickback.core.terrain import Terrain
from kickback.core.vec import Vec3
from kickback.sim.combat.harm import Recurring
from kickback.sim.combat.weapon import Weapon
from kickback.sim.definition import Definition
from kickback.sim.fixtures import Berth, Carriage, Fixture
from kickback.sim.landscape import Landscape
from kickback.sim.movement.loadout import Loadout
from kickback.sim.movement.pads import Pad
from kickback.sim.props.sandbox import Sandbox
from kickback.sim.route import Step
from kickback.sim.viewpoint import Viewpoint
from kickback.sim.waves.objectives import Destroy, Objective, Resident
from kickback.sim.waves.trial import Trial
from kickback.sim.zones import Goal, Zone

NORTH: Final = Vec3(0.0, 0.0, -1.0)
SHAFT_WIDTH: Final = 6.0  # Metres.


@dataclass(frozen=True, kw_only=True)
class Approach:
    """The way to a wave. Its lines are for bots, and each begins where the last wave is fought."""

    bounds: Bounds  # Feet in it begin the wave.
    place: Vec3  # On a floor within that. Players are pointed there.
    safe: tuple[Step, ...] = ()
    trick: tuple[Step, ...] = ()


@dataclass(frozen=True)
class Tip:
    """What the arena itself does in a wave, and the answer to it. It has a card, as an enemy does."""

    id: str
    name: str
    hint: str


@dataclass(frozen=True)
class Stride:
    """A boss's run to a place, or with an `arc` its leap. Nothing stops it, so the way must be clear."""

    to: Vec3
    seconds: float
    arc: float = 0.0  # Metres above the straight line.


@dataclass(frozen=True, kw_only=True)
class Race:
    """Where a boss's racing phase leads. The bout goes on once it and a player are both there."""

    approach: Approach  # The players' way,
    strides: tuple[Stride, ...]  # and its own. The last ends at its new home.
    opening: float  # Seconds for which it is broken, if it is beaten there.


@dataclass(frozen=True)
class Wave:
    name: str
    enemies: Mapping[str, int]  # How many of each kind on `lenient`; difficulty scales them.
    at_once: int
    squads: tuple[tuple[str, ...], ...] = ()  # Each comes once, in formation: a leader, and then its escorts.
    ahead: float = 0.35  # How much its spawns prefer the way that players face; from 1, they insist.
    endless: bool = False  # The dead are replaced at once, and the wave never ends.
    influx: int = 1  # How many spawn together.
    mood: Mood | None = None  # What the level's own turns into, as this wave comes.
    worth: float = 1.0  # The share of their XP that its enemies give.
    posts: tuple[Resident, ...] = ()  # Places that an endless wave keeps filled.
    perches: tuple[Resident, ...] = ()  # Gunners that come as it begins, and hold their ground.
    ground_spawns: tuple[Vec3, ...] = ()  # In place of the level's own,
    air_spawns: tuple[Vec3, ...] = ()  # as are these.
    objective: Objective | None = None  # Without one, it ends with its last enemy.
    dangers: tuple[Recurring, ...] = ()
    tip: Tip | None = None
    tide: float = 0.0  # Metres that the level's tidal liquids rise to.
    pace: float = 1.0  # A factor on its platforms' speed,
    toughness: float = 1.0  # and on its enemies' health.
    bonus: int = 200  # Score, for clearing it.
    music: str = ""  # In place of the level's own,
    music_from: int = 1  # once its boss is in this phase.
    placed: tuple[Resident, ...] = ()  # They come as it begins, always in the same places, and roam.
    spare: int = 0  # It is cleared once only so many are left. They fight on.
    approach: Approach | None = None  # Then it waits for a player to come, and not for a breather.
    race: Race | None = None  # Without one, its boss passes over a phase that races.


@dataclass(frozen=True, kw_only=True)
class Layout:
    """Where a level's carriages stand for one wave, or once all are cleared. What it does not name is the level's own."""

    berths: Mapping[Carriage, Berth] = field(default_factory=dict)
    starts: tuple[Viewpoint, ...] = ()
    pads: tuple[Pad, ...] = ()  # As well as the level's.
    bounds: Bounds | None = None  # Routes cover this much, and whoever is under or over it has fallen.
    seconds: float = 6.0  # That it takes to get here.
    gathering: Approach | None = None  # Where players must be before it sets off from the last.
    call: str = ""  # What they are told as the last is left, or to get them to gather.

    def berth(self, carriage: Carriage) -> Berth:
        return self.berths.get(carriage) or Berth()


@dataclass(frozen=True, kw_only=True)
class Section:
    """A stretch of a course. A `Checkpoint` leads into it, and whoever falls or dies in it starts it again."""

    name: str
    start: Viewpoint
    hint: str = ""  # An action in braces, as in "{jump}", is shown as its key.
    loadout: Loadout = Loadout()
    route: tuple[Step, ...] = ()  # For bots.


@dataclass(frozen=True, kw_only=True)
class Region:
    """A part of a level, such as one arena of several. What it does not name is the level's own."""

    bounds: Bounds
    margin: float = 8.0  # Metres outside it over which it blends in.
    mood: Mood | None = None
    acoustics: str | None = None
    music: str | None = None

    def share(self, point: Vec3) -> float:
        """How much it counts there: 1 within its bounds, easing to 0 across the margin."""
        outside = point.distance(self.bounds.nearest(point))
        if outside >= self.margin:
            return 0.0 if outside > 0.0 else 1.0
        depth = 1.0 - outside / self.margin
        return depth * depth * (3.0 - 2.0 * depth)


@dataclass(frozen=True)
class Place:
    """Something that a level's maker has named, for mods to find."""

    name: str
    position: Vec3
    yaw: float = 0.0
    bounds: Bounds | None = None  # If it is more than a point.


@dataclass(frozen=True, kw_only=True, eq=False)
class Level(Definition):
    name: str
    summary: str
    chunks: tuple[Model, ...]
    mood: Mood
    starts: tuple[Viewpoint, ...]
    vistas: tuple[Viewpoint, ...]  # Eyes for pictures and for the title screen, best first.
    bounds: Bounds | None = None  # Where play happens: routes and baked light cover this much.
    pads: tuple[Pad, ...] = ()
    waves: tuple[Wave, ...] = ()
    ground_spawns: tuple[Vec3, ...] = ()
    air_spawns: tuple[Vec3, ...] = ()
    void_height: float = -60.0  # Whatever falls below it dies.
    fall_damage: float | None = None  # With any, a player's fall costs that, and ends on their last footing.
    drop: float = 0.0  # Metres above their starts that players begin a run from.
    layouts: tuple[Layout, ...] = ()  # One for each number of waves cleared. The last holds from then on.
    tide_speed: float = 0.12  # m/s
    ceiling: float | None = None  # The height of a force field over the level.
    ground_reach: float = (
        0.0  # So far round the origin, ground at height 0 has no gaps: no sky is drawn behind it.
    )
    terrain: Terrain | None = None
    landscape: Landscape | None = None  # A terrain is not drawn without one.
    fixtures: tuple[Fixture, ...] = ()
    zones: tuple[Zone, ...] = ()
    lights: tuple[Light, ...] = ()
    residents: tuple[Resident, ...] = ()
    sections: tuple[Section, ...] = ()
    loadout: Loadout = Loadout()  # Where there are no sections.
    guns: tuple[Weapon, ...] = ()  # Each takes the place of the usual one in its slot.
    regions: tuple[Region, ...] = ()  # Where it looks or sounds unlike the rest.
    places: tuple[Place, ...] = ()
    air: Air = Air()
    acoustics: str = "open"  # An id from `content/sounds/rooms.py`.
    music: str = ""  # An id from `content/music`.
    par: float = 0.0  # Seconds. With one, a win scores for time and loses for damage taken.
    head_start: int = 1  # The level that players begin at, with its points to spend.
    one_life: bool = False  # There is no retry, and its waves are counted and not won.
    encore: bool = False  # Its act is cleared before it, so a run that is left here counts, with its score.
    deathmatch: bool = False  # Players fight one another, and come back at its starts.
    entrance: Vec3 | None = None  # The middle of the passage that leads in,
    exit: Vec3 | None = None  # and of the one that leads out.
    way_in: Vec3 = NORTH  # How each runs: north, down or up.
    way_out: Vec3 = NORTH
    half_passage: float = 18.0  # Metres from a gate to that middle.
    trial: Trial | None = None
    onward: Callable[[], Level] | None = None  # Where that leads. If nowhere, the last wave wins the run.
    sandbox: Sandbox | None = None
    made_from: str = ""  # The id of a level with the same scenery, whose baked light it shares.
    edition: str = ""  # Differs whenever its shape does, so that times and replays of another are known.

    def cast(self) -> list[str]:
        """Every kind of enemy that it names."""
        names = self.targets() + [each.kind for each in self.residents]
        for wave in self.waves:
            names += list(wave.enemies) + [kind for squad in wave.squads for kind in squad]
            names += [each.kind for each in wave.posts + wave.perches + wave.placed]
        return names

    def models(self) -> list[Model]:
        """One for each chunk of the world's space: the level's own, and then its fixtures."""
        return list(self.chunks) + [fixture.model for fixture in self.fixtures]

    def stops(self) -> Iterator[Level]:
        """Itself, and each level that it leads to. They are built as they are reached."""
        level: Level | None = self
        while level is not None:
            yield level
            onward = level.onward
            level = None if onward is None else onward()

    def targets(self) -> list[str]:
        """The kinds of enemy that its objectives name."""
        objectives = [wave.objective for wave in self.waves]
        return [target.kind for each in objectives if isinstance(each, Destroy) for target in each.targets]

    def is_arena(self) -> bool:
        """Whether its players are a team against waves."""
        return bool(self.waves) and self.has_revives()

    def has_revives(self) -> bool:
        """Whether the fallen wait for a teammate. Elsewhere they come back by themselves, or cannot fall."""
        return not (self.sections or self.deathmatch) and self.sandbox is None

    def is_timed(self) -> bool:
        return self.trial is not None or self.has_goal()

    def has_goal(self) -> bool:
        return any(isinstance(zone, Goal) for zone in self.zones)
