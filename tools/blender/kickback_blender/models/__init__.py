"""Models: a gun, enemy, boss or prop as a scene, saved as the file that overrides it."""
