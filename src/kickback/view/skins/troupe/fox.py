"""A fox in a flying jacket, with a scarf of its player's colour."""

from kickback.formats.gltf.asset import Asset
from kickback.view.skins.troupe.doll import Doll, paint

FUR, CREAM, SOOT = paint("fur", "#e2641c"), paint("cream", "#f6ead2"), paint("soot", "#2a2028")
JACKET, TROUSERS = paint("jacket", "#17808c", 0.6), paint("trousers", "#2a3256")
LEATHER, BRASS = paint("leather", "#6a4028", 0.6), paint("brass", "#e8b040", 0.25)
WET, GLASS = paint("eyes", "#120c14", 0.2), paint("goggles", "#70e0ff", 0.15)
SCARF, GLINT = paint("player's scarf", "#f4f4f4"), paint("glint", "#ffffff", glow=1.0)


def fox() -> Asset:
    doll = Doll(
        Hips=(0, 86, 0), Spine=(0, 96, 0), Chest=(0, 110, 0), Neck=(0, 136, 1), Head=(0, 144, 0),
        UpperArm=(18, 129, 1), LowerArm=(33, 107, 2), Hand=(47, 86, 1),
        UpperLeg=(9.5, 82, 0), LowerLeg=(10.5, 46, -1), Foot=(11, 10, 1), Toes=(11, 3, -13),
    )  # fmt: skip
    for part in (_head, _trunk, _arm, _leg):
        part(doll)
    return doll.asset()


# fmt: off
def _head(doll: Doll) -> None:
    doll.ball(FUR, "Head", (0, 157, -1), (15, 13.5, 14))
    doll.ball(CREAM, "Head", (0, 150.5, -3.5), (14, 8.5, 12))
    doll.tube(CREAM, "Head", (7, 152, -4, 6, 5), (14, 151, -2, 5, 4.6), (22, 147.5, 2, 0.3, 0.3), paired=True)
    doll.tube(FUR, "Head", (0, 156, -7, 7.5, 6), (0, 154, -16, 4.6, 3.4), (0, 153.4, -24, 2.2, 1.6))
    doll.tube(CREAM, "Head", (0, 150, -7, 9, 6), (0, 150.4, -17, 5.2, 3.4), (0, 151.8, -24, 2.2, 1.6))
    doll.ball(WET, "Head", (0, 153.6, -24.4), (2.7, 2, 2.1))
    doll.ball(CREAM, "Head", (6.6, 158.6, -11), (3.9, 4.6, 2.8), paired=True)
    doll.ball(WET, "Head", (6.4, 158.6, -12.6), (2.3, 3.2, 1.7), paired=True)
    doll.ball(GLINT, "Head", (7, 159.8, -14), (0.7, 0.8, 0.5), paired=True)
    doll.tube(FUR, "Head", (8, 163, 2, 6, 4), (11, 172, 2, 6.8, 3), (13.4, 179, 2, 3.8, 1.8), paired=True)
    doll.tube(SOOT, "Head", (13, 178, 2, 4.4, 2.2), (14.2, 181.5, 2, 3, 1.5), (15.6, 186, 2, 0.2, 0.2), paired=True)
    doll.tube(CREAM, "Head", (9.4, 166, -0.6, 3.6, 2), (11.2, 172, 0, 4, 1.8), (13, 178, 0.6, 0.6, 0.6), paired=True)
    doll.ball(LEATHER, "Head", (0, 164.4, -1), (13.6, 2, 12.9))
    doll.ball(BRASS, "Head", (4.8, 166.6, -10), (4.6, 3.8, 2.8), paired=True, square=0.3)
    doll.ball(GLASS, "Head", (4.8, 166.9, -11.4), (3.4, 2.7, 2), paired=True)


