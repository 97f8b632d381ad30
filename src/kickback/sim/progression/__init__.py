"""What a player earns: style, XP, upgrades and drops."""
