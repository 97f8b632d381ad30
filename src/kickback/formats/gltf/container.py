"""A file's JSON, and the bytes that it names: in a `.glb`, in a data address, or in files beside it."""

from __future__ import annotations

import struct
from base64 import b64decode
from codecs import BOM_UTF8
from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar
from urllib.parse import unquote

import msgspec

from kickback.formats.errors import InputError
from kickback.formats.files import file_within, read_limited
from kickback.formats.gltf.limits import MOST_BYTES, MOST_JSON_BRACKETS, MOST_JSON_BYTES
from kickback.formats.gltf.schema import Document

T = TypeVar("T")

_MAGIC = b"glTF"
_HEADER = struct.Struct("<4sII")  # Magic, version, length.
_CHUNK = struct.Struct("<I4s")  # Length, type.
_JSON, _BINARY = b"JSON", b"BIN\0"
_UNDERSTOOD = ("KHR_mesh_quantization", "KHR_texture_transform", "KHR_lights_punctual", "KHR_materials_")


def item(items: Sequence[T], index: int, what: str) -> T:
    if index >= len(items):
        raise InputError(f"it names {what} {index}, but has {len(items)}")
    return items[index]


class Container:
    def __init__(self, path: Path, data: bytes) -> None:
        self.files = [path]
        self._room = MOST_BYTES
        self._sources: dict[str, bytes] = {}
        self._binary: memoryview | None
        text, self._binary = _chunks(memoryview(data)) if data.startswith(_MAGIC) else (data, None)
        self.document = _decoded(bytes(text))

    def view(self, index: int) -> memoryview:
        view = item(self.document.buffer_views, index, "buffer view")
        data = self._buffer(view.buffer)[view.byte_offset : view.byte_offset + view.byte_length]
        if len(data) < view.byte_length:
            raise InputError(f"buffer view {index} runs past the end of buffer {view.buffer}")
        return data

    def copy_of(self, view: int) -> bytes:
        data = self.view(view)
        self._spend(len(data), f"buffer view {view}")  # Views may overlap.
        return bytes(data)

    def source(self, uri: str) -> bytes:
        if uri not in self._sources:
            self._sources[uri] = _embedded(uri) if uri.startswith("data:") else self._beside(unquote(uri))
        return self._sources[uri]

    def _beside(self, name: str) -> bytes:
        path = file_within(self.files[0].parent, name)
        self._spend(path.stat().st_size, f"{name!r:.100}")
        self.files.append(path)
        return read_limited(path, MOST_BYTES)

    def _spend(self, size: int, what: str) -> None:
        self._room -= size
        if self._room < 0:
            raise InputError(f"with {what}, its buffers and pictures pass the limit of {MOST_BYTES >> 20} MB")

    def _buffer(self, index: int) -> memoryview:
        buffer = item(self.document.buffers, index, "buffer")
        data = self.source(buffer.uri) if buffer.uri is not None else None if index else self._binary
        if data is None:
            raise InputError(f"buffer {index} has no address, and is not the binary chunk of a .glb")
        if len(data) < buffer.byte_length:
            raise InputError(f"buffer {index} is cut short: {len(data):,} bytes of {buffer.byte_length:,}")
        return memoryview(data)[: buffer.byte_length]


def packed(document: Document, binary: bytes) -> bytes:
    """As a `.glb`."""
    chunks = [(_JSON, msgspec.json.encode(document), b" "), (_BINARY, binary, b"\0")]
    padded = [(kind, data + filler * (-len(data) % 4)) for kind, data, filler in chunks if data]
    body = b"".join(_CHUNK.pack(len(data), kind) + data for kind, data in padded)
    return _HEADER.pack(_MAGIC, 2, _HEADER.size + len(body)) + body


def _chunks(data: memoryview) -> tuple[memoryview, memoryview | None]:
    """The first is the JSON, and the second may be the buffer. Any others are for extensions."""
    if len(data) < _HEADER.size + _CHUNK.size:
        raise InputError("it is cut short within its header")
    _, version, length = _HEADER.unpack_from(data)
    if version != 2:
        raise InputError(f"it is glTF version {version}; export it as 2.0")
    if len(data) < length:
        raise InputError(f"it is cut short: {len(data):,} bytes of {length:,}")
    found: list[memoryview] = []
    at = _HEADER.size
    for wanted in (_JSON, _BINARY):
        size, kind = _CHUNK.unpack_from(data, at) if at + _CHUNK.size <= length else (0, b"")
        if kind != wanted:
            break
        at += _CHUNK.size + size
        if at > length:
            raise InputError("one of its chunks runs past its end")
        found.append(data[at - size : at])
    if not found:
        raise InputError("its first chunk is not JSON")
    return found[0], found[1] if found[1:] else None


def _decoded(text: bytes) -> Document:
    if len(text) > MOST_JSON_BYTES:
        raise InputError(
            f"its JSON is larger than the limit of {MOST_JSON_BYTES >> 20} MB; save it as a .glb"
        )
    if text.count(b"{") + text.count(b"[") > MOST_JSON_BRACKETS:
        raise InputError(f"its JSON has more than the limit of {MOST_JSON_BRACKETS:,} lists and objects")
    try:
        # Not strictly, since the specification lets an integer be written as 100.0 or 1e2.
        document = msgspec.json.decode(text.removeprefix(BOM_UTF8), type=Document, strict=False)
    except msgspec.ValidationError as error:
        raise InputError(f"it is not glTF 2.0: {error}") from None
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise InputError(f"it is neither a .glb nor glTF's JSON in UTF-8: {error}") from None
    about = document.asset
    if not about.version.startswith("2.") or about.min_version not in ("", "2.0"):
        raise InputError(f"it is glTF version {about.min_version or about.version!r:.20}; export it as 2.0")
    for name in document.extensions_required:
        if not name.startswith(_UNDERSTOOD):
            raise InputError(f"it needs the extension {name!r:.60}; export it again without that")
    return document


def _embedded(uri: str) -> bytes:
    head, _, text = uri.partition(",")
    try:
        if head.endswith(";base64"):
            return b64decode(text, validate=True)
    except ValueError:
        pass
    raise InputError(f"the data embedded as {uri!r:.50} is not base64")
