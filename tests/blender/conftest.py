"""One headless Blender for all of these tests. KICKBACK_BLENDER names another than the one on PATH."""

import json
import os
import select
import shutil
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

import pytest
from needs import need
from terminal import environment, output, run

import kickback

HERE = Path(__file__).parent
_PATIENCE = 300.0  # Seconds.
# The add-on gives the command no PYTHONPATH, and the game that is tested may be a checkout.
_LAUNCHER = f"""#!{sys.executable}
import sys
sys.path.insert(0, {str(Path(kickback.__file__).parents[1])!r})
from kickback.app.cli import main
main()
"""


class Blender:
    def __init__(self, process, replies, log):
        self._process, self._replies, self._log = process, replies, log

    def __call__(self, code, **values):
        """Runs the code there, with those variables, and returns its `result`."""
        print(json.dumps([dedent(code), values], default=str), file=self._process.stdin, flush=True)
        line = self._replies.readline() if select.select([self._replies], [], [], _PATIENCE)[0] else ""
        assert line, f"Blender has stopped:\n{self._log.read_text()[-3000:]}"
        result, error = json.loads(line)
        assert error is None, error
        return result


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    program = shutil.which(os.environ.get("KICKBACK_BLENDER", "blender"))
    need(program, "install Blender (Debian and Ubuntu: apt install blender python3-numpy)")
    need(os.name == "posix", "these talk to Blender through a POSIX pipe")
    folder = tmp_path_factory.mktemp("blender")
    archive, launcher, log = folder / "add-on.zip", folder / "bin é" / "kickback", folder / "log"
    output(run(sys.executable, HERE.parents[1] / "tools/blender/make.py", "--out", archive))
    launcher.parent.mkdir()
    launcher.write_text(_LAUNCHER)
    launcher.chmod(0o755)
    own = {f"BLENDER_USER_{each}": folder for each in ("RESOURCES", "CONFIG", "SCRIPTS")}
    read, write = os.pipe()
    line = [program, "-b", "--factory-startup", "--python", HERE / "inside.py", "--", archive, str(write)]
    # Debian's Blender takes its libraries from the first Python on PATH.
    env = environment(PATH=f"{launcher.parent}{os.pathsep}{os.defpath}", **own)
    with log.open("w") as file, os.fdopen(read) as replies:
        process = subprocess.Popen(
            line, env=env, stdin=subprocess.PIPE, stdout=file, stderr=file, text=True, pass_fds=[write]
        )
        os.close(write)
        with process:
            yield Blender(process, replies, log)
            process.kill()


@pytest.fixture
def blender(installed, home, tmp_path):
    """With a new file open."""
    installed(
        """
        bpy.ops.wm.read_homefile(use_factory_startup=True)
        os.environ["KICKBACK_HOME"] = home
        settings = bpy.context.preferences.addons[name].preferences
        settings.command, settings.inbox = "", inbox
        """,
        home=home,
        inbox=tmp_path / "inbox",
    )
    return installed
