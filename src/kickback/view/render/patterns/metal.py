"""What comes out of a foundry."""

import numpy as np

from kickback.view.render.patterns.sheet import BONDS, Bond, Finish, Sheet, laid, ramp, studs, wave


def panels(sheet: Sheet) -> Finish:
    plates = sheet.blocks(BONDS["panels"])
    rivets = studs(np.abs(plates.x) - 0.88, np.abs(plates.y) - 0.38, 0.03)
    return laid(plates, 0.014, 0.07, gloss=0.55) + rivets + Finish(0.02 * sheet.noise(4, 70))


def brushed(sheet: Sheet) -> Finish:
    strokes = sheet.noise(2.5, 90)
    sheen = Finish(0.028 * strokes + 0.04 * sheet.noise(3, 1), 0.00015 * strokes, 0.06 * strokes)
    return laid(sheet.blocks(BONDS["brushed"]), 0.009, 0.04, 0.005, 0.72) + sheen


def rust(sheet: Sheet) -> Finish:
    """Riveted plate, eaten from its seams inward."""
    plates = sheet.blocks(BONDS["rust"])
    damp = sheet.noise(5, 3) + 0.5 * sheet.noise(22, 5) + 0.35 * sheet.noise(45)
    eaten = ramp(damp + 1.3 * (1.0 - ramp(plates.edge, 0.0, 0.35)), 0.2, 1.5)
    rivets = studs(plates.x % 0.25 - 0.125, np.abs(plates.y) - 0.88, 0.028)
    pitted = sheet.noise(70) * eaten
    scale = Finish(0.08 - 0.24 * eaten + 0.03 * pitted, 0.001 * pitted, -0.5 * eaten, 0.36 * eaten - 0.08)
    return laid(plates, 0.014, 0.05, gloss=0.55) + rivets + scale


def tread(sheet: Sheet) -> Finish:
    """Floor plate, with raised lozenges that lean each way in turn."""
    own, plates = sheet.blocks(Bond(20, 20, 0.0)), sheet.blocks(BONDS["tread"])
    lean = (np.floor(sheet.x * 20) + np.floor(sheet.y * 20)) % 2 * 2 - 1
    lozenge = 1.0 - ramp(np.hypot((own.x + lean * own.y) / 0.15, (own.x - lean * own.y) / 0.045), 0.5, 1.2)
    raised = Finish(0.26 * lozenge - 0.04, 0.006 * lozenge, 0.25 * lozenge)
    return laid(plates, 0.016, 0.05, gloss=0.45) + raised + sheet.wear(0.02, 0.0001)


def grate(sheet: Sheet) -> Finish:
    frame = sheet.blocks(Bond(2, 2, 0.0))
    hole = ramp(sheet.blocks(BONDS["grate"]).edge, 0.025, 0.055) * ramp(frame.edge, 0.09, 0.11)
    bars = Finish(0.2 - 0.7 * hole, -0.022 * hole, -0.55 * hole)
    return laid(frame, 0.012, 0.03, gloss=0.55) + bars + sheet.wear(0.014, 0.0001)


def corrugated(sheet: Sheet) -> Finish:
    across = sheet.x * BONDS["corrugated"].columns
    sheets, runs = sheet.blocks(Bond(4, 1, 0.0)), ramp(sheet.noise(24, 1.6), 0.6, 2.4)
    folds = Finish(0.13 * wave(across + 0.12) - 0.08 * runs, 0.018 * wave(across), -0.3 * runs, 0.14 * runs)
    screws = studs((across / 2 + 0.25) % 1.0 * 0.5 - 0.125, np.abs(sheets.y) % 1.8 - 0.05, 0.02)
    return laid(sheets, 0.008, 0.07, 0.004, 0.5) + folds + screws


def hexes(sheet: Sheet) -> Finish:
    plates = sheet.stones(Bond(5, 6, 0.5), 0.0)
    inset = ramp(plates.edge, 0.085, 0.11)
    sunk = Finish(0.04 - 0.07 * inset, -0.005 * inset, 0.15 * inset)
    return laid(plates, 0.018, 0.09, gloss=0.55) + sunk + sheet.wear(0.008, 0.00005)


def circuit(sheet: Sheet) -> Finish:
    """The lids of machinery: some louvred, some with a hatch and some with a port."""
    lids = sheet.blocks(BONDS["circuit"])
    middle, away = ramp(lids.edge, 0.17, 0.2), np.hypot(lids.x, lids.y)
    louvres = middle * ramp(wave(lids.y * 7.0), -0.4, 0.4) * (lids.luck > 0.45)
    hatch = middle * (1.0 - ramp(lids.edge, 0.21, 0.24)) * (np.abs(lids.luck) < 0.25)
    port = (1.0 - ramp(np.abs(away - 0.2), 0.015, 0.04)) * (lids.luck < -0.7)
    cut = louvres + hatch + port
    screws = studs(np.abs(lids.x) - 0.41, np.abs(lids.y) - 0.41, 0.02)
    return laid(lids, 0.013, 0.09, gloss=0.55) + Finish(0.03 - 0.36 * cut, -0.012 * cut, -0.3 * cut) + screws


def hazard(sheet: Sheet) -> Finish:
    stripes = np.clip((np.abs((sheet.x + sheet.y) * 5 % 1.0 - 0.5) - 0.25) * 40.0, -1.0, 1.0)
    scuffs = ramp(sheet.noise(10, 40) + sheet.noise(4), 2.0, 3.2)
    paint = Finish(0.47 * stripes * (1.0 - 0.5 * scuffs) - 0.35, -0.001 * scuffs, 0.4 - 0.3 * scuffs)
    return paint + sheet.wear(0.015, 0.0002)


PATTERNS = (panels, brushed, rust, tread, grate, corrugated, hexes, circuit, hazard)
