"""Events on their way to clients. They only make sights and sounds, so none is waited for."""

from __future__ import annotations

from typing import Any, Final, final

from kickback.core.vec import Vec3
from kickback.net.catalogue import Catalogue
from kickback.net.tree import GarbledError, Tree, difference, on_grid
from kickback.sim.definition import Definition
from kickback.sim.events import NOBODY, Event, EventKind

BLANK: Final[Tree] = (None, NOBODY, NOBODY, None, 0, 0, 0, 0.0, 0.0, 0.0, 0.0, 0)
"""What each is written as a change from."""

_STEPS: Final = 32.0  # To a metre.
_KINDS: Final = list(EventKind)
_NUMBERS: Final = {kind: number for number, kind in enumerate(_KINDS)}

# A client makes these itself: pellets from their shot, and the rest from a level that is set out afresh.
_UNSENT: Final = frozenset([EventKind.PELLET, EventKind.RETRY, EventKind.RESET, EventKind.ARRIVAL])
_FOR_ALL: Final = frozenset(
    [
        *[EventKind.KILL, EventKind.DEATH, EventKind.RALLY, EventKind.BOSS_DOWN, EventKind.WAVE_START],
        *[EventKind.WAVE_CLEAR, EventKind.VICTORY, EventKind.SMASH, EventKind.WRECK, EventKind.CLEARED],
        *[
            EventKind.REVIVE,
            EventKind.FRAG,
            EventKind.COUNTDOWN,
            EventKind.GO,
            EventKind.PENALTY,
            EventKind.ROOM_CLEAR,
        ],
    ]
)
_SLIGHT: Final = frozenset([EventKind.FOOTSTEP, EventKind.KNOCK, EventKind.SHARD, EventKind.DRAW])
_SLIGHT_REACH: Final = 15.0  # Metres.


@final
class Story:
    def __init__(self, tick: int, event: Event, data: bytes) -> None:
        self.tick = tick
        self.event = event
        self.data = data
        self.is_for_all = event.kind in _FOR_ALL
        self.reach = _SLIGHT_REACH if event.kind in _SLIGHT else 1e9


def stories_of(tick: int, events: list[Event], catalogue: Catalogue) -> list[Story]:
    stories: list[Story] = []
    before = EventKind.FIRE
    for index, event in enumerate(events):
        if event.kind not in _UNSENT and not (event.kind is EventKind.IMPACT and before is EventKind.PELLET):
            stories.append(Story(tick, event, difference(_tree(event, index, catalogue), BLANK)))
        before = event.kind
    return stories


def event_of(tree: Any, catalogue: Catalogue) -> Event:
    kind, player, enemy, listed, x, y, z, vx, vy, vz, amount, _ = tree
    subject = None if listed is None else catalogue.entries[listed]
    if not (subject is None or isinstance(subject, Definition)):
        raise GarbledError("an event's subject is no definition")
    place, vector = Vec3(x / _STEPS, y / _STEPS, z / _STEPS), Vec3(float(vx), float(vy), float(vz))
    return Event(_KINDS[kind], place, player, enemy, subject, vector, float(amount))


def _tree(event: Event, index: int, catalogue: Catalogue) -> Tree:
    """The last item tells it from others of its tick, since some are sent more than once."""
    at, vector = event.position * _STEPS, event.vector
    listed = None if event.subject is None else catalogue.number(event.subject)
    return (
        *(_NUMBERS[event.kind], int(event.player), int(event.enemy), listed),
        *(round(at.x), round(at.y), round(at.z)),
        *(on_grid(vector.x), on_grid(vector.y), on_grid(vector.z), on_grid(event.amount), index),
    )
