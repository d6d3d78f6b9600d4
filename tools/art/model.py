"""Models: immutable triangle meshes that are moved, turned and added together.

Lengths are feet and angles are degrees. Z is up, +X is the map's +x (down-right on screen) and
-Y is the map's +y (down-left), because the map's axes are left-handed.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from tools.art.materials import Material

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]
Vector = tuple[float, float, float]


def rotation(x: float = 0, y: float = 0, z: float = 0) -> Floats:
    """The 4x4 matrix that turns about X, then Y, then Z."""
    matrix = np.eye(4)
    for angle, (first, second) in ((x, (1, 2)), (y, (2, 0)), (z, (0, 1))):
        turn = np.eye(4)
        turn[first, first] = turn[second, second] = np.cos(np.radians(angle))
        turn[second, first] = np.sin(np.radians(angle))
        turn[first, second] = -turn[second, first]
        matrix = turn @ matrix
    return matrix


def translation(x: float = 0, y: float = 0, z: float = 0) -> Floats:
    matrix = np.eye(4)
    matrix[:3, 3] = x, y, z
    return matrix


def unit(vectors: Floats) -> Floats:
    """Each vector along the last axis, scaled to length one."""
    lengths = np.sqrt(np.einsum("...i,...i->...", vectors, vectors))
    scaled: Floats = vectors / np.maximum(lengths, 1e-12)[..., None]
    return scaled


@dataclass(frozen=True, eq=False)
class Mesh:
    vertices: Floats
    triangles: Indices
    material: Material
    smooth: bool


@dataclass(frozen=True, eq=False)
class Model:
    meshes: tuple[Mesh, ...] = ()

    def __add__(self, other: "Model") -> "Model":
        return Model(self.meshes + other.meshes)

    def transformed(self, matrix: Floats) -> "Model":
        turn, shift = matrix[:3, :3].T, matrix[:3, 3]
        return Model(tuple(replace(mesh, vertices=mesh.vertices @ turn + shift) for mesh in self.meshes))

    def moved(self, x: float = 0, y: float = 0, z: float = 0) -> "Model":
        return self.transformed(translation(x, y, z))

    def turned(self, x: float = 0, y: float = 0, z: float = 0) -> "Model":
        """Turned around the origin: about X, then Y, then Z."""
        return self.transformed(rotation(x, y, z))

    def scaled(self, factor: float) -> "Model":
        return self.stretched(factor, factor, factor)

    def stretched(self, x: float = 1, y: float = 1, z: float = 1) -> "Model":
        return self.transformed(np.diag([x, y, z, 1.0]))

    def paired(self) -> "Model":
        """This model together with its mirror image across X."""
        return self + self.stretched(x=-1)

    def faceted(self) -> "Model":
        return Model(tuple(replace(mesh, smooth=False) for mesh in self.meshes))


def group(models: Iterable[Model]) -> Model:
    return Model(tuple(mesh for model in models for mesh in model.meshes))
