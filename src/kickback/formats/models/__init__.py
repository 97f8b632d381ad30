"""The game's own things as glTF, out and in again. See docs/models.md."""
