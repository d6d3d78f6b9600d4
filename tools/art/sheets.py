"""Packs frames into a sprite sheet: a palette PNG and the JSON that says where each frame is."""

import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

ASSETS = Path(__file__).parents[2] / "assets"
SPRITES = ASSETS / "sprites"


@dataclass(frozen=True, eq=False)
class Frame:
    """An RGBA picture, and where its top-left corner lies relative to the anchor."""

    image: Image.Image
    left: int
    top: int

    def trimmed(self) -> "Frame":
        bounds = self.image.getbbox()
        if bounds is None:
            return Frame(Image.new("RGBA", (1, 1)), 0, 0)
        return Frame(self.image.crop(bounds), self.left + bounds[0], self.top + bounds[1])


Animations = Mapping[str, Sequence[Sequence[Frame]]]


def write_sheet(path: Path, animations: Animations, *, palette: bool = True, **extra: object) -> None:
    """Writes `path`.png and `path`.json. A frame that is listed several times is stored once."""
    trimmed = {frame: frame.trimmed() for rows in animations.values() for row in rows for frame in row}
    corners, size = _shelve(list(trimmed.values()))
    atlas = Image.new("RGBA", size)
    for frame, corner in corners.items():
        atlas.paste(frame.image, corner)
    entries = {key: [*corners[cut], *cut.image.size, cut.left, cut.top] for key, cut in trimmed.items()}
    index = {name: [[entries[frame] for frame in row] for row in rows] for name, rows in animations.items()}
    write_picture(path, atlas, palette=palette)
    path.with_suffix(".json").write_text(json.dumps(extra | {"animations": index}, separators=(",", ":")))


def write_picture(path: Path, image: Image.Image, *, palette: bool = False) -> None:
    """Writes `path`.png. A palette makes it about a third of the size but bands soft gradients."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if palette:
        image = image.quantize(256, Image.Quantize.FASTOCTREE)
    image.save(path.with_suffix(".png"))


def _shelve(frames: Sequence[Frame]) -> tuple[dict[Frame, tuple[int, int]], tuple[int, int]]:
    """Lays frames out in shelves, tallest first, on a roughly square atlas."""
    area = sum(frame.image.width * frame.image.height for frame in frames)
    width = max(math.isqrt(area), *(frame.image.width for frame in frames))
    corners = {}
    x = y = bottom = 0
    for frame in sorted(frames, key=lambda frame: -frame.image.height):
        if x + frame.image.width > width:
            x, y = 0, bottom
        corners[frame] = x, y
        x += frame.image.width
        bottom = max(bottom, y + frame.image.height)
    return corners, (width, bottom)
