"""The Gauntlet's times, in seconds. Menus show them without building a room. `benchmarks/medals.py` derives them."""

MEDAL_TIMES: dict[str, tuple[float, ...]] = {  # Bronze, silver, gold and the hidden fourth.
    "canal": (80.0, 50.0, 38.0, 30.6),
    "sluice": (90.0, 52.0, 40.0, 31.9),
    "ascent": (70.0, 46.0, 33.0, 28.4),
    "span": (70.0, 52.0, 38.5, 32.0),
    "well": (80.0, 58.0, 41.5, 32.2),
    "pumpworks": (75.0, 49.0, 39.0, 33.6),
    "tower": (155.0, 89.0, 66.0, 56.5),
}
RANK_TIMES = (660.0, 420.0, 330.0, 270.0)  # C, B, A and S.
