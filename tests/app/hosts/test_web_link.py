import pytest

from kickback.app.hosts.web_link import linked_run
from kickback.formats.errors import InputError


def test_a_link_starts_its_level_at_the_players_own_difficulty_unless_it_names_one():
    setups = [
        linked_run(query, "violent").game.setup
        for query in ("?level=flat&from=a+friend", "?level=yard&wave=2&seed=7&difficulty=brutal")
    ]
    assert [(each.level, each.wave, each.seed, each.difficulty) for each in setups] == [
        ("flat", 1, 1, "violent"),
        ("yard", 2, 7, "brutal"),
    ]
    assert linked_run("?from=a+friend", "standard") is None


@pytest.mark.parametrize(
    ("query", "told"),
    [
        ("?level=spir", "did you mean spire"),
        ("?level=", "unknown level"),
        ("?level=/home/a.map", "unknown level"),
        ("?level=flat&wave=two", "wave must be a whole number"),
        ("?level=flat&wave=9", "no wave 9"),
        ("?level=flat&seed=" + "9" * 25, "64 bits"),
        ("?level=flat&difficulty=hard", "unknown difficulty"),
        ("?mod=toy", "did you mean toys"),
        ("?mod=/home/a.lua", "unknown mod"),
        ("?wave=2", "needs a level"),
    ],
)
def test_a_bad_link_says_what_is_wrong(query, told):
    with pytest.raises(InputError, match=told):
        linked_run(query, "standard")
