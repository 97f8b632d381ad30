"""The Controls page, and the pages under it that bind keys and buttons."""

from __future__ import annotations

from functools import partial
from math import ceil
from typing import TYPE_CHECKING, NamedTuple

from kickback.app.input.actions import ACTIONS, ACTIONS_IN
from kickback.app.input.bindings import PAUSE, UNBOUND, WAYS, key_name
from kickback.app.input.listening import PATIENCE, Listening
from kickback.app.menus.device_screens import holds_page, to_devices
from kickback.app.menus.menu_items import back, link
from kickback.app.menus.setting_rows import then_back
from kickback.formats.codes import KEYS, PAD, PAUSING
from kickback.formats.layouts import (
    ARMORY,
    BAG_SCREEN,
    CAMERA,
    CAR,
    DEFAULTS,
    FIELD_GUIDE,
    LEFT_HANDED,
    PLANE,
    PLAYGROUND,
    SHOOTER,
    SHOULDER,
    SPAWN_MENU,
    WORLD_MAP,
    Layout,
)
from kickback.formats.rebinding import with_layout
from kickback.view.ui.page import Item, Page

if TYPE_CHECKING:
    from kickback.app.app import App

_TITLES = {KEYS: "Keys", PAD: "Pad buttons"}
_THINGS = {KEYS: "key", PAD: "button"}
_BOUND_TO = {KEYS: "a key, a mouse button or the wheel", PAD: "a button or a trigger"}
_TELLING = (
    "jump",
    "dash",
    "sprint",
    "punch",
    "pick_up",
    "handbrake",
    "get_out",
)  # The actions by which a preset is described.
_SLOTS = ("First", "Second")
_PAIRS = {"On foot": (SHOOTER, PLAYGROUND), "In vehicles": (CAR, PLANE)}
_SEATED = (
    ("get_out", "Get out"),
    ("look", "Look round"),
    (CAMERA, "Chase or seat camera"),
    ("zoom", "Camera distance"),
    (PAUSE, "Pause"),
)
_AT_A_GLANCE = {
    SHOOTER: (
        (
            ("move", "Move"),
            ("jump", "Jump; hold it to keep your speed"),
            ("crouch", "Crouch, slide and slam"),
            ("dash", "Dash"),
            ("grapple", "Grapple"),
            (ARMORY, "Armory: spend your points"),
            (FIELD_GUIDE, "Field Guide"),
            (PAUSE, "Pause"),
        ),
        (
            ("fire", "Fire"),
            ("alt_fire", "Both barrels, fan or sights"),
            ("punch", "Punch, and parry white shots"),
            ("use", "Finish what throbs orange"),
            ("grenade", "Grenade"),
            ("reload", "Reload; retry after a death"),
            ("gun", "Change gun"),
        ),
    ),
    PLAYGROUND: (
        (
            ("move", "Move"),
            ("sprint", "Sprint"),
            ("walk", "Walk"),
            ("jump", "Jump, vault and climb"),
            ("crouch", "Crouch, slide, or let go"),
            (CAMERA, "First or third person"),
            (SHOULDER, "Change shoulder"),
            (PAUSE, "Pause"),
        ),
        (
            ("pick_up", "Pick up, put down"),
            ("push", "Push"),
            ("fire", "Fire, or throw"),
            ("gun", "Change gun"),
            (SPAWN_MENU, "Spawn menu"),
            ("ping", "Ping: hear the walls"),
            (BAG_SCREEN, "Bag"),
            (WORLD_MAP, "World map"),
        ),
    ),
    CAR: (
        (
            ("gas", "Gas"),
            ("reverse", "Brake, then reverse"),
            ("steer", "Steer"),
            ("handbrake", "Handbrake"),
            ("recover", "Right the car"),
        ),
        _SEATED,
    ),
    PLANE: (
        (
            ("throttle", "Throttle up"),
            ("brake", "Throttle down"),
            ("pitch", "Nose down, nose up"),
            ("steer", "Roll; steer on the ground"),
            ("handbrake", "Brakes"),
        ),
        _SEATED,
    ),
}


