"""Chooses the card that teaches a move: one at a time, when it would help, until it has been made."""

from __future__ import annotations

from collections import Counter

from kickback.content.lessons.cues import CUES, Cue
from kickback.sim.clock import TICK
from kickback.sim.enemies.enemy import SPAWNING
from kickback.sim.player import Player
from kickback.sim.world import Outcome, World
from kickback.view.ui.briefing import Teaching

_LOOK_EVERY = 6  # Ticks: under the shortest wind-up.
_OPENING = 3.0  # Seconds of a run that are left to its own banner.
_SHOWN = 8.0  # Seconds, unless the move is made.
_READ = 2.5  # Before an urgent card may take its place.
_PRAISED = 1.3
_BETWEEN = 8.0  # Before the next that is not urgent,
_AGAIN = 30.0  # and before the same one.
_MOST_SHOWINGS = 3  # In one run.


def _has_attention(world: World, player: Player) -> bool:
    """A boss's entrance has it all."""
    entering = any(enemy.bout is not None and enemy.phase == SPAWNING for enemy in world.enemies)
    return player.alive() and world.outcome is Outcome.PLAYING and not entering


class Teacher:
    """For one run."""

    def __init__(self, taught: set[str]) -> None:
        """`taught` is the ids of the moves that need no card, which it adds to."""
        self.card: Teaching | None = None
        self._taught = taught
        self._cue: Cue | None = None
        self._showings: Counter[str] = Counter()
        self._not_before: dict[str, float] = {}
        self._quiet_until = _OPENING

    def observe(self, world: World, player: Player) -> None:
        now = world.tick * TICK
        untaught = [cue for cue in CUES if cue.id not in self._taught]
        self._taught.update(cue.id for cue in untaught if cue.done(world))
        self._follow(now)
        if world.tick % _LOOK_EVERY == 0 and _has_attention(world, player):
            for cue in untaught:
                able = not cue.needs or player.pawn.can(cue.needs)
                if able and self._has_room_for(cue, now) and cue.helps(world, player):
                    self._show(cue, now)
                    break

    def _follow(self, now: float) -> None:
        card, cue = self.card, self._cue
        if card is None or cue is None:
            return
        if now >= card.until:
            self.card, self._cue, self._quiet_until = None, None, now + _BETWEEN
        elif cue.id in self._taught and not card.done:
            self.card = card._replace(until=now + _PRAISED, done=True)

    def _has_room_for(self, cue: Cue, now: float) -> bool:
        spent = cue.id in self._taught or self._showings[cue.id] >= _MOST_SHOWINGS
        if spent or now < self._not_before.get(cue.id, 0.0):
            return False
        if self.card is None or self._cue is None:
            return cue.urgent or now >= self._quiet_until
        return cue.urgent and not self._cue.urgent and not self.card.done and now >= self.card.since + _READ

    def _show(self, cue: Cue, now: float) -> None:
        self.card, self._cue = Teaching(cue.name, cue.how, now, now + _SHOWN), cue
        self._showings[cue.id] += 1
        self._not_before[cue.id] = now + _SHOWN + _AGAIN
