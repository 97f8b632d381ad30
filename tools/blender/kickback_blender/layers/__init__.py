"""Layers: the things of a scene file as objects, over a locked picture of their level."""
