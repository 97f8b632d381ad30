"""Where a user's files live."""

import os
from pathlib import Path

import platformdirs


def config_folder() -> Path:
    return _home() or platformdirs.user_config_path("kickback", appauthor=False)


def tuning_path() -> Path:
    return config_folder() / "tuning.toml"


def data_folder() -> Path:
    return _home() or platformdirs.user_data_path("kickback", appauthor=False)


def replays_folder() -> Path:
    return data_folder() / "replays"


def ghosts_folder() -> Path:
    return data_folder() / "ghosts"


def mods_folder() -> Path:
    return data_folder() / "mods"


def memories_folder() -> Path:
    return data_folder() / "memories"


def models_folder() -> Path:
    return data_folder() / "models"


def characters_folder() -> Path:
    return data_folder() / "characters"


def cache_folder() -> Path:
    home = _home()
    return home / "cache" if home else platformdirs.user_cache_path("kickback", appauthor=False)


def _home() -> Path | None:
    home = os.environ.get("KICKBACK_HOME")
    return Path(home).expanduser() if home else None
