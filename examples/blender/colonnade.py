"""For the live link, with a level open: a ring of columns round the 3D cursor, which one undo takes away."""

from math import cos, sin, tau

import bpy

COLUMNS, RADIUS = 8, 6.0

for number in range(COLUMNS):
    angle = tau * number / COLUMNS
    bpy.ops.kickback.add_prop(model="kit:column")
    column = bpy.context.object
    column.location.x += RADIUS * cos(angle)
    column.location.y += RADIUS * sin(angle)
print(f"Added {COLUMNS} columns")
