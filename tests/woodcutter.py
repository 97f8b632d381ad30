"""A scripted player for the nature park, who has only commands."""

from dataclasses import replace

from arenas import looking_at, of_kind

from kickback import Command
from kickback.content.levels import load_level
from kickback.content.levels.playground.world.nature_park import BLOCK, GATE, SITE
from kickback.core.air import Air
from kickback.core.vec import Vec3
from kickback.sim.items.stock import Supplies
from kickback.sim.props.sandbox import Sandbox

FOREST, MEADOW = SITE.features[:2]
BIRCH = FOREST.trees[1]  # Just inside the gate.
# The park alone, which is quicker to step than the whole playground.
PARK = replace(
    load_level("playground"),
    id="nature_park",
    chunks=(SITE.model,),
    fixtures=(),
    zones=(),
    air=Air(),
    starts=(SITE.district.arrival,),
    sandbox=Sandbox(
        features=(Supplies(id="supplies", laid_out=SITE.supplies), *SITE.features), districts=(SITE.district,)
    ),
)


class Woodcutter:
    def __init__(self, game, after_tick=lambda _: None):
        self.game, self.events, self._after_tick = game, [], after_tick

    @property
    def player(self):
        return self.game.world.players[0]

    @property
    def feet(self):
        return self.player.pawn.body.position

    def do(self, command, ticks=1):
        for _ in range(ticks):
            self.events += self.game.step(command)
            self._after_tick(command)

    def wait(self, ticks):
        self.do(Command(yaw=self.player.pawn.yaw, pitch=self.player.pawn.pitch), ticks)

    def heard(self, kind):
        return of_kind(self.events, kind)

    def walk_to(self, point, within=0.4, most=900):
        for _ in range(most):
            gap = self.feet.flat_distance(point)
            if gap < within:
                return self.wait(12)
            pace = 1.0 if gap > within + 1.5 else 0.4
            self.do(replace(looking_at(self.game, point), move=(0.0, pace)))
        raise AssertionError(f"stuck at {self.feet}")

    def press(self, button, toward):
        self.do(looking_at(self.game, toward, **{button: True}))
        self.wait(1)

    def take_the_axe(self):
        self.do(Command(action="travel nature_park"))
        self.walk_to(GATE + Vec3(-1.0, 0.0, -0.6))
        self.walk_to(BLOCK, 1.4)
        self.press("punch", BLOCK.raised(0.65))
        self.walk_to(GATE + Vec3(-5.0, 0.0, 0.0))

    def swing_at(self, point):
        self.press("fire", point)
        self.wait(46)

    def fell(self, tree):
        self.walk_to(tree.hinge, 1.5)
        for _ in range(4):
            self.swing_at(tree.hinge)

    def wait_for_logs(self):
        for _ in range(600):
            if self.lying("_log"):
                return self.wait(40)
            self.wait(1)
        raise AssertionError("no logs")

    def lying(self, kind):
        """The props in the park whose names end so, nearest first."""
        props = self.game.world.toys.bodies.near(self.feet, 30.0)
        found = [prop for prop in props if prop.form.id.endswith(kind)]
        return sorted(found, key=lambda prop: prop.position.distance(self.feet))

    def split_a_log(self):
        log = self.lying("_log")[-1]
        self.walk_to(log.position + Vec3(0.0, 0.0, 2.2))
        self.walk_to(log.position, 1.5)
        self.swing_at(log.position)
        self.wait(20)

    def gather(self, prop):
        self.walk_to(prop.position, 1.5)
        self.press("punch", prop.position)

    def pick(self, flower):
        self.walk_to(flower.foot, 0.8)
        self.press("punch", flower.foot)
