"""What the game needs from a platform, and the input that a platform reports."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol

from kickback.app.hosts.headset import Headset
from kickback.net.address import Address
from kickback.net.link import Call
from kickback.view.render.gpu import Gpu, Size

if TYPE_CHECKING:
    from kickback.app.hosts.pads import Pads

LEFT_STICK, RIGHT_STICK = "left", "right"
XBOX, PLAYSTATION, NINTENDO = "xbox", "playstation", "nintendo"


class Button(NamedTuple):
    """A key, a mouse's button or wheel, or a pad's button or trigger. `formats/codes.py` names them."""

    time: float
    code: str
    down: bool
    repeat: bool = False


class Motion(NamedTuple):
    """Raw mouse counts, right and down."""

    time: float
    x: float
    y: float
    may_spike: bool = False  # Whether it came by a way that is known to report false jumps.


class Stick(NamedTuple):
    """Where one of a pad's sticks now is, right and down from -1 to 1, with no dead zone."""

    time: float
    side: str  # `LEFT_STICK` or `RIGHT_STICK`.
    x: float
    y: float


class Trigger(NamedTuple):
    """How far one is now pulled, from 0 to 1. It is a `Button` as well, once it is far enough."""

    time: float
    code: str
    travel: float


class Plugged(NamedTuple):
    """A pad has been plugged in, or has woken."""

    name: str


class Unplugged(NamedTuple):
    """The pad that was last touched has gone."""

    time: float


class FromPad(NamedTuple):
    """While pads are told apart, all that one does comes in this."""

    pad: int
    input: Button | Stick | Trigger | Plugged | Unplugged


class Typed(NamedTuple):
    """In the user's own layout, or pasted. It comes only while the host is asked to `take_text`."""

    text: str


class Pointer(NamedTuple):
    """Where the free cursor is, in the picture's own pixels."""

    x: float
    y: float


class Dropped(NamedTuple):
    """A file, on the window."""

    path: str


class FocusLost(NamedTuple):
    time: float


class CloseRequested(NamedTuple):
    time: float


Input = (
    Button
    | Motion
    | Stick
    | Trigger
    | Plugged
    | Unplugged
    | FromPad
    | Typed
    | Pointer
    | Dropped
    | FocusLost
    | CloseRequested
)


class Porter(Protocol):
    """Carries files for a user who cannot reach the game's folders."""

    def download(self, path: Path) -> None: ...

    def pick(self, suffix: str) -> None:
        """Asks for a file, which is then opened as one that is dropped is."""


class Abilities(NamedTuple):
    """What differs between hosts, and shows in menus and prompts. The defaults are a desktop's."""

    can_quit: bool = True
    sets_vsync: bool = True
    porter: Porter | None = None
    risky_keys: frozenset[str] = frozenset()  # Prompts name an action's other key, if it has one.
    starts_programs: bool = True
    has_sockets: bool = True  # Without them there is no `net.transport` to host with, and no `net.lan`.
    adapters: str = "0.0.0.0"  # That games are hosted on, and looked for on.


class Host(Protocol):
    gpu: Gpu
    abilities: Abilities

    @property
    def pads(self) -> Pads: ...

    def size(self) -> Size:
        """Of the picture, in real pixels."""

    def capture_mouse(self, captured: bool) -> None: ...

    def set_video(self, fullscreen: bool, vsync: bool) -> None: ...

    def key_label(self, code: str) -> str:
        """What is printed on that key in the user's layout, or nothing if that is not known."""

    def take_text(self, taking: bool) -> None: ...

    def copy_text(self, text: str) -> None:
        """To the clipboard."""

    def open_headset(self) -> Headset:
        """It opens no microphone. It raises `NoVoiceError` if there is no Opus."""

    def dial(self, address: Address, now: float) -> Call:
        """It returns at once. A failure shows later, as the call's `ended`."""

    def pad_make(self) -> str:
        """Whose labels the pad that was last touched has: `XBOX`, `PLAYSTATION` or `NINTENDO`."""

    def rumble(self, low: float, high: float, seconds: float, pad: int | None = None) -> None:
        """Runs that pad's heavy and light motors, or another's, each from 0 to 1, whatever they were doing."""
