"""Every enemy's rig has what the game plays, and its poses hold together."""

import numpy as np
import pytest

from kickback.content.enemies import ENEMIES
from kickback.content.enemies.parts import Spot, placements, reaching
from kickback.core.model import UNPAINTED, Shape
from kickback.core.rig import Bend, Joint
from kickback.core.vec import Vec3
from kickback.sim.enemies.kind import EnemyKind, head_of
from kickback.view.render.clips import ROWS, baked_clips
from kickback.view.render.mesh import Floats

every_enemy = pytest.mark.parametrize("kind", ENEMIES.values(), ids=list(ENEMIES))


def parts(kind: EnemyKind) -> list[Shape]:
    return [shape for joint, _ in kind.rig.root.tree() for shape in joint.model.shapes]


def corners(kind: EnemyKind) -> dict[str, Floats]:
    """For each clip, where every corner of the body is in every row."""
    owned = [
        (index, corner.triple())
        for index, (joint, _) in enumerate(kind.rig.root.tree())
        for shape in joint.model.shapes
        for corner in shape.plain.placed(shape.frame).corners
    ]
    poses = baked_clips(kind.rig)[:, [index for index, _ in owned]]
    points = np.array([corner for _, corner in owned], np.float32)
    axis, scalar, shift = poses[..., :3], poses[..., 3:4], poses[..., 4:7]
    posed = points + 2 * np.cross(axis, np.cross(axis, points) + scalar * points) + shift
    return {name: posed[index * ROWS : (index + 1) * ROWS] for index, name in enumerate(kind.rig.clips)}


@every_enemy
def test_it_is_made_of_15_to_60_painted_parts(kind: EnemyKind) -> None:
    assert 15 <= len(parts(kind)) <= 60
    assert all(part.material is not UNPAINTED for part in parts(kind))


@every_enemy
def test_it_has_one_glow_colour(kind: EnemyKind) -> None:
    assert {part.material.colour for part in parts(kind) if part.material.glow} == {kind.glow}


@every_enemy
def test_it_has_the_clips_that_the_game_plays(kind: EnemyKind) -> None:
    attacks = {f"{attack.id}.{phase}" for attack in kind.attacks for phase in ("windup", "strike")}
    assert {"idle", "move"} | attacks <= set(kind.rig.clips)


@every_enemy
def test_a_wind_up_visibly_moves_the_body_from_idle(kind: EnemyKind) -> None:
    clips = corners(kind)
    for attack in kind.attacks:
        moved = clips[f"{attack.id}.windup"][-1] - clips["idle"][0]
        from_the_front = np.linalg.norm(moved[:, :2], axis=1)
        assert from_the_front.mean() > 0.15, attack.id


@every_enemy
def test_its_clips_join_without_a_jump(kind: EnemyKind) -> None:
    clips = corners(kind)
    joins = [(name, name) for name in clips if "." not in name]
    for attack in kind.attacks:
        windup, strike = f"{attack.id}.windup", f"{attack.id}.strike"
        joins += [("idle", windup), (windup, strike), (strike, "idle")]
    for before, after in joins:
        assert np.abs(clips[before][-1] - clips[after][0]).max() < 0.1, (before, after)


@every_enemy
def test_a_walker_neither_sinks_nor_floats(kind: EnemyKind) -> None:
    if not kind.gait.flies():
        clips = corners(kind)
        assert np.abs(clips["idle"][..., 1].min(axis=1)).max() < 0.05
        for name, clip in clips.items():
            assert clip[..., 1].min() > -0.15, name


def test_a_pulse_leaves_the_head_where_shots_meet_it() -> None:
    for kind in (kind for kind in ENEMIES.values() if kind.pulse):
        for row in range(ROWS):
            assert head_of(kind).track.at("idle", row / ROWS).distance(kind.head) < 0.01


@pytest.mark.parametrize("spot", [Spot(0.2, 0.1, 0.0), Spot(0.5, 0.3, -0.4), Spot(-0.1, 0.4, 0.5)])
def test_a_limb_reaches_its_spot_from_a_bent_trunk(spot: Spot) -> None:
    shin = Joint("shin", (0.2, 0.5, -0.1), children=[Joint("foot", (0.2, 0.1, 0.0))])
    body = Joint("hips", (0.0, 1.0, 0.0), children=[Joint("thigh", (0.15, 1.0, 0.0), children=[shin])])
    pose = reaching(body, {"hips": Bend(-10, 20, 5, y=-0.2)}, {"foot": spot})
    ankle = placements(body, pose)["foot"].place(Vec3(0.2, 0.1, 0.0))
    assert ankle.triple() == pytest.approx(spot[:3])
