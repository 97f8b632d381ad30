"""Posts the outbox to the player's board, a run at a time, and tells them what comes of it."""

from __future__ import annotations

from math import inf
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from kickback.app.keeping.outbox import mark_unposted, unmark, unposted
from kickback.formats.errors import InputError
from kickback.formats.files import read_limited
from kickback.formats.folders import replays_folder
from kickback.net.board.client import Client, Question
from kickback.net.board.figures import place_text
from kickback.net.board.messages import LARGEST_REPLAY, Standings

if TYPE_CHECKING:
    from kickback.app.app import App

_FIRST_WAIT, _LONGEST_WAIT = 30.0, 600.0  # Seconds. It doubles with each failure.


class News(NamedTuple):
    """Of one run."""

    word: str
    text: str
    place: Standings | None = None


_ON_ITS_WAY = News("checking", "The board plays the run again before it ranks it")


class Poster:
    def __init__(self, app: App) -> None:
        self.news: dict[str, News] = {}  # By the replay's name.
        self.waiting: list[str] = []
        self._app, self._address = app, ""
        self._posting: tuple[str, Question[Standings]] | None = None
        self._due, self._wait = inf, _FIRST_WAIT

    def offer(self, replay: Path) -> None:
        """Of a run that counts, as it ends."""
        if self._app.settings.board and mark_unposted(replay):
            self.news[replay.name] = _ON_ITS_WAY
            self.waiting.insert(0, replay.name)
            self.hurry()

    def hurry(self) -> None:
        self._due, self._wait = 0.0, _FIRST_WAIT

    def follow(self) -> None:
        """Call once a frame."""
        app = self._app
        if app.settings.board != self._address:
            self._change_board()
        if self._posting is not None:
            if self._posting[1].is_over():
                self._conclude(*self._posting)
        elif self._address and self.waiting and app.now >= self._due and not self._awaits_a_name():
            self._begin(self.waiting[0])

    def _change_board(self) -> None:
        if self._posting is not None:
            self._posting[1].abandon()
        self._address, self._posting, self.waiting = self._app.settings.board, None, unposted()
        self.hurry()

    def _awaits_a_name(self) -> bool:
        """The results come a moment after the run, and may ask for one."""
        app = self._app
        return app.menu.is_typing() if app.menu.depth else app.run.by_hand and app.keeper.concluded

    def _begin(self, replay: str) -> None:
        try:
            client = Client(self._address)
        except InputError as error:
            self._put_off(replay, str(error))
            return
        try:
            data = read_limited(replays_folder() / replay, LARGEST_REPLAY)
        except InputError as error:
            self._settle(replay, News("not posted", f"A run was not posted: {error}"))
        else:
            self._posting = replay, client.post(data, self._name_on(replay))

    def _name_on(self, replay: str) -> str:
        records = self._app.keeper.times.records
        names = (run.name for board in records.boards for run in board.records if run.replay == replay)
        return next(names, "") or records.last_name

    def _conclude(self, replay: str, question: Question[Standings]) -> None:
        self._posting = None
        if (place := question.answer) is not None:
            self._settle(replay, News(f"place {place.entries[0].rank:,}", place_text(place), place))
        elif question.is_refused:
            self._settle(replay, News("refused", f"The online board refused the run. {question.problem}"))
        else:
            self._put_off(replay, question.problem)

    def _settle(self, replay: str, news: News) -> None:
        self.waiting.remove(replay)
        self._tell(replay, news)
        self.hurry()
        with self._app.notices.guarding("the run may be posted again"):
            unmark(replay)

    def _put_off(self, replay: str, problem: str) -> None:
        """To the back of the line, in case the fault is this run's alone."""
        self.waiting.remove(replay)
        self.waiting.append(replay)
        self._due, self._wait = self._app.now + self._wait, min(2 * self._wait, _LONGEST_WAIT)
        self._tell(replay, News("waiting", f"{problem}. The run is kept, and will be posted later"))

    def _tell(self, replay: str, news: News) -> None:
        """Trying again in the background does not nag."""
        last = self.news.get(replay)
        if last is None or last.word != news.word:
            self._app.notices.tell(news.text)
        self.news[replay] = news
