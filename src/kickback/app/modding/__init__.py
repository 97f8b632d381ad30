"""Lua mods in the game and on the command line. The runtime itself is `kickback.mods`."""
