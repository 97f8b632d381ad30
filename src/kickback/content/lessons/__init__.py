"""Combat Practice: a lesson for each technique. These are only their words, and build no level."""

from kickback.content.lessons.fencing import SWORD, SWORD_DEFENCE
from kickback.content.lessons.fighting import DEFENCE, FIREPOWER, STYLE, UP_CLOSE
from kickback.content.lessons.moving import FOOTWORK, TRAVERSAL

GROUPS = {
    "Footwork": FOOTWORK,
    "Traversal": TRAVERSAL,
    "Defence": DEFENCE + SWORD_DEFENCE,
    "Firepower": FIREPOWER,
    "Sword": SWORD,
    "Up close": UP_CLOSE,
    "Style": STYLE,
}
LESSONS = tuple(lesson for group in GROUPS.values() for lesson in group)
BY_ID = {lesson.id: lesson for lesson in LESSONS}
BY_LEVEL = {f"lesson:{lesson.id}": lesson for lesson in LESSONS}
