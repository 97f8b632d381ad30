"""The HUD and menus, drawn as one batch of quads."""
