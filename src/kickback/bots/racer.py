"""Between the fights of a time trial: the line that the next wave gives, to where that begins."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from kickback.bots.follower import Follower
from kickback.bots.ground import is_flung, route
from kickback.bots.shopping import purchase
from kickback.core.trig import direction
from kickback.core.vec import Vec3
from kickback.sim.command import Command
from kickback.sim.events import EventKind
from kickback.sim.level import Approach
from kickback.sim.pawn import STANDING, Pawn
from kickback.sim.route import Step
from kickback.sim.waves.onward import approach_of
from kickback.sim.waves.race import is_counting_down
from kickback.sim.world import World

_ON_THE_LINE: Final = 2.5  # Metres from its first place.
_WORTH_A_DASH: Final = 9.0
_BALKED: Final = 2.0  # m/s
_KICKING_SLOT: Final = 2


class Racer:
    """It makes its own way to a line's first place. If it loses the line, it leaves the rest to the fighter."""

    def __init__(self, player: int, seed: int, tricks: bool) -> None:
        self._player, self._tricks = player, tricks
        self._follower = Follower(player, seed)
        self._leg: tuple[Approach, Pawn] | None = None  # A restart brings a new pawn.
        self._is_on_it = self._is_spent = False

    def command(self, world: World) -> Command | None:
        """None while there is no line to follow."""
        player = world.players[self._player]
        pawn, wave = player.pawn, world.wave()
        if is_counting_down(world):
            return Command(
                yaw=pawn.yaw, pitch=pawn.pitch, weapon=_KICKING_SLOT, action=purchase(world, player)
            )
        approach = approach_of(world) or (wave.approach if wave and world.progress.arriving else None)
        if approach is None or not player.alive():
            return None
        line = (approach.trick if self._tricks else ()) or approach.safe
        if self._leg is None or self._leg[0] is not approach or self._leg[1] is not pawn:
            self._leg, self._is_on_it, self._is_spent = (approach, pawn), False, not line
        command = None if self._is_spent else self._run(world, pawn, line)
        return command and replace(command, weapon=_KICKING_SLOT, action=purchase(world, player))

    def _run(self, world: World, pawn: Pawn, line: tuple[Step, ...]) -> Command | None:
        follower, position = self._follower, pawn.body.position
        if not self._is_on_it:
            if not world.progress.arriving and position.distance(line[0].to) > _ON_THE_LINE:
                # A pad has thrown it away from there. Steering back would drop it on the pad again, for ever.
                self._is_spent = is_flung(world, pawn, False) and _is_thrown_from(pawn, line[0].to)
                return None if self._is_spent else self._make_for(world, pawn, line[0].to)
            self._is_on_it = True
            follower.start(line if world.progress.arriving else line[1:] or line, pawn)
        is_put_back = any(
            event.kind is EventKind.TELEPORT and event.player == pawn.id for event in world.events
        )
        self._is_spent = follower.advance(pawn) or follower.is_stuck() or is_put_back
        return None if self._is_spent else follower.command(world, pawn)

    def _make_for(self, world: World, pawn: Pawn, place: Vec3) -> Command:
        position = pawn.body.position
        is_clear = abs(place.y - position.y) < 1.0 and _can_run(world, position, place)
        wish = position.heading_to(place) if is_clear else route(world, position, place)
        yaw, pitch = self._follower.look(pawn, wish)
        ahead = direction(yaw)
        dashes = is_clear and position.distance(place) > _WORTH_A_DASH and not pawn.command.dash
        move = wish.dot(ahead.rightward()), wish.dot(ahead)
        hops = pawn.body.blocked and pawn.body.velocity.flat_length() < _BALKED  # Routes go over low walls.
        return Command(move, yaw, pitch, jump=hops, dash=dashes and pawn.body.on_ground, reload=True)


def _is_thrown_from(pawn: Pawn, place: Vec3) -> bool:
    offset = place - pawn.body.position
    return abs(offset.y) < 1.0 and offset.flat().dot(pawn.body.velocity) < 0.0


def _can_run(world: World, start: Vec3, end: Vec3) -> bool:
    """Straight there, with a floor all the way."""
    start, end, space = start.raised(0.6), end.raised(0.6), world.space
    strides = int(start.distance(end) / 2.0) + 1
    floors = (
        space.floor_below(STANDING, start.lerp(end, (each + 1) / strides), 1.5) for each in range(strides)
    )
    return space.sweep(STANDING, start, end - start).fraction == 1.0 and all(
        floor is not None and not world.stage.zones.ever_burns(STANDING, floor) for floor in floors
    )
