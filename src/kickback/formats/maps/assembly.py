"""Puts a map's parts together as a level."""

from hashlib import blake2b
from pathlib import Path
from struct import pack

from kickback.content.levels import DEATHMATCH
from kickback.content.modes.deathmatch import for_rivals
from kickback.core.brush import Bounds, bounds_of, bounds_of_model
from kickback.core.model import Model
from kickback.core.vec import Vec3
from kickback.formats.maps import fights, items, lighting, limits, viewpoints
from kickback.formats.maps.cast import Cast
from kickback.formats.maps.doors import doors
from kickback.formats.maps.ground import Ground
from kickback.formats.maps.notes import Notes
from kickback.formats.maps.platforms import barrier, breakables, platforms
from kickback.formats.maps.scenery import scenery
from kickback.formats.maps.sections import loadout, sections
from kickback.formats.maps.triggers import triggers
from kickback.sim.level import Level, Place
from kickback.sim.pawn import STANDING

_MARGIN = Vec3(1.0, 2.0, 1.0)  # Metres of bounds round what can be seen.
_VOID_DEPTH = 12.0  # Metres under the lowest brush.
_EDITORS_KEYS = ("_tb_", "wad", "mapversion", "message", "hint")

_MOVERS = (
    "func_door",
    "func_button",
    "func_plat",
    "func_train",
    "func_rotating",
    "func_bobbing",
    "kb_platform",
)
_TRIGGERS = ("trigger_push", "trigger_teleport", "trigger_hurt", "kb_boost", "kb_void", "kb_goal")
_QUOTAS = (
    ((*_MOVERS, "kb_barrier", "item_health", "kb_explosive_rounds"), limits.MOST_FIXTURES, "fixtures"),
    ((*_TRIGGERS, "kb_checkpoint", "kb_jump_pad"), limits.MOST_ZONES, "triggers and pads"),
    (("kb_enemy",), limits.MOST_RESIDENTS, "enemies"),
)


def assemble(path: Path, cast: Cast, notes: Notes) -> Level:
    broken = breakables(cast)
    _check_quotas(cast, {id(entity) for entity in broken}, notes)
    body, liquids = scenery(cast, broken)
    waves = fights.waves(cast)
    movers = [*doors(cast, len(waves)), *platforms(cast), *map(barrier, broken)]
    built = Model(body.shapes + [shape for mover in movers for shape in mover.model.shapes])
    if not any(shape.solid for shape in built.shapes):
        raise notes.refusal(cast.world.line, "the map has no solid brush that can be used")

    ground = Ground(body, movers)
    starts = viewpoints.starts(cast, ground, body, notes)
    feet = [start.position for start in starts]
    stretches, checkpoints = sections(cast, ground, starts[0])
    ground_spawns, air_spawns = fights.wave_spawns(cast, ground, waves, feet)
    pads = items.pads(cast, ground)
    trimmings = lighting.flames(cast) + items.plates(pads)
    whole = Model(built.shapes + [shape for liquid in liquids for shape in liquid.volume.shapes])
    level = Level(
        id=str(path),
        name=cast.world.prose("message")[:60] or path.stem,
        summary=f"From {path.name}",
        chunks=(body, trimmings) if trimmings.shapes else (body,),
        mood=lighting.mood(cast),
        starts=tuple(starts),
        vistas=tuple(viewpoints.vistas(cast, ground, starts)),
        bounds=_seen(whole, feet),
        pads=tuple(pads),
        waves=tuple(waves),
        ground_spawns=tuple(ground_spawns),
        air_spawns=tuple(air_spawns),
        void_height=bounds_of_model(whole).merged(bounds_of(feet)).low.y - _VOID_DEPTH,
        ceiling=_ceiling(cast, feet + [stretch.start.position for stretch in stretches]),
        fixtures=(*movers, *items.pickups(cast, ground)),
        zones=(*liquids, *triggers(cast, ground), *checkpoints),
        lights=tuple(lighting.lights(cast)),
        residents=tuple(fights.residents(cast, ground)),
        sections=tuple(stretches),
        loadout=loadout(cast.world, cast),
        places=_places(cast),
        edition=_edition(cast),
    )
    if not cast.deathmatch:
        return level
    own = [start for spawn in cast.of("info_player_deathmatch") if (start := ground.stand(spawn))]
    return for_rivals(level, f"{DEATHMATCH}:{path}", own)


def _check_quotas(cast: Cast, broken: set[int], notes: Notes) -> None:
    for kinds, most, things in _QUOTAS:
        counted = [each for each in cast.all if ("kb_barrier" if id(each) in broken else each.kind) in kinds]
        if counted[most:]:
            notes.limit(counted[most].line, len(counted), most, things)


def _places(cast: Cast) -> tuple[Place, ...]:
    return tuple(
        Place(each.text("targetname"), each.place(), each.yaw(), each.bounds() if each.solids else None)
        for each in cast.all
        if each.text("targetname")
    )


def _ceiling(cast: Cast, feet: list[Vec3]) -> float | None:
    heights, crown = [], max(place.y for place in feet) + STANDING.height
    for entity in cast.of("kb_ceiling"):
        if entity.place().y > crown:
            heights.append(entity.place().y)
        else:
            entity.warn("skipped, as it is too low for a player to stand at every start")
    return min(heights, default=None)


def _seen(model: Model, feet: list[Vec3]) -> Bounds:
    """A box of sky may be far larger than what it holds."""
    seen = Model([shape for shape in model.shapes if shape.visible] or model.shapes)
    return bounds_of_model(seen).merged(bounds_of(feet)).grown(_MARGIN)


def _edition(cast: Cast) -> str:
    """A digest of what was read, so the same however the file was spelled."""
    digest = blake2b(digest_size=8)
    for entity in cast.all:
        if entity.kind is not None or entity.solids or entity.text("target") or entity.text("killtarget"):
            keys = sorted(pair for pair in entity.values.items() if not pair[0].startswith(_EDITORS_KEYS))
            digest.update(repr((keys, entity.pivot)).encode())
        for solid in entity.solids:
            numbers = [part + 0.0 for corner in solid.shape.plain.corners for part in corner.triple()]
            digest.update(pack(f"<{len(numbers)}d", *numbers))
            digest.update(" ".join([solid.contents.name, *solid.textures]).encode())
    return digest.hexdigest()
