"""Skinned characters in place of the runner. Nothing here is imported until one is chosen."""
