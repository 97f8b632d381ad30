"""A bot that plays blindfold. Beyond its own body it knows only the cues that it hears."""

from __future__ import annotations

from collections import deque
from typing import Final, NamedTuple

from kickback.bots.aim import Aim, bot_rng
from kickback.bots.senses import REACTION_TICKS
from kickback.core.rng import Rng
from kickback.core.trig import DEGREE, direction, yaw_of
from kickback.core.vec import ZERO, Vec3
from kickback.sim.clock import ticks
from kickback.sim.combat.harm import Harm, Tell
from kickback.sim.command import Command
from kickback.sim.events import Event, EventKind
from kickback.sim.pawn import Pawn
from kickback.sim.world import World

_ERROR: Final = 12.0 * DEGREE  # Root mean square, of a bearing by ear.
_UNDERFOOT: Final = 1.2  # Metres within which a sound has no bearing,
_CLOSE_BY: Final = 8.0  # and beyond which it is merely far off.
_RUNS_FOR: Final = {Tell.DODGE: ticks(0.25), Tell.FLEE: ticks(0.65)}


class Call(NamedTuple):
    """All that an ear makes of a cue."""

    tick: int
    tell: Tell  # Which of the three it was.
    bearing: Vec3 | None
    is_close: bool


def hear(event: Event, tick: int, ear: Vec3, rng: Rng) -> Call | None:
    if event.kind is not EventKind.CUE or not isinstance(event.subject, Harm):
        return None
    offset = (event.position - ear).flat()
    bearing = None if offset.length() < _UNDERFOOT else direction(yaw_of(offset) + rng.bell() * _ERROR)
    return Call(tick, event.subject.tell, bearing, offset.length() < _CLOSE_BY)


class Listener:
    """It punches at a ting, dashes at a low note and runs from a double. It never attacks."""

    def __init__(self, player: int, seed: int, reaction: int = REACTION_TICKS) -> None:
        self._player, self._reaction = player, reaction
        self._rng = bot_rng(seed, player)
        self._aim = Aim(self._rng)
        self._sinking_in: deque[Call] = deque()
        self._home: Vec3 | None = None  # Where it stood for the first cue. It keeps near, for fear of edges.
        self._foe = ZERO  # The way that the last blow came from.
        self._way, self._runs_until = ZERO, 0

    def command(self, world: World) -> Command:
        pawn, tick = world.players[self._player].pawn, world.tick
        heard = (hear(event, tick, pawn.eye(), self._rng) for event in world.events)
        self._sinking_in.extend(call for call in heard if call is not None)
        self._foe = direction(pawn.yaw) if self._foe is ZERO else self._foe
        punch = dash = False
        if self._sinking_in and tick - self._sinking_in[0].tick >= self._reaction:
            call = self._sinking_in.popleft()
            punch = call.tell is Tell.PARRY and pawn.punch_cooldown <= 1
            dash = not punch
            self._answer(call, pawn, tick, dash)
        yaw, pitch = self._aim.toward(pawn, self._foe)
        wish, ahead = self._way if tick < self._runs_until else ZERO, direction(yaw)
        return Command((wish.dot(ahead.rightward()), wish.dot(ahead)), yaw, pitch, dash=dash, punch=punch)

    def _answer(self, call: Call, pawn: Pawn, tick: int, moves: bool) -> None:
        position = pawn.body.position
        self._home = self._home or position
        if call.tell is not Tell.FLEE:
            self._foe = call.bearing or self._foe
        if not moves:
            return
        source = call.bearing or self._foe
        ways = [source.rightward(), -source.rightward()]
        if call.tell is Tell.FLEE and call.is_close:  # Aslant is out of a circle and of a lane alike.
            backward = [-source] if call.bearing else [-source, source]
            ways = [(across + back).unit() for across in ways for back in backward]
        self._way = max(ways, key=(self._home - position).dot)
        self._runs_until = tick + _RUNS_FOR.get(call.tell, _RUNS_FOR[Tell.DODGE])
