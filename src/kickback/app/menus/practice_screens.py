"""Combat Practice: the page of lessons, and the page that ends one."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from kickback.app.menus.menu_items import back
from kickback.content.lessons import BY_LEVEL, GROUPS, LESSONS
from kickback.content.lessons.lesson import Lesson
from kickback.view.ui.page import Item, Page
from kickback.view.ui.syllabus import Subject, SyllabusPage
from kickback.view.ui.theme import GOOD
from kickback.view.ui.times import time_text

if TYPE_CHECKING:
    from kickback.app.app import App

_LEVEL_OF = {lesson.id: level for level, lesson in BY_LEVEL.items()}


def practice(app: App) -> SyllabusPage:
    passed = app.tutor.learnt.passed
    return SyllabusPage(
        "Combat Practice",
        [*(_item(app, lesson.name, lesson) for lesson in LESSONS), back(app)],
        f"{_count(app)} passed  /  each takes under a minute",
        subjects=[Subject(name, [each.id in passed for each in group]) for name, group in GROUPS.items()],
        hints=[lesson.how for lesson in LESSONS],
        keys=app.keys,
    )


def lesson_passed(app: App) -> Page:
    world = app.world
    lesson = BY_LEVEL.get(world.stage.level.id, LESSONS[0])
    following = _next_after(lesson, app.tutor.learnt.passed)
    items = [
        *([_item(app, f"Next: {following.name}", following)] if following else []),
        Item("Once more", lesson.summary, app.launcher.start_over),
        Item("All lessons", choose=partial(app.menu.open, partial(practice, app), LESSONS.index(lesson))),
        Item("Title screen", choose=app.launcher.show_title),
    ]
    figures = [("Time", time_text(world.clock)), ("Lessons", _count(app))]
    return Page("Passed", items, lesson.name, figures, colour=GOOD)


def _next_after(lesson: Lesson, passed: set[str]) -> Lesson | None:
    """The next that is still to be passed, going round to the first."""
    index = LESSONS.index(lesson)
    return next((each for each in LESSONS[index + 1 :] + LESSONS[:index] if each.id not in passed), None)


def _item(app: App, label: str, lesson: Lesson) -> Item:
    return Item(label, lesson.summary, partial(app.launcher.start_level, _LEVEL_OF[lesson.id]))


def _count(app: App) -> str:
    return f"{sum(lesson.id in app.tutor.learnt.passed for lesson in LESSONS)} of {len(LESSONS)}"
