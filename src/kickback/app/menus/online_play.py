"""The pages of a game on a server: who is in it, and the chat."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from kickback.app.menus.match_choice import WIDEST_CHOICE
from kickback.app.menus.menu_items import back, link
from kickback.app.menus.text_field import Field, ask_for_text
from kickback.formats.layouts import CHAT
from kickback.net.protocol import LONGEST_CHAT, Member
from kickback.view.ui.chat import ChatPage
from kickback.view.ui.page import Item, Page
from kickback.view.ui.panels import Panel

if TYPE_CHECKING:
    from kickback.app.app import App
    from kickback.app.online.connection import Connection


def to_online(app: App) -> list[Item]:
    """For the menu during play."""
    online = app.online
    if online is None:
        return []

    def say(text: str) -> None:
        online.client.say(text)
        app.resume()

    chat = partial(ask_for_text, app, "Chat", Field("", LONGEST_CHAT), say)
    count = str(len(online.client.members))
    return [
        link(app, "Players", partial(players, online=online), "Invite, mute or kick", count),
        Item("Chat", f"{app.keys[CHAT]} does this during play" * (not app.seat.on_pad), chat),
        *[link(app, "Change the game", partial(_next_game, online=online), "Another mode or level")]
        * online.is_hosting,
    ]


def _next_game(app: App, online: Connection) -> Page:
    choice = app.party.choice

    def start() -> None:
        online.client.order(f"bots {choice.bots(1)}")
        online.client.order(f"level {choice.level}")

    rows = [row for row in choice.rows(app, 1) if row.label != "Difficulty"]  # The server keeps its own.
    items = [Item("Start", "A new round, for everyone", start), *rows, back(app)]
    return Page("Change the game", items, widest_choice=WIDEST_CHOICE)


def open_chat(app: App, online: Connection) -> None:
    field = Field("", LONGEST_CHAT, hint="Say something" + ", or /help" * online.client.is_owner)

    def send() -> None:
        online.client.say(field.text)
        app.resume()

    app.interrupt(
        lambda _: ChatPage("Chat", [field.row("", "", send)], own_keys=field.keys(), shown=field.shown())
    )


def players(app: App, online: Connection) -> Page:
    def copy() -> None:
        app.host.copy_text(str(online.address))
        app.notices.tell("The join address is copied. Send it to whoever you want to invite")

    address = Panel("Join address", text=str(online.address))
    items = [Item("Copy the address", "Others paste it under Join a game", copy)]
    items += [
        _member_row(app, online, member, begins_group=not index)
        for index, member in enumerate(online.client.members.values())
    ]
    return Page("Players", [*items, back(app)], f"{len(online.client.members)} in the game", panels=[address])


def _member_row(app: App, online: Connection, member: Member, begins_group: bool) -> Item:
    is_other = member.ping is not None and member.player != app.player.id
    value = (
        "bot" if member.ping is None else "muted" if online.is_muted(member.player) else f"{member.ping} ms"
    )
    choose = partial(app.menu.open, partial(_member_page, app, online, member)) if is_other else None
    return Item(
        member.name, "You" * (member.player == app.player.id), choose, value, begins_group=begins_group
    )


def _member_page(app: App, online: Connection, member: Member) -> Page:
    def order(verb: str) -> None:
        online.client.say(f"/{verb} #{member.player}")
        app.back()

    mute = "Unmute" if online.is_muted(member.player) else "Mute"
    items = [
        Item(mute, "Their voice and their chat, for you alone", partial(online.switch_mute, member.player))
    ]
    if online.client.is_owner:
        items += [
            Item("Kick", "They can join again", partial(order, "kick")),
            Item(
                "Ban",
                "Nobody at their network address can join until you stop hosting",
                partial(order, "ban"),
            ),
        ]
    return Page(member.name, [*items, back(app)])
