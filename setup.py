"""Compiles the hot modules with mypyc. Editable installs, and machines with no C compiler, stay interpreted."""

import os
import shutil
import sys
import sysconfig
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

PACKAGE = Path("src/kickback")
COMPILED = [
    "core/*.py",
    "sim/**/*.py",
    "view/render/packing.py",
    "view/render/sprites.py",
    "view/render/exposure.py",
    "view/render/posing.py",
    "view/render/prop_mesh.py",
    "view/render/prop_packing.py",
    "view/debris/*.py",
    "view/effects/*.py",
    "view/figure/*.py",
    "view/line_of_fire.py",
    "bots/senses.py",
    *(f"net/{name}.py" for name in ("tree", "flatten", "census", "feed", "news", "records")),
    *(f"net/{name}.py" for name in ("intake", "revive", "track", "mirror")),
]
# Cold code that leans on introspection or on Python's own types.
INTERPRETED = {
    "__init__.py",
    "command.py",
    "dials.py",
    "snapshot.py",
    "mood.py",
    "rig.py",
    "sound.py",
    "score.py",
    "air.py",
    "rigid.py",
}


class ParallelBuild(build_ext):
    def build_extensions(self):
        # Fused multiply-adds would change results from one processor to the next.
        msvc = self.compiler.compiler_type == "msvc"
        flags = ["/fp:strict"] if msvc else ["-ffp-contract=off", "-Wno-error", "-fvisibility=hidden"]
        for extension in self.extensions:
            extension.extra_compile_args = [*extension.extra_compile_args, *flags]
        if msvc:
            self.compiler.initialize()  # It does so lazily, which threads would race for.
        compile_files = self.compiler.compile

        def compile_in_parallel(sources, **options):
            with ThreadPoolExecutor(os.cpu_count()) as pool:
                batches = pool.map(lambda source: compile_files([source], **options), sources)
                return [obj for batch in batches for obj in batch]

        self.compiler.compile = compile_in_parallel
        self.parallel = True
        super().build_extensions()


def can_compile():
    """Builds a trivial extension, which takes both a compiler and Python's headers."""
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n")
        command = build_ext(Distribution({"ext_modules": [Extension("probe", [str(source)])]}))
        command.build_lib = command.build_temp = folder
        command.ensure_finalized()
        try:
            command.run()
        except (BaseError, CCompilerError, OSError):
            return False
    return True


def extensions():
    if "bdist_wheel" not in sys.argv:  # Editable installs, source archives and metadata.
        return []
    for stale in Path("build").glob("lib*"):
        shutil.rmtree(stale)
    if not can_compile():
        print(f"No C compiler works for {sysconfig.get_platform()}: Kickback will run interpreted.")
        return []
    return transpile()


def compiled_modules():
    return sorted(
        str(path) for pattern in COMPILED for path in PACKAGE.glob(pattern) if path.name not in INTERPRETED
    )


def transpile():
    """Writes C under build/. The site's build calls this too."""
    from mypyc.build import mypycify

    return mypycify(
        ["--follow-imports=silent", "--ignore-missing-imports", *compiled_modules()],
        opt_level="2",
        debug_level="0",
        multi_file=True,
        group_name="kickback_compiled",
    )


if __name__ == "__main__":
    setup(ext_modules=extensions(), cmdclass={"build_ext": ParallelBuild})
