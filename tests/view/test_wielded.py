"""Items in the hand, as they are seen and heard."""

import pytest
from ears import Ears
from eyes import Eyes
from figures import watch
from marksman import armed
from touching import gaps

from kickback import Command, EventKind
from kickback.content import items
from kickback.content.weapons import hunting_rifle, pistol
from kickback.content.weapons.motion import seen_at
from kickback.core.shapes import box
from kickback.core.trig import direction
from kickback.sim.clock import ticks
from kickback.view.boom import Framing
from kickback.view.figure.attitude import LEFT, RIGHT
from kickback.view.render.clips import carried
from kickback.view.render.hands_layer import shown_at

AIM = Command(alt_fire=True)
GUNS = pytest.mark.parametrize("gun", [items.RIFLE, items.PISTOL], ids=lambda gun: gun.id)


def posed(game, count, command):
    return watch(game, (game.step(command) for _ in range(count)))[-1]


@pytest.mark.parametrize(("gun", "model"), [(items.RIFLE, hunting_rifle), (items.PISTOL, pistol)])
def test_in_first_person_the_sights_are_on_the_middle_of_the_screen(gun, model):
    eyes = Eyes(armed(gun, rounds=12).game)
    eyes.play(20, AIM)
    held = eyes.held()[gun.weapon.id]
    for along in (0, model.MUZZLE[2]):
        sight = seen_at((0, model.SIGHT_LINE, along), model.CARRY)
        seen = shown_at(carried(gun.weapon.rig, held.clip, held.progress, sight), held.shift, held.turn)
        assert (seen.x, seen.y) == pytest.approx((0, 0), abs=1e-4)


@GUNS
@pytest.mark.parametrize("distance", [4.0, 45.0])
def test_over_the_shoulder_the_shot_lands_under_the_crosshair(gun, distance):
    eyes = Eyes(armed(gun, rounds=12, solids=[box(9, 9, 1).at(z=-distance)]).game, framing=Framing())
    eyes.play(30, AIM)
    view, mark = eyes.sight().view, eyes.presenter.mark
    eyes.play(1, Command(alt_fire=True, fire=True))
    (impact,) = [event for event in eyes.game.world.events if event.kind is EventKind.IMPACT]
    assert view.project(impact.position)[:2] == pytest.approx(mark[:2], abs=0.015)
    assert 0.5 < view.eye.x < 1.0


@GUNS
def test_no_finger_sinks_into_a_gun_through_a_shot_and_a_reload(gun):
    eyes, weapon = Eyes(armed(gun, rounds=60).game), gun.weapon
    eyes.play(1, Command(fire=True))
    for _ in range(ticks(weapon.primary.interval + weapon.reload) // 4):
        eyes.play(4, Command(reload=True))
        held = eyes.held()[weapon.id]
        assert min(gaps(weapon.rig, held, side).min() for side in (LEFT, RIGHT)) > -0.007, held[:3]


@pytest.mark.parametrize(
    ("gun", "apart"), [(items.RIFLE, 0.5), (items.PISTOL, 0.15)], ids=["rifle", "pistol"]
)
def test_the_figure_aims_with_both_hands_at_the_height_of_its_shoulders(gun, apart):
    last = posed(armed(gun, rounds=12).game, 40, Command(yaw=0.4, alt_fire=True))
    assert (-last.posture.gun.z).distance(direction(0.4)) < 0.01
    assert last.joint("hand.l").distance(last.joint("hand.r")) < apart
    assert min(last.joint("hand.l").y, last.joint("hand.r").y) > 1.25


def test_the_figure_raises_a_grenade_to_throw_it():
    game = armed(items.GRENADE).game
    assert posed(game, 30, Command()).joint("hand.r").y < 1.1
    assert posed(game, 30, AIM).joint("hand.r").y > 1.5


def test_the_figure_swings_an_axe_out_in_both_hands():
    last = posed(armed(items.AXE).game, 22, Command(fire=True))
    assert last.joint("hand.l").distance(last.joint("hand.r")) < 0.2
    assert last.joint("hand.r").z < -0.25


@GUNS
def test_a_shot_is_heard_and_so_is_the_click_of_an_empty_gun(gun):
    loaded, empty = (Ears(armed(gun, rounds=rounds).game, []) for rounds in (12, 0))
    shot, click = (ears.record(12, command=Command(fire=True)).std() for ears in (loaded, empty))
    assert shot > 3.0 * click > 0.003
