"""A client's copy of all that it does not predict. It is a world like any other, to the view and to bots."""

from __future__ import annotations

from typing import Any, Final, final

from kickback.core.collision import MISS, POINT
from kickback.core.rng import Rng
from kickback.core.trig import direction
from kickback.core.vec import ZERO, Vec3
from kickback.net import records
from kickback.net.records import KINDS
from kickback.net.revive import Reviver
from kickback.net.track import Keyframe, Track
from kickback.net.tree import GarbledError, Tree
from kickback.sim.clock import TICK, ticks
from kickback.sim.combat.dangers import Danger
from kickback.sim.combat.grenades import Grenade
from kickback.sim.combat.projectiles import Projectile
from kickback.sim.enemies.enemy import MOVING, Enemy
from kickback.sim.enemies.gaze import gaze_of
from kickback.sim.events import Event
from kickback.sim.movement.body import Body
from kickback.sim.player import Player
from kickback.sim.props.prop import Prop
from kickback.sim.vehicles.seat import go_along
from kickback.sim.world import Outcome, World

_MOST_IDS: Final = 1024  # Of players.
_SHOWN_EARLY: Final = 2  # Ticks before its first record, since its first events come between records.
_CATCHING_UP: Final = 0.6  # Ticks that a shot gains in each, from its muzzle to where it can hit the player.


