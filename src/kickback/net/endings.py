"""Why links end, in words for the player. The desktop and the browser say the same."""

from typing import Final

from kickback.net.address import Address
from kickback.net.text import plain_text

CLOSED: Final = "the connection was closed"
SILENT: Final = "the connection was lost"
GARBLED: Final = "the connection carried something that could not be read"
OVERSIZED: Final = "a message was larger than the limit"
FLOODED: Final = "messages came faster than they could be read"
BACKED_UP: Final = "the connection was too slow to keep up"
UNFINISHED: Final = "the server answered but did not let you in; it may be busy, so try again"
WRONG_KEY: Final = (
    "the server's key is not the one in this join address; ask its host for the current address"
)
NO_WEBTRANSPORT: Final = "playing online needs a browser with WebTransport, and a page that came over HTTPS"

WRONG_PASSWORD: Final = "the password is wrong"
NEEDS_PASSWORD: Final = "the server needs a password"
NO_ANSWER: Final = "no answer from"

LONGEST: Final = 200  # Characters.


def no_answer(address: Address) -> str:
    return f"{NO_ANSWER} {address.place}; check that the server is running and that its UDP port is open"


def no_answer_or_wrong_key(address: Address) -> str:
    """A browser does not tell a page which."""
    return (
        f"cannot join {address.place}; check that the server is running, that its UDP port is open "
        "and that the join address is current"
    )


def unknown_host(address: Address) -> str:
    return f"cannot find {address.host}; check the address and your connection"


def plain(reason: str) -> str:
    """The other end's words, as one line that is safe to show."""
    return plain_text(reason, LONGEST) or CLOSED
