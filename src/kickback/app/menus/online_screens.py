"""Hosting a game, and joining one."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from kickback.app.menus.board_settings import name_row
from kickback.app.menus.match_choice import WIDEST_CHOICE
from kickback.app.menus.menu import Screen
from kickback.app.menus.menu_items import back
from kickback.app.menus.text_field import Field, ask_for_text
from kickback.net.address import DEFAULT_PORT, Address, parse_address, parse_port
from kickback.net.listing import Listing
from kickback.net.protocol import LONGEST_PASSWORD, Versions
from kickback.view.ui.page import Item, Page
from kickback.view.ui.panels import Line, Panel

if TYPE_CHECKING:
    from kickback.app.app import App
    from kickback.net.lan import Browser

_LONGEST_ADDRESS = 400
_NAMELESS = "Player"


class Lobby:
    """What these pages remember, until the game is closed."""

    def __init__(self) -> None:
        self.is_public = True
        self.port = DEFAULT_PORT
        self.password = ""
        self.last: tuple[Address, str] | None = None  # Joined, with its password.
        self.browser: Browser | None = None
        self._looks_from: Screen | None = None

    def look(self, app: App, screen: Screen) -> None:
        """Listens for games on the local network, for as long as that page is open."""
        from kickback.net.lan import Browser

        self.close()
        self.browser, self._looks_from = Browser(app.host.abilities.adapters), screen

    def follow(self, app: App) -> None:
        """Call once a frame."""
        if self.browser is not None and all(screen is not self._looks_from for screen, _ in app.menu.trail()):
            self.close()

    def close(self) -> None:
        if self.browser is not None:
            self.browser.close()
            self.browser = None


def host_page(app: App) -> Page:
    lobby, choice = app.lobby, app.party.choice

    def switch(_: int) -> None:
        lobby.is_public = not lobby.is_public

    def set_password(text: str) -> None:
        lobby.password = text

    def set_port(text: str) -> None:
        lobby.port = parse_port(text)

    password, port = Field(lobby.password, LONGEST_PASSWORD, hint="None"), Field(str(lobby.port), 5)
    items = [
        Item("Start", "You are then shown the address that others join by", partial(_host, app)),
        *choice.rows(app, 1),
        replace(name_row(app, _NAMELESS), begins_group=True),
        Item(
            "Open to",
            "Beyond your own network, your router must pass this UDP port on to you",
            value="the network" if lobby.is_public else "this computer",
            nudge=switch,
        ),
        Item(
            "Password",
            "Without one, anyone who finds the game can join",
            partial(ask_for_text, app, "Password", password, set_password, "Leave it empty for none"),
            "set" if lobby.password else "none",
        ),
        Item("Port", "UDP", partial(ask_for_text, app, "Port", port, set_port), str(lobby.port)),
        back(app),
    ]
    return Page("Host a game", items, "For up to sixteen", widest_choice=WIDEST_CHOICE)


def open_join_page(app: App) -> None:
    screen = partial(join_page, app)
    app.menu.open(screen)
    if app.host.abilities.has_sockets:
        app.lobby.look(app, screen)


def join_page(app: App) -> Page:
    lobby, field = app.lobby, Field("", _LONGEST_ADDRESS, hint="HOST/KEY")
    by_address = partial(
        ask_for_text,
        app,
        "Address",
        field,
        lambda text: join(app, parse_address(text)),
        "Paste what the host sent you",
    )
    items = [Item("Join by address", "The host finds it in their game's menu, under Players", by_address)]
    if lobby.last is not None:
        items.append(Item("Join again", lobby.last[0].place, partial(join, app, *lobby.last)))
    items.append(name_row(app, _NAMELESS))
    found = [] if lobby.browser is None else lobby.browser.listings()
    items += [_listed(app, each, begins_group=not index) for index, each in enumerate(found)]
    if lobby.browser is None:
        subtitle = "By its address"
    elif lobby.browser.problem:
        subtitle = "Your network cannot be searched"
    else:
        subtitle = f"{len(found)} on your network" if found else "Looking on your network"
    return Page("Join a game", [*items, replace(back(app), begins_group=True)], subtitle)


def join(app: App, address: Address, password: str = "", name: str = "") -> None:
    from kickback.app.online.joining import Joining

    def ask_for_password(why: str) -> None:
        field = Field("", LONGEST_PASSWORD, is_secret=True)
        ask_for_text(app, "Password", field, lambda text: join(app, address, text, name), why)

    app.lobby.last = address, password
    app.errands.begin(Joining(app, name or _name(app), address, password, ask_for_password))


def explain(app: App, title: str, why: str, may_rejoin: bool) -> None:
    """On a page that stays until it has been read."""
    last = app.lobby.last

    def again(address: Address, password: str) -> None:
        app.back()
        join(app, address, password)

    items = [
        back(app),
        *([Item("Join again", last[0].place, partial(again, *last))] if may_rejoin and last else []),
    ]
    app.interrupt(lambda _: Page(title, items, panels=[Panel("Why", text=why)]))


def _listed(app: App, listing: Listing, begins_group: bool) -> Item:
    fits = Versions(listing.protocol, listing.rules).mismatch() is None
    lines = [
        Line("Players", f"{listing.players} of {listing.most}"),
        Line("Password", "needed" if listing.locked else "none"),
        Line("At", listing.address.place),
    ]
    return Item(
        listing.name,
        "" if fits else "It runs another version of the game",
        partial(join, app, listing.address),
        f"{listing.players}/{listing.most}",
        panels=[Panel(listing.level, lines=lines)],
        begins_group=begins_group,
    )


def _name(app: App) -> str:
    return app.keeper.times.records.last_name


def _host(app: App) -> None:
    from kickback.app.online.hosting import Hosting
    from kickback.app.online.joining import Joining

    lobby, choice = app.lobby, app.party.choice
    options = {
        "host": app.host.abilities.adapters if lobby.is_public else "127.0.0.1",
        "port": lobby.port,
        "difficulty": app.settings.difficulty,
        "bots": choice.bots(1),
        "name": f"{_name(app) or _NAMELESS}'s game",
    }
    arguments = [*(f"--{option}={value}" for option, value in options.items()), "--", choice.level]
    with app.notices.guarding("the server did not start"):
        app.errands.begin(Joining(app, _name(app), hosting=Hosting(arguments, lobby.password)))
