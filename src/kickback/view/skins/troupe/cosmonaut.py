"""A padded pressure suit with a gilded visor, striped in its player's colour."""

from kickback.formats.gltf.asset import Asset
from kickback.view.skins.troupe.doll import Doll, paint

SUIT, SHELL = paint("suit", "#d6d4d0"), paint("shell", "#e8e8ec", 0.35)
RUBBER, STEEL = paint("rubber", "#303852", 0.7), paint("steel", "#7c8aa8", 0.35)
VISOR, STRIPE = paint("visor", "#c87a10", 0.0), paint("player's stripe", "#f4f4f4", 0.6)
LAMP, DIAL = paint("player's lamp", "#ffffff", glow=3.0), paint("dial", "#50e0ff", glow=2.0)


def cosmonaut() -> Asset:
    doll = Doll(
        Hips=(0, 92, 0), Spine=(0, 103, 0), Chest=(0, 117, 0), Neck=(0, 143, 1), Head=(0, 151, 0),
        UpperArm=(22, 137, 1), LowerArm=(39, 114, 2), Hand=(54.5, 93, 1),
        UpperLeg=(11, 88, 0), LowerLeg=(12, 49, -1), Foot=(12.5, 11, 1), Toes=(12.5, 3, -13),
    )  # fmt: skip
    for part in (_helmet, _trunk, _pack, _arm, _leg):
        part(doll)
    return doll.asset()


# fmt: off
def _helmet(doll: Doll) -> None:
    doll.ball(SHELL, "Head", (0, 162, -1), (17.5, 17.5, 18))
    doll.ball(RUBBER, "Head", (0, 161.5, -6), (15.4, 12.8, 14.4), square=0.12)
    doll.ball(VISOR, "Head", (0, 161.5, -8), (14, 11.4, 14), square=0.08)
    doll.ball(STRIPE, "Head", (0, 163.4, 1), (4, 17, 17.2))
    doll.ball(STEEL, "Head", (16.6, 161, 1), (3, 6, 6), paired=True, square=0.4)
    doll.ball(LAMP, "Head", (18.8, 161, 1), (1.4, 3, 3), paired=True)
    doll.ball(STEEL, "Chest Neck", (0, 146, 0), (15, 3.4, 15), square=0.15)


def _trunk(doll: Doll) -> None:
    doll.tube(SUIT, "Hips Spine Chest", (0, 79, 0, 6, 6), (0, 83, 0.5, 19, 13), (0, 95, 0, 19.4, 13.6),
              (0, 107, 0, 16.6, 12.6),
              (0, 122, 0, 20, 15), (0, 137, 0, 22.4, 15), (0, 145, 0, 14, 11), sides=20)
    doll.ball(RUBBER, "Hips Spine", (0, 101, 0), (19, 3.4, 14.2), square=0.2)
    doll.ball(STEEL, "Hips Spine", (0, 101, -13.6), (4.4, 3.4, 1.8), square=0.8)
    doll.ball(SHELL, "Chest", (0, 127, -15), (10.5, 8, 4.4), square=0.85)
    doll.ball(RUBBER, "Chest", (0, 129.4, -18.6), (8, 3.4, 1.2), square=0.9)
    doll.ball(DIAL, "Chest", (-2.4, 129.4, -19.4), (4.4, 1.7, 0.8), square=0.9)
    doll.ball(LAMP, "Chest", (5, 129.4, -19.4), (1.6, 1.6, 0.9))
    doll.ball(STRIPE, "Chest", (4.6, 122.8, -19), (2, 1.6, 1.2), paired=True)
    doll.tube(STEEL, "Chest", (8, 122, -15, 1.8, 1.8), (15, 112, -15, 1.8, 1.8), (22, 112, -2, 1.8, 1.8),
              (16, 117, 15, 1.8, 1.8), paired=True, sides=9)
    doll.tube(STRIPE, "Chest", (13, 124, -11, 2.6, 1.4), (14, 140, -12, 2.8, 1.4), (14.6, 146.6, 0, 2.8, 1.4),
              (13, 140, 14, 2.6, 1.4), paired=True, sides=9)


def _pack(doll: Doll) -> None:
    doll.ball(SHELL, "Chest", (0, 128, 18), (16, 19, 7.5), square=0.85)
    doll.ball(RUBBER, "Chest", (0, 136, 24.6), (11.4, 6.4, 1.6), square=0.9)
    doll.ball(LAMP, "Chest", (0, 136, 25.6), (8.4, 1.5, 1.2), square=0.9)
    doll.ball(STRIPE, "Chest", (7, 118.5, 23.6), (4.6, 9, 4.4), paired=True, square=0.4)
    doll.tube(STEEL, "Chest", (7, 112, 22, 2, 2), (7, 105, 22, 4, 4), paired=True)
    doll.tube(STEEL, "Chest", (12, 144, 20, 0.7, 0.7), (13, 170, 22, 0.4, 0.4), sides=6)
    doll.ball(LAMP, "Chest", (13, 171, 22), (1.5, 1.5, 1.5))


def _arm(doll: Doll) -> None:
    doll.ball(SUIT, "UpperArm", (22, 136.5, 1), (9, 8.6, 9))
    doll.tube(SUIT, "UpperArm LowerArm", doll.along("UpperArm", 0, 8.6), doll.along("UpperArm", 0.5, 8.2),
              doll.along("UpperArm", 0.9, 6.4), doll.along("LowerArm", 0.1, 6.4), doll.along("LowerArm", 0.5, 7.2),
              doll.along("LowerArm", 0.9, 5))
    doll.band(STRIPE, "UpperArm", 0.3, 0.5, 8.9)
    doll.ball(RUBBER, "UpperArm LowerArm", (39, 114, 2), (7.1, 7.1, 7.1))
    doll.band(STEEL, "LowerArm", 0.78, 0.96, 6.4)
    doll.hand(RUBBER, 1.12)


def _leg(doll: Doll) -> None:
    doll.tube(SUIT, "UpperLeg LowerLeg", doll.along("UpperLeg", -0.16, 6), doll.along("UpperLeg", 0, 10.4),
              doll.along("UpperLeg", 0.5, 10.8), doll.along("UpperLeg", 0.9, 8), doll.along("LowerLeg", 0.1, 8),
              doll.along("LowerLeg", 0.4, 9), doll.along("LowerLeg", 0.7, 7))
    doll.band(STRIPE, "UpperLeg", 0.46, 0.58, 10.9)
    doll.ball(RUBBER, "UpperLeg LowerLeg", (12, 49, -1.6), (8.6, 7, 9))
    doll.band(STEEL, "LowerLeg", 0.56, 0.68, 8.8)
    doll.tube(RUBBER, "LowerLeg Foot", doll.along("LowerLeg", 0.6, 7.6), doll.along("LowerLeg", 0.9, 6.6),
              (12.5, 4, 1.4, 7, 7.4))
    doll.tube(SHELL, "Foot Toes", (12.5, 6.6, 9, 4, 3.6), (12.5, 7.6, 3, 7.6, 6.4), (12.5, 7, -7, 7.2, 5.6),
              (12.5, 6.4, -16, 7.8, 5.4), (12.5, 5, -21.5, 4, 2.8))
    doll.ball(STRIPE, "Foot Toes", (12.5, 1.8, -6.2), (7.8, 1.8, 16.2), square=0.6)
# fmt: on
