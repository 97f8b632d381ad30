"""Names and chat come from strangers, and go to the HUD, logs and pages."""

from kickback.formats.typed import typed_line


def plain_text(text: str, longest: int) -> str:
    """One line of at most `longest` characters, in any script, with nothing that hides, turns or controls.

    It may come out empty, and cleaning it again changes nothing. A page must still escape it.
    """
    return typed_line(text, longest).rstrip()
