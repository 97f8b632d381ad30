"""A clip is an NLA track of that name on each object that it moves. To show one makes its actions active."""

import json
from contextlib import contextmanager

from mathutils import Matrix, Vector

from ..problems import RefusedError

REST = "rest"
_CHANNELS = ("location", "rotation_quaternion", "rotation_euler", "rotation_axis_angle", "scale")
_TURNED_BY = {"QUATERNION": "rotation_quaternion", "AXIS_ANGLE": "rotation_axis_angle"}  # Any other is Euler.


def names(scene):
    found = {track.name for each in _animated(scene) for track in each.animation_data.nla_tracks}
    return [REST, *sorted(found | {scene.kickback_desk.clip} - {REST, ""})]


def adopt(scene):
    """After importing. A clip named `rest` becomes the objects' own pose, so that they move with no keys."""
    for each in _animated(scene):
        tracks = each.animation_data.nla_tracks
        if REST in tracks:
            for curve in _curves(tracks[REST].strips[0]):
                if curve.data_path in _CHANNELS:
                    getattr(each, curve.data_path)[curve.array_index] = curve.evaluate(0.0)
            tracks.remove(tracks[REST])
    _note_rest(scene)


def show(scene, clip):
    desk = scene.kickback_desk
    _put_away(scene, desk.clip)
    _note_rest(scene)
    desk.clip, ends = "" if clip == REST else clip, []
    for animation in [each.animation_data for each in _animated(scene)]:
        if strip := _strip_of(animation, clip):
            _copy_action(strip, animation)
            ends += [curve.range()[1] for curve in _curves(strip)]
    scene.frame_start, scene.frame_end = 0, round(max(ends, default=scene.render.fps))
    scene.frame_set(0)


@contextmanager
def at_rest(scene):
    clip, frame = scene.kickback_desk.clip or REST, scene.frame_current
    show(scene, REST)
    try:
        yield
    finally:
        for each in _animated(scene):  # The exporter leaves them in whatever pose it tried last.
            _back_to_rest(each, _CHANNELS)
        show(scene, clip)
        scene.frame_set(frame)


def check_turns(scene):
    """Blender ignores the keys of any rotation mode but the object's own, so a joint would lose its motion."""
    for each in _animated(scene):
        own = _TURNED_BY.get(each.rotation_mode, "rotation_euler")
        for track in each.animation_data.nla_tracks:
            paths = {curve.data_path for strip in track.strips for curve in _curves(strip)}
            if any(path.startswith("rotation_") for path in paths - {own}):
                raise RefusedError(
                    f"{each.name} has keys in {track.name} that its Rotation Mode ignores",
                    "The game's keys are Quaternion. Set the mode back, or delete the keys of the other",
                )


def thin(objects, step):
    """Leaves a smooth key every `step` frames in what they play. The game's own clips have 128 keys a curve."""
    for curve in [curve for each in objects if each.animation_data for curve in _curves(each.animation_data)]:
        first, last = (round(each) for each in curve.range())
        keys = [(frame, curve.evaluate(frame)) for frame in [*range(first, last, step), last]]
        while curve.keyframe_points:
            curve.keyframe_points.remove(curve.keyframe_points[-1], fast=True)
        for frame, value in keys:
            curve.keyframe_points.insert(frame, value).interpolation = "BEZIER"
        curve.update()


def _put_away(scene, clip):
    """Keys that were added while a clip was shown join it."""
    for each in _animated(scene):
        animation = each.animation_data
        animation.use_tweak_mode = False
        if animation.action is None:
            continue
        paths = {curve.data_path for curve in _curves(animation)}
        held = [strip.action for track in animation.nla_tracks for strip in track.strips]
        is_new = paths and animation.action not in held
        if is_new and not clip:
            raise RefusedError(
                f"{each.name} has keys in no clip", "Clear them, and show a clip before keying"
            )
        if is_new:
            _stash(animation, clip)
        animation.action = None
        _back_to_rest(each, paths)


def _stash(animation, clip):
    if clip in animation.nla_tracks:
        animation.nla_tracks.remove(animation.nla_tracks[clip])
    track = animation.nla_tracks.new()
    track.name, track.mute = clip, True
    _copy_action(animation, track.strips.new(clip, 0, animation.action))


def _note_rest(scene):
    """A joint that was moved at rest is moved as far in every clip."""
    for each in scene.objects:
        if each.kickback_rest and each.animation_data:
            shift = each.location - Vector(json.loads(each.kickback_rest)["location"])
            strips = [strip for track in each.animation_data.nla_tracks for strip in track.strips]
            for curve in [curve for strip in strips for curve in _curves(strip)] if any(shift) else ():
                for key in curve.keyframe_points if curve.data_path == "location" else ():
                    for point in (key.co, key.handle_left, key.handle_right):
                        point.y += shift[curve.array_index]
        each.kickback_rest = json.dumps({name: list(getattr(each, name)) for name in _CHANNELS})


def _back_to_rest(each, paths):
    for name, values in json.loads(each.kickback_rest or "{}").items():
        if name in paths:
            setattr(each, name, values)
    for bone in each.pose.bones if each.pose else ():
        bone.matrix_basis = Matrix()


def _animated(scene):
    return [each for each in scene.objects if each.animation_data]


def _strip_of(animation, clip):
    track = animation.nla_tracks.get(clip)
    return track.strips[0] if track and track.strips else None


def _copy_action(source, target):
    """Each is a strip or an object's animation. From Blender 4.4 on, an action has a slot for each object."""
    target.action = source.action
    if getattr(source, "action_slot", None):
        target.action_slot = source.action_slot


def _curves(holder):
    if holder.action is None:
        return []
    if not hasattr(holder, "action_slot"):
        return list(holder.action.fcurves)
    strips = [strip for layer in holder.action.layers for strip in layer.strips] if holder.action_slot else []
    bags = [strip.channelbag(holder.action_slot) for strip in strips]
    return [curve for bag in bags if bag for curve in bag.fcurves]
