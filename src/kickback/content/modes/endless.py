"""Endless: one life in the Core, against waves that grow in number, in kind and in health."""

from collections import Counter
from dataclasses import replace
from math import ceil

from kickback.content.levels import Listing
from kickback.content.levels.core import CONDUITS, HOLD, LEVEL, OVERLOAD
from kickback.core.rng import Rng
from kickback.sim.level import Level, Wave

_WAVES = 400  # By then a Mite outlasts a boss.
_OBJECTIVE_EVERY, _WARDEN_EVERY = 4, 10
_BONUS = 500

# What each costs of a wave's budget, and the wave that it first comes in.
_ROSTER = {
    "husk": (2, 1),
    "ripper": (2, 1),
    "mite": (1, 2),
    "raptor": (3, 2),
    "sentinel": (3, 3),
    "shieldbearer": (4, 5),
    "brute": (7, 6),
    "conductor": (5, 7),
    "juggernaut": (11, 9),
    "seraph": (5, 11),
    "anchor": (8, 13),
    "weaver": (5, 15),
    "revenant": (6, 17),
}
_HOLLOWED_FROM = {"enraged": 12, "twinned": 14, "haloed": 18}
_NEVER_HOLLOWED = ("conductor",)  # It has no attack to enrage, and must stay quick to shoot down.
_MOST_HOLLOWED = 0.5  # Of a wave. The share grows to that from its first.
_HOLLOWING = 0.02
_SQUADS = (("shieldbearer", "sentinel"), ("brute", "conductor"), ("juggernaut", "mite", "mite", "mite"))
_MOST_OF_ONE = 0.4  # Of a budget.
_NAMES = ("Cold Start", "Warming Up", "Full Load", "Redline", "Runaway", "Critical")


def build(listing: Listing) -> Level:
    waves = tuple(_wave(number) for number in range(1, _WAVES + 1))
    return replace(
        LEVEL,
        id=listing.id,
        made_from=LEVEL.id,
        name=listing.name,
        summary=listing.summary,
        waves=waves,
        head_start=1,
        par=0.0,
        one_life=True,
    )


def _wave(number: int) -> Wave:
    """The same for every run, so that scores compare. Only the order and the places differ with the seed."""
    if number % _WARDEN_EVERY == 0:
        return replace(LEVEL.waves[-1], toughness=0.3 + 0.04 * number, bonus=_BONUS)
    wave = Wave(
        _NAMES[min((number - 1) // 3, len(_NAMES) - 1)],
        _hollowed(_bought(min(10 + 3 * number, 120), number), number),
        at_once=min(6 + number // 2, 20),
        squads=(_SQUADS[number // 3 % len(_SQUADS)],) * (number > _WARDEN_EVERY),
        toughness=1.0 + 0.04 * (number - 1) + 0.002 * max(number - 20, 0) * max(number - 20, 0),
        mood=LEVEL.mood,
        bonus=_BONUS,
    )
    if number % _OBJECTIVE_EVERY:
        return wave
    turn = number // _OBJECTIVE_EVERY % 3
    if turn == 0:
        return replace(wave, objective=OVERLOAD.objective, dangers=OVERLOAD.dangers, mood=OVERLOAD.mood)
    return (
        replace(wave, objective=HOLD)
        if turn == 1
        else replace(wave, objective=CONDUITS, at_once=wave.at_once + 6)
    )


def _hollowed(counts: dict[str, int], number: int) -> dict[str, int]:
    """A variant that is new is the only one in its wave. No kind is taken whole, so a new one is first met plain."""
    variants = [variant for variant, first in _HOLLOWED_FROM.items() if first <= number]
    if not variants:
        return counts
    variants = [variant for variant in variants if _HOLLOWED_FROM[variant] == number] or variants
    share = min(_HOLLOWING * (number - min(_HOLLOWED_FROM.values()) + 5), _MOST_HOLLOWED)
    rng, changed = Rng(number, 1), Counter(counts)
    spare = [kind for kind, count in counts.items() if kind not in _NEVER_HOLLOWED for _ in range(count - 1)]
    for _ in range(min(ceil(share * changed.total()), len(spare))):
        kind = spare.pop(rng.below(len(spare)))
        changed[kind] -= 1
        changed[f"{variants[rng.below(len(variants))]} {kind}"] += 1
    return dict(changed)


def _bought(budget: int, number: int) -> dict[str, int]:
    """A kind that is new comes for certain."""
    rng = Rng(number)
    counts = {kind: 1 for kind, (_, first) in _ROSTER.items() if first == number}
    left = budget - sum(_ROSTER[kind][0] for kind in counts)
    while affordable := [
        kind
        for kind, (cost, first) in _ROSTER.items()
        if first <= number and cost <= left and counts.get(kind, 0) * cost < budget * _MOST_OF_ONE
    ]:
        kind = affordable[rng.below(len(affordable))]
        counts[kind] = counts.get(kind, 0) + 1
        left -= _ROSTER[kind][0]
    return counts
