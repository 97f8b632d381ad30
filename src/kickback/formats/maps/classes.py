"""Every entity that we read, with its keys and their defaults. TrenchBroom's definitions are made from this."""

from dataclasses import dataclass, field
from typing import get_args

from kickback.content.enemies import ENEMIES
from kickback.formats.kinds import regular_names
from kickback.formats.maps.limits import FARTHEST
from kickback.formats.maps.moods import MOODS
from kickback.sim.movement.loadout import Profile


@dataclass(frozen=True)
class Key:
    help: str
    default: float | str = ""  # A number if the key holds one.
    low: float = -FARTHEST
    high: float = FARTHEST
    choices: tuple[str, ...] = ()


Box = tuple[int, int, int]  # Half its width, and its lowest and highest points.


@dataclass(frozen=True)
class EntityClass:
    help: str
    keys: dict[str, Key] = field(default_factory=dict)
    box: Box | None = None  # An entity made of brushes has none.
    flags: dict[str, int] = field(default_factory=dict)


_PERSON, _ITEM, _MARK = (16, -24, 34), (16, 0, 32), (8, -8, 8)

_NAMED = {"targetname": Key("Its name")}
_AIMED = {"target": Key("The name of what it acts on")}
_FACING = {"angle": Key("Which way it faces", 0.0)}
_MOVING = {"angle": Key("Which way it goes; -1 is up and -2 is down", 0.0)}
_PHASE = {"phase": Key("The share of a period already gone at the start", 0.0, -1, 1)}
_LAMP = {
    "light": Key("Brightness, and reach in units", 300.0),
    "wait": Key("Divides its reach", 1.0, 0),
    "delay": Key("Its falloff: any but 0 reaches further", 0.0),
    "_color": Key("Its colour"),
}
_LOADOUT = {
    "hint": Key("Shown at a section's start; {jump} stands for that action's key"),
    "profile": Key("How the player moves", "shooter", choices=get_args(Profile)),
    "moves": Key("The moves allowed, between spaces; all if empty"),
    "without": Key("The moves forbidden, between spaces"),
}


def _speed(default: float) -> dict[str, Key]:
    return {"speed": Key("Units a second", default, 1, 1e9)}


def _sliding(speed: float, lip: float, wait: float) -> dict[str, Key]:
    return _speed(speed) | {
        "lip": Key("Units that still show once it has moved", lip),
        "wait": Key("Seconds before it returns; -1 is never", wait, -1e9, 1e9),
    }


