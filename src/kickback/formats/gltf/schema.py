"""The JSON of a glTF file, with the specification's defaults. What we do not use is passed over."""

from __future__ import annotations

from typing import Annotated, Any, Final, Literal

from msgspec import Meta, Struct, field

from kickback.formats.gltf.limits import LARGEST, MOST_NODES

Index = Annotated[int, Meta(ge=0, lt=2**31)]
Count = Annotated[int, Meta(ge=1, lt=2**31)]
Number = Annotated[float, Meta(ge=-LARGEST, le=LARGEST)]
Two = tuple[Number, Number]
Three = tuple[Number, Number, Number]
Four = tuple[Number, Number, Number, Number]
Interpolation = Literal["LINEAR", "STEP", "CUBICSPLINE"]
Wrap = int  # One of the three below. No code is a `Literal`, which would refuse 10497.0.

REPEAT: Final = 10497
CLAMP: Final = 33071
MIRROR: Final = 33648
TRIANGLES: Final = 4
STRIP: Final = 5
FAN: Final = 6
DTYPES: Final = {5120: "<i1", 5121: "<u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
WIDTHS: Final = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}


class Part(Struct, rename="camel", omit_defaults=True, kw_only=True):
    pass


class Named(Part, kw_only=True):
    name: str = ""
    extras: Any = None


class About(Part):
    version: str
    min_version: str = ""
    generator: str = ""


class Buffer(Part):
    byte_length: Index
    uri: str | None = None


class BufferView(Part):
    buffer: Index
    byte_length: Index
    byte_offset: Index = 0
    byte_stride: Annotated[int, Meta(ge=4, le=252)] | None = None
    target: int | None = None


class SparseIndices(Part):
    buffer_view: Index
    component_type: int
    byte_offset: Index = 0


class SparseValues(Part):
    buffer_view: Index
    byte_offset: Index = 0


class Sparse(Part):
    count: Count
    indices: SparseIndices
    values: SparseValues


class Accessor(Part):
    component_type: int
    count: Count
    type: str
    buffer_view: Index | None = None
    byte_offset: Index = 0
    normalized: bool = False
    sparse: Sparse | None = None
    min: list[float] | None = None
    max: list[float] | None = None


class Primitive(Part):
    attributes: dict[str, Index]
    indices: Index | None = None
    material: Index | None = None
    mode: Annotated[int, Meta(ge=0, le=6)] = TRIANGLES
    targets: list[dict[str, Index]] = []


class Mesh(Named):
    primitives: list[Primitive]
    weights: list[Number] = []


class Node(Named):
    children: list[Index] = []
    matrix: Annotated[list[Number], Meta(min_length=16, max_length=16)] | None = None
    translation: Three | None = None
    rotation: Four | None = None
    scale: Three | None = None
    mesh: Index | None = None
    skin: Index | None = None


class Scene(Named):
    nodes: list[Index] = []


class Skin(Named):
    joints: Annotated[list[Index], Meta(min_length=1, max_length=MOST_NODES)]
    inverse_bind_matrices: Index | None = None


class Target(Part):
    path: str
    node: Index | None = None


class Channel(Part):
    sampler: Index
    target: Target


class Keys(Part):
    input: Index
    output: Index
    interpolation: Interpolation = "LINEAR"


class Animation(Named):
    channels: list[Channel]
    samplers: list[Keys]


class TextureTransform(Part):
    offset: Two = (0.0, 0.0)
    rotation: Number = 0.0
    scale: Two = (1.0, 1.0)
    tex_coord: Index | None = None


class TextureExtensions(Part):
    transform: TextureTransform | None = field(default=None, name="KHR_texture_transform")


class TextureUse(Part):
    index: Index
    tex_coord: Index = 0
    extensions: TextureExtensions | None = None


class Texture(Part):
    source: Index | None = None
    sampler: Index | None = None


class Sampler(Part):
    wrap_s: Wrap = REPEAT
    wrap_t: Wrap = REPEAT


class Image(Part):
    uri: str | None = None
    buffer_view: Index | None = None
    mime_type: str | None = None


class Finish(Part):
    base_color_factor: Four = (1.0, 1.0, 1.0, 1.0)
    base_color_texture: TextureUse | None = None
    metallic_factor: Number = 1.0
    roughness_factor: Number = 1.0


class Strength(Part):
    emissive_strength: Number = 1.0


class MaterialExtensions(Part):
    strength: Strength | None = field(default=None, name="KHR_materials_emissive_strength")


class Material(Named):
    pbr_metallic_roughness: Finish | None = None
    emissive_factor: Three = (0.0, 0.0, 0.0)
    emissive_texture: TextureUse | None = None
    double_sided: bool = False
    alpha_mode: str = "OPAQUE"
    extensions: MaterialExtensions | None = None


class Document(Part):
    asset: About
    extensions_used: list[str] = []
    extensions_required: list[str] = []
    scene: Index | None = None
    scenes: list[Scene] = []
    nodes: list[Node] = []
    meshes: list[Mesh] = []
    materials: list[Material] = []
    textures: list[Texture] = []
    samplers: list[Sampler] = []
    images: list[Image] = []
    skins: list[Skin] = []
    animations: list[Animation] = []
    accessors: list[Accessor] = []
    buffer_views: list[BufferView] = []
    buffers: list[Buffer] = []
