"""The wait between asking to join, or to host, and having a level to load."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from kickback.app.menus.online_screens import explain
from kickback.app.online.connection import Connection, sentence
from kickback.formats.errors import InputError
from kickback.net.address import Address
from kickback.net.client import Client
from kickback.net.endings import NEEDS_PASSWORD, WRONG_PASSWORD
from kickback.view.ui.page import Item, Page

if TYPE_CHECKING:
    from kickback.app.app import App
    from kickback.app.online.hosting import Hosting


class Joining:
    """An errand. It is given an address and a password, or else a server that is starting."""

    def __init__(
        self,
        app: App,
        name: str,
        address: Address | None = None,
        password: str = "",
        ask_for_password: Callable[[str], None] | None = None,
        hosting: Hosting | None = None,
    ) -> None:
        self._app, self._name, self._address = app, name, address
        self._password = password if hosting is None else hosting.owner_key
        self._ask_for_password, self._hosting = ask_for_password, hosting
        self._client: Client | None = None
        self._failure: str | None = None

    def page(self, app: App) -> Page:
        doing = "Starting the server" if self._address is None else f"Calling {self._address.place}"
        return Page("One moment", [Item("Cancel", choose=app.back)], doing)

    def is_done(self) -> bool:
        app = self._app
        try:
            self._address = self._address or (self._hosting.own_address() if self._hosting else None)
        except InputError as error:
            self._failure = str(error)
        if self._address is not None:
            dial = partial(app.host.dial, self._address)
            client = self._client = self._client or Client(
                dial, app.now, self._name, self._password, hears=True
            )
            client.poll(app.now)
            client.flush(app.now)
            self._failure = client.ended
        return self._failure is not None or (self._client is not None and self._client.replica is not None)

    def finish(self, app: App) -> None:
        if self._failure is None and self._client is not None and self._address is not None:
            app.launcher.go_online(Connection(app, self._client, self._address, self._hosting))
            return
        self.abandon()
        failure = sentence(self._failure or "")
        if self._ask_for_password is not None and self._failure in (NEEDS_PASSWORD, WRONG_PASSWORD):
            self._ask_for_password(failure)
        else:
            explain(
                app, "Not joined" if self._hosting is None else "Not hosted", failure, self._hosting is None
            )

    def abandon(self) -> None:
        if self._client is not None:
            self._client.close()
        if self._hosting is not None:
            self._hosting.close()
