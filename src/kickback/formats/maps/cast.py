"""The entities that take part in a level, found by class and by name."""

from collections import Counter, defaultdict

from kickback.formats.errors import unknown
from kickback.formats.maps.classes import CLASSES
from kickback.formats.maps.entity import Entity
from kickback.formats.maps.notes import Notes
from kickback.formats.maps.syntax import EntityText

_NOT_ON_NORMAL, _NOT_IN_DEATHMATCH = 512, 2048
_IN_EVERY_MODE = ("worldspawn", "func_detail", "light", "info_intermission", "info_player_deathmatch")


class Cast:
    def __init__(self, texts: list[EntityText], notes: Notes, deathmatch: bool = False) -> None:
        self.deathmatch = deathmatch
        everyone = [Entity(text, notes) for text in _exported(texts)]
        absence = _NOT_IN_DEATHMATCH if deathmatch or _is_for_deathmatch(everyone) else _NOT_ON_NORMAL
        self.all = [
            entity
            for entity in everyone
            if (entity.kind in _IN_EVERY_MODE or not entity.flags() & absence) and _is_whole(entity)
        ]
        self.ignored = Counter(entity.classname for entity in self.all if entity.kind is None)
        self._by_kind: dict[str | None, list[Entity]] = defaultdict(list)
        self._by_name: dict[str, Entity] = {}
        for entity in self.all:
            self._by_kind[entity.kind].append(entity)
            self._by_name.setdefault(entity.text("targetname"), entity)
        if not self.of("worldspawn"):
            raise notes.refusal(texts[0].line, 'no entity has "classname" "worldspawn"')
        self.world = self.of("worldspawn")[0]

    def of(self, *kinds: str) -> list[Entity]:
        return [entity for kind in kinds for entity in self._by_kind[kind]]

    def target_of(self, entity: Entity) -> Entity | None:
        """It warns if there is none."""
        name = entity.text("target")
        if name and name in self._by_name:
            return self._by_name[name]
        entity.warn(f"nothing is named {name!r:.40}" if name else "it needs a target", "target")
        return None


def _exported(texts: list[EntityText]) -> list[EntityText]:
    """Without TrenchBroom's layers that are marked "omit from export", and all that is in them."""
    members = defaultdict(list)
    for text in texts:
        members[text.values.get("_tb_group") or text.values.get("_tb_layer")].append(text)
    omitted = [text for text in texts if text.values.get("_tb_layer_omit_from_export") == "1"]
    for text in omitted:  # The list grows as groups are found in it.
        if _is_world(text):  # It stands for the default layer.
            omitted += [each for each in members.pop(None, []) if each.values.get("_tb_type") != "_tb_layer"]
            text.brushes = []
        else:
            omitted += members.pop(text.values.get("_tb_id", ""), [])
    gone = {id(text) for text in omitted}
    return [text for text in texts if id(text) not in gone or _is_world(text)]


def _is_world(text: EntityText) -> bool:
    return text.values.get("classname") == "worldspawn"


def _is_for_deathmatch(entities: list[Entity]) -> bool:
    names = [entity.classname for entity in entities]
    return names.count("info_player_deathmatch") > 1 and not any(
        name.startswith("monster_") for name in names
    )


def _is_whole(entity: Entity) -> bool:
    """Whether it has what its class cannot do without."""
    if entity.kind is None:
        if not entity.classname:
            entity.warn("it has no classname")
        elif entity.classname.startswith("kb_"):
            entity.warn(str(unknown("entity", entity.classname, CLASSES)), "classname")
        return True
    if CLASSES[entity.kind].box is not None:
        if entity.text("origin") and entity.origin() is None:
            return False
    elif not entity.solids and entity.kind not in ("worldspawn", "func_detail"):
        entity.warn("skipped, as it has no brushes")
        return False
    return True