def _trunk(doll: Doll) -> None:
    doll.tube(TROUSERS, "Hips Spine", (0, 75, 0, 5, 5), (0, 79, 0.5, 16, 11), (0, 88, 0, 16, 11), (0, 99, 0, 13, 9.4))
    doll.ball(LEATHER, "Hips", (0, 91, 0), (16.2, 2.6, 11.6), square=0.2)
    doll.ball(BRASS, "Hips", (0, 91, -11.2), (3.2, 2.6, 1.2), square=0.8)
    doll.ball(LEATHER, "Hips", (-15, 85, 6), (4, 6, 5.4), square=0.7)
    doll.tube(JACKET, "Hips Spine Chest", (0, 95, 0, 14, 10.6), (0, 99, 0, 16, 12), (0, 112, 0, 16, 12.6),
              (0, 126, 0, 19, 13), (0, 134, 1, 16, 9.6), (0, 137, 1, 7, 6), sides=20)
    doll.ball(CREAM, "Hips Spine", (0, 96.4, 0), (15.8, 2.6, 12))
    doll.tube(CREAM, "Spine Chest", (0, 97, -10, 2, 2), (0, 112, -10.6, 4.4, 2.8), (0, 127, -9.6, 7, 4),
              (0, 135, -6, 5, 3))
    doll.ball(BRASS, "Chest", (10.4, 122, -10.6), (2.2, 2.2, 1))
    doll.ball(SCARF, "Chest", (0, 120, 10.6), (7.5, 7.5, 2.6))
    doll.ball(CREAM, "Chest", (0, 120, 11.6), (3.6, 3.6, 2.2))
    doll.ball(SCARF, "Chest Neck", (0, 137, -0.5), (13, 4.6, 12))
    doll.ball(SCARF, "Chest Neck", (0, 141.4, 0), (10.6, 3.6, 10))
    doll.tube(SCARF, "Chest", (-5, 139, -9, 3, 2), (-7, 131, -13.4, 4.4, 1.3), (-8, 117, -13.4, 4.6, 0.9))
    doll.tube(FUR, "Hips", (0, 86, 7, 3, 3), (0, 80, 19, 6, 6), (0, 77, 33, 12.5, 12.5), (0, 86, 48, 11, 11),
              (0, 92, 52, 8.6, 8.6))
    doll.tube(CREAM, "Hips", (0, 89, 50, 9.4, 9.4), (0, 97, 55.5, 8.4, 8.4), (0, 111, 58, 0.3, 0.3))


def _arm(doll: Doll) -> None:
    doll.ball(JACKET, "UpperArm", (18, 128.5, 1), (7.4, 7, 7.4))
    doll.tube(JACKET, "UpperArm LowerArm", doll.along("UpperArm", 0, 7), doll.along("UpperArm", 0.5, 6.8),
              doll.along("UpperArm", 0.9, 5.8), doll.along("LowerArm", 0.1, 5.8), doll.along("LowerArm", 0.4, 5.6))
    doll.band(SCARF, "UpperArm", 0.36, 0.54, 7.4)
    doll.band(CREAM, "LowerArm", 0.3, 0.48, 6.6)
    doll.tube(FUR, "LowerArm", doll.along("LowerArm", 0.4, 4.6), doll.along("LowerArm", 0.9, 3.6))
    doll.band(SOOT, "LowerArm", 0.78, 1.0, 4.3)
    doll.hand(SOOT, 1.05)


def _leg(doll: Doll) -> None:
    doll.tube(TROUSERS, "UpperLeg LowerLeg", doll.along("UpperLeg", -0.16, 5), doll.along("UpperLeg", 0, 9),
              doll.along("UpperLeg", 0.5, 9.4), doll.along("UpperLeg", 0.9, 7.4), doll.along("LowerLeg", 0.1, 7.4),
              doll.along("LowerLeg", 0.3, 7.6), doll.along("LowerLeg", 0.44, 5))
    doll.band(CREAM, "LowerLeg", 0.38, 0.52, 7.2)
    doll.tube(LEATHER, "LowerLeg Foot", doll.along("LowerLeg", 0.45, 6.2), doll.along("LowerLeg", 0.85, 5),
              (11, 4, 1.4, 5.6, 6.2))
    doll.tube(LEATHER, "Foot Toes", (11, 6, 7.4, 3, 3), (11, 7, 3, 5.6, 6), (11, 6, -7, 5.6, 4.4),
              (11, 5.6, -16, 6.8, 5), (11, 4.4, -21.5, 3, 2.4))
    doll.ball(CREAM, "Foot Toes", (11, 1.5, -6.8), (6.6, 1.5, 15.2), square=0.5)
# fmt: on
