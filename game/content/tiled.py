"""The one reader of Tiled maps."""

from dataclasses import astuple
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import pytmx
from pydantic import ValidationError

from game.content.files import ModelT, explain, reading, slug
from game.content.place import MAX_SIDE, Furnishing, Place, Spawn, Tile
from game.engine.geometry import TILE, Box, cell_of, centre_of

_TILE_FIELDS = ("art", "solid", "opaque", "light", "light_radius")


def read_map(path: Path) -> Place:
    with reading(path):
        if path.suffix.lower() in (".tmj", ".json"):
            raise ValueError("JSON maps are not read; in Tiled, use File > Save As and choose TMX")
        root = _parse(path)
        _refuse_unread_formats(root)
        _normalise(root, path.parent)
        tiled = pytmx.TiledMap(invert_y=False, allow_duplicate_names=True)
        tiled.filename = str(path)
        try:
            tiled.parse_xml(root)
        except Exception as error:  # pytmx raises bare Exceptions
            raise ValueError(f"the map cannot be read: {error}") from error
        return _place(tiled)


def _parse(path: Path) -> ElementTree.Element:
    try:
        return ElementTree.parse(path).getroot()
    except ElementTree.ParseError as error:
        raise ValueError(f"{path.name} is not valid XML: {error}") from error
    except FileNotFoundError as error:
        raise ValueError(f"it needs {path}, which is missing") from error


def _refuse_unread_formats(root: ElementTree.Element) -> None:
    if root.tag != "map":
        raise ValueError("this is not a Tiled map")
    if root.get("orientation") != "isometric":
        raise ValueError("only isometric maps are read; in Map Properties, set Orientation to Isometric")
    if root.get("infinite") == "1":
        raise ValueError("infinite maps are not read; in Map Properties, untick Infinite")
    if max(int(root.get("width", 0)), int(root.get("height", 0))) > MAX_SIDE:
        raise ValueError(f"the map is larger than the limit of {MAX_SIDE}x{MAX_SIDE} tiles")
    if int(root.get("tileheight", 0)) <= 0:
        raise ValueError("the map has no tile height")
    if any(data.get("compression") == "zstd" for data in root.iter("data")):
        raise ValueError("Zstandard layers are not read; in Map Properties, set Tile Layer Format to CSV")
    for layer in root.iter():
        if float(layer.get("offsetx", 0)) or float(layer.get("offsety", 0)):
            raise ValueError(
                f"layer {layer.get('name')!r} is shifted; in its properties, set both offsets to 0"
            )


def _normalise(root: ElementTree.Element, folder: Path) -> None:
    """Spell out what pytmx would drop or refuse: XML layers, templates, and Tiled 1.9's `class`."""
    for data in root.findall(".//layer/data"):
        if data.get("encoding") is None:
            data.text = ",".join(tile.get("gid", "0") for tile in data)
            data.set("encoding", "csv")
            del data[:]
    for thing in root.iter("object"):
        if source := thing.attrib.pop("template", None):
            template = _parse(folder / source).find("object")
            if template is None:
                raise ValueError(f"{source} is not an object template")
            thing.attrib = template.attrib | thing.attrib
            thing[:0] = list(template)  # the object's own properties come later, and win
        if "class" in thing.attrib:
            thing.set("type", thing.attrib.pop("class"))
        thing.attrib.pop("gid", None)


def _place(tiled: Any) -> Place:
    numbers: dict[Tile, int] = {}
    by_gid = {0: 0}
    layers = []
    # A layer hidden in Tiled still counts: hiding it there is only a way to see past it.
    for layer in tiled.layers:
        if isinstance(layer, pytmx.TiledTileLayer):
            for x, y, gid in layer.iter_data():
                if gid not in by_gid:
                    tile = _tile(
                        tiled.get_tile_properties_by_gid(gid) or {}, f"layer {layer.name!r} at {x},{y}"
                    )
                    by_gid[gid] = numbers.setdefault(tile, len(numbers) + 1)
            layers.append([by_gid[gid] for row in layer.data for gid in row])
    fields = {"width": tiled.width, "height": tiled.height, "tiles": list(numbers), "layers": layers}
    fields["weather"] = tiled.properties.get("weather") or None
    if ambient := tiled.properties.get("ambient"):
        fields["ambient"] = _colour(ambient)
    return Place.model_validate(fields | _objects(tiled))


def _tile(properties: dict[str, Any], where: str) -> Tile:
    kind = properties.get("type") or properties.get("class")
    if not kind:
        raise ValueError(f"{where}: the tile has no class; paint with the game's tilesets")
    fields = {key: properties[key] for key in _TILE_FIELDS if properties.get(key) not in (None, "")}
    if "light" in fields:
        fields["light"] = _colour(fields["light"])
    return _checked(Tile, fields | {"kind": kind}, where)


def _objects(tiled: Any) -> dict[str, Any]:
    feet = TILE / tiled.tileheight
    starts, spawns, fixtures, exits, areas, ids = [], [], [], [], {}, set()
    for thing in tiled.objects:
        kind = slug(thing.type or "")
        name = slug(thing.name or "") or f"{kind}-{thing.id}"
        where = f"object {thing.id} ({thing.name or kind})"
        box = Box(
            thing.x * feet, thing.y * feet, (thing.x + thing.width) * feet, (thing.y + thing.height) * feet
        )
        fields = {key.lower(): value for key, value in thing.properties.items() if value not in (None, "")}
        if not all(abs(edge) < 1e6 for edge in astuple(box)):
            raise ValueError(f"{where}: it is far off the map")
        if name in ids and kind != "exit":
            raise ValueError(f"{where}: another object has the same name")
        if thing.rotation and (thing.width or thing.height):
            raise ValueError(f"{where}: rotated rectangles are not read; set its Rotation to 0")
        ids.add(name)
        if kind == "start":
            starts.append(box.centre)
        elif kind == "spawn":
            spawns.append(_checked(Spawn, fields | {"id": name, "pos": box.centre}, where))
        elif kind in ("door", "fixture"):
            fields = {"art": kind} | fields | {"id": name, "pos": centre_of(cell_of(box.centre))}
            fixtures.append(_checked(Furnishing, fields, where))
        elif kind in ("exit", "area") and not (thing.width and thing.height):
            raise ValueError(f"{where}: an {kind} must be a rectangle")
        elif kind == "exit":
            exits.append(box)
        elif kind == "area":
            areas[name] = box
        else:
            raise ValueError(f"{where}: its class must be start, spawn, door, fixture, exit or area")
    if len(starts) != 1:
        raise ValueError(f"a map needs one object of class start, and this has {len(starts)}")
    return {"start": starts[0], "spawns": spawns, "fixtures": fixtures, "exits": exits, "areas": areas}


def _checked(model: type[ModelT], fields: dict[str, Any], where: str) -> ModelT:
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        raise ValueError(f"{where}: {'; '.join(explain(error))}") from error


def _colour(text: str) -> str:
    return "#" + str(text)[-6:]  # Tiled writes #aarrggbb
