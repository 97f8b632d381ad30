"""The Field Guide's entries, written from what the game's content says of itself."""

from __future__ import annotations

from kickback.content.figure.guns import bare
from kickback.content.lessons.figures import Figures
from kickback.content.lessons.lesson import Lesson
from kickback.sim.bosses.boss import Boss
from kickback.sim.combat.blade import Blade
from kickback.sim.combat.harm import Tell
from kickback.sim.combat.weapon import Weapon
from kickback.sim.enemies.kind import Attack, EnemyKind
from kickback.sim.enemies.variant import Variant
from kickback.sim.progression.state import FRESHNESS, FRESHNESS_FACTORS, RANKS
from kickback.sim.rules import Rules
from kickback.sim.waves.objectives import Destroy, Hold, Survive
from kickback.view.colour import TELL_COLOURS
from kickback.view.looks import drawn
from kickback.view.ui.guide_entry import Entry, Note
from kickback.view.ui.portraits import Sitter
from kickback.view.ui.theme import CYAN, GOOD

_THREE_QUARTERS = (148.0, 8.0)  # Degrees of yaw and pitch.
_SIDE_ON = (72.0, 12.0)

# What each looks like, a word for its answer, and the answer.
_TELLS = {
    Tell.PARRY: (
        "White star",
        "parry",
        "Face it and press {punch}: as a shot arrives, or as the star flares",
    ),
    Tell.DODGE: (
        "Gold diamond",
        "dodge",
        "It cannot be parried. Press {dash} across its path, or jump or slide clear",
    ),
    Tell.FLEE: (
        "Red sign",
        "get out",
        "Leave the marked floor. Or {jump} a ring, and slide under a high beam",
    ),
}

OBJECTIVES: dict[type, Entry] = {
    kind: Entry(
        name, "Objective", (Note("What to do", what), Note("Then", "All that is left collapses")), colour=GOOD
    )
    for kind, name, what in (
        (Hold, "Hold", "Stand in the ring until it fills. It stops while any enemy on foot is in there too"),
        (Destroy, "Destroy", "Follow the markers, and bring down each of the targets"),
        (Survive, "Survive", "They keep coming until the clock runs out. Keep moving, and kill to heal"),
    )
}


def technique(lesson: Lesson, group: str, figures: Figures, passed: bool) -> Entry:
    return Entry(
        lesson.name,
        group + "  /  lesson passed" * passed,
        (Note("How", lesson.how), Note("Why", lesson.summary)),
        figures=figures,
        colour=GOOD if passed else CYAN,
    )


def tell(sign: Tell, kinds: list[EnemyKind]) -> Entry:
    name, answer, how = _TELLS[sign]
    users = [kind for kind in kinds if any(attack.tell is sign for attack in kind.attacks)]
    shown_by = (Note("Shown by", ", ".join(kind.name for kind in users)),) * bool(users)
    return Entry(
        name,
        f"Tell  /  {answer}",
        (Note("What to do", how),),
        shown_by,
        picture=sign,
        colour=TELL_COLOURS[sign],
    )


def gun(weapon: Weapon) -> Entry:
    mode = weapon.primary
    figures = (
        ("Damage", f"{mode.damage * len(mode.pattern):.0f}"),
        ("Head", f"{mode.damage * len(mode.pattern) * mode.head:.0f}"),
        ("Every", f"{mode.interval:.2f} s"),
        ("Rounds", str(weapon.magazine)),
        ("Reload", f"{weapon.reload:.1f} s"),
    )
    return Entry(
        weapon.name,
        "Gun",
        (
            Note("Use", f"{{slot_{weapon.slot}}} takes it, {{fire}} fires and {{reload}} reloads"),
            Note("Alternate", f"{{alt_fire}}: {weapon.alternate_name.lower()}"),
        ),
        tuple(Note(f"Mod: {mod.name}", mod.told()) for mod in weapon.mods),
        figures,
        picture=Sitter(weapon.rig, *_SIDE_ON),
        colour=weapon.glow,
    )


def blade(sword: Blade) -> Entry:
    weapon = sword.weapon
    figures = (
        ("Combo", f"{sum(stroke.damage for stroke in sword.combo):g}"),
        ("Thrust", f"{sword.thrust.damage:g}"),
        ("Plunge", f"{sword.plunge.damage:g}"),
        ("Riposte", f"+{sword.riposte - 1:.0%}"),
    )
    return Entry(
        weapon.name,
        "Sword",
        (
            Note(
                "Use", f"{{slot_{weapon.slot}}} draws it and {{fire}} cuts; hold that, and let go to thrust"
            ),
            Note("Alternate", "{alt_fire} parries what is white; held, it blocks white and gold"),
        ),
        (Note("Where", "The Zenith, the Range and its own lessons. Every hit heals you"),),
        figures,
        picture=Sitter(bare(drawn(weapon.rig)), 90.0, 12.0),
        colour=weapon.glow,
    )


def enemy(kind: EnemyKind, rules: Rules, met: bool) -> Entry:
    figures = (
        ("Health", f"{kind.health * rules.difficulty.health:,.0f}"),
        ("Speed", f"{kind.gait.speed:g} m/s"),
        ("The hook", "Zips you" if kind.is_heavy() else "Yanks it"),
        ("XP", str(kind.xp)),
    )
    traits = ". ".join(_traits(kind) if kind.boss is None else _defences(kind.boss, rules))
    attacks = [(attack.tell, _attack(attack, rules, kind.boss is None)) for attack in kind.attacks]
    return Entry(
        kind.name,
        ("Enemy" if kind.boss is None else kind.boss.title) + "  /  not met yet" * (not met),
        (Note("How to beat it", kind.hint), *[Note("Know this", traits)] * bool(traits)),
        () if kind.boss is None else _phases(kind.boss),
        figures if kind.boss is None else (),
        tuple(dict.fromkeys(attacks)),
        Sitter(kind.rig, *_THREE_QUARTERS),
        kind.glow,
    )


