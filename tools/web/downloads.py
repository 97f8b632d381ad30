"""What the site takes from others, each pinned by version and checked by hash."""

import hashlib
import os
import tarfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from web.store import HERE, BuildError, kept, run
from web.toolchain import BIN, PIP, install_wheels

PYODIDE = "pyodide@314.0.8"
PYODIDE_SHA256 = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
RAPIER = "@dimforge/rapier3d-simd-compat@0.21.0"
RAPIER_SHA256 = "71c1d1d78758e698372dd886988e32c490b967bbd5be529608e8ed03cb575022"
WHEEL_PLATFORM = "pyemscripten_2026_0_wasm32"


def fetch_all() -> None:
    """Side by side, which is quicker than as each is first needed."""
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda fetch: fetch(), (pyodide, rapier, libraries, zengl, lupa)))


def pyodide() -> Path:
    return _from_npm("pyodide", PYODIDE, PYODIDE_SHA256)


def rapier() -> Path:
    return _from_npm("rapier", RAPIER, RAPIER_SHA256)


def libraries() -> Path:
    pins = HERE / "libraries.txt"
    return kept(
        "libraries", [pins], lambda folder: install_wheels(pins, folder, "--platform", WHEEL_PLATFORM)
    )


def zengl() -> Path:
    return _source_from_pypi("zengl")


def lupa() -> Path:
    return _source_from_pypi(
        "lupa", LUPA_NO_LUAJIT="true"
    )  # Or reading its metadata would build two of those.


def compiler() -> Path:
    return Path(os.environ["KICKBACK_WEB_COMPILER"])


def _source_from_pypi(name: str, **variables: str) -> Path:
    pins = HERE / f"{name}.txt"

    def fetch(folder: Path) -> None:
        # Without isolation, its metadata is read by the pinned setuptools.
        strictly = ("--require-hashes", "--no-deps", "--no-binary=:all:", "--no-build-isolation")
        run(*PIP, "download", *strictly, "--dest", folder, "--requirement", pins, variables=variables)
        _unpack(*folder.glob("*.tar.gz"))

    return next(kept(f"{name}-source", [pins], fetch).iterdir())


def _from_npm(name: str, package: str, sha256: str) -> Path:
    def fetch(folder: Path) -> None:
        run(BIN / "npm", "pack", "--ignore-scripts", package, folder=folder)
        (archive,) = folder.glob("*.tgz")
        if hashlib.sha256(archive.read_bytes()).hexdigest() != sha256:
            raise BuildError(f"{package} from npm does not have the pinned hash")
        _unpack(archive)

    return kept(name, [sha256], fetch) / "package"


def _unpack(archive: Path) -> None:
    with tarfile.open(archive) as opened:
        opened.extractall(archive.parent, filter="data")
    archive.unlink()
