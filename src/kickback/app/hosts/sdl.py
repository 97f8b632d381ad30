"""SDL2, imported without the notice that its binaries print."""

import warnings

with warnings.catch_warnings():
    warnings.filterwarnings("ignore", "Using SDL2 binaries")
    import sdl2
    from sdl2 import sdlmixer

__all__ = ["last_error", "sdl2", "sdlmixer"]


def last_error() -> str:
    return str(sdl2.SDL_GetError().decode(errors="replace"))