class Table(NamedTuple):
    """Which layout is being changed."""

    context: str
    device: str


def controls_page(app: App) -> Page:
    context = app.seat.bindings.context
    others = [
        _to_context(app, next(each for each in contexts if each != context))
        if context in contexts
        else link(
            app,
            title,
            partial(_pair_page, title=title),
            " and ".join(f"the {each}" for each in contexts).capitalize(),
        )
        for title, contexts in _PAIRS.items()
    ]
    items = [
        *_to_layouts(app, context),
        *others,
        link(app, "Holds", holds_page, "Make any hold a toggle"),
        *to_devices(app),
        back(app),
    ]
    return Page("Controls", items, legend=_legend(app, context))


def keys_page(app: App) -> Page:
    return _layout_page(app, Table(app.seat.bindings.context, KEYS))


def buttons_page(app: App) -> Page:
    return _layout_page(app, Table(app.seat.bindings.context, PAD))


def _to_context(app: App, context: str) -> Item:
    return link(
        app, f"In the {context}", partial(_other_page, context=context), "It has keys and buttons of its own"
    )


def _pair_page(app: App, title: str) -> Page:
    return Page(title, [*(_to_context(app, context) for context in _PAIRS[title]), back(app)])


def _other_page(app: App, context: str) -> Page:
    return Page(
        f"{context.title()} controls", [*_to_layouts(app, context), back(app)], legend=_legend(app, context)
    )


def _to_layouts(app: App, context: str) -> list[Item]:
    return [
        link(
            app,
            title,
            partial(_layout_page, table=Table(context, device)),
            f"Bind any action of the {context} to {_BOUND_TO[device]}",
        )
        for device, title in _TITLES.items()
    ]


def _legend(app: App, context: str) -> list[list[tuple[str, str]]]:
    keys = app.seat.keys_in(context)
    return [[(keys[action], meaning) for action, meaning in column] for column in _AT_A_GLANCE[context]]


def _layout_page(app: App, table: Table) -> Page:
    layout, actions = _layout(app, table), ACTIONS_IN[table.context]
    rows = [
        Item(
            actions[action].name,
            actions[action].help,
            partial(app.menu.open, partial(_action_page, app, table, action)),
            _listed(app, codes) if codes or table.device == KEYS else "Stick" if action in WAYS else "-",
            begins_group=actions[action].begins_group,
        )
        for action, codes in layout.items()
    ]
    preset = _preset_of(app, table) or "Your own"
    presets = link(app, "Preset", partial(_presets_page, table=table), "Sets every action at once", preset)
    fixed = f"In the {table.context}  /  {_name(app, PAUSING[table.device])} always pauses"
    return Page(_TITLES[table.device], [presets, *rows, back(app)], fixed, is_wide=True)


def _presets(table: Table) -> dict[str, Layout]:
    standard = {"Default": DEFAULTS[table.context][table.device]}
    return standard | {"Left-handed": LEFT_HANDED[table.context]} if table.device == KEYS else standard


def _preset_of(app: App, table: Table) -> str | None:
    return next((name for name, layout in _presets(table).items() if layout == _layout(app, table)), None)


def _presets_page(app: App, table: Table) -> Page:
    def adopt(name: str) -> None:
        """In the other context too, unless the player has bindings of their own there."""
        tables = [Table(context, table.device) for context in DEFAULTS]
        for each in [each for each in tables if each == table or _preset_of(app, each)]:
            _keep(app, each, _presets(each)[name])

    def row(name: str, layout: Layout) -> Item:
        told = [
            f"{ACTIONS[action].name}: {_listed(app, layout[action])}"
            for action in _TELLING
            if action in layout
        ]
        ways = " ".join(_name(app, code) for way in WAYS for code in layout[way][:1])
        help = ". ".join([f"Move: {ways}"] * bool(ways) + told)
        return Item(name, help, then_back(app, partial(adopt, name)))

    rows = [row(*preset) for preset in _presets(table).items()]
    warning = f"It replaces any {_THINGS[table.device]}s that you have bound in the {table.context}"
    return Page("Preset", [*rows, back(app)], warning)


