"""The bones of a humanoid, and how they are found among a file's nodes by their usual names."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from typing import Final

from kickback.formats.errors import InputError

SIDE_NAMES: Final = ("left", "right")
_TRUNK: Final = ("hips", "spine", "ribs", "chest", "neck", "head")
_LIMBS: Final = (("shoulder", "upper arm", "forearm", "hand"), ("thigh", "shin", "foot", "toe"))
DIGITS: Final = ("thumb", "index", "middle", "ring", "little")

BODY: Final = (*_TRUNK, *(f"{side} {bone}" for limb in _LIMBS for side in SIDE_NAMES for bone in limb))
BONES: Final = (*BODY, *(f"{side} {digit} {n}" for side in SIDE_NAMES for digit in DIGITS for n in (1, 2, 3)))

# Places in those lists. The pairs are left and right.
HIPS, SPINE, RIBS, CHEST, NECK, HEAD = range(6)
SHOULDER, ARM, FOREARM, HAND = ((6 + step, 10 + step) for step in range(4))
THIGH, SHIN, FOOT, TOE = ((14 + step, 18 + step) for step in range(4))
PARENTS: Final = (-1, 0, 1, 2, 3, 4, CHEST, 6, 7, 8, CHEST, 10, 11, 12, HIPS, 14, 15, 16, HIPS, 18, 19, 20)

_NEEDED: Final = (HIPS, HEAD, *ARM, *FOREARM, *HAND, *THIGH, *SHIN, *FOOT)
_SPINES: Final = ("spine", "abdomen", "waist", "torso", "chest", "upperchest")
_CALLED: Final = {  # The likeliest first.
    "hips": ("hips", "pelvis", "hip"),
    "neck": ("neck",),
    "head": ("head",),
    "shoulder": ("clavicle", "collar", "collarbone", "shoulder"),
    "upper arm": ("upperarm", "arm", "uparm", "armupper", "shoulder"),
    "forearm": ("forearm", "lowerarm", "lowarm", "armlower", "elbow"),
    "hand": ("wrist", "hand", "palm", "fist"),
    "thigh": ("thigh", "upleg", "upperleg", "legupper", "hip", "leg"),
    "shin": ("shin", "calf", "lowerleg", "lowleg", "leglower", "knee", "leg"),
    "foot": ("ankle", "foot"),
    "toe": ("ball", "toebase", "toe", "toes"),
}
_FINGER_WORDS: Final = {"pinky": "little", "mid": "middle", **{digit: digit for digit in DIGITS}}
_NOISE: Final = frozenset(
    ("def", "mixamorig", "armature", "j", "bip", "c", "cc", "b", "bone", "jnt", "joint")
)
_SIDES: Final = {"l": "left", "left": "left", "r": "right", "right": "right"}
_WORD: Final = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
_RIGIFY: Final = {"DEF-spine": "hips", "DEF-spine.004": "neck", "DEF-spine.005": "", "DEF-spine.006": "head"}


def words_in(name: str) -> list[str]:
    """In lower case, whether it was in camel case or had separators."""
    return [word.lower() for word in _WORD.findall(name)]


def finger(side: int, digit: int) -> int:
    """The first of its three bones."""
    return len(BODY) + 15 * side + 3 * digit


def match_bones(names: dict[int, str], parents: dict[int, int]) -> dict[int, int]:
    """The node of each bone that there is. `names` are those of the nodes to choose from, parents first."""
    deforming = {node: name for node, name in names.items() if name.startswith("DEF-")}
    if len(deforming) >= len(_NEEDED):  # The rest are Rigify's controls, which have the same names.
        renamed = _RIGIFY if "DEF-spine.006" in deforming.values() else {}
        names = {node: renamed.get(name, name) for node, name in deforming.items()}
    words = _without_prefix({node: _words(name) for node, name in names.items()})
    called: dict[tuple[str, str], list[int]] = {}
    for node, (side, parts) in words.items():
        called.setdefault((side, "".join(parts)), []).append(node)

    found: dict[int, int] = {}
    # An upper arm may be called a shoulder, and a thigh a leg, so those choose before their neighbours.
    for bone in sorted(range(len(BODY)), key=lambda bone: bone in SHOULDER):
        side, _, part = BODY[bone].partition(" ") if bone > HEAD else ("", "", BODY[bone])
        nodes = [called[side, name][0] for name in _CALLED.get(part, ()) if (side, name) in called]
        if free := [node for node in nodes if node not in found.values()]:
            found[bone] = free[0]
    if missing := [BODY[bone] for bone in _NEEDED if bone not in found]:
        raise InputError(f"it is no humanoid: no bone is named as its {_listed(missing)}")

    spines = [node for node, (side, parts) in words.items() if not side and "".join(parts) in _SPINES]
    if spines:
        middle = {RIBS: spines[len(spines) // 2]} if len(spines) > 2 else {}
        found |= {SPINE: spines[0], **middle, CHEST: spines[-1]} if spines[1:] else {CHEST: spines[0]}
    for hand in range(2):
        found |= _fingers(hand, found[HAND[hand]], words, parents)
    return found


def _words(name: str) -> tuple[str, list[str]]:
    """Its side, and what else it says: `mixamorig:LeftUpLeg` is left, up, leg."""
    words = words_in(re.split("[:|]", name)[-1].replace("CC_Base", ""))
    side = next((_SIDES[word] for word in words if word in _SIDES), "")
    return side, [word for word in words if word not in _NOISE and word not in _SIDES]


def _without_prefix(words: dict[int, tuple[str, list[str]]]) -> dict[int, tuple[str, list[str]]]:
    """A word that nearly every bone has is the character's own name."""
    counts = Counter(word for _, parts in words.values() for word in set(parts))
    common = {word for word, count in counts.items() if count > max(0.85 * len(words), len(_NEEDED) - 1)}
    return {node: (side, [w for w in parts if w not in common]) for node, (side, parts) in words.items()}


def _fingers(
    side: int, hand: int, words: dict[int, tuple[str, list[str]]], parents: dict[int, int]
) -> dict[int, int]:
    under = {hand}
    for node, parent in parents.items():
        if parent in under:
            under.add(node)
    chains: dict[str, list[int]] = {digit: [] for digit in DIGITS}
    for node, (_, parts) in words.items():
        # A mitten's one finger stands for the middle one.
        named = ["middle"] if parts == ["finger"] else [_FINGER_WORDS[w] for w in parts if w in _FINGER_WORDS]
        if node in under and named and ("metacarpal" not in parts or named[0] == "thumb"):
            chains[named[0]].append(node)
    return {
        finger(side, digit) + step: node
        for digit, chain in enumerate(chains.values())
        for step, node in enumerate(chain[:3])
    }


def _listed(names: Sequence[str]) -> str:
    return names[0] if len(names) == 1 else f"{', '.join(names[:-1])} or {names[-1]}"
