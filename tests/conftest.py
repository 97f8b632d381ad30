import gc
import os
from contextlib import closing

import pytest
from hypothesis import settings
from needs import need, need_x_tools

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "opengl" in item.fixturenames:
            item.add_marker("graphics")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the user's own settings, replays or caches."""
    monkeypatch.setenv("KICKBACK_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def pantry(tmp_path_factory):
    """One for the whole run, which its workers share."""
    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "pantry"
    folder.mkdir(exist_ok=True)
    return folder


@pytest.fixture(autouse=True)
def warm_cache(request, home, pantry, monkeypatch):
    """What one test bakes comes prebaked for the rest, unless they are marked `cold`."""
    if request.node.get_closest_marker("cold"):
        yield
        return
    monkeypatch.setenv("KICKBACK_PREBAKED", str(pantry))
    yield
    for path in home.glob("cache/*.bin"):
        path.replace(pantry / path.name)


@pytest.fixture(scope="session")
def opengl():
    """The one hidden window of this process. Every test that draws, here or in a command, asks for it."""
    from kickback.app.hosts.desktop import DesktopHost
    from kickback.formats.errors import UnavailableError

    try:
        host = DesktopHost((64, 64), visible=False, needs_display=False, dense=False)
    except UnavailableError as error:
        need(False, str(error))
    with closing(host):
        yield host


@pytest.fixture(scope="module")
def gpu(opengl):
    """The game never frees a display, and freezes its heap. Left alone, these tests would hold gigabytes."""
    yield opengl.gpu
    opengl.gpu.context.release("all")
    gc.unfreeze()
    gc.collect()
    opengl.gpu.shed_memory()


@pytest.fixture
def screen(opengl, tmp_path):
    from screen import Screen

    need_x_tools("Xvfb", "xdotool", "openbox", "wmctrl", "setxkbmap")
    with Screen(tmp_path) as screen:
        screen.boot()
        yield screen
