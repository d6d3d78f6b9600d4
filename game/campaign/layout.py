"""Whether everything on a map stands on floor that the party can walk to."""

from collections.abc import Iterator, Mapping

from game.content.place import Place
from game.engine.geometry import TILE, Box, Point, cell_of
from game.engine.grid import PIT, Grid, Mask
from game.engine.spots import SNAP, nearest_cells


def layout_problems(place: Place) -> Iterator[str]:
    bare = Grid(place.ground, (), ())
    spawns = {f"spawn {spawn.id}": spawn.pos for spawn in place.spawns}
    fixtures = {f"fixture {thing.id}": thing.pos for thing in place.fixtures}
    spots = {"start": place.start} | spawns | fixtures
    misplaced = {name: why for name, pos in spots.items() if (why := _in_the_way(place, bare, pos))}
    yield from (f"{name}: it is not on the floor; {why}" for name, why in misplaced.items())
    if "start" in misplaced:
        return
    # A door can be opened, but a chest in a passage stops it for good.
    solid = [cell_of(thing.pos) for thing in place.fixtures if thing.art != "door"]
    if cell_of(place.start) in solid:
        yield "start: a fixture fills its tile"
        return
    reached = Grid(place.ground, tuple(filter(bare.holds, solid)), ()).lanes(0).region(cell_of(place.start))
    for name, (x, y) in spots.items():
        reach = TILE if cell_of((x, y)) in solid else 0
        if name not in misplaced and not _touches(reached, Box(x - reach, y - reach, x + reach, y + reach)):
            yield f"{name}: there is no way to it from the start"
    for box in place.exits:
        if not _touches(reached, Box(box.left, box.top, box.right - 0.1, box.bottom - 0.1)):
            yield "exit at {},{}: there is no way to it from the start".format(*cell_of(box.centre))
    for name, box in place.areas.items():
        if not bare.holds(cell_of(box.centre)):
            yield f"area {name}: it is outside the map"


def room_problems(place: Place, radii: Mapping[str, float]) -> Iterator[str]:
    grid = Grid(place.ground, (), ())
    for spawn in place.spawns:
        if (radius := radii.get(spawn.creature, 0)) >= TILE / 2 and grid.holds(cell_of(spawn.pos)):
            room = nearest_cells(grid.lanes(radius).open, spawn.pos, SNAP)
            if next(room, None) is None:
                yield f"spawn {spawn.id}: there is no room here for a creature with a radius of {radius:g} ft"


def _in_the_way(place: Place, grid: Grid, pos: Point) -> str | None:
    x, y = cell = cell_of(pos)
    if not grid.holds(cell):
        return "it is outside the map"
    if grid.floor[cell]:
        return None
    if not any(tile.solid for tile in place.tiles_at(x, y)):
        return f"tile {x},{y} has no ground"
    return f"tile {x},{y} is {'an obstacle' if place.ground[y][x] == PIT else 'a wall'}"


def _touches(cells: Mask, box: Box) -> bool:
    (left, top), (right, bottom) = cell_of((box.left, box.top)), cell_of((box.right, box.bottom))
    return bool(cells[max(0, left) : max(0, right + 1), max(0, top) : max(0, bottom + 1)].any())
