"""Players."""

from kickback.core.collision import Hull
from kickback.core.vec import ZERO, Vec3
from kickback.formats.errors import InputError
from kickback.mods import limits
from kickback.mods.arguments import Health, Id, Position, Velocity
from kickback.mods.declaring import lua
from kickback.mods.script import Script
from kickback.sim.events import Event, EventKind
from kickback.sim.player import Player
from kickback.sim.practice import place, room_above

_MOST_BLOWS = 256


def room_for(script: Script, hull: Hull, feet: Vec3) -> Vec3:
    try:
        return room_above(script.world.space, hull, feet)
    except ValueError:
        raise InputError(f"there is no room at vec({feet.x:g}, {feet.y:g}, {feet.z:g})") from None


def count_blow(script: Script) -> None:
    """Each is an event, which is drawn, heard and told to hooks."""
    script.ration("blows and healings", _MOST_BLOWS)


@lua("Player.alive")
def alive(script: Script, player: Player) -> bool:
    """Present, and not fallen."""
    return player.alive()


@lua("Player.position")
def position(script: Script, player: Player) -> Vec3:
    """Of their feet."""
    return player.pawn.body.position


@lua("Player.eye")
def eye(script: Script, player: Player) -> Vec3:
    """Where their shots start."""
    return player.pawn.eye()


@lua("Player.aim")
def aim(script: Script, player: Player) -> Vec3:
    """The way that they look, 1 long."""
    return player.pawn.aim()


@lua("Player.yaw")
def yaw(script: Script, player: Player) -> float:
    """0 faces -Z, and more is to the left."""
    return player.pawn.yaw


@lua("Player.velocity")
def velocity(script: Script, player: Player) -> Vec3:
    """In m/s."""
    return player.pawn.body.velocity


@lua("Player.health")
def health(script: Script, player: Player) -> int:
    """Rounded up."""
    return int(-(-player.health // 1.0))


@lua("Player.on_ground")
def on_ground(script: Script, player: Player) -> bool:
    """Or on a body."""
    return player.pawn.body.on_ground


@lua("Player.weapon")
def weapon(script: Script, player: Player) -> str:
    """The id of their gun."""
    return player.pawn.gun.weapon.id


@lua("Player:holds")
def holds(script: Script, player: Player, action: Id) -> bool:
    """Whether they are holding down a mod's action."""
    return (player.id, action) in script.scene.held


@lua("Player:teleport", limits.SEARCH)
def teleport(script: Script, player: Player, position: Position) -> None:
    """At rest, and lifted out of the floor if need be."""
    place(script.world, player, room_for(script, player.pawn.body.hull, position), ZERO)


@lua("Player:push")
def push(script: Script, player: Player, velocity: Velocity) -> None:
    """Adds to their velocity."""
    body = player.pawn.body
    body.push((body.velocity + velocity).limited(limits.FASTEST) - body.velocity)


@lua("Player:heal")
def heal(script: Script, player: Player, health: Health) -> None:
    """Up to full health. It does not raise the fallen."""
    world = script.world
    gained = min(health, world.rules.player.health - player.health)
    if player.alive() and gained > 0.0:
        count_blow(script)
        player.health += gained
        world.events.append(Event(EventKind.HEALED, player.pawn.eye(), player.id, amount=gained))


@lua("Player:hurt")
def hurt(script: Script, player: Player, damage: Health) -> None:
    """Nobody is harmed in the Playground, or in god mode."""
    if player.alive() and damage > 0.0:
        count_blow(script)
        script.scene.wound(player, damage, player.pawn.body.position)
