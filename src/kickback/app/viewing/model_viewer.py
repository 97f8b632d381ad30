"""The viewer as a host sees it: what is shown, and one frame of it at a time."""

from __future__ import annotations

from math import pi, radians

from kickback.api import Game
from kickback.app.file_watch import FileWatch
from kickback.app.model_follower import notice_of
from kickback.app.notices import Notices
from kickback.app.viewing.orbit import Orbit
from kickback.app.viewing.source import Source
from kickback.app.viewing.subject import Subject
from kickback.content.levels.stand import stand
from kickback.content.weapons.hand import HAND
from kickback.core.vec import clamp
from kickback.formats.models.importing import Imported
from kickback.formats.models.thing import ENEMY, REST
from kickback.view.display import Display
from kickback.view.exhibit import placard
from kickback.view.exhibit.layer import ExhibitLayer, Showing
from kickback.view.render.rig_detail import FULL
from kickback.view.ui.keycaps import Row, draw_keycaps
from kickback.view.ui.page import draw_notice
from kickback.view.ui.painter import Painter
from kickback.view.ui.theme import MARGIN

_DETAILS = ("Near", "Plain", "Far", "In a crowd")
_FROM_THE_FRONT, _FROM_THE_SIDE = (radians(148.0), radians(-13.0)), (radians(-108.0), radians(-14.0))


class ModelViewer:
    def __init__(self, display: Display, source: Source, loaded: Imported) -> None:
        self.display, self.notices = display, Notices()
        self.clip, self.progress, self.playing = 0, 0.0, True
        self.shows_joints = self.first_person = False
        self.shows_sockets = self.shows_words = True
        self.detail, self.pointer, self._time = FULL, (-1.0, -1.0), 0.0
        self._watch = FileWatch(source.paths, source.load)
        self._is_stranger = source.thing is None
        self._loaded, self.subject = loaded, Subject(loaded)
        self.cells = self.subject.cells
        self._set_stand()
        self._exhibit = display.add_layer(self._world, lambda canvas: ExhibitLayer(canvas, HAND))
        self.reframe()

    @property
    def problem(self) -> str:
        return self._watch.problem

    def clip_name(self) -> str:
        return self.subject.clips[self.clip] if self.subject.clips else REST

    def can_be_first_person(self) -> bool:
        return self.subject.is_held and bool(self.subject.clips)

    def has_details(self) -> bool:
        return self.subject.thing.family is ENEMY

    def advance(self, now: float, seconds: float) -> None:
        self.notices.now = now
        if (loaded := self._watch.poll(now)) is not None and loaded.look is not self._loaded.look:
            self._change_to(loaded)
        if self.playing:
            self._time += seconds
            self.progress = (self.progress + seconds / self.subject.seconds(self.clip_name())) % 1.0

    def reframe(self) -> None:
        subject = self.subject
        yaw, pitch = _FROM_THE_SIDE if subject.is_held else _FROM_THE_FRONT
        yaw += pi * self._is_stranger  # glTF's own front is +Z.
        self.orbit = Orbit(
            subject.middle,
            max(0.68 * subject.size.y, (0.52 if subject.is_held else 0.42) * subject.size.length()),
            yaw,
            pitch,
        )

    def choose(self, clip: int) -> None:
        self.clip, self.progress = clip % max(len(self.subject.clips), 1), 0.0

    def go_to(self, progress: float) -> None:
        self.playing, self.progress = False, clamp(progress, 0.0, 1.0)

    def light(self, more: int) -> None:
        self.cells = min(max(self.cells + more, 0), self.subject.cells)

    def next_detail(self) -> None:
        self.detail = (self.detail + self.has_details()) % len(_DETAILS)

    def draw(self, legend: tuple[Row, ...] = ()) -> None:
        subject, clip, view = self.subject, self.clip_name(), self.orbit.view(self.display.size)
        in_hand = self.first_person and self.can_be_first_person() and clip != REST
        frames = subject.frames(clip, self.progress, in_hand)
        spun = subject.spun(frames, self._time)
        with self.display.frame() as painter:
            showing = Showing(
                subject.rig, spun, self.detail, subject.fingers, self.cells, subject.cells, in_hand
            )
            self._exhibit.show(showing)
            self.display.draw_view(self._world, view)
            if self.shows_words and not in_hand:
                placard.draw_sockets(painter, view, subject.socket_pins(frames) * self.shows_sockets)
                placard.draw_joints(
                    painter, view, subject.joint_pins(frames) * self.shows_joints, self.pointer
                )
            if self.shows_words:
                self._draw_words(painter, legend)
            self._draw_notice(painter)

    def _draw_words(self, painter: Painter, legend: tuple[Row, ...]) -> None:
        subject, clip = self.subject, self.clip_name()
        counts = subject.counts + [("Cells lit", f"{self.cells} of {subject.cells}")] * bool(subject.cells)
        counts += [("Detail", _DETAILS[self.detail])] * self.has_details()
        placard.draw_title(painter, subject.thing.id, subject.source, counts)
        if subject.clips:
            placard.draw_clips(painter, subject.clips, self.clip, subject.edited)
            placard.draw_deck(painter, clip, self.progress, subject.seconds(clip), self.playing)
        if legend:
            draw_keycaps(painter, legend, painter.height - MARGIN)

    def _draw_notice(self, painter: Painter) -> None:
        problem = self.problem and f"Not reloaded: {self.problem}"
        if notice := problem or notice_of(self._loaded.warnings) or self.notices.line():
            draw_notice(painter, notice, bool(problem))

    def _change_to(self, loaded: Imported) -> None:
        """The camera and the clip stay as they were."""
        old, name, self._loaded = self.subject, self.clip_name(), loaded
        self.subject = new = Subject(loaded)
        self.clip = new.clips.index(name) if name in new.clips else 0
        self.cells = new.cells if self.cells >= old.cells else min(self.cells, new.cells)
        if new.half_width != old.half_width:
            self._set_stand()
            self.reframe()
        self.notices.tell("Reloaded")

    def _set_stand(self) -> None:
        self._world = Game(stand(self.subject.half_width, 180 * self._is_stranger)).world
        self.display.show(self._world, scenery_only=True)
