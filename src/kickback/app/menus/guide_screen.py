"""The Field Guide: its chapters, of which the first is whatever is in the fight now."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kickback.app.menus import guide_entries as entries
from kickback.app.menus.menu_items import back
from kickback.app.menus.playground_guide import PLAYGROUND_KIND, playground_entries, station_entries
from kickback.app.menus.verdicts import killer_of
from kickback.content.lessons import BY_LEVEL, GROUPS
from kickback.content.lessons.figures import figures_of
from kickback.formats.layouts import PLAYGROUND, SHOOTER
from kickback.sim.combat.harm import Tell
from kickback.sim.enemies.kind import EnemyKind
from kickback.sim.player import Player
from kickback.sim.waves.director import objective_of
from kickback.sim.waves.objectives import Destroy
from kickback.sim.world import World
from kickback.view.ui.guide import Chapter, GuidePage
from kickback.view.ui.guide_entry import Entry
from kickback.view.ui.page import Item

if TYPE_CHECKING:
    from kickback.app.app import App
    from kickback.app.teaching.tutor import Tutor

_CHAPTER_OF = {"Footwork": "Moves", "Traversal": "Moves", "Style": "Score"}  # The rest are "Combat".


def guide(app: App) -> GuidePage:
    chapters = chapters_for(app.world, app.player, app.tutor, app.run.by_hand)
    listed = [entry for chapter in chapters for entry in chapter.entries]
    items = [Item(entry.name) for entry in listed]
    if app.menu.selected < len(items):  # The entry stays open while the way out is selected.
        app.tutor.bookmark = app.menu.selected
    open_at = min(app.tutor.bookmark, len(items) - 1)
    return GuidePage(
        "Field Guide",
        [*items, back(app)],
        f"Left and right change chapter  /  {app.keys['cancel']} closes",
        chapters=chapters,
        open_at=open_at,
        keys=app.seat.keys_in(PLAYGROUND if listed[open_at].kind == PLAYGROUND_KIND else SHOOTER),
    )


def chapters_for(world: World, player: Player, tutor: Tutor, playing: bool) -> list[Chapter]:
    rules, learnt, figures = world.rules, tutor.learnt, figures_of(world.rules)
    fought = list(rules.enemies)
    enemies = {kind.id: entries.enemy(kind, rules, kind.id in learnt.met) for kind in fought}
    variants = [entries.variant(each, each.id in learnt.met) for each in rules.variants]
    tells = {sign: entries.tell(sign, fought) for sign in Tell}
    techniques = {
        lesson.id: entries.technique(lesson, group, figures.get(lesson.id, ()), lesson.id in learnt.passed)
        for group, lessons in GROUPS.items()
        for lesson in lessons
    }

    guns = [entries.gun(gun) for gun in sorted(player.weapons, key=lambda gun: gun.slot)]

    def taught_in(chapter: str) -> list[Entry]:
        groups = [lessons for group, lessons in GROUPS.items() if _CHAPTER_OF.get(group, "Combat") == chapter]
        return [techniques[lesson.id] for lessons in groups for lesson in lessons]

    chapters = [
        Chapter("Now", _at_hand(world, player, techniques, tells) if playing else []),
        Chapter("Moves", taught_in("Moves")),
        Chapter("Combat", taught_in("Combat")),
        Chapter("Tells", list(tells.values())),
        Chapter("Guns", [*guns, entries.blade(rules.blade)]),
        Chapter("Enemies", [enemies[kind.id] for kind in fought if kind.boss is None] + variants),
        Chapter("Bosses", [enemies[kind.id] for kind in fought if kind.boss is not None]),
        Chapter("Score", [*entries.OBJECTIVES.values(), *entries.scoring(rules), *taught_in("Score")]),
        Chapter("Playground", playground_entries()),
    ]
    return [chapter for chapter in chapters if chapter.entries]


def _coming(world: World, player: Player) -> list[EnemyKind]:
    """Those of the wave that is about to begin, after whatever last killed the player."""
    wave, killer = world.wave(), killer_of(world, player)
    if wave is None or world.progress.begun:
        return []
    targets = wave.objective.targets if isinstance(wave.objective, Destroy) else ()
    posted = [each.kind for each in (*targets, *wave.perches)]
    ids = [*posted, *wave.enemies, *(kind_id for squad in wave.squads for kind_id in squad)]
    return list(dict.fromkeys([*([killer] if killer else []), *map(world.rules.enemy, ids)]))


def _at_hand(
    world: World, player: Player, techniques: dict[str, Entry], tells: dict[Tell, Entry]
) -> list[Entry]:
    """The stations, the lesson or the objective; who is alive, bosses and then the nearest first; and their tells."""
    here, lesson = player.pawn.body.position, BY_LEVEL.get(world.stage.level.id)
    alive = sorted(world.enemies, key=lambda enemy: (enemy.bout is None, enemy.body.position.distance(here)))
    kinds: list[EnemyKind] = list(dict.fromkeys(enemy.kind for enemy in alive)) or _coming(world, player)
    objective = (
        entries.OBJECTIVES.get(type(objective_of(world)))
        if all(kind.boss is None for kind in kinds)
        else None
    )
    signs = {attack.tell for kind in kinds for attack in kind.attacks}
    return [
        *station_entries(world, player),
        *([techniques[lesson.id]] if lesson else []),
        *([objective] if objective else []),
        *(entries.enemy(kind, world.rules, met=True) for kind in dict.fromkeys(map(EnemyKind.plain, kinds))),
        *(entries.variant(each, met=True) for each in dict.fromkeys(kind.variant for kind in kinds) if each),
        *(entry for sign, entry in tells.items() if sign in signs),
    ]
