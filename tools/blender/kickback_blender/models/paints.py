"""A material in the game's terms. Each is a view of Blender's own settings, so either may be edited."""

import re

from bpy.props import FloatProperty, FloatVectorProperty, StringProperty

_CHANNEL = re.compile(r" ?\bglow:(\w*)", re.IGNORECASE)


def shader_of(material):
    nodes = material.node_tree.nodes if material and material.node_tree else ()
    return next((node for node in nodes if node.type == "BSDF_PRINCIPLED"), None)


def _light(material):
    inputs = shader_of(material).inputs
    return inputs.get("Emission Color") or inputs["Emission"], inputs["Emission Strength"]


def _colour(material):
    shader = shader_of(material)
    return shader.inputs["Base Color"].default_value[:3] if shader else material.diffuse_color[:3]


def _set_colour(material, colour):
    glow = _glow(material)
    shader_of(material).inputs["Base Color"].default_value = material.diffuse_color = (*colour, 1.0)
    _set_glow(material, glow)


def _glow(material):
    if shader_of(material) is None:
        return 0.0
    colour, strength = _light(material)
    return max(colour.default_value[:3]) * strength.default_value / max(*_colour(material), 1e-6)


def _set_glow(material, glow):
    colour, strength = _light(material)
    colour.default_value, strength.default_value = (*_colour(material), 1.0), glow


def _channel(material):
    found = _CHANNEL.search(material.name)
    return found[1] if found else ""


def _set_channel(material, channel):
    material.name = _CHANNEL.sub("", material.name) + (f" glow:{channel.strip()}" if channel.strip() else "")


PROPERTIES = {
    "kickback_colour": FloatVectorProperty(
        name="Colour", subtype="COLOR", min=0.0, max=1.0, get=_colour, set=_set_colour
    ),
    "kickback_glow": FloatProperty(
        name="Glow",
        description="1 is as bright as sunlit paint",
        min=0.0,
        soft_max=8.0,
        get=_glow,
        set=_set_glow,
    ),
    "kickback_channel": StringProperty(
        name="Channel",
        description="lamp always glows; on a gun, cell3 glows while three rounds or more are loaded",
        get=_channel,
        set=_set_channel,
    ),
}
