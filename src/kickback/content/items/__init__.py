"""Every item."""

from kickback.content.figure.guns import bare
from kickback.content.items import models
from kickback.content.items.looks import Look
from kickback.content.toys.stuffs import CARD, PINE, STEEL, VINYL
from kickback.content.weapons import tools
from kickback.content.weapons.hunting_rifle import HUNTING_RIFLE as _RIFLE
from kickback.content.weapons.motion import CENTIMETRE
from kickback.content.weapons.pistol import PISTOL as _PISTOL
from kickback.core.model import Model
from kickback.sim.items.item import Item
from kickback.sim.props.forms import Form


def _metres(model: Model) -> Model:
    return model.scaled(CENTIMETRE, CENTIMETRE, CENTIMETRE)


LOOKS = {
    "axe": Look(_metres(models.axe()), PINE, yaw=-90, flat=True),
    "rifle": Look(bare(_RIFLE.rig).root.model, PINE, yaw=-90, flat=True),
    "pistol": Look(bare(_PISTOL.rig).root.model, STEEL, yaw=-90, flat=True),
    "rifle_rounds": Look(_metres(models.rifle_rounds()), CARD),
    "pistol_rounds": Look(_metres(models.pistol_rounds()), CARD),
    "grenade": Look(_metres(models.grenade()), STEEL, yaw=90),
    "first_aid": Look(_metres(models.first_aid()), VINYL),
    "lantern": Look(_metres(models.lantern()), STEEL, yaw=90),
    "helmet": Look(_metres(models.helmet()), VINYL, yaw=180),
    "canteen": Look(_metres(models.canteen()), STEEL),
    "firewood": Look(_metres(models.firewood()), PINE),
    "apple": Look(_metres(models.apple()), CARD),
    "poppy": Look(_metres(models.poppy()), CARD, flat=True),
    "buttercup": Look(_metres(models.buttercup()), CARD, flat=True),
    "cornflower": Look(_metres(models.cornflower()), CARD, flat=True),
}
"""By the ids of items."""


def _form(item_id: str, weight: float) -> Form:
    return LOOKS[item_id].form(item_id, weight)


AXE = Item(
    id="axe",
    name="Wood axe",
    description="Four good blows fell a tree, and one more splits a log.",
    size=(1, 3),
    weight=1.6,
    slots=("right_hand", "back"),
    form=_form("axe", 1.6),
    use="chop",
    weapon=tools.axe(models.axe()),
)
RIFLE = Item(
    id="rifle",
    name="Hunting rifle",
    description="Automatic, with thirty rounds. It loads from those in your bag.",
    size=(4, 1),
    weight=3.6,
    slots=("right_hand", "back"),
    form=_form("rifle", 3.6),
    use="shoot",
    weapon=_RIFLE,
    ammunition="rifle_rounds",
)
PISTOL = Item(
    id="pistol",
    name="Pistol",
    description="Light, quick to aim, and at home on either hip.",
    size=(2, 1),
    weight=0.9,
    slots=("right_hand", "right_hip", "left_hip"),
    form=_form("pistol", 0.9),
    use="shoot",
    weapon=_PISTOL,
    ammunition="pistol_rounds",
)
RIFLE_ROUNDS = Item(
    id="rifle_rounds",
    name="Rifle rounds",
    description="Long brass cartridges. The rifle helps itself to them.",
    size=(1, 1),
    weight=0.02,
    stack=120,
    form=_form("rifle_rounds", 0.02),
)
PISTOL_ROUNDS = Item(
    id="pistol_rounds",
    name="Pistol rounds",
    description="Short, round-nosed cartridges for the pistol.",
    size=(1, 1),
    weight=0.012,
    stack=60,
    form=_form("pistol_rounds", 0.012),
)
GRENADE = Item(
    id="grenade",
    name="Grenade",
    description="Put one in your hand, throw it, and be somewhere else.",
    size=(1, 1),
    weight=0.4,
    stack=6,
    slots=("right_hand",),
    form=_form("grenade", 0.4),
    use="throw",
    weapon=tools.grenade(models.grenade()),
)
FIRST_AID = Item(
    id="first_aid",
    name="First-aid kit",
    description="Plasters and good advice. Nobody here has needed either.",
    size=(2, 2),
    weight=0.8,
    form=_form("first_aid", 0.8),
)
LANTERN = Item(
    id="lantern",
    name="Lantern",
    description="It swings from your left hand, and never runs out of oil.",
    size=(1, 2),
    weight=1.1,
    slots=("left_hand",),
    form=_form("lantern", 1.1),
)
HELMET = Item(
    id="helmet",
    name="Helmet",
    description="A hard hat with a lamp, big enough to go over your own.",
    size=(2, 2),
    weight=1.3,
    slots=("head",),
    form=_form("helmet", 1.3),
)
CANTEEN = Item(
    id="canteen",
    name="Canteen",
    description="A litre of cold water, on whichever hip is free.",
    size=(1, 2),
    weight=1.2,
    slots=("left_hip", "right_hip"),
    form=_form("canteen", 1.2),
)
FIREWOOD = Item(
    id="firewood",
    name="Firewood",
    description="Split, dry and heavier than it looks.",
    size=(2, 1),
    weight=1.5,
    stack=4,
    form=_form("firewood", 1.5),
)
APPLE = Item(
    id="apple",
    name="Apple",
    description="Red, crisp and only slightly bruised.",
    size=(1, 1),
    weight=0.15,
    stack=10,
    form=_form("apple", 0.15),
)
POPPY = Item(
    id="poppy",
    name="Poppy",
    description="Scarlet, with a black heart. It grows in the meadow.",
    size=(1, 1),
    weight=0.01,
    stack=20,
    form=_form("poppy", 0.01),
)
BUTTERCUP = Item(
    id="buttercup",
    name="Buttercup",
    description="Five glossy petals, as yellow as the ledges.",
    size=(1, 1),
    weight=0.01,
    stack=20,
    form=_form("buttercup", 0.01),
)
CORNFLOWER = Item(
    id="cornflower",
    name="Cornflower",
    description="A ragged blue star from the long grass.",
    size=(1, 1),
    weight=0.01,
    stack=20,
    form=_form("cornflower", 0.01),
)

ITEMS = (
    AXE,
    RIFLE,
    PISTOL,
    RIFLE_ROUNDS,
    PISTOL_ROUNDS,
    GRENADE,
    FIRST_AID,
    LANTERN,
    HELMET,
    CANTEEN,
    FIREWOOD,
    APPLE,
    POPPY,
    BUTTERCUP,
    CORNFLOWER,
)
