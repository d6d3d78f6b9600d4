"""Paints a model as one outlined frame."""

from dataclasses import dataclass

import numpy as np
from PIL import Image

from tools.art.actors.raster import FAR, corner_weights, rasterise
from tools.art.actors.shading import TO_KEY, Patches, shade, traits
from tools.art.camera import Camera
from tools.art.model import Floats, Mesh, Model, unit
from tools.art.sheets import Frame

SUPERSAMPLE = 2
INK = np.array([0.07, 0.055, 0.05])
# Sizes below are in supersampled pixels.
OUTLINE = 2
INKED_STEP = 11  # A step in depth larger than this gets a line.
CREASE_REACH = 6
SHADOW_BIAS = 3.0
NO_HOLDOUT = Model()


@dataclass(frozen=True)
class Figure:
    """A model flattened into arrays of triangles once, to be painted from any side."""

    corners: Floats
    normals: Floats  # At each corner.
    tints: Floats  # At each corner.
    traits: Floats
    painted: int  # Triangles from this one on only hide and shade the others.

    @classmethod
    def of(cls, model: Model, holdout: Model = NO_HOLDOUT) -> "Figure":
        meshes = (model + holdout).meshes
        counts = [len(mesh.triangles) for mesh in meshes]
        return cls(
            corners=np.vstack([mesh.vertices[mesh.triangles] for mesh in meshes]),
            normals=np.vstack([_corner_normals(mesh) for mesh in meshes]),
            tints=np.vstack([_corner_tints(mesh) for mesh in meshes]),
            traits=np.repeat([traits(mesh.material) for mesh in meshes], counts, axis=0),
            painted=sum(counts[: len(model.meshes)]),
        )


def _corner_normals(mesh: Mesh) -> Floats:
    first, second, third = mesh.vertices[mesh.triangles.T]
    faces = np.cross(second - first, third - first)[:, None].repeat(3, axis=1)
    if not mesh.smooth:
        return unit(faces)
    sums = np.zeros_like(mesh.vertices)
    np.add.at(sums, mesh.triangles, faces)
    return unit(sums)[mesh.triangles]


def _corner_tints(mesh: Mesh) -> Floats:
    """Mottling belongs to vertices, so that it does not swim as the body moves."""
    noise = np.sin(mesh.triangles**2 * 12.9898)
    return np.asarray(1 + mesh.material.mottle * noise)


def paint(figure: Figure, camera: Camera, *, dyed: bool = False) -> Frame:
    corners = camera.project(figure.corners.reshape(-1, 3)).reshape(-1, 3, 3)
    extent = corners[: figure.painted, :, :2].reshape(-1, 2)
    left, top = (int(edge) - OUTLINE for edge in np.floor(extent.min(axis=0)))
    width, height = (int(edge) + OUTLINE for edge in np.ceil(extent.max(axis=0)) - (left, top))
    corners = (corners - (left, top, 0)) * SUPERSAMPLE
    depth, owner = rasterise(corners, width * SUPERSAMPLE, height * SUPERSAMPLE)

    solid = (owner >= 0) & (owner < figure.painted)
    rows, columns = solid.nonzero()
    triangle = owner[solid]
    points = np.stack([columns + 0.5, rows + 0.5, depth[solid]], axis=1)
    weights = corner_weights(corners[triangle], points)
    normals = unit(np.einsum("pc,pcx->px", weights, figure.normals[triangle]) @ camera.axes.T)
    # Mirrored meshes and the backs of sheets are wound the other way.
    winding = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])[:, 2]
    normals *= -np.sign(winding[triangle, None])
    surface = figure.traits[triangle]
    surface[:, :3] *= (weights * figure.tints[triangle]).sum(axis=1, keepdims=True)
    patches = Patches(surface, normals, _sunlit(corners, points + normals * 2), _exposed(depth, points))

    picture = np.zeros((*depth.shape, 4))
    picture[solid, :3], picture[solid, 3] = shade(patches, dyed=dyed), 1
    _draw_lines(picture, depth, np.where(solid, depth, FAR))
    image = Image.fromarray((picture * 255).round().astype(np.uint8))
    return Frame(image.reduce(SUPERSAMPLE), left, top)


def _sunlit(corners: Floats, points: Floats) -> Floats:
    """Looks each point up in a half-size depth map drawn from the key light."""
    across = unit(np.cross(TO_KEY, (0, 1, 0)))
    view = np.array([across, np.cross(TO_KEY, across), -TO_KEY]).T / SUPERSAMPLE
    seen = (corners.reshape(-1, 3) @ view).reshape(-1, 3, 3)
    origin = seen.min(axis=(0, 1)) - 3
    width, height, _ = (seen.max(axis=(0, 1)) - origin + 4).astype(int)
    nearest, _ = rasterise(seen - origin, width, height)
    x, y, distance = (points @ view - origin).T
    taps = [
        nearest[(y + down).astype(int), (x + right).astype(int)] > distance - SHADOW_BIAS
        for right in (-0.5, 0.5)
        for down in (-0.5, 0.5)
    ]
    return np.asarray(np.mean(taps, axis=0))


def _exposed(depth: Floats, points: Floats) -> Floats:
    """A point is in a crease when what lies on either side of it is nearer, taken together."""
    padded = np.pad(depth, CREASE_REACH, constant_values=FAR)
    x, y = points[:, :2].T.astype(int) + CREASE_REACH
    hollow = np.zeros(len(points))
    for right, down in (np.array([(1, 0), (0, 1), (0.5, 0.5), (0.5, -0.5)]) * CREASE_REACH).astype(int):
        sides = np.array([padded[y + down, x + right], padded[y - down, x - right]])
        hollow += ((points[:, 2] - sides).clip(-12, 14).sum(axis=0) / 12).clip(0, 1)
    return 1 - 0.17 * hollow


def _draw_lines(picture: Floats, depth: Floats, painted_depth: Floats) -> None:
    """Darkens whatever lies just behind an edge, and rings the whole figure with ink."""
    nearest = _spread(painted_depth)
    picture[depth - nearest > INKED_STEP, :3] *= 0.35
    for _ in range(OUTLINE - 1):
        nearest = _spread(nearest)
    picture[(painted_depth == FAR) & (depth - nearest > INKED_STEP)] = (*INK, 1)


def _spread(depth: Floats) -> Floats:
    padded = np.pad(depth, 1, constant_values=FAR)
    beside, above = np.minimum(padded[1:-1, :-2], padded[1:-1, 2:]), np.minimum(padded[:-2], padded[2:])
    nearest: Floats = np.minimum(depth, np.minimum(beside, above[:, 1:-1]))
    return nearest
