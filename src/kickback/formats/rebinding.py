"""The bindings that a player has changed, and their tables in `settings.toml`, such as `[shooter.keys]`."""

from __future__ import annotations

from collections.abc import Container, Iterator
from typing import Any, Final, NamedTuple

from kickback.formats.codes import CODES, KEYS, LETTERS, PAUSING, code_named
from kickback.formats.errors import InputError, unknown
from kickback.formats.layouts import (
    DEFAULTS,
    FOLLOWS,
    LAST_SERVED,
    LEFT_HANDED,
    ONLINE,
    SPARE,
    Layout,
    twin_of,
)

MOST_CODES: Final = 2  # For one action on one device.


class Binding(NamedTuple):
    context: str
    device: str
    action: str
    codes: tuple[str, ...]


Rebound = tuple[Binding, ...]


def layout_of(rebound: Rebound, context: str, device: str) -> Layout:
    """A code that the player has given to one action is no longer another's by default."""
    own = _own(rebound, context, device)
    layout = _overlaid(DEFAULTS[context][device], own)
    return _following(layout, own, rebound, context, device) if context in FOLLOWS else layout


def with_layout(rebound: Rebound, context: str, device: str, layout: Layout) -> Rebound:
    """Only what would otherwise be different is held."""
    held = tuple(each for each in rebound if (each.context, each.device) != (context, device))
    for _ in layout:  # Holding one action may move another, which then has to be held too.
        given = layout_of(held, context, device)
        wrong = [action for action, codes in layout.items() if codes != given[action]]
        if not wrong:
            break
        held += tuple(Binding(context, device, action, layout[action]) for action in wrong)
    return tuple(sorted(held))


def read_bindings(table: dict[str, Any]) -> tuple[Rebound, list[str]]:
    """From the whole file. What had to be passed over gets a line, which begins with its key."""
    rebound: list[Binding] = []
    problems: list[str] = []
    for context, devices in DEFAULTS.items():
        for device, actions in _entries(table.get(context, {}), context, "device", devices, problems):
            where, owners = f"{context}.{device}", dict[str, str]()
            for action, names in _entries(actions, where, "action", devices[device], problems):
                codes, faults = _codes(names, device, action, owners)
                problems += [f"{where}.{action}: {fault}" for fault in faults]
                if codes or not faults:
                    rebound.append(Binding(context, device, action, codes))
            problems += _left_bare(tuple(rebound), context, device, owners)
    return tuple(sorted(rebound)), problems


def binding_edits(
    stored: Rebound, before: Rebound, after: Rebound
) -> dict[tuple[str, ...], list[str] | None]:
    """The lines to write, or with `None` to remove, for a player who has changed `before` to `after`.

    The rest of what is `stored` stays, though it gives up any code that the player has just bound.
    """
    changed = [binding for binding in after if binding not in before]
    taken = {(each.context, code) for each in changed for code in each.codes}
    edits: dict[tuple[str, ...], list[str] | None] = {}
    for each in stored:
        left = [code for code in each.codes if (each.context, code) not in taken]
        if len(left) < len(each.codes):
            edits[each[:3]] = left
    edits |= {each[:3]: None for each in before if each not in after}
    return edits | {each[:3]: list(each.codes) for each in changed}


def _own(rebound: Rebound, context: str, device: str) -> Layout:
    return {each.action: each.codes for each in rebound if (each.context, each.device) == (context, device)}


def _in_use(layout: Layout) -> list[str]:
    return [code for codes in layout.values() for code in codes]


def _without(codes: tuple[str, ...], taken: Container[str]) -> tuple[str, ...]:
    return tuple(code for code in codes if code not in taken)


def _overlaid(layout: Layout, changes: Layout) -> Layout:
    taken = set(_in_use(changes))
    return {action: changes.get(action, _without(codes, taken)) for action, codes in layout.items()}


