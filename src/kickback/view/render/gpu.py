"""The only module that knows zengl. Its buffers and images can grow, and draws follow them."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib.resources import files
from struct import pack
from types import SimpleNamespace
from typing import Any, Literal, NamedTuple
from weakref import WeakSet

import numpy as np
import zengl

DESKTOP_GLSL = "#version 330 core\n"
WEB_GLSL = "#version 300 es\n" + "".join(
    f"precision highp {kind};\n"
    for kind in ("float", "int", "sampler2D", "sampler2DArray", "sampler2DShadow")
)

Size = tuple[int, int]
Viewport = tuple[int, int, int, int]
Format = Literal["r8unorm", "rgba8unorm", "rgba16float", "rgba32float", "depth16unorm", "depth32float"]

_CLAMPED = {"wrap_x": "clamp_to_edge", "wrap_y": "clamp_to_edge"}
_SMOOTH = {"min_filter": "linear", "mag_filter": "linear"}
SAMPLERS: dict[str, dict[str, object]] = {
    "exact": {"min_filter": "nearest", "mag_filter": "nearest", **_CLAMPED},
    "smooth": {**_SMOOTH, **_CLAMPED},
    "shadow": {**_SMOOTH, **_CLAMPED, "compare_mode": "ref_to_texture", "compare_func": "lequal"},
    "tiled roughly": {"min_filter": "linear_mipmap_nearest", "mag_filter": "linear"},
    **{
        f"tiled {anisotropy}x": {
            "min_filter": "linear_mipmap_linear",
            "mag_filter": "linear",
            "max_anisotropy": anisotropy,
        }
        for anisotropy in (1, 4, 8, 16)
    },
}
_SOFTWARE = ("llvmpipe", "softpipe", "swiftshader")
_PREMULTIPLIED = {"enable": True, "src_color": "one", "dst_color": "one_minus_src_alpha"}
_KEEP_ALPHA = {"src_alpha": "zero", "dst_alpha": "one"}


class Gpu:
    def __init__(
        self,
        load_function: Callable[[str], int] | None,
        glsl_header: str = DESKTOP_GLSL,
        shed_memory: Callable[[], None] = lambda: None,
        trim_heap: Callable[[], None] = lambda: None,
        name: str = "",
    ) -> None:
        """With no `load_function` it draws on the page's canvas, whose card the host must `name`.

        `shed_memory` is the host's way to give back what loading has left behind, and `trim_heap` is the quick
        part of that.
        """
        self.shed_memory, self.trim_heap = shed_memory, trim_heap
        loader: Any = load_function and SimpleNamespace(load_opengl_function=load_function)
        zengl.init(loader)
        self.context = zengl.context()
        self.glsl_header = glsl_header
        self.name = name or self.context.info["renderer"]
        self.version = self.context.info["version"]
        self.most_samples = self.context.info["max_samples"]
        self.is_software = any(sign in self.name.lower() for sign in _SOFTWARE)
        self.draw_calls = 0
        self.rehearsing = False  # Drivers finish compiling a shader only when it first draws something.

    def begin_frame(self) -> None:
        self.context.new_frame(clear=False)
        self.draw_calls = 0

    def flush(self) -> None:
        """Sets the driver to work on what was drawn so far, while Python prepares the rest."""
        self.context.end_frame(clean=False)

    def end_frame(self) -> None:
        self.context.end_frame()


class Resource:
    """Something that draws are bound to. Replacing its storage makes them bind again."""

    def __init__(self, gpu: Gpu) -> None:
        self.gpu = gpu
        self.raw: Any = None
        self.users: WeakSet[Draw] = WeakSet()

    def release(self) -> None:
        for draw in self.users:
            draw.release()
        if self.raw is not None:
            self.gpu.context.release(self.raw)
            self.raw = None


class Buffer(Resource):
    def __init__(self, gpu: Gpu, size: int, role: Literal["vertex", "index", "uniform"] = "vertex") -> None:
        super().__init__(gpu)
        self._role = role
        self._allocate(size)

    @classmethod
    def of(cls, gpu: Gpu, data: bytes, role: Literal["vertex", "index"] = "vertex") -> Buffer:
        buffer = cls(gpu, len(data), role)
        buffer.write(data)
        return buffer

    def write(self, data: bytes, offset: int = 0) -> None:
        """Data that does not fit replaces the buffer, and what it held, with one twice the size."""
        if offset + len(data) > self.raw.size:
            self._allocate(2 * (offset + len(data)))
        if data:
            self.raw.write(data, offset)

    def _allocate(self, size: int) -> None:
        self.release()
        index, uniform = self._role == "index", self._role == "uniform"
        self.raw = self.gpu.context.buffer(bytes(max(size, 16)), index=index, uniform=uniform)


class Image(Resource):
    """A texture or a render target. With no size it stands for the window.

    One that is `mipmapped` is a square of four bytes a pixel, whose side is a power of two.
    """

    def __init__(
        self,
        gpu: Gpu,
        size: Size | None,
        form: Format = "rgba8unorm",
        *,
        samples: int = 1,
        layers: int = 0,
        mipmapped: bool = False,
    ) -> None:
        super().__init__(gpu)
        self._form, self._samples, self._layers, self._mipmapped = form, samples, layers, mipmapped
        self.size: Size | None = None
        self.resize(size)

    def resize(self, size: Size | None) -> None:
        if size == self.size:
            return
        self.release()
        self.size = size
        if size is not None:
            levels = max(size).bit_length() if self._mipmapped else 1
            self.raw = self.gpu.context.image(size, self._form, None, self._samples, self._layers, levels)

    def write(self, data: bytes, size: Size | None = None, offset: Size | None = None) -> None:
        self.raw.write(data, size, offset)
        if self._mipmapped:
            self._write_mipmaps(data)

    def write_rows(self, pixels: bytes) -> None:
        """As many as there are, of four bytes a pixel."""
        width = self.raw.size[0]
        self.write(pixels, (width, len(pixels) // (4 * width)))

    def clear(self) -> None:
        self.raw.clear()

    def copy_to(self, target: Image, size: Size | None = None) -> None:
        """Stretched to `size`, if that is given."""
        self.gpu.draw_calls += 1
        self.raw.blit(target.raw, size=size, filter=size not in (None, self.size))

    def read(self) -> bytes:
        """Its pixels, bottom row first."""
        return bytes(self.raw.read())

    def _write_mipmaps(self, data: bytes) -> None:
        """Mesa's software renderer would draw a scene for each level of each layer, and keep their memory."""
        side = self.raw.size[0]
        pixels = np.frombuffer(data, np.uint8).reshape(-1, side, side, 4)
        for level in range(1, side.bit_length()):
            rows = np.add(pixels[:, ::2], pixels[:, 1::2], dtype=np.float32)
            pixels = np.rint((rows[:, :, ::2] + rows[:, :, 1::2]) / 4).astype(np.uint8)
            self.raw.write(pixels.tobytes(), level=level)


