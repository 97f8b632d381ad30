"""What the runner wears: a dark suit under light white armour, with the gauntlets of first person.

In centimetres, on the skeleton at rest. Each part ends in a ball round its joint, which keeps every bend closed.
"""

from collections.abc import Mapping
from functools import cache

from kickback.content.figure.skeleton import ARM_X, ARM_Z, ELBOW_Y, LEG_X, PALMS, RIG
from kickback.content.figure.tailoring import BACK, FRONT, LEFT, RIGHT, Form
from kickback.content.weapons.hand import ENAMEL, PAD, WRIST, forearm
from kickback.content.weapons.motion import CENTIMETRE
from kickback.content.weapons.parts import BRASS, GUNMETAL, pin, tube
from kickback.core.material import Material
from kickback.core.model import EMPTY, Model, group, mirror, row
from kickback.core.rig import Joint, Rig
from kickback.core.shapes import beam, box, prism

TINTED = 255
"""The `cell` of a material that takes on its player's colour."""

ACCENTS = (
    *("#ff6a14", "#20c8ff", "#ff40a8", "#90f020", "#ffd020", "#a060ff", "#ff3030", "#20f0b0"),
    *("#4870ff", "#ffb0d0", "#20a848", "#f040f0", "#c89050", "#b8d8ff", "#a8a820", "#189898"),
)

SUIT = Material("#2a3650", shine=0.12)
QUILTING = Material("#46587c", shine=0.15)
SHELL = Material("#c6c3b8", shine=0.45)
LEATHER = Material("#6a4430", shine=0.25)
GLASS = Material("#0c101c", shine=0.8)
CLOTH = Material("#f0f0f0", cell=TINTED)
PAINT = Material("#ffffff", shine=0.35, cell=TINTED)
LAMP = Material("#ffffff", glow=3.2, cell=TINTED)

# fmt: off
#              y   half width, front, back
SKULL = Form((156, 3.4, -11, -3), (159, 7.2, -12.2, 4.5), (165, 9.3, -12.4, 9.6), (171, 9.9, -12.2, 11.4),
             (176, 8.8, -10.4, 10.6), (179.4, 6, -6.6, 7.8), (181, 2.4, -2, 4))
NECK = Form((146, 4, -2, 6), (151, 5.6, -3.6, 7.4), (160, 5.2, -4.2, 6.4), (165, 3.5, -2, 4))
COWL = Form((145, 9, -11, 8), (149, 12.6, -11.4, 13), (153.5, 11.8, -9, 14.4), (157.6, 9.6, -4, 13.4), (159, 6, -1, 10))
RIBS = Form((115, 10, -7, 7.5), (121, 14.6, -10.4, 9.8), (131, 16.8, -12.4, 11), (141, 18, -11.8, 11.6),
            (148, 16.4, -8, 10), (152.5, 8, -4, 7.5), squareness=0.6)
WAIST = Form((100, 9, -6, 7), (106, 13, -8.8, 8.8), (114, 12.8, -9.2, 8.4), (123, 13.8, -9.8, 9.2), (130, 9, -6, 6),
             squareness=0.5)
HIPS = Form((83, 3, -4, 5), (88, 12, -8.2, 9.5), (96, 16.2, -9.6, 11.6), (103, 15.2, -9.8, 10.4), (108, 13.4, -9.2, 9.2),
            (112, 8, -5, 6), squareness=0.5)
PACK = Form((117, 5, 9, 14), (121, 8.6, 8, 17.4), (134, 11.4, 8, 19.6), (144, 12, 8, 19.2), (148.5, 9, 8, 15),
            squareness=1.0)
ARM = Form((111, 2.4, -1.4, 3.4), (115.5, 4.5, -3.5, 5.5), (121, 4.8, -3.9, 5.8), (131, 5.6, -5.2, 6.8),
           (143, 6.2, -5.6, 7.4), (148.5, 5, -4.2, 6.2), (151, 2.4, -1.4, 3.4), x=ARM_X)
