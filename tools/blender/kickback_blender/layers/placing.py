"""A scene file's `position`, `rotation`, `yaw`, `size` and `scale`, to and from a matrix in the game's axes."""

from math import atan2, degrees, isclose, radians

from mathutils import Euler, Matrix, Vector

from ..problems import RefusedError

_ORDER = "ZXY"
_SKEW = 2e-3  # The cosine between two axes that still count as square.


def matrix_of(values, extent):
    """`extent` is the key that stretches it, if one does."""
    stretch = values[extent] if extent else 1.0
    stretch = stretch if isinstance(stretch, list) else [stretch] * 3
    angles = values.get("rotation", [0.0, values.get("yaw", 0.0), 0.0])
    return Matrix.LocRotScale(
        Vector(values["position"]), Euler(map(radians, angles), _ORDER), Vector(stretch)
    )


def changes(values, extent, matrix):
    """The values that must change to put it there. What has not moved keeps the numbers as they were written."""
    before, changed = matrix_of(values, extent), {}
    pairs = zip(before.translation, matrix.translation, strict=True)
    if not all(isclose(old, new, rel_tol=1e-6, abs_tol=5e-5) for old, new in pairs):
        changed["position"] = _rounded(matrix.translation)
    old_axes, axes = before.to_3x3().col, matrix.to_3x3().col
    if all((old - new).length <= 1e-5 * old.length for old, new in zip(old_axes, axes, strict=True)):
        return changed
    if extent:
        changed["rotation"], stretch = _turn_and_stretch(list(axes))
        changed[extent] = [abs(each) for each in stretch] if extent == "size" else stretch
        if extent == "scale" and len(set(stretch)) == 1:
            changed[extent] = stretch[0]
    elif "yaw" in values:
        (changed["yaw"],) = _rounded([degrees(atan2(axes[2].x, axes[2].z))], 3)
    return changed


def _turn_and_stretch(axes):
    stretch = [axis.length for axis in axes]
    if not all(1e-9 < each < 1e9 for each in stretch):
        raise RefusedError("has no thickness, or no end")
    units = [axis.normalized() for axis in axes]
    if any(abs(units[index - 1].dot(units[index])) > _SKEW for index in range(3)):
        raise RefusedError("is skewed, as when a turned child's parent is stretched")
    if units[0].cross(units[1]).dot(units[2]) < 0.0:  # Mirrored: along the axis that leaves the least turn.
        index = min((0, 2, 1), key=lambda each: units[each][each])
        units[index], stretch[index] = -units[index], -stretch[index]
    angles = Matrix(units).transposed().to_euler(_ORDER)
    return _rounded(map(degrees, angles), 3), [float(f"{each:.6g}") for each in _rounded(stretch, 5)]


def _rounded(numbers, places=4):
    return [round(each, places) + 0.0 for each in numbers]
