"""The painted look of actors: a warm key light, a cool rim, deep creases and bright metal."""

from dataclasses import astuple, dataclass

import numpy as np

from tools.art.materials import Material, linear, matte
from tools.art.model import Floats, unit

DYE = matte("ff00ff")
DARK_DYE = matte("a000a0")

# Directions are in the camera's terms: right, down and away. The key stands where the stage's sun does.
TO_KEY = unit(np.array([-0.52, -0.58, -0.62]))
_TO_RIM = unit(np.array([0.85, -0.35, 0.3]))
_KEY_GLINT = unit(TO_KEY + np.array([0, 0, -1]))
_KEY = np.array([1.0, 0.9, 0.74])
_RIM = np.array([0.5, 0.68, 0.95])
_SKY = np.array([0.46, 0.5, 0.6])
_EARTH = np.array([0.24, 0.19, 0.18])


@dataclass(frozen=True)
class Patches:
    """The visible surface, one row for each pixel."""

    traits: Floats
    normals: Floats
    sunlit: Floats  # 0 in shadow, 1 in the key light.
    exposed: Floats  # 0 deep in a crease, 1 in the open.


def traits(material: Material) -> tuple[float, ...]:
    _, roughness, metallic, glow, *_ = astuple(material)
    return *linear(material.colour), roughness, metallic, glow, material in (DYE, DARK_DYE)


def shade(patches: Patches, *, dyed: bool) -> Floats:
    """The sRGB colour of each patch, from 0 to 1."""
    colour = patches.traits[:, :3]
    roughness, metallic, glow, dyeable = patches.traits[:, 3:].T[:, :, None]
    normals, sunlit, exposed = patches.normals, patches.sunlit[:, None], patches.exposed[:, None]
    upward, facing = 0.5 - 0.5 * normals[:, 1:2], np.abs(normals[:, 2:])

    key = _ramp(normals @ TO_KEY, -0.1, 0.85) * sunlit
    rim = _ramp(normals @ _TO_RIM, 0.25, 0.8) * exposed
    light = (_EARTH + (_SKY - _EARTH) * upward) * exposed + _KEY * key * (0.5 + 0.4 * exposed) + _RIM * rim
    # Metal mirrors a bright sky above a dark horizon, which is what tells it from grey cloth.
    light *= 1 + metallic * (1.1 * _ramp(upward[:, 0], 0.5, 0.85) - 0.75)
    glint = _ramp(normals @ _KEY_GLINT, 0.9, 0.99) * sunlit * (0.85 - roughness).clip(0)
    lit = colour * light + glint * (0.3 + colour * metallic * 1.6) + 0.035 * rim * _RIM
    lit = np.where(glow > 0, colour * glow * (0.45 + 0.75 * facing**2), lit)

    if dyed:
        # The game recolours whatever has both more red and more blue than green.
        magenta = colour * light.mean(axis=1, keepdims=True) * 0.85
        lit[:, 1] = np.maximum(lit[:, 1], np.minimum(lit[:, 0], lit[:, 2]))
        lit = np.where(dyeable > 0, magenta, lit)
    srgb: Floats = lit.clip(0, 1) ** (1 / 2.2)
    return srgb


def _ramp(values: Floats, low: float, high: float) -> Floats:
    share: Floats = ((values - low) / (high - low)).clip(0, 1)[:, None]
    return share * share * (3 - 2 * share)
