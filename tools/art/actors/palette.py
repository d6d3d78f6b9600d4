"""Cuts a sheet down to a few dozen colours, which takes a third off its size on disk."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from PIL import Image

from tools.art.model import Floats, Indices
from tools.art.sheets import Animations, Frame

COLOURS = 40
REFINEMENTS = 6
SAMPLED_FRAMES = 40


def limited(animations: Animations) -> Animations:
    frames = list(dict.fromkeys(frame for rows in animations.values() for row in rows for frame in row))
    palette = _choose(frames[:: max(1, len(frames) // SAMPLED_FRAMES)])
    repainted = {frame: _repaint(frame, palette) for frame in frames}
    return {name: [[repainted[frame] for frame in row] for row in rows] for name, rows in animations.items()}


def _choose(frames: Sequence[Frame]) -> Floats:
    """K-means over distinct colours, not over pixels, so that an eye counts as well as a cloak."""
    pixels = np.vstack([np.asarray(frame.image).reshape(-1, 4) for frame in frames])
    rounded, counts = np.unique(pixels[pixels[:, 3] == 255, :3] // 4, axis=0, return_counts=True)
    colours, weights = rounded * 4.0 + 2, counts**0.7
    palette = colours[[counts.argmax()]]
    while len(palette) < COLOURS:
        error = ((colours - palette[_nearest(colours, palette)]) ** 2).sum(axis=1)
        palette = np.vstack([palette, colours[(error * weights**0.5).argmax()]])
    for _ in range(REFINEMENTS):
        nearest = _nearest(colours, palette)
        for index in np.unique(nearest):
            palette[index] = np.average(colours[nearest == index], axis=0, weights=weights[nearest == index])
    return np.asarray(palette)


def _nearest(colours: Floats, palette: Floats) -> Indices:
    nearest: Indices = ((palette**2).sum(axis=1) - 2 * colours @ palette.T).argmin(axis=1)
    return nearest


def _repaint(frame: Frame, palette: Floats) -> Frame:
    pixels = np.array(frame.image)
    shown = pixels[..., 3] > 100  # One sample in four is too faint to miss.
    pixels[shown, :3] = palette[_nearest(pixels[shown, :3].astype(float), palette)]
    pixels[~shown] = 0
    pixels[shown & (pixels[..., 3] < 255), 3] = 150
    return replace(frame, image=Image.fromarray(pixels))
