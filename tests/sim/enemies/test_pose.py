"""The head that can be shot is the head that is drawn."""

from dataclasses import replace

import numpy as np
import pytest
from arenas import duel, dummy, looking_at, of_kind, play, until

from kickback import Command, EventKind
from kickback.content.enemies import ENEMIES
from kickback.core.rig import ROWS
from kickback.core.vec import Vec3
from kickback.sim.combat.wounds import stun
from kickback.sim.enemies.enemy import STRIKING, STUNNED, WINDING_UP
from kickback.sim.enemies.kind import head_of
from kickback.sim.enemies.pose import blend_of, head_place
from kickback.view.render.clips import baked_clips

every_enemy = pytest.mark.parametrize("kind", ENEMIES.values(), ids=list(ENEMIES))
HARMLESS = {"difficulty.damage": 0}


def turned(axis, w, point):
    return point + 2 * np.cross(axis, np.cross(axis, point) + w * point)


def drawn_heads(kind):
    """For each clip, where the shader's formula puts the head in each row."""
    rows = baked_clips(kind.rig)[:, [joint.name for joint, _ in kind.rig.root.tree()].index("head")]
    start = rows[list(kind.rig.clips).index("idle") * ROWS]
    at_rest = turned(start[:3], -start[3], np.array(kind.head.triple()) - start[4:7])
    places = turned(rows[:, :3], rows[:, 3:4], at_rest) + rows[:, 4:7]
    return dict(zip(kind.rig.clips, places.reshape(-1, ROWS, 3), strict=True))


@every_enemy
def test_the_head_follows_the_baked_clips_to_a_centimetre(kind):
    track = head_of(kind).track
    for clip, drawn in drawn_heads(kind).items():
        shot = [track.at(clip, row / (ROWS - 1)).triple() for row in range(ROWS)]
        assert np.linalg.norm(shot - drawn, axis=1).max() < 0.01, clip


@every_enemy
def test_its_extent_holds_the_head_in_every_clip(kind):
    places = np.concatenate(list(drawn_heads(kind).values())) - (0, kind.hitbox.y / 2, 0)
    assert np.linalg.norm(places, axis=1).max() + kind.head_radius <= kind.extent()


@pytest.mark.parametrize(("aim", "hits"), [("drawn", 1), ("standing", 0)])
def test_a_crouching_ripper_is_hit_where_its_head_is_drawn_and_not_where_it_was(aim, hits):
    game, ripper = duel("ripper", (0, 0, -9), tuning=HARMLESS)
    until(game, EventKind.WINDUP, Command(weapon=1))
    play(game, ripper.phase_length - 3)
    assert ripper.phase == WINDING_UP
    drawn = Vec3(*drawn_heads(ripper.kind)["lunge.windup"][-ROWS // 8].tolist())
    point = ripper.point(drawn.raised(-0.1) if aim == "drawn" else ripper.kind.head.raised(0.1))
    assert len(of_kind(game.step(looking_at(game, point, fire=True)), EventKind.HEAD_HIT)) == hits


@pytest.mark.parametrize("name", ["husk", "ripper", "brute"])
def test_a_stunned_head_sinks_and_comes_back_without_a_jump(name):
    game, enemy = dummy(name, (0, 0, -12))
    heights = [head_place(enemy, game.tick).y]
    stun(game.world, enemy, 1.0)
    for _ in range(65):
        play(game, 1)
        heights.append(head_place(enemy, game.tick).y)
    assert heights[30] < heights[0] - 0.2
    assert heights[-1] == pytest.approx(heights[0], abs=0.08)
    assert np.abs(np.diff(heights)).max() < (heights[0] - min(heights)) / 4


def test_a_rig_with_no_stunned_clip_idles_through_a_stun():
    game, husk = dummy("husk", (0, 0, -12))
    clips = {name: clip for name, clip in husk.kind.rig.clips.items() if name != "stunned"}
    husk.kind = replace(husk.kind, rig=replace(husk.kind.rig, clips=clips))
    stun(game.world, husk, 1.0)
    play(game, 20)
    assert (husk.phase, blend_of(husk, game.tick)[0]) == (STUNNED, "idle")


def test_each_round_of_a_burst_starts_the_recoil_again():
    burst = {"enemies.husk.attacks.shot.count": 3, "enemies.husk.attacks.shot.gap": 0.2}
    game, husk = duel("husk", (0, 0, -12), tuning=HARMLESS | burst)
    until(game, EventKind.STRIKE)
    assert husk.phase == STRIKING
    for _ in range(2):
        play(game, 6)
        assert 0.1 < blend_of(husk, game.tick)[2] < 0.45
        until(game, EventKind.STRIKE)
        assert blend_of(husk, game.tick)[:3] == ("shot.strike", 0, 0)
