"""The packs that are installed. None is imported until something is asked for that the game itself lacks."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache, partial
from traceback import extract_tb

from kickback.content.bosses import KINDS
from kickback.content.enemies.hollowed import VARIANTS
from kickback.content.levels import LEVEL_IDS, PLACE_IDS, Listing, load_level
from kickback.content.pack import Mode, Pack
from kickback.content.samples import SAMPLES
from kickback.content.weapons import WEAPONS
from kickback.content.weapons.fist import FIST
from kickback.content.weapons.oathbreaker import OATHBREAKER
from kickback.formats.errors import InputError, unknown
from kickback.sim.combat.weapon import Weapon
from kickback.sim.enemies.kind import EnemyKind
from kickback.sim.level import Level

GROUP = "kickback.packs"

_LEVELS_KEPT = 16
_MOST_MODES = 8  # On one level.


@dataclass(frozen=True)
class Installed:
    pack: Pack
    edition: str  # Its package and version. Records and replays keep to one.


@dataclass
class Shelf:
    packs: dict[str, Installed] = field(default_factory=dict)  # By the names of their entry points.
    problems: list[str] = field(default_factory=list)  # Why each of the rest is left out.

    def levels(self) -> dict[str, Level]:
        return {level.id: level for each in self.packs.values() for level in each.pack.levels}

    def enemies(self) -> dict[str, EnemyKind]:
        return {kind.id: kind for each in self.packs.values() for kind in each.pack.enemies}

    def weapons(self) -> dict[str, Weapon]:
        return {gun.id: gun for each in self.packs.values() for gun in each.pack.weapons}

    def modes(self) -> dict[str, Mode]:
        """A gun is one too: the level, with that gun in its slot."""
        modes = {mode.id: mode for each in self.packs.values() for mode in each.pack.modes}
        for gun in self.weapons().values():
            summary = f"With the {gun.name} in slot {gun.slot}"
            modes[gun.id] = Mode(id=gun.id, name=gun.name, summary=summary, change=partial(_armed, gun))
        return modes

    def listings(self) -> list[Listing]:
        return [Listing(each.id, each.name, each.summary) for each in self.levels().values()]

    def home_of(self, thing_id: str) -> Installed:
        return next(each for each in self.packs.values() if thing_id in _ids(each.pack))

    def unknown(self, kind: str, name: str, known: list[str]) -> InputError:
        """It may be in a pack that did not load."""
        return InputError(". ".join([str(unknown(kind, name, known)), *self.problems[:1]]))


@cache
def shelf() -> Shelf:
    found = Shelf()
    if sys.platform == "emscripten":  # Nothing can be installed in a page.
        return found
    from importlib.metadata import entry_points  # It takes 30 ms.

    taken = {*KINDS, *VARIANTS, *WEAPONS, *SAMPLES, FIST.id, OATHBREAKER.id}
    taken.update(level_id.partition(":")[0] for level_id in LEVEL_IDS)
    for entry in sorted(entry_points(group=GROUP), key=lambda entry: entry.name):
        try:
            pack = entry.load()
            faults = list(_faults(pack, taken, entry.name in found.packs))
        except Exception as error:  # Another's code can raise anything, and must not stop the game.
            faults = [_told(error)]
        if faults:
            found.problems.append(f"The pack {entry.name} is left out: {'; '.join(faults)}")
        else:
            found.packs[entry.name] = Installed(
                pack, f"{entry.dist.name} {entry.dist.version}" if entry.dist else ""
            )
            taken.update(_ids(pack))
    return found


def enemies_for(names: Iterable[str]) -> tuple[EnemyKind, ...]:
    """Those that a run needs beside the game's own: all of each pack that is named, since one may call another."""
    strangers = {name.rpartition(" ")[2] for name in names} - KINDS.keys()
    packs = [each.pack for each in shelf().packs.values()] if strangers else []
    return tuple(
        kind for pack in packs if strangers & {each.id for each in pack.enemies} for kind in pack.enemies
    )


@lru_cache(maxsize=_LEVELS_KEPT)
def added_level(level_id: str) -> Level:
    """A pack's own, or `MODE:LEVEL`."""
    *mode_ids, place = level_id.split(":")
    modes, levels = shelf().modes(), shelf().levels()
    if not mode_ids and place in levels:
        return replace(levels[place], edition=shelf().home_of(place).edition)
    if not mode_ids or mode_ids[0] not in modes:
        raise shelf().unknown(
            "level", level_id, [*LEVEL_IDS, *SAMPLES, *levels, *(f"{each}:{PLACE_IDS[0]}" for each in modes)]
        )
    if len(mode_ids) > _MOST_MODES:
        raise InputError(f"a level can have at most {_MOST_MODES} modes")
    mode, rest = modes[mode_ids[0]], level_id.partition(":")[2]
    base = load_level(rest) if rest in LEVEL_IDS else added_level(rest)
    if base.onward is not None or base.trial is not None or rest.startswith("lesson:"):
        raise InputError(f"{mode.id} can change one arena or place, and not {rest}")
    try:
        level = mode.change(base)
    except Exception as error:
        raise InputError(f"the mode {mode.id} cannot change {rest}: {_told(error)}") from None
    if not isinstance(level, Level):
        raise InputError(f"the mode {mode.id} must return a Level, not {type(level).__name__}")
    is_rebuilt = (level.chunks, level.fixtures, level.lights) != (base.chunks, base.fixtures, base.lights)
    return replace(
        level,
        id=level_id,
        name=f"{base.name}: {mode.name}",
        summary=mode.summary,
        made_from="" if is_rebuilt else base.made_from or base.id,
        edition=", ".join(filter(None, (base.edition, shelf().home_of(mode.id).edition))),
    )


def _armed(gun: Weapon, level: Level) -> Level:
    return replace(level, guns=(*level.guns, gun))


def _ids(pack: Pack) -> list[str]:
    return [thing.id for thing in pack.things()]


def _faults(pack: object, taken: set[str], is_namesake: bool) -> Iterator[str]:
    if is_namesake:
        yield "another has its name"
    elif not isinstance(pack, Pack):
        yield f"its entry point must name a kickback.Pack, not a {type(pack).__name__}"
    elif faults := list(pack.faults()):
        yield from faults
    else:
        ids = _ids(pack)
        yield from (
            f"the id {each} is taken" for each in dict.fromkeys(ids) if each in taken or ids.count(each) > 1
        )


def _told(error: Exception) -> str:
    """A syntax error names its own line."""
    last = extract_tb(error.__traceback__)[-1]
    where = "" if last.filename.startswith("<") else f" ({last.filename}, line {last.lineno})"
    return f"{type(error).__name__}: {error}{where}"
