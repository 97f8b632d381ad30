"""Lamps, flames, the sun and the sky. A map's keys steer our own bright look, and never put it out."""

from collections import Counter
from dataclasses import replace

from kickback.content.levels.kit.forms import drum, gem
from kickback.core.material import Material
from kickback.core.model import Model, group
from kickback.core.mood import Light, Mood
from kickback.core.vec import clamp
from kickback.formats.maps.cast import Cast
from kickback.formats.maps.entity import Entity
from kickback.formats.maps.materials import mixed
from kickback.formats.maps.moods import MOODS, mood_of_sky
from kickback.formats.maps.surfaces import Contents
from kickback.formats.maps.units import UNIT

_USUAL_BRIGHTNESS = 300.0
_REACH = (2.5, 24.0)  # Metres.
_POWER = (0.4, 1.3)
_SLOW_FALLOFF = 3.0  # How much further a lamp reaches when it does not fade in a straight line.
_SUN_HEIGHT = (18.0, 62.0)  # Degrees. Lower leaves courtyards dark, and higher leaves walls unlit.
_TINT = 0.4
_STARTS_OFF = 1
_LAMPLIGHT, _FIRELIGHT = "#ffe8c8", "#ffb468"

_FLAME = (
    gem(0.13, 0.5).at(y=0.14).paint(Material("#ffa030", glow=3.5))
    + drum(0.05, 0.2, sides=5, top=3.2).at(y=-0.25).paint(Material("#4c3c58"))
).decor()


def lights(cast: Cast) -> list[Light]:
    return [_light(entity) for entity in cast.of("light") if _shines(entity)]


def flames(cast: Cast) -> Model:
    sizes = [(entity, 2.0 if "large" in entity.classname else 1.0) for entity in cast.of("light")]
    return group(_FLAME.scaled(size, size, size).at(*each.place()) for each, size in sizes if _burns(each))


def mood(cast: Cast) -> Mood:
    world = cast.world
    skies = Counter(
        texture
        for entity in cast.all
        for solid in entity.solids
        if solid.contents is Contents.SKY
        for texture in solid.textures
        if "sky" in texture.lower() or "skies" in texture.lower()
    )
    sky = world.text("sky") or max(skies, key=skies.__getitem__, default="")
    found = MOODS[world.choice("mood") or mood_of_sky(sky)]
    if rays := world.numbers("_sun_mangle", 3, 2) or world.numbers("_sunlight_mangle", 3, 2):
        found = replace(found, sun_yaw=rays[0] + 90.0, sun_height=clamp(-rays[1], *_SUN_HEIGHT))
    if tint := world.colour("_sunlight_color") or world.colour("_sun_color"):
        found = replace(found, sun=mixed(found.sun, tint, _TINT))
    if tint := world.colour("_sunlight2_color"):
        found = replace(found, sky_light=mixed(found.sky_light, tint, _TINT))
    return found


def _burns(entity: Entity) -> bool:
    return any(word in entity.classname for word in ("flame", "torch", "candle"))


def _shines(entity: Entity) -> bool:
    """Some lights only describe a sun or a glowing texture, wait for a switch, or take light away."""
    describes = (
        entity.text("_surface") or entity.text("_sun") == "1" or entity.classname == "light_environment"
    )
    waits = entity.text("targetname") and entity.flags() & _STARTS_OFF
    return not (describes or waits) and entity.number("light") >= 0.0


def _light(entity: Entity) -> Light:
    brightness = entity.number("light") or _USUAL_BRIGHTNESS
    reach = (
        brightness
        * UNIT
        / (entity.number("wait") or 1.0)
        * (_SLOW_FALLOFF if entity.number("delay") else 1.0)
    )
    colour = entity.colour("_color") or (_FIRELIGHT if _burns(entity) else _LAMPLIGHT)
    return Light(
        entity.place(), clamp(reach, *_REACH), colour, clamp(brightness / _USUAL_BRIGHTNESS, *_POWER)
    )
