"""What one player hears of each tick. It needs no mixer, so the visualizer shows just what the director plays."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Final

from kickback.content.sounds import COMMON_SOUNDS, SANDBOX_EVENTS
from kickback.content.sounds.cues import BEAT_CUES
from kickback.content.sounds.earnings import SMALL_HEAL
from kickback.core.sound import Group, Sound
from kickback.core.vec import Vec3
from kickback.sim.combat.harm import Harm
from kickback.sim.enemies.attacks import Detonate
from kickback.sim.events import NOBODY, Event, EventKind
from kickback.sim.player import Player
from kickback.sim.world import World
from kickback.view.audio.beats import Beats
from kickback.view.audio.catalogue import CUE_SOUNDS
from kickback.view.audio.chorus import Chorus
from kickback.view.audio.footing import underfoot
from kickback.view.audio.heard import Heard
from kickback.view.audio.listener import Listener
from kickback.view.audio.toys import Clatter, Surroundings, gain_of, shot_surface, toy_sound
from kickback.view.effects.lookout import Cue
from kickback.view.effects.places import is_small_heal

PERSONAL: Final = frozenset((Group.GUN, Group.HANDS, Group.BODY, Group.CONFIRM))
_TURN_TICKS: Final = 37  # For which murmurs and wildlife are chosen round each listener.


class Hearing:
    """Make a new one whenever the run jumps."""

    def __init__(self) -> None:
        self._beats, self._chorus, self._surroundings = Beats(), Chorus(), Surroundings()
        self._clatter = Clatter()

    def observe(
        self,
        world: World,
        player: Player,
        cues: Iterable[tuple[Cue, Vec3]] = (),
        footfalls: Sequence[Vec3] | None = None,
        others: Sequence[Listener] = (),
    ) -> list[Heard]:
        """Call after each tick. Where a figure shows the player, its `footfalls` are their steps.

        The `others` share the player's speakers.
        """
        players, heard, impacts = [player, *(each.player for each in others)], [], []
        own, ears, events = [each.id for each in players], [each.pawn.eye() for each in players], world.events
        for number, steps in zip(own, [footfalls, *(each.footfalls for each in others)], strict=True):
            events = events if steps is None else _with_steps(events, number, steps)

        def distance(place: Vec3) -> float:
            return min(map(place.distance, ears))

        for event in events:
            if event.kind is EventKind.IMPACT:
                impacts.append(event)
                continue
            sound = _sound_of(world, event)
            self._beats.begin(world, event, sound)
            if sound is not None and sound.layers:
                heard.append(_heard(sound, event, event.position, own))
        if impacts:  # Of a spray of pellets, only the nearest and the farthest are looked into.
            impacts.sort(key=lambda each: distance(each.position))
            for event in impacts[:: max(len(impacts) - 1, 1)]:
                sound = _sound_of(world, event) or shot_surface(world, event.position).impact
                heard.append(_heard(sound, event, event.position, own))
        for beat, event in self._beats.due(world.tick):
            place = event.position if event.player == NOBODY else world.players[event.player].pawn.eye()
            heard.append(_heard(beat, event, place, own))
        for cue, place in [*cues, *(cue for each in others for cue in each.cues)]:
            heard.append(Heard(CUE_SOUNDS[cue], None if CUE_SOUNDS[cue].group in PERSONAL else place))
        turn = world.tick // _TURN_TICKS % len(ears)
        around = self._chorus.observe(world, ears[turn]) + self._surroundings.observe(world, own, ears[turn])
        return self._clatter.thinned(_merged(heard, distance), world.tick) + around


def _with_steps(events: list[Event], player: int, footfalls: Sequence[Vec3]) -> list[Event]:
    others = [each for each in events if each.kind is not EventKind.FOOTSTEP or each.player != player]
    return others + [Event(EventKind.FOOTSTEP, place, player) for place in footfalls]


def _sound_of(world: World, event: Event) -> Sound | None:
    kind, subject = event.kind, event.subject
    if subject is not None and kind in subject.sounds:
        return subject.sounds[kind]
    if kind is EventKind.CUE and isinstance(subject, Harm):
        return BEAT_CUES[subject.tell]
    if kind is EventKind.FOOTSTEP or kind is EventKind.LAND:
        surface = underfoot(world, world.players[event.player].pawn)
        return surface.step if kind is EventKind.FOOTSTEP else surface.land
    if kind in SANDBOX_EVENTS:
        return toy_sound(event)
    if is_small_heal(event):
        return SMALL_HEAL
    bomb = kind is EventKind.BURST and isinstance(subject, Detonate)
    return COMMON_SOUNDS[EventKind.EXPLOSION if bomb else kind]


def _heard(sound: Sound, event: Event, place: Vec3, listeners: Sequence[int]) -> Heard:
    own = sound.group is Group.INTERFACE or (sound.group in PERSONAL and event.player in listeners)
    return Heard(
        sound, None if own else place, event.kind, event.enemy, event.subject, gain_of(event), event.player
    )


def _merged(heard: list[Heard], distance: Callable[[Vec3], float]) -> list[Heard]:
    """Copies of one sound become the nearest or hardest of them, but each enemy's wind-up is its own."""
    nearest: dict[tuple[Sound, int], Heard] = {}
    for each in sorted(
        heard, key=lambda each: -1.0 if each.position is None else distance(each.position) / each.gain
    ):
        nearest.setdefault((each.sound, each.enemy if each.sound.group is Group.TELL else NOBODY), each)
    return list(nearest.values())
