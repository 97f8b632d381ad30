"""The real process in a real window, with a real mouse."""

import time
import tomllib

from replays import commands_of, kept_replays
from screen import WINDOW, matching

from kickback.view.ui import dock_layout as dock
from kickback.view.ui.theme import ACCENT, INK

PIXELS = 0.76  # For each of the panels' units, in so small a window.
GRAVITY = dock.LIST_TOP + 7.5 * dock.ROW


def test_a_dragged_slider_changes_play_and_survives_saving_and_restarting(screen, home):
    home.mkdir()
    (home / "settings.toml").write_text('quality = "low"\nrender_scale = 0.25\nframe_rate = 30\n')

    def point(x, y):
        screen.do("mousemove", "--window", screen.window, round(x * PIXELS), round(y * PIXELS))

    def until_shown(what, colour, box, pixels):
        screen.until(what, lambda: matching(screen.grab().crop(box), colour).sum() > pixels)

    def open_panels():
        screen.launch(
            "play", "flat", SDL_AUDIODRIVER="none"
        )  # Making the sounds would take most of its time.
        screen.until_playing()
        screen.do("key", "F1")
        until_shown("the panels", INK, (0, 0, 300, 360), 30_000)
        screen.until("the cursor to be free", screen.cursor_can_leave)

    def until_gravity_is_marked():
        until_shown("a changed row", ACCENT, (120, 250, 220, 295), 40)

    open_panels()
    point(dock.SLIDER + dock.SLIDER_LENGTH / 2, GRAVITY)
    screen.do("mousedown", 1)
    for share in (0.4, 0.2, 0.1):
        point(dock.SLIDER + dock.SLIDER_LENGTH * share, GRAVITY)
    screen.do("mouseup", 1)
    until_gravity_is_marked()
    point(40, WINDOW[1] / PIXELS - 40)
    screen.do("click", 1)
    screen.until("the file", (home / "tuning.toml").exists)
    saved = tomllib.loads((home / "tuning.toml").read_text())
    gravity = saved["movement"]["gravity"]
    assert saved == {"movement": {"gravity": gravity}}
    assert 3 < gravity < 7
    screen.ask_to_close(screen.window)
    screen.until_quit()

    open_panels()
    until_gravity_is_marked()
    screen.do("key", "F1")
    screen.until_playing()
    time.sleep(5.5)  # A shorter run leaves no replay.
    screen.ask_to_close(screen.window)
    screen.until_quit()
    assert commands_of(kept_replays(home)[-1])[0].action == f"tune movement.gravity {gravity}"
