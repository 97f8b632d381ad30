from dataclasses import replace

import pytest
from stills import COURT, FLOOR, SIZE, changed

from kickback import Command
from kickback.core.air import Air, Motes
from kickback.core.brush import Bounds
from kickback.core.material import Material
from kickback.core.shapes import block
from kickback.core.vec import Vec3
from kickback.sim.nature.snow import SnowCover
from kickback.sim.props.sandbox import Sandbox
from kickback.view.render.view import View

COVER = SnowCover(id="snow", bounds=Bounds(Vec3(-16.0, 0.0, -16.0), Vec3(16.0, 0.22, 16.0)))
BURIED = block((-3, 0, 7), (3, 0.12, 9)).paint(Material("#ff0000"))
SNOWY = replace(COURT, chunks=(FLOOR,), sandbox=Sandbox(features=(COVER,)))
NEAR = View(Vec3(0.0, 4.0, 11.0), 0.0, -1.0, 1.4, (0, 0, *SIZE))
FAR = View(Vec3(0.0, 30.0, 12.0), 0.0, -1.4, 0.3, (0, 0, *SIZE))


def walk(court):
    for _ in range(150):
        court.step(Command(move=(0, 1)))


@pytest.mark.parametrize("view", [NEAR, FAR], ids=["near", "far"])
@pytest.mark.parametrize("quality", ["low", "medium", "high"])
def test_footprints_show_along_the_way_that_was_walked_and_go_with_a_reset(studio, quality, view):
    court = studio(SNOWY, quality)
    fresh = court.picture(view)
    walk(court)
    prints = changed(fresh, court.picture(view))
    assert prints[:, 135:185].sum() > 100
    assert prints[:, :120].sum() + prints[:, 200:].sum() < 10
    court.step(Command(action="reset_world"))
    assert changed(fresh, court.picture(view))[prints].mean() < 0.1  # Where they now stand is left.


def test_what_is_under_the_snow_shows_only_in_a_hollow(studio):
    court = studio(replace(SNOWY, chunks=(FLOOR + BURIED,)))

    def red():
        picture = court.picture(NEAR)
        return (picture[..., 0] > picture[..., 2] + 60).sum()

    assert red() == 0
    walk(court)
    assert red() > 20


def test_motes_that_keep_to_a_place_are_seen_only_from_it(studio):
    flakes = Motes(
        colour="#ff0000", size=0.05, glow=1.0, within=Bounds(Vec3(-5.0, 0.0, 5.0), Vec3(5.0, 9.0, 15.0))
    )
    clear, snowing = studio(COURT), studio(replace(COURT, air=Air(motes=(flakes,))))
    assert changed(clear.picture(NEAR), snowing.picture(NEAR)).sum() > 20
    assert changed(clear.picture(FAR), snowing.picture(FAR)).sum() == 0
