"""The ground as cells: where a body fits, what can be seen from where, and what connects to what."""

from functools import lru_cache

import numpy as np
import tcod.constants
import tcod.map
import tcod.path
from numpy.typing import NDArray

from game.engine.geometry import TILE, Cell, Point, cell_of

FLOOR, WALL, PIT, CURTAIN = ".", "#", "~", '"'  # a pit stops only feet, a curtain only eyes
SIGHT_CELLS = 22  # a bow's 100 ft and a little more

Mask = NDArray[np.bool_]


def _bits(mask: Mask) -> int:
    return int.from_bytes(np.packbits(mask, axis=None, bitorder="little").tobytes(), "little")


class Grid:
    """Derived from the ground and its doors, and never saved. Arrays are indexed [x, y]."""

    def __init__(self, rows: tuple[str, ...], blocked: tuple[Cell, ...], shut: tuple[Cell, ...]) -> None:
        marks = np.array([list(row) for row in rows]).T
        self.width: int = marks.shape[0]
        self.height: int = marks.shape[1]
        self.floor: Mask = (marks == FLOOR) | (marks == CURTAIN)
        self._transparent: Mask = (marks == FLOOR) | (marks == PIT)
        for cell in blocked:
            self.floor[cell] = False
        for cell in shut:
            self._transparent[cell] = False
        self._columns = [_bits(~column) for column in self.floor]
        self._lanes: dict[int, Lanes] = {}
        self.view = lru_cache(maxsize=4096)(self._view)

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def fits(self, point: Point, radius: float) -> bool:
        return self.clear(point, point, radius)

    def clear(self, a: Point, b: Point, radius: float) -> bool:
        """Whether a body can slide straight from a to b. Against walls it counts as a square."""
        (x0, y0), (x1, y1) = (a, b) if a <= b else (b, a)
        first, last = int((x0 - radius) // TILE), int((x1 + radius) // TILE)
        if first < 0 or last >= self.width:
            return False
        slope = (y1 - y0) / (x1 - x0) if x1 - x0 > 1e-9 else None
        for column in range(first, last + 1):
            enters, leaves = y0, y1
            if slope is not None:
                enters = y0 + slope * (max(x0, column * TILE - radius) - x0)
                leaves = y0 + slope * (min(x1, (column + 1) * TILE + radius) - x0)
            if enters > leaves:
                enters, leaves = leaves, enters
            top, bottom = int((enters - radius) // TILE), int((leaves + radius) // TILE)
            if top < 0 or bottom >= self.height or self._columns[column] >> top & ((2 << bottom - top) - 1):
                return False
        return True

    def _view(self, cell: Cell) -> int:
        """The cells in sight from one, a bit each, so that joining views is a single `|`."""
        if not self.holds(cell):
            return 0
        algorithm = tcod.constants.FOV_SYMMETRIC_SHADOWCAST
        return _bits(tcod.map.compute_fov(self._transparent, cell, SIGHT_CELLS, algorithm=algorithm))

    def among(self, cells: int, point: Point) -> bool:
        x, y = int(point[0] // TILE), int(point[1] // TILE)
        return 0 <= x < self.width and 0 <= y < self.height and bool(cells >> x * self.height + y & 1)

    def sees(self, a: Point, b: Point) -> bool:
        return self.among(self.view(cell_of(a)), b)

    def unpack(self, cells: int) -> Mask:
        size = self.width * self.height
        packed = np.frombuffer(cells.to_bytes(size // 8 + 1, "little"), np.uint8)
        return np.unpackbits(packed, count=size, bitorder="little").reshape(self.floor.shape).astype(bool)

    def lanes(self, radius: float) -> "Lanes":
        margin = int((radius + TILE / 2) // TILE)
        if margin not in self._lanes:
            side = 2 * margin + 1
            windows = np.lib.stride_tricks.sliding_window_view(np.pad(self.floor, margin), (side, side))
            self._lanes[margin] = Lanes(np.asarray(windows.all(axis=(2, 3))))
        return self._lanes[margin]


class Lanes:
    """The cells at whose centres a body of one size fits."""

    def __init__(self, open_cells: Mask) -> None:
        self.open = np.ascontiguousarray(open_cells)
        self._regions: list[Mask] = []

    def region(self, cell: Cell) -> Mask:
        """Everywhere that can be walked to from a cell. Knowing it spares every hopeless search."""
        for region in self._regions:
            if region[cell]:
                return region
        steps = tcod.path.maxarray(self.open.shape)
        steps[cell] = 0
        tcod.path.dijkstra2d(steps, self.open, 1, None, out=steps)
        reached: Mask = (steps < np.iinfo(steps.dtype).max) & self.open
        if self.open[cell]:
            self._regions.append(reached)
        return reached


grid_of = lru_cache(maxsize=16)(Grid)
