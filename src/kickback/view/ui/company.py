"""The part of the HUD that is about other players: teammates, or rivals and the match."""

from __future__ import annotations

from math import ceil

from kickback.sim.clock import TICK, TICK_RATE, clock_text, ticks
from kickback.sim.combat.rivals import is_protected
from kickback.sim.events import NOBODY, EventKind
from kickback.sim.player import Player
from kickback.sim.together.match import is_contested, place_of, standings, ticks_left
from kickback.sim.together.revives import helper_of
from kickback.sim.world import Outcome, World
from kickback.view.render.view import View
from kickback.view.ui.briefing import Briefing
from kickback.view.ui.fight import FEED_HEIGHT, WAVE_HEIGHT
from kickback.view.ui.fitting import cut
from kickback.view.ui.kill_feed import KillFeed
from kickback.view.ui.name_tags import draw_name_tags, draw_the_fallen, revived_share
from kickback.view.ui.painter import CENTRE, RIGHT, Painter
from kickback.view.ui.plates import CORNER, TOP, plate
from kickback.view.ui.scoreboard import draw_scoreboard
from kickback.view.ui.standing import STYLE_HEIGHT
from kickback.view.ui.theme import ACCENT, CYAN, DANGER, GOOD, ITEM, LABEL, LEAN, MARGIN, MUTED, NUMBER, WHITE

_GLOAT = ticks(1.8)
_HURRY = ticks(30.0)
_UNDER_THE_AIM = 112.0
_WIDEST = 460.0
_STEPS = 100  # Of a bar, so that it is painted afresh only when it has moved.

Status = tuple[str, str, str, float]
"""A headline, its detail, a colour, and how full a bar is."""


class Company:
    def __init__(self) -> None:
        self.feed = KillFeed()
        self._victim, self._fragged_at = NOBODY, -_GLOAT
        self._killer: int | None = None  # Online, word of it comes a little after the fall.
        self._was_down = False

    def observe(self, world: World, player: Player) -> None:
        self.feed.observe(world)
        if self._was_down and not player.is_down():
            self._killer = None
        self._was_down = player.is_down()
        for event in world.events:
            if event.kind is EventKind.FRAG and event.player == player.id:
                self._victim, self._fragged_at = int(event.amount), world.tick
            elif event.kind is EventKind.FRAG and event.amount == player.id:
                self._killer = event.player

    def draw_markers(
        self, painter: Painter, world: World, player: Player, view: View, blend: float, briefing: Briefing
    ) -> None:
        """They lie under the rest of the HUD."""
        draw_name_tags(painter, world, player, view, blend, briefing)
        if world.party > 1 and world.outcome is Outcome.PLAYING:
            draw_the_fallen(painter, world, player, view, briefing)

    def draw(
        self, painter: Painter, world: World, player: Player, briefing: Briefing, left: float, now: float
    ) -> None:
        deathmatch, right = world.stage.level.deathmatch, painter.width - left
        if deathmatch:
            painter.keep(_draw_frags, left, *frag_words(world, player))
            painter.keep(_draw_clock, right, *clock_words(world))
        top = TOP + WAVE_HEIGHT + 8 + (STYLE_HEIGHT + FEED_HEIGHT + 6) * (not deathmatch)
        self.feed.draw(painter, player.id, briefing, right, top, now)
        if briefing.scoreboard or (deathmatch and world.outcome is Outcome.WON):
            draw_scoreboard(painter, world, player, briefing)
        elif (status := self.status(world, player, briefing)) is not None:
            painter.keep(_draw_status, *status)

    def status(self, world: World, player: Player, briefing: Briefing) -> Status | None:
        if not world.stage.level.deathmatch:
            fighting = world.party > 1 and world.outcome is Outcome.PLAYING
            return _revival(world, player, briefing) if fighting else None
        if player.is_down():
            if self._killer is None:
                return None
            by = "Suicide" if self._killer == NOBODY else f"Fragged by {briefing.name_of(self._killer)}"
            return by, f"Back in {max(ceil((player.respawn_at - world.tick) * TICK), 1)}", ACCENT, 0.0
        if 0 <= world.tick - self._fragged_at < _GLOAT:
            return "", f"You fragged {briefing.name_of(self._victim)}", ACCENT, 0.0
        if not is_contested(world):
            return "", "Waiting for a rival", MUTED, 0.0
        return ("", "Protected until you attack", CYAN, 0.0) if is_protected(world, player) else None