CLASSES = {
    "worldspawn": EntityClass(
        "The level",
        {
            "message": Key("The level's name"),
            "mood": Key("Sky and light; chosen by the sky's texture if empty", choices=("", *MOODS)),
            "_sun_mangle": Key("Which way sunlight travels, as yaw and pitch"),
            "_sunlight_color": Key("A tint for the sun"),
            "_sunlight2_color": Key("A tint for the shadows"),
        }
        | _LOADOUT,
    ),
    "func_detail": EntityClass("Part of the level"),
    "func_wall": EntityClass("Part of the level", _NAMED),
    "func_illusionary": EntityClass("Seen, and passed through"),
    "func_water": EntityClass("Water, whatever its texture"),
    "info_player_start": EntityClass("Where the player starts", _FACING, _PERSON),
    "info_player_coop": EntityClass("Where another player starts", _FACING, _PERSON),
    "info_player_deathmatch": EntityClass("Where another player starts", _FACING, _PERSON),
    "info_teleport_destination": EntityClass("Where a teleporter leads", _NAMED | _FACING, (16, 0, 58)),
    "info_notnull": EntityClass("A place to aim a pad, push, platform or checkpoint at", _NAMED, _MARK),
    "info_intermission": EntityClass("A view for pictures", {"mangle": Key("Pitch, yaw and roll")}, _MARK),
    "path_corner": EntityClass(
        "A train's stop", _NAMED | _AIMED | {"wait": Key("Seconds spent here", 0.0, -1, 3600)}, _MARK
    ),
    "light": EntityClass("A lamp that cannot itself be seen", _LAMP, _MARK),
    "light_torch_small_walltorch": EntityClass("A small flame", _LAMP, _MARK),
    "light_flame_large_yellow": EntityClass("A large flame", _LAMP, _MARK),
    "func_door": EntityClass(
        "Opens on approach or, if named, by what targets it",
        _NAMED
        | _AIMED
        | _MOVING
        | _sliding(100.0, 8.0, 3.0)
        | {"wave": Key("From 1: it stays shut until this wave is cleared", 0.0, 0, 1000)},
        flags={"Starts open": 1, "Not linked": 4, "Stays open": 32},
    ),
    "func_button": EntityClass("Opens its target when touched", _AIMED | _MOVING | _sliding(40.0, 4.0, 1.0)),
    "func_plat": EntityClass(
        "A lift, built at its top",
        _speed(150.0) | {"height": Key("Units that it sinks; if 0, its own height less 8", 0.0)},
    ),
    "func_train": EntityClass("Takes its lowest corner round its path_corners", _AIMED | _speed(100.0)),
    "func_rotating": EntityClass(
        "Turns about its origin brush or its middle",
        {"speed": Key("Degrees a second", 100.0, -720, 720)},
        flags={"Reversed": 2},
    ),
    "func_bobbing": EntityClass(
        "Bobs",
        {"height": Key("Units each way", 32.0), "speed": Key("Seconds a bob", 4.0, 0.1)} | _PHASE,
        flags={"Along X": 1, "Along Y": 2},
    ),
    "trigger_multiple": EntityClass("Opens its target", _NAMED | _AIMED),
    "trigger_relay": EntityClass("Passes a trigger on", _NAMED | _AIMED, _MARK),
    "trigger_push": EntityClass(
        "Throws you along its angle, or in an arc that peaks at its target",
        _AIMED | _MOVING | {"speed": Key("Tens of units a second", 1000.0)},
    ),
    "trigger_teleport": EntityClass("Sends you to its target", _AIMED),
    "trigger_hurt": EntityClass("Hurts", {"dmg": Key("Health a second; 1000 is a void", 5.0, 0, 1e12)}),
    "item_health": EntityClass("Health: 25", box=_ITEM, flags={"Small: 15": 1, "Large: 100": 2}),
    "kb_explosive_rounds": EntityClass("Explosive rounds, for rocket jumps", box=_ITEM),
    "kb_enemy": EntityClass(
        "An enemy that is there from the start",
        {"kind": Key("Which", next(iter(ENEMIES)), choices=tuple(regular_names()))},
        _PERSON,
    ),
    "kb_wave": EntityClass(
        "A wave of enemies; put it anywhere. Add a key such as 'enraged husk' for a Hollowed one",
        {
            "order": Key("The lowest comes first", 1.0),
            "message": Key("Its name"),
            "at_once": Key("The most alive at a time", 6.0, 1, 200),
        }
        | {kind: Key("How many, on lenient", 0.0, 0, 1000) for kind in regular_names()},
        _MARK,
    ),
    "kb_wave_spawn": EntityClass("Where waves come in", box=_PERSON, flags={"For fliers": 1}),
    "kb_goal": EntityClass("Wins the level once any waves are cleared, and makes it timed"),
    "kb_checkpoint": EntityClass(
        "Begins a section, which restarts at its target or on the floor in its middle",
        {"order": Key("The lowest comes first", 1.0), "message": Key("The section's name")}
        | _AIMED
        | _FACING
        | _LOADOUT,
    ),
    "kb_boost": EntityClass(
        "A tube that carries you along", _MOVING | {"speed": Key("Units a second", 960.0, 1, 3200)}
    ),
    "kb_void": EntityClass("Entering it is falling out of the level"),
    "kb_jump_pad": EntityClass(
        "Throws you onto its target",
        _AIMED | {"height": Key("Units that the arc peaks above its higher end", 64.0, 1, 4096)},
        (38, 0, 8),
    ),
    "kb_platform": EntityClass(
        "Goes to its target and back, or orbits it, and may turn",
        {"target": Key("Where its middle goes, or what it orbits"), "period": Key("Seconds a lap", 6.0, 0.1)}
        | _PHASE
        | {"spin": Key("Degrees a second, to the left", 0.0, -720, 720)},
        flags={"Orbits": 1},
    ),
    "kb_barrier": EntityClass(
        "Breaks",
        {
            "broken_by": Key("What breaks it", "fist", choices=("fist", "slam")),
            "speed": Key("The least that a fist needs, in units a second", 0.0, 0),
        },
    ),
    "kb_ceiling": EntityClass("A force field over the whole level, at this height", box=_MARK),
}

# Other games' names for the same things.
_ALIASES = {
    "func_detail": "func_group func_detail_wall func_detail_fence func_static",
    "func_illusionary": "func_detail_illusionary func_illusionary_visblocker",
    "func_door": "func_door_secret func_door_rotating",
    "info_notnull": "info_null info_target target_position misc_teleporter_dest",
    "info_intermission": "info_player_intermission",
    "trigger_multiple": "trigger_once trigger_secret",
    "trigger_relay": "trigger_counter target_relay target_delay",
    "item_health": "item_health_small item_health_large item_health_mega",
    "kb_explosive_rounds": "item_artifact_super_damage item_quad weapon_rocketlauncher",
    "kb_goal": "trigger_changelevel",
    "kb_barrier": "func_breakable func_explosive",
    "kb_void": "trigger_void",
}
_MEANINGS = {alias: name for name, aliases in _ALIASES.items() for alias in aliases.split()}


def class_of(classname: str) -> str | None:
    name = "light" if classname.startswith("light_") else _MEANINGS.get(classname, classname)
    return name if name in CLASSES else None
