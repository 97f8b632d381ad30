"""`doctor`: what works on this machine, and what to install for the rest."""

from contextlib import closing
from importlib import import_module
from importlib.metadata import version

from kickback.app.build import INTERPRETED, describe_system, is_compiled
from kickback.app.hosts.desktop import DesktopHost
from kickback.app.hosts.headset import NoVoiceError
from kickback.app.hosts.sdl_audio import NoSoundDeviceError, open_mixer
from kickback.app.hosts.sdl_pads import pad_names
from kickback.core.rigid import NoEngineError, open_engine
from kickback.formats.errors import UnavailableError
from kickback.formats.folders import data_folder
from kickback.formats.packs import shelf
from kickback.formats.settings import load_settings, settings_path


def examine() -> dict[str, object]:
    return {
        "version": version("kickback"),
        "python": describe_system(),
        "compiled": is_compiled(),
        "build": "compiled" if is_compiled() else INTERPRETED,
        **_graphics(),
        "sound": _sound(),
        "voice": _voice(),
        "physics": _physics(),
        "pads": pad_names(),
        "packs": "; ".join([*(each.edition for each in shelf().packs.values()), *shelf().problems]) or "none",
        "settings": "; ".join(load_settings()[1]) or str(settings_path()),
        "replays": str(data_folder() / "replays"),
    }


def _graphics() -> dict[str, object]:
    try:
        with closing(DesktopHost((64, 64), visible=False, needs_display=False, dense=False)) as host:
            display = "found" if host.on_screen else "none; shot, record, tour and bench work without one"
            return {"graphics": f"{host.gpu.name}, OpenGL {host.gpu.version}", "display": display}
    except UnavailableError as error:
        return {"graphics": f"{error}. sim and replay --verify work without it"}


def _physics() -> str:
    try:
        open_engine()
    except NoEngineError as error:
        return f"none, so there is no playground: {error}"
    return f"Rapier {version('rapier3d')}"


def _voice() -> str:
    """The microphone stays shut."""
    try:
        import_module("kickback.app.hosts.sdl_headset")
    except NoVoiceError as error:
        return f"none. {error}"
    return f"Opus through PyAV {version('av')}"


def _sound() -> str:
    try:
        with closing(open_mixer()) as mixer:
            return mixer.describe()
    except NoSoundDeviceError as error:
        return f"none, so the game is silent: {error}"
