"""`kickback view`: a model in a window of its own, read again whenever it is saved."""
