"""A file that stands in for nothing, made a thing of its own so that it can be looked at."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from kickback.core.rig import Joint, Rig
from kickback.formats.errors import InputError
from kickback.formats.gltf.asset import Node
from kickback.formats.gltf.reading import read_gltf
from kickback.formats.models.importing import Imported, rig_of
from kickback.formats.models.skeleton import Skeleton
from kickback.formats.models.stills import triangles_in
from kickback.formats.models.thing import PROP, REST, Look, Thing

_ROOT = "(scene)"
_SHORTEST = 0.1  # Seconds.
_MOST_CLIPS = 128  # Each is sampled for every joint as it loads.


def load_stranger(path: Path) -> Imported:
    """Whatever its animations move is a joint. A skin's triangles each follow one bone, and do not stretch."""
    asset = read_gltf(path)
    clips = [replace(each, name=each.name or f"clip {n}") for n, each in enumerate(asset.animations, 1)]
    warnings = [f"only the first {_MOST_CLIPS} of its {len(clips):,} clips are shown"] * (
        len(clips) > _MOST_CLIPS
    )
    del clips[_MOST_CLIPS:]
    seconds = {each.name: max(each.seconds(), _SHORTEST) for each in clips if each.name != REST}
    asset = replace(
        asset, nodes=[*asset.nodes, Node(_ROOT, asset.roots)], roots=[len(asset.nodes)], animations=clips
    )
    blank = Look(Rig(Joint(_ROOT, (0.0, 0.0, 0.0)), {name: {0.0: {}} for name in seconds}), {})
    thing = Thing(path.stem, PROP, blank, lambda _: (), seconds)
    try:
        look = Look(rig_of(thing, Skeleton(thing, asset), warnings), {})
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    if not look.shapes():
        raise InputError(f"{path} has no triangles to draw")
    return Imported(
        replace(thing, look=look),
        look,
        [f"{path}: {each}" for each in warnings],
        asset.files,
        triangles_in(asset),
    )
