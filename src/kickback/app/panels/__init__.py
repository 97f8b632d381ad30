"""The F1 panels, and the live tuning that they work."""
