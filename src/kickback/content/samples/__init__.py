"""Scenes to play in and to copy, a folder each. `tools/samples/make.py` writes them."""

from pathlib import Path

from kickback.content.levels import Listing

SAMPLES = {
    each.id: each
    for each in (
        Listing(
            "farmstead", "The Farmstead", "A barn, a silo and a windmill to climb, and pumpkins to burst"
        ),
        Listing("gorge", "The Gorge", "A forest trail at dawn, over a rope bridge and a stone arch"),
        Listing("rooftops", "The Rooftops", "A town block at dusk, to cross without touching the street"),
    )
}


def sample_path(sample_id: str) -> Path:
    return Path(__file__).parent / sample_id / f"{sample_id}.scene.json"
