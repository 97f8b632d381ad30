"""What the page does round the game: links, the pointer, pads, files, storage and failures.

Starting the game is slow, so each test that does so follows one visit through several of these.
"""

import pytest
from tabs import Tab

from kickback.formats.replay import load_replay

REFUSING_THE_POINTER = """
window.refusing = true;
addEventListener("mousedown", () => (refusing = false), true);
const ask = Element.prototype.requestPointerLock;
Element.prototype.requestPointerLock = function (options) {
  return refusing ? Promise.reject(new DOMException("", "SecurityError")) : ask.call(this, options);
};
"""
SLOW_WITH_THE_POINTER = """
const ask = Element.prototype.requestPointerLock;
Element.prototype.requestPointerLock = function () {
  window.grant = () => new Promise((granted) => {
    document.addEventListener("pointerlockchange", () => granted());
    ask.call(this);
  });
  return new Promise(() => {});
};
"""
PLUG_IN_A_PAD = """() => {
  window.rumbles = [];
  window.pad = {
    index: 0, connected: true, mapping: "standard", id: "Pad (Vendor: 054c Product: 09cc)",
    axes: [0, 0, 0, 0], buttons: Array.from({ length: 17 }, () => ({ value: 0 })),
    vibrationActuator: { playEffect: async (_, effect) => rumbles.push(effect) },
  };
  navigator.getGamepads = () => [pad, null];
}"""
FAIL_ONE_WRITE = """() => {
  const put = IDBObjectStore.prototype.put;
  window.written = 0;
  IDBObjectStore.prototype.put = () => {
    IDBObjectStore.prototype.put = function (...entry) {
      this.transaction.addEventListener("complete", () => written++);
      return put.apply(this, entry);
    };
    throw new DOMException("", "QuotaExceededError");
  };
}"""
NO_STORAGE = """
for (const name of ["localStorage", "indexedDB"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } });
}
"""
SET_A_RECORD = """
from datetime import UTC, datetime
from kickback.app.keeping.best_times import Entry
from kickback.formats.records import Record, load_records
app.keeper.times.add(Entry("course", "", "time", Record({}, (), 0, datetime.now(UTC))))
"""


def downloaded(tab, act, folder):
    with tab.page.expect_download() as download:
        act()
    path = folder / download.value.suggested_filename
    download.value.save_as(path)
    return path


def failure(tab):
    tab.page.wait_for_selector("body[data-state=failed]")
    return tab.page.text_content("#message")


def test_a_linked_run_waits_for_the_pointer_takes_a_pad_and_outlives_a_failed_write_and_its_tab(
    visitor, site, tmp_path
):
    tab = Tab(visitor, site)
    tab.page.add_init_script(REFUSING_THE_POINTER)
    assert tab.open("?level=flat&seed=7") == "running"
    tab.page.wait_for_selector("#prompt")
    assert tab.value("[app.world.tick, app.keys['slide']]") == [0, "C"]
    tab.page.mouse.click(240, 135)
    tab.until("app.world.tick > 300")  # Long enough to be kept.
    assert (tab.page.is_visible("#prompt"), tab.value("app.world.players[0].tally.shots")) == (False, 0)
    assert downloaded(tab, lambda: tab.press("F12"), tmp_path).read_bytes().startswith(b"\x89PNG")

    tab.page.evaluate(PLUG_IN_A_PAD)
    tab.until_told("connected")
    tab.page.evaluate("pad.buttons[7].value = 1")
    tab.page.wait_for_function("rumbles.length")
    assert tab.value("app.keys['fire']") == "R2"
    tab.page.evaluate("pad.connected = false")
    tab.until("app.paused")
    assert tab.complaints == []
    tab.page.evaluate(FAIL_ONE_WRITE)
    tab.run("app.launcher.show_title()")
    tab.until_told("is full")
    tab.page.wait_for_function("location.search == ''")
    tab.page.wait_for_function("written >= 2")  # The replay, and its mark as spare.
    tab.page.close()

    tab = Tab(visitor, site)
    unanswered = []  # The title waits for none of these.
    tab.page.route("**/later_*", lambda route: unanswered.append(route))
    assert tab.open("?level=<b>spir") == "running"
    tab.until_told("'<b>spir'; did you mean spire")
    tab.page.route("**/later_makers*", lambda route: route.fulfill(status=503))
    tab.press("F1")
    tab.until_told("has not arrived")
    assert [each for each in tab.complaints if "503" not in each] == []
    tab.complaints.clear()
    tab.choose("Replays", "The Flat")
    replay = downloaded(tab, lambda: tab.choose("Download"), tmp_path)
    assert load_replay(replay).header.setup.seed == 7
    tab.drop("shared.kbr", replay.read_bytes())
    tab.until("app.viewer is not None and app.world.tick")
    assert tab.complaints == []


