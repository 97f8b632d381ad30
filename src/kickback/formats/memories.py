"""What a mod remembers from one run to the next: a small file of JSON for each."""

import json
from pathlib import Path

import msgspec

from kickback.formats.errors import InputError
from kickback.formats.files import file_name, is_file, read_text, write_atomically
from kickback.formats.folders import memories_folder

Value = bool | int | float | str
Memory = dict[str, Value]

LARGEST_NUMBER = 1e15


def memory_path(mod_id: str) -> Path:
    return memories_folder() / f"{file_name(mod_id)}.json"


def load_memory(path: Path) -> Memory:
    try:
        memory = msgspec.json.decode(read_text(path), type=Memory) if is_file(path) else {}
    except msgspec.DecodeError as error:
        raise InputError(f"{path} is damaged: {error}") from None
    if any(not isinstance(value, str) and abs(value) > LARGEST_NUMBER for value in memory.values()):
        raise InputError(f"{path} has a number past {LARGEST_NUMBER:g}")
    return memory


def save_memory(path: Path, memory: Memory) -> None:
    write_atomically(path, json.dumps(memory, indent=1).encode(), durable=False)
