"""Bakes each terrain and prop to a sheet for the game and a picture for Tiled's tilesets."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from PIL import Image

from tools.art.jobs import Job
from tools.art.places import (
    bells,
    decals,
    fixtures,
    furniture,
    ground,
    lamps,
    monuments,
    plants,
    rocks,
    walls,
    yard,
)
from tools.art.places.prop import Prop
from tools.art.places.shadows import with_shadow
from tools.art.places.terrains import TERRAINS
from tools.art.sheets import ASSETS, SPRITES, Frame, write_picture, write_sheet
from tools.art.stage import NEUTRAL_LIGHT, Shot, render

HERE = Path(__file__).parent
TILES = ASSETS.parent / "maps" / "tiles"
SCENERY = {
    name: prop
    for module in (walls, rocks, plants, furniture, yard, lamps, monuments, decals)
    for name, prop in module.PROPS.items()
}
# Tiled lines pictures up by their bottom-left corners, so all in a tileset put the anchor the same
# distance from the left and the bottom. `tileoffset` in props.tsx makes up the difference between these.
GROUND_ANCHOR = (64, 32)
PROP_ANCHOR = (160, 80)


def write_tile(name: str, frame: Frame, anchor: tuple[int, int]) -> None:
    left, bottom = anchor
    top = min(frame.trimmed().top, -32)
    window = (-left - frame.left, top - frame.top, left - frame.left, bottom - frame.top)
    write_picture(TILES / name, frame.image.crop(window), palette=True)


def bake_terrain(name: str, rise: int) -> None:
    pieces = ground.pieces(TERRAINS[name])
    write_sheet(SPRITES / "ground" / name, {"idle": [[piece] for piece in pieces]}, palette=False, rise=rise)
    write_tile(name, ground.diamond(pieces[0]), GROUND_ANCHOR)


def bake_prop(name: str, prop: Prop) -> None:
    poses = prop.poses()
    models = [model for rows in poses.values() for row in rows for model in row]
    frames = dict(zip(models, render([Shot(model, samples=24) for model in models]), strict=True))
    if prop.shadow is not None:
        frames = {model: with_shadow(frame, model, prop.shadow) for model, frame in frames.items()}
    animations = {key: [[frames[model] for model in row] for row in rows] for key, rows in poses.items()}
    write_sheet(SPRITES / "props" / name, animations, palette=False)
    if name in SCENERY:
        write_tile(name, frames[models[0]], PROP_ANCHOR)


def bake_block() -> None:
    """The game draws nothing for a `block`, but a map's author needs to see it."""
    marker = Frame(Image.new("RGBA", (128, 64), (230, 60, 60, 110)), -64, -32)
    write_tile("block", ground.diamond(marker), PROP_ANCHOR)


def prop_sources(prop: Prop) -> object:
    return prop.poses(), prop.shadow, NEUTRAL_LIGHT, HERE / "shadows.py"


def jobs() -> Iterator[Job]:
    painters = [HERE / f"{module}.py" for module in ("patterns", "terrains", "ground")]
    for rise, name in enumerate(TERRAINS):
        yield Job(f"ground/{name}", partial(bake_terrain, name, rise), lambda: painters)
    for name, prop in (bells.PROPS | fixtures.PROPS | SCENERY).items():
        yield Job(f"props/{name}", partial(bake_prop, name, prop), partial(prop_sources, prop))
    yield Job("props/block", bake_block, lambda: PROP_ANCHOR)
