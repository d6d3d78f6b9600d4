"""The solids that everything is modelled from. Each is built around the origin."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from tools.art.materials import Material
from tools.art.model import Floats, Mesh, Model, Vector, unit


def loft(material: Material, rings: Floats, *, smooth: bool = True, closed: bool = True) -> Model:
    """A skin over rings of points, shaped (rings, points, 3): a capped solid if closed, else a sheet."""
    count, sides, _ = rings.shape
    grid = np.arange(count * sides).reshape(count, sides)
    vertices = rings.reshape(-1, 3)
    if closed:
        grid = np.hstack([grid, grid[:, :1]])
    a, b, c, d = grid[:-1, :-1], grid[:-1, 1:], grid[1:, 1:], grid[1:, :-1]
    triangles = [np.stack(corners, axis=-1).reshape(-1, 3) for corners in ((a, b, c), (a, c, d))]
    if closed:
        for end in (rings[0][::-1], rings[-1]):
            # Caps have vertices of their own so that their rims stay sharp.
            rim = len(vertices) + np.arange(sides)
            triangles.append(np.stack([rim, np.roll(rim, -1), np.full(sides, rim[-1] + 1)], axis=-1))
            vertices = np.vstack([vertices, end, end.mean(axis=0)])
    return Model((Mesh(vertices, np.vstack(triangles), material, smooth),))


def lathe(
    material: Material,
    profile: Sequence[tuple[float, float]],
    *,
    sides: int = 12,
    pleat: float = 0.0,
    smooth: bool = True,
) -> Model:
    """A profile of (radius, height) spun about Z. `pleat` pushes every other side out by that share."""
    angles = np.linspace(0, 2 * np.pi, sides, endpoint=False)
    reach = 1 + pleat * (np.arange(sides) % 2)
    circle = np.stack([np.cos(angles) * reach, np.sin(angles) * reach, np.zeros(sides)], axis=-1)
    rings = np.array([circle * radius + (0, 0, height) for radius, height in profile])
    return loft(material, rings, smooth=smooth)


def ball(material: Material, radii: float | Vector, *, sides: int = 12) -> Model:
    latitudes = np.linspace(0.02, np.pi - 0.02, sides // 2 + 2)
    sphere = lathe(material, [(np.sin(angle), -np.cos(angle)) for angle in latitudes], sides=sides)
    return sphere.stretched(*np.broadcast_to(radii, 3))


def rock(material: Material, radii: float | Vector, seed: int, *, rough: float = 0.18) -> Model:
    """A faceted lump; the same seed gives the same lump."""
    latitudes, angles = np.meshgrid(np.linspace(0.35, np.pi - 0.35, 5), np.arange(7) * 2 * np.pi / 7)
    sphere = np.stack(
        [np.sin(latitudes) * np.cos(angles), np.sin(latitudes) * np.sin(angles), -np.cos(latitudes)]
    ).T
    lumps = np.random.default_rng(seed).uniform(-rough, rough, sphere.shape)
    return loft(material, (sphere + lumps) * radii, smooth=False)


def box(material: Material, size: Vector, *, bevel: float = 0.04) -> Model:
    x, y, z = (length / 2 for length in size)
    cut = min(bevel, x * 0.9, y * 0.9, z * 0.9)

    def ring(inset: float, height: float) -> list[Vector]:
        wide, deep = x - inset, y - inset
        half = [(wide, cut - y), (wide, y - cut), (x - cut, deep), (cut - x, deep)]
        return [(side * across, side * along, height) for side in (1, -1) for across, along in half]

    rings = [ring(cut, -z), ring(0, cut - z), ring(0, z - cut), ring(cut, z)]
    return loft(material, np.array(rings), smooth=False)


def tube(
    material: Material, path: Sequence[Vector], radii: float | Sequence[float], *, sides: int = 8
) -> Model:
    """A rope, horn or limb along a path. The radii are spread evenly from its start to its end."""
    points = np.array(path, dtype=float)
    given = np.atleast_1d(radii)
    widths = np.interp(np.linspace(0, 1, len(points)), np.linspace(0, 1, len(given)), given)
    headings = unit(np.gradient(points, axis=0))
    angles = np.linspace(0, 2 * np.pi, sides, endpoint=False)[:, None]
    across = np.eye(3)[np.abs(headings[0]).argmin()]
    rings = []
    for point, heading, width in zip(points, headings, widths, strict=True):
        # Carrying `across` from ring to ring keeps the tube from twisting.
        across = unit(across - heading * (across @ heading))
        rings.append(point + width * (np.cos(angles) * across + np.sin(angles) * np.cross(heading, across)))
    return loft(material, np.array(rings))


def curve(*controls: Vector, steps: int = 8) -> list[Vector]:
    """Points along the Bezier curve from the first control point to the last."""
    share = np.linspace(0, 1, steps)[:, None]
    layers = [np.array(control) + 0 * share for control in controls]
    while len(layers) > 1:
        layers = [near + (far - near) * share for near, far in pairwise(layers)]
    return [(x, y, z) for x, y, z in layers[0]]


def plate(
    material: Material, outline: Sequence[tuple[float, float]], thickness: float, *, face: float = 1.0
) -> Model:
    """An (x, z) outline, all visible from its middle, thickened along Y.

    `face` is the share of it that stays flat: 1 is a slab, 0 is a blade with a sharp edge all round.
    """
    edge = np.array([(x, 0.0, z) for x, z in outline])
    flat = edge.mean(axis=0) * (1 - face) + edge * face
    depth = np.array([0, thickness / 2, 0])
    return loft(material, np.array([flat + depth, edge, flat - depth]), smooth=False)