class Stream(NamedTuple):
    """Attributes from a buffer, in zengl's notation: `3f 4nu1`, with `/i` for one record an instance."""

    buffer: Buffer
    layout: str
    locations: Sequence[int]


class Draw:
    """One shader with all that it reads and writes. The file's `VERTEX` and `FRAGMENT` halves are both used."""

    def __init__(
        self,
        gpu: Gpu,
        shader: str,
        targets: Sequence[Image],
        *,
        defines: Sequence[str] = (),
        streams: Sequence[Stream] = (),
        indices: Buffer | None = None,
        blocks: Mapping[str, Buffer] | None = None,
        textures: Mapping[str, tuple[Image, str]] | None = None,
        vectors: Sequence[str] = (),
        strip: bool = False,
        cull: bool = False,
        blend: bool = False,
        writes_depth: bool = True,
        tests_depth: bool = True,
    ) -> None:
        gpu.trim_heap()  # A driver reserves far more than it touches, which is free only on pages given back.
        self._gpu, self._targets, self._streams, self._indices = gpu, targets, streams, indices
        self._blocks, self._textures = blocks or {}, textures or {}
        self._values = {name: pack("4f", 0.0, 0.0, 0.0, 0.0) for name in vectors}
        header = gpu.glsl_header + "".join(f"#define {define}\n" for define in defines)
        # As an include, the source is shared by all its draws, and zengl does not dedent it for each.
        self._options: dict[str, Any] = {
            "vertex_shader": f'{header}#define VERTEX\n#include "source"',
            "fragment_shader": f'{header}#define FRAGMENT\n#include "source"',
            "includes": {"source": _source(shader + ".glsl")},
            "uniforms": dict.fromkeys(vectors) or None,
            "topology": "triangle_strip" if strip else "triangles",
            "cull_face": "back" if cull else "none",
            "blend": _PREMULTIPLIED | _KEEP_ALPHA if blend else None,
        }
        if any(target.raw is not None and target.raw.format.startswith("depth") for target in targets):
            self._options["depth"] = {"func": "lequal" if tests_depth else "always", "write": writes_depth}
        self._pipeline: Any = None
        self._rehearsed = False
        for resource in self._resources():
            resource.users.add(self)
        self._bind()

    def set(self, name: str, x: float, y: float = 0.0, z: float = 0.0, w: float = 0.0) -> None:
        self._values[name] = pack("4f", x, y, z, w)

    def __call__(self, viewport: Viewport, vertices: int, instances: int = 1, first: int = 0) -> None:
        pipeline = self._pipeline or self._bind()
        instances = max(instances, self._gpu.rehearsing)
        for name, value in self._values.items():
            pipeline.uniforms[name][:] = value
        pipeline.viewport = viewport
        pipeline.vertex_count, pipeline.instance_count, pipeline.first_vertex = vertices, instances, first
        pipeline.render()
        self._gpu.draw_calls += 1

    def rehearse(self) -> None:
        """Has the driver compile it now, if it may not be drawn for a while. Call it between frames."""
        self._gpu.begin_frame()  # Outside one, OpenGL's state differs, and Mesa would compile for that.
        self((0, 0, 1, 1), 3)
        self._rehearsed = True

    def awaits_rehearsal(self) -> bool:
        return self._pipeline is not None and not self._rehearsed

    def release(self) -> None:
        if self._pipeline is not None:
            self._gpu.context.release(self._pipeline)
            self._pipeline = None

    def _resources(self) -> list[Resource]:
        return [
            *self._targets,
            *(stream.buffer for stream in self._streams),
            *([self._indices] if self._indices else []),
            *self._blocks.values(),
            *(image for image, _ in self._textures.values()),
        ]

    def _bind(self) -> Any:
        layout: list[Any] = [
            {"name": name, "binding": binding}
            for names in (self._blocks, self._textures)
            for binding, name in enumerate(names)
        ]
        resources: list[Any] = [
            {"type": "uniform_buffer", "binding": binding, "buffer": buffer.raw}
            for binding, buffer in enumerate(self._blocks.values())
        ]
        resources += [
            {"type": "sampler", "binding": binding, "image": image.raw, **SAMPLERS[sampler]}
            for binding, (image, sampler) in enumerate(self._textures.values())
        ]
        self._pipeline = self._gpu.context.pipeline(
            layout=layout,
            resources=resources,
            framebuffer=[target.raw for target in self._targets if target.raw is not None] or None,
            viewport=(0, 0, 1, 1),
            vertex_buffers=[
                binding
                for stream in self._streams
                for binding in zengl.bind(stream.buffer.raw, stream.layout, *stream.locations)
            ],
            index_buffer=self._indices.raw if self._indices else None,
            **self._options,
        )
        return self._pipeline


@cache
def _source(name: str) -> str:
    """With all that it includes, however deep. zengl keeps a copy for each draw, so comments and indents go."""
    text = re.sub(r"(?m)^ +|//.*", "", (files(__package__) / "shaders" / name).read_text("utf-8"))
    return re.sub(r'#include "(.+)"', lambda include: _source(include[1]), text)
