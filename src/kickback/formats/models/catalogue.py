"""Every thing that has a model, built in or from a pack, by id. Each is put together when it is first asked for."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from kickback.content.bosses import KINDS
from kickback.content.enemies.parts import placements
from kickback.content.figure.guns import inverse
from kickback.content.items import ITEMS, LOOKS
from kickback.content.toys import balls, brittle, crates, dummy, floaters, games, oddments, snowmen, targets
from kickback.content.toys.menu import MENU
from kickback.content.trinkets import GRENADE, TRINKETS, Trinket
from kickback.content.vehicles.cars import COUPE, HATCH, TRUCK
from kickback.content.vehicles.plane import stunt_plane
from kickback.core.model import Model
from kickback.core.rig import Joint, Rig
from kickback.core.shapes import box
from kickback.core.vec import ZERO, Vec3
from kickback.formats.errors import unknown
from kickback.formats.models.held import gun_thing, held_things, item_stand_ins
from kickback.formats.models.thing import ENEMY, PROP, Look, Socket, StandIns, Thing
from kickback.formats.packs import shelf
from kickback.sim.enemies.kind import EnemyKind
from kickback.sim.items.item import Item
from kickback.sim.props.forms import Assembly, Form
from kickback.sim.vehicles.car import Car
from kickback.sim.vehicles.plane import Aircraft

_TOYS = (crates, oddments, balls, floaters, games, targets, brittle, snowmen, dummy)
_ALIASES = {"sword": "oathbreaker"}
_LOOP_SECONDS = {"idle": 2.5, "stunned": 1.2}
_PERFORMANCE_SECONDS = 2.0
_SPECK = box(0.001, 0.001, 0.001)  # A prop is never nothing.
_CAR_PARTS = ("steering_wheel", "needle.speed", "needle.revs", "brake_lamps")


def thing_ids() -> list[str]:
    return list(_makers())


def id_of(name: str) -> str | None:
    """Of the thing that goes by that name, in any case, if one does."""
    name = _ALIASES.get(name.lower(), name.lower())
    return name if name in _makers() else None


def thing_of(path: Path) -> str | None:
    return id_of(path.stem)


def thing_named(name: str) -> Thing:
    found = id_of(name)
    if found is None:
        raise unknown("model", name, _makers())
    return _made(found)


@cache
def _made(thing_id: str) -> Thing:
    return _makers()[thing_id]()


@cache
def _makers() -> dict[str, Callable[[], Thing]]:
    makers = held_things()
    makers |= {kind.id: partial(_enemy, kind) for kind in KINDS.values()}
    for trinket in TRINKETS:
        name = "thrown_grenade" if trinket is GRENADE else trinket.id
        makers[name] = partial(_trinket, name, trinket)
    makers |= {item.id: partial(_item, item) for item in ITEMS if item.weapon is None}
    makers |= {name: partial(_toy, name, form) for name, form in _toy_forms().items()}
    makers |= {car.id: partial(_car, car) for car in (HATCH, COUPE, TRUCK)}
    makers["plane"] = lambda: _plane(stunt_plane(ZERO, 0.0, 0.0))
    for kind in shelf().enemies().values():
        makers.setdefault(kind.id, partial(_enemy, kind))
    for weapon in shelf().weapons().values():
        makers.setdefault(weapon.id, partial(gun_thing, weapon))
    return makers


def _enemy(kind: EnemyKind) -> Thing:
    rig = kind.rig
    idle = placements(rig.root, rig.clips["idle"][min(rig.clips["idle"])])
    head = Socket("head", inverse(idle["head"]).place(kind.head), True) if "head" in idle else None
    places = {"head": kind.head, "eye": ZERO.raised(kind.eye_height or kind.hitbox.y * 0.75)}
    seconds = _LOOP_SECONDS | dict.fromkeys(("move", "strafe"), kind.stride / max(kind.gait.speed, 1.0))
    for attack in kind.attacks:
        if isinstance(muzzle := getattr(attack, "muzzle", None), Vec3):
            places[f"muzzle.{attack.id}"] = muzzle
        seconds[f"{attack.id}.windup"] = attack.windup
        seconds[f"{attack.id}.strike"] = seconds[f"{attack.id}.parried"] = attack.recover
    sockets = {name: Socket(rig.root.name, place, True) for name, place in places.items()}
    lengths = {  # A stance's clip is named for the one that it replaces.
        clip: seconds.get(clip, seconds.get(clip.partition(".")[2], _PERFORMANCE_SECONDS))
        for clip in rig.clips
    }
    look = Look(rig, sockets | ({"head": head} if head else {}))
    return Thing(kind.id, ENEMY, look, lambda new: [(rig, new.rig)], lengths)


def _trinket(name: str, trinket: Trinket) -> Thing:
    look = Look(trinket.rig, {})
    return Thing(name, ENEMY, look, lambda new: [(look.rig, new.rig)], {"idle": trinket.seconds})


def _still(name: str, model: Model, stand_ins: Callable[[Model], StandIns]) -> Thing:
    look = Look(Rig(Joint(name, ZERO.triple(), model)), {})
    return Thing(name, PROP, look, lambda new: stand_ins(new.rig.root.model))


def _item(item: Item) -> Thing:
    return _still(item.id, LOOKS[item.id].model, partial(item_stand_ins, item))


def _toy(name: str, form: Form) -> Thing:
    return _still(name, form.model, lambda model: [(form.model, model)])


def _toy_forms() -> dict[str, Form]:
    """Where two share an id, the second is told apart by its stuff."""
    forms: dict[str, Form] = {}
    for each in (*(each for module in _TOYS for each in vars(module).values()), *MENU):
        for form in [part.form for part in each.parts] if isinstance(each, Assembly) else [each]:
            if isinstance(form, Form) and forms.setdefault(form.id, form).model is not form.model:
                forms[f"{form.stuff.id}_{form.id}"] = form
    return forms


def _car(car: Car) -> Thing:
    places = {
        f"wheel.{axle.id}.{side}": Vec3(axle.hub.x * sign, axle.hub.y, axle.hub.z)
        for axle in (car.build.front, car.build.rear)
        for side, sign in (("l", -1.0), ("r", 1.0))
    }
    return _vehicle(car, places | dict(zip(_CAR_PARTS, (car.wheel, *car.dials, ZERO), strict=True)))


def _plane(plane: Aircraft) -> Thing:
    places = {f"{hinge.worked_by}.{number}": hinge.pivot for number, hinge in enumerate(plane.hinges, 1)}
    return _vehicle(plane, places | {f"wheel.{leg.id}": leg.build.front.hub for leg in plane.legs})


def _vehicle(machine: Car | Aircraft, places: dict[str, Vec3]) -> Thing:
    """`places` has each of its parts, in order. The simulation turns them there, wherever a file's joints are."""
    places = places | {"glazing": ZERO}
    parts = [
        Joint(name, place.triple(), model.at(*place.triple()))
        for (name, place), model in zip(places.items(), (*machine.parts, machine.glazing), strict=True)
    ]
    guides = {"seat": machine.seat, "eye": machine.eye, "hands": machine.wheel}
    guides |= {f"exhaust.{number}": place for number, place in enumerate(machine.exhausts, 1)}

    def stand_ins(new: Look) -> StandIns:
        models = {
            joint.name: joint.model if joint.model.shapes else _SPECK for joint, _ in new.rig.root.tree()
        }
        *moving, glazing = [models[name].at(*(-place).triple()) for name, place in places.items()]
        return (
            (machine.form.model, models[machine.id]),
            (machine.parts, tuple(moving)),
            (machine.glazing, glazing),
        )

    rig = Rig(Joint(machine.id, ZERO.triple(), machine.form.model, parts))
    sockets = {name: Socket(machine.id, place, True) for name, place in guides.items()}
    return Thing(machine.id, PROP, Look(rig, sockets), stand_ins)
