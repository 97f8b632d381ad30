"""His four rounds. No combo has more gold and red in a row than two dashes can answer."""

from kickback.sim.bosses.boss import Phase

# One, two: he teaches the three cues in short combos.
GUARD = Phase(
    name="The Guard",
    hint="Act on the cue: parry a ting, dash a low note, run from a double",
    below=1.0,
    rest=0.9,
    opening=("jab", "jab", "cross"),
    moves=(
        ("jab", "cross"),
        ("jab", "jab", "cross"),
        ("jab", "cross", "haymaker"),
        ("cross", "elbow", "backfist"),
        ("roundhouse", "cross"),
        ("shoulder", "elbow"),
        ("clap", "cross"),
        ("axe_kick", "jab"),
    ),
)

ASCENSION = Phase(
    name="Ascension",
    hint="His guard drops in the air: keep moving, and shoot",
    below=0.76,
    rest=0.8,
    opening=("skyfall", "meteor"),
    moves=(
        ("jab", "cross", "roundhouse", "elbow"),
        ("jab", "jab", "backfist", "cross"),
        ("cross", "elbow", "axe_kick"),
        ("backfist", "jab", "haymaker"),
        ("shoulder", "cross", "clap"),
        ("axe_kick", "jab", "cross"),
        ("skyfall", "meteor"),
    ),
)

BLADE = Phase(
    name="The Blade",
    hint="It reaches further, but keeps the same beat",
    below=0.5,
    rest=0.7,
    haste=1.06,
    stance="armed",
    opening=("slash", "backslash", "skewer"),
    moves=(
        ("slash", "backslash", "skewer"),
        ("slash", "jab", "backslash", "roundhouse"),
        ("jab", "slash", "backfist", "backslash", "slash"),
        ("skewer", "backslash", "slash", "clap"),
        ("shoulder", "slash", "backslash"),
        ("axe_kick", "backslash", "skewer"),
        ("skyfall", "meteor", "slash"),
    ),
)

# He opens with a count of ten.
LAST_JUDGMENT = Phase(
    name="The Last Judgment",
    hint="Step between the arms of each cross, and answer all ten blows",
    below=0.26,
    rest=0.6,
    haste=1.12,
    stance="armed",
    opening=(
        "judgment",
        "meteor",
        "jab",
        "cross",
        "slash",
        "roundhouse",
        "elbow",
        "backslash",
        "slash",
        "haymaker",
    ),
    moves=(
        ("jab", "jab", "cross", "backfist", "slash", "skewer"),
        ("slash", "backslash", "roundhouse", "elbow", "clap"),
        ("cross", "elbow", "axe_kick", "backslash", "haymaker"),
        ("shoulder", "jab", "slash", "backslash"),
        ("axe_kick", "slash", "backslash", "skewer"),
        ("judgment", "meteor", "slash"),
    ),
)

PHASES = (GUARD, ASCENSION, BLADE, LAST_JUDGMENT)
