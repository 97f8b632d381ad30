"""Combat Practice, the Field Guide and the cards, as a player meets them."""

import re

import pytest
from seat import Seat

from kickback import Game
from kickback.app.hosts.host import Pointer
from kickback.app.menus.guide_screen import guide
from kickback.app.menus.practice_screens import practice
from kickback.app.run import LiveRun
from kickback.content.bosses import KINDS
from kickback.content.lessons import LESSONS
from kickback.content.weapons import WEAPONS
from kickback.formats.learning import Learnt, load_learnt, save_learnt
from kickback.view.display import Display
from kickback.view.ui import guide_entry


class Unlit(Display):
    """It paints the interface and nothing behind that."""

    def load_scenery(self, world):
        yield from ()

    def load_fight(self, world):
        yield from ()

    def show(self, world, scenery_only=False, players=(0,)):
        pass

    def observe(self, world):
        pass

    def draw_play(self, world, blend, look=None, hud=None):
        self.briefing = hud

    def draw_from(self, world, blend, viewpoint):
        pass


def seated(gpu, level="flat", *, spawn=(), **options):
    return Seat(gpu, LiveRun(Game(level, spawn=spawn)), display=Unlit, fps=20, **options)


def open_entry(seat):
    page = seat.app.menu.page()
    return page.chapters[page.chapter()].name, page.items[page.open_at].label


def test_a_lesson_is_chosen_passed_saved_and_ticked_and_leads_to_the_next_unpassed(gpu):
    save_learnt(Learnt(passed={"strafe"}))
    seat = seated(gpu)
    seat.app.interrupt(practice)
    seat.choose("Hop")
    seat.wait(0.5)
    seat.down("KeyW")
    seat.wait(0.8)
    seat.down("Space")
    seat.wait_for("Passed")
    assert load_learnt().passed == {"hop", "strafe"}
    assert seat.selected == "Next: Air jump"
    seat.up("Space")
    seat.up("KeyW")
    seat.wait(1)
    seat.choose("All lessons")
    assert (seat.selected, seat.app.menu.page().subjects[0].passed[:4]) == ("Hop", [False, True, True, False])
    seat.tap("Escape")
    seat.click("Next: Air jump")
    assert seat.game.setup.level == "lesson:air_jump"


def test_every_lesson_lies_under_the_mouse_and_the_arrows_cross_the_columns(gpu):
    seat = seated(gpu)
    seat.app.interrupt(practice)
    page = seat.app.menu.page()
    assert [page.row_at(*page.row_centre(row)) for row in range(len(page.items))] == list(
        range(len(LESSONS) + 1)
    )
    seat.tap("ArrowDown", "ArrowRight", "PadRight")
    assert seat.selected == "Parry a blow"


def test_the_guide_pauses_the_run_and_opens_on_the_nearest_enemy(gpu):
    seat = seated(gpu, spawn=["husk"])
    seat.game.spawn("ripper", (0, 0, -4))
    seat.tap("F4")
    tick, now = seat.game.tick, seat.app.menu.page().chapters[0]
    seat.wait(0.5)
    assert (open_entry(seat), seat.game.tick) == (("Now", "Ripper"), tick)
    assert [entry.name for entry in now.entries] == ["Ripper", "Husk", "White star", "Gold diamond"]
    seat.tap("F4")
    assert seat.app.is_playing()


@pytest.mark.parametrize(
    ("right", "down", "up", "choose"),
    [("ArrowRight", "ArrowDown", "ArrowUp", "Enter"), ("PadRight", "PadDown", "PadUp", "PadA")],
)
def test_the_guide_is_read_by_keys_or_by_pad(gpu, right, down, up, choose):
    seat = seated(gpu)
    seat.app.interrupt(guide)
    seat.tap(right, down)
    assert open_entry(seat) == ("Combat", "Parry a blow")
    seat.tap(up, up)
    assert (seat.selected, open_entry(seat)) == ("Back", ("Combat", "Parry a shot"))
    seat.tap(choose)
    assert seat.app.is_playing()


def test_the_guide_is_read_by_mouse(gpu):
    seat = seated(gpu)
    seat.app.interrupt(guide)
    seat.click("Lancer")  # Its chapter's tab,
    assert open_entry(seat) == ("Guns", "Revolver")
    seat.click("Lancer")  # and then its line.
    assert open_entry(seat) == ("Guns", "Lancer")
    seat.frame(Pointer(1.0, 1.0))
    seat.click("Back")
    assert seat.app.is_playing()


@pytest.mark.parametrize("pad", [False, True], ids=["keys", "pad"])
def test_the_guide_has_everything_and_all_of_it_fits_the_narrowest_screen(gpu, monkeypatch, pad):
    seat, written = seated(gpu, size=(960, 720)), []
    painter = seat.display.painter
    seat.tap("PadA" if pad else "Space")
    seat.app.interrupt(guide)
    entries = [entry for chapter in seat.app.menu.page().chapters for entry in chapter.entries]
    assert {each.name for each in (*LESSONS, *WEAPONS.values(), *KINDS.values())} <= {
        entry.name for entry in entries
    }

    monkeypatch.setattr(guide_entry, "draw_portrait", lambda *_: None)
    monkeypatch.setattr(painter, "quad", lambda *_, **__: None)
    monkeypatch.setattr(
        painter, "text", lambda text, _, baseline, *__, **___: written.append((text, baseline))
    )
    for entry in entries:
        guide_entry.draw_entry(painter, entry, seat.app.keys, 0.0, 150.0)
    save_learnt(Learnt(passed={lesson.id for lesson in LESSONS}))
    seat.app.tutor.enter()
    for row in range(len(LESSONS)):
        practice(seat.app).draw(painter, row)
    assert {text for text, baseline in written if re.search("[…{}]", text) or baseline > 710} == set()


def test_an_enemy_has_its_portrait_in_its_own_colour(gpu):
    seat = seated(gpu, spawn=["conductor"], size=(480, 360))
    seat.tap("F4")
    red, green, blue = seat.pixels()[75:193, 340:458].transpose(2, 0, 1)
    assert ((red < 90) & (green > 220) & (blue > 220)).sum() > 100


@pytest.mark.parametrize("cards", [True, False])
def test_the_setting_turns_cards_off(gpu, cards):
    seat = seated(gpu, spawn=["husk"], teaching_cards=cards)
    seat.wait(4)
    assert (seat.display.briefing.teaching is not None) == cards


def test_a_move_that_was_made_is_remembered_by_the_next_game(gpu):
    seat = seated(gpu, spawn=["still_target"])
    seat.tap("ShiftLeft")
    seat.wait(0.2)
    seat.app.close()
    assert seated(gpu).app.tutor.learnt.taught == {"dodge"}
