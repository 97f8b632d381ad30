"""A model as the viewer poses it, measures it and sets it on the stand."""

from __future__ import annotations

from kickback.content.enemies.parts import placements
from kickback.content.figure.guns import bare, handle_of, inverse
from kickback.content.levels.stand import HALF_WIDTHS
from kickback.content.weapons.hand import HAND
from kickback.core.curve import Curve
from kickback.core.model import IDENTITY, Frame, group, rotation
from kickback.core.rig import Bend, Rig
from kickback.core.vec import Vec3, vec
from kickback.formats.models.importing import Imported
from kickback.formats.models.stills import bounds_of
from kickback.formats.models.thing import HELD, REST
from kickback.view.exhibit.placard import Pin
from kickback.view.hands.fingers import held_still

_HELD_UP = 0.3  # Metres, which leaves room for the arms.
_SUNK = 0.12  # The share of its height that it may have below its origin, and still stand there.
_STILL_SECONDS = 1.0


class Subject:
    def __init__(self, loaded: Imported) -> None:
        self.thing, (own, self.sockets) = loaded.thing, loaded.look
        # What the game makes of it: a gun's has its hands at their sockets.
        worn = (new for old, new in self.thing.stand_ins(loaded.look) if old is self.thing.look.rig)
        self.rig = next((rig for rig in worn if isinstance(rig, Rig)), own)
        self.source = loaded.files[0].name if loaded.files else "Built in"
        self.is_held = self.thing.family is HELD
        self.clips = [*self.thing.seconds, REST] if self.thing.seconds else []
        built_in = self.thing.look.rig.clips
        self.edited = [own.clips.get(name) is not built_in.get(name) for name in self.clips]
        right = HAND.trigger if "fire" in self.clips else HAND.fist
        self.fingers = held_still(self.thing.support or HAND.fist, right) if self.is_held else None
        self.cells = max(shape.material.cell for shape in loaded.look.shapes())
        self._tree = list(self.rig.root.tree())
        self._curves: dict[str, Curve] = {}
        first = self._posed(self.clips[0] if self.clips else REST, 0.0)
        # What is held stays where the eye has it as its first clip begins.
        self._uncarried = inverse(first[self.rig.root.name]) if self.is_held else IDENTITY
        low, high = self._extent(first)
        self.size = high - low
        lift = _HELD_UP - low.y if self.is_held else -low.y * (abs(low.y) > _SUNK * self.size.y)
        self._place = Frame(IDENTITY.x, IDENTITY.y, IDENTITY.z, Vec3(0.0, lift, 0.0))
        self.middle = low.lerp(high, 0.5).raised(lift)
        reach = max(-low.x, -low.z, high.x, high.z, self.size.y * 0.6)
        self.half_width = next((half for half in HALF_WIDTHS if half >= reach), HALF_WIDTHS[-1])
        self.counts = [
            ("Triangles", f"{loaded.triangles:,}"),
            ("Parts", f"{len(loaded.look.shapes()):,}"),
            ("Joints", f"{len(list(own.root.tree())):,}"),
            (
                "Metres",
                " x ".join(f"{side:.3g}" if side > 1.0 else f"{side:.2f}" for side in self.size.triple()),
            ),
        ]

    def seconds(self, clip: str) -> float:
        return max(self.thing.seconds.get(clip, _STILL_SECONDS), 0.1)

    def frames(self, clip: str, progress: float, first_person: bool) -> dict[str, Frame]:
        """What takes each joint from rest to its place on the stand, or before the eye."""
        frames = self._posed(clip, progress)
        if first_person:
            return frames
        place = self._place if clip == REST else self._place.holding(self._uncarried)
        return {name: place.holding(frame) for name, frame in frames.items()}

    def spun(self, frames: dict[str, Frame], seconds: float) -> dict[str, Frame]:
        """Likewise for its own model, which a joint may turn whatever the clip."""
        return {
            joint.name: frames[joint.name].holding(rotation(0.0, 360.0 * joint.spin * seconds, 0.0))
            for joint, _ in self._tree
        }

    def joint_pins(self, frames: dict[str, Frame]) -> list[Pin]:
        places = {joint.name: frames[joint.name].place(vec(joint.pivot)) for joint, _ in self._tree}
        return [
            Pin(joint.name, places[joint.name], places[above.name] if above else None)
            for joint, above in self._tree
        ]

    def socket_pins(self, frames: dict[str, Frame]) -> list[Pin]:
        """No clip moves a guide that is on the root, such as where an enemy's shots leave."""
        guiding = frames | {self.rig.root.name: self._place}
        return [
            Pin(name, (guiding if is_guide else frames)[joint].place(place), is_guide=is_guide)
            for name, (joint, place, is_guide) in self.sockets.items()
        ]

    def _posed(self, clip: str, progress: float) -> dict[str, Frame]:
        if clip == REST:
            return placements(self.rig.root, self.thing.stance)
        if clip not in self._curves:
            self._curves[clip] = Curve(self.rig.clips[clip])
        pose = {joint.name: Bend(*self._curves[clip].bend(joint.name, progress)) for joint, _ in self._tree}
        return placements(self.rig.root, pose)

    def _extent(self, frames: dict[str, Frame]) -> tuple[Vec3, Vec3]:
        """A gun's is without its arms."""
        if "right_hand" in self.sockets:
            model = bare(self.rig).root.model.at(*handle_of(self.rig).triple())
        else:
            model = group(joint.model.placed(frames[joint.name]) for joint, _ in self._tree).placed(
                self._uncarried
            )
        low, high = bounds_of(model.shapes)
        return vec(low), vec(high)
