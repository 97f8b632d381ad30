"""The words of the lessons in the sword."""

from kickback.content.lessons.lesson import Lesson

SWORD = (
    Lesson(
        "combo",
        "Combo",
        "Each stroke steps to its mark and heals you, and the third is the heaviest",
        "Draw the sword with {slot_5}, get close, and press {fire} three times",
    ),
    Lesson(
        "thrust",
        "Thrust",
        "It carries you through whatever is light, and up to whatever is heavy",
        "Draw the sword with {slot_5}. Hold {fire} until its edges are lit, and let go",
    ),
    Lesson(
        "plunge",
        "Plunge",
        "A slam with the sword out hits all round you, far harder than your boots",
        "Draw the sword with {slot_5}, get high with {jump} and {jump} again, and press {crouch}",
    ),
)

SWORD_DEFENCE = (
    Lesson(
        "riposte",
        "Riposte",
        "A parry heals you and charges the next stroke. Mash it, and it will not come",
        "With the sword, on {slot_5}, press {alt_fire} just before a white blow lands, and then {fire}",
    ),
    Lesson(
        "block",
        "Block",
        "It takes most of a white or gold blow, and never a red. Lower it before its cells run out",
        "With the sword, on {slot_5}, face the blow and hold {alt_fire}",
    ),
)
