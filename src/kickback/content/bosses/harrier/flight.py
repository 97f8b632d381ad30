"""How the Harrier flies: its wheel, its strafing run, its dive, and the skim that follows."""

from kickback.core.vec import ZERO, Vec3, clamp
from kickback.sim.clock import TICK, ticks
from kickback.sim.combat.damage import hurt_player
from kickback.sim.enemies.enemy import STRIKING, Enemy
from kickback.sim.enemies.kind import Attack
from kickback.sim.events import Event, EventKind
from kickback.sim.player import Player
from kickback.sim.world import World

_WHEEL, _HEIGHT = 16.0, 7.0  # Metres round its prey, and above.
_LEASH = 14.0  # Metres from where it came in, to the middle of its wheel.

_RUN_SPEED = 13.0  # m/s
_WIDE_OF_THE_MARK = 0.8  # Metres to the side for each metre ahead, so that it is never straight overhead.
_BETWEEN_FANS = ticks(0.45)

_OVERSHOOT = 4.0  # Metres.
_FASTEST_DIVE = 48.0  # m/s
_TALONS = 2.0  # Metres from its middle.
_SHOVE = 6.0  # m/s

_SKIM_SPEED, _SKIM_HEIGHT = 4.5, 0.7
_BRAKING = 160.0  # m/s^2
_OVER_THE_DECK = 9.0  # Metres from where it came in, past which it turns back.
_NEAR_THE_EDGE = 14.0  # And past which it keeps high enough to clear a bulwark.
_CLEARANCE = 1.2
_DEEPEST_DECK = 14.0


def _home(enemy: Enemy) -> Vec3:
    assert enemy.bout is not None
    return enemy.bout.home


def _climb(enemy: Enemy, target: Player) -> float:
    """From -1 to 1, toward the height that it hunts from, which is never below where it came in."""
    height = max(target.trail.y + _HEIGHT, _home(enemy).y)
    return clamp((height - enemy.body.position.y) / 3.0, -1.0, 1.0)


def _is_overshooting(enemy: Enemy, target: Player) -> bool:
    """Past its prey, and about to leave the deck."""
    body = enemy.body
    outward = (body.position - _home(enemy)).flat()
    passed = (target.pawn.body.position - body.position).dot(body.velocity) < 0.0
    return passed and outward.length() > _NEAR_THE_EDGE and outward.dot(body.velocity) > 0.0


class Wheel:
    def plan(self, world: World, enemy: Enemy, target: Player) -> Vec3:
        home = _home(enemy)
        offset = (home + (target.trail - home).limited(_LEASH) - enemy.body.position).flat()
        if enemy.body.blocked:
            enemy.side = -enemy.side
        closing = clamp((offset.length() - _WHEEL) / 3.0, -1.5, 1.5)
        way = offset.unit().rightward() * enemy.side + offset.unit() * closing
        return way.raised(_climb(enemy, target)).unit()


class StrafingRun:
    """A pass to one side of its prey, with a fan at every beat."""

    def release(self, world: World, enemy: Enemy, target: Player, attack: Attack) -> None:
        toward = enemy.body.position.heading_to(target.pawn.body.position)
        way = toward.plus(toward.rightward(), enemy.side * _WIDE_OF_THE_MARK).unit()
        enemy.body.velocity = way * _RUN_SPEED
        enemy.kind.attack("fan").release(world, enemy, target)

    def sustain(self, world: World, enemy: Enemy, attack: Attack) -> None:
        body, target = enemy.body, world.players[enemy.target]
        body.velocity = body.velocity.with_y(_climb(enemy, target) * _RUN_SPEED / 2.0)
        if enemy.phase_age % _BETWEEN_FANS == 0:
            fan = enemy.kind.attack("fan")
            world.events.append(Event(EventKind.STRIKE, body.position, enemy=enemy.id, subject=fan))
            fan.release(world, enemy, target)


class Dive:
    """It takes as long from any distance, so that its rhythm can be learnt, and always ends in a skim."""

    def release(self, world: World, enemy: Enemy, target: Player, attack: Attack) -> None:
        offset = target.pawn.body.centre() - enemy.centre()
        speed = min((offset.length() + _OVERSHOOT) / attack.lasts(), _FASTEST_DIVE)
        enemy.body.velocity = offset.unit() * speed

    def sustain(self, world: World, enemy: Enemy, attack: Attack) -> None:
        centre, heading = enemy.centre(), enemy.body.velocity.flat().unit()
        for player in world.players:
            prey = player.pawn.body.centre()
            caught = player.alive() and prey.distance(centre) < _TALONS and not enemy.attack_landed
            if caught and world.space.in_sight(centre, prey):
                enemy.attack_landed = True
                hurt_player(world, player, attack, centre - heading, heading * _SHOVE)
        if enemy.phase_age >= enemy.phase_length or _is_overshooting(enemy, world.players[enemy.target]):
            enemy.attack = skim = enemy.kind.attack("skim")
            enemy.enter(STRIKING, ticks(skim.lasts()))


class Skim:
    """Low and slow. It keeps over the deck, so that a hook brings it down where it can be reached."""

    def release(self, world: World, enemy: Enemy, target: Player, attack: Attack) -> None:
        self.sustain(world, enemy, attack)

    def sustain(self, world: World, enemy: Enemy, attack: Attack) -> None:
        body, inward = enemy.body, (_home(enemy) - enemy.body.position).flat()
        way = enemy.facing if inward.length() < _OVER_THE_DECK else enemy.facing.plus(inward.unit(), 2.0)
        deck = world.space.floor_below(body.hull, body.position.raised(0.1), _DEEPEST_DECK)
        level = (deck or world.players[enemy.target].trail).y + _SKIM_HEIGHT
        level += _CLEARANCE if inward.length() > _NEAR_THE_EDGE else 0.0
        wanted = (way.unit() * _SKIM_SPEED).raised(clamp((level - body.position.y) * 4.0, -8.0, 8.0))
        body.velocity, enemy.wish = body.velocity.toward(wanted, _BRAKING * TICK), ZERO
