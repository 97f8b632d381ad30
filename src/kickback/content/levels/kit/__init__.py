"""Architecture for every level. Each part takes its materials as arguments.

A part stands on the origin and faces +Z; one that hangs on a wall has its back at Z = 0.
Whatever a running player could snag on is `decor`.
"""
