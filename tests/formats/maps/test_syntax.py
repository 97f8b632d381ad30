import re
from random import Random

import pytest
from mapping import EXAMPLE, FLOOR, STANDARD, box, brush, entity, faces, line_of, loaded, room, saved

from kickback import Command, Game
from kickback.formats.errors import InputError
from kickback.formats.maps import limits

CRATE = ((64, 64, 0), (128, 160, 48))
PLAIN = room(brushes=[box(*CRATE)], message="A room")


def _primitives(text):
    text = re.sub(r"\) (\w+) 0 0 0 1 1", r") ( ( 0.5 0 0 ) ( 0 0.5 -0 ) ) \1 0 0 0", text)
    return re.sub(r"\{\n(\([^}]*)\}", r"{\nbrushDef\n{\n\1}\n}", text)


SPELLINGS = {
    "Valve 220": lambda text: text.replace(STANDARD, "[ 1 0 -0 0 ] [ 0 -1 0 16.5 ] 0 1 1"),
    "Quake 2": lambda text: text.replace(STANDARD, f"{STANDARD} 134217728 0 0"),
    "Quake 2 with Valve axes": lambda text: text.replace(STANDARD, "[1 0 0 0] [0 -1 0 0] 0 1 1 0 0 0"),
    "Hexen 2": lambda text: text.replace(STANDARD, f"{STANDARD} -1"),
    "brush primitives": _primitives,
    "a texture scale that is no number": lambda text: text.replace(STANDARD, "0 0 0 -nan inf"),
    "comments": lambda text: "// Game: {\n/* a\nb */\n" + text.replace("\n", ' // "a" ( }\n'),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "a byte-order mark": lambda text: "\ufeff" + text,
    "Latin-1": lambda text: text.replace("A room", "Caf\xe9").encode("latin-1"),
    "exponents": lambda text: text.replace("( 64 ", "( 6.4e+01 ").replace(" 48 )", " 480E-1 )"),
    "tabs and tight brackets": lambda text: text.replace("( ", "(").replace(" )", ")").replace(") (", ")\t("),
    "one line": lambda text: text.replace("\n", " "),
    "quoted textures": lambda text: text.replace(" brick ", ' "brick" '),
    "duplicate planes": lambda text: text.replace(box(*CRATE), brush(faces(*CRATE) * 2)),
    "a plane that cuts nothing": lambda text: text.replace(
        box(*CRATE), brush([*faces(*CRATE), faces((0, 0, 0), (900, 9, 9))[1]])
    ),
    "unknown entities": lambda text: text + entity("misc_teapot", origin="1 2 3"),
    "backslashes": lambda text: text.replace('"message"', '"wad" "C:\\new\\wads\\"\n"message"'),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_a_map_loads_alike_however_it_is_saved(tmp_path, spelling):
    text = SPELLINGS[spelling](PLAIN)
    assert text != PLAIN
    plain, other = loaded(tmp_path, PLAIN), loaded(tmp_path, text)
    assert (other.level.edition, other.counts["faces"], other.warnings) == (plain.level.edition, 12, ())


@pytest.mark.parametrize(
    ("message", "name"),
    [
        ("Café", "Café"),
        (r"The \"Pit\"", 'The "Pit"'),
        (r"\"Hi\"; go", '"Hi"; go'),
        ("a // b {", "a // b {"),
        ("Two\nlines", "Two lines"),
    ],
)
def test_a_message_names_the_level(tmp_path, message, name):
    assert loaded(tmp_path, room(message=message)).level.name == name


@pytest.mark.parametrize("texture", ["{fence", "+0button", "e1u1/floor1_3", '"old wall"', "123", "a.png"])
def test_textures_may_have_odd_names(tmp_path, texture):
    assert loaded(tmp_path, room(brushes=[box(*CRATE, texture)])).counts["brushes"] == 2


def test_a_patch_is_skipped_with_a_warning(tmp_path):
    patch = "{\npatchDef2\n{\nstone\n( 3 3 0 0 0 )\n(\n( ( 0 0 0 0 0 ) )\n)\n}\n}"
    text = room(brushes=[patch, box(*CRATE)])
    result = loaded(tmp_path, text)
    assert result.counts["brushes"] == 2
    assert f"line {line_of(text, patch)}: skipped a patchDef2" in result.warnings[0]


@pytest.mark.parametrize(
    ("good", "bad", "cause"),
    [
        ("( 64 64 0 )", "( 64 64 )", "three points"),
        ("( 64 64 0 )", "( 64 nan 0 )", "finite numbers"),
        ("( 64 64 0 )", "( 64,5 64 0 )", "three points"),
        ("( 64 64 0 )", "( 64 1e999 0 )", "limit of 262,144 units"),
        ("brick 0 0 0 1 1", "brick 0 0", "texture and its alignment"),
        ('"A room"', '"A room', "two quotes"),
        ('"message"', "message", "expected"),
        ('"0 0 24"', '"0 0 1e9"', "limit of 262,144 units"),
    ],
)
def test_a_broken_file_is_refused_with_its_line_and_cause(tmp_path, good, bad, cause):
    with pytest.raises(InputError, match=f"test.map: line {line_of(PLAIN, good)}: .*{cause}"):
        loaded(tmp_path, PLAIN.replace(good, bad, 1))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("// Nothing\n", "empty"),
        (PLAIN.encode("utf-16"), "not UTF-8"),
        (PLAIN[:-2], "ends before the } that closes the entity of line 21"),
        ("{" * 100_000, "line 1: expected"),
        (entity("func_wall", FLOOR), "worldspawn"),
        (entity("worldspawn"), "no solid brush"),
    ],
    ids=["empty", "UTF-16", "cut short", "braces", "no world", "no brushes"],
)
def test_what_is_no_map_is_refused(tmp_path, text, cause):
    with pytest.raises(InputError, match=cause):
        loaded(tmp_path, text)


@pytest.mark.parametrize(
    ("things", "make"),
    [
        ("faces a brush", lambda: room(brushes=[brush(faces(*CRATE) * 86)])),
        ("entities", lambda: room(*["{ }"] * limits.MOST_ENTITIES)),
        ("fixtures", lambda: room(*[entity("item_health")] * (limits.MOST_FIXTURES + 1))),
        ("enemies", lambda: room(*[entity("kb_enemy")] * (limits.MOST_RESIDENTS + 1))),
    ],
)
def test_a_map_past_a_limit_is_refused(tmp_path, things, make):
    with pytest.raises(InputError, match=rf"line \d+: past the limit of [\d,]+ {things}"):
        loaded(tmp_path, make())


@pytest.mark.parametrize("seed", range(12))
def test_odd_values_in_keys_still_give_a_level_that_plays(tmp_path, seed):
    rng, odd = Random(seed), ["", "0", "-1", "1e-320", "1e14", "nan", "x", "0 0 0", "1 2", "stone", "shrine"]
    text = re.sub(
        r'^("(?!classname)\w+") ".*"$',
        lambda pair: f'{pair[1]} "{rng.choice(odd)}"' if rng.random() < 0.5 else pair[0],
        EXAMPLE.read_text()
        .replace("kb_wave", "kb_wave" if seed < 2 else "info_null")
        .replace("kb_enemy", "light"),
        flags=re.MULTILINE,
    )
    game = Game(saved(tmp_path, text))
    for _ in range(10):
        game.step(Command())
    assert game.world.space.fits(
        game.world.players[0].pawn.body.hull, game.world.players[0].pawn.body.position
    )
