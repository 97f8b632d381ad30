"""Plays each drill by commands, as its instruction says."""

from math import atan2

from kickback import Command, Game
from kickback.core.trig import pitch_of, yaw_of
from kickback.core.vec import Vec3
from kickback.sim.combat.finisher import finisher_target
from kickback.sim.combat.harm import Beam, Ring
from kickback.sim.enemies.pose import head_place

REVOLVER, SHOTGUN, LANCER, LONGSHOT, SWORD = 1, 2, 3, 4, 5
FORWARD, STILL = (0, 1), (0, 0)


class Sight:
    """What the pupil sees in one tick. Its mark is the nearest enemy that can be hurt."""

    def __init__(self, world):
        self.world, self.pawn = world, world.players[0].pawn
        self.feet = self.pawn.body.position
        self.enemies = sorted((each for each in world.enemies if each.vulnerable()), key=self.range_to)
        self.mark = self.enemies[0] if self.enemies else None
        self.range = self.range_to(self.mark) if self.mark else 1000.0

    def range_to(self, enemy):
        return enemy.body.position.flat_distance(self.feet)

    def every(self, ticks):
        return self.world.tick % ticks == 0

    def looking_at(self, point):
        way = point - self.pawn.eye()
        return {"yaw": yaw_of(way), "pitch": pitch_of(way)}

    def facing(self, within=1000.0):
        """Its mark, which it walks up to."""
        if self.mark is None:
            return {"yaw": self.pawn.yaw}
        return self.looking_at(self.mark.centre()) | {"move": FORWARD if self.range > within else STILL}

    def trigger(self, within=1000.0, ticks=20):
        return self.range <= within and self.every(ticks)


def parry(s):
    close = any(shot.hostile() and shot.position.distance(s.pawn.eye()) < 3.0 for shot in s.world.projectiles)
    return s.facing() | {"punch": close}


def parry_a_blow(s):
    attack = s.mark and s.mark.attacking() and s.mark.attack
    return s.facing(3.0) | {"punch": bool(attack and attack.breaks_for(s.mark, 0.0))}


def dodge(s):
    coming = bool(s.mark and s.mark.attacking() and s.mark.phase_age > 12)
    return s.facing() | {"dash": coming, "move": (coming, 0)}


def rings(s):
    reach = s.feet.flat_length()
    rings = [each for each in s.world.dangers if isinstance(each.shape, Ring)]
    return {"jump": any(0.0 < reach - ring.radius(ring.age) < 3.0 for ring in rings)}


def beams(s):
    """Runs round the court to meet them."""
    beams = [each for each in s.world.dangers if isinstance(each.shape, Beam) and each.age > 0]
    near = any(beam.way(beam.age).dot(s.feet.flat().unit()) > 0.93 for beam in beams)
    inward = (s.feet.flat_length() - 10.0) * 0.2
    return {"yaw": atan2(s.feet.x, s.feet.z) + 1.57 - inward, "move": FORWARD, "crouch": near}


def flank(s):
    behind = s.mark is not None and s.pawn.aim().dot(s.mark.facing) > -0.3
    circling = {"move": (1, 0.5 if s.range > 3.5 else 0), "weapon": REVOLVER}
    return s.facing() | circling | {"fire": s.every(20) and (behind or s.range > 6)}


def tethers(s):
    s.mark = next((each for each in s.enemies if each.kind.ward), s.mark)
    tethered = any(each.wards for each in s.enemies) or len(s.world.enemies) < 3
    return s.facing() | {"weapon": REVOLVER, "fire": tethered and s.trigger(ticks=15)}


def shooting(weapon, button="fire", within=1000.0):
    return lambda s: s.facing(within - 1.0) | {"weapon": weapon, button: s.trigger(within)}


def headshot(s):
    aim = s.looking_at(head_place(s.mark, s.world.tick)) if s.mark else {}
    return shooting(REVOLVER)(s) | aim


def grenade(s):
    return s.facing(6.0) | {"grenade": s.trigger(7.0, 60), "weapon": REVOLVER}


def grenade_punch(s):
    return s.facing(4.0) | {"grenade": s.trigger(5.0, 60), "punch": bool(s.world.grenades)}


def barrels(s):
    world = s.world
    standing = [number for number in world.stage.breakables if world.space.chunks[number].present]
    aim = s.looking_at(world.stage.bounds[standing[0]].centre()) if standing else {}
    return aim | {"weapon": REVOLVER, "fire": s.trigger(ticks=60)}


def finisher(s):
    failing = s.mark is not None and s.mark.health < s.mark.full_health * 0.35
    ready = finisher_target(s.world, s.pawn) is not None
    return s.facing(5.0) | {"weapon": REVOLVER, "fire": s.trigger() and not failing, "use": ready}


def yank(s):
    return s.facing() | {"grapple": s.trigger(ticks=30)}


