"""What is built of stone, clay, wood and cloth."""

import numpy as np

from kickback.view.render.patterns.sheet import BONDS, Bond, Finish, Sheet, laid, ramp, wave


def plain(sheet: Sheet) -> Finish:
    return sheet.wear(0.012, 0.0001) + Finish(gloss=0.3)


def plaster(sheet: Sheet) -> Finish:
    trowelled = ramp(sheet.noise(7) + 0.3 * sheet.noise(30), 0.5, 0.8)
    return sheet.wear(0.03, 0.0004) + Finish(0.02 * sheet.noise(16, 2) + 0.02 * trowelled, 0.002 * trowelled)


def paving(sheet: Sheet) -> Finish:
    return laid(sheet.blocks(BONDS["paving"]), 0.02, 0.1, gloss=0.3) + sheet.wear(0.022, 0.0004)


def brick(sheet: Sheet) -> Finish:
    return laid(sheet.blocks(BONDS["brick"]), 0.014, 0.14, 0.016) + sheet.wear(0.022)


def ashlar(sheet: Sheet) -> Finish:
    """Great dressed blocks, chipped at their edges and streaked by rain."""
    blocks = sheet.blocks(BONDS["ashlar"])
    chipped = blocks._replace(edge=blocks.edge - 0.012 * np.maximum(sheet.noise(26), 0.0))
    return laid(chipped, 0.018, 0.11, 0.024) + sheet.wear(0.026, 0.001) + Finish(0.025 * sheet.noise(22, 2))


def tiles(sheet: Sheet) -> Finish:
    return laid(sheet.blocks(BONDS["tiles"]), 0.012, 0.13, 0.006, 0.65) + sheet.wear(0.012, 0.0001)


def grid(sheet: Sheet) -> Finish:
    return laid(sheet.blocks(BONDS["grid"]), 0.025, 0.09, gloss=0.3) + sheet.wear(0.014, 0.0002)


def concrete(sheet: Sheet) -> Finish:
    """Cast in panels, with the holes of the ties that held the forms."""
    forms = sheet.blocks(BONDS["concrete"])
    ties = 1.0 - ramp(np.hypot(np.abs(forms.x) - 0.62, np.abs(forms.y) - 0.62), 0.025, 0.055)
    pores = ramp(sheet.noise(70), 2.0, 2.8)
    stains = 0.025 * sheet.noise(20, 1.5) * (0.8 + 0.6 * forms.y)
    marks = Finish(stains - 0.4 * ties - 0.14 * pores, -0.016 * ties - 0.003 * pores)
    return laid(forms, 0.01, 0.06, 0.008) + marks + sheet.wear(0.026, 0.0004)


def marble(sheet: Sheet) -> Finish:
    slabs = sheet.blocks(BONDS["marble"])
    drift = 2 * sheet.x + sheet.y + 0.22 * sheet.noise(3) + 0.05 * sheet.noise(12) + slabs.luck * 3.0
    veins = ramp(wave(drift), 0.95, 1.0) + 0.5 * ramp(wave(drift * 3 + 0.2 * sheet.noise(5)), 0.9, 1.0)
    clouded = 0.05 * wave(drift + 0.4) - 0.17 * veins * ramp(sheet.noise(4), -1.5, 1.0)
    return laid(slabs, 0.009, 0.04, 0.003, 0.9) + Finish(clouded, warmth=0.03 * veins)


def chequer(sheet: Sheet) -> Finish:
    dark = (np.floor(sheet.x * 4) + np.floor(sheet.y * 4)) % 2
    veins = 1.0 - ramp(np.abs(sheet.noise(5) + 0.2 * sheet.noise(20)), 0.0, 0.16)
    squares = laid(sheet.blocks(BONDS["chequer"]), 0.008, 0.03, 0.003, 0.85)
    return squares + Finish(0.16 - 0.6 * dark + 0.07 * veins * (2 * dark - 1))


def cobbles(sheet: Sheet) -> Finish:
    stones = sheet.stones(BONDS["cobbles"], 0.2, 0.008)
    dome = ramp(stones.edge, 0.0, 0.13)
    return laid(stones, 0.018, 0.13, gloss=0.4) + Finish(0.1 * dome - 0.03, 0.025 * dome) + sheet.wear(0.02)


def rubble(sheet: Sheet) -> Finish:
    """A wall of field stones."""
    return laid(sheet.stones(Bond(5, 8, 0.5), 0.36, 0.015), 0.022, 0.16, 0.03) + sheet.wear(0.026, 0.0012)


def shingles(sheet: Sheet) -> Finish:
    """Roof tiles, each lapping the row below with a round foot."""
    own = sheet.blocks(BONDS["shingles"])
    above_foot = own.y + 0.2 - 3.2 * own.x**2
    tile = ramp(above_foot, 0.0, 0.03)
    overhung = np.where(above_foot < 0.0, 1.0, ramp(own.y, 0.02, 0.2) * 0.6)
    gap = (1.0 - ramp(0.2 - np.abs(own.x), 0.0, 0.022)) * tile
    shade = own.luck * 0.12 * tile + 0.16 - 0.42 * np.maximum(overhung, 1.0 - tile) - 0.25 * gap
    height = tile * (0.2 - own.y) * 0.08 - 0.008 * gap
    return Finish(shade, height, 0.35 * tile, 0.03 * np.sin(own.luck * 50.0)) + sheet.wear(0.018, 0.0003)


def mosaic(sheet: Sheet) -> Finish:
    """Small squares in nested diamonds."""
    x, y = (np.abs(np.floor(axis * 32) % 16 - 7.5) for axis in (sheet.x, sheet.y))
    band = wave((x + y) / 5.0)
    pieces = laid(sheet.blocks(Bond(32, 32, 0.0)), 0.007, 0.07, 0.003, 0.75)
    return pieces + Finish(0.16 * band + 0.03, warmth=0.16 * band * wave((x + y) / 16.0))


def fluted(sheet: Sheet) -> Finish:
    """The upright hollows of a column."""
    across = sheet.x * BONDS["fluted"].columns
    hollow = np.sin(across % 1.0 * np.pi) ** 0.8
    return Finish(0.14 - 0.22 * hollow + 0.05 * wave(across + 0.25), -0.05 * hollow, 0.25) + sheet.wear(0.02)


def planks(sheet: Sheet) -> Finish:
    grain = sheet.noise(4, 80)
    return laid(sheet.blocks(BONDS["planks"]), 0.014, 0.15, 0.008, 0.25) + Finish(
        0.05 * grain, 0.0007 * grain
    )


def parquet(sheet: Sheet) -> Finish:
    """Squares of boards, laid each way in turn."""
    turned = (np.floor(sheet.x * 4) + np.floor(sheet.y * 4)) % 2 > 0
    boards = laid(sheet.blocks(Bond(4, 16, 0.0)), 0.008, 0.13, 0.003) + Finish(0.035 * sheet.noise(5, 70))
    shade, height = (np.where(turned, np.transpose(each), each) for each in (boards.shade, boards.height))
    return Finish(shade, height, 0.6)


def cloth(sheet: Sheet) -> Finish:
    folds = sheet.noise(12, 1.5)
    return Finish(0.035 * folds + 0.015 * sheet.noise(90), 0.006 * folds)


PATTERNS = (
    plain, plaster, paving, brick, ashlar, tiles, grid, concrete, marble, chequer, cobbles, rubble, shingles,
    mosaic, fluted, planks, parquet, cloth,
)  # fmt: skip
