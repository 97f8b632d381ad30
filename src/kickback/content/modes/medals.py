"""The Gauntlet's times, in seconds. Menus show them without building a room. `benchmarks/medals.py` derives them."""

MEDAL_TIMES: dict[str, tuple[float, ...]] = {  # Bronze, silver, gold and the hidden fourth.
    "canal": (80.0, 51.0, 38.0, 30.6),
    "sluice": (110.0, 52.0, 41.0, 35.1),
    "ascent": (80.0, 46.0, 35.5, 29.9),
    "span": (75.0, 52.0, 40.5, 34.8),
    "well": (80.0, 56.0, 42.0, 32.5),
    "pumpworks": (80.0, 51.0, 40.5, 34.7),
    "tower": (210.0, 84.0, 67.0, 58.6),
}
RANK_TIMES = (780.0, 465.0, 360.0, 300.0)  # C, B, A and S.
