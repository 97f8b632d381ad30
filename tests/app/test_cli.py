import json
import re
import sys
from importlib.util import find_spec

import pytest
from needs import need
from terminal import kickback, output, refusal, report

from kickback.formats.replay import load_replay

COMMANDS = [
    "play",
    "list",
    "sim",
    "replay",
    "serve",
    "join",
    "post",
    "board",
    "shot",
    "record",
    "bench",
    "new",
    "check",
    "view",
    "export",
    "doctor",
    "sounds",
    "tour",
]


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def recorded(tmp_path):
    file = tmp_path / "run.kbr"
    return file, report("sim", "yard", "--ticks", 400, "--replay", file)


def test_every_command_is_listed_and_has_help():
    assert re.findall(r"^  (\w+) ", output(kickback("--help")), re.MULTILINE) == COMMANDS
    for command in COMMANDS:
        assert output(kickback(command, "--help")).startswith(f"Usage: kickback {command}")


@pytest.mark.parametrize(
    ("kind", "some"),
    [
        ("levels", {"yard", "flat"}),
        ("enemies", {"husk", "ripper", "raptor", "brute"}),
        ("bosses", set()),
        ("weapons", {"shotgun", "revolver"}),
        ("bots", {"solid", "camper", "idle", "random"}),
        ("scenes", {"arena", "crowd"}),
    ],
)
def test_list_gives_ids(kind, some):
    assert some <= set(report("list", kind))


def test_the_list_of_tuning_is_a_tuning_file_that_changes_nothing(tmp_path):
    (tmp_path / "all.toml").write_text(output(kickback("list", "tuning")))
    plain = ("sim", "yard", "--ticks", 300)
    assert report(*plain, "--tuning", "all.toml") == report(*plain)


def test_sim_reports_a_loss_with_status_0_and_can_retry():
    lost = report("sim", "yard", "--bot", "idle", "--difficulty", "brutal")
    assert list(lost) == ["outcome", "ticks", "kills", "deaths", "damage_taken", "score", "hash"]
    assert (lost["outcome"], lost["deaths"]) == ("lost", 1)
    assert report("sim", "yard", "--bot", "idle", "--difficulty", "brutal", "--retries", 1)["deaths"] == 2


def test_a_run_from_a_section_in_another_profile_is_recorded_as_such(tmp_path):
    file = tmp_path / "run.kbr"
    report("sim", "course", "--section", 2, "--profile", "traversal", "--ticks", 30, "--replay", file)
    setup = load_replay(file).header.setup
    assert (setup.section, setup.profile, setup.is_ranked()) == (2, "traversal", False)
    assert "no section 99" in refusal("play", "course", "--section", 99)
    assert "did you mean traversal" in refusal("sim", "flat", "--profile", "traverse")


