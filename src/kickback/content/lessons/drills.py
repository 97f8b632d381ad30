"""The lessons that are fought: who comes to the court, and what is counted there."""

from dataclasses import replace

from kickback.content.lessons import feats
from kickback.content.lessons.court import COURT, EMITTER, RADIUS
from kickback.content.lessons.feats import Feat, cuts_by, heard, hits_by
from kickback.content.lessons.fencing import SWORD, SWORD_DEFENCE
from kickback.content.lessons.lesson import Lesson
from kickback.content.levels.kit.breakables import explosive_barrel
from kickback.core.vec import Vec3
from kickback.sim.combat.dangers import RING_HEIGHT
from kickback.sim.combat.harm import Beam, Harm, Recurring, Ring, Tell
from kickback.sim.events import EventKind as Kind
from kickback.sim.fixtures import Fixture, Platform
from kickback.sim.level import Level, Section, Wave
from kickback.sim.movement.loadout import Loadout
from kickback.sim.waves.objectives import Drill, Resident

_RELAYS = 8  # Of its cast in one muster, so that the fallen are replaced at the quicker rate.
_TARGET = "still_target"

_STING = Harm(id="practice_danger", tell=Tell.FLEE, damage=6, sounds={})
_RINGS = (
    Recurring(
        harm=_STING,
        shape=Ring(warning=0.8, radius=RADIUS + 3, speed=11, high=RING_HEIGHT, shove=5),
        period=2.6,
        delay=0.3,
    ),
)
_BEAM = Beam(warning=1.0, low=1.1, high=1.7, length=RADIUS, width=0.4, seconds=3.5, sweep=180, shove=5)
_BEAMS = tuple(Recurring(harm=_STING, shape=_BEAM, period=4.6, yaw=yaw, delay=0.3) for yaw in (90, -90))

_BARRELS = ((-12.0, 0.0), (-7.0, -9.0), (2.0, -13.0), (11.0, -6.0), (2.5, 1.0), (12.0, 4.0))
_BY_THE_BARRELS = tuple(
    Resident(_TARGET, Vec3(x + side, 0.0, z - 1.2)) for x, z in _BARRELS for side in (-1.5, 1.5)
)
_FAR_APART = tuple(
    Resident("shieldbearer", Vec3(x, 0.0, z)) for x, z in ((-13.0, 0.0), (0.0, -13.0), (13.0, 0.0))
)


def _drill(title: str, counts: Feat, times: int, toughness: float = 1.0, **cast: int) -> Wave:
    """`cast` is how many of each kind are there at once."""
    return Wave(
        title,
        {kind: count * _RELAYS for kind, count in cast.items()},
        at_once=sum(cast.values()),
        objective=Drill(title=title, counts=counts, times=times),
        toughness=toughness,
        worth=0.0,
    )


