"""Cards come one at a time, when their move would help, and go for good once it is made."""

import pytest
from arenas import arena, wall

from kickback import Command, Game
from kickback.app.notices import Notices
from kickback.app.teaching.teacher import Teacher
from kickback.app.teaching.tutor import Tutor
from kickback.content.lessons.cues import CUES
from kickback.formats.learning import learning_path, load_learnt
from kickback.sim.combat.harm import Ring

EVERYTHING = {cue.id for cue in CUES}
IDLE, RUNNING = Command(), Command(move=(0, 1))


class Class:
    """A player who knows every move but these."""

    def __init__(self, game, *unknown):
        self.game, self.taught, self.shown = game, EVERYTHING - set(unknown), []
        self.teacher = Teacher(self.taught)

    def play(self, seconds, command=IDLE):
        """Returns the name on the card."""
        for _ in range(round(seconds * 60)):
            self.game.step(command)
            self.teacher.observe(self.game.world, self.game.world.players[0])
            card = self.teacher.card
            if card and (card.name, card.since) not in self.shown:
                self.shown.append((card.name, card.since))
        return self.teacher.card and self.teacher.card.name

    def names(self):
        return [name for name, _ in self.shown]


def against(*kinds, level="flat"):
    return Game(level, spawn=kinds, god=True)


@pytest.mark.parametrize(
    ("move", "kinds", "command", "name"),
    [
        ("parry", ["husk"], IDLE, "Parry a shot"),
        ("break", ["shieldbearer"], IDLE, "Parry a blow"),
        ("dodge", ["ripper"], IDLE, "Dodge"),
        ("rings", ["brute"], IDLE, "Jump a ring"),
        ("flank", ["shieldbearer"], IDLE, "Flank a shield"),
        ("tethers", ["conductor", "husk"], IDLE, "Cut tethers"),
        ("grenade", ["still_target"] * 3, IDLE, "Grenade"),
        ("yank", ["still_target"], Command(pitch=-0.08), "Yank"),
        ("slide", [], RUNNING, "Slide"),
    ],
)
def test_a_card_comes_only_with_the_occasion_for_it(move, kinds, command, name):
    calm, pressed = Class(against(), move), Class(against(*kinds), move)
    calm.play(4)
    pressed.play(10, command)
    assert (calm.names(), pressed.names()) == ([], [name])


def test_a_roof_under_the_crosshair_brings_the_grapple():
    lesson = Class(Game(arena(wall(-15.0))), "grapple")
    assert lesson.play(4) is None
    assert lesson.play(0.2, Command(pitch=0.4)) == "Grapple"


@pytest.mark.parametrize(
    ("move", "height", "name"), [("vault", 1.0, "Vault"), ("wall_climb", 4.5, "Wall climb")]
)
def test_running_at_a_wall_brings_the_way_over_one_of_its_height(move, height, name):
    fitting, towering = (Class(Game(arena(wall(-40.0, height=each))), move) for each in (height, 9.0))
    assert (fitting.play(5, RUNNING), towering.play(5, RUNNING)) == (name, None)


def test_only_a_jump_that_is_held_through_a_landing_is_a_hop():
    lesson = Class(against(), "hop")
    for _ in range(2):
        lesson.play(0.1, Command(jump=True))
        lesson.play(1)
    assert "hop" not in lesson.taught
    lesson.play(1, Command(jump=True))
    assert "hop" in lesson.taught


def test_no_card_begins_as_a_boss_enters_and_its_rings_and_beams_are_not_to_be_dodged():
    game = against("warden")
    boss, lesson = game.world.enemies[0], Class(game, "slide")
    lesson.play(boss.kind.boss.entrance - 0.1, Command(move=(1, 0)))
    assert not lesson.shown
    player, cues, seen = game.world.players[0], {cue.id: cue for cue in CUES}, 0
    for _ in range(1800):
        game.step(IDLE)
        casts = getattr(boss.attack, "casts", ()) if boss.attacking() else ()
        if any(isinstance(cast.shape, Ring) for cast in casts):
            seen += 1
            assert cues["rings"].helps(game.world, player)
            assert not cues["dodge"].helps(game.world, player)
    assert seen


def test_a_level_that_grants_the_sword_has_its_card_until_it_is_drawn():
    assert not Class(Game("flat"), "sword").play(1)
    lesson = Class(Game("range"), "sword")
    assert lesson.play(1) == "Oathbreaker"
    lesson.play(0.02, Command(weapon=5))
    assert lesson.teacher.card.done


def test_points_to_spend_bring_the_armory_until_one_is_spent():
    lesson = Class(Game(arena(head_start=3)), "armory")
    assert lesson.play(4) == "Spend a point"
    lesson.play(0.02, Command(action="buy revolver damage"))
    assert lesson.teacher.card.done


def test_a_card_is_ticked_off_by_its_move_and_never_comes_again():
    lesson = Class(against(), "slide")
    assert lesson.play(4, RUNNING) == "Slide"
    lesson.play(0.1, Command(move=(0, 1), crouch=True))
    assert lesson.teacher.card.done
    assert lesson.play(2, RUNNING) is None
    lesson.teacher = Teacher(lesson.taught)
    lesson.play(5, RUNNING)
    assert lesson.names() == ["Slide"]


def test_a_move_that_is_found_unaided_needs_no_card():
    lesson = Class(against(), "slide")
    lesson.play(1, RUNNING)
    lesson.play(0.1, Command(move=(0, 1), crouch=True))
    assert lesson.play(5, RUNNING) is None


def test_a_card_that_is_ignored_comes_three_times_in_a_run():
    lesson = Class(against(), "slide")
    lesson.play(125, RUNNING)
    assert lesson.names() == ["Slide"] * 3


def test_a_threat_takes_the_place_of_a_lesser_card_once_that_has_been_read():
    lesson = Class(Game(arena(wall(-15.0)), god=True), "grapple", "dodge")
    lesson.play(3.2, Command(pitch=0.4))
    lesson.game.spawn("ripper", (0, 0, -5))
    lesson.play(5)
    (first, came), (second, replaced) = lesson.shown
    assert (first, second) == ("Grapple", "Dodge")
    assert 2.5 <= replaced - came < 5


def test_no_card_teaches_a_move_that_the_pawn_lacks():
    lesson = Class(Game("flat", tuning={"movement.moves.slide": 0}), "slide")
    assert lesson.play(5, RUNNING) is None


def tutored(game, seconds, cards=True):
    tutor = Tutor(Notices())
    tutor.enter()
    for _ in range(seconds * 60):
        game.step(IDLE)
        tutor.observe(game.world, game.world.players[0], {"husk"}, cards)
    return tutor


def test_there_are_no_cards_in_a_lesson_or_with_the_setting_off():
    assert tutored(against("husk"), 5).card().name == "Parry a shot"
    assert tutored(against("husk"), 5, cards=False).card() is None
    assert tutored(Game("lesson:parry"), 7).card() is None


def test_nothing_is_written_during_a_fight_but_it_is_before_the_next():
    tutor = tutored(against("husk"), 1)
    assert not learning_path().exists()
    tutor.enter()
    assert load_learnt().met == {"husk"}


def test_a_file_that_cannot_be_read_is_told_of_once_and_left_alone(capsys):
    learning_path().parent.mkdir(parents=True)
    learning_path().write_text("{")
    tutor = tutored(against("husk"), 1)
    tutor.enter()
    assert capsys.readouterr().err.count("learning.json is damaged") == 1
    assert (learning_path().read_text(), tutor.learnt.met) == ("{", {"husk"})
