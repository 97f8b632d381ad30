import pytest
from terminal import kickback, output, report

KEYS = {
    "compiled",
    "renderer",
    "frame_ms",
    "tick_ms",
    "floor_ms",
    "draw_calls",
    "enemies",
    "bodies",
    "rss_mb",
}


@pytest.mark.usefixtures("opengl")
def test_a_crowd_takes_no_more_draw_calls_than_an_arena():
    arena, crowd = (report("bench", scene, "--frames", 3, "--size", "160x90") for scene in ("arena", "crowd"))
    assert set(arena) >= KEYS
    assert set(arena["frame_ms"]) == set(arena["tick_ms"]) == {"mean", "p50", "p99"}
    assert crowd["enemies"] > 5 * arena["enemies"]
    assert 0 < arena["draw_calls"] == crowd["draw_calls"] <= 40


def test_without_rendering_it_has_the_same_keys():
    assert set(report("bench", "arena", "--no-render", "--frames", 3)) >= KEYS


def test_it_prints_a_table_by_zone_and_saves_every_frame(tmp_path):
    table = output(kickback("bench", "arena", "--no-render", "--frames", 7, "--csv", tmp_path / "frames.csv"))
    heading, *rows = (tmp_path / "frames.csv").read_text().splitlines()
    assert "\ntick " in table
    assert ("tick_ms" in heading, len(rows)) == (True, 7)
