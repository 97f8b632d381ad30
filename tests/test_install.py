import json
import shutil
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest
from needs import need
from PIL import Image
from terminal import kickback, output, report, run

CHECKOUT = Path(__file__).parents[1]
PIP = (sys.executable, "-m", "pip", "--disable-pip-version-check")
NO_COMPILER = {"CC": "no-such-compiler", "DISTUTILS_USE_SDK": "1"}  # The second hides Microsoft's.


def is_compiled(**options):
    return report("bench", "arena", "--no-render", "--frames", 1, **options)["compiled"]


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built from a source archive, on a machine with no compiler."""
    folder = tmp_path_factory.mktemp("wheel")
    shutil.copytree(CHECKOUT / "src", folder / "src", ignore=shutil.ignore_patterns("*.egg-info", "*.pyc"))
    for name in ("pyproject.toml", "setup.py", "README.md", "LICENSE"):
        shutil.copy(CHECKOUT / name, folder)
    output(
        run(sys.executable, "-c", "from setuptools import build_meta as b; b.build_sdist('.')", cwd=folder)
    )
    offline = ("--no-deps", "--no-index", "--no-build-isolation", "--no-cache-dir")
    output(run(*PIP, "wheel", *offline, *folder.glob("*.tar.gz"), cwd=folder, **NO_COMPILER))
    return next(folder.glob("*.whl"))


def test_a_wheel_carries_every_file_of_the_package(wheel):
    files = [path for path in (CHECKOUT / "src/kickback").rglob("*.*") if path.suffix != ".pyc"]
    names = {path.relative_to(CHECKOUT / "src").as_posix() for path in files if not path.name.startswith(".")}
    with ZipFile(wheel) as archive:
        assert names <= set(archive.namelist())


@pytest.mark.usefixtures("opengl")
def test_p2_the_wheel_installed_elsewhere_draws_a_frame_and_says_once_that_it_is_interpreted(wheel, tmp_path):
    site = tmp_path / "site"
    output(run(*PIP, "install", "--no-deps", "--no-index", "--target", site, wheel))
    there = {"cwd": tmp_path, "PYTHONPATH": site}
    origin = output(run(sys.executable, "-c", "import kickback; print(kickback.__file__)", **there))
    assert Path(origin.strip()).is_relative_to(site)

    first = kickback("shot", "flat", "--screen", "title", "--size", "160x90", "--out", "title.png", **there)
    output(first)
    assert len(Image.open(tmp_path / "title.png").getcolors(1 << 16)) > 200
    assert first.stderr.count("interpreted") == 1
    assert kickback("sim", "flat", "--ticks", 1, **there).stderr == ""


@pytest.mark.parametrize("players", [1, 2])
def test_a_replay_from_the_compiled_install_has_the_same_hash_interpreted(tmp_path, players):
    need(is_compiled(), "this install is interpreted; with a C compiler, run pip install . (without -e)")
    assert not is_compiled(PYTHONPATH=CHECKOUT / "src")
    file = tmp_path / "run.kbr"
    played = report("sim", "yard", "--players", players, "--wave", 3, "--ticks", 1800, "--replay", file)
    verified = json.loads(output(kickback("replay", file, "--verify", "--json", PYTHONPATH=CHECKOUT / "src")))
    assert played["kills"] > 0
    assert (verified["valid"], verified["hash"]) == (True, played["hash"])


@pytest.mark.parametrize("module", ["kickback", "kickback.app.cli"])
def test_importing_loads_no_window_graphics_or_array_library(module):
    loaded = output(run(sys.executable, "-c", f"import sys, {module}; print(*sys.modules)")).split()
    assert not {"sdl2", "zengl", "numpy", "PIL"} & set(loaded)
