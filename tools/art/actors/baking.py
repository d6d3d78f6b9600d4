"""Turns posed models into the sheets and portraits that the game loads."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache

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
    animations: Posed
    bearer: Posed  # Frame for frame, the body that hides part of it.


def bake_body(name: str, body: Body) -> None:
    write_sheet(
        SPRITES / "bodies" / name,
        _paint_all(body.animations, {}, dyed=body.dyed),
        height=round(-GAME_CAMERA.project(np.array([0, 0, body.height]))[1]),
        stride=round(body.stride, 2),
        dyed=body.dyed,
        geared=body.geared,
    )
    write_picture(SPRITES / "portraits" / name, paint_portrait(body))


def bake_gear(name: str, gear: Gear) -> None:
    holdouts = {
        model: bearer
        for animation, models in gear.animations.items()
        for model, bearer in zip(models, gear.bearer[animation], strict=True)
    }
    write_sheet(SPRITES / "gear" / name, _paint_all(gear.animations, holdouts, dyed=False))


def paint_portrait(body: Body) -> Image.Image:
    portrait = body.portrait
    camera = Camera(PORTRAIT_SIZE / portrait.span, tilt=78, turn=portrait.turn, target=portrait.centre)
    frame = paint(Figure.of(portrait.model), camera, dyed=body.dyed)
    left, top = -frame.left - PORTRAIT_SIZE // 2, -frame.top - PORTRAIT_SIZE // 2
    return frame.image.crop((left, top, left + PORTRAIT_SIZE, top + PORTRAIT_SIZE))


def _paint_all(animations: Posed, holdouts: Mapping[Model, Model], *, dyed: bool) -> Animations:
    @cache
    def from_every_side(model: Model) -> list[Frame]:
        figure = Figure.of(_above_ground(model), _above_ground(holdouts.get(model, NO_HOLDOUT)))
        return [paint(figure, camera, dyed=dyed) for camera in FACINGS]

    return limited(
        {name: list(zip(*map(from_every_side, models), strict=True)) for name, models in animations.items()}
    )


def _above_ground(model: Model) -> Model:
    """Squashes whatever a pose pushed underground, so that a corpse's cloak and wings lie spread out."""
    meshes = []
    for mesh in model.meshes:
        vertices = mesh.vertices.copy()
        vertices[:, 2] = np.maximum(vertices[:, 2], vertices[:, 2] * 0.05)
        meshes.append(replace(mesh, vertices=vertices))
    return Model(tuple(meshes))
