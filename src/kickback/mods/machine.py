"""One Lua state, which holds one script and nothing that leads out of it."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any, NoReturn

from lupa.lua54 import LuaError, LuaRuntime

from kickback.formats.errors import InputError, unknown
from kickback.formats.typed import typed_line
from kickback.mods import limits
from kickback.mods.crossing import CLASSES, FAULT, NUMBERS, REFUSAL, Flat, flattened
from kickback.mods.declaring import CALLS, Call
from kickback.mods.face import Problem
from kickback.mods.hints import hint_at_name, hint_at_syntax
from kickback.mods.jobs import Callback

_PRELUDE = "[game]"
_HEADROOM = 2  # Megabytes past the limit, which guard.lua keeps free for what Python hands over.
_LONGEST_CHUNK_NAME = 48  # Bytes. Lua cuts those in its messages at 60.
_LONGEST_MESSAGE = 300


class StoppedError(Exception):
    def __init__(self, problem: Problem) -> None:
        self.problem = problem


class Machine:
    def __init__(self, sources: Mapping[Path, str], seed: int, answer: Callable[[Call, Flat], Any]) -> None:
        """The first of `sources` is the script, and the rest are for it to require. Raises `StoppedError`."""
        self._answer, self._sources = answer, sources
        self._paths: dict[str, Path] = {}  # By the names of their chunks.
        self._allowance: int | None = None
        self._interruption: BaseException | None = None
        self._lua = LuaRuntime(
            encoding=None,
            register_eval=False,
            register_builtins=False,
            attribute_filter=_no_attributes,
            unpack_returned_tuples=True,
            max_memory=0,
        )
        script = self._build(seed)
        self._begin, self._call, self._forget = script[b"begin"], script[b"call"], script[b"forget"]
        self._explain, self._slowest = script[b"explain"], script[b"slowest"]
        for index, (path, source) in enumerate(sources.items()):
            name = path.name.encode(errors="replace")[-_LONGEST_CHUNK_NAME:].decode(errors="ignore")
            self._paths[name] = path
            stem = path.stem.encode(errors="replace") if index else None
            if (error := script[b"compile"](source.encode(), name.encode(), stem)) is not None:
                raise StoppedError(self._problem(error, name.encode(), 0, is_syntax=True))
        self._lua.set_max_memory((limits.MEGABYTES + _HEADROOM) << 20, total=True)

    def refuel(self, instructions: int) -> None:
        self._allowance = instructions

    def begin(self) -> None:
        """Runs it from the top, with fresh globals."""
        self._enter(self._begin)

    def call(self, callback: Callback, argument: Flat = ()) -> None:
        self._enter(self._call, callback, *argument)

    def forget(self, callback: Callback) -> None:
        """Not while the script is running."""
        self._forget(callback)

    def stop_the_slowest(self, message: str) -> NoReturn:
        """It blames the function that took longest in this tick."""
        self._lua.set_max_memory(0)
        raise StoppedError(self._problem(message.encode(), *self._slowest()))

    def _enter(self, function: Any, *arguments: Any) -> None:
        allowance, self._allowance = self._allowance, None
        try:
            if function(allowance, *arguments):
                return
            self._lua.set_max_memory(0)
            problem = self._problem(*self._explain())
        except LuaError as error:
            problem = self._problem(str(error).encode() or b"not enough memory", b"", 0)
        if self._interruption is not None:
            raise self._interruption
        raise StoppedError(problem)

    def _host(self, number: int, *flat: Any) -> Flat:
        """Nothing may be raised from it, or Lua would be handed the exception."""
        try:
            if number == 0:
                _refuse(flat[0], flat[1][:80].decode(errors="replace"))
            return flattened(self._answer(CALLS[number - 1], flat))
        except InputError as error:
            title = f"{CALLS[number - 1].title}: " if number else ""
            return REFUSAL, f"{title}{error}".encode(errors="replace")
        except BaseException as error:  # The game's own fault, or Ctrl+C: it is raised again outside Lua.
            self._interruption = error
            return FAULT, b"it was interrupted"

    def _problem(self, message: bytes, chunk: bytes, line: int, is_syntax: bool = False) -> Problem:
        """A message's own place wins over the stack's, as it may have been caught and raised again."""
        text = message[: 4 * _LONGEST_MESSAGE].decode(errors="replace")
        path = self._paths.get(chunk.decode(errors="replace"), next(iter(self._paths.values())))
        places = "|".join(map(re.escape, [_PRELUDE, *self._paths]))
        while found := re.match(rf"({places}):(\d{{1,9}}): ", text):
            text = text[found.end() :]
            if found[1] != _PRELUDE:
                path, line = self._paths[found[1]], int(found[2])
        source = self._sources[path]
        written = "".join(source.split("\n")[line - 1 : line])
        if hint := hint_at_syntax(written) if is_syntax else hint_at_name(text, written, source):
            text += f". {hint}"
        return Problem(path, max(line, 0), typed_line(text, _LONGEST_MESSAGE))

    def _build(self, seed: int) -> Any:
        def run(name: str, *arguments: object) -> Any:
            return self._lua.execute(prelude(name), *arguments, name=f"={_PRELUDE}")

        told = {
            b"megabytes": limits.MEGABYTES,
            b"seconds": limits.SECONDS,
            b"prelude": f"={_PRELUDE}".encode(),
        }
        guard = run("guard", self._lua.table_from(told))
        vectors = run("vec", guard)
        bridge = run("bridge", guard, vectors, self._host)
        for kind, name in CLASSES.items():
            bridge[b"declare_class"](NUMBERS[kind], name.encode())
        for number, call in enumerate(CALLS, 1):
            options = [name.encode() for name in call.options]
            count = not call.is_field and len(call.arguments) - len(options)
            bridge[b"declare"](number, call.owner.encode(), call.name.encode(), call.cost, count, *options)
        library = run("library", guard, run("patterns", guard), bridge[b"rank_of"], seed)
        return run("script", guard, vectors, bridge, library)


@cache
def prelude(name: str) -> bytes:
    return (files(__package__) / "lua" / f"{name}.lua").read_bytes()


def _no_attributes(*_: object) -> NoReturn:
    raise AttributeError


def _refuse(number: int, name: str) -> NoReturn:
    """`name` is no member of the class `-number`, or no option of the call `number`."""
    if number < 0:
        owner = list(CLASSES.values())[-number - 1]
        raise unknown(f"{owner} field", name, [call.name for call in CALLS if call.owner == owner])
    call = CALLS[number - 1]
    if name in ("", "number"):
        raise InputError(f"it is called as {call.usage()}, with any options by name in one table")
    raise InputError(f"{call.title}: {unknown('option', name, call.options)}")
