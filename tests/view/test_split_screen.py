import numpy as np
import pytest
from ears import Ears

from kickback import Command, Game
from kickback.core.vec import Vec3
from kickback.formats.settings import Settings
from kickback.sim.events import Event, EventKind
from kickback.view.display import Display
from kickback.view.panes import layout
from kickback.view.presenter import Presenter

SIZE = (320, 180)


@pytest.mark.parametrize("size", [(1280, 720), (1921, 1081), (3440, 1440), (17, 33)])
@pytest.mark.parametrize("count", [2, 3, 4])
@pytest.mark.parametrize("side_by_side", [None, True, False])
def test_panes_cover_the_window_once(count, size, side_by_side):
    panes, overhead, is_inset = layout(count, size, side_by_side)
    cover = np.zeros(size, int)
    for x, y, width, height in panes + (overhead,) * (not is_inset):
        cover[x : x + width, y : y + height] += 1
    assert len(panes) == count
    assert (cover == 1).all()
    assert all(0 <= overhead[axis] <= size[axis] - overhead[axis + 2] for axis in (0, 1))


def cut(display, viewport):
    x, y, width, height = viewport
    top = display.size[1] - y - height
    return np.asarray(display.picture(), np.int16)[top + 3 : top + height - 3, x + 3 : x + width - 3]


def shown(gpu, game, players, size, quality, ticks=20):
    display = Display(gpu, size, Settings(quality=quality, camera_motion=0.0))
    display.capture(True)
    display.show(game.world, players=players)
    for _ in range(ticks):
        game.step(*(Command(yaw=1.5 * each.id, pitch=0.2 * each.id - 0.3) for each in game.players))
        display.observe(game.world)
    return display


def draw(display, game, panes):
    with display.frame():
        display.draw_split(game.world, 1.0, [None] * panes, [None] * panes)


@pytest.mark.parametrize("quality", ["low", "medium"])
def test_each_pane_shows_what_its_player_would_see_alone(gpu, quality):
    game = Game("yard", players=4)
    display = shown(gpu, game, range(4), SIZE, quality)
    draw(display, game, 4)
    draw(display, game, 4)  # With what was culled for each.
    panes = [cut(display, pane) for pane in display.split.layout().panes]
    game = Game("yard", players=4)
    alone = shown(gpu, game, [2], (160, 90), quality)
    with alone.frame():
        alone.draw_play(game.world, 1.0, hud=None)
    differences = [np.abs(pane - cut(alone, (0, 0, 160, 90))).mean() for pane in panes]
    assert differences.pop(2) < 5.0
    assert min(differences) > 20.0


def test_the_overhead_view_fills_the_free_quarter_until_it_is_switched_off(gpu):
    game = Game("yard", players=3)
    display = shown(gpu, game, range(3), SIZE, "low")
    spreads = []
    for _ in range(2):
        draw(display, game, 3)
        spreads.append(cut(display, display.split.layout().overhead).std(axis=(0, 1)).max())
        display.split.switch_overhead(3)
    assert spreads[0] > 15.0
    assert spreads[1] == 0.0


def heard(event, second_is_heard=True):
    """The start of its sound, with two players 200 m apart."""
    game = Game("flat", players=2)
    game.place(1, (200.0, 0.0, 0.0))
    ears, first = Ears(game), Presenter(game.world, set())
    Presenter(game.world, set(), 1, first).is_heard = second_is_heard
    for events in [[]] * 20 + [[event(game.world)]]:
        game.step(Command(), Command())
        game.world.events, ears.starts = events, []
        first.observe_all(game.world, Settings(), None, ears.director, [None, None])
    (start,) = [start for start in ears.starts if start.sound]
    return start


def test_a_sound_is_heard_once_from_where_it_is_to_the_nearest_player():
    def blast_at(x):
        return lambda _: Event(EventKind.EXPLOSION, Vec3(x, 1.5, 0.0), amount=3.0)

    by_first, by_second = heard(blast_at(-3.0)), heard(blast_at(203.0))
    assert by_first.pan < -0.5 < 0.5 < by_second.pan
    assert by_second.gain == pytest.approx(by_first.gain, rel=0.2)


def test_each_person_hears_their_own_gun_in_full_and_a_distant_stand_in_faintly():
    def shot_by(number):
        def shot(world):
            pawn = world.players[number].pawn
            return Event(EventKind.FIRE, pawn.eye(), number, subject=pawn.gun.weapon)

        return shot

    own = heard(shot_by(0))
    assert heard(shot_by(1)).gain == pytest.approx(own.gain, rel=0.2)
    assert heard(shot_by(1), second_is_heard=False).gain < own.gain / 4
