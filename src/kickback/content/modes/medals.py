"""The Gauntlet's times, in seconds. Menus show them without building a room. `benchmarks/medals.py` derives them."""

MEDAL_TIMES: dict[str, tuple[float, ...]] = {  # Bronze, silver, gold and the hidden fourth.
    "canal": (90.0, 60.0, 45.0, 40.0),
    "sluice": (90.0, 60.0, 45.0, 40.0),
    "ascent": (90.0, 60.0, 45.0, 40.0),
    "span": (90.0, 60.0, 45.0, 40.0),
    "well": (90.0, 60.0, 45.0, 40.0),
    "pumpworks": (90.0, 60.0, 45.0, 40.0),
    "tower": (180.0, 120.0, 90.0, 80.0),
}
RANK_TIMES = (720.0, 600.0, 480.0, 380.0)  # C, B, A and S.