@final
class Mirror:
    """It lasts until the level is set out afresh."""

    def __init__(self, world: World, reviver: Reviver) -> None:
        self._world, self._reviver = world, reviver
        self._tracks: dict[int, Track] = {}
        self._in_order: list[Track] = []
        reviver.props = {}
        if world.toys is not None:
            reviver.works, world.toys.bodies.props = world.toys.works, {}

    def take(self, tick: int, key: int, record: Tree) -> None:
        track = self._tracks.get(key)
        if key == records.WORLD:  # Any record may speak of a player whose own has yet to come.
            self.player(record[4] - 1)
        if record is None:
            if track is not None:
                track.ends, track.is_still = min(track.ends, tick), False
        elif key == records.FIXTURES:  # At once, since they are in the way of what is predicted.
            self._set_fixtures(record)
        else:
            if track is None:
                track = self._tracks[key] = Track(key % KINDS, key // KINDS)
                self._in_order = []
            track.add(self._world, tick, record)

    def player(self, player_id: int) -> Player:
        players = self._world.players
        if player_id >= _MOST_IDS:
            raise GarbledError("a player's id is too large")
        while len(players) <= player_id:
            self._world.add_player().present = False
        return players[player_id]

    def fell(self, kill: Event) -> None:
        """Call before `show`. Only the server's word kills, and nothing that was sent before it brings one back."""
        track = self._tracks.get(kill.enemy * KINDS + records.ENEMY)
        if track is not None and not track.is_dead:
            track.is_dead = True
            if track.subject is not None:
                enemy: Enemy = track.subject
                enemy.health, enemy.body.velocity = 0.0, kill.vector
                self._world.fallen.append(enemy)

    def show(self, ahead: int) -> None:
        """As of `world.tick`. What can hurt the player is shown as of the tick `ahead`, at which they move."""
        world, toys = self._world, self._world.toys
        world.enemies, world.projectiles, world.dangers, world.grenades, world.drops = [], [], [], [], []
        if toys is not None:
            toys.bodies.awake = []
        if not self._in_order:  # Players come before what they hold, and enemies in the order of their ids.
            places = {(track.kind << 40) + track.number: track for track in self._tracks.values()}
            self._in_order = [places[place] for place in sorted(places)]
        for track in self._in_order:
            if track.ends <= world.tick:
                self._forget(track)
            elif not (track.is_dead or track.is_still):
                self._follow(track, ahead)
        for player in world.players:
            if player.seat is not None:
                player.pawn.body.position = player.pawn.body.previous
                go_along(player.pawn, player.seat)

    def _forget(self, track: Track) -> None:
        del self._tracks[track.number * KINDS + track.kind]
        self._in_order, toys = [], self._world.toys
        if track.kind == records.PROP and toys is not None:
            toys.bodies.props.pop(track.number, None)
            self._reviver.props.pop(track.number, None)

    def _follow(self, track: Track, ahead: int) -> None:
        tick, kind = self._world.tick, track.kind
        frame, is_new = track.current(tick), track.applied is None
        if (
            frame is not track.applied
            and frame.tick <= tick + _SHOWN_EARLY
            and self._reviver.can_read(frame.rest)
        ):
            self._apply(track, frame)
        applied = track.applied
        if applied is None:
            return
        if is_new:
            track.born, track.has_leapt = tick, True
        if kind == records.ENEMY:
            self._show_enemy(track, track.subject, applied, ahead)
        elif kind == records.PROP:
            self._show_prop(track, track.subject)
        elif kind == records.PLAYER:
            self._show_player(track, track.subject, applied)
        elif kind == records.SHOT:
            self._show_shot(track, track.subject, ahead)
        elif kind == records.DANGER:
            self._show_danger(track, track.subject, ahead - applied.tick)
        elif kind == records.GRENADE:
            self._show_grenade(track, track.subject)
        elif kind == records.DROP:
            track.subject.life = track.count - (tick - applied.tick)
            self._move(track, track.subject.body)
            self._world.drops.append(track.subject)
        elif kind == records.WORLD:
            self._keep_time(track, applied)

    def _apply(self, track: Track, frame: Keyframe) -> None:
        world, revive, rest, kind = self._world, self._reviver.revive, frame.rest, track.kind
        track.applied = frame
        if kind == records.ENEMY:
            blank = track.subject or Enemy(track.number, world.rules.enemies[0], ZERO, ZERO, 0.0, Rng(0))
            track.subject = revive(rest, blank)
            track.count, track.focus = track.subject.phase_age, track.subject.focus
        elif kind == records.PROP:
            prop = track.subject = self._reviver.prop(track.number, rest[1])
            prop.kin, prop.broke_at = revive(rest[3], None), rest[4]
            prop.linked = bool(prop.kin)
        elif kind == records.PLAYER:
            player = track.subject = revive(rest[1], self.player(track.number))
            track.count = revive(rest[2], player.pawn).stance_age
        elif kind == records.WORLD:
            revive(rest[1], world)
            track.count, world.space.tide = world.clock, float(rest[2])
        elif kind == records.WORKS:
            revive(rest, self._reviver.works[track.number])
        else:
            subject = track.subject = revive(rest, track.subject)
            track.count = (
                subject.age if kind == records.DANGER else subject.life if kind == records.DROP else 0
            )

    def _move(self, track: Track, body: Body) -> None:
        tick = self._world.tick
        place = track.place(self._world, tick)
        body.previous = place if track.has_leapt else body.position
        body.position, body.velocity = place, track.velocity(tick)

    def _show_player(self, track: Track, player: Player, applied: Keyframe) -> None:
        tick, pawn = self._world.tick, player.pawn
        self._move(track, pawn.body)
        pawn.yaw, pawn.pitch = track.value(0, tick, True), track.value(1, tick, False)
        pawn.stance_age = max(track.count + tick - applied.tick, 0)

    def _show_enemy(self, track: Track, enemy: Enemy, applied: Keyframe, ahead: int) -> None:
        tick = self._world.tick
        self._move(track, enemy.body)
        facing = direction(track.value(0, tick, True))
        enemy.previous_facing, enemy.facing = facing if track.has_leapt else enemy.facing, facing
        enemy.travelled = track.value(1, tick, False)
        if len(track.frames) == 1 and tick > applied.tick:  # Its legs keep up with the guess.
            enemy.travelled += enemy.body.velocity.length() * (tick - applied.tick) * TICK
        if enemy.attack is not None and enemy.attack.is_timed(enemy):
            tick = ahead  # So that a parry that looks on time is on time.
        if enemy.phase != MOVING:
            enemy.phase_age = max(min(track.count + tick - applied.tick, int(enemy.phase_length)), 0)
        gaze = gaze_of(enemy)
        if gaze is not None:
            enemy.focus = gaze.pursue(self._world, enemy, track.focus, (ahead - applied.tick) * TICK)
        self._world.enemies.append(enemy)

    def _show_prop(self, track: Track, prop: Prop) -> None:
        world, toys = self._world, self._world.toys
        if toys is None:
            raise GarbledError("a prop is in a level that has none")
        place, rotation = track.place(world, world.tick), track.rotation(world, world.tick)
        if track.has_leapt:
            prop.position, prop.rotation = place, rotation
            toys.bodies.props[prop.id] = prop
        is_unmoved = place == prop.position and rotation.quadruple() == prop.rotation.quadruple()
        prop.follow(place, rotation)
        track.is_still = is_unmoved and not track.has_leapt and track.is_at_rest()
        if track.is_still:
            prop.awake = False
            prop.rest()
        else:
            toys.bodies.awake.append(prop)

    def _show_shot(self, track: Track, shot: Projectile, ahead: int) -> None:
        world, frame = self._world, track.frames[0]
        shown = min(world.tick + (world.tick - track.born) * _CATCHING_UP, float(ahead))
        seconds = ((shown if shot.hostile() else float(world.tick)) - frame.tick) * TICK
        place = frame.place.plus(frame.velocity, seconds).raised(-shot.gravity * seconds * seconds / 2.0)
        shot.previous = place if track.has_leapt else shot.position
        shot.position, shot.velocity = place, frame.velocity.raised(-shot.gravity * seconds)
        if world.space.feel(POINT, shot.previous, place - shot.previous) is MISS:
            world.projectiles.append(shot)
        else:
            track.is_still = track.has_leapt = True  # It is in a wall, unless a later record says otherwise.

    def _show_danger(self, track: Track, danger: Danger, since: int) -> None:
        danger.age = track.count + since
        if danger.age < ticks(danger.shape.lasts()):
            self._world.dangers.append(danger)

    def _show_grenade(self, track: Track, grenade: Grenade) -> None:
        place: Vec3 = track.place(self._world, self._world.tick)
        grenade.previous = place if track.has_leapt else grenade.position
        grenade.position, grenade.velocity = place, track.velocity(self._world.tick)
        self._world.grenades.append(grenade)

    def _keep_time(self, track: Track, applied: Keyframe) -> None:
        world = self._world
        if world.started and world.outcome is Outcome.PLAYING:
            world.clock = max(track.count + world.tick - applied.tick, 0)
        if world.toys is not None:
            world.toys.age = world.tick + applied.rest[3]

    def _set_fixtures(self, record: tuple[Any, ...]) -> None:
        world, first = self._world, len(self._world.stage.level.chunks)
        for index, working in enumerate(world.workings):
            wear = record[index]
            world.space.chunks[first + index].present, working.wear = wear is not None, float(wear or 0.0)
