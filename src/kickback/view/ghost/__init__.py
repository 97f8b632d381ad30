"""A run that is over, as a figure to race: how its poses are taken down, and shown again."""
