"""Follows targets backward, to find where a player must be to set something off."""

from collections import defaultdict
from typing import NamedTuple

from kickback.core.brush import Bounds
from kickback.core.vec import Vec3
from kickback.formats.maps.cast import Cast
from kickback.formats.maps.entity import Entity

_LONGEST_CHAIN = 64  # Entities followed from one name.
_BUTTON_REACH = Vec3(0.25, 0.25, 0.25)
_APPROACH = Vec3(3.0, 0.25, 3.0)  # Further than Quake's, as our players are faster.
_PASSES_ON = ("trigger_multiple", "trigger_relay", "func_button", "func_door")
_UNTOUCHABLE = 1  # A trigger's flag.


class Openers(NamedTuple):
    sensors: list[Bounds]
    complete: bool  # False if it is also set off by what we do not have: a shot, a timer, a death.


def approach_to(bounds: Bounds) -> Bounds:
    return bounds.grown(_APPROACH)


def reach_of(button: Entity) -> Bounds:
    return button.bounds().grown(_BUTTON_REACH)


class Wiring:
    def __init__(self, cast: Cast) -> None:
        self._sources: dict[str, list[Entity]] = defaultdict(list)
        self._sensors: dict[Entity, Bounds | None] = {}
        for entity in cast.all:
            if entity.text("target"):
                self._sources[entity.text("target")].append(entity)
                self._sensors[entity] = _sensor(entity)

    def openers(self, names: list[str]) -> Openers:
        sensors: list[Bounds] = []
        names, complete, followed = list(dict.fromkeys(names)), True, 0
        for name in names:  # The list grows as relays are found.
            complete &= bool(self._sources[name])
            for source in self._sources[name]:
                followed += 1
                if followed > _LONGEST_CHAIN:
                    return Openers(sensors, False)
                sensor, earlier = self._sensors[source], source.text("targetname")
                sensors += [sensor] if sensor else []
                complete &= _is_honoured(source) and bool(sensor or earlier)
                if (
                    source.kind in _PASSES_ON
                    and earlier not in ("", *names)
                    and (not sensor or self._sources[earlier])
                ):
                    names.append(earlier)
        return Openers(sensors, complete and bool(sensors))


def _sensor(entity: Entity) -> Bounds | None:
    if entity.kind == "func_button":
        return reach_of(entity)
    if entity.kind == "trigger_multiple" and not entity.flags() & _UNTOUCHABLE:
        return entity.bounds()
    if entity.kind == "func_door" and not entity.text("targetname"):
        return approach_to(entity.bounds())
    return None


def _is_honoured(source: Entity) -> bool:
    waits_or_is_shot = any((source.numbers(key, 1) or [0.0])[0] > 0.0 for key in ("delay", "health"))
    return source.kind in _PASSES_ON and not waits_or_is_shot
