"""Mods, models and tuning in a page. It is one visit, since each costs seconds."""

from io import BytesIO

import numpy as np
from PIL import Image
from tabs import Tab

from kickback.content.samples import sample_path
from kickback.formats.gltf.reading import read_gltf
from kickback.formats.gltf.writing import glb_of

MODS = "app.run.game.mods"
RUNAWAYS = {
    "local n = 0\nwhile true do pcall(function() while true do end end) end": "mine.lua:2: it ran for too long",
    "local t = {}\n\nwhile true do t[#t + 1] = ('x'):rep(100000) .. #t end": "mine.lua:3: it used more than",
    "local function deeper() return ('a'):gsub('a', deeper) end\ndeeper()": "mine.lua:1: ",
}
NOTE_WHAT_IS_LEFT_TO_THE_BROWSER = """() => {
  window.left = [];
  addEventListener("keydown", (event) => event.defaultPrevented || event.key === "Control" || left.push(event.key));
}"""
KEPT = """() => new Promise((resolve) => {
  indexedDB.open(`kickback${location.pathname}saves`).onsuccess = ({ target: { result } }) => {
    result.transaction("files").objectStore("files").getAllKeys().onsuccess = ({ target }) => resolve(target.result);
  };
})"""
TEXELS = [[[255, 0, 0, 255], [0, 128, 0, 255]], [[0, 0, 255, 255], [9, 8, 7, 255]]]


def textured_model():
    asset, png = read_gltf(sample_path("farmstead").with_name("bale.glb")), BytesIO()
    Image.fromarray(np.array(TEXELS, np.uint8)).save(png, "PNG")
    for surface in asset.surfaces:
        surface.image = png.getvalue()
    for primitive in (each for mesh in asset.meshes for each in mesh.primitives):
        primitive.uvs = np.zeros((len(primitive.positions), 2), np.float32)
    return glb_of(asset), png.getvalue()


def test_a_maker_plays_a_linked_mod_mends_a_script_tunes_and_drops_a_model(visitor, site):
    tab = Tab(visitor, site)
    assert tab.open("?mod=toys&level=flat") == "running", tab.complaints
    tab.take_mouse()
    tab.until(f"{MODS}.actions")
    tab.press("h")
    tab.until("len(app.run.game.props) > 5")

    for script, told in RUNAWAYS.items():
        tab.drop("mine.lua", script.encode())
        tab.until(f"{told!r} in app.notice")
    tab.drop("mine.lua", b"hud.text('mine', 'Mended') remember('best', 7)")
    tab.until(f"'Mended' in [each.text for each in {MODS}.texts] and not {MODS}.problems")
    assert tab.value("len(app.run.game.props)") > 5  # It is the same run still.

    tab.page.evaluate(NOTE_WHAT_IS_LEFT_TO_THE_BROWSER)
    tab.press("F1")
    tab.until("app.tuner.has_input()")
    tab.run("app.tuner.live.change({'movement.gravity': 12.5})")
    tab.frames()
    tab.press("Control+s")
    tab.page.wait_for_function("JSON.stringify(localStorage).includes('gravity = 12.5')")
    assert tab.page.evaluate("left") == []
    tab.press("F1")

    model, png = textured_model()
    tab.drop("crate.glb", model)
    tab.until_told("crate")
    tab.run("from kickback.formats.gltf.colours import pixels")
    assert tab.value(f"pixels({png!r}).tolist()") == TEXELS
    kept = {path.removeprefix("/home/kickback/") for path in tab.page.evaluate(KEPT)}
    assert {"mods/mine.lua", "memories/mine.json", "models/crate.glb"} <= kept
    assert tab.value("app.run.game.__class__('farmstead').world.stage.level.name") == "The Farmstead"
    assert tab.complaints == []
