"""The light and colours that make one land into two pictures."""

from dataclasses import dataclass

from tools.art.stage import Lighting, Sun


@dataclass(frozen=True)
class Hour:
    zenith: str
    horizon: str
    mist: str
    glow: str  # What spreads from behind the demon's mountain.
    glow_heart: str
    cloud: str
    lighting: Lighting
    shade: float  # How much the left side is darkened for the game's text.
    bells_rung: bool


DUSK = Hour(
    zenith="0b1028",
    horizon="47406e",
    mist="4a4c7c",
    glow="e0281c",
    glow_heart="ffa040",
    cloud="17142c",
    lighting=Lighting(
        "5868b0",
        0.5,
        (Sun("ff5030", 5.0, 78, -118), Sun("8ca4ff", 0.8, 48, 55)),
    ),
    shade=0.8,
    bells_rung=False,
)
DAWN = Hour(
    zenith="35649c",
    horizon="f4bc8c",
    mist="a898a0",
    glow="ffb038",
    glow_heart="fff6d0",
    cloud="b08488",
    lighting=Lighting(
        "a8b4d8",
        0.65,
        (Sun("ffc060", 7.0, 68, -108), Sun("ffd8a8", 1.1, 55, -25)),
    ),
    shade=0.78,
    bells_rung=True,
)

PICTURES = {"title": DUSK, "ending": DAWN}
