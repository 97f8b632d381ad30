"""What a scene file holds. Lengths are metres, angles are degrees, and Y is up."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from kickback.core.material import Texture

FORMAT = 1
FARTHEST = 8000  # Metres from the origin, along any axis.

Coordinate = Annotated[float, Meta(ge=-FARTHEST, le=FARTHEST)]
Length = Annotated[float, Meta(ge=0.001, le=2 * FARTHEST)]
Angle = Annotated[float, Meta(ge=-36000, le=36000)]
Count = Annotated[int, Meta(ge=1, le=1000)]
Colour = Annotated[str, Meta(pattern=r"^#[0-9a-fA-F]{6}\Z")]
Name = Annotated[str, Meta(max_length=200)]
Point = tuple[Coordinate, Coordinate, Coordinate]
Size = tuple[Length, Length, Length]
Rotation = tuple[Angle, Angle, Angle]  # About X, Y and Z. That about Z is made first, and that about Y last.
Scale = float | tuple[float, float, float]  # Checked later: msgspec 0.23 misreads bounds in such a union.
Collision = Literal["box", "mesh", "none"]

_NOTHING = (0.0, 0.0, 0.0)


class Part(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Grid(Part, frozen=True, kw_only=True):
    """Copies along the world's axes, the first of which is at the thing's own position."""

    count: tuple[Count, Count, Count]
    step: Point


class Thing(Part, frozen=True, kw_only=True):
    name: Name = ""  # For messages, and for scripts.
    position: Point = _NOTHING


class Scenery(Thing, frozen=True, kw_only=True):
    model: Name  # A glTF file in the scene's folder or below, or a built-in's name. Its origin is placed.
    rotation: Rotation = _NOTHING
    scale: Scale = 1.0
    grid: Grid | None = None
    collision: Collision = "mesh"


class Wall(Thing, frozen=True, kw_only=True):
    """A box, whose middle is placed."""

    size: Size
    rotation: Rotation = _NOTHING
    grid: Grid | None = None
    colour: Colour = "#e0c8a0"
    texture: Texture = "plaster"
    glow: Annotated[float, Meta(ge=0, le=8)] = 0.0
    solid: bool = True


class Spawn(Thing, frozen=True, kw_only=True):
    """Its position is of the feet."""

    kind: Name = "player"  # Or "ground" or "air", where waves come in; or an enemy, there from the start.
    yaw: Angle = 0.0


class Breakable(Thing, frozen=True, kw_only=True):
    """A model placed as scenery is; or without one, a box placed as a wall is."""

    model: Name = ""
    size: Size = (1.0, 1.0, 1.0)
    rotation: Rotation = _NOTHING
    scale: Scale = 1.0
    grid: Grid | None = None
    colour: Colour = "#c08850"
    texture: Texture = "planks"
    health: Annotated[float, Meta(gt=0, le=1e6)] = 60.0
    explodes: bool = False


class Prop(Thing, frozen=True, kw_only=True):
    """Something from the spawn menu, standing on its position. Only a playground has them."""

    kind: Name
    yaw: Angle = 0.0
    grid: Grid | None = None


class Lamp(Thing, frozen=True, kw_only=True):
    colour: Colour = "#ffe8c8"
    reach: Annotated[float, Meta(ge=0.1, le=200)] = 8.0
    power: Annotated[float, Meta(ge=0, le=20)] = 1.0


class Place(Part, frozen=True, kw_only=True):
    """For scripts: a point or, with a size, a box round it."""

    name: Name
    position: Point = _NOTHING
    size: Size | None = None
    yaw: Angle = 0.0


class View(Thing, frozen=True, kw_only=True):
    """An eye, for pictures and menus."""

    yaw: Angle = 0.0
    pitch: Annotated[float, Meta(ge=-90, le=90)] = 0.0


class Wave(Part, frozen=True, kw_only=True):
    name: Name = ""
    enemies: Annotated[dict[Name, Count], Meta(min_length=1)]
    at_once: Annotated[int, Meta(ge=1, le=200)] = 6


class Ground(Part, frozen=True, kw_only=True):
    """A floor round the origin, with its top at height 0."""

    size: tuple[Length, Length] = (2000.0, 2000.0)
    colour: Colour = "#78b048"
    texture: Texture = "grass"


class Scene(Part, frozen=True, kw_only=True):
    format: int = FORMAT
    name: Name = ""
    summary: Name = ""
    base: Name = ""  # A level's id, or a .map beside the scene, that it is a layer over.
    mood: Name = ""  # The base's, or "day".
    music: Name = ""

    # These three are a base's own business.
    mode: Literal["playground", "fight"] | None = None  # A fight if it has waves or enemies.
    ground: Ground | bool = True
    waves: tuple[Wave, ...] = ()

    models: tuple[Scenery, ...] = ()
    walls: tuple[Wall, ...] = ()
    spawns: tuple[Spawn, ...] = ()
    breakables: tuple[Breakable, ...] = ()
    props: tuple[Prop, ...] = ()
    lamps: tuple[Lamp, ...] = ()
    places: tuple[Place, ...] = ()
    views: tuple[View, ...] = ()
