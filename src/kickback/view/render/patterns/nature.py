"""What lies on the ground, and what grows."""

import numpy as np

from kickback.view.render.patterns.sheet import Bond, Cells, Finish, Sheet, laid, ramp, wave


def sand(sheet: Sheet) -> Finish:
    ripples = sheet.noise(4, 20)
    return sheet.wear(0.02, 0.0003) + Finish(0.035 * ripples, 0.005 * ripples)


def dirt(sheet: Sheet) -> Finish:
    stones, damp = sheet.stones(Bond(14, 14, 0.0), 0.4, 0.01), sheet.noise(4)
    pebbles = (1.0 - ramp(np.hypot(stones.x, stones.y * 1.3), 0.02, 0.07)) * ramp(stones.luck, 0.3, 0.9)
    ground = Finish(0.035 * damp + 0.22 * pebbles, 0.02 * pebbles, 0.2 * pebbles, 0.02 * damp - 0.1 * pebbles)
    return ground + sheet.wear(0.035, 0.0016)


def gravel(sheet: Sheet) -> Finish:
    stones = sheet.stones(Bond(26, 26, 0.5), 0.4, 0.008)
    dome = ramp(stones.edge, 0.0, 0.05)
    return Finish((0.3 + 0.14 * stones.luck) * dome - 0.18, 0.014 * dome, 0.2 * dome) + sheet.wear(0.02)


def rock(sheet: Sheet) -> Finish:
    """Slabs in rough beds, with cracks between them."""
    slabs = sheet.stones(Bond(3, 6, 0.5), 0.42, 0.04)
    crack, beds = _cracks(slabs, 0.04), sheet.noise(5, 30)
    shade = 0.1 * slabs.luck + 0.09 * slabs.y - 0.24 * crack + 0.02 * beds + 0.02
    faces = (slabs.x * slabs.luck * 0.1 - slabs.y * 0.08 + 0.04) * ramp(slabs.edge, 0.0, 0.1)
    return Finish(shade, faces - 0.015 * crack + 0.002 * beds, 0.15) + sheet.wear(0.02, 0.0012)


def basalt(sheet: Sheet) -> Finish:
    """The ends of columns of cooled lava."""
    return laid(sheet.stones(Bond(4, 4, 0.5), 0.2, 0.012), 0.028, 0.15, 0.035, 0.35) + sheet.wear(
        0.028, 0.001
    )


def ash(sheet: Sheet) -> Finish:
    """Drifts, over a cracked crust."""
    drifts = sheet.noise(3, 6) + 0.25 * sheet.noise(16)
    crack = _cracks(sheet.stones(Bond(7, 7, 0.0), 0.42, 0.025), 0.035) * ramp(drifts, 0.7, -0.6)
    cinders = ramp(sheet.noise(60), 1.9, 2.6)
    shade = 0.07 * drifts - 0.36 * crack - 0.16 * cinders + 0.04
    return Finish(shade, 0.012 * drifts - 0.016 * crack + 0.003 * cinders, 0.0, 0.25 * crack)


def snow(sheet: Sheet) -> Finish:
    drifts, crust = sheet.noise(2.5, 6), sheet.noise(70)
    ridges = np.abs(sheet.noise(3, 12))
    shade = 0.028 * drifts - 0.03 * ridges + 0.008 * crust + 0.02
    return Finish(shade, 0.016 * drifts - 0.008 * ridges + 0.0004 * crust, 0.3 + 0.1 * crust, 0.6 * shade)


def ice(sheet: Sheet) -> Finish:
    floes = sheet.stones(Bond(3, 3, 0.0), 0.45, 0.01)
    crazed = _cracks(sheet.stones(Bond(8, 6, 0.0), 0.45), 0.018) * ramp(sheet.noise(3), -0.4, 1.2)
    white = _cracks(floes, 0.025) + 0.6 * crazed + 0.45 * _cracks(floes, 0.3) + 0.08 * sheet.noise(4, 9)
    height = 0.02 * floes.x * floes.luck * ramp(floes.edge, 0.0, 0.1) - 0.002 * white
    return Finish(0.22 * white + 0.07 * floes.luck - 0.07, height, 0.95 - 0.35 * white, 0.14 * white - 0.04)


def grass(sheet: Sheet) -> Finish:
    patches, tufts, blades = sheet.noise(4), sheet.noise(18), sheet.noise(90, 45)
    shade = 0.04 * patches + 0.03 * tufts + 0.055 * blades
    return Finish(shade, 0.003 * tufts + 0.0014 * blades, 0.05, 0.03 * patches)


def leaves(sheet: Sheet) -> Finish:
    leaf = sheet.stones(Bond(14, 16, 0.5), 0.4, 0.02)
    blade, clumps = ramp(leaf.edge, 0.0, 0.05), sheet.noise(5)
    shade = (0.3 + 0.16 * leaf.luck - 0.8 * leaf.y) * blade - 0.22 + 0.05 * clumps
    return Finish(shade, (0.015 - 0.12 * leaf.y) * blade + 0.01 * clumps, 0.35 * blade, 0.08 * leaf.luck)


def bark(sheet: Sheet) -> Finish:
    fibres = sheet.noise(70, 6)
    ridge = ramp(np.abs(sheet.noise(13, 1.8) + 0.12 * sheet.noise(30)), 0.0, 0.7)
    shade = 0.38 * ridge - 0.26 + 0.035 * fibres
    return Finish(shade, 0.028 * ridge + 0.0012 * fibres) + sheet.wear(0.02)


def flesh(sheet: Sheet) -> Finish:
    """Wet lobes of muscle, with veins."""
    lobes = sheet.stones(Bond(5, 3, 0.0), 0.42, 0.06)
    swell = np.sqrt(ramp(lobes.edge, -0.02, 0.36))
    fibres = wave(lobes.x * 9.0 + lobes.y * lobes.luck * 5.0) * swell
    veins = 1.0 - ramp(np.abs(sheet.noise(5) + 0.15 * sheet.noise(20)), 0.0, 0.13)
    shade = 0.42 * swell - 0.27 + 0.035 * fibres - 0.12 * veins
    height = 0.06 * swell + 0.0015 * fibres + 0.003 * veins
    return Finish(shade, height, 0.7, 0.16 - 0.2 * swell - 0.14 * veins)


def _cracks(cells: Cells, width: float) -> np.ndarray:
    return ramp(cells.edge, width, 0.0)


PATTERNS = (sand, dirt, gravel, rock, basalt, ash, snow, ice, grass, leaves, bark, flesh)