DRILLS = {
    "parry": _drill("Parry shots", heard(Kind.PARRY), 3, husk=1),
    "break": replace(
        _drill("Parry its maul", feats.blows_parried, 2, juggernaut=1), ground_spawns=(Vec3(0.0, 0.0, 6.0),)
    ),
    "dodge": _drill("Dash clear of lunges", feats.dodges, 3, ripper=1),
    "rings": replace(_drill("Jump rings", feats.rings_jumped, 4), dangers=_RINGS),
    "beams": replace(_drill("Slide under beams", feats.beams_slid_under, 3), dangers=_BEAMS),
    "flank": _drill("Shoot round the shield", feats.shields_flanked, 3, 4.0, shieldbearer=1),
    "tethers": replace(
        _drill("Cut the tethers, then clear up", feats.tethers_cut, 2),
        squads=(("conductor", "husk", "husk"),) * _RELAYS,
        at_once=1,
    ),
    "set_up": replace(
        _drill("Kill them with their own bombs", feats.set_ups, 8),
        squads=(("mite",) * 4,) * _RELAYS,
        at_once=1,
    ),
    "both_barrels": _drill("Hit with both barrels", hits_by(Kind.ALT_FIRE, "shotgun"), 3, still_target=3),
    "headshot": _drill("Hit heads", heard(Kind.HEAD_HIT), 5, still_target=3),
    "fan": _drill("Land fanned shots", hits_by(Kind.ALT_FIRE, "revolver"), 8, 2.0, still_target=3),
    "grenade": _drill("Land grenades", hits_by(Kind.EXPLOSION), 3, 0.3, still_target=5),
    "grenade_punch": _drill("Land punched grenades", feats.grenades_punched, 2, 0.3, still_target=5),
    "barrels": replace(
        _drill("Catch targets with barrels", feats.barrels_used, 3, still_target=4), perches=_BY_THE_BARRELS
    ),
    "finisher": _drill("Wound them, then finish them", heard(Kind.FINISHER), 3, 3.0, husk=1),
    "yank": _drill("Yank them in", heard(Kind.YANK), 3, husk=1, raptor=1),
    "zip": replace(_drill("Zip from one to the next", feats.zips, 3, shieldbearer=2), perches=_FAR_APART),
    "kick": _drill("Slide into them", heard(Kind.KICK), 3, husk=2),
    "stomp": _drill("Slam down among them", hits_by(Kind.SLAM_LAND), 3, 0.25, still_target=5),
    "ram": _drill("Ram them", feats.rams, 3, still_target=4),
    "combo": _drill("Land the third stroke", cuts_by("overhead"), 3, 4.0, still_target=3),
    "thrust": _drill("Run them through", cuts_by("thrust"), 3, still_target=3),
    "plunge": _drill("Plunge among them", cuts_by("plunge"), 3, still_target=5),
    "riposte": replace(
        _drill("Parry its maul, and cut", feats.ripostes, 2, 2.0, juggernaut=1),
        ground_spawns=(Vec3(0.0, 0.0, 6.0),),
    ),
    "block": _drill("Block its lunges", heard(Kind.BLOCK), 3, ripper=1),
    "airborne": _drill("Kill from the air", heard(Kind.AIRBORNE), 3, 0.25, still_target=4),
    "quickscope": _drill("Quickscope them", heard(Kind.QUICKSCOPE), 3, still_target=3),
    "freshness": _drill("Kill with guns that are not stale", feats.fresh_kills, 8, 0.25, still_target=5),
    "overdrive": _drill("Reach OVERDRIVE, and kill in it", feats.overdrive_kills, 3, 0.25, still_target=6),
}

# They are fixtures, so that every drill shares the court's baked light.
_PROPS: dict[str, tuple[Fixture, ...]] = {
    "rings": (Platform(EMITTER, spin=90.0),),
    "beams": (Platform(EMITTER, spin=90.0),),
    "barrels": tuple(explosive_barrel((x, 0.0, z)) for x, z in _BARRELS),
}
_ADVICE = {
    "barrels": "If you run out, {start_over} puts them back",
    "grenade_punch": "Every two kills earn another",
    "finisher": "The revolver, on {slot_1}, wounds without killing",
}


def drill_level(level_id: str, lesson: Lesson) -> Level:
    """Its one section shows the instruction, and brings back whoever dies."""
    hint = f"{lesson.how}. {_ADVICE[lesson.id]}" if lesson.id in _ADVICE else lesson.how
    loadout = Loadout(in_fight=True, blade=lesson in SWORD + SWORD_DEFENCE)
    section = Section(name=lesson.name, start=COURT.starts[0], hint=hint, loadout=loadout)
    return replace(
        COURT,
        id=level_id,
        made_from="" if lesson.id in _PROPS else COURT.id,
        name=lesson.name,
        summary=lesson.summary,
        waves=(DRILLS[lesson.id],),
        fixtures=_PROPS.get(lesson.id, ()),
        sections=(section,),
    )
