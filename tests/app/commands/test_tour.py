import re

import pytest
from terminal import kickback, output, report

from kickback.content.levels import PLACE_IDS


@pytest.mark.usefixtures("opengl")
def test_the_tour_shows_every_level_and_enemy_a_clip_and_each_bots_result(tmp_path):
    output(kickback("tour", "--out", tmp_path / "tour", "--quality", "low", "--size", "384x216"))
    page = (tmp_path / "tour/index.html").read_text("utf-8")
    sources = set(re.findall(r'src="([^"]+)"', page))
    assert all((tmp_path / "tour" / source).stat().st_size > 1000 for source in sources)
    assert {f"{level}.jpg" for level in PLACE_IDS} | {"clip.webp", "course.webp"} <= sources
    assert {f"enemy-{enemy}.jpg" for enemy in report("list", "enemies")} <= sources
    for bot in report("list", "bots"):
        for level in ("yard", "course"):
            assert re.search(f"<td>{level}</td><td>{bot}</td><td>(won|lost|timeout)</td>", page)
