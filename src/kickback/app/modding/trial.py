"""`kickback check` on a mod: it is played for a few seconds, with each of its actions pressed."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import Any

from kickback.api import Game
from kickback.app.modding.choosing import level_of
from kickback.app.modding.keys import allot
from kickback.bots import make_bot
from kickback.formats.errors import InputError
from kickback.formats.maps import is_map, load_map
from kickback.formats.mod import load_mod, whole
from kickback.sim.clock import ticks
from kickback.sim.command import MOD
from kickback.sim.world import Outcome

_TICKS = ticks(6.0)
_A_PRESS = 6  # Ticks for which each action is held.


def try_mod(path: Path) -> dict[str, Any]:
    mod = whole(load_mod(path))
    if not mod.scripts():
        raise InputError(f"{mod.path} has no .lua script")
    level = level_of(mod)
    game = Game(level, god=True, mods=[mod.path])
    assert game.mods is not None
    bot, pressed, presses = make_bot("solid", 0, game.setup.seed), set[str](), list[str]()
    errors = dict.fromkeys(map(str, game.mods.problems))
    while game.tick < _TICKS and game.world.outcome is Outcome.PLAYING:
        for action in game.mods.actions:
            if action.name not in pressed:
                pressed.add(action.name)
                presses += [f"{MOD}{action.name}", *[""] * _A_PRESS, f"{MOD}{action.name} up"]
        game.step(replace(bot.command(game.world), action=presses.pop(0) if presses else ""))
        errors |= dict.fromkeys(map(str, game.mods.problems))
    remarks = allot(game.mods.actions, game.world.stage.level).remarks
    warnings = [each.text for each in remarks if each.is_refusal]
    warnings += load_map(level).warnings if is_map(level) else ()
    counts = {"scripts": len(mod.scripts()), "actions": len(pressed), "ticks": game.tick}
    return {"ok": not errors, "problems": [*errors, *warnings], **counts}
