"""A player with items to wield, who does everything by commands."""

from math import asin

from sandboxes import sandbox

from kickback import Command
from kickback.content.items import ITEMS
from kickback.content.levels.playground.world.firing_range import LANE, LINE
from kickback.content.toys.targets import FUEL
from kickback.core.trig import yaw_of
from kickback.core.vec import Vec3
from kickback.sim.events import EventKind
from kickback.sim.items.stock import Supplies, Supply, stock_of
from kickback.sim.range.gallery import Shoot

AHEAD = Vec3(0.0, 1.6, -30.0)
BAYS = [LINE + Vec3(LANE * step, 0.0, 0.9) for step in (-1, 0, 1)]


class Marksman:
    def __init__(self, game, watch=None):
        """`watch` is called after each tick."""
        self.game, self.events, self.commands, self.watch = game, [], [], watch

    @property
    def player(self):
        return self.game.world.players[0]

    @property
    def toys(self):
        return self.game.world.toys

    @property
    def shoot(self):
        return next(works for works in self.toys.works if isinstance(works, Shoot))

    def do(self, ticks=1, at=None, **fields):
        for _ in range(ticks):
            pawn = self.player.pawn
            way = pawn.aim() if at is None else (at - pawn.eye()).unit()
            self.commands.append(Command(yaw=yaw_of(way), pitch=asin(way.y), **fields))
            self.events += self.game.step(self.commands[-1])
            if self.watch:
                self.watch()

    def seen(self, kind):
        return [event for event in self.events if event.kind is kind]

    def walk(self, *places):
        for place in places:
            for _ in range(600):
                gap = self.player.pawn.body.position.flat_distance(place)
                if gap < 0.3:
                    break
                self.do(at=place.raised(1.5), move=(0.0, 1.0), sprint=gap > 2.0)
            else:
                raise AssertionError(f"never came to {place}")

    def lying(self, item_id):
        """The nearest first."""
        feet, stock = self.player.pawn.body.position, stock_of(self.toys)
        props = [
            self.toys.bodies.props[key] for key, stack in stock.lying.items() if stack.item.id == item_id
        ]
        return sorted(props, key=lambda prop: prop.position.distance(feet))

    def take(self, *item_ids):
        """Each from its +Z side."""
        for item_id in item_ids:
            prop = self.lying(item_id)[0]
            self.walk(prop.position.with_y(0.0) + Vec3(0.0, 0.0, 1.2))
            self.do(at=prop.position)
            self.do(at=prop.position, punch=True)

    def place_of(self, item_id):
        return next(stack.place for stack in self.game.players[0].bag if stack.item == item_id)

    def wield(self, item_id):
        if self.place_of(item_id) != "right_hand":
            self.do(action=f"bag move {self.place_of(item_id)} right_hand 0")
        self.do(20)

    def fire_at(self, point, aimed=True):
        """One round, once the gun is ready and the sights are up."""
        shots = len(self.seen(EventKind.FIRE))
        for _ in range(240):
            pawn = self.player.pawn
            ready = not (pawn.gun.cooldown or pawn.reloading or pawn.drawing) and pawn.aiming == aimed
            self.do(at=point, alt_fire=aimed, fire=ready)
            if len(self.seen(EventKind.FIRE)) > shots:
                return
        raise AssertionError("the gun never fired")

    def arm(self):
        self.do(action="travel firing_range")
        self.take("grenade", "rifle_rounds", "rifle", "pistol", "pistol_rounds")

    def go_to_bay(self, number):
        bay, behind = BAYS[number - 1], LINE.z + 4.0
        feet = self.player.pawn.body.position
        self.walk(Vec3(feet.x, 0.0, behind), Vec3(bay.x, 0.0, behind), bay)


def armed(item, *contents, rounds=0, count=1, **fields):
    """On a wide floor, with that item in hand, and loaded from so many rounds. The red barrel works there."""
    wares = [(item, count)] + [(each, rounds) for each in ITEMS if rounds and each.id == item.ammunition]
    laid_out = tuple(Supply(each, Vec3(0.5 * n, 0.0, -1.2), many) for n, (each, many) in enumerate(wares))
    features = (Supplies(id="supplies", laid_out=laid_out), FUEL)
    marksman = Marksman(sandbox(*contents, features=features, **fields))
    for supply in laid_out:
        marksman.do(at=supply.on)
        marksman.do(at=supply.on, punch=True)
    marksman.wield(item.id)
    marksman.do(120 if rounds else 1, at=AHEAD)
    return marksman
