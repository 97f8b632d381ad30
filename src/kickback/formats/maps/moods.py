"""The skies that a map can have, and which of them the name of a sky's texture suggests."""

from kickback.content.moods import MOODS

__all__ = ["MOODS", "mood_of_sky"]

_SKY_WORDS = {
    "eclipse": ("eclipse",),
    "blood_moon": ("blood",),
    "aurora": ("aurora",),
    "night": ("night", "star", "moon", "galx", "galax", "space"),
    "dusk": ("dusk", "void", "purple"),
    "storm": ("storm",),
    "dawn": ("dawn", "sunrise"),
    "furnace": ("fire", "hell"),
    "sunset": ("sunset", "red", "orange", "orng"),
    "ice": ("snow", "winter", "arctic"),
    "overcast": ("overcast", "grey", "gray"),
}


def mood_of_sky(texture: str) -> str:
    name = texture.lower()
    return next((mood for mood, words in _SKY_WORDS.items() if any(word in name for word in words)), "day")
