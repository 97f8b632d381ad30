"""Files that playing leaves behind: replays and screenshots."""

from datetime import datetime
from io import BytesIO
from pathlib import Path

from PIL import Image as Picture

from kickback.formats.files import file_name, write_atomically
from kickback.formats.folders import data_folder
from kickback.formats.maps import is_map
from kickback.formats.replay import SUFFIX, Replay, save_replay

_LONGEST_NAME = 40


def keep_replay(replay: Replay) -> Path:
    level = replay.header.setup.level
    path = _fresh_path("replays", Path(level).stem[:_LONGEST_NAME] if is_map(level) else level, SUFFIX)
    save_replay(replay, path)
    return path


def keep_screenshot(picture: Picture.Image) -> Path:
    path, data = _fresh_path("screenshots", "kickback", ".png"), BytesIO()
    picture.save(data, "PNG", compress_level=1)
    write_atomically(path, data.getvalue())
    return path


def _fresh_path(folder: str, name: str, suffix: str) -> Path:
    stamp = datetime.now().strftime("%Y-%m-%d-%H%M%S-%f")[:-3]
    return data_folder() / folder / f"{file_name(name)}-{stamp}{suffix}"
