"""What this player has learnt. It follows their runs, and saves between them and never in a fight."""

from __future__ import annotations

from kickback.app.notices import Notices
from kickback.app.teaching.teacher import Teacher
from kickback.content.lessons import BY_LEVEL
from kickback.formats.learning import Learnt, load_learnt, save_learnt
from kickback.sim.player import Player
from kickback.sim.world import Outcome, World
from kickback.view.ui.briefing import Teaching

_LOSS = "what you learn is remembered only until you quit"


class Tutor:
    def __init__(self, notices: Notices) -> None:
        self.learnt = Learnt()
        self.bookmark = 0  # Where the Field Guide lies open.
        self._notices = notices
        self._teacher = Teacher(self.learnt.taught)
        self._teaching = False
        self._saved = 0  # How much was learnt, when it was last read or written.

    def enter(self) -> None:
        """As each run begins. It reads the file again, since another game may have added to it."""
        self.save()
        self._teacher = Teacher(self.learnt.taught)
        with self._notices.guarding(_LOSS, once=True):
            stored = load_learnt()
            self.learnt.absorb(stored)
            self._saved = stored.size()

    def observe(self, world: World, player: Player, met: set[str], cards: bool) -> None:
        """After each tick that is played by hand. `met` is the enemies that have been introduced."""
        level = world.stage.level
        lesson, before = BY_LEVEL.get(level.id), self.learnt.size()
        self.learnt.met |= met
        self._teaching = (
            cards and lesson is None and level.sandbox is None and bool(level.waves or world.enemies)
        )
        if self._teaching:
            self._teacher.observe(world, player)
        if lesson is not None and world.outcome is Outcome.WON:
            self.learnt.passed.add(lesson.id)
            self.learnt.taught.add(lesson.id)
            if self.learnt.size() > before:
                self.save()

    def note_armory(self) -> None:
        """Whoever has been shown it needs no card to say where it is."""
        self.learnt.taught.add("armory")

    def card(self) -> Teaching | None:
        return self._teacher.card if self._teaching else None

    def save(self) -> None:
        with self._notices.guarding(_LOSS, once=True):
            if self.learnt.size() > self._saved:
                save_learnt(self.learnt)
                self._saved = self.learnt.size()