def test_two_tabs_lose_no_records_and_a_lost_context_saves_first(game, visitor, site):
    other = Tab(visitor, site)
    other.page.add_init_script(
        "addEventListener('storage', (event) => event.stopImmediatePropagation())"
    )  # Unwarned.
    assert other.open() == "running"
    game.run(SET_A_RECORD.format(300))
    other.page.wait_for_function(
        "localStorage[`kickback${location.pathname}records.json`]?.includes('course')"
    )
    other.run(SET_A_RECORD.format(100))
    game.until("[run.ticks for run in load_records().board('course', '').top()] == [100, 300]")

    game.page.evaluate("window.loser = canvas.getContext('webgl2').getExtension('WEBGL_lose_context')")
    game.run("import js; app.change_settings(fov=71.0); js.loser.loseContext()")
    assert "The picture was lost" in failure(game)
    other.page.wait_for_function("JSON.stringify(localStorage).includes('fov = 71')")
    assert game.complaints + other.complaints == []


def test_with_no_storage_the_game_says_so_and_an_error_still_offers_its_evidence(visitor, site, tmp_path):
    tab = Tab(visitor, site)
    tab.page.add_init_script(NO_STORAGE + SLOW_WITH_THE_POINTER)
    assert tab.open() == "running"
    tab.until_told("not letting this site use its storage")
    tab.run("app.launcher.start_level('flat')")
    tab.page.wait_for_function("window.grant !== undefined")
    tab.run("app.draw = lambda: [][0]")
    assert "IndexError" in failure(tab)
    tab.page.evaluate("grant()")  # Too late: while the pointer is held, no button can be clicked.
    tab.page.wait_for_function("document.pointerLockElement === null")
    report, replay = (
        downloaded(tab, tab.page.get_by_text(f"Download the {what}").click, tmp_path)
        for what in ("report", "replay")
    )
    assert "Traceback" in report.read_text()
    assert load_replay(replay).header.setup.level == "flat"


@pytest.mark.parametrize(
    ("lack", "told"),
    [
        ("HTMLCanvasElement.prototype.getContext = () => null", "needs WebGL2"),
        ("delete window.WebAssembly", "needs WebAssembly"),
        ("window.fetch = async () => new Response('', { status: 404 })", "did not load"),
    ],
)
def test_a_browser_that_cannot_start_the_game_is_told_why(visitor, site, lack, told):
    visitor.add_init_script(lack)
    tab = Tab(visitor, site)
    assert tab.open() == "failed"
    assert told in failure(tab)


def test_a_page_whose_modules_are_gone_offers_a_reload(visitor, site):
    visitor.route("**/cover.js", lambda route: route.fulfill(status=404))
    tab = Tab(visitor, site)
    assert tab.open() == "failed"
    assert tab.page.get_by_text("Reload", exact=True).is_visible()


def test_a_phone_is_told_what_the_game_needs_before_it_is_downloaded(chromium, site):
    with chromium.new_context(has_touch=True, is_mobile=True) as phone:
        tab = Tab(phone, site)
        assert tab.open() == "failed"
        assert "no touch controls" in failure(tab)
        assert [url for url in tab.requests if url.endswith(".pack")] == []
