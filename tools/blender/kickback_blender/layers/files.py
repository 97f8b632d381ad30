"""A layer's file, and the model files that must lie in its folder."""

import filecmp
import json
import os
import shutil
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from urllib.parse import unquote

from ..problems import RefusedError

SUFFIX = ".scene.json"
MODELS = "models"


def is_layer(name):
    return name.lower().endswith(SUFFIX)


def is_model_file(name):
    return name.lower().endswith((".glb", ".gltf"))


def named(name, folder):
    """The file that a layer means. One that was written on Windows may have backslashes."""
    return folder / name.replace("\\", "/")


def read(path):
    try:
        document = json.loads(path.read_bytes())
    except (ValueError, RecursionError) as error:
        raise RefusedError(f"{path.name} is not valid JSON", str(error)) from None
    if not isinstance(document, dict):
        raise RefusedError(f"{path.name} is not a scene")
    return document


def text_of(document):
    """A line for each thing, so that it can be edited by hand and compared."""

    def written(value):
        if isinstance(value, list) and value and isinstance(value[0], dict):
            return "[\n" + ",\n".join(f"    {written(each)}" for each in value) + "\n  ]"
        return json.dumps(value, ensure_ascii=False)

    return (
        "{\n" + ",\n".join(f"  {written(key)}: {written(value)}" for key, value in document.items()) + "\n}\n"
    )


@contextmanager
def draft_of(document, folder):
    """In the folder that its paths start from."""
    folder.mkdir(parents=True, exist_ok=True)
    draft = folder / f".draft-{os.getpid()}{SUFFIX}"
    try:
        draft.write_bytes(text_of(document).encode())
        yield draft
    finally:
        draft.unlink(missing_ok=True)


def unused(folder, stem, suffix, unless_same_as=None):
    for number in count(1):
        path = folder / f"{stem}{f'-{number}' if number > 1 else ''}{suffix}"
        if not path.exists() or (unless_same_as and filecmp.cmp(path, unless_same_as, shallow=False)):
            return path
    raise AssertionError


def brought_in(file, folder, below=MODELS):
    """Its name in a layer of that folder. One from elsewhere is copied in, and replaces nothing."""
    file, folder = file.resolve(), folder.resolve()
    if not file.is_relative_to(folder):
        parts = _parts_of(file)
        copy = unused(folder / below, file.stem, "") / file.name if parts else None
        copy = copy or unused(folder / below, file.stem, file.suffix, unless_same_as=file)
        for source, target in [(file, copy), *((file.parent / each, copy.parent / each) for each in parts)]:
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, target)
        file = copy
    return file.relative_to(folder).as_posix()


def _parts_of(file):
    """The buffers and pictures beside a .gltf."""
    document = read(file) if file.suffix.lower() == ".gltf" else {}
    uris = [each.get("uri", "data:") for each in document.get("buffers", []) + document.get("images", [])]
    parts = [Path(unquote(uri)) for uri in uris if not uri.startswith("data:")]
    return [part for part in parts if not part.anchor and ".." not in part.parts]