def frag_words(world: World, player: Player) -> tuple[str, str, str]:
    """A heading, the frags, and how they compare with the best rival's."""
    limit, score = world.rules.match.frag_limit, player.tally.score
    rivals = [each for each in standings(world) if each is not player]
    lead = score - rivals[0].tally.score if rivals else 0
    gap = f"{abs(lead)} {'AHEAD' if lead > 0 else 'BEHIND'}" if lead else "TIED"
    standing = f"#{place_of(world, player)}  {gap}" if rivals else ""
    return "FRAGS" + f" OF {limit}" * bool(limit), str(score), standing


def clock_words(world: World) -> tuple[str, str, str]:
    """A heading, the time, and its colour."""
    left = ticks_left(world)
    if left is None:
        return "TIME", clock_text(world.clock), WHITE
    return "TIME LEFT", clock_text(left + TICK_RATE - 1), DANGER if left <= _HURRY else WHITE


def _revival(world: World, player: Player, briefing: Briefing) -> Status | None:
    for fallen in [player] if player.is_down() else [each for each in world.players if each.is_down()]:
        helper, share = helper_of(world, fallen), round(revived_share(world, fallen) * _STEPS) / _STEPS
        if fallen is player and helper is None:
            return "You are down", "A teammate beside you, or a cleared wave, revives you", ACCENT, share
        if fallen is player and helper is not None:
            return "You are down", f"{briefing.name_of(helper.id)} is reviving you", GOOD, share
        if helper is player:
            return "", f"Reviving {briefing.name_of(fallen.id)}", GOOD, share
    return None


def _draw_status(painter: Painter, headline: str, detail: str, colour: str, share: float) -> None:
    headline, detail = (
        cut(painter, headline.upper(), ITEM, _WIDEST),
        cut(painter, detail.upper(), LABEL, 520.0),
    )
    width = max(painter.measure(headline, ITEM), painter.measure(detail, LABEL), 120.0) + 8
    middle, top, rise = painter.width / 2, painter.height / 2 + _UNDER_THE_AIM, 30 * bool(headline)
    plate(painter, middle - width / 2 - 2, top, width, rise + 25 + 11 * bool(share))
    painter.text(headline, middle, top + 28, ITEM, align=CENTRE)
    painter.text(detail, middle, top + rise + 17, LABEL, colour, align=CENTRE)
    for part, shade, alpha in ((1.0, WHITE, 0.16), (share, GOOD, 1.0)) if share else ():
        painter.quad(middle - width / 2 - 2, top + rise + 24, width * part, 6, shade, alpha, lean=LEAN)


def _draw_frags(painter: Painter, x: float, heading: str, frags: str, standing: str) -> None:
    indent = painter.measure(frags, NUMBER) + 14
    plate(painter, x, TOP, max(CORNER, indent + painter.measure(standing, LABEL)), WAVE_HEIGHT)
    painter.text(heading, x + 8, MARGIN + 8, LABEL)
    painter.text(frags, x + 2, MARGIN + 40, NUMBER)
    painter.text(standing, x + indent, MARGIN + 40, LABEL, ACCENT)


def _draw_clock(painter: Painter, x: float, heading: str, time: str, colour: str) -> None:
    plate(painter, x - CORNER, TOP, CORNER, WAVE_HEIGHT)
    painter.text(heading, x, MARGIN + 8, LABEL, align=RIGHT)
    painter.text(time, x - 4, MARGIN + 40, NUMBER, colour, align=RIGHT)
