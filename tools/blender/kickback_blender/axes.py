"""The game's Y is up and its -Z is forward. Blender's Z is up, and that makes its +Y forward."""

from mathutils import Matrix

_TO_BLENDER = Matrix(((1, 0, 0, 0), (0, 0, -1, 0), (0, 1, 0, 0), (0, 0, 0, 1)))
_TO_GAME = _TO_BLENDER.transposed()


def in_blender(matrix):
    return _TO_BLENDER @ matrix @ _TO_GAME


def in_game(matrix):
    return _TO_GAME @ matrix @ _TO_BLENDER
