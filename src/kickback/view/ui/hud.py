"""All that is drawn over play, and where each part goes. The middle of the screen stays clear."""

from __future__ import annotations

from string import ascii_letters, ascii_uppercase, digits, punctuation

from kickback.formats.settings import Settings
from kickback.sim.clock import TICK, ticks
from kickback.sim.enemies.enemy import Enemy
from kickback.sim.events import Event, EventKind
from kickback.sim.player import Player
from kickback.sim.progression.state import RANKS
from kickback.sim.waves.director import boss_of
from kickback.sim.world import World
from kickback.view.effects.lookout import Lookout
from kickback.view.render.view import View
from kickback.view.ui.banner import Banner
from kickback.view.ui.briefing import Briefing, Prompts
from kickback.view.ui.cards import TALLEST_CARD, Cards
from kickback.view.ui.company import Company
from kickback.view.ui.damage_numbers import DamageNumbers
from kickback.view.ui.dashboard import DIAL_HEIGHT
from kickback.view.ui.fetters import FetterNotice
from kickback.view.ui.fight import WAVE_HEIGHT, Fight
from kickback.view.ui.guard_meter import draw_guard_meter
from kickback.view.ui.key_overlay import draw_keys, held_actions
from kickback.view.ui.markers import draw_stragglers
from kickback.view.ui.minimal import draw_corners
from kickback.view.ui.objective import OBJECTIVE_HEIGHT, ObjectiveBar, draw_waypoints
from kickback.view.ui.painter import CENTRE, LEFT, Painter
from kickback.view.ui.plates import TAG_HEIGHT, TOP, fade, plate, tag
from kickback.view.ui.race import RACE_CARD_HEIGHT, Race
from kickback.view.ui.reticle import Mark, Reticle
from kickback.view.ui.sandbox_hud import SandboxHud
from kickback.view.ui.section import SectionCard
from kickback.view.ui.signpost import Signpost
from kickback.view.ui.speedometer import Speedometer
from kickback.view.ui.standing import STANDING_WIDTH, XP_HEIGHT, draw_xp, has_fight
from kickback.view.ui.teaching import draw_teaching
from kickback.view.ui.theme import (
    ACCENT,
    BODY,
    CLOCK,
    CYAN,
    HEADLINE,
    INK,
    ITEM,
    LABEL,
    MARGIN,
    NUMBER,
    WHITE,
    WIDEST,
)
from kickback.view.ui.timer import TIMER_HEIGHT, Timer
from kickback.view.ui.vitals import VITALS_HEIGHT, Vitals, draw_small_speed
from kickback.view.ui.warnings import draw_warnings

PROMPT_TICKS = ticks(20.5)  # Of play, so that they outlast an early death.

_CLEAR_OF_MIDDLE = 150.0
_BANNER_TOP = 76.0
_BESIDE_A_CARD = 560.0
_OVER_A_NOTICE = 206.0  # From the foot of the screen.
_OVER_THE_MOVE = 62.0
_KEYS_HEIGHT = 100.0
_PROMPT_LINE = 24.0
_CARD_TOP = 236.0
_UNDER_A_CARD = MARGIN + VITALS_HEIGHT + 14 + 4 * _PROMPT_LINE + 16  # Vitals, and a fight's prompts.
_SAVED_SECONDS = 1.4


def prepare_glyphs(painter: Painter) -> None:
    for style, characters in (
        (HEADLINE, ascii_uppercase + "."),
        (NUMBER, ",:"),
        (CLOCK, ".:" + "".join(RANKS)),
        (ITEM, ascii_uppercase),
        (LABEL, ascii_uppercase + punctuation),
    ):
        painter.prepare(style, characters + digits + " ")
    painter.prepare(BODY, ascii_letters + " ,.:;'")


