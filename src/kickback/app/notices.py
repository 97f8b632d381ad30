"""The line along the foot of the screen."""

import sys

_SECONDS = 8.0


class Notices:
    def __init__(self) -> None:
        self.now = 0.0  # The frame's time.
        self._text, self._until = "", 0.0

    def line(self) -> str:
        return self._text if self.now < self._until else ""

    def tell(self, text: str) -> None:
        self._text, self._until = text, self.now + _SECONDS

    def warn(self, loss: str) -> None:
        """On standard error too, since the window may be closing."""
        print(f"kickback: {loss}", file=sys.stderr)
        self.tell(loss)
