"""Scene files as levels, or as layers over one. See docs/scenes.md."""
