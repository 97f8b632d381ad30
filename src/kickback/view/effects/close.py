"""What close combat looks like: finishers, kicks, yanks, stuns, and blows that do nothing."""

from __future__ import annotations

from typing import Final

from kickback.core.vec import UP
from kickback.sim.enemies.kind import EnemyKind
from kickback.sim.events import Event
from kickback.view.colour import linear
from kickback.view.effects.emitter import DUST, EMBER, GOLD, SCRAP, WHITE, Emitter
from kickback.view.render.sprites import BAND, BURST, HOOP, NEEDLE, SHARD

_ORANGE = linear("#ff8a1e", 2.4)
_STEEL = linear("#b8d4ff", 3.0)
_RAYS: Final = 12
_DAZE_SPARKS: Final = 7


def finisher(out: Emitter, event: Event) -> None:
    """Everything flies outward and away, which leaves the player a hole to lunge through."""
    at, heading, rng = event.position, event.vector, out.rng
    out.flare(at, GOLD, 0.14, 1.5)
    out.rays(at, heading, _ORANGE, _RAYS, 2.4, flat=True)
    out.particles.sprite(HOOP, at, heading * 4.0, _ORANGE, 0.26, 0.4, 2.2)
    for _ in range(_RAYS):
        outward = rng.in_ball().without(heading).unit()
        out.particles.sprite(SHARD, at, outward * 5.0 + heading * 12.0, SCRAP, 0.7, 0.12, 0.05, 18.0)
    out.sparks(at, heading * 1.5, GOLD, 20, 13.0)


def kick(out: Emitter, event: Event) -> None:
    at = event.position.raised(-0.3)
    out.flare(at, WHITE, 0.1, 0.8)
    out.sparks(at, event.vector * 2.0 + UP, EMBER, 10, 9.0)
    out.smoke(at + event.vector, 0.35, 3, DUST)


def yank(out: Emitter, event: Event) -> None:
    out.flare(event.vector, WHITE, 0.12, 0.9)
    out.sparks(event.vector, (event.position - event.vector).unit(), EMBER, 8, 7.0)


def deflection(out: Emitter, event: Event) -> None:
    """Cold sparks that skid off sideways, and nothing of the enemy's own colour."""
    back = -event.vector
    at = event.position + back * 0.35
    out.flare(at, _STEEL, 0.07, 0.3)
    out.sparks(at, back * 0.6, _STEEL, 5, 10.0)
    for _ in range(2):
        ricochet = (out.rng.in_ball().without(back).unit() + back * 0.4) * out.rng.between(1.2, 2.4)
        out.particles.sprite(NEEDLE, at, ricochet, _STEEL, 0.14, 0.035, 0.008)


def daze(out: Emitter, event: Event, kind: EnemyKind) -> None:
    """A crown of stars bursts from the head."""
    crown = event.position.raised(kind.hitbox.y / 2.0 + 0.1)
    out.ripples.ring(BAND, crown, GOLD, 0.25, (0.2, 0.9), 0.06, 0.3)
    shape = BURST if out.glare else HOOP
    for heading in out.compass(_DAZE_SPARKS):
        out.particles.sprite(shape, crown, (heading * 3.0).raised(1.5), GOLD, 0.5, 0.2, 0.14, 2.0, 3.0)
