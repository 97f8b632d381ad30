"""Characters through the stunts, measured from their skins as the shader poses them."""

from dataclasses import replace
from functools import cache
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pytest
from figures import STUNTS
from humanoids import feet, humanoid, library, performed, saved, shown, slides, watched
from riding import seated_in

from kickback.content.figure.skeleton import JOINTS, WRISTS
from kickback.view.skins.bones import BODY, FOOT, PARENTS
from kickback.view.skins.character import Character, character_at

MANNEQUIN = Path(__file__).parents[4] / "shared/data/models/AnimationLibrary_Godot_Standard.gltf"
WALKERS = ("no clips", "lent clips", "mannequin", "the mannequin's clips")
GAITS = ("walk", "long jog", "sprint")


@cache
def character(name):
    if "mannequin" in name and not MANNEQUIN.exists():
        pytest.skip("Quaternius's mannequin is not in ../shared/data/models")
    if name == "mannequin":
        return character_at(MANNEQUIN)
    with TemporaryDirectory() as folder:
        lent = {"lent clips": [saved(library(), Path(folder) / "clips.glb")], WALKERS[3]: [MANNEQUIN]}
        return Character(humanoid(legs=62.0, arms=48.0), name, lent.get(name, []))


def heights(moments):
    """By moment and side, of the lowest point of each foot."""
    return np.column_stack([feet(moments, side)[:, :, 1].min(axis=1) for side in range(2)])


@pytest.mark.parametrize("gait", GAITS)
@pytest.mark.parametrize("name", WALKERS)
def test_it_goes_upright_and_forward_on_feet_that_alternate_and_do_not_slide(name, gait):
    moments = performed(character(name), gait)[30:]
    for moment in moments[::4]:
        right = (moment.joint("right thigh") - moment.joint("left thigh")).unit()
        assert right.x > 0.8
        assert moment.joint("head").y > 1.15
        assert moment.joint("hips").flat_distance(moment.position) < 0.2
    lows = heights(moments)
    assert lows.min() > -0.01
    assert (lows.min(axis=0) < 0.01).all()
    assert (lows.max(axis=0) > 0.03).all()
    if gait == "walk":
        assert lows.min(axis=1).max() < 0.02  # One foot is always down.
    assert max(slides(moments, 0) + slides(moments, 1)) < 0.02

    def lead(limb):
        return np.array([each.joint(f"right {limb}").z - each.joint(f"left {limb}").z for each in moments])

    assert lead("foot").max() > 0.3
    assert lead("foot").min() < -0.3
    assert np.corrcoef(lead("shin"), lead("hand"))[0, 1] < -0.6  # Each arm swings against its leg.
    steps = [step for moment in moments for step in moment.footfalls]
    assert 1.7 < len(steps) / len(moments) * 60 < 5.5
    assert all((a.x - moments[0].position.x) * (b.x - moments[0].position.x) < 0 for a, b in pairwise(steps))


@pytest.mark.parametrize("stunt", ["start and stop", "strafe", "back", "crouch", "turn"])
@pytest.mark.parametrize("name", WALKERS[1:3])
def test_nor_do_they_slide_or_sink_at_any_other_pace(name, stunt):
    moments = shown(character(name), stunt)
    assert max(slides(moments, 0) + slides(moments, 1)) < 0.02
    assert -0.01 < heights(moments).min() < 0.01


@pytest.mark.parametrize("name", WALKERS[1:3])
def test_standing_it_plays_its_idle(name):
    own, elbow = character(name), BODY.index("left forearm")
    moment = performed(own, "start and stop")[5]
    pose = own.clips["idle"].looped(6 / 60)
    wanted = own.build.joints(pose.hips, pose.turns)[elbow] + moment.position
    assert moment.joint("left forearm").distance(wanted) < 0.01


def test_speed_chooses_the_clip(tmp_path):
    """With their names exchanged, it walks with a jog's bent arms, and jogs with a walk's straight ones."""
    _, walk, jog = library().animations
    clips = replace(library(), animations=[replace(walk, name="Run"), replace(jog, name="Walk")])
    muddled = Character(humanoid(), "muddled", [saved(clips, tmp_path / "clips.glb")])

    def arm(own, stunt):
        moments = shown(own, stunt)
        return np.mean([each.joint("left hand").distance(each.joint("left upper arm")) for each in moments])

    assert arm(character("lent clips"), "walk") > arm(character("lent clips"), "long jog") + 0.08
    assert arm(muddled, "walk") < arm(muddled, "long jog") - 0.08


@pytest.mark.parametrize(
    "stunt", ["jump", "speed vault", "pull up", "wall run", "slide", "downstairs", "swim", "carry", "death"]
)
@pytest.mark.parametrize("name", WALKERS[1:3])
def test_no_bone_stretches_and_nothing_jumps_as_clips_give_way_to_stunts(name, stunt):
    own = character(name)
    moments, pivots = performed(own, stunt), np.array([(*own.build.pivots[n], 1.0) for n in range(len(BODY))])
    bones = np.array([moment.bones[: len(BODY), :3] for moment in moments])
    joints = np.einsum("tbij,bj->tbi", bones, pivots)
    as_their_parents_have_them = np.einsum("tbij,bj->tbi", bones[:, list(PARENTS[1:])], pivots[1:])
    assert np.abs(joints[:, 1:] - as_their_parents_have_them).max() < 1e-3
    jerks = np.linalg.norm(np.diff(joints, 2, axis=0), axis=2)
    assert jerks[:, : BODY.index("head") + 1].max() < 0.16
    assert jerks[:, list(FOOT)].max() < 0.33


def hand_gaps(ours, runners):
    return [
        a.likeness.frames[JOINTS.index(hand)]
        .place(wrist)
        .distance(b.likeness.frames[JOINTS.index(hand)].place(wrist))
        for a, b in zip(ours, runners, strict=True)
        for hand, wrist in WRISTS.items()
    ]


@pytest.mark.parametrize("name", WALKERS[1:3])
def test_hands_meet_a_ledge_where_the_runners_do(name):
    assert max(hand_gaps(shown(character(name), "shimmy"), shown(None, "shimmy"))) < 0.02


@pytest.mark.parametrize("stunt", ["run and gun", "strafe"])
@pytest.mark.parametrize("name", WALKERS[1:3])
def test_a_gun_points_as_the_runners_does_with_both_hands_on_it(name, stunt):
    for ours, runners in zip(shown(character(name), stunt), shown(None, stunt), strict=True):
        gun, true = ours.likeness.gun, runners.likeness.gun
        assert gun.z.distance(true.z) < 1e-3
        assert gun.origin.distance(ours.joint("right hand")) < 0.16
        left = [
            each.frames[JOINTS.index("hand.l")].place(WRISTS["hand.l"]) - each.gun.origin
            for each in (ours.likeness, runners.likeness)
        ]
        assert left[0].distance(left[1]) < 0.02


def test_what_is_worn_lies_on_its_body():
    moment = shown(character("no clips"), "equipped")[-1]
    skin = moment.skin()
    assert len(moment.likeness.worn) == len(STUNTS["equipped"].worn)
    for item, frame in moment.likeness.worn:
        assert np.linalg.norm(skin - frame.origin.triple(), axis=1).min() < 0.16, item.id


def test_it_drives_with_its_hands_on_the_wheel():
    game = seated_in("hatch")
    ours, runners = (watched(each, game, [True]) for each in (character("lent clips"), None))
    assert max(hand_gaps(ours, runners)) < 0.02
