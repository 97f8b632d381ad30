from dataclasses import replace

import pytest
from stills import SIZE, changed
from woodcutter import BIRCH, MEADOW, PARK, Woodcutter

from kickback import Command
from kickback.content.levels.playground.world.land import AIRFIELD, TERRAIN
from kickback.content.levels.playground.world.nature_park import GRASS, MIDDLE
from kickback.content.levels.playground.world.nature_park_plants import PINE
from kickback.core.trig import TAU
from kickback.core.vec import Vec3
from kickback.sim.nature.forest_plan import Grove, Plant
from kickback.sim.props.sandbox import Sandbox
from kickback.view.render.view import View

QUALITIES = ["low", "medium", "high"]


def field_of(*features):
    return replace(PARK, sandbox=Sandbox(features=features))


def looking(eye, yaw=0.0, pitch=0.0):
    return View(eye, yaw, pitch, 1.2, (0, 0, *SIZE))


def down_on(point, height=2.5):
    return looking(point.raised(height), pitch=-1.3)


def wait(shots, ticks):
    for _ in range(ticks):
        shots.step()


@pytest.mark.parametrize("sway", [PINE.sway, 0.0])
def test_the_wind_moves_a_tree(studio, sway):
    shots = studio(field_of(Grove(id="pine", plants=(Plant(replace(PINE, sway=sway), MIDDLE),))), "low")
    view = looking(MIDDLE + Vec3(0.0, 16.0, 5.0), pitch=-1.0)
    before = shots.picture(view)
    wait(shots, 70)
    moved = changed(before, shots.picture(view)).sum()
    assert moved > 200 if sway else moved == 0


def test_a_tree_gains_its_detail_as_soon_as_the_window_grows(studio):
    shots = studio(field_of(Grove(id="pine", plants=(Plant(PINE, MIDDLE),))), "low")
    view = looking(MIDDLE + Vec3(0.0, 5.0, 12.0))
    detailed = shots.picture(view)
    shots.picture(looking(view.eye, yaw=2.0))
    shots.picture(view.scaled(0.1))
    assert not changed(detailed, shots.picture(view)).any()


@pytest.mark.parametrize("quality", QUALITIES)
def test_grass_waves_in_the_wind_and_bends_from_legs(studio, quality):
    shots, spot = studio(field_of(GRASS), quality), MIDDLE + Vec3(4.0, 0.0, 6.0)
    start, view = shots.game.snapshot(), down_on(spot)

    def later(feet):
        shots.game.restore(start)
        shots.game.place(0, feet.triple())
        wait(shots, 60)
        return shots.picture(view)

    first, alone = shots.picture(view), later(spot + Vec3(30.0, 0.0, 0.0))
    assert changed(first, alone).mean() > 0.01
    bent = changed(alone, later(spot))  # No figure is drawn, so only the grass can differ.
    middle = bent[:, SIZE[0] // 2 - 110 : SIZE[0] // 2 + 110]
    assert middle.sum() > 150
    assert middle.sum() > 0.95 * bent.sum()


def test_grass_grows_on_open_ground_and_keeps_off_roads_and_plots(studio):
    shots = studio(field_of(GRASS), "medium")
    views = [
        down_on(at)
        for at in (TERRAIN.on_ground(120, 110), Vec3(-90.0, 0.0, 0.0), AIRFIELD.low + Vec3(20.0, 0.0, 5.0))
    ]
    before = [shots.picture(view) for view in views]
    wait(shots, 60)
    assert [
        bool(changed(old, shots.picture(view)).any()) for old, view in zip(before, views, strict=True)
    ] == [True, False, False]


@pytest.mark.parametrize("quality", ["low", "medium"])
def test_a_tree_is_notched_and_falls_and_takes_its_shadow_and_a_reset_brings_both_back(studio, quality):
    supplies, forest = PARK.sandbox.features[:2]
    lone = replace(forest, trees=(BIRCH,), fires=(), chimneys=())
    shots = studio(replace(PARK, sandbox=replace(PARK.sandbox, features=(supplies, lone))), quality)
    cutter = Woodcutter(shots.game)
    bark, above = (
        looking(BIRCH.hinge + Vec3(1.0, 0.0, -0.6), TAU / 3),
        down_on(BIRCH.hinge + Vec3(5.0, 0.0, -5.0), 9.0),
    )
    shade = BIRCH.plant.foot + Vec3(4.2, 0.0, -4.7)

    def light():
        return shots.colour_at(*shade.triple(), view=above).sum()

    cutter.take_the_axe()
    cutter.walk_to(BIRCH.hinge, 1.5)
    shaded, whole, wounds = light(), shots.picture(bark), []
    for _ in range(3):
        cutter.swing_at(BIRCH.hinge)
        wounds.append(changed(whole, shots.picture(bark))[:, 110:210].sum())
    assert 100 < wounds[0] < wounds[1] < wounds[2]
    cutter.swing_at(BIRCH.hinge)
    cutter.wait_for_logs()
    shots.step()
    assert light() > shaded + 60
    shots.step(Command(action="reset_world"))
    assert light() == pytest.approx(shaded, abs=10)


def test_a_picked_flower_is_gone(studio):
    flower = MEADOW.flowers[0]
    shots = studio(field_of(MEADOW), "low")
    shots.game.place(0, (flower.foot + Vec3(0.6, 0.0, 0.0)).triple())
    start, pictures = shots.game.snapshot(), []
    for punch in (False, True, False):
        shots.game.restore(start)
        shots.step(Command(yaw=TAU / 4, punch=punch))
        pictures.append(shots.picture(down_on(flower.foot)))
    assert changed(pictures[0], pictures[1]).sum() > 50
    assert not changed(pictures[0], pictures[2]).any()


def test_a_thousand_trees_take_no_more_draws_than_one(studio):
    draws = []
    for count in (1, 1000):
        plants = tuple(Plant(PINE, MIDDLE + Vec3(n % 32 * 2.0, 0.0, n // 32 * -2.0)) for n in range(count))
        shots = studio(field_of(Grove(id="pines", plants=plants)), "low")
        for _ in range(2):
            shots.picture(looking(MIDDLE + Vec3(0.0, 2.0, 20.0)))
        draws.append(shots.gpu.draw_calls)
    assert draws[0] == draws[1]
