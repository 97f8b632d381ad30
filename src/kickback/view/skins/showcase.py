"""The picker's preview: a player who goes through the paces in a game of their own, on a turntable."""

from __future__ import annotations

from itertools import cycle
from math import sin
from typing import Final

from kickback.api import Game
from kickback.content.figure.guns import bare
from kickback.content.figure.outfit import dressed
from kickback.content.figure.skeleton import JOINTS, PALMS
from kickback.core.model import IDENTITY, Frame, rotation
from kickback.sim.clock import TICK
from kickback.sim.command import Command
from kickback.view.actor import Actor
from kickback.view.looks import drawn_weapon
from kickback.view.render.booth import Booth, Lens, Subject
from kickback.view.render.gpu import Draw, Gpu, Size, Viewport
from kickback.view.render.sight import Likeness
from kickback.view.skins.character import Character
from kickback.view.skins.drawing import Storage
from kickback.view.ui.pictures import Pixels

LENS: Final = Lens(0.0, 0.98, 2.2)

_AHEAD: Final = (0.0, 1.0)
_PACES: Final = (  # What each is called, its ticks, and its command. All have the gun put away, but the last.
    ("Standing", 110, Command()),
    ("Walking", 150, Command(move=_AHEAD, walk=True)),
    ("Jogging", 130, Command(move=_AHEAD)),
    ("Sprinting", 110, Command(move=_AHEAD, sprint=True)),
    ("Jumping", 1, Command(move=_AHEAD, sprint=True, jump=True)),
    ("Jumping", 60, Command(move=_AHEAD)),
    ("Crouching", 110, Command(crouch=True)),
    ("Aiming", 130, Command()),
)
_MOST_TICKS: Final = 6  # In one frame.
_TICKS_A_PICTURE: Final = 2


class Showcase:
    def __init__(self, gpu: Gpu) -> None:
        self._gpu, self._booth = gpu, Booth(gpu)
        self._game = Game("flat", profile="traversal")
        self._script = cycle([(name, command) for name, ticks, command in _PACES for _ in range(ticks)])
        self._storage: Storage | None = None
        self._draws: list[tuple[Draw, int]] = []
        self._actor: Actor | None = None
        self._character: Character | None = None
        self._due = 0.0
        self.pace = _PACES[0][0]

    def advance(self, character: Character | None, now: float) -> int:
        """Returns a number that changes when its picture should."""
        world = self._game.world
        if self._actor is None or character is not self._character:
            self._character, self._actor = character, Actor(world, world.players[0], character)
            for _ in range(40):  # For it to put its gun away.
                self._observe(self._actor)
        self._due = max(self._due, now - _MOST_TICKS * TICK)
        while self._due < now:
            self._due += TICK
            self.pace, command = next(self._script)
            self._game.step(command)
            if world.players[0].pawn.body.position.z < -500.0:
                self._game.place(0, (0.0, 0.0, 0.0))
            self._observe(self._actor)
        return world.tick // _TICKS_A_PICTURE

    def picture(self, size: Size, *_: object) -> Pixels:
        assert self._actor is not None, "call advance first"
        world, player = self._game.world, self._game.world.players[0]
        figure, place = self._actor.likeness(world, player, 1.0, None), player.pawn.body.position
        turn = rotation(7, 0, 0).holding(rotation(0, 180 + 62 * sin(0.5 + 0.45 * world.tick * TICK), 0))
        table = turn.holding(Frame(IDENTITY.x, IDENTITY.y, IDENTITY.z, -place.with_y(0.8 * place.y)))
        subjects = [Subject(bare(drawn_weapon(player.pawn.gun.weapon).rig), [table.holding(figure.gun)])]
        if figure.skin is None:
            named = zip(JOINTS, figure.frames, strict=True)
            frames = [table.holding(frame).holding(PALMS.get(name, IDENTITY)) for name, frame in named]
            subjects.append(Subject(dressed(), frames))
        return self._booth.shoot(
            size, subjects, LENS, figure.accent, lambda viewport: self._draw(viewport, figure, table)
        )

    def _observe(self, actor: Actor) -> None:
        actor.figure.bearing().is_armed = self.pace == _PACES[-1][0]
        actor.observe(self._game.world, self._game.world.players[0])

    def _draw(self, viewport: Viewport, figure: Likeness, table: Frame) -> None:
        if figure.skin is None:
            return
        self._stored(figure.skin.character).pose(figure.skin.bones)
        half = LENS.height / 2.0
        for draw, count in self._draws:
            draw.set("u_lens", LENS.x, LENS.y, half * viewport[2] / viewport[3], half)
            draw.set("u_accent", *figure.accent)
            for name, row in zip(
                "xyz", zip(table.x, table.y, table.z, table.origin, strict=True), strict=True
            ):
                draw.set(f"u_table_{name}", *row)
            draw(viewport, count)

    def _stored(self, character: Character) -> Storage:
        old = self._storage
        if old is not None and old.character is character:
            return old
        storage = self._storage = Storage(self._gpu, character)
        self._draws = [
            (
                Draw(
                    self._gpu,
                    "booth",
                    self._booth.film,
                    defines=["SKINNED", *["TEXTURED"] * (patch.texture is not None)],
                    vectors=["u_lens", "u_accent", "u_table_x", "u_table_y", "u_table_z"],
                    **storage.options(patch, "tiled roughly"),
                ),
                patch.triangles.size,
            )
            for patch in character.mesh.patches
        ]
        if old is not None:
            old.release()
        return storage
