"""Packs the Blender add-on. The one zip is an extension to Blender 4.2 and later, and an add-on to the rest."""

import argparse
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

HERE = Path(__file__).resolve().parent
ADD_ON = HERE / "kickback_blender"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("dist/kickback_blender.zip"), help="%(default)s")
    out = parser.parse_args().out
    out.parent.mkdir(parents=True, exist_ok=True)
    with ZipFile(out, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for file in sorted([*ADD_ON.rglob("*.py"), ADD_ON / "blender_manifest.toml"]):
            archive.write(file, file.relative_to(HERE))
        archive.write(HERE.parents[1] / "LICENSE", f"{ADD_ON.name}/LICENSE")
    print(out)


if __name__ == "__main__":
    main()
