from typing import get_args

import numpy as np
import pytest

from kickback.core.material import Texture
from kickback.view.render import textures

SIZE = 256
BOLD = {"hazard", "grate", "chequer"}


@pytest.mark.parametrize("name", get_args(Texture))
def test_a_texture_is_quiet_keeps_its_colour_and_has_relief_and_no_seam(name):
    shades, relief = (
        np.frombuffer(make(name, SIZE), np.uint8).reshape(SIZE, SIZE, 4).astype(float)
        for make in (textures.shades, textures.relief)
    )
    green = shades[..., 1] / 128
    assert name in BOLD or (abs(green.mean() - 1) < 0.1 and green.std() < 0.2)
    assert relief[..., :2].std() > 0.5
    for axis in (0, 1):
        steps = np.abs(green - np.roll(green, 1, axis)).mean(axis=1 - axis)
        assert steps[0] < 1.5 * steps[1:].max()
