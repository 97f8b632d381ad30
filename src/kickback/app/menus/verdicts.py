"""What the end of a run says of it: its figures, its score part by part, its killer, and its standing."""

from __future__ import annotations

from kickback.app.keeping.best_times import Standing
from kickback.app.menus.bests import has_best_times, top_panel
from kickback.app.run import LiveRun, Run
from kickback.core.vec import ZERO
from kickback.formats.records import PLACES
from kickback.sim.clock import clock_text, ticks
from kickback.sim.combat.harm import Harm, Tell
from kickback.sim.command import ASSIST, RESTORE_POSITION
from kickback.sim.enemies.kind import EnemyKind
from kickback.sim.player import Player
from kickback.sim.world import Outcome, World
from kickback.sim.zones import Liquid, Void, burn_of
from kickback.view.ui.panels import Line, Panel
from kickback.view.ui.theme import CYAN, DANGER, GOOD
from kickback.view.ui.times import time_text

_ANSWERS = {
    Tell.PARRY: "It flashes white: parry it.",
    Tell.DODGE: "It flashes gold: dodge it.",
    Tell.FLEE: "It shows red: get out.",
}


def figures(world: World, player: Player) -> list[tuple[str, str]]:
    tally = player.tally
    return [
        ("Time", (time_text if world.outcome is Outcome.WON else clock_text)(world.clock)),
        ("Kills", f"{tally.kills:,}"),
        ("Accuracy", f"{tally.hits / tally.shots:.0%}" if tally.shots else "-"),
        ("Parries", f"{tally.parries:,}"),
        ("Waves", str(tally.waves)),
        ("Deaths", str(tally.deaths)),
    ]


def score_panel(world: World, player: Player) -> Panel:
    """Its parts add up to the score, as each already has the difficulty in it."""
    tally, difficulty, par = player.tally, world.rules.difficulty, world.stage.level.par
    lines = [
        Line("Kills, style and waves", f"{tally.score - tally.time_bonus + tally.penalty:,}"),
        Line(f"Time under par ({clock_text(ticks(par))})", f"+{tally.time_bonus:,}"),
        Line(f"Damage taken ({tally.damage_taken:,.0f})", f"\N{MINUS SIGN}{tally.penalty:,}"),
    ]
    heading = "Score" + f", \N{MULTIPLICATION SIGN}{difficulty.score:g} on {difficulty.id}" * (
        difficulty.score != 1.0
    )
    return Panel(heading, f"{tally.score:,}", lines=lines if par and world.outcome is Outcome.WON else ())


def killer_of(world: World, player: Player) -> EnemyKind | None:
    kinds = world.rules.enemies + world.rules.varied
    return next((kind for kind in kinds if player.killed_by in _harms(kind)), None)


def killer_panel(world: World, player: Player) -> Panel:
    level = world.stage.level
    harm = player.killed_by
    if not isinstance(harm, Harm):
        return Panel("Killed by", *_mishap(world, player), colour=DANGER)
    kind = killer_of(world, player)
    if kind is None:
        wave = world.wave()
        if wave is not None and wave.tip is not None and harm in (each.harm for each in wave.dangers):
            return Panel("Killed by", wave.tip.name, f"{wave.tip.hint}.", colour=DANGER)
        return Panel("Killed by", level.name, _ANSWERS[harm.tell], colour=DANGER)
    bout = next((enemy.bout for enemy in world.enemies if enemy.kind is kind), None)
    hint = kind.boss.phases[bout.phase].hint if kind.boss and bout else kind.hint
    return Panel("Killed by", kind.name, f"{hint}.", colour=DANGER)


def standing_panels(run: Run, standing: Standing | None, places: int = 5) -> list[Panel]:
    """Why the run is unranked, or where it came, if it has ended."""
    if standing is None:
        why = Panel("Not ranked", text=f"This run {_joined(_unranked_by(run))}.", colour=CYAN)
        return [] if run.game.ranked else [why]
    record, board, place, is_fastest = standing
    heading = f"Place {place} on the board" if place else f"Not in the top {PLACES}"
    bests = ["the highest score yet" if board.ranking == "score" else "the fastest time yet"] * (place == 1)
    bests += [f"the fastest win on {record.difficulty}"] * (is_fastest and has_best_times(board))
    news = Panel("New best", text=", and ".join(bests).capitalize(), colour=GOOD)
    return [*[news] * bool(bests), top_panel(board, heading, record, places)]


def _unranked_by(run: Run) -> list[str]:
    game = run.game
    setup, assisted = game.setup, game.world.players[run.player].assists.any()
    reasons = {
        "has changed tuning": isinstance(run, LiveRun) and bool(run.tuning) and not setup.tuning,
        "has had mods": game.mods is not None and not setup.mod_paths(),
        "has assists on": assisted,
        "has had assists on": run.aid.startswith(ASSIST) and not assisted,
        "has restored a saved position": run.aid == RESTORE_POSITION,
    }
    helped = "was moved by a script or a reload" if game.world.practised else "is on a level made by a script"
    return setup.unranked_by() + [reason for reason, holds in reasons.items() if holds] or [helped]


def _joined(parts: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(parts[:-1]), parts[-1])))


def _mishap(world: World, player: Player) -> tuple[str, str]:
    """A death that no attack dealt is known by where the body lies."""
    body = player.pawn.body
    zones = world.stage.zones.along(body.hull, body.position, ZERO, world.space.tide)
    if body.position.y < world.stage.level.void_height or any(isinstance(zone, Void) for zone in zones):
        return "The fall", "Look down and fire the shotgun to rise."
    if burning := next((zone for zone in zones if burn_of(zone)), None):
        return "Lava" if isinstance(
            burning, Liquid
        ) else "A hazard", "It burns for as long as you stay in it."
    return "A blast", "Grenades and barrels hurt you too."


def _harms(kind: EnemyKind) -> list[Harm]:
    phases = kind.boss.phases if kind.boss else ()
    return [*kind.attacks, *(danger.harm for phase in phases for danger in phase.dangers)]
