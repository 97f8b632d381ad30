from itertools import combinations
from random import Random

import numpy as np

from kickback.view.ui.pictures import Pictures


def test_a_picture_is_made_again_only_when_what_it_shows_changes(gpu):
    pictures, made = Pictures(gpu), []

    def show(subject):
        return pictures.get(
            "place", (8, 4), subject, lambda: made.append(subject) or np.zeros((4, 8, 4), np.uint8)
        )

    assert show("axe") == show("axe") == show("apple")
    assert made == ["axe", "apple"]


def test_pictures_never_overlap_and_a_full_texture_begins_again(gpu):
    pictures, random, placed = Pictures(gpu), Random(1), []
    for number in range(200):
        size = random.randint(20, 250), random.randint(20, 250)
        texels = pictures.get(number, size, None, lambda size=size: np.zeros((*size, 4), np.uint8))
        placed = [*placed, texels] if texels[:2] != (0, 0) else [texels]
        assert max(texels[0] + size[0], texels[1] + size[1]) <= pictures.image.size[0]
        assert not any(
            all(a[i] < b[i] + b[i + 2] and b[i] < a[i] + a[i + 2] for i in (0, 1))
            for a, b in combinations(placed, 2)
        )
    assert len(placed) < 200
