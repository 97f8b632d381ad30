"""Everything that decides how a run starts. With the commands that follow, it is the whole run."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import get_args

from msgspec import Struct

from kickback.content.bosses import KINDS
from kickback.content.difficulties import DIFFICULTIES
from kickback.content.enemies.hollowed import VARIANTS
from kickback.content.levels import LEVEL_IDS, is_deathmatch, load_level
from kickback.content.samples import SAMPLES
from kickback.content.weapons import WEAPONS
from kickback.content.weapons.fist import FIST
from kickback.content.weapons.oathbreaker import OATHBREAKER
from kickback.formats.errors import InputError, unknown
from kickback.formats.kinds import kind_named
from kickback.formats.maps import load_map, map_path
from kickback.formats.optics import USUAL_OPTICS, VIEW_KEYS
from kickback.formats.packs import added_level, enemies_for, shelf
from kickback.sim.combat.weapon import Weapon
from kickback.sim.dials import dial_named, dials_of
from kickback.sim.level import Level
from kickback.sim.movement.loadout import Profile
from kickback.sim.retuning import UnknownDialError, checked, tuned_rules
from kickback.sim.rules import Rules

MOST_PLAYERS = 16
MOST_EXTRA_ENEMIES = 2000


class Setup(Struct, frozen=True, kw_only=True):
    level: str
    seed: int = 1
    players: int = 1
    difficulty: str = "standard"
    tuning: dict[str, float] = {}
    wave: int = 1
    god: bool = False
    spawn: tuple[str, ...] = ()
    section: int = 1
    phase: int = 1  # Of a boss.
    practice: bool = False  # Its player may clear waves and refill health.
    profile: str | None = None  # In place of the level's own.
    edition: str = ""  # The level's.

    def mod_paths(self) -> tuple[str, ...]:
        return ()

    def starts_late(self) -> bool:
        return (self.wave, self.section, self.phase) != (1, 1, 1)

    def is_ranked(self) -> bool:
        return not (self.starts_late() or self.unranked_by())

    def unranked_by(self) -> list[str]:
        """Each follows "This run"."""
        reasons = {
            "is a deathmatch": is_deathmatch(self.level),
            "is practice": self.practice,
            "has god mode on": self.god,
            "has changed tuning": bool(self.tuning),
            "has mods": bool(self.mod_paths()),
            "has added enemies": bool(self.spawn),
            "has another set of moves": bool(self.profile),
            f"began at wave {self.wave}": self.wave > 1,
            f"began at phase {self.phase}": self.phase > 1,
            f"began at section {self.section}": self.section > 1,
        }
        return [reason for reason, holds in reasons.items() if holds]


class ModdedSetup(Setup, frozen=True, kw_only=True):
    """Nothing is decoded into one, so no replay or server can make the game run a script."""

    mods: tuple[str, ...]

    def mod_paths(self) -> tuple[str, ...]:
        return self.mods


def level_named(level_id: str) -> Level:
    """By its id, or by the path of a map."""
    if (path := map_path(level_id)) is not None:
        return load_map(path, path != level_id).level
    if level_id in SAMPLES:
        from kickback.formats.scenes.loading import load_sample  # The title has no need of it.

        return load_sample(level_id)
    return load_level(level_id) if level_id in LEVEL_IDS else added_level(level_id)


def starting_place(level: Level, wave: int) -> tuple[Level, int]:
    """Waves are counted from 1, through the whole of an act. Returns a level, and a wave of it from 0."""
    behind = 0
    for stop in level.stops():
        if 1 <= wave - behind <= max(len(stop.waves), 1):
            return stop, wave - behind - 1
        behind += len(stop.waves)
    raise InputError(f"{level.id} has no wave {wave}; its last is {max(behind, 1)}")


def check(setup: Setup, level: Level) -> None:
    starting_place(level, setup.wave)
    phases = 1 if setup.phase == 1 else _most_phases(level, setup.spawn)
    if not 1 <= setup.phase <= phases:
        raise InputError(
            f"{level.id} has no boss with a phase {setup.phase}" + f"; the last is {phases}" * bool(phases)
        )
    sections = max(len(level.sections), 1)
    if not 1 <= setup.section <= sections:
        raise InputError(f"{level.id} has no section {setup.section}; its last is {sections}")
    if setup.profile is not None and setup.profile not in get_args(Profile):
        raise unknown("profile", setup.profile, get_args(Profile))
    if not 1 <= setup.players <= MOST_PLAYERS:
        raise InputError(f"players must be from 1 to {MOST_PLAYERS}, not {setup.players}")
    if not -(2**63) <= setup.seed < 2**63:
        raise InputError("the seed must fit in 64 bits")
    if len(setup.spawn) > MOST_EXTRA_ENEMIES:
        raise InputError(f"at most {MOST_EXTRA_ENEMIES} enemies can be added, not {len(setup.spawn)}")


def _most_phases(level: Level, extras: tuple[str, ...]) -> int:
    kinds = [
        kind_named(kind_id)
        for kind_id in (*extras, *(kind for stop in level.stops() for kind in stop.targets()))
    ]
    return max((len(kind.boss.phases) for kind in kinds if kind.boss), default=0)


def rules_of_run(level: Level, difficulty: str, tuning: dict[str, float], extras: Iterable[str]) -> Rules:
    """A pack changes only the runs that use it. `extras` are enemies that the level does not name."""
    stops = [level] if level.id in LEVEL_IDS else list(level.stops())  # Asking builds each of an act's.
    names = list(dict.fromkeys([*extras, *(name for stop in stops for name in stop.cast())]))
    for name in names:
        kind_named(name)
    return rules_for(difficulty, tuning, names, level.guns)


def enlisted(rules: Rules, names: Iterable[str], tuning: Mapping[str, float]) -> Rules:
    """For enemies that may be added in the midst of a run, and may be a pack's. `tuning` is the run's."""
    known = rules.cast()
    added = [kind for kind in enemies_for(names) if kind.id not in known]
    if not added:
        return rules
    wider = replace(rules, enemies=(*rules.enemies, *added), varied=())
    theirs = {
        key: value for key, value in checked_tuning(wider, tuning).items() if not dial_named(rules, key)
    }
    return tuned_rules(wider, theirs)


def every_rule() -> Rules:
    """With all that is installed, for its dials. Guns may share a slot."""
    rules = rules_for(enemies=shelf().enemies())
    return replace(rules, weapons=(*rules.weapons, *shelf().weapons().values()))


def rules_for(
    difficulty: str = "standard",
    tuning: dict[str, float] | None = None,
    enemies: Iterable[str] = (),
    guns: Iterable[Weapon] = (),
) -> Rules:
    if difficulty not in DIFFICULTIES:
        raise unknown("difficulty", difficulty, DIFFICULTIES)
    by_slot = {gun.slot: gun for gun in (*WEAPONS.values(), *guns)}
    rules = Rules(
        difficulties=tuple(DIFFICULTIES.values()),
        difficulty=DIFFICULTIES[difficulty],
        fist=FIST,
        blade=OATHBREAKER,
        weapons=tuple(by_slot.values()),
        enemies=(*KINDS.values(), *enemies_for(enemies)),
        variants=tuple(VARIANTS.values()),
    )
    return tuned_rules(rules, checked_tuning(rules, tuning or {}))


def without_the_view(tuning: Mapping[str, float]) -> dict[str, float]:
    """The dials of the camera and the lighting are checked, but are no part of a run."""
    for key in [key for key in tuning if str(key).startswith(VIEW_KEYS)]:
        dial = dial_named(USUAL_OPTICS, key)
        if dial is None:
            raise unknown("tuning key", key, [each.key for each in dials_of(USUAL_OPTICS)])
        try:
            dial.checked(tuning[key])
        except ValueError as error:
            raise InputError(str(error)) from None
    return {key: value for key, value in tuning.items() if not str(key).startswith(VIEW_KEYS)}


def check_retuning(rules: Rules, tuning: Mapping[str, float]) -> None:
    """For a run that is under way, and so takes no key that it lacks."""
    checked_tuning(rules, tuning)
    try:
        checked(rules, tuning)
    except UnknownDialError as error:
        raise InputError(f"{error} belongs to something that is not in this run") from None


def checked_tuning(rules: Rules, tuning: Mapping[str, float]) -> dict[str, float]:
    """Without the keys of any gun or enemy that is installed, but is not in these rules."""
    try:
        try:
            return checked(rules, tuning)
        except UnknownDialError:
            return {
                key: value for key, value in checked(every_rule(), tuning).items() if dial_named(rules, key)
            }
    except UnknownDialError as error:
        raise unknown("tuning key", error.args[0], [dial.key for dial in dials_of(every_rule())]) from None
    except ValueError as error:
        raise InputError(str(error)) from None
