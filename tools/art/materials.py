"""What surfaces are made of. Colours are sRGB hex strings such as "b9c3cf"."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Material:
    colour: str
    roughness: float = 0.85
    metallic: float = 0.0
    glow: float = 0.0
    mottle: float = 0.0  # How far blotches stray from the colour, 0 to 1.
    grain: tuple[float, float, float] = (1.0, 1.0, 1.0)  # Blotches per foot along each axis.


def matte(colour: str) -> Material:
    return Material(colour)


def glossy(colour: str) -> Material:
    return Material(colour, roughness=0.3)


def metal(colour: str) -> Material:
    return Material(colour, roughness=0.38, metallic=0.65)


def glowing(colour: str, strength: float = 1.5) -> Material:
    return Material(colour, glow=strength)


def mottled(colour: str, mottle: float = 0.4, grain: float = 1.0) -> Material:
    return Material(colour, mottle=mottle, grain=(grain, grain, grain))


def linear(colour: str) -> tuple[float, float, float]:
    """The colour as amounts of light, which is what renderers add and multiply."""
    red, green, blue = ((channel / 255) ** 2.2 for channel in bytes.fromhex(colour))
    return red, green, blue


STEEL = metal("b9c3cf")
IRON = metal("5d626e")
GOLD = metal("e8b040")
BRONZE = metal("b07a3a")
LEATHER = matte("6b4428")
WOOD = Material("7d5430", mottle=0.35, grain=(5.0, 5.0, 0.8))
BONE = matte("e6dcc0")
SOOT = matte("17161a")
