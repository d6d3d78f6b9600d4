"""Cuts a terrain into the sixteen overlapping pieces that the game lays on a map."""

import numpy as np
from PIL import Image, ImageDraw

from tools.art.places import patterns
from tools.art.places.patterns import OVERSAMPLE, REPEAT, TILE_HEIGHT, TILE_WIDTH, Field, fade, noise
from tools.art.places.terrains import Terrain
from tools.art.sheets import Frame

# A piece is twice the size of a tile, to hold what spills over.
PIECE_X, PIECE_Y = patterns.map_position(2 * TILE_WIDTH, 2 * TILE_HEIGHT, -TILE_WIDTH, -TILE_HEIGHT)
# Coarse enough to compress well, and too fine for the eye to notice.
SHADES = 48
ALPHA_STEP = 17


def pieces(terrain: Terrain) -> list[Frame]:
    """One for each cell of the repeat, row by row."""
    painting = Image.fromarray(terrain.paint().clip(0, 255).astype(np.uint8)).reduce(OVERSAMPLE)
    colour = np.asarray(painting.quantize(SHADES, kmeans=1).convert("RGB"))
    fraying = 0.6 * noise(50, 0.5) + 0.4 * noise(51, 0.1, detail=0.3)
    frames = []
    for y, x in np.ndindex(REPEAT, REPEAT):
        left, top = (x - y - 2) * TILE_WIDTH // 2, (x + y - 1) * TILE_HEIGHT // 2
        rows = np.arange(top, top + 2 * TILE_HEIGHT)[:, None] % patterns.HEIGHT
        columns = np.arange(left, left + 2 * TILE_WIDTH) % patterns.WIDTH
        cover = _cover(terrain, fraying[rows, columns])
        alpha = np.asarray(Image.fromarray((cover * 255).astype(np.uint8)).reduce(OVERSAMPLE))
        alpha = alpha // ALPHA_STEP * ALPHA_STEP
        paint = colour[rows[::OVERSAMPLE] // OVERSAMPLE, columns[::OVERSAMPLE] // OVERSAMPLE]
        image = Image.fromarray(np.dstack([paint * (alpha > 0)[..., None], alpha]))
        frames.append(Frame(image, -image.width // 2, -image.height // 2))
    return frames


def diamond(piece: Frame) -> Frame:
    """The piece without its spill."""
    mask = Image.new("L", piece.image.size)
    corners = [(x - piece.left, y - piece.top) for x, y in ((-66, 0), (0, -32), (66, 0), (0, 33))]
    ImageDraw.Draw(mask).polygon(corners, 255)
    return Frame(Image.composite(piece.image, Image.new("RGBA", mask.size), mask), piece.left, piece.top)


def _cover(terrain: Terrain, fraying: Field) -> Field:
    diamond = fade(np.maximum(abs(PIECE_X), abs(PIECE_Y)), 0.545, 0.535)
    if terrain.built:
        return diamond
    # Spilling furthest from the middle of each side rounds off the steps of a slanting border.
    distance = (abs(PIECE_X) ** 2.3 + abs(PIECE_Y) ** 2.3) ** (1 / 2.3)
    reach = 0.79 + 0.6 * (fraying - 0.5).clip(-0.28, 0.28)
    return np.maximum(diamond, fade(distance - reach, terrain.feather, -terrain.feather))
