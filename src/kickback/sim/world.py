"""The state of a run. It is plain data: `step` changes it, and `snapshot` copies it."""

from __future__ import annotations

from enum import Enum
from typing import TYPE_CHECKING, final

from mypy_extensions import mypyc_attr

from kickback.core.collision import Hull
from kickback.core.rng import Rng
from kickback.core.routes import Router
from kickback.core.vec import ZERO, Vec3
from kickback.sim.enemies.enemy import Enemy
from kickback.sim.enemies.kind import EnemyKind
from kickback.sim.enemies.phases import FALLING
from kickback.sim.events import NOBODY, Event
from kickback.sim.history import History
from kickback.sim.level import Wave
from kickback.sim.movement.riding import room_near
from kickback.sim.pawn import STANDING, Pawn
from kickback.sim.player import Player
from kickback.sim.progression.state import Drop
from kickback.sim.props.state import Toys
from kickback.sim.rules import Rules
from kickback.sim.stage import Ground, Stage
from kickback.sim.viewpoint import Viewpoint

if TYPE_CHECKING:
    from kickback.sim.combat.dangers import Danger
    from kickback.sim.combat.grenades import Grenade
    from kickback.sim.combat.projectiles import Projectile


class Outcome(Enum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


@final
@mypyc_attr(serializable=True)
class Progress:
    """How far through its waves the level is."""

    def __init__(self, wave: int, rng: Rng) -> None:
        self.wave = wave  # From 0.
        self.cleared = wave  # How many.
        self.begun = False
        self.waiting: list[list[EnemyKind]] = []  # Yet to spawn, last first: each a leader, and any escorts.
        self.countdown = 0  # Ticks to the start of the wave, or to its next spawn.
        self.arriving = False  # Until someone is through the gate.
        self.age = 0  # Ticks since the wave began.
        self.last_kill = 0  # Its age then.
        self.reinforcing = False  # Once its own number have come.
        self.paying = True
        self.done = 0  # Of its objective.
        self.targets: list[int] = []
        self.pace = 1.0  # Of the platforms,
        self.lead = 0.0  # and the seconds that they have gained by it.
        self.rng = rng
        self.cleared_at = 0  # The tick at which the last was.
        self.layout = 0  # That the ground is in, or is making for.
        self.sets_off = self.settles = 0  # The ticks between which it is on its way.
        self.gathered = 0  # Ticks for which someone has waited for it to.
        # In a time trial.
        self.entered_at = 0  # By the clock.
        self.left_standing = 0
        self.down_for = 0  # Ticks for which everyone has been.


@final
@mypyc_attr(serializable=True)
class Split:
    """A room of a time trial, as it was won. Times are ticks, and include the penalty."""

    def __init__(self, clock: int, time: int, left_standing: int) -> None:
        self.clock = clock
        self.time = time
        self.left_standing = left_standing


@final
@mypyc_attr(serializable=True)
class Working:
    """The state of a fixture."""

    def __init__(self) -> None:
        self.timer = 0
        self.openness = 0.0
        self.wear = 0.0
        self.blame = 0  # A player's id.


@final
@mypyc_attr(serializable=True)
class World:
    def __init__(
        self, stage: Stage, rules: Rules, seed: int, first_wave: int, god: bool, profile: str | None
    ) -> None:
        self.stage = stage
        self.rules = rules
        self.seed = seed
        self.god = god
        self.profile = profile  # In place of the level's own.
        self.tick = 0
        self.started = not stage.timed  # Against the clock, it waits for the first move.
        self.practised = False  # Once anything has been placed by hand, the run is unranked.
        self.clock = 0  # The ticks spent playing, which leaves out those after a death or the win.
        self.outcome = Outcome.PLAYING
        self.space = stage.fresh_space()
        self.workings = [Working() for _ in stage.level.fixtures]
        self.streams = 0
        self.stop = 0  # How many levels of an act lie behind.
        self.splits: list[Split] = []
        self.first_phase = 0  # Of a boss.
        self.progress = Progress(first_wave, self.new_rng())

        self.players: list[Player] = []  # A player's id is their index.
        # The latest joins and leaves, in order, for a recorder: the tick, whether they came, and who.
        self.roster: list[tuple[int, bool, int]] = []
        self.enemies: list[Enemy] = []
        self.enemies_spawned = 0
        self.boss = NOBODY  # The id of the last to come.
        self.extras: list[EnemyKind] = []  # For practice: they line up at the start, and at each retry.
        self.projectiles: list[Projectile] = []
        self.dangers: list[Danger] = []
        self.grenades: list[Grenade] = []
        self.fuses: list[Enemy] = []  # The dead that have yet to go off.
        self.drops: list[Drop] = []
        self.toys: Toys | None = None  # In a sandbox, and wherever else loose bodies have been added.
        self.party = 1  # How many players the fight is scaled for.
        self.deserted = False  # Whether it was lost only because everyone left.
        self.history = History()

        # What the latest tick brought.
        self.events: list[Event] = []
        self.fallen: list[Enemy] = []

    def new_rng(self) -> Rng:
        self.streams += 1
        return Rng(self.seed if self.stage.level.trial is None else 0, self.streams)  # A trial can be learnt.

    def wave(self) -> Wave | None:
        """The one that is on, or is coming. None once all are cleared."""
        waves = self.stage.level.waves
        return waves[self.progress.wave] if self.progress.cleared < len(waves) else None

    def is_shifting(self) -> bool:
        """From one layout to the next, or about to."""
        return self.tick < self.progress.settles

    def ground(self) -> Ground:
        return self.stage.between_layouts if self.is_shifting() else self.stage.grounds[self.progress.layout]

    def router(self, hull: Hull) -> Router | None:
        return self.stage.router(hull, self.progress.layout, self.stage.tides[self.progress.wave])

    def in_sandbox(self) -> bool:
        return self.stage.level.sandbox is not None

    def spares_players(self) -> bool:
        """Nobody can die in a sandbox, or once the fight is won, which is as soon as a boss begins to fall."""
        boss = self.enemy(self.boss)
        won = self.outcome is Outcome.WON or (boss is not None and boss.phase == FALLING)
        return won or self.god or self.in_sandbox()

    def may_retry(self) -> bool:
        return self.outcome is Outcome.LOST and not self.stage.level.one_life

    def has_reached_the_encore(self) -> bool:
        onward = self.stage.level.onward
        return self.stage.level.encore or (onward is not None and self.wave() is None and onward().encore)

    def counts_if_left(self) -> bool:
        """Whether how far it has got is a result."""
        return self.stage.level.one_life or self.has_reached_the_encore()

    def is_over(self) -> bool:
        """For good: won, or lost with no retry."""
        return self.outcome is not Outcome.PLAYING and not self.may_retry()

    def reset_level(self) -> None:
        """As it was when the current wave was about to come, with nothing alive or in the air."""
        level, progress = self.stage.level, self.progress
        progress.layout = min(progress.cleared, len(self.stage.grounds) - 1)
        progress.sets_off = progress.settles = progress.gathered = 0
        self.space = self.stage.fresh_space(self.tick, progress.layout)
        for player in self.players:
            player.foothold = None
        self.space.tide = level.waves[progress.cleared - 1].tide if progress.cleared else 0.0
        self.workings = [Working() for _ in level.fixtures]
        progress.pace, progress.lead, progress.arriving = 1.0, 0.0, False
        self.enemies, self.projectiles, self.dangers = [], [], []
        self.grenades, self.drops, self.fuses = [], [], []
        self.history.moments = []
        if level.sandbox is not None:
            last_id = 0 if self.toys is None else self.toys.bodies.last_id
            self.toys = Toys(level.sandbox, self.space, len(level.chunks), self.new_rng(), last_id)
        else:
            self.toys = None

    def enter(self, stage: Stage) -> None:
        self.stage, self.progress = stage, Progress(0, self.new_rng())
        self.stop += 1
        self.progress.entered_at = self.clock
        self.reset_level()

    def add_player(self, section: int = 0) -> Player:
        pawn = self.fresh_pawn(len(self.players), section)
        player = Player(
            pawn, self.rules.player.health, section, len(self.stage.level.sections), self.new_rng()
        )
        player.level, player.points = self.stage.level.head_start, self.stage.level.head_start - 1
        self.players.append(player)
        return player

    def fresh_pawn(self, player_id: int, section: int) -> Pawn:
        level, starts = self.stage.level, self.stage.grounds[self.progress.layout].starts
        start = level.sections[section].start if section else starts[player_id % len(starts)]
        if level.drop and self.tick == 0 and self.progress.wave == 0:
            start = Viewpoint(start.position.raised(level.drop), start.yaw)
        return self.pawn_at(player_id, section, start)

    def pawn_at(self, player_id: int, section: int, start: Viewpoint) -> Pawn:
        pawn = Pawn(player_id, start.position, start.yaw, self.rules.movement, self.rules.weapons)
        pawn.grenade_charge = self.rules.grenade.carried * self.rules.grenade.kills
        self.equip(pawn, section)
        pawn.body.teleport(
            self.space, room_near(self.space, STANDING, start.position) or start.position, ZERO
        )
        return pawn

    def equip(self, pawn: Pawn, section: int) -> None:
        level = self.stage.level
        loadout = level.sections[section].loadout if level.sections else level.loadout
        traversal = (self.profile or loadout.profile) == "traversal"
        if pawn.id < len(self.players):
            pawn.rearm(self.players[pawn.id].weapons)
        pawn.equip(self.rules.traversal if traversal else self.rules.movement, loadout)
        pawn.carry(self.rules.blade if loadout.blade else None)

    def enemy(self, enemy_id: int) -> Enemy | None:
        """If it is alive. The list is in the order of ids."""
        low, high = 0, len(self.enemies)
        while low < high:
            middle = (low + high) // 2
            if self.enemies[middle].id < enemy_id:
                low = middle + 1
            else:
                high = middle
        found = self.enemies[low] if low < len(self.enemies) else None
        return found if found is not None and found.id == enemy_id and found.health > 0.0 else None

    def living(self, ids: list[int]) -> list[Enemy]:
        return [enemy for enemy in [self.enemy(enemy_id) for enemy_id in ids] if enemy is not None]

    def add_enemy(self, kind: EnemyKind, position: Vec3, watching: Vec3) -> Enemy:
        facing = position.heading_to(watching)
        if facing is ZERO:
            facing = Vec3(0.0, 0.0, 1.0)
        wave = self.wave()
        health = kind.health * self.rules.difficulty.health * (1.0 if wave is None else wave.toughness)
        if kind.boss is not None:
            health *= self.rules.coop.boss_scale(self.party)
        enemy = Enemy(self.enemies_spawned, kind, position, facing, health, self.new_rng())
        if kind.boss is not None and enemy.bout is not None:
            self.boss = int(enemy.id)
            enemy.bout.begin_at(kind.boss, min(self.first_phase, len(kind.boss.phases) - 1))
            enemy.health *= kind.boss.phases[enemy.bout.phase].below
        self.enemies_spawned += 1
        self.enemies.append(enemy)
        return enemy
