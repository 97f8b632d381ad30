"""What the panels show, as plain data to be drawn."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kickback.app.panels.outline import Node
from kickback.app.panels.scale import share_of, short_unit, written
from kickback.app.run import LiveRun, TitleRun
from kickback.formats.optics import VIEW_KEYS
from kickback.sim.dials import SWITCH
from kickback.view.inspecting import INSPECTIONS
from kickback.view.ui.dock_layout import Dock, DockButton, DockRow, DockTab

if TYPE_CHECKING:
    from kickback.app.panels.panels import Panels

_PAD_HINT = {
    "PadLB": "",
    "PadRB": " tabs",
    "PadX": " reset",
    "PadLT": " fine",
    "PadBack": " buttons",
    "PadB": " close",
}


def dock_of(panels: Panels) -> Dock:
    listing, controls, changes = panels.listing, panels.controls(), panels.listing.changes()
    button, pointed_at = panels.mouse.button() or panels.focus, panels.mouse.row()
    listing.scroll_to(listing.scroll)  # The window may have grown.
    shown = range(listing.scroll, min(listing.scroll + listing.in_view, len(listing.rows)))
    node = listing.node if pointed_at is None or panels.entry else listing.rows[pointed_at].node
    subject, detail = (controls[button].label, controls[button].help) if button else _about(node)
    fault = panels.fault if panels.entry is not None else ""
    return Dock(
        len(panels.live.unsaved()),
        *_standing(panels),
        tuple(
            DockButton(name, each.label, each.is_lit, each.is_usable, name == button)
            for name, each in controls.items()
        ),
        tuple(
            DockTab(tab.label, tab is listing.tab and not listing.is_filtered(), tab in changes)
            for tab in listing.tabs
        ),
        listing.search.text,
        panels.is_searching,
        tuple(_row(panels, index, index == pointed_at) for index in shown),
        listing.scroll,
        len(listing.rows),
        subject,
        fault or detail,
        bool(fault),
        _hint(panels),
    )


def _row(panels: Panels, index: int, is_pointed_at: bool) -> DockRow:
    listing, live = panels.listing, panels.live
    node, depth, is_heading = listing.rows[index]
    is_selected = index == listing.selected and panels.focus is None
    row = DockRow("folded", node.label, depth, listing.changes()[node], is_selected, is_pointed_at)
    if is_heading:
        return row._replace(form="heading", label=_path(node))
    if node.is_inspection:
        return row._replace(form="switch", share=float(node.key in panels.app.display.inspecting))
    if node.dial is None:
        return row._replace(form="unfolded") if node in listing.unfolded else row
    dial, value = node.dial, live.value(node.key)
    row = row._replace(
        is_dim=panels.is_locked(node.key) or not (live.is_on or node.key.startswith(VIEW_KEYS))
    )
    if dial.unit == SWITCH:
        return row._replace(form="switch", share=float(bool(value)))
    return row._replace(
        form="slider",
        share=share_of(dial, value),
        default=share_of(dial, dial.value),
        value=written(value),
        unit=short_unit(dial),
        entry=panels.entry.text if is_selected and panels.entry is not None else None,
    )


def _path(node: Node) -> str:
    return "  /  ".join(each.label for each in node.lineage())


def _about(node: Node | None) -> tuple[str, str]:
    if node is None:
        return "", ""
    if node.is_inspection:
        return node.label, f"{INSPECTIONS[node.key].summary}. It leaves the run ranked"
    if node.dial is None:
        return _path(node), f"{sum(1 for _ in node.leaves()):,} dials"
    dial = node.dial
    if dial.unit == SWITCH:
        return node.key, f"{'On' if dial.value else 'Off'} by default"
    return (
        node.key,
        f"Default {written(dial.value)}, from {written(dial.low)} to {written(dial.high)}: {dial.unit}",
    )


def _standing(panels: Panels) -> tuple[str, bool]:
    """And whether that is a warning."""
    run = panels.app.run
    if isinstance(run, TitleRun):
        unranks = panels.live.unranks_runs()
        return "Runs will not be ranked" if unranks else "A change to play unranks runs", unranks
    if not isinstance(run, LiveRun):
        return f"{'Online' if panels.app.online else 'In a replay'}, only the view can be tuned", True
    if run.game.ranked and run.game.world.is_over():
        return "Changes are for the next run", False
    if run.game.ranked and not run.retuning:
        return "Ranked, until you change how it plays", False
    return "This run will not be ranked" if run.game.ranked else "This run is not ranked", True


def _hint(panels: Panels) -> str:
    seat = panels.app.seat
    if seat.on_pad:
        return "  \N{MIDDLE DOT}  ".join(f"{seat.name_of(code)}{use}" for code, use in _PAD_HINT.items())
    if panels.entry is not None:
        hints = ["Enter sets it", "Esc leaves it"]
    elif panels.app.menu.depth:
        hints = ["Shift is fine", "Delete resets", "Esc goes back to the menu"]
    else:
        hints = ["Shift is fine", "Delete resets", "Hold right mouse to play"]
    return "  \N{MIDDLE DOT}  ".join(hints)
