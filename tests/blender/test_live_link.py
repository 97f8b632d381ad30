"""Headless Blender runs no timers, so these call the link's own."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

SENDER = Path(__file__).parents[2] / "examples/blender/send.py"
NAMES = "result = sorted(each.name for each in bpy.context.scene.objects)"
AT_FIRST = ["Camera", "Cube", "Light"]
TWO_CONES = "bpy.ops.mesh.primitive_cone_add()\nbpy.ops.mesh.primitive_cone_add()\n"
SETTLE = "link.poll(); time.sleep(0.32); result = link.poll()"


@pytest.fixture
def inbox(blender, tmp_path):
    blender("ops.link_on()")
    return tmp_path / "inbox"


def drop(inbox, name, text):
    (inbox / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    (inbox / name).chmod(0o644)


def answers(inbox):
    return {path.name.split(".")[0]: json.loads(path.read_text()) for path in inbox.glob("*.result.json")}


def test_a_script_is_one_undo_step_and_runs_once(blender, inbox):
    drop(inbox, "first.py", "bpy.data.objects['Cube'].name = 'Box'")
    blender(SETTLE)
    drop(inbox, "cônes 2.py", f"\ufeff{TWO_CONES}print('deux cônes')".replace("\n", "\r\n"))
    blender(SETTLE)
    blender(SETTLE)
    assert answers(inbox)["cônes 2"] == {"ok": True, "error": None, "line": None, "output": "deux cônes\n"}
    assert blender(NAMES) == ["Box", "Camera", "Cone", "Cone.001", "Light"]
    assert blender(f"bpy.ops.ed.undo(); {NAMES}") == ["Box", "Camera", "Light"]
    assert blender(f"bpy.ops.ed.undo(); {NAMES}") == AT_FIRST


def test_a_script_that_fails_changes_nothing_and_names_its_line(blender, inbox):
    moved = "bpy.data.objects['Cube'].location.x = 5\n"
    drop(inbox, "raises.py", f"{TWO_CONES}{moved}print('so far')\ndef f():\n    1 / 0\nf()")
    drop(inbox, "editing.py", f"{TWO_CONES}bpy.ops.object.mode_set(mode='EDIT')\nnonsense")
    drop(inbox, "exits.py", f"{TWO_CONES}raise SystemExit('enough')")
    drop(inbox, "syntax.py", f"{TWO_CONES}if:")
    drop(inbox, "binary.py", b"\0\xff")
    blender(SETTLE)
    found = answers(inbox)
    assert not found.pop("binary")["ok"]
    assert {name: (each["line"], each["error"].split(":")[0]) for name, each in found.items()} == {
        "raises": (6, "ZeroDivisionError"),
        "editing": (4, "NameError"),
        "exits": (3, "SystemExit"),
        "syntax": (3, "SyntaxError"),
    }
    assert found["raises"]["output"] == "so far\n"
    assert blender(NAMES) == AT_FIRST
    assert blender("result = [objects['Cube'].location.x, bpy.context.mode, link.is_on()]") == [
        0,
        "OBJECT",
        True,
    ]


def test_it_is_off_until_asked_and_no_file_switches_it_on(blender, tmp_path):
    assert blender("result = link.is_on()") is False
    assert not (tmp_path / "inbox").exists()
    saved = "ops.link_on(); bpy.ops.wm.save_as_mainfile(filepath=file, copy=True); result = link.is_on()"
    assert blender(saved, file=tmp_path / "on.blend") is True
    assert blender("bpy.ops.wm.open_mainfile(filepath=file); result = link.is_on()") is False


def test_what_was_there_before_or_is_half_written_is_not_run(blender, tmp_path):
    inbox = tmp_path / "inbox"
    inbox.mkdir(mode=0o700)
    drop(inbox, "old.py", TWO_CONES)
    blender("ops.link_on()")
    drop(inbox, "growing.py", "print(1)\n")
    blender("link.poll(); time.sleep(0.32)")
    drop(inbox, "growing.py", "print(1)\nprint(2)\n")
    with (inbox / "growing.py").open("a") as file:
        blender("link.poll()")
        if sys.platform == "linux":  # It is known to be open, however long its writer pauses.
            blender(SETTLE)
        assert answers(inbox) == {}
        file.write("print(3)\n")
    blender(SETTLE)
    assert {name: each["output"] for name, each in answers(inbox).items()} == {"growing": "1\n2\n3\n"}


def test_only_private_ordinary_files_within_the_limit_are_run(blender, inbox, tmp_path):
    drop(tmp_path, "elsewhere.py", TWO_CONES)
    (inbox / "symbolic.py").symlink_to(tmp_path / "elsewhere.py")
    (inbox / "hard.py").hardlink_to(tmp_path / "elsewhere.py")
    os.mkfifo(inbox / "pipe.py")
    drop(inbox, "large.py", TWO_CONES + "#" * (1 << 20))
    drop(inbox, "shared.py", TWO_CONES)
    (inbox / "shared.py").chmod(0o666)
    causes = {
        "symbolic": "is a link",
        "hard": "is a hard link",
        "pipe": "is not an ordinary file",
        "large": "limit of 1,024 kB",
        "shared": "others can write",
    }
    if os.geteuid() == 0:
        drop(inbox, "theirs.py", TWO_CONES)
        os.chown(inbox / "theirs.py", 1, 1)
        causes["theirs"] = "belongs to another user"
    blender(SETTLE)
    found = answers(inbox)
    assert [name for name, cause in causes.items() if cause not in found[name]["error"]] == []
    assert blender(NAMES) == AT_FIRST


def test_the_inbox_must_be_private_and_stay_so(blender, inbox, tmp_path):
    assert inbox.stat().st_mode & 0o777 == 0o700
    inbox.chmod(0o777)
    drop(inbox, "cones.py", TWO_CONES)
    assert blender("result = link.poll()") is None  # That ends a timer.
    assert "others can write" in blender("result = refusal(ops.link_on)")[0]
    inbox.chmod(0o700)
    inbox.symlink_to(inbox.rename(tmp_path / "moved"))
    assert "is a link" in blender("result = refusal(ops.link_on)")[0]
    assert blender(NAMES) == AT_FIRST
    assert blender("result = link.is_on()") is False


def test_the_sender_prints_the_output_or_the_error(blender, inbox, tmp_path):
    drop(tmp_path, "mine.py", "print('hello')\nmissing")
    line = [sys.executable, SENDER, "mine.py", "--inbox", inbox]
    with subprocess.Popen(
        line, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as sender:
        while sender.poll() is None:
            blender("link.poll(); time.sleep(0.05)")
        assert sender.communicate() == ("hello\n", "mine.py:2: NameError: name 'missing' is not defined\n")
    assert (sender.returncode, list(inbox.iterdir())) == (1, [])