def _following(layout: Layout, own: Layout, rebound: Rebound, context: str, device: str) -> Layout:
    """What is not its `own` moves as it has in the context that it follows, and nothing is lost by that."""
    taken = set(_in_use(own))
    moved = {
        action: _without(codes, taken)
        for action, codes in _moved_by_leader(rebound, context, device).items()
        if action not in own and (not codes or _without(codes, taken))
    }
    # A file may be older than these, and what it displaces keeps the vacant key that it has always had.
    unchosen = [action for action in ONLINE if action not in own and action not in moved]
    before = layout | dict.fromkeys(unchosen, ())
    after = _overlaid(before, moved)
    displaced = [each for each in before if before[each] and not after[each] and each not in moved]
    for action in sorted(displaced, key=LAST_SERVED.__contains__):
        code = next(_vacancies(after, before, own, device, action), None)
        if code is not None:
            after = _overlaid(after, {action: (code,)})
    return after | {action: _without(layout[action], _in_use(after)) for action in unchosen}


def _moved_by_leader(rebound: Rebound, context: str, device: str) -> Layout:
    """Codes for those of its actions that begin on the same key as one that has been rebound."""
    leader = FOLLOWS[context]
    usual, there, led = (
        DEFAULTS[context][device],
        DEFAULTS[leader][device],
        layout_of(rebound, leader, device),
    )
    if device == KEYS and led == LEFT_HANDED[leader]:
        return {action: codes for action, codes in LEFT_HANDED[context].items() if codes != usual[action]}
    changed, moved = _own(rebound, leader, device), {}
    if leader in FOLLOWS:  # What it has taken on counts too.
        changed = {action: codes for action, codes in led.items() if codes != there[action]}
    for action, codes in usual.items():
        twin = twin_of(action, leader)
        alike = twin in there and (codes == there[twin] or not set(codes).isdisjoint(there[twin]))
        if alike and twin in changed and (changed[twin] or twin == action):
            moved[action] = changed[twin]
    taken = _in_use(moved)
    for action, codes in moved.items():  # A key that it has only here stays, if there is room.
        only_here = _without(usual[action], [*taken, *there[twin_of(action, leader)]])
        moved[action] = (*only_here, *codes)[-MOST_CODES:]
    return moved


def _vacancies(layout: Layout, before: Layout, own: Layout, device: str, action: str) -> Iterator[str]:
    """For an action that has lost its codes, the best first: one that another has left."""
    used = {*_in_use(layout), PAUSING[device]}
    left = [codes[0] for codes in before.values() if codes] + _in_use(before)
    yield from (code for code in left if code not in used)
    if action not in SPARE:
        yield from (code for code in LETTERS if device == KEYS and code not in used)
        yield from (code for spare in reversed(SPARE) if spare not in own for code in layout.get(spare, ()))
        yield from (code for code in CODES[device] if code not in used)


def _entries(
    table: object, where: str, kind: str, known: dict[str, Any], problems: list[str]
) -> Iterator[tuple[str, object]]:
    if not isinstance(table, dict):
        problems.append(f"{where} must be a table, not {table!r:.40}")
        return
    for key, value in table.items():
        if key in known:
            yield key, value
        else:
            problems.append(f"{where}: {unknown(kind, key, known)}")


def _codes(
    names: object, device: str, action: str, owners: dict[str, str]
) -> tuple[tuple[str, ...], list[str]]:
    """Those that can be used, which it notes in `owners`, and why the rest cannot."""
    codes: list[str] = []
    faults = []
    for name in names if isinstance(names, list) else [names]:
        try:
            code = code_named(name, device)
        except InputError as error:
            faults.append(str(error))
            continue
        if code in owners:
            faults.append(f"{code} is already bound to {owners[code]}")
        elif len(codes) == MOST_CODES:
            faults.append(f"{code} is one too many; an action takes {MOST_CODES}")
        else:
            codes.append(code)
            owners[code] = action
    return tuple(codes), faults


def _left_bare(rebound: Rebound, context: str, device: str, owners: dict[str, str]) -> list[str]:
    layout, written = layout_of(rebound, context, device), {binding[:3] for binding in rebound}
    return [
        f"{context}.{device}.{action} is left unbound, as {owners[codes[0]]} has taken {codes[0]}"
        for action, codes in DEFAULTS[context][device].items()
        if codes and codes[0] in owners and not layout[action]
        if action not in SPARE and (context, device, action) not in written
    ]
