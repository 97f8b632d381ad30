import pytest
from seat import Seat

from kickback import Game
from kickback.app.hosts.host import Pointer
from kickback.app.run import LiveRun
from kickback.formats.settings import load_settings

SETTINGS = {
    "Settings": {
        "Sensitivity": "sensitivity",
        "Distance a turn": "sensitivity",
        "Mouse DPI": "mouse_dpi",
        "Zoom sensitivity": "zoom_sensitivity",
        "Invert look": "invert",
        "Field of view": "fov",
        "Volume": "volume",
        "Music": "music_volume",
    },
    "Picture": {
        "Quality": "quality",
        "Render scale": "render_scale",
        "Antialiasing": "antialiasing",
        "Anisotropy": "anisotropy",
        "Ambient detail": "ambient_detail",
        "Fullscreen": "fullscreen",
        "Vsync": "vsync",
        "CRT": "crt",
        "Vertex snap": "vertex_snap",
    },
    "Comfort": {
        "Camera motion": "camera_motion",
        "Flashes": "flashes",
        "Sound visualizer": "sound_visualizer",
        "HUD": "hud",
        "Damage numbers": "damage_numbers",
        "Key overlay": "key_overlay",
    },
}


@pytest.fixture
def in_settings(gpu):
    seat = Seat(gpu, LiveRun(Game("flat")))
    seat.tap("Escape")
    seat.choose("Settings")
    return seat


@pytest.mark.parametrize("pick", [Seat.choose, Seat.click])
def test_the_menus_lead_everywhere_by_keys_and_by_mouse(gpu, pick):
    seat = Seat(gpu)
    for label, title in [("Settings", "Settings"), ("Controls", "Controls")]:
        seat.tap("Escape")
        pick(seat, label)
        assert seat.title == title
        pick(seat, "Back")
        assert seat.title == "Kickback"
    seat.tap("ArrowUp", "ArrowUp")
    pick(seat, "Difficulty")
    seat.tap("ArrowUp")
    pick(seat, "The Flat")
    assert (seat.title, seat.game.setup.level, seat.game.setup.difficulty) == (None, "flat", "violent")
    seat.tap("Escape")
    pick(seat, "Title screen")
    pick(seat, "Quit")
    assert not seat.app.running


@pytest.mark.parametrize("page", SETTINGS)
def test_every_setting_changes_and_is_saved(in_settings, page):
    seat = in_settings
    if seat.title != page:
        seat.choose(page)
    for label, name in SETTINGS[page].items():
        before = getattr(seat.app.settings, name)
        seat.select(label)
        seat.tap("ArrowLeft" if before else "ArrowRight")
        assert getattr(seat.app.settings, name) != before, label
    seat.app.close()
    saved, problems = load_settings()
    assert not problems
    assert all(getattr(saved, name) == getattr(seat.app.settings, name) for name in SETTINGS[page].values())


def test_sliders_follow_a_drag_beyond_either_end_and_save_what_loads(in_settings):
    seat = in_settings
    for label in ("Sensitivity", "Distance a turn", "Field of view", "Volume"):
        seat.frame(seat.place_of(label))
        seat.down("Mouse1")
        ends = set()
        for x in (-500, 500):
            seat.frame(Pointer(x, 0))
            ends.add(seat.app.settings)
        seat.up("Mouse1")
        seat.frame(Pointer(-500, 0))
        assert len(ends) == 2
        assert seat.app.menu.page().items[seat.app.menu.selected].share == pytest.approx(1.0, abs=0.001)
    seat.wait(0.6)
    assert load_settings()[0].fov == seat.app.settings.fov
    assert load_settings()[1] == []


def test_a_held_arrow_repeats(in_settings):
    in_settings.down("ArrowDown")
    in_settings.down("ArrowDown", repeat=True)
    assert in_settings.selected == "Mouse DPI"


def test_escape_steps_back_one_page_at_a_time(in_settings):
    in_settings.tap("Escape")
    assert in_settings.title == "Paused"
    in_settings.tap("Escape")
    assert in_settings.title is None


def test_a_click_beside_the_rows_chooses_nothing(gpu):
    seat = Seat(gpu, LiveRun(Game("flat")))
    seat.tap("Escape")
    seat.frame(Pointer(63, 35))
    seat.tap("Mouse1")
    assert seat.title == "Paused"


def test_a_settings_file_that_cannot_be_read_is_left_alone(in_settings, home):
    (home / "settings.toml").write_text("fov = = 3")
    in_settings.tap("ArrowRight")
    in_settings.wait(0.6)
    assert in_settings.app.settings.sensitivity == 2.55
    assert (home / "settings.toml").read_text() == "fov = = 3"


def test_clicking_a_left_arrow_goes_back(gpu):
    seat = Seat(gpu, size=(1280, 720))
    seat.frame(Pointer(294, seat.place_of("Difficulty").y))
    seat.tap("Mouse1")
    assert seat.app.settings.difficulty == "lenient"
