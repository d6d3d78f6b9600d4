"""Soft ground shadows. They are drawn rather than traced, which leaves no grain and no cut edge."""

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from tools.art.camera import GAME_CAMERA
from tools.art.model import Model
from tools.art.sheets import Frame

COLOUR = (14, 14, 30)
MARGIN = 24
CONTACT_HEIGHT = 1.0  # Whatever comes within this many feet of the ground darkens it.
AWAY_FROM_SUN = np.array([0.3, 0.95, 0])


def with_shadow(frame: Frame, model: Model, length: float) -> Frame:
    """`length` is feet of cast shadow for each foot of height."""
    triangles = np.vstack([mesh.vertices[mesh.triangles] for mesh in model.meshes])
    heights = triangles[..., 2:].clip(0)
    flat = triangles * (1, 1, 0)
    cast = GAME_CAMERA.project(flat + heights * length * AWAY_FROM_SUN)[..., :2]
    contact = GAME_CAMERA.project(flat[heights.min(axis=(1, 2)) < CONTACT_HEIGHT] * 1.12)[..., :2]

    corner = np.array((frame.left, frame.top))
    extent = np.vstack([cast.reshape(-1, 2), corner, corner + frame.image.size])
    left, top = (int(edge) - MARGIN for edge in extent.min(axis=0))
    right, bottom = (int(edge) + MARGIN for edge in extent.max(axis=0))
    darkness = Image.new("L", (right - left, bottom - top))
    for outlines, strength, blur in ((cast, 80, 3), (contact, 110, 6 if heights.max() > 2 else 2)):
        layer = Image.new("L", darkness.size)
        pen = ImageDraw.Draw(layer)
        for outline in outlines - (left, top):
            pen.polygon(outline.ravel().tolist(), strength)
        darkness = ImageChops.screen(darkness, layer.filter(ImageFilter.GaussianBlur(blur)))

    image = Image.new("RGBA", darkness.size, COLOUR)
    image.putalpha(darkness)
    image.alpha_composite(frame.image, (frame.left - left, frame.top - top))
    return Frame(image, left, top)