def zip_in(s):
    s.mark = s.enemies[-1] if s.enemies else None
    return s.facing() | {"grapple": s.mark is not None and s.world.tick % 150 < 50}


def kick(s):
    return s.facing(0.0) | {"crouch": s.range < 4.0 and s.world.tick % 90 < 60}


def stomp(s):
    beat = s.world.tick % 100
    return s.facing(2.0) | {"jump": s.range < 5.0 and beat in (0, 20), "crouch": beat == 40}


def ram(s):
    return s.facing(0.0) | {"punch": True, "dash": s.trigger(5.0, 10)}


def airborne(s):
    beat = s.world.tick % 60
    return s.facing() | {"weapon": REVOLVER, "jump": beat == 0, "fire": s.mark is not None and beat == 20}


def quickscope(s):
    beat = s.world.tick % 100
    return s.facing() | {"weapon": LONGSHOT, "alt_fire": beat < 30, "fire": s.mark is not None and beat == 20}


def varying(s):
    gun = (REVOLVER, LANCER, LONGSHOT)[s.world.players[0].tally.kills % 3]
    return s.facing(6.0) | {"weapon": gun, "fire": s.trigger(8.0)}


def thrust(s):
    return s.facing(7.0) | {"weapon": SWORD, "fire": s.world.tick % 80 < 40}


def riposte(s):
    keys = parry_a_blow(s)
    parries = keys.pop("punch")
    return keys | {"weapon": SWORD, "alt_fire": parries, "fire": s.pawn.fencing.riposte > 0 and s.every(2)}


def lacking(button, **instead):
    """The same play, with that button never pressed."""
    return lambda _, keys: keys | {button: False} | {name: keys.get(button) for name in instead}


def at_the_body(s, keys):
    return keys | s.facing()


def at_the_floor(s, keys):
    return keys | s.looking_at(Vec3(0.0, 0.0, 8.0))


def at_what_is_tethered(s, keys):
    s.mark = next((each for each in s.enemies if not each.kind.ward), None)
    return keys | s.facing()


def at_leisure(s, keys):
    return keys | {"fire": s.trigger(8.0, 300)}


def with_one_gun(s, keys):
    return keys | {"weapon": REVOLVER}


# How each is played, and how that play is robbed of its technique.
PLAYS = {
    "parry": (parry, lacking("punch", fire=True)),
    "break": (
        parry_a_blow,
        lambda s, keys: keys | {"punch": not s.mark or (not s.mark.attacking() and s.every(40))},
    ),
    "dodge": (dodge, lacking("dash")),
    "rings": (rings, lacking("jump", dash=True)),
    "beams": (beams, lacking("crouch", dash=True)),
    "flank": (flank, lambda _, keys: keys | {"move": STILL}),
    "tethers": (tethers, at_what_is_tethered),
    "set_up": (shooting(REVOLVER), lacking("fire")),
    "both_barrels": (shooting(SHOTGUN, "alt_fire", 5.0), lacking("alt_fire", fire=True)),
    "headshot": (headshot, at_the_body),
    "fan": (shooting(REVOLVER, "alt_fire", 5.0), lacking("alt_fire", fire=True)),
    "grenade": (grenade, lacking("grenade", fire=True)),
    "grenade_punch": (grenade_punch, lacking("punch")),
    "barrels": (barrels, at_the_floor),
    "finisher": (finisher, lacking("use", fire=True)),
    "yank": (yank, lacking("grapple", fire=True)),
    "zip": (zip_in, at_the_floor),
    "kick": (kick, lacking("crouch")),
    "stomp": (stomp, lacking("crouch", fire=True)),
    "ram": (ram, lacking("dash")),
    "combo": (shooting(SWORD, within=4.0), lambda s, keys: keys | {"fire": s.trigger(4.0, 60)}),
    "thrust": (thrust, lambda s, keys: keys | s.facing(2.0) | {"fire": s.every(20)}),
    "plunge": (lambda s: stomp(s) | {"weapon": SWORD}, with_one_gun),
    "riposte": (riposte, lambda s, keys: keys | {"alt_fire": True, "fire": s.every(60)}),
    "block": (lambda s: s.facing() | {"weapon": SWORD, "alt_fire": s.range < 9.0}, lacking("alt_fire")),
    "airborne": (airborne, lacking("jump")),
    "quickscope": (quickscope, lambda _, keys: keys | {"alt_fire": True}),
    "freshness": (varying, with_one_gun),
    "overdrive": (varying, at_leisure),
}


def sit(lesson, seconds, robbed=False, **options):
    """Returns the game, once it is won or the time is up."""
    game, (play, rob) = Game(f"lesson:{lesson}", **options), PLAYS[lesson]
    while game.outcome == "playing" and game.tick < seconds * 60:
        sight = Sight(game.world)
        keys = play(sight)
        game.step(Command(**(rob(sight, keys) if robbed else keys)))
    return game