THIGH = Form((45.5, 3, -3, 3), (51, 5.8, -5.9, 5.8), (58, 6.5, -6.9, 6.4), (72, 8.2, -9, 8), (86, 8.8, -9.4, 9.8),
             (95, 7.8, -8, 9.4), (100.5, 4, -4, 5), x=LEG_X)
SHIN = Form((5, 2.6, -2.6, 2.8), (9, 4.4, -4.6, 4.6), (20, 4.5, -4.6, 5), (36, 6.1, -5.4, 7.8), (45, 5.7, -5.4, 6.4),
            (51, 5.6, -5.7, 5.6), (55.5, 3.2, -3.2, 3.2), x=LEG_X)
# fmt: on


def _helmet() -> Model:
    dome = SKULL.solid(16).paint(SHELL)
    mask = SKULL.plate(FRONT, 0.45, (156.4, 70), (161, 62), (165, 84), (172.4, 84)).paint(GLASS)
    visor = SKULL.plate(FRONT, 0.9, (166, 14), (168, 62), (170.6, 72)) + SKULL.plate(
        FRONT, 0.9, (161, 3), (167, 8)
    )
    cheek = SKULL.plate(FRONT, 1.2, (156.6, 20, 100), (162, 22, 100), (165.6, 66, 100)).paint(SHELL)
    brow = prism([(-15.4, 171.8), (-9, 171.4), (-4, 178), (-8.6, 177.6)], 13.5, chamfer=1.0).paint(SHELL)
    crest = prism(
        [(-14.4, 173), (-8, 179.6), (1, 182.6), (14.6, 181), (12.4, 172), (9, 166)], 3.6, chamfer=0.9
    )
    nape = SKULL.plate(BACK, 0.7, (159.4, 84), (163, 78), (166.4, 56)).paint(GUNMETAL)
    ears = pin(4.0, 22, sides=10, bevel=0.8).paint(GUNMETAL) + pin(2.0, 22.5, sides=8).paint(LAMP)
    fin = beam((10.4, 168.5, 3), (11.6, 178, 15), 1.1, 4.4, tip=(0.7, 0.3)).paint(ENAMEL)
    return (
        dome + mask + visor.paint(LAMP) + brow + crest.paint(PAINT) + nape + ears.at(0, 167.6, 1.6)
    ) + mirror(cheek + fin)


def _pack() -> Model:
    """The side that its player sees: a lit chevron over the grapple's reel."""
    lid = PACK.plate(BACK, 1.1, (127, 26), (133, 74), (147.6, 84)).paint(SHELL)
    inlay = PACK.plate(BACK, 1.35, (129.4, 2), (140, 44), (145, 46)).paint(GLASS)
    slot = PACK.plate(BACK, 1.7, (132, 0, 1), (136.4, 0, 17), (140.6, 17, 36), (143.4, 29, 37))
    reel = row(pin(3.5, 1.7, sides=8), 4, x=1.9).paint(LEATHER) + mirror(
        pin(4.6, 1.2, sides=10, bevel=0.3).at(4.4).paint(BRASS)
    )
    flask = tube(2.7, -7, 7, bevel=0.9).paint(ENAMEL) + tube(2.9, 2.4, 4).paint(LAMP)
    return (
        PACK.solid().paint(GUNMETAL)
        + lid
        + inlay
        + mirror(slot.paint(LAMP) + flask.turned(pitch=90).turned(roll=-8).at(11.6, 127.5, 13.6))
        + reel.at(0, 121.6, 17)
    )


