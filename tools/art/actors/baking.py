"""Turns posed models into the sheets and portraits that the game loads."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import zip_longest

import numpy as np
from PIL import Image

from tools.art.actors.painter import NO_HOLDOUT, Figure, paint
from tools.art.actors.palette import limited
from tools.art.actors.shading import DARK_DYE, DYE
from tools.art.camera import GAME_CAMERA, Camera
from tools.art.model import Model, Vector
from tools.art.sheets import SPRITES, Animations, Frame, write_picture, write_sheet

# The model stays put and the camera circles it. Unturned, it faces the map's +y, which is facing 2.
FACINGS = [Camera(turn=GAME_CAMERA.turn + 45 * (facing - 2)) for facing in range(8)]
PORTRAIT_SIZE = 160
FULL_TILE = 128
# Scaling a giant's frame takes longer than drawing all the rest, so it is baked as 1920x1080 shows it.
GIANT_TILE = 96
GIANT_HEIGHT = 20  # Feet.

Posed = Mapping[str, Sequence[Model]]


@dataclass(frozen=True)
class Portrait:
    model: Model
    centre: Vector
    span: float  # Feet from edge to edge.
    turn: float = -22


@dataclass(frozen=True)
class Body:
    animations: Posed
    portrait: Portrait
    height: float  # Feet to the top of the head.
    stride: float  # Feet covered by one walk cycle.
    geared: bool = False

    @property
    def dyed(self) -> bool:
        return any(mesh.material in (DYE, DARK_DYE) for mesh in self.portrait.model.meshes)


@dataclass(frozen=True)
class Gear:
    facings: Sequence[Posed]  # It may be held differently in each, to be better seen.
    bearer: Posed  # Frame for frame, the body that hides part of it.


def bake_body(name: str, body: Body) -> None:
    giant = body.height > GIANT_HEIGHT
    tile = GIANT_TILE if giant else FULL_TILE
    write_sheet(
        SPRITES / "bodies" / name,
        _paint_all([body.animations] * len(FACINGS), {}, dyed=body.dyed, tile=tile),
        height=round(-GAME_CAMERA.project(np.array([0, 0, body.height]))[1]),
        stride=round(body.stride, 2),
        dyed=body.dyed,
        geared=body.geared,
        palette=True,
        **({"giant": True, "tile": tile} if giant else {}),
    )
    write_picture(SPRITES / "portraits" / name, paint_portrait(body))


def bake_gear(name: str, gear: Gear) -> None:
    behind = {
        animation: [
            [int(_is_behind(*pair, camera)) for pair in zip(posed[animation], bearers, strict=True)]
            for posed, camera in zip(gear.facings, FACINGS, strict=True)
        ]
        for animation, bearers in gear.bearer.items()
    }
    write_sheet(SPRITES / "gear" / name, _paint_all(gear.facings, gear.bearer, dyed=False), behind=behind)


def _is_behind(gear: Model, bearer: Model, camera: Camera) -> bool:
    """Whether it is further off than whoever holds it, measured along the ground."""
    held, body = (np.vstack([mesh.vertices for mesh in it.meshes]).mean(axis=0) for it in (gear, bearer))
    return bool((held - body)[:2] @ camera.axes[2, :2] > 0)


def paint_portrait(body: Body) -> Image.Image:
    portrait = body.portrait
    camera = Camera(PORTRAIT_SIZE / portrait.span, tilt=78, turn=portrait.turn, target=portrait.centre)
    frame = paint(Figure.of(portrait.model), camera, dyed=body.dyed)
    left, top = -frame.left - PORTRAIT_SIZE // 2, -frame.top - PORTRAIT_SIZE // 2
    return frame.image.crop((left, top, left + PORTRAIT_SIZE, top + PORTRAIT_SIZE))


def _paint_all(facings: Sequence[Posed], bearer: Posed, *, dyed: bool, tile: int = FULL_TILE) -> Animations:
    cameras = [replace(it, pixels_per_foot=it.pixels_per_foot * tile / FULL_TILE) for it in FACINGS]

    @cache
    def figure(model: Model, holdout: Model) -> Figure:
        return Figure.of(_above_ground(model), _above_ground(holdout))

    @cache
    def frame(model: Model, holdout: Model, camera: Camera) -> Frame:
        return paint(figure(model, holdout), camera, dyed=dyed)

    def row(name: str, posed: Posed, camera: Camera) -> list[Frame]:
        pairs = zip_longest(posed[name], bearer.get(name, ()), fillvalue=NO_HOLDOUT)
        return [frame(model, holdout, camera) for model, holdout in pairs]

    sides = list(zip(facings, cameras, strict=True))
    return limited({name: [row(name, *side) for side in sides] for name in facings[0]})


def _above_ground(model: Model) -> Model:
    """Squashes whatever a pose pushed underground, so that a corpse's cloak and wings lie spread out."""
    meshes = []
    for mesh in model.meshes:
        vertices = mesh.vertices.copy()
        vertices[:, 2] = np.maximum(vertices[:, 2], vertices[:, 2] * 0.05)
        meshes.append(replace(mesh, vertices=vertices))
    return Model(tuple(meshes))