class Hud:
    def __init__(self, world: World, player: Player, met: set[str]) -> None:
        level, timed = world.stage.level, world.stage.timed
        self._reticle = Reticle()
        self._vitals, self._fetters = Vitals(player.pawn), FetterNotice()
        self._fight, self._cards, self._numbers = Fight(), Cards(met), DamageNumbers()
        self._threats: list[Enemy] = []
        self._banner = Banner(world)
        self._objective = ObjectiveBar()
        self._timer = Timer() if timed else None
        self._race = None if level.trial is None else Race()
        self._signpost = Signpost(level) if timed or level.sections else None
        self._section = SectionCard(level, player) if level.sections else None
        self._speedometer = None if level.waves or level.sandbox or level.deathmatch else Speedometer()
        self._sandbox = None if level.sandbox is None else SandboxHud(level.sandbox, player)
        self._company = Company()
        self._saved_at = -_SAVED_SECONDS

    def carry_on_from(self, last: Hud) -> None:
        """In the next room of a time trial, which may come before the last one's time has been read."""
        if self._race and last._race:
            self._race, self._timer = last._race, last._timer

    def liftable(self) -> int | None:
        """The id of the prop that it offers to pick up."""
        return None if self._sandbox is None else self._sandbox.liftable()

    def observe(
        self,
        world: World,
        player: Player,
        own: list[Event],
        lookout: Lookout,
        settings: Settings,
        glare: float,
    ) -> None:
        """`own` is this tick's events of that player, and `glare` the strength that its flashes may have."""
        self._reticle.observe(world, player.pawn, own, lookout, glare)
        numbered = settings.damage_numbers and settings.hud != "minimal"
        self._numbers.observe(own if numbered else [], (world.tick - 1) * TICK)
        self._threats = lookout.threats
        self._cards.observe(world)
        self._fetters.observe(world, lookout, own)
        self._vitals.observe(player, lookout.fettered)
        self._fight.observe(world, player)
        self._company.observe(world, player)
        self._banner.observe(world)
        self._objective.observe(world)
        if self._timer:
            self._timer.observe(world, player)
        if self._race:
            self._race.observe(world)
        if self._section:
            self._section.observe(player, world.tick * TICK)
        if self._speedometer:
            self._speedometer.observe(player.pawn)
        if self._sandbox:
            self._sandbox.observe(world, player, own, settings)
        for event in own:
            if event.kind is EventKind.MARK:
                self._saved_at = world.tick * TICK

    def draw(
        self,
        painter: Painter,
        world: World,
        player: Player,
        view: View,
        blend: float,
        briefing: Briefing,
        settings: Settings,
        mark: Mark | None = None,
    ) -> None:
        now, pawn = (world.tick - 1 + blend) * TICK, player.pawn
        left = MARGIN + max(painter.width - WIDEST, 0.0) / 2.0
        right, bottom = painter.width - left, painter.height - MARGIN
        if self._signpost:
            self._signpost.draw(painter, world, player, view)
        half_width = (right - left) / 2 + MARGIN
        in_company = len(world.players) > 1 or world.stage.level.deathmatch
        if in_company:
            self._company.draw_markers(painter, world, player, view, blend, briefing)
        draw_waypoints(painter, world, player, view)
        if briefing.script_hud:
            briefing.script_hud.draw_markers(painter, view)
        draw_stragglers(painter, world, view, half_width, blend, settings.enemy_markers == "detailed")
        self._numbers.draw(painter, view, now)
        if player.seat is None:
            self._reticle.draw(
                painter, world, player, view, briefing.keys, now, blend, settings.crosshair_colour, mark
            )
            if (fencing := player.pawn.blade_out()) is not None:
                draw_guard_meter(painter, fencing)
        if self._sandbox:
            in_full = settings.hud != "minimal"
            self._sandbox.draw(painter, player, view, left, briefing, now, blend, in_full)
            room = 2 * _CLEAR_OF_MIDDLE + 2 * max(half_width - _BESIDE_A_CARD, 0.0)
            self._draw_headlines(painter, briefing, TOP, room, now, in_full and player.seat is None)
            if in_full and player.seat is None:
                foot = _clear_of_notice(painter, briefing, bottom - _OVER_THE_MOVE)
                _draw_advice(painter, world, briefing, left, foot, now)
        elif settings.hud == "minimal":
            draw_corners(painter, world, player, left, right, bottom)
            top = TOP + (TIMER_HEIGHT + 6) * bool(self._timer)
            top += (OBJECTIVE_HEIGHT + 20) * self._objective.draw(painter, world, top, half_width)
            self._draw_headlines(painter, briefing, top, half_width, now, False)
            if (
                self._section and len(world.stage.level.sections) == 1
            ):  # A lesson is nothing without its words.
                room = painter.width / 2 - _CLEAR_OF_MIDDLE - left + 12
                self._section.draw(painter, left - 12, TOP + 70, room, briefing.keys, now)
        else:
            ceiling = self._draw_top(painter, world, player, left, briefing, now, settings.run_timer)
            self._draw_foot(painter, world, player, left, briefing, now, blend, ceiling)
        if self._timer:
            self._timer.draw(painter, world, briefing, now)
        if self._race:
            self._race.draw(painter, briefing, TOP + TIMER_HEIGHT + 6, now)
        if briefing.caption:
            painter.keep(_draw_caption, briefing.caption.upper())
        corner = _clear_of_notice(
            painter, briefing, bottom - (VITALS_HEIGHT if player.seat is None else DIAL_HEIGHT) - 14
        )
        if briefing.key_overlay:
            painter.keep(draw_keys, right + 22, corner + 4, held_actions(pawn.command), briefing.keys)
        if briefing.teaching:
            foot = bottom - VITALS_HEIGHT - 14 - _KEYS_HEIGHT * briefing.key_overlay
            draw_teaching(painter, briefing.teaching, briefing.keys, right, foot, now)
        if briefing.script_hud:
            briefing.script_hud.draw(
                painter, world, briefing, left, corner - _KEYS_HEIGHT * briefing.key_overlay
            )
        if self._threats:
            draw_warnings(painter, self._threats, view, half_width, blend)
        self._fetters.draw(painter, now)
        if saved := fade(now - self._saved_at, _SAVED_SECONDS):
            tag(painter, "POSITION SAVED", painter.width / 2, painter.height / 2 + 84, CYAN, saved, CENTRE)
        if in_company or briefing.scoreboard:
            self._company.draw(painter, world, player, briefing, left, now)

    def _draw_headlines(
        self, painter: Painter, briefing: Briefing, top: float, room: float, now: float, own: bool = True
    ) -> None:
        """Mods' texts come first, and their banner stands in for the game's `own`."""
        if (scripts := briefing.script_hud) is not None:
            top = scripts.draw_top(painter, briefing, top, room)
            own &= not scripts.draw_banner(painter, briefing, max(top, _BANNER_TOP), room, now)
        if own:
            self._banner.draw(painter, max(top, _BANNER_TOP), room, now)

    def _draw_foot(
        self,
        painter: Painter,
        world: World,
        player: Player,
        left: float,
        briefing: Briefing,
        now: float,
        blend: float,
        ceiling: float,
    ) -> None:
        pawn, bottom = player.pawn, painter.height - MARGIN
        self._vitals.draw(painter, world, player, left, painter.width - left, bottom, briefing.keys, now)
        if self._speedometer:
            self._speedometer.draw(painter, pawn, bottom, blend)
        else:
            painter.keep(draw_small_speed, left, bottom, round(pawn.body.velocity.flat_length()))
        foot = _clear_of_notice(painter, briefing, bottom - VITALS_HEIGHT - 14)
        fitting = briefing.prompts[: max(int((foot - ceiling - 12) // _PROMPT_LINE), 0)]
        _draw_advice(painter, world, briefing._replace(prompts=fitting), left, foot, now)

    def _draw_top(
        self,
        painter: Painter,
        world: World,
        player: Player,
        left: float,
        briefing: Briefing,
        now: float,
        timed: bool,
    ) -> float:
        """Returns how far down an enemy's card may reach, or 0 if there is none."""
        middle = painter.width / 2
        self._fight.draw(painter, world, player, left, painter.width - left, now, timed)
        side_top, side_edge = TOP + (WAVE_HEIGHT + 6) * bool(world.stage.level.waves), left
        if has_fight(world):
            draw_xp(painter, world, player, left, side_top, briefing.keys.get("armory", ""))
            side_top += XP_HEIGHT + 8 + (TAG_HEIGHT + 4) * bool(player.points)
            side_edge += STANDING_WIDTH + 24
        if self._section:
            self._section.draw(
                painter, left - 12, side_top, middle - _CLEAR_OF_MIDDLE - left + 12, briefing.keys, now
            )
            side_top += self._section.size[1] + 8
            side_edge = max(side_edge, left + self._section.size[0] + 16)
        card_top = max(side_top, min(_CARD_TOP, painter.height - _UNDER_A_CARD - TALLEST_CARD))
        self._cards.draw(painter, left - 12 * bool(self._section), card_top, now)

        top = TOP + (TIMER_HEIGHT + 6) * bool(self._timer)
        top += RACE_CARD_HEIGHT + 8 if self._race and self._race.is_up(now) else 0.0
        repeats = self._banner.is_up(now) and boss_of(world) is None  # The banner names a new objective.
        if not repeats and self._objective.draw(painter, world, top, 2 * (middle - side_edge) - 40):
            top += OBJECTIVE_HEIGHT + 20
        self._draw_headlines(painter, briefing, top, 2 * (middle - side_edge) - 20, now)
        return 0.0 if self._cards.shown is None else card_top + TALLEST_CARD


def _clear_of_notice(painter: Painter, briefing: Briefing, foot: float) -> float:
    return min(foot, painter.height - _OVER_A_NOTICE) if briefing.has_notice else foot


def _draw_advice(
    painter: Painter, world: World, briefing: Briefing, left: float, bottom: float, now: float
) -> None:
    if briefing.tips:
        painter.keep(_draw_prompts, briefing.tips, painter.width / 2, bottom, 1.0, CENTRE)
    elif briefing.prompts and boss_of(world) is None:
        # The clock of a timed level waits for the first move, and they must not.
        played = max(world.clock * TICK, min(now, 1.0))
        alpha = fade(played - 0.5, PROMPT_TICKS * TICK - 0.5)
        painter.keep(_draw_prompts, briefing.prompts, left, bottom, alpha, LEFT)


def _draw_caption(painter: Painter, caption: str) -> None:
    width = painter.measure(caption, LABEL)
    plate(painter, (painter.width - width) / 2 - 2, 0, width, TOP - 3)
    painter.text(caption, painter.width / 2, 15, LABEL, ACCENT, align=CENTRE)


def _draw_prompts(
    painter: Painter, prompts: Prompts, x: float, bottom: float, alpha: float, align: float
) -> None:
    if not alpha:
        return
    column = max(painter.measure(keys, LABEL) for keys, _ in prompts) + 24
    width = column + max(painter.measure(meaning, BODY) for _, meaning in prompts) + 16
    x, height = x - width * align, _PROMPT_LINE * len(prompts) + 12
    painter.quad(x, bottom - height, width, height, INK, alpha * 0.86, end_alpha=alpha * 0.72)
    for index, (keys, meaning) in enumerate(reversed(prompts)):
        baseline = bottom - 12 - index * _PROMPT_LINE
        painter.text(keys, x + 12, baseline - 1, LABEL, ACCENT, alpha)
        painter.text(meaning, x + column, baseline, BODY, WHITE, alpha)
