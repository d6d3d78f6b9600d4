"""Every way that Tiled can save a map, brought to one form: one document, with nothing left out or packed."""

import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterator
from copy import deepcopy
from functools import cache
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from game.content.files import MAX_NESTING, TOO_DEEP, ContentError, reading, refuse
from game.content.place import MAX_LAYERS, MAX_OBJECTS, MAX_SIDE

_FORMAT = "in Map Properties, set Tile Layer Format to CSV"


def read_tmx(path: Path) -> Element:
    root = _parse(path, "map")
    with reading(path):
        refuse(path, _unread(root))
        refuse(path, _inline(root, path.parent))
        cells = _whole(root, "width") * _whole(root, "height")
        refuse(path, (problem for layer in root.iter("layer") for problem in _unpack(layer, cells)))
    # The game draws its own pictures, and a tile's collision shapes are not objects of the map.
    for holder in [*root.iter("tileset"), *root.findall("tileset/tile")]:
        holder[:] = [part for part in holder if part.tag in ("tile", "properties")]
    for holder in [root, *root.iter("group")]:
        holder[:] = [part for part in holder if part.tag != "imagelayer"]
    for thing in (*root.iter("object"), *root.iter("tile")):
        if "class" in thing.attrib:  # as Tiled 1.9 spells it
            thing.set("type", thing.attrib.pop("class"))
    return root


def _parse(path: Path, tag: str) -> Element:
    if path.suffix.lower() in (".tmj", ".tsj", ".tj", ".json"):
        form = {"map": "TMX", "tileset": "TSX", "template": "TX"}[tag]
        raise ContentError(
            f"{path}: a JSON {tag} is not read; in Tiled, use File > Save As and choose {form}"
        )
    with reading(path):
        try:
            root = ElementTree.parse(path).getroot()
        except (ElementTree.ParseError, LookupError) as error:
            raise ValueError(f"it is not valid XML: {error}") from error
        if root.tag != tag:
            raise ValueError(f"this is not a Tiled {tag}")
        if root.find("*" + "/*" * MAX_NESTING) is not None:
            raise ValueError(TOO_DEEP)
        return root


def _whole(element: Element, name: str) -> int:
    text = element.get(name, "")
    if not (text.isdecimal() and int(text) > 0):
        raise ValueError(f"a {element.tag}'s {name} must be a whole number above 0, and is {text!r}")
    return int(text)


def _unread(root: Element) -> Iterator[str]:
    _whole(root, "tileheight")
    if root.get("orientation") != "isometric":
        yield f"{root.get('orientation')} maps are not read; in Map Properties, set Orientation to Isometric"
    if root.get("infinite") == "1":
        yield "infinite maps are not read; in Map Properties, untick Infinite"
    if max(_whole(root, "width"), _whole(root, "height")) > MAX_SIDE:
        yield f"the map is larger than the limit of {MAX_SIDE}x{MAX_SIDE} tiles; use Map > Resize Map"
    for tag, limit in (("layer", MAX_LAYERS), ("object", MAX_OBJECTS), ("tileset", MAX_LAYERS)):
        if (count := sum(1 for _ in root.iter(tag))) > limit:
            yield f"the map has {count} {tag}s, and the limit is {limit}"
    if any(data.get("compression") == "zstd" for data in root.iter("data")):
        yield f"Zstandard (zstd) layers are not read; {_FORMAT}"
    for layer in (*root.iter("group"), *root.iter("layer"), *root.iter("objectgroup")):
        if float(layer.attrib.pop("offsetx", 0)) or float(layer.attrib.pop("offsety", 0)):
            yield f"layer {layer.get('name')!r} is shifted; in its properties, set both offsets to 0"


def _inline(root: Element, folder: Path) -> Iterator[str]:
    """External tilesets and object templates are written out where they are used."""
    parse = cache(_parse)
    for user in (*root.findall("tileset"), *root.iter("object")):
        tag, key = ("tileset", "source") if user.tag == "tileset" else ("template", "template")
        if source := user.attrib.pop(key, None):
            try:
                shared = next(parse(folder / source, tag).iter(user.tag), Element(user.tag))
            except ContentError as error:
                yield f"its {tag} {source} cannot be used: {str(error).removeprefix(f'{folder / source}: ')}"
                continue
            user.attrib = shared.attrib | user.attrib
            user[:0] = deepcopy(list(shared))  # the object's own properties come later, and win


def _unpack(layer: Element, cells: int) -> Iterator[str]:
    data = next(layer.iter("data"), Element("data"))
    if data.get("encoding") is None:
        data.text = ",".join(tile.get("gid", "0") for tile in data)
        data.set("encoding", "csv")
        del data[:]
    try:
        if data.get("encoding") == "csv":
            found = len([int(gid) for gid in (data.text or "").split(",", cells)])
        else:
            packed = b64decode(data.text or "")
            if data.attrib.pop("compression", None):
                # Either header, and never more than the map can hold, however small the file.
                packed = zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(packed, 4 * cells + 4)
            data.text, found = b64encode(packed).decode(), len(packed) // 4
    except (ValueError, zlib.error):
        found = 0
    if found != cells:
        yield f"layer {layer.get('name')!r} is damaged: it does not hold the map's {cells} tiles"