def variant(change: Variant, met: bool) -> Entry:
    twins = change.twins
    factors = {"Speed": change.speed, "Attack rate": change.attack_rate, "Damage": change.damage}
    figures = [(name, f"x{factor:g}") for name, factor in factors.items() if factor != 1.0]
    traits = ["Any regular enemy may come this way"]
    if twins is not None:
        figures += [("Twin health", f"{twins.health:.0%}"), ("Twin damage", f"{twins.damage:.0%}")]
        traits.append("Twins do not split again")
    if change.halo:
        figures.append(("Halo stops", f"{change.halo:.0%}"))
        traits.append(
            "One pellet in the head will do. So will a punch, if it holds its head no higher than its back"
        )
    return Entry(
        change.name,
        "Hollowed" + "  /  not met yet" * (not met),
        (Note("How to beat it", change.hint), Note("Know this", ". ".join(traits))),
        (),
        (*figures, ("XP and style", f"x{change.worth:g}")),
        (),
        Sitter(change.portrait, *_THREE_QUARTERS),
        change.glow,
    )


def scoring(rules: Rules) -> list[Entry]:
    style, growth = rules.style, rules.growth
    factors = ", ".join(
        f"{name} x{factor:g}" for name, factor in zip(FRESHNESS, FRESHNESS_FACTORS, strict=True)
    )
    meter = (
        f"Kills, parries and moves raise it from {RANKS[0]} to {RANKS[-1]}, and a full meter is OVERDRIVE. "
        f"It falls when you are hit, or idle for {style.patience:g} s"
    )
    points = (
        ("Kill", f"{style.kill:g}"),
        ("Finisher", f"+{style.finisher:g}"),
        ("Multikill", f"+{style.multikill:g}"),
        ("Parry", f"{style.parry:g}"),
    )
    upgrades = (
        f"A point buys a tier of damage, fire rate or magazine for one gun, and {growth.mod_cost} buy its mod"
    )
    return [
        Entry("Style", "Score", (Note("The meter", meter), Note("Freshness", factors)), figures=points),
        Entry(
            "Upgrades",
            "Armory",
            (
                Note("How", "Kills give XP, and each level a point. {armory} spends them"),
                Note("What", upgrades),
            ),
        ),
    ]


def _attack(attack: Attack, rules: Rules, in_full: bool) -> str:
    name = attack.id.replace("_", " ").capitalize()
    damage = attack.damage * rules.difficulty.damage
    return f"{name}, for {damage:.0f}: {_TELLS[attack.tell][1]}" if in_full else name


def _traits(kind: EnemyKind) -> list[str]:
    traits = {
        "It flies": kind.gait.flies() and not kind.gait.is_rooted(),
        f"Its field reaches {kind.fetters:g} m": kind.fetters,
        "A headshot stops its wind-up": any(attack.falters for attack in kind.attacks),
        f"Armour stops {kind.armour:.0%} of a bullet, and none of a blast or a punch": kind.armour,
        f"Its shield stops bullets across {kind.shield:g} degrees": kind.shield,
        f"It tethers up to {kind.ward.count if kind.ward else 0} others": kind.ward,
        f"It breeds up to {kind.brood.most if kind.brood else 0} at a time, which earn nothing": kind.brood,
        "Its soul flees when it is killed, and comes back as one that earns nothing": kind.soul,
        f"{kind.poise:g} damage in quick succession stuns it": kind.poise,
    }
    return [trait for trait, holds in traits.items() if holds]


def _defences(boss: Boss, rules: Rules) -> list[str]:
    said = []
    if boss.guard is not None and boss.guard.winded_for:
        said.append(f"A guard stops {boss.guard.resists:.0%} of harm until a whole combo misses")
    elif boss.guard is not None and not boss.guard.parries:
        said.append(f"Its shell stops {boss.guard.resists:.0%} of harm")
    elif boss.guard is not None:
        parries = "a parry breaks" if boss.guard.parries == 1 else f"{boss.guard.parries} parries break"
        said.append(f"A guard stops {boss.guard.resists:.0%} of harm until {parries} it")
    if boss.tackle is not None:
        said.append(f"It stops {boss.tackle.resists:.0%} of harm until punched at {boss.tackle.speed:g} m/s")
    if boss.feeding is not None:
        said.append(f"Healed by each {rules.enemy(boss.feeding.kind).name}")
    if boss.binding is not None:
        said.append(f"Nothing hurts it while a {rules.enemy(boss.binding.kind).name} holds")
    if boss.from_behind:
        said.append("Its weak point can be hit only from behind")
    if boss.weak_point > 1.0:
        said.append(f"Open, the weak point takes x{boss.weak_point:g}")
    if boss.laid_open > 1.0:
        said.append(f"Open, its body takes x{boss.laid_open:g}")
    if boss.snared_for:
        said.append(
            f"Hooked while open, it loses {boss.snare_damage:g} and is broken for {boss.snared_for:g} s"
        )
    return said


def _phases(boss: Boss) -> tuple[Note, ...]:
    return tuple(Note(f"{number}. {phase.name}", phase.hint) for number, phase in enumerate(boss.phases, 1))