def test_sim_repeats_for_a_seed_and_stops_at_its_limit():
    first, again, other = (report("sim", "yard", "--ticks", 200, "--seed", seed) for seed in (1, 1, 2))
    assert first == again != other
    assert (first["outcome"], first["ticks"]) == ("timeout", 200)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("simm", "sim"),
        ("sim", "LEVEL"),
        ("sim yrad", "did you mean yard?"),
        ("sim yard --bot soldi --json", "did you mean solid?"),
        ("sim yard --difficulty brutl", "did you mean brutal?"),
        ("sim yard --spawn husc", "did you mean husk?"),
        ("sim yard --tiks 3", "--ticks"),
        ("sim yard --ticks -1", "--ticks"),
        ("sim yard --seed x", "--seed"),
        ("sim yard --wave 9", "no wave 9"),
        ("sim yard --players 0", "players"),
        ("sim yard --tuning absent.toml", "absent.toml"),
        ("sim flat --ticks 1 --replay .", "cannot write"),
        ("list level", "did you mean levels"),
        ("play yrad", "did you mean yard?"),
        ("replay absent.kbr", "absent.kbr"),
        ("shot flat --out a.txt", ".png"),
        ("shot flat --out a.png --size 0x0", "--size"),
        ("shot flat --out a.png --quality best", "high"),
        ("shot flat --out a.png --cam 0 nan 0 0 0", "finite"),
        ("shot flat --out a.png --screen tittle", "did you mean title?"),
        ("record flat --out a.mp4", ".gif"),
        ("record flat --out a.gif --seconds nan", "--seconds"),
        ("record flat --out a.gif --seconds 600 --size 4000x4000", "smaller --size"),
        ("bench arana", "did you mean arena?"),
        ("bench arena --frames 0", "--frames"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(command, cause):
    assert cause in refusal(*command.split())


def test_a_replay_verifies_with_the_result_of_its_run(recorded):
    file, played = recorded
    expected = {"valid": True} | {key: played[key] for key in ("ticks", "score", "hash")}
    assert report("replay", file, "--verify") == expected


def test_a_tampered_replay_exits_1_and_still_prints_its_json(recorded):
    file, _ = recorded
    file.write_bytes(re.sub(rb'"score":\d+', b'"score":999999', file.read_bytes(), count=1))
    done = kickback("replay", file, "--verify", "--json")
    assert (done.returncode, json.loads(done.stdout)["valid"]) == (1, False)


def test_a_truncated_or_foreign_replay_gets_a_clear_message(recorded):
    file, _ = recorded
    whole = file.read_bytes()
    for data, cause in [
        (whole[:-20], "cut short"),
        (whole[:40], "cut short"),
        (b"\x89PNG\r\n" + whole, "not a Kickback replay"),
        (re.sub(rb'"rules":\d+', b'"rules":9999', whole, count=1), "rules version 9999"),
    ]:
        file.write_bytes(data)
        assert cause in refusal("replay", file, "--verify", "--json")


@pytest.mark.parametrize("command", [(), ("play", "yard")])
def test_with_no_display_the_game_names_the_tour(command):
    assert "kickback tour" in refusal(*command, SDL_VIDEODRIVER="dummy")


@pytest.mark.usefixtures("opengl")
def test_without_opengl_what_needs_none_works_and_the_rest_names_what_to_install():
    need(sys.platform == "linux", "only Linux can be told to lose its OpenGL")
    bare = {"SDL_VIDEO_EGL_DRIVER": "absent.so", "SDL_VIDEO_GL_DRIVER": "absent.so"}
    assert report("sim", "flat", "--ticks", 5, **bare)["ticks"] == 5
    assert report("bench", "arena", "--no-render", "--frames", 5, **bare)["enemies"]
    assert "apt install" in report("doctor", **bare)["graphics"]
    for command in ("shot flat --out a.png", "record flat --out a.gif", "bench arena", "tour --out tour"):
        assert "apt install" in refusal(*command.split(), **bare)


def test_doctor_reports_on_any_machine():
    found = report("doctor")
    assert {"graphics", "sound", "pads", "compiled"} <= set(found)
    assert found["compiled"] or "install" in found["build"]
    assert "sound" in output(kickback("doctor"))
    assert found["voice"].startswith("Opus" if find_spec("av") else "none")


def test_a_bots_assists_go_into_its_replay_and_their_range_is_checked(tmp_path):
    report("sim", "flat", "--ticks", 5, "--assist", 0.5, 1, 0.25, "--replay", tmp_path / "run.kbr")
    assert load_replay(tmp_path / "run.kbr").track.actions == ["assist 50 100 25"]
    assert "from 0.3 to 1" in refusal("sim", "flat", "--assist", 50, 100, 25)


def test_a_run_can_start_at_a_late_wave_of_an_act_and_at_a_bosss_phase(tmp_path):
    late = ("--wave", 12, "--phase", 2, "--practice")
    report("sim", "act1", *late, "--ticks", 1, "--replay", tmp_path / "run.kbr")
    setup = load_replay(tmp_path / "run.kbr").header.setup
    assert (setup.wave, setup.phase, setup.practice) == (12, 2, True)
    assert "no boss with a phase 2" in refusal("sim", "yard", "--phase", 2)