def _chest() -> Model:
    breast = RIBS.plate(FRONT, 1.6, (125, 3, 26), (130, 3, 62), (141, 3, 60), (147.6, 3, 44)).paint(SHELL)
    heart = RIBS.plate(FRONT, 2.2, (131, 1), (135.5, 8), (139, 1)).paint(LAMP)
    flank = RIBS.plate(RIGHT, 0.6, (119, 40), (135, 26)).paint(QUILTING)
    strap = prism([(-11, 141), (-8.6, 150), (0, 153.2), (9, 152.2), (14, 147), (12, 141)], 4.4, chamfer=0.5)
    buckle = box(5, 2.6, 1.4, chamfer=0.3).turned(pitch=24).at(0, 145, -11.4).paint(BRASS).decor()
    cowl = COWL.solid() + COWL.plate(FRONT, 1.1, (145.2, 10), (149, 70), (152, 110))
    cowl += COWL.plate(BACK, 1.2, (147, -8, 20), (151, -70, 50), (154.6, -100, 10))
    return (
        RIBS.solid().paint(SUIT)
        + RIBS.band(121.4, 124.4, 0.9).paint(LEATHER)
        + mirror(breast + flank + (strap.paint(LEATHER) + buckle).at(12.4))
        + heart
        + cowl.paint(CLOTH)
        + _pack()
    )


def _waist() -> Model:
    lames = group(WAIST.plate(FRONT, 0.9, (y, 24), (y + 4.6, 36)) for y in (108, 113, 118))
    spine = group(WAIST.plate(BACK, 1.3, (y, 7), (y + 4.2, 15)) for y in (108.6, 113.2))
    return WAIST.solid().paint(SUIT) + lames.paint(QUILTING) + spine.paint(SHELL)


def _hips() -> Model:
    pouch = box(7, 8, 4.4, chamfer=1).paint(LEATHER) + box(7.4, 3.4, 4.9, chamfer=0.8).at(y=2.8).paint(ENAMEL)
    stud = box(1.4, 1.8, 0.8).at(0, 1.2, 2.5).paint(BRASS).decor()
    sash = HIPS.plate(LEFT, 1.7, (88.5, -40, -34), (96, -60, 20), (101.6, -66, 66)).paint(CLOTH)
    return (
        HIPS.solid().paint(SUIT)
        + HIPS.band(101, 106.4, 1.1).paint(LEATHER)
        + HIPS.plate(FRONT, 1.9, (100.2, 9), (103, 15), (107, 13)).paint(BRASS)
        + mirror((pouch + stud).turned(yaw=26).at(8.6, 101.4, 12))
        + sash
    )


def _upper_arm() -> Model:
    pauldron = ARM.plate(RIGHT, 2.0, (135, 30), (139, 92), (146, 118), (150.8, 130)).paint(SHELL)
    cap = ARM.band(148.6, 152.2, 1.6).paint(SHELL)
    lame = ARM.plate(RIGHT, 1.2, (129.6, 26), (134, 84), (139, 90)).paint(PAINT)
    return ARM.solid().paint(SUIT) + ARM.band(122.6, 125.2, 0.5).paint(LEATHER) + pauldron + cap + lame


def _forearm() -> Model:
    palm = PALMS["hand.r"]
    gauntlet = forearm(LAMP, 26).scaled(1.14, 1.14).at(*WRIST).scaled(CENTIMETRE, CENTIMETRE, CENTIMETRE)
    elbow = Form((-7, 1.6, 2, 5), (-2, 4.6, -2, 7), (2, 4.6, -2, 6.8), (5.4, 2, 1, 4.4)).solid(8).paint(SHELL)
    hinge = pin(2.4, 11, sides=8, bevel=0.5).paint(GUNMETAL)
    return gauntlet.placed(palm).scaled(*[1 / CENTIMETRE] * 3) + (elbow + hinge).at(ARM_X, ELBOW_Y, ARM_Z)


def _thigh() -> Model:
    guard = THIGH.plate(FRONT, 1.3, (60, -22, 30), (66, -34, 104), (80, -26, 132), (89, 40, 116)).paint(SHELL)
    stripe = THIGH.plate(FRONT, 1.7, (67, 76, 98), (85, 88, 112)).paint(PAINT)
    hamstring = THIGH.plate(BACK, 0.45, (57, 24), (72, 46), (86, 40)).paint(QUILTING)
    return THIGH.solid().paint(SUIT) + hamstring + THIGH.band(73, 76, 0.8).paint(LEATHER) + guard + stripe


