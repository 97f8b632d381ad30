import pytest
from stills import Studio

from kickback import Game


@pytest.fixture
def studio(gpu):
    made = []

    def make(level, quality="medium", **options):
        made.append(Studio(gpu, Game(level, **options), quality))
        return made[-1]

    yield make
    for each in made:
        each.renderer.release()
        each.output.release()
