"""Lua mods: the sandbox that they run in, and all that they can do. See docs/lua.md."""
