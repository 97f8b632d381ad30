"""The site as a player meets it, and its runs beside the desktop's."""

from pathlib import Path

import numpy as np
from PIL import ImageFilter
from tabs import PLAYER, SIZE
from terminal import report

from kickback import Game
from kickback.app.commands import studio
from kickback.app.commands.simulate import simulate
from kickback.app.run import LiveRun
from kickback.bots.playback import Playback
from kickback.content.levels import LISTINGS
from kickback.formats.replay import load_replay, save_replay
from kickback.formats.settings import Settings

PINNED = sorted((Path(__file__).parents[1] / "formats").glob("pinned-*.kbr"))
IN_THE_PAGE = """
from pathlib import Path
from kickback import Game
from kickback.app.run import LiveRun
from kickback.bots.playback import Playback
from kickback.formats.replay import load_replay, save_replay

def verified(path):
    playback = Playback(load_replay(Path(path)))
    while not playback.finished():
        playback.step()
    return [playback.is_valid(), playback.game.state_hash()]

def record(level, ticks, path):
    run = LiveRun(Game(level, 5), "solid")
    for _ in range(ticks):
        run.step()
    save_replay(run.replay(), Path(path))
    return run.replay().header.result.hash
"""


def desktops_picture(host, replay):
    playback = Playback(replay)
    settings = Settings(quality="low", ambient_detail="off", hud="minimal")
    display = studio.darkroom(host, SIZE, settings)
    display.show(playback.game.world)
    while not playback.finished():
        playback.step()
        display.observe(playback.game.world)
    return studio.still(display, playback)


def difference(one, other):
    """Blurred, so that an edge one pixel over is none."""
    one, other = (np.asarray(each.filter(ImageFilter.BoxBlur(1)), int) for each in (one, other))
    return np.abs(one - other).max(axis=2).mean()


def test_a_player_starts_the_yard_plays_changes_a_setting_and_finds_it_kept(game, opengl, tmp_path):
    page, title = game.page, game.picture()
    game.choose("Arenas", "The Sunset Yard")
    game.take_mouse()
    assert game.value("__import__('kickback_later').unpacked()") == ""

    start, yaw = game.value(f"[{PLAYER}.position, app.world.players[0].pawn.yaw]")
    page.keyboard.down("w")
    game.until(f"{PLAYER}.position[2] < {start[2] - 2}")
    page.keyboard.up("w")
    page.mouse.move(240, 135)
    page.mouse.move(300, 135, steps=3)
    game.until(f"app.world.players[0].pawn.yaw != {yaw}")
    page.mouse.down()
    game.until("app.world.players[0].tally.shots")
    page.mouse.up()
    game.press("1")
    game.until(f"{PLAYER}.weapon == 'revolver' and not app.world.players[0].pawn.drawing")

    game.run(IN_THE_PAGE + "app.paused, app.ticker.blend = True, 1.0")
    game.frames()
    seen = game.picture()
    game.run("save_replay(app.run.replay(), Path('/tmp/played.kbr'))")
    (tmp_path / "played.kbr").write_bytes(game.read("/tmp/played.kbr"))
    verdict = report("replay", tmp_path / "played.kbr", "--verify")
    assert (verdict["valid"], verdict["hash"]) == (True, game.value("app.run.game.state_hash()"))
    expected = desktops_picture(opengl, load_replay(tmp_path / "played.kbr"))
    for name, picture in (("browser", seen), ("desktop", expected)):
        picture.save(tmp_path / f"{name}.png")
    assert difference(seen, expected) < 6.0 < difference(title, expected) / 4, tmp_path

    game.run("app.paused = False")
    page.evaluate("document.exitPointerLock()")  # Which is all that Esc does while it is locked.
    game.until("app.menu.depth and app.menu.page().title == 'Paused'")
    game.choose("Settings", "Display")
    game.select("Field of view")
    game.press("ArrowRight")
    fov = game.value("app.settings.fov")
    assert fov > Settings().fov
    assert game.open() == "running"
    assert game.value("app.settings.fov") == fov
    assert game.complaints == []
    assert [url for url in game.requests if not url.startswith((game.site, "blob:", "data:"))] == []


def test_every_mode_plays_out_the_same_here_and_on_the_desktop(game, tmp_path):
    game.run(IN_THE_PAGE + "from kickback.app.build import is_compiled")
    assert game.value("is_compiled()")
    act = tmp_path / "act.kbr"
    save_replay(simulate(LiveRun(Game("act1", wave=3), "solid"), 3600), act)  # Through a passage.
    for path in (*PINNED, act):
        game.write("/tmp/theirs.kbr", path.read_bytes())
        assert game.value("verified('/tmp/theirs.kbr')") == [True, load_replay(path).header.result.hash], path

    lesson = next(listing for listing in LISTINGS if listing.kind == "lesson")
    levels = [listing.id for listing in LISTINGS if listing.kind != "lesson" or listing is lesson]
    levels.remove("playground")  # Rapier's results repeat on one platform only.
    for level in levels:
        ending = game.value(f"record({level!r}, 900, '/tmp/ours.kbr')")
        (tmp_path / "ours.kbr").write_bytes(game.read("/tmp/ours.kbr"))
        playback = Playback(load_replay(tmp_path / "ours.kbr"))
        while not playback.finished():
            playback.step()
        assert (playback.is_valid(), playback.game.state_hash()) == (True, ending), level


def test_the_whole_site_is_within_its_size(built):
    """What is packed is compressed already, and the little else is counted as it is."""
    sizes = {path.name: path.stat().st_size for path in built.rglob("*") if path.is_file()}
    after_the_title = sum(size for name, size in sizes.items() if name.startswith("later_"))
    assert sum(sizes.values()) - after_the_title < 15e6
    assert sum(sizes.values()) < 20e6
