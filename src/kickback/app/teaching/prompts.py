"""What the player is told about the keys: as a run opens, and in a new hold."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping

from kickback.app.input.toggles import shift_sprints
from kickback.app.listed import is_lesson
from kickback.formats.layouts import (
    ARMORY,
    BAG_SCREEN,
    CAMERA,
    FIELD_GUIDE,
    SPAWN_MENU,
    START_OVER,
    WORLD_MAP,
)
from kickback.sim.command import BUTTONS, LAST_CHECKPOINT, RESTORE_POSITION, SAVE_POSITION
from kickback.sim.level import Level
from kickback.sim.movement import loadout as moves
from kickback.sim.movement.state import Stance
from kickback.sim.pawn import Pawn
from kickback.view.ui.briefing import Prompts

_TIMES_TOLD = 3
_IN_A_FIGHT = 4  # Lines.
_LONG_ENOUGH = 30  # Ticks in a hold. A shorter one leaves no time to read.


class Coach:
    """Knows which keys have been tried, and gives the ways out of a hold the first few times."""

    def __init__(self) -> None:
        self._told: Counter[Stance] = Counter()
        self._stance = Stance.FREE
        self._age = 0
        self._tried: set[str] = set()

    def observe(self, pawn: Pawn) -> None:
        if pawn.stance is not self._stance:
            self._told[self._stance] += self._age >= _LONG_ENOUGH
            self._stance, self._age = pawn.stance, 0
        self._age += 1
        command = pawn.command
        self._tried.update(button for button in BUTTONS if getattr(command, button))
        self._tried.update(
            name for name, used in (("move", any(command.move)), ("gun", command.weapon)) if used
        )

    def note(self, action: str) -> None:
        """Of one that no command shows."""
        self._tried.add(action)

    def untried(self, prompts: Prompts, keys: Mapping[str, str], fighting: bool) -> Prompts:
        """Each goes once its key has been used. In a fight, only a few show at a time."""
        known = {keys.get(name) for name in self._tried}
        return tuple(line for line in prompts if line[0] not in known)[: _IN_A_FIGHT if fighting else None]

    def tips(self, pawn: Pawn, keys: Mapping[str, str]) -> Prompts:
        if self._told[pawn.stance] >= _TIMES_TOLD:
            return ()
        if pawn.stance is Stance.LATCHED:
            return ((keys["jump"], "Kick off"), (keys["grapple"], "Let go"))
        if pawn.stance is not Stance.HANGING:
            return ()
        sideways = f"{keys['left']} {keys['right']}"
        return _those(
            (True, keys["jump"], "Climb; look away to jump off"),
            (pawn.can(moves.SHIMMY), sideways, "Shimmy"),
            (pawn.can(moves.LEDGE_LEAP), f"{sideways} + {keys['jump']}", "Leap to the next ledge"),
            (True, keys["crouch"], "Drop"),
        )


def opening_prompts(pawn: Pawn, level: Level, keys: Mapping[str, str]) -> Prompts:
    """A course's sections teach their own moves, and in a fight cards do."""
    if is_lesson(level.id):
        return ((keys[START_OVER], "Start over"),)
    if level.sandbox is not None:
        return _those(
            (True, keys["move"], "Move"),
            (True, keys["sprint"], "Sprint"),
            (pawn.can(moves.JUMP), keys["jump"], "Jump, climb"),
            (True, keys["fire"], "Shoot"),
            (True, keys[SPAWN_MENU], "Spawn things"),
            (True, keys[BAG_SCREEN], "Bag"),
            (bool(level.sandbox.districts), keys[WORLD_MAP], "World map"),
            (True, keys[CAMERA], "Camera"),
            (True, keys["ping"], "Hear the walls"),
        )
    practice = _those(
        (True, f"{keys[SAVE_POSITION]}  {keys[RESTORE_POSITION]}", "Save, restore position"),
        (bool(level.sections), keys[LAST_CHECKPOINT], "Last checkpoint"),
        (bool(level.sections), keys[START_OVER], "Start over"),
    )
    if level.trial is not None:
        return (keys[LAST_CHECKPOINT], "Restart the room"), (keys[START_OVER], "Start over")
    if level.deathmatch:
        practice = ((keys[ARMORY], "Scoreboard"),)  # A pad has this one too.
    if level.sections and not level.waves:
        return ((keys["move"], "Move"), *practice)
    lowering = [name for name, move in (("slide", moves.SLIDE), ("slam", moves.SLAM)) if pawn.can(move)]
    sprints = shift_sprints(pawn) and pawn.tuning.sprint_speed > 1.0
    fight = bool(level.waves or level.residents)
    return _those(
        (True, keys["move"], "Move"),
        (pawn.can(moves.JUMP), keys["jump"], "Jump; hold it to keep your speed"),
        (pawn.can(moves.DASH) and not fight, keys["dash"], "Dash"),
        (sprints and not pawn.can(moves.DASH), keys["dash"], "Sprint"),
        (bool(lowering) and not fight, keys["crouch"], ", ".join(lowering).capitalize()),
        (pawn.can(moves.GRAPPLE | moves.SWING) and not fight, keys["grapple"], "Grapple"),
        (True, keys["alt_fire"], _alternate(pawn)),
        (fight and not level.sections, keys["gun"], "Change gun"),
        (fight, keys[FIELD_GUIDE], "Field Guide"),
    ) + (() if fight else practice)


def _alternate(pawn: Pawn) -> str:
    """What the second button does, with the gun in hand."""
    weapon = pawn.gun.weapon
    flies = weapon.alternate is not None and weapon.alternate.kickback > 0.0 and pawn.can(moves.KICKBACK)
    return weapon.alternate_name + "; aim down to fly" * flies


def _those(*lines: tuple[bool, str, str]) -> Prompts:
    return tuple((keys, meaning) for applies, keys, meaning in lines if applies)
