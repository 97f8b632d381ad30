"""An entity whose keys are read as values. A bad value earns a warning, and its default is used."""

from math import isfinite

from kickback.core.brush import Bounds, bounds_of_model
from kickback.core.model import Model
from kickback.core.vec import UP, Vec3, clamp
from kickback.formats.errors import unknown
from kickback.formats.maps import units
from kickback.formats.maps.classes import CLASSES, class_of
from kickback.formats.maps.limits import FARTHEST
from kickback.formats.maps.notes import Notes
from kickback.formats.maps.solids import solid_of
from kickback.formats.maps.surfaces import Contents
from kickback.formats.maps.syntax import EntityText

_ANGLE_UP, _ANGLE_DOWN = -1.0, -2.0


class Entity:
    def __init__(self, text: EntityText, notes: Notes) -> None:
        self.line, self.values = text.line, text.values
        self.classname = text.values.get("classname", "").lower()
        self.kind = class_of(self.classname)  # Its key in `CLASSES`, if we know it.
        self._lines, self._notes = text.lines, notes
        self._bounds: Bounds | None = None
        solids = [solid for brush in text.brushes if (solid := solid_of(brush, notes))]
        self.solids = [solid for solid in solids if solid.contents is not Contents.ORIGIN]
        marks = [solid.shape for solid in solids if solid.contents is Contents.ORIGIN]
        self.pivot = bounds_of_model(Model(marks)).centre() if marks else None

    def warn(self, cause: str, key: str = "") -> None:
        self._notes.warn(self._lines.get(key, self.line), f"{self.classname[:40] or 'an entity'}: {cause}")

    def text(self, key: str) -> str:
        return self.values.get(key, "")

    def prose(self, key: str) -> str:
        """As one line that is fit to show."""
        text = self.text(key).replace("\\n", " ")
        return " ".join("".join(each if each.isprintable() else " " for each in text).split())[:160]

    def choice(self, key: str) -> str:
        spec = CLASSES[self.kind or ""].keys[key]
        value = self.text(key).lower()
        if value and value not in spec.choices:
            self.warn(str(unknown(key, value, filter(None, spec.choices))), key)
        return value if value and value in spec.choices else str(spec.default)

    def number(self, key: str, like: str = "") -> float:
        """`like` is a key whose range and default it has, if its class does not list it."""
        spec = CLASSES[self.kind or ""].keys[like or key]
        found = self.numbers(key, 1)
        if found is None or (found[0] == 0.0 and spec.low > 0.0):  # To Quake, 0 is unset.
            return float(spec.default)
        if not spec.low <= found[0] <= spec.high:
            self.warn(f"{key} must be from {spec.low:g} to {spec.high:g}, not {found[0]:g}", key)
            return float(spec.default)
        return found[0]

    def length(self, key: str) -> float:
        return self.number(key) * units.UNIT

    def numbers(self, key: str, *counts: int) -> list[float] | None:
        if not self.text(key):
            return None
        try:
            found = [float(word) for word in self.text(key).split()]
        except ValueError:
            found = []
        if len(found) in counts and all(isfinite(each) and abs(each) < 1e15 for each in found):
            return found
        wanted = "a number" if counts[0] == 1 else f"{counts[0]} numbers"
        self.warn(f"{key} must be {wanted}, not {self.text(key)!r:.40}", key)
        return None

    def flags(self) -> int:
        return int((self.numbers("spawnflags", 1) or [0.0])[0])

    def flag(self, name: str) -> bool:
        return bool(self.flags() & CLASSES[self.kind or ""].flags[name])

    def colour(self, key: str) -> str | None:
        """At full brightness, whether it is written from 0 to 1 or to 255."""
        parts = (self.numbers(key, 3, 4) or [0.0])[:3]
        if max(parts) <= 0.0:
            return None
        return "#" + bytes(round(255.0 * clamp(part / max(parts), 0.0, 1.0)) for part in parts).hex()

    def origin(self) -> Vec3 | None:
        found = self.numbers("origin", 3)
        if found and max(map(abs, found)) > FARTHEST:
            cause = f"an origin is past the limit of {FARTHEST:,} units"
            raise self._notes.refusal(self._lines["origin"], cause)
        return units.point(*found) if found else None

    def place(self) -> Vec3:
        """Its origin, else its brushes' middle, else the map's origin as in Quake."""
        return self.origin() or (self.bounds().centre() if self.solids else units.point(0.0, 0.0, 0.0))

    def angles(self) -> tuple[float, float]:
        """Pitch and yaw, in the map's degrees."""
        found = self.numbers("mangle", 3, 2) or self.numbers("angles", 3)
        return (found[0], found[1]) if found else (0.0, (self.numbers("angle", 1) or [0.0])[0])

    def yaw(self) -> float:
        return units.yaw(self.angles()[1])

    def heading(self) -> Vec3:
        pitch, yaw = self.angles()
        if pitch == 0.0 and yaw in (_ANGLE_UP, _ANGLE_DOWN):
            return UP if yaw == _ANGLE_UP else Vec3(0.0, -1.0, 0.0)
        return units.heading(pitch, yaw)

    def bounds(self) -> Bounds:
        self._bounds = self._bounds or bounds_of_model(Model([solid.shape for solid in self.solids]))
        return self._bounds

    def model(self) -> Model:
        """Its brushes as a body: only the solid ones and the sky collide."""
        shapes = []
        for solid in self.solids:
            shapes.append(solid.shape.copy())
            shapes[-1].solid = solid.contents in (Contents.SOLID, Contents.SKY)
        return Model(shapes)
