"""Someone at this machine who hears the run. On a split screen there are several, and one pair of speakers."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from kickback.core.vec import Vec3
from kickback.sim.player import Player
from kickback.view.audio.placing import Ear
from kickback.view.effects.lookout import Cue


class Listener(NamedTuple):
    player: Player
    ear: Ear
    cues: Iterable[tuple[Cue, Vec3]] = ()
    footfalls: Sequence[Vec3] | None = None  # Where a figure shows the player, these are their steps.


def nearest_ear(listeners: Sequence[Listener], source: Vec3) -> Ear:
    """A sound is heard once, as it would be by whoever it concerns most."""
    if len(listeners) == 1:
        return listeners[0].ear
    return min((each.ear for each in listeners), key=lambda ear: ear.position.distance(source))
