"""glTF 2.0 files as plain arrays, in and out. Nothing here knows of the game. See docs/models.md."""

SUFFIXES = (".glb", ".gltf")


def is_gltf(name: str) -> bool:
    return name.lower().endswith(SUFFIXES)
