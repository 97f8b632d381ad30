"""One module for each move. A `begin_` function says whether its move began; `mover.py` puts them in order."""