def _action_page(app: App, table: Table, action: str) -> Page:
    codes, thing = _layout(app, table)[action], _THINGS[table.device]

    def listen(slot: int) -> None:
        take = partial(_offer, app, table, action, slot)
        app.seat.listening = Listening(table.device, slot, app.now + PATIENCE, take)

    def slot_row(slot: int) -> Item:
        listening = app.seat.listening
        if listening is not None and listening.slot == slot:
            left = ceil(listening.until - app.now)
            told = f"{_name(app, PAUSING[table.device])} keeps it as it is, and so does waiting {left} s"
            return Item(_SLOTS[slot], told, value=f"Press a {thing}")
        value = _name(app, codes[slot]) if slot < len(codes) else "-"
        return Item(
            _SLOTS[slot], f"Choose this, and then press the new {thing}", partial(listen, slot), value
        )

    def clear(slot: int) -> None:
        _keep(app, table, _layout(app, table) | {action: codes[:slot] + codes[slot + 1 :]})

    clearing = [
        Item(f"Clear {_name(app, code)}", "It will do nothing", partial(clear, slot), begins_group=not slot)
        for slot, code in enumerate(codes)
    ]
    items = [*map(slot_row, range(len(_SLOTS))), *clearing, back(app)]
    return Page(
        ACTIONS_IN[table.context][action].name, items, ACTIONS_IN[table.context][action].help, is_wide=True
    )


def _offer(app: App, table: Table, action: str, slot: int, code: str) -> None:
    owner = app.seat.bindings_in(table.context).action_of.get(code, action)
    if owner == action:
        _keep(app, table, _rebound(_layout(app, table), action, slot, code, swap=True))
    else:
        app.menu.open(partial(_clash_page, app, table, action, slot, code, owner))


def _clash_page(app: App, table: Table, action: str, slot: int, code: str, owner: str) -> Page:
    layout, actions = _layout(app, table), ACTIONS_IN[table.context]

    def row(label: str, swap: bool) -> Item:
        after = _rebound(layout, action, slot, code, swap)
        told = ". ".join(f"{actions[each].name}: {_listed(app, after[each])}" for each in (action, owner))
        return Item(label, told, then_back(app, partial(_keep, app, table, after)))

    items = [
        *[row("Swap them", True)] * (slot < len(layout[action])),
        row("Take it", False),
        Item("Cancel", "Nothing changes", app.back),
    ]
    return Page("In use", items, f"{_name(app, code)} is bound to {actions[owner].name}")


def _rebound(layout: Layout, action: str, slot: int, code: str, swap: bool) -> Layout:
    """Whichever action had the code loses it, or in a swap gets what was in that slot."""
    old = layout[action][slot : slot + 1] if swap else ()
    after = {
        each: tuple(kept for one in codes for kept in (old if one == code else (one,)))
        for each, codes in layout.items()
    }
    return after | {action: (*after[action][:slot], code, *after[action][slot + 1 :])}


def _layout(app: App, table: Table) -> Layout:
    return app.seat.bindings_in(table.context).layouts[table.device]


def _keep(app: App, table: Table, layout: Layout) -> None:
    app.change_settings(bindings=with_layout(app.settings.bindings, *table, layout))


def _name(app: App, code: str) -> str:
    return key_name(code, app.host.key_label, app.host.pad_make())


def _listed(app: App, codes: tuple[str, ...]) -> str:
    return " / ".join(_name(app, code) for code in codes) or UNBOUND