def _shin() -> Model:
    greave = SHIN.plate(FRONT, 1.2, (13, 50), (20, 100), (37, 138), (41, 128), (45, 56)).paint(SHELL)
    knee = SHIN.plate(FRONT, 2.4, (43, 12), (48, 58), (53, 62), (57.6, 24)).paint(ENAMEL)
    spring = SHIN.plate(BACK, 1.5, (17, 14), (33, 34), (40, 20)).paint(GUNMETAL)
    light = SHIN.plate(BACK, 1.9, (22, 5), (35, 9)).paint(LAMP)
    return SHIN.solid().paint(SUIT) + SHIN.band(10, 17.5, 1.4).paint(LEATHER) + greave + knee + spring + light


def _boot() -> Model:
    upper = prism([(6.4, 2), (-13.6, 2), (-13.6, 7), (-4, 12.4), (5, 12.4), (7, 6)], 9.8, chamfer=1.7)
    sole = prism([(7, 0), (-13, 0), (-13, 2.4), (8, 3.4)], 10.8, chamfer=0.6).paint(PAINT)
    heel = prism([(8, 3), (0, 2.6), (3, 8.6), (7, 10.4)], 10.4, chamfer=1.3).paint(SHELL)
    instep = beam((0, 11.6, -4.6), (0, 7.2, -12.8), 7.4, 2, chamfer=0.6).paint(SHELL)
    return (upper.paint(PAD) + sole + heel + instep).at(LEG_X)


def _toe() -> Model:
    cap = prism([(-11, 2), (-20.4, 2.2), (-20, 4.6), (-14, 6.8), (-11, 6)], 9.6, chamfer=1.5).paint(SHELL)
    sole = prism([(-12, 0), (-18, 0), (-21, 1), (-21, 2.6), (-12, 2.4)], 10.4, chamfer=0.6).paint(PAINT)
    return (cap + sole).at(LEG_X)


@cache
def dressed() -> Rig:
    """The skeleton's joints, in the same order. Each `hand` carries a gloved one, which lies as `PALMS` says."""
    trunk = {"pelvis": _hips(), "spine": _waist(), "chest": _chest(), "neck": NECK.solid(8).paint(PAD)}
    arm = {"arm": _upper_arm(), "forearm": _forearm()}
    leg = {"thigh": _thigh(), "shin": _shin(), "foot": _boot(), "toe": _toe()}
    return Rig(_wearing(RIG.root, trunk | arm | leg | {"head": _helmet()}))


@cache
def silhouette() -> Rig:
    """As much of it as a shadow shows."""
    forms = {"pelvis": HIPS, "spine": WAIST, "chest": RIBS, "neck": COWL, "head": SKULL}
    models = {
        name: form.solid(6) for name, form in (forms | {"arm": ARM, "thigh": THIGH, "shin": SHIN}).items()
    }
    models["chest"] += PACK.solid(6)
    models["forearm"] = box(8, 40, 8).at(ARM_X, ELBOW_Y - 20, ARM_Z)
    models["foot"] = box(10, 9, 27).at(LEG_X, 4.5, -6.5)
    return Rig(_wearing(RIG.root, models, gloved=False))


def _wearing(joint: Joint, models: Mapping[str, Model], gloved: bool = True) -> Joint:
    """`models` has those of the right side, by their names without it."""
    side = -1.0 if joint.name.endswith(".l") else 1.0
    model = models.get(joint.name.partition(".")[0], EMPTY).scaled(CENTIMETRE * side, CENTIMETRE, CENTIMETRE)
    children = [_wearing(child, models, gloved) for child in joint.children]
    return Joint(joint.name, joint.pivot, model, children, hand=side * (gloved and joint.name in PALMS))


def accent_of(player: int) -> str:
    return ACCENTS[player % len(ACCENTS)]
