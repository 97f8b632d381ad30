"""What a server's owner can type: at its terminal, or in the chat after a slash."""

from __future__ import annotations

from typing import TYPE_CHECKING

import msgspec

from kickback.formats.errors import InputError
from kickback.formats.setup import MOST_PLAYERS
from kickback.net.guest import Guest
from kickback.net.protocol import LONGEST_CHAT
from kickback.net.text import plain_text

if TYPE_CHECKING:
    from kickback.net.server import Server

HELP = "The commands are: players, kick NAME, ban NAME, level LEVEL, restart, bots COUNT, say TEXT"


def obey(server: Server, line: str) -> str:
    """Returns the answer."""
    verb, _, rest = plain_text(line, 1000).removeprefix("/").partition(" ")
    try:
        return _obey(server, verb.lower(), rest.strip())
    except (InputError, OSError) as error:
        return plain_text(str(error), 2 * LONGEST_CHAT)


def _obey(server: Server, verb: str, rest: str) -> str:
    if verb == "players":
        return (
            "\n".join(f"#{each.player} {each.name} ({each.ping} ms)" for each in server.connected())
            or "Nobody"
        )
    if verb in ("kick", "ban") and rest:
        guest = _guest_called(server, rest)
        if verb == "ban" and guest.link is not None:
            server.door.ban(guest.link)
        done = "banned" if verb == "ban" else "kicked"
        server.dismiss(guest, f"the host has {done} you from the server", f"was {done}", may_return=False)
    elif verb == "level" and rest:
        server.begin_round(msgspec.structs.replace(server.match.setup, level=rest, wave=1))
    elif verb == "restart":
        server.begin_round()
    elif verb == "bots" and rest in map(str, range(MOST_PLAYERS)):
        server.bots = int(rest)
    elif verb == "say" and rest:
        server.announce(plain_text(rest, LONGEST_CHAT))
    else:
        return HELP
    return ""


def _guest_called(server: Server, name: str) -> Guest:
    """By the number that `players` gives, for a name that is hard to type."""
    by_number = [guest for guest in server.connected() if name == f"#{guest.player}"]
    by_name = [guest for guest in server.connected() if name.casefold() == guest.name.casefold()]
    if not by_number and not by_name:
        raise InputError(f"Nobody here is called {name}")
    guest = (by_number or by_name)[0]
    if guest.is_owner:
        raise InputError("That is the host")
    return guest
