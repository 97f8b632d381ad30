"""A character: its mesh, its build and its clips, made once from a file and shared by all who wear it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from kickback.formats.errors import InputError
from kickback.formats.gltf.asset import Asset
from kickback.formats.gltf.reading import read_gltf
from kickback.sim.player import Player
from kickback.view.figure import Figure
from kickback.view.skins.build import Armature, Build
from kickback.view.skins.clip_names import GAITS
from kickback.view.skins.clips import fitted_clips, why_unused
from kickback.view.skins.fingers import Fingers
from kickback.view.skins.fitting import Fitting
from kickback.view.skins.mesh import SkinMesh
from kickback.view.skins.puppet import Puppet
from kickback.view.skins.runner import LEG
from kickback.view.skins.takes import Take, takes_in


class Character:
    def __init__(self, asset: Asset, name: str, libraries: Iterable[Path] = ()) -> None:
        """If it has no gait of its own, it takes whatever it lacks from the first of the `libraries` to have it."""
        self.name, self.files = name, list(asset.files)
        self.problems: list[str] = []  # With libraries, which it does without.
        armature = Armature(asset)
        self.bones = {bone: asset.nodes[node].name for bone, node in sorted(armature.nodes.items())}
        self.mesh = SkinMesh(asset, armature)
        self.build = Build(armature, self.mesh.fit)
        self.fingers, self.fitting = Fingers(self.build), Fitting(self.build, self.mesh)
        self.legs = self.build.leg / LEG  # As a share of the runner's.
        takes = takes_in(asset, armature, self.build, name)
        self.clips = fitted_clips(takes, self.build)
        self.unused = {
            take.name: why_unused(use, take) for use, take in takes.items() if use not in self.clips
        }
        for path in () if self.clips.keys() & GAITS else libraries:
            try:
                self.clips = fitted_clips(library_at(path), self.build) | self.clips
            except InputError as error:
                self.problems.append(str(error))

    def puppet(self, figure: Figure, player: Player) -> Puppet:
        return Puppet(self, figure, player)


def character_at(path: Path, libraries: Iterable[Path] = ()) -> Character:
    asset = read_gltf(path)
    with _blaming(f"{path} cannot be a character"):
        return Character(asset, path.stem, libraries)


def library_at(path: Path) -> dict[str, Take]:
    """It needs no mesh."""
    asset = read_gltf(path)
    with _blaming(f"{path} cannot lend its clips"):
        armature = Armature(asset)
        return takes_in(asset, armature, Build(armature, armature.fitted()), path.stem)


@contextmanager
def _blaming(what: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{what}: {error}") from None
