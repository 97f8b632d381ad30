"""Which of a file's clips serves for what, by its name."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from kickback.view.skins.bones import words_in

_CALLED: Final = {  # The likeliest first.
    "idle": ("idle", "idle neutral", "breathing idle", "standing idle", "stand idle", "stand", "standing"),
    "walk": ("walk", "walking"),
    "jog": ("jog", "jogging", "run", "running", "slow run"),
    "sprint": ("sprint", "sprinting", "fast run", "run fast"),
    "crouch": ("crouch idle", "crouching idle", "idle crouching", "idle crouch", "crouch", "crouching"),
    "sneak": ("crouch ahead", "crouch walk", "crouched walking", "walk crouching", "crouch walking", "sneak"),
    "fall": ("jump idle", "jump looping", "fall", "falling idle", "falling", "in air"),
    "jump": ("jump", "jumping"),
    "tread": ("swim idle", "treading water", "tread"),
    "swim": ("swim", "swimming"),
    "death": ("death", "die", "dying", "dead"),
}
USES: Final = tuple(_CALLED)
GAITS: Final = ("walk", "jog", "sprint", "sneak")

_AHEAD: Final = frozenset(("fwd", "forward", "forwards", "f"))
_NOISE: Final = _AHEAD | {"a", "anim", "armature", "cycle", "loop", "mm", "mf", "rm", "place", "standard"}


def chosen_clips(names: Sequence[str]) -> dict[str, int]:
    """For each use that one of the names suggests, its place among them."""
    called: dict[str, int] = {}
    for number, name in enumerate(names):
        for part in name.split("|"):  # Blender puts the armature's name before, and a take's after.
            called.setdefault(_plain(part), number)
    found = {use: [called[name] for name in usual if name in called] for use, usual in _CALLED.items()}
    return {use: numbers[0] for use, numbers in found.items() if numbers}


def _plain(name: str) -> str:
    words = words_in(name)
    plain = " ".join(word for word in words if word not in _NOISE).removesuffix(" in")
    if plain == "crouch" and _AHEAD.intersection(words):
        return "crouch ahead"
    return "jump looping" if plain == "jump" and "loop" in words else plain
