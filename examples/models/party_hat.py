"""Overrides a model with no editor: every Husk gets a hat, which its head carries through each clip.

Run it, then `kickback view husk`. Delete the file that it names to have the built-in Husk back.
"""

from kickback.core.material import Material
from kickback.core.shapes import lathe, sphere
from kickback.formats.files import write_atomically
from kickback.formats.folders import models_folder
from kickback.formats.gltf.asset import Node
from kickback.formats.gltf.writing import glb_of
from kickback.formats.models.catalogue import thing_named
from kickback.formats.models.exporting import exported
from kickback.formats.models.stills import Builder

path = models_folder() / "husk.glb"
if path.exists():
    raise SystemExit(f"{path} is there already")

cone = lathe([(0.15, 0.0), (0.0, 0.42)], sides=10).paint(Material("#ff3c9c"))
bobble = sphere(0.05).at(y=0.43).paint(Material("#ffe040", glow=3.0))

builder = Builder(exported(thing_named("husk")))
head = [node.name for node in builder.asset.nodes].index("head")
builder.add(Node("hat", translation=(0.0, 0.2, 0.0), mesh=builder.mesh("hat", cone + bobble)), parent=head)
write_atomically(path, glb_of(builder.asset))
print(f"Wrote {path}")
