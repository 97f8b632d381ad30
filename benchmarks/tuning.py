"""Times a tick in which a slider is being dragged, beside a plain one, among many enemies.

python benchmarks/tuning.py [--enemies N] [--ticks N]
"""

from argparse import ArgumentParser
from statistics import median
from time import process_time

from kickback import Command, Game
from kickback.sim.command import tune_action
from kickback.sim.dials import dial_named
from kickback.sim.retuning import retune

KEYS = (
    *("movement.gravity", "weapons.shotgun.primary.damage", "enemies.husk.health", "variants.enraged.speed"),
    *("difficulties.standard.health", "enemies.warden.attacks.stomp.shapes.1.radius"),
)

parser = ArgumentParser(description=__doc__)
parser.add_argument("--enemies", type=int, default=1000)
parser.add_argument("--ticks", type=int, default=30)
asked = parser.parse_args()

game = Game("flat", god=True)
game.spawn("warden", (0, 0, -30))
for number in range(asked.enemies):
    game.spawn(
        ("husk", "enraged husk", "ripper", "raptor")[number % 4],
        (number % 40 * 3 - 60, 0, -40 - number // 40 * 3),
    )
for _ in range(60):
    game.step(Command())


def milliseconds(work):
    times = []
    for count in range(asked.ticks):
        began = process_time()
        work(count)
        times.append(process_time() - began)
    return f"{median(times) * 1000:.2f}"


print("| dragged | ms of CPU: the change alone | the whole tick |\n|---|---|---|")
print(f"| nothing | | {milliseconds(lambda _: game.step(Command()))} |")
for key in KEYS:
    usual = dial_named(game.world.rules, key).value

    def values(count, key=key, usual=usual):
        return {key: usual * (1 + count / 100)}

    alone = milliseconds(lambda count: retune(game.world, values(count)))
    whole = milliseconds(lambda count: game.step(Command(action=tune_action(values(count)))))
    print(f"| `{key}` | {alone} | {whole} |")
