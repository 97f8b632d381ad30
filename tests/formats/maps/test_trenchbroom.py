import re
import sys

from mapping import EXAMPLE, ROOT, box, entity, loaded, room
from terminal import output, run

TOOL = ROOT / "tools" / "trenchbroom"
SHIPPED = TOOL / "Kickback"


def _files(folder):
    """Pictures by name only, as their bytes depend on the libraries' versions."""
    return {
        str(file.relative_to(folder)): file.suffix == ".png" or file.read_text()
        for file in folder.rglob("*.*")
    }


def test_the_shipped_configuration_is_up_to_date(tmp_path):
    output(run(sys.executable, TOOL / "make.py", tmp_path / "made"))
    assert _files(SHIPPED) == _files(tmp_path / "made"), "run tools/trenchbroom/make.py"


def test_every_entity_that_the_editor_offers_loads_with_its_defaults(tmp_path):
    text = (SHIPPED / "Kickback.fgd").read_text()
    classes = re.findall(r"^@(\w+)Class .*? = (\w+) .*\n\[\n((?: .*\n)*)\]", text, re.MULTILINE)
    assert len(classes) == text.count("@") > 30
    entities = [entity("info_null", origin="512 512 256", targetname="there")]
    for shape, name, body in classes[1:]:
        keys = dict(re.findall(r'(\w+)\(\w+\) : "[^"]*" : "([^"]*)"', body)) | {"target": "there", "husk": 1}
        parts = [box((256, 256, 0), (320, 320, 64))] if shape == "Solid" else []
        origin = "-256 0 512" if name == "kb_ceiling" else "-256 0 24"
        entities.append(entity(name, *parts, **keys, **({} if parts else {"origin": origin})))
    result = loaded(tmp_path, room(*entities))
    assert (result.warnings, result.ignored) == ((), {})


def test_the_example_uses_only_what_the_editor_offers():
    text, offered = EXAMPLE.read_text(), (SHIPPED / "Kickback.fgd").read_text()
    for texture in set(re.findall(r"\) (\S+) \[", text)):
        assert (SHIPPED / "textures" / f"{texture}.png").exists()
    for name in set(re.findall(r'"classname" "(\w+)"', text)):
        assert f"= {name} :" in offered
