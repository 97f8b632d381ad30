"""Guns, fists, projectiles and what they do to whatever they hit."""
