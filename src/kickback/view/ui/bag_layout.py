"""Where the parts of the bag's page lie, and which of them is next to which."""

from __future__ import annotations

from functools import lru_cache

from kickback.sim.items.bag import COLUMNS, ROWS, cell_name
from kickback.view.ui.grid import Box
from kickback.view.ui.sheet import GAP, HEIGHT, PAD, TOP, button_boxes, span_of

# In pairs from the top, as the figure faces us.
_SLOTS = ("head", "back", "right_hand", "left_hand", "right_hip", "left_hip")
BAG_PLACES = (*map(cell_name, range(COLUMNS * ROWS)), *_SLOTS)

_CELLS = COLUMNS * ROWS
WEARER = (250.0, 440.0)
_ROOMY = 350.0  # The width of its panel from which the figure is at its full size.


class BagLayout:
    def __init__(self, screen_width: float, buttons: int) -> None:
        left, width = span_of(screen_width)
        self.cell = float(min(int(width * 0.046 - 5.0), 54))
        middle = COLUMNS * self.cell + 2 * PAD
        details = max(round(width * 0.225), 236.0)
        figure = width - middle - details - 2 * GAP
        self.figure: Box = (left, TOP, figure, HEIGHT)
        self.middle: Box = (left + figure + GAP, TOP, middle, HEIGHT)
        self.details: Box = (left + width - details, TOP, details, HEIGHT)
        across, down = (round(side * min(figure / _ROOMY, 1.0)) for side in WEARER)
        self.wearer: Box = (left + (figure - across) // 2, TOP + 48 + (WEARER[1] - down) // 2, across, down)
        self.weight: Box = (self.middle[0] + PAD, TOP + HEIGHT - 110, middle - 2 * PAD, 100.0)
        side = round(figure * 0.2)
        self.boxes = [self.covering(cell, (1, 1)) for cell in range(_CELLS)]
        self.boxes += [
            (x, TOP + 56 + pair * 150, side, side)
            for pair in range(3)
            for x in (left + PAD, left + figure - PAD - side)
        ]
        self.boxes += button_boxes(screen_width, buttons)

    def covering(self, corner: int, size: tuple[int, int]) -> Box:
        row, column = divmod(corner, COLUMNS)
        x, y = self.middle[0] + PAD + column * self.cell, TOP + 44 + row * self.cell
        return x, y, size[0] * self.cell, size[1] * self.cell

    def next_to(self, row: int, right: int, down: int) -> int:
        """The slots are two more columns at the grid's left, and the buttons one more line under it."""
        buttons = len(BAG_PLACES)
        if row >= buttons:
            if right:
                return buttons + (row - buttons + right) % (len(self.boxes) - buttons)
            return self._nearest(row, range(COLUMNS) if down > 0 else range(_CELLS - COLUMNS, _CELLS))
        if row < _CELLS:
            line, column = divmod(row, COLUMNS)
        else:
            line, column = (row - _CELLS) // 2 * 2, (row - _CELLS) % 2 - 2
        line, column = line + down * (2 if column < 0 else 1), (column + right + 2) % (COLUMNS + 2) - 2
        if column < 0:
            return _CELLS + line % ROWS // 2 * 2 + column + 2
        return (
            line * COLUMNS + column
            if 0 <= line < ROWS
            else self._nearest(row, range(buttons, len(self.boxes)))
        )

    def _nearest(self, row: int, among: range) -> int:
        middles = [left + width / 2 for left, _, width, _ in self.boxes]
        return min(among, key=lambda other: abs(middles[other] - middles[row]))


bag_layout = lru_cache(maxsize=2)(BagLayout)
