"""Path-traces models in Blender, under the lights that all scenery and icons share."""

import json
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from tools.art.camera import GAME_CAMERA, Camera
from tools.art.materials import Material, linear
from tools.art.model import Model, Vector
from tools.art.sheets import Frame

BLENDER_SCRIPT = Path(__file__).with_name("blender_script.py")
CAMERA_DISTANCE = 500.0


@dataclass(frozen=True)
class Sun:
    colour: str
    strength: float
    tilt: float  # From overhead, as for a camera.
    turn: float
    shadows: bool = True


@dataclass(frozen=True)
class Lamp:
    colour: str
    watts: float
    position: Vector
    radius: float = 0.5


@dataclass(frozen=True)
class Lighting:
    sky: str = "c4cce0"
    sky_strength: float = 0.65
    suns: tuple[Sun, ...] = (Sun("fff2dc", 3.0, 42, -5), Sun("b0c8ff", 1.2, 65, 190, shadows=False))
    lamps: tuple[Lamp, ...] = ()


NEUTRAL_LIGHT = Lighting()


@dataclass(frozen=True)
class Shot:
    model: Model
    camera: Camera = GAME_CAMERA
    lighting: Lighting = NEUTRAL_LIGHT
    size: tuple[int, int] | None = None  # Centred on the camera's target; None fits the model.
    margin: int = 4  # Pixels around a fitted model; leave more for a ground shadow.
    ground_shadow: bool = False  # Keeps the shadow cast on z = 0 in the alpha channel.
    samples: int = 32


def render(shots: Sequence[Shot]) -> list[Frame]:
    """One frame for each shot. Starting Blender takes a second, so pass many at once."""
    windows = [_window(shot) for shot in shots]
    with tempfile.TemporaryDirectory() as folder:
        scenes = [Path(folder, f"{number}.json") for number in range(len(shots))]
        for scene, shot, window in zip(scenes, shots, windows, strict=True):
            scene.write_text(json.dumps(_describe(shot, window)))
        command = ["blender", "-b", "--python-exit-code", "1", "-P", str(BLENDER_SCRIPT), "--", folder]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        return [
            Frame(Image.open(scene.with_suffix(".png")).convert("RGBA"), left, top)
            for scene, (left, top, _, _) in zip(scenes, windows, strict=True)
        ]


def _window(shot: Shot) -> tuple[int, int, int, int]:
    """Left, top, width and height of the picture, relative to the anchor."""
    if shot.size:
        width, height = shot.size
        return -(width // 2), -(height // 2), width, height
    points = shot.camera.project(np.vstack([mesh.vertices for mesh in shot.model.meshes]))[:, :2]
    left, top = (int(edge) - shot.margin for edge in np.floor(points.min(axis=0)))
    right, bottom = (int(edge) + shot.margin for edge in np.ceil(points.max(axis=0)))
    return left, top, right - left, bottom - top


def _describe(shot: Shot, window: tuple[int, int, int, int]) -> dict[str, object]:
    left, top, width, height = window
    camera, lighting = shot.camera, shot.lighting
    middle = np.array([left + width / 2, top + height / 2, 0]) / camera.pixels_per_foot
    return {
        "size": (width, height),
        "samples": shot.samples,
        "ground_shadow": shot.ground_shadow,
        "camera": {
            "position": ((middle - (0, 0, CAMERA_DISTANCE)) @ camera.axes + camera.target).tolist(),
            "tilt": camera.tilt,
            "turn": camera.turn,
            "span": max(width, height) / camera.pixels_per_foot,
        },
        "sky": {"colour": linear(lighting.sky), "strength": lighting.sky_strength},
        "suns": [_with_linear_colour(sun) for sun in lighting.suns],
        "lamps": [_with_linear_colour(lamp) for lamp in lighting.lamps],
        "surfaces": _surfaces(shot.model),
    }


def _with_linear_colour(thing: Sun | Lamp | Material) -> dict[str, object]:
    return asdict(thing) | {"colour": linear(thing.colour)}


def _surfaces(model: Model) -> list[dict[str, object]]:
    """Meshes merged by look, because Blender is slow with thousands of objects."""
    merged: dict[tuple[Material, bool], tuple[list[Vector], list[list[int]]]] = {}
    for mesh in model.meshes:
        vertices, triangles = merged.setdefault((mesh.material, mesh.smooth), ([], []))
        triangles += (mesh.triangles + len(vertices)).tolist()
        vertices += mesh.vertices.round(4).tolist()
    return [
        {"material": _with_linear_colour(material), "smooth": smooth, "vertices": points, "triangles": faces}
        for (material, smooth), (points, faces) in merged.items()
    ]
