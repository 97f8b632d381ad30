"""`kickback board`. Only `web` and `serving` need the `board` extra."""
