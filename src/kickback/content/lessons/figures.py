"""The numbers that the Field Guide gives with a technique, read from the rules in force."""

from kickback.sim.rules import Rules

Figures = tuple[tuple[str, str], ...]


def figures_of(rules: Rules) -> dict[str, Figures]:
    """By lesson."""
    move, fist, close, grenade = rules.movement, rules.fist, rules.reactions, rules.grenade
    dash, slam, hook, fury, style = move.dash, move.slam, move.grapple, rules.overdrive, rules.style
    healing, blade = rules.difficulty.healing, rules.blade
    height = ("Height", f"{move.jump_speed**2 / (2 * move.gravity):.1f} m")
    slamming = (
        ("From", f"{slam.least_height:g} m up"),
        ("Damage", f"{slam.damage:g} to {slam.most_damage:g}"),
        ("Reach", f"{slam.radius:g} to {slam.most_radius:g} m"),
    )
    ramming = (("Most damage", f"{fist.ram_damage:g}"), ("At", f"{fist.ram_speed:g} m/s"))
    hooking = (("Reach", f"{close.hook_reach:g} m"), ("Ready in", f"{hook.cooldown:g} s"))
    return {
        "jump": (height, ("Run", f"{move.run_speed:g} m/s")),
        "air_jump": (height,),
        "dash": (
            ("Speed", f"{dash.speed:g} m/s"),
            ("Unhurt for", f"{dash.dodge_time:g} s"),
            ("Back in", f"{dash.recharge:g} s"),
        ),
        "dodge": (("Unhurt for", f"{dash.dodge_time:g} s"), ("Dashes", f"{dash.charges}")),
        "slide": (("Speed", f"{move.slide.speed:g} m/s"),),
        "slide_jump": (("Adds", f"{move.slide.jump_burst:g} m/s"),),
        "slam": slamming,
        "stomp": slamming,
        "vault": (("Up to", f"{move.vault.height:g} m"),),
        "climb": (("Up to", f"{move.climb.sprint_height:g} m"),),
        "hang": (("Leap", f"{move.hang.leap_reach:g} m"),),
        "wall_climb": (("Up to", f"{move.climb.wall_height:g} m"),),
        "wall_run": (("Lasts", f"{move.wall_run.time:g} s"),),
        "grapple": (
            ("Reach", f"{hook.range:g} m"),
            ("Speed", f"{hook.speed:g} m/s"),
            ("Ready in", f"{hook.cooldown:g} s"),
        ),
        "parry": (("Damage", f"{fist.parry_damage:g}"), ("Heals", f"{fist.parry_heal * healing:.0f}")),
        "finisher": (
            ("Below", f"{close.finish_below:.0%} health"),
            ("Reach", f"{close.finish_reach:g} m"),
            ("Heals", f"{close.finish_heal * healing:.0f}"),
        ),
        "yank": hooking,
        "zip": hooking,
        "kick": (("Damage", f"{close.kick_damage:g}"), ("Stuns for", f"{close.stun:g} s")),
        "held_fist": ramming,
        "ram": ramming,
        "grenade": (("Damage", f"{grenade.blast.damage:g}"), ("Reach", f"{grenade.blast.radius:g} m")),
        "grenade_punch": (
            ("Damage", f"{grenade.punched.damage:g}"),
            ("Reach", f"{grenade.punched.radius:g} m"),
        ),
        "combo": (
            ("Damage", ", ".join(f"{stroke.damage:g}" for stroke in blade.combo)),
            ("Reach", f"{blade.combo[0].reach + blade.combo[0].travel:g} m"),
            ("Heals", f"{blade.heal_on_hit * healing:.0f}"),
        ),
        "thrust": (
            ("Damage", f"{blade.thrust.damage:g}"),
            ("Hold for", f"{blade.charge_time:g} s"),
            ("Carries", f"{blade.thrust.travel:g} m"),
        ),
        "plunge": (slamming[0], ("Damage", f"{blade.plunge.damage:g}"), slamming[2]),
        "riposte": (
            ("Parries for", f"{blade.parry_time:g} s"),
            ("Damage", f"+{blade.riposte - 1:.0%}"),
            ("Heals", f"{blade.parry_heal * healing:.0f}"),
        ),
        "block": (
            ("You take", f"{blade.blocked:.0%}"),
            ("Holds", f"{blade.guard:g}"),
            ("Back in", f"{blade.guard_rest + blade.guard_recovery:g} s"),
        ),
        "headshot": (("Points", f"+{style.headshot:g}"),),
        "airborne": (("Points", f"+{style.airborne:g}"),),
        "quickscope": (("Points", f"+{style.quickscope:g}"), ("Unscoped", f"+{style.noscope:g}")),
        "overdrive": (
            ("Lasts", f"{fury.time:g} to {fury.longest:g} s"),
            ("Damage", f"+{fury.damage - 1:.0%}"),
            ("Fire rate", f"+{fury.fire_rate - 1:.0%}"),
            ("Back in", f"{fury.recharge:g} s"),
        ),
    }
