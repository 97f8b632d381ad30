"""All that scripts can ask of the game. Importing a module declares its functions: see `declaring.py`."""

from kickback.mods.calls import bodies, enemies, flow, game, hud, level, memory, players, sound

__all__ = ["bodies", "enemies", "flow", "game", "hud", "level", "memory", "players", "sound"]
