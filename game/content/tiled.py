"""The one reader of Tiled maps."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import astuple
from difflib import get_close_matches
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

import pytmx

from game.content.files import located, reading, refuse, slug
from game.content.mistakes import ModelT, did_you_mean, salvage
from game.content.place import CLASSES, Atmosphere, Furnishing, Place, Spawn, Tile
from game.content.tmx import read_tmx
from game.engine.geometry import FARTHEST, TILE, Box, cell_of, centre_of

_BLANK = Tile(kind="ground")  # stands in for a tile that could not be read


def read_map(path: Path) -> tuple[Place, list[str]]:
    """A map, less whatever is wrong with it, and what that is. Only an unusable one raises."""
    root = read_tmx(path)
    with reading(path):
        reader = _Reader(root)
        fields = reader.atmosphere() | reader.ground() | reader.objects()
        if "start" not in fields:
            refuse(path, reader.problems)
        return Place.model_validate(fields), located(path, reader.problems)


class _Reader:
    def __init__(self, root: Element) -> None:
        self.problems: list[str] = []
        self._shapes = {
            thing.get("id"): {part.tag for part in thing}
            | ({"tile"} if thing.attrib.pop("gid", "") else set())
            for thing in root.iter("object")
        }
        self._tiled = pytmx.TiledMap(invert_y=False, allow_duplicate_names=True)
        try:
            self._tiled.parse_xml(root)
        except Exception as error:  # pytmx raises bare Exceptions
            raise ValueError(f"an attribute or a property cannot be read: {error}") from error

    def _checked(self, model: type[ModelT], fields: dict[str, Any], where: str) -> ModelT | None:
        thing, problems = salvage(model, fields)
        self.problems += located(where, problems)
        return thing

    def atmosphere(self) -> dict[str, Any]:
        fields, names = _given(self._tiled.properties), list(Atmosphere.model_fields)
        # A map may carry notes of its author's, unless one looks like a slip.
        meant = {key: value for key, value in fields.items() if get_close_matches(key, names, cutoff=0.8)}
        return dict(self._checked(Atmosphere, meant, "map properties") or {})

    def ground(self) -> dict[str, Any]:
        tiled = self._tiled
        numbers: dict[Tile, int] = {}
        by_gid = {0: 0}
        layers = []
        # A layer hidden in Tiled still counts: hiding it there is only a way to see past it.
        for layer in tiled.layers:
            if isinstance(layer, pytmx.TiledTileLayer):
                gids = [gid for row in layer.data for gid in row]
                for gid in [gid for gid in dict.fromkeys(gids) if gid not in by_gid]:
                    y, x = divmod(gids.index(gid), tiled.width)
                    tile = self._tile(gid, f"layer {layer.name!r} at {x},{y}") or _BLANK
                    by_gid[gid] = numbers.setdefault(tile, len(numbers) + 1)
                layers.append([by_gid[gid] for gid in gids])
        return {"width": tiled.width, "height": tiled.height, "tiles": list(numbers), "layers": layers}

    def _tile(self, gid: int, where: str) -> Tile | None:
        properties = _given(self._tiled.get_tile_properties_by_gid(gid) or {})
        if "type" not in properties:
            self.problems.append(f"{where}: the tile has no class; paint with the game's tilesets")
            return None
        fields = {key: value for key, value in properties.items() if key in Tile.model_fields}
        return self._checked(Tile, fields | {"kind": properties["type"]}, where)

    def objects(self) -> dict[str, Any]:
        starts, spawns, fixtures, exits, areas = [], [], [], [], {}
        for kind, name, box, fields, where in self._placed():
            if kind == "spawn":
                spawns.append(self._checked(Spawn, fields | {"id": name, "pos": box.centre}, where))
            elif kind in ("door", "fixture"):
                fields |= {"id": name, "pos": centre_of(cell_of(box.centre))}
                fixtures.append(
                    self._checked(Furnishing, {"art": kind} | fields if kind == "door" else fields, where)
                )
            elif kind == "start":
                starts.append(box.centre)
            elif kind == "exit":
                exits.append(box)
            else:
                areas[name] = box
        if len(starts) != 1:
            self.problems.append(f"a map needs one object of class start, and this has {len(starts)}")
        found = {"spawns": list(filter(None, spawns)), "fixtures": list(filter(None, fixtures))}
        return found | {"exits": exits, "areas": areas} | ({"start": starts[0]} if starts else {})

    def _placed(self) -> Iterator[tuple[str, str, Box, dict[str, Any], str]]:
        # By id, so that moving an object to another layer never changes who acts first.
        things = sorted(self._tiled.objects, key=lambda thing: thing.id)
        names = Counter(slug(thing.name or "") for thing in things)
        feet = TILE / self._tiled.tileheight
        for thing in things:
            kind, name = slug(thing.type or ""), slug(thing.name or "")
            shape = self._shapes.get(str(thing.id), set())
            if "text" in shape and not kind:
                continue  # a note
            where = f"object {thing.id} ({thing.name or kind or 'unnamed'})"
            # A tile object's size is its picture's, and it stands on its point.
            width, height = (0, 0) if "tile" in shape else (thing.width, thing.height)
            box = Box(*(feet * edge for edge in (thing.x, thing.y, thing.x + width, thing.y + height)))
            if problem := _misshapen(kind, shape, box, thing.rotation):
                self.problems.append(f"{where}: {problem}")
            else:
                own = name if name and names[name] == 1 else f"{name or kind}-{thing.id}"
                yield kind, own, box, _given(thing.properties), where


def _misshapen(kind: str, shape: set[str], box: Box, rotation: float) -> str | None:
    sized = box.right > box.left and box.bottom > box.top
    if "tile" in shape and not kind:
        return "a tile placed as an object is not read; paint it on a tile layer, or give it a class"
    if kind not in CLASSES:
        return f"its class must be one of {', '.join(CLASSES)}{did_you_mean(kind, CLASSES)}"
    if not all(abs(edge) <= FARTHEST for edge in astuple(box)):
        return "it is far off the map"
    if kind in ("exit", "area") and (not sized or shape & {"polygon", "polyline", "ellipse"}):
        return f"an {kind} must be a rectangle"
    if shape & {"polygon", "polyline"}:
        return f"a {kind} must be a point"
    if rotation and sized:
        return "rotated rectangles are not read; set its Rotation to 0"
    return None


def _given(properties: dict[Any, Any]) -> dict[str, Any]:
    fields = {str(key).strip().lower(): value for key, value in properties.items() if value not in (None, "")}
    # Tiled writes a colour as #aarrggbb.
    return fields | {key: "#" + str(fields[key])[-6:] for key in ("light", "ambient") if key in fields}
