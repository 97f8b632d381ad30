"""Failures that are the user's to mend, and so get a message instead of a traceback."""

from collections.abc import Iterable
from difflib import get_close_matches


class InputError(ValueError):
    """Its message is one line, names the cause, and is fit to show as it is."""


class UnavailableError(Exception):
    """This machine lacks something. The message says what to install or do instead."""


def unknown(kind: str, name: object, known: Iterable[str]) -> InputError:
    names = list(known)
    near = get_close_matches(str(name)[:80], names, cutoff=0.5)
    advice = f"did you mean {' or '.join(near)}?" if near else f"choose from {', '.join(names[:12])}"
    return InputError(f"unknown {kind} {name!r:.80}; {advice}")
