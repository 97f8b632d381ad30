"""Opens a layer as a scene, and saves it again."""

import json
from pathlib import Path

from .. import game, problems
from ..desk import digest, new_scene, scratch, select_only
from ..preferences import preferences
from ..problems import RefusedError
from . import backdrop, files, previews, things

_UNDER = ("format", "base", "ground")  # The keys that decide what a scene's things stand on.


def open_level(context, level):
    """A new layer, over an id or a .map."""
    is_map = level.lower().endswith(".map")
    base, name = (Path(level).name, Path(level).stem) if is_map else (level, level.replace(":", "-"))
    with new_scene(context, name) as scene, scratch() as elsewhere:
        _load_backdrop(context, scene, {"base": base}, Path(level).parent if is_map else elsewhere)
        desk, palette = scene.kickback_desk, things.palette_of(scene.kickback_desk)
        folder = Path(level).parent if is_map else Path(palette["folder"])
        desk.level, desk.source = base, str(folder)
        desk.file = str(files.unused(folder, f"{name}-layer", files.SUFFIX))
        desk.document = json.dumps({"format": palette["format"], "base": base})
    problems.show(f"Opened {base}")


def open_layer(context, path):
    report = game.ask("check", path)
    if not report["ok"]:
        raise RefusedError(f"{path.name} was not opened", *report["problems"])
    document = files.read(path)
    under = {key: document[key] for key in _UNDER if key in document}
    with new_scene(context, path.name[: -len(files.SUFFIX)]) as scene:
        _load_backdrop(context, scene, under, path.parent)
        desk = scene.kickback_desk
        desk.level, desk.file, desk.source = document.get("base") or path.name, str(path), str(path.parent)
        desk.document, desk.seen = json.dumps(document), digest_of(path)
        entries = [(listed, *each) for listed in things.LISTS for each in enumerate(document.get(listed, []))]
        for name in {entry.get("model", "") for _, _, entry in entries}:
            if files.is_model_file(name):
                previews.load_file(desk, name, files.named(name, path.parent))
        backdrop.show_grids(
            scene, [things.make(scene, listed, entry, order) for listed, order, entry in entries]
        )
        select_only(context, [])
    problems.show(f"Opened {path.name}", report["problems"])


def save(context):
    scene, desk = context.scene, context.scene.kickback_desk
    path = desk.path()
    if not files.is_layer(path.name):
        raise RefusedError(f"A layer's name must end in {files.SUFFIX}")
    settle(scene)
    # What the add-on does not edit may have been changed by hand meanwhile.
    on_disk = files.read(path) if path.is_file() and digest_of(path) == desk.seen else None
    document = json.loads(desk.document) if on_disk is None else dict(on_disk)
    for listed, entries in _lists(context).items():
        if entries or listed in document:
            document[listed] = entries
    if document == on_disk:
        problems.show(f"{path.name} is up to date")
    else:
        with files.draft_of(document, path.parent) as draft:
            game.save_checked(draft, path)
    desk.document = json.dumps(document)
    preferences().last_layer, context.preferences.is_dirty = str(path), True
    backdrop.show_grids(scene, members(scene))
    strangers = [each.name for each in scene.objects if _is_left_out(each)]
    problems.latest.problems += [f"{name} is not saved: make it a prop with Selection" for name in strangers]


def settle(scene):
    """If the layer is now to be saved in another folder, copies its map and its models there."""
    desk = scene.kickback_desk
    source, folder = Path(desk.source), desk.path().parent
    if source == folder:
        return
    document = json.loads(desk.document)
    if document.get("base", "").lower().endswith(".map"):
        document["base"] = files.brought_in(files.named(document["base"], source), folder, below="")
    used = {each.kickback_thing.model for each in members(scene)}
    moved = {
        name: files.brought_in(files.named(name, source), folder)
        for name in used
        if files.is_model_file(name)
    }
    for preview in desk.previews:
        preview.name = moved.get(preview.name, preview.name)
    for thing in [each.kickback_thing for each in members(scene) if each.kickback_thing.model in moved]:
        thing.model = moved[thing.model]
    desk.source, desk.document = str(folder), json.dumps(document)


def digest_of(path):
    """Only of its place and its things: saving keeps the rest."""
    try:
        document = files.read(path)
    except RefusedError:
        return digest(path.read_bytes())
    return digest(json.dumps([str(path), *(document.get(listed, []) for listed in things.LISTS)]).encode())


def members(scene):
    """In the file's order. A copy follows its original."""
    found = [each for each in scene.objects if each.kickback_thing.role]
    return sorted(found, key=lambda each: (each.kickback_thing.order, len(each.name), each.name))


def _load_backdrop(context, scene, under, folder):
    """By way of an empty layer, so that what cannot be built on is refused now, and not at the first save."""
    with files.draft_of(under, folder) as bare, scratch() as exported:
        try:
            report = game.ask("export", bare, "--out", exported / "level.glb", "--palette")
        except RefusedError as refusal:
            raise RefusedError(*(game.without_name(bare, each) for each in refusal.args)) from None
        scene.kickback_desk.palette = json.dumps(report["palette"])
        backdrop.load(context, scene, exported / "level.glb")


def _lists(context):
    desk, depsgraph = context.scene.kickback_desk, context.evaluated_depsgraph_get()
    lists, faults = {listed: [] for listed in things.LISTS}, []
    for each in members(context.scene):
        try:
            lists[each.kickback_thing.listed()] += things.entries_of(each, desk, depsgraph)
        except RefusedError as fault:
            faults.append(f"{each.name} {fault}")
    if faults:
        raise RefusedError(f"{desk.path().name} was not saved", *faults)
    return lists


def _is_left_out(each):
    is_seen = each.type == "MESH" or each.instance_collection
    return is_seen and not (each.kickback_thing.role or each.hide_select) and each.visible_get()
