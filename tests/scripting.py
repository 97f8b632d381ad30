"""Runs Lua scripts that tests write."""

from kickback import Command, Game


def modded(folder, source, level="flat", name="test.lua", **options):
    (folder / name).write_text(source, encoding="utf-8")
    return Game(level, mods=[folder / name], **options)


def run(game, ticks=1, **command):
    """It expects no problem, and returns all that was printed."""
    printed = []
    for _ in range(ticks):
        game.step(*[Command(**command)] * len(game.players))
        printed += game.mods.printed
    assert game.mods.problems == []
    return printed


def said(folder, source, ticks=1, **options):
    return run(modded(folder, source, **options), ticks)


def problem(folder, source, ticks=1, **options):
    game = modded(folder, source, **options)
    for _ in range(ticks):
        game.step(Command())
    (only,) = game.mods.problems
    return only
