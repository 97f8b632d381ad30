"""Writes small maps, in the map's own units and axes."""

from pathlib import Path

import pytest

from kickback.formats.maps import load_map

ROOT = Path(__file__).parents[1]
EXAMPLE = ROOT / "examples" / "maps" / "beacon.map"
STANDARD = "0 0 0 1 1"


def faces(low, high, texture="brick", alignment=STANDARD):
    """West, east, south, north, bottom, top."""
    lines = []
    for axis in range(3):
        for corner, turn in ((low, 1), (high, -1)):
            points = [list(corner) for _ in range(3)]
            points[1][(axis + turn) % 3] += 16
            points[2][(axis - turn) % 3] += 16
            lines.append(" ".join(f"( {x} {y} {z} )" for x, y, z in points) + f" {texture} {alignment}")
    return lines


def brush(lines):
    return "\n".join(["{", *lines, "}"])


def box(*arguments, **options):
    return brush(faces(*arguments, **options))


def entity(classname, *brushes, **keys):
    return brush(
        [f'"{key}" "{value}"' for key, value in {"classname": classname, **keys}.items()] + list(brushes)
    )


FLOOR = box((-1024, -1024, -32), (1024, 1024, 0), "floor")
START = entity("info_player_start", origin="0 0 24", angle=90)


def room(*entities, brushes=(), start=START, **keys):
    """A floor 64 m across, with a start in its middle that faces north."""
    return "\n".join([entity("worldspawn", FLOOR, *brushes, **keys), start, *entities]) + "\n"


def saved(folder, text, name="test.map"):
    path = folder / name
    path.write_bytes(text.encode() if isinstance(text, str) else text)
    return path


def loaded(folder, text):
    return load_map(saved(folder, text))


def level_of(folder, *entities, **options):
    """A room that must load with no warning."""
    result = loaded(folder, room(*entities, **options))
    assert result.warnings == ()
    return result.level


def line_of(text, part):
    return text[: text.index(part)].count("\n") + 1


def public_map(name):
    path = ROOT.parent / "shared" / "data" / "maps" / f"{name}.map"
    if not path.exists():
        pytest.skip("LibreQuake's maps are not in ../shared/data/maps")
    return path
