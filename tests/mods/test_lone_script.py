from kickback import Command, Game


def test_a_lone_scripts_problem_stands_until_it_is_mended(tmp_path):
    script = tmp_path / "mine.lua"
    script.write_text("\nerror('oh')")
    game = Game("flat", mods=[script])
    game.step(Command())
    game.mods.refresh()
    assert [(each.file.name, each.line) for each in game.mods.problems] == [("mine.lua", 2)]
    script.write_text("print('mended')")
    game.mods.refresh()
    assert game.mods.problems == []
