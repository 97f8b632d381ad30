"""The board's web page. It is built as a tree, so a name can only ever be text, and it has no script."""

from __future__ import annotations

from urllib.parse import urlencode
from xml.etree.ElementTree import Element, SubElement, tostring

from msgspec.structs import asdict, replace

from kickback.content.difficulties import DIFFICULTIES
from kickback.net.board.figures import by_level, figures_of, level_of, name_of, result_of, runs_text
from kickback.net.board.messages import PAGE, Standings, Table
from kickback.sim.rules import RULES_VERSION

_HOW = "To post your runs, give the game this page's address under Settings, Online board."


def render(rules: int, versions: list[int], leaders: list[Standings], chosen: Standings | None) -> str:
    """With no table `chosen`, it shows who leads each."""
    html = Element("html", lang="en")
    _head(
        _add(html, "head"),
        "Kickback leaderboard" if chosen is None else f"{level_of(chosen.table)} · Kickback",
    )
    body = _add(html, "body")
    header = _add(body, "header")
    _add(_add(header, "h1"), "a", "Kickback", href=f"?rules={rules}")
    _add(header, "p", "The board replays every run", kind="label")
    main, levels = _add(body, "main"), by_level(leaders)
    if chosen is not None:
        _levels(_add(main, "nav", kind="levels"), levels, chosen.table)
        _standings(_add(main, "section"), chosen, levels.get(chosen.table.level, []))
    elif levels:
        _leaders(_add(main, "div", kind="leaders"), levels)
    else:
        _add(_add(main, "section"), "h2", "No runs yet")
    _footer(_add(body, "footer"), rules, versions)
    return "<!doctype html>" + tostring(html, "unicode", "html")


def _head(head: Element, title: str) -> None:
    _add(head, "meta", charset="utf-8")
    _add(head, "meta", name="viewport", content="width=device-width, initial-scale=1")
    _add(head, "title", title)
    _add(head, "link", rel="icon", href="static/icon.svg")
    _add(head, "link", rel="stylesheet", href="static/board.css")


def _leaders(parent: Element, levels: dict[str, list[Standings]]) -> None:
    for tables in levels.values():
        card = _add(parent, "section")
        _add(_add(card, "h2"), "a", level_of(tables[0].table), href=_link(_busiest(tables)))
        _add(card, "p", runs_text(sum(each.total for each in tables)), kind="label")
        for each in tables:
            line = _add(card, "a", kind="leader", href=_link(each.table))
            _add(line, "span", each.table.difficulty, kind="quiet")
            _add(line, "bdi", name_of(each.entries[0]), kind="name")
            _add(line, "span", result_of(each, each.entries[0]), kind="figure")


def _levels(nav: Element, levels: dict[str, list[Standings]], shown: Table) -> None:
    for level, tables in levels.items():
        same = [each for each in tables if each.table.difficulty == shown.difficulty]
        _tab(nav, level_of(tables[0].table), _link(_busiest(same or tables)), level == shown.level)


def _standings(section: Element, standings: Standings, siblings: list[Standings]) -> None:
    table = standings.table
    _add(section, "h2", level_of(table))
    told = (
        f"Ranked by {standings.ranking} / {runs_text(standings.total)}" if standings.total else "No runs yet"
    )
    _add(section, "p", told, kind="label")
    tabs, played = _add(section, "nav", kind="tabs"), {each.table.difficulty for each in siblings}
    for difficulty in dict.fromkeys([*DIFFICULTIES, *sorted(played)]):
        tab = _tab(
            tabs, difficulty, _link(replace(table, difficulty=difficulty)), difficulty == table.difficulty
        )
        tab.set("class", "" if difficulty in played else "empty")
    if standings.entries:
        _entries(_add(section, "table"), standings)
        _pages(_add(section, "nav", kind="tabs"), standings)


def _entries(table: Element, standings: Standings) -> None:
    headings = _add(_add(table, "thead"), "tr")
    for heading in ("Place", "Name", *figures_of(standings, standings.entries[0]), "Date", "Replay"):
        _add(headings, "th", heading, scope="col")
    rows = _add(table, "tbody")
    for entry in standings.entries:
        row, (result, other) = (
            _add(rows, "tr", id=f"place-{entry.rank}"),
            figures_of(standings, entry).values(),
        )
        _add(row, "td", f"{entry.rank:,}", kind="figure")
        _add(_add(row, "td"), "bdi", name_of(entry), kind="name")
        _add(row, "td", result, kind="figure")
        _add(row, "td", other)
        _add(row, "td", f"{entry.date:%Y-%m-%d}")
        _add(
            _add(row, "td"),
            "a",
            "Get",
            href=f"api/replays/{entry.id}",
            title="Drop it on the game to watch it",
        )


def _pages(nav: Element, standings: Standings) -> None:
    start, last = standings.entries[0].rank - 1, (standings.total - 1) // PAGE * PAGE
    ways = {"First": 0, "Previous": max(start - PAGE, 0)} if start else {}
    ways |= {"Next": start + PAGE, "Last": last} if start + PAGE < standings.total else {}
    for label, to in ways.items():
        _add(nav, "a", label, href=f"{_link(standings.table)}&start={to}")


def _footer(footer: Element, rules: int, versions: list[int]) -> None:
    _add(
        footer,
        "p",
        _HOW if rules == RULES_VERSION else "These runs can be watched only under their own rules.",
    )
    tabs = _add(footer, "nav", kind="tabs")
    for version in sorted({RULES_VERSION, *versions}, reverse=True):
        _tab(tabs, f"Rules {version}", f"?rules={version}", version == rules)


def _busiest(tables: list[Standings]) -> Table:
    return max(tables, key=lambda each: each.total).table


def _link(table: Table) -> str:
    return f"?{urlencode(asdict(table))}"


def _tab(nav: Element, label: str, link: str, is_shown: bool) -> Element:
    return _add(nav, "a", label, href=link, **{"aria-current": "page"} if is_shown else {})


def _add(parent: Element, tag: str, text: str = "", /, kind: str = "", **attributes: str) -> Element:
    element = SubElement(parent, tag, attributes | ({"class": kind} if kind else {}))
    element.text = text
    return element
