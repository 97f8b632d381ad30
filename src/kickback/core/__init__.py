"""Maths, collision, navigation and plain data. No game rules."""
