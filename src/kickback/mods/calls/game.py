"""The run as a whole."""

from typing import Annotated

from kickback.core.vec import ZERO
from kickback.formats.errors import InputError
from kickback.mods import limits
from kickback.mods.arguments import between
from kickback.mods.declaring import lua
from kickback.mods.script import Script
from kickback.sim.clock import TICK_RATE
from kickback.sim.combat.damage import kill_player
from kickback.sim.enemies.enemy import Enemy
from kickback.sim.events import Event, EventKind
from kickback.sim.player import Player
from kickback.sim.progression.reckoning import reckon
from kickback.sim.props.prop import Prop
from kickback.sim.waves.race import win_room
from kickback.sim.world import Outcome

_MOST_SCORE = 10**9


def first_player(script: Script) -> Player:
    return (players(script) or script.world.players)[0]


@lua("game.player")
def player(script: Script, id: Annotated[float, between(0, 1024)] | None = None) -> Player:
    """By their id, from 0, or else the first who is present."""
    found = [each for each in script.world.players if each.id == id]
    if id is not None and not found:
        raise InputError(f"there is no player {id:g}; ids run from 0 to {len(script.world.players) - 1}")
    return found[0] if found else first_player(script)


@lua("game.players")
def players(script: Script) -> list[Player]:
    """All who are present, the fallen too."""
    return [player for player in script.world.players if player.present]


@lua("game.enemies", limits.SEARCH)
def enemies(script: Script) -> list[Enemy]:
    """All the living, whoever made them."""
    return [enemy for enemy in script.world.enemies if enemy.health > 0.0]


@lua("game.bodies", limits.SEARCH)
def bodies(script: Script) -> list[Prop]:
    """All that there are, oldest first."""
    toys = script.world.toys
    return [] if toys is None else list(toys.bodies.props.values())


@lua("game.time")
def time(script: Script) -> float:
    """Seconds since the script last began."""
    return (script.world.tick - script.began_at) / TICK_RATE


@lua("game.level")
def level(script: Script) -> str:
    """The name of the level that is being played."""
    return script.world.stage.level.name


@lua("game.wave")
def wave(script: Script) -> int:
    """The one that is on, from 1, or 0 if none is."""
    world = script.world
    return world.progress.wave + 1 if world.wave() is not None and world.progress.begun else 0


@lua("game.score")
def score(script: Script) -> int:
    """Of all the players."""
    return sum(player.tally.score for player in script.world.players)


@lua("game.add_score")
def add_score(
    script: Script, points: Annotated[float, between(-1e6, 1e6)], player: Player | None = None
) -> None:
    """To that player's, or the first's. It never falls below 0."""
    tally = (player or first_player(script)).tally
    tally.score = min(max(tally.score + round(points), 0), _MOST_SCORE)


@lua("game.win")
def win(script: Script) -> None:
    """Ends the run in victory, if it is still being played."""
    world = script.world
    if world.outcome is Outcome.PLAYING:
        if world.stage.level.trial is not None:
            win_room(world)
        world.outcome = Outcome.WON
        reckon(world)
        world.events.append(Event(EventKind.VICTORY, ZERO))


@lua("game.lose")
def lose(script: Script) -> None:
    """Everyone falls, and may retry. On a course they go back to their checkpoint."""
    if script.world.outcome is Outcome.PLAYING:
        script.scene.lost_in = script.world.space
    for player in script.world.players:
        if player.alive() and script.world.outcome is Outcome.PLAYING:
            kill_player(script.world, player)
