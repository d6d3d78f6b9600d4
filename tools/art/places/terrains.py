"""What each kind of ground looks like, and which overlaps which."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from tools.art.places.patterns import (
    Field,
    Stones,
    X,
    Y,
    brushed,
    coursed,
    crazed,
    fade,
    lit,
    mix,
    noise,
    ramp,
)


def mottle(seed: int) -> Field:
    """Gentle variation. Broad blotches stay faint, or the eye would find the repeat."""
    return (
        0.5 + 0.45 * (noise(seed, 0.6, detail=0.6) - 0.5) + 0.45 * (noise(seed + 1, 0.15, detail=0.3) - 0.5)
    )


def turf(*colours: str, blade: int) -> Field:
    return brushed(ramp(mottle(blade), *colours), 1, 110_000 // blade, (2, -blade), 0.085)


def earth(*colours: str, stones: float) -> Field:
    soil = brushed(ramp(mottle(3), *colours), 2, 2500, (26, 2), 0.035)
    gravel = crazed(4, 30)
    pebble = fade(gravel.inset, 0.012, 0.04) * (gravel.tone < stones)
    soil = mix(soil, colours[-1], pebble * 0.6)
    return lit(soil, noise(5, 0.2, detail=0.5) + pebble * 0.3, 3)


def field() -> Field:
    furrows = np.sin((Y + 0.08 * noise(6, 0.4)) * 2 * np.pi * 3)
    soil = earth("#483420", "#65492c", "#86663e", stones=0.04)
    return lit(mix(soil, "#35261a", fade(furrows, 0, -1) * 0.4), furrows, 1.2)


def paving(stones: Stones, joint: str, *colours: str, bevel: float = 0.05, wear: float = 1.0) -> Field:
    colour = ramp(0.55 * stones.tone + 0.9 * mottle(7) - 0.22, *colours)
    colour = brushed(colour, 3, 1500, (18, 3), 0.022 * wear)
    chips = fade(noise(8, 0.25, detail=0.7), 0.55, 0.62)
    colour = lit(colour, fade(stones.inset, 0, bevel) + 0.16 * wear * chips, 1.7)
    colour = mix(colour, joint, fade(stones.inset, 0.1, 0) * 0.3 * noise(9, 0.4).clip(0, 1))
    return mix(colour, joint, fade(stones.inset, bevel * 0.4, bevel * 0.1) * 0.85)


def flags(rows: int, columns: int, *colours: str) -> Field:
    return paving(coursed(rows, rows, columns, wobble=0.045), *colours)


def rubble(count: int, *colours: str) -> Field:
    return paving(crazed(count, count, disorder=0.75), *colours, bevel=0.055)


def bedrock(seed: int, *colours: str) -> Field:
    plates = crazed(seed, 6, wobble=0.06)
    colour = brushed(ramp(0.2 * plates.tone + mottle(seed) - 0.1, *colours), 4, 2000, (22, 2), 0.035)
    crack = fade(plates.inset, 0.035, 0) * fade(noise(seed, 0.5), 0.35, 0.6)
    ledges = sum(fade(noise(seed + 2, 0.5, detail=0.5), level, level + 0.04) for level in (0.35, 0.5, 0.65))
    return lit(mix(colour, colours[0], crack * 0.8), ledges * 0.35 - crack * 0.7, 1.3)


def boards(*colours: str) -> Field:
    planks = coursed(10, 16, 3)
    grain = noise(11, 0.9, 0.025, detail=0.2)
    colour = ramp(0.42 * planks.tone + 0.38 * grain + 0.3 * mottle(12) - 0.05, *colours)
    colour = lit(colour, fade(planks.inset, 0, 0.025), 0.7)
    return mix(colour, "#2a1a12", fade(planks.inset, 0.016, 0.003) * 0.7)


def polished(vein: str, *colours: str) -> Field:
    squares = coursed(13, 4, 4, stagger=0)
    chequer = (np.floor(X) + np.floor(Y)) % 2
    colour = ramp(0.4 * chequer + 0.15 * squares.tone + 0.5 * mottle(14), *colours)
    seams = np.where(chequer, noise(15, 1.1, 0.5, 0.4), noise(16, 0.5, 1.1, 0.4))
    colour = mix(colour, vein, fade(abs(seams - 0.5), 0.035, 0) * 0.3 * noise(17, 0.5).clip(0, 1))
    return mix(lit(colour, fade(squares.inset, 0, 0.03), 0.6), vein, fade(squares.inset, 0.016, 0.006) * 0.7)


def carpet() -> Field:
    x, y = X % 1 - 0.5, Y % 1 - 0.5
    rosette = np.hypot(x, y) * (1 + 0.16 * np.cos(4 * np.arctan2(y, x)))
    colour = ramp(0.6 * mottle(18) + 0.4 * noise(19, 0.02), "#591622", "#842630", "#a63c3a")
    colour = mix(colour, "#3a1c34", fade(rosette, 0.34, 0.32) * 0.45)
    thread = np.maximum(fade(abs(rosette - 0.4), 0.03, 0.012), fade(rosette, 0.11, 0.09))
    return mix(colour, "#cf9c4c", thread * 0.45)


def silk() -> Field:
    colour = bedrock(20, "#605c64", "#86828a", "#a8a6b0")
    for count in (5, 8, 13):
        strands = fade(crazed(count, count, wobble=0.01).inset, 0.014, 0.002)
        colour = mix(colour, "#d4d4e2", strands * 0.42 * noise(count, 0.5).clip(0, 1))
    return colour


def snow() -> Field:
    drifts = noise(21, 0.45, 0.9, detail=0.12)
    colour = ramp(0.6 * mottle(22) + 0.4 * drifts, "#b4c6e0", "#d6e2f0", "#eef3f8")
    colour = brushed(lit(colour, drifts, 4), 5, 1200, (30, 4), 0.012)
    return mix(colour, "#ffffff", fade(noise(23, 0.02), 0.95, 1.1))


def ice() -> Field:
    floes = crazed(24, 4)
    colour = ramp(
        0.2 * floes.tone + 0.5 * mottle(25) + 0.3 * noise(26, 1, 0.2), "#5c94bc", "#8cbcd8", "#c4e2ee"
    )
    colour = mix(colour, "#4c80ac", fade(crazed(27, 7).inset, 0.03, 0) * 0.25)
    return mix(colour, "#f0faff", fade(floes.inset, 0.02, 0) * 0.75 * noise(28, 0.5).clip(0, 1))


def water(*colours: str) -> Field:
    colour = brushed(ramp(mottle(29), *colours), 6, 900, (44, 0), 0.04)
    swell = noise(30, 0.55, 0.16, detail=0.08)
    glints = fade(abs(swell - 0.68), 0.035, 0) * fade(noise(31, 0.3), 0.45, 0.75)
    return mix(lit(colour, swell, 1.6), "#c8ecec", glints * 0.5)


def lava(*colours: str) -> Field:
    crust = crazed(32, 7, wobble=0.08)
    flow = noise(33, 0.4, detail=0.3)
    return ramp(0.6 * fade(crust.inset, 0.07, 0) * flow + 0.3 * flow + 0.18 * crust.tone + 0.12, *colours)


def chasm() -> Field:
    return ramp(mottle(34), "#09080d", "#0b0a10", "#0e0d14")


@dataclass(frozen=True)
class Terrain:
    paint: Callable[[], Field]
    built: bool = False  # a laid floor ends in a straight edge; anything else frays
    feather: float = 0.035  # Tiles over which a frayed edge fades.


# Lowest first: each terrain spills over those before it.
TERRAINS = {
    "chasm": Terrain(chasm),
    "lava": Terrain(partial(lava, "#681410", "#b02c10", "#e85c14", "#fc9c28", "#ffe070")),
    "crust": Terrain(partial(lava, "#1c1012", "#301414", "#501814", "#a02c10", "#e86018"), feather=0.2),
    "water": Terrain(partial(water, "#1c4a64", "#28687e", "#3c8894")),
    "shallows": Terrain(partial(water, "#407c84", "#60948c", "#88a894"), feather=0.2),
    "ice": Terrain(ice),
    "basalt": Terrain(partial(rubble, 7, "#221618", "#48424c", "#625a64", "#7e7278")),
    "ash": Terrain(partial(earth, "#40383c", "#584c4e", "#746462", stones=0.08)),
    "cave": Terrain(partial(bedrock, 40, "#544a4c", "#7c706c", "#a09284")),
    "scree": Terrain(partial(earth, "#626c80", "#8892a4", "#b4becc", stones=0.3)),
    "flagstone": Terrain(partial(flags, 8, 6, "#38322e", "#6c6660", "#8c8478", "#a89c88"), built=True),
    "slabs": Terrain(partial(flags, 6, 5, "#28322a", "#566260", "#727e78", "#929a8c"), built=True),
    "dirt": Terrain(partial(earth, "#6c5236", "#927450", "#b49870", stones=0.06)),
    "sand": Terrain(partial(earth, "#9c8058", "#b89c6c", "#d0b888", stones=0.03), feather=0.12),
    "field": Terrain(field),
    "cobble": Terrain(partial(rubble, 13, "#494034", "#706c68", "#908878", "#b0a28a")),
    "grass": Terrain(partial(turf, "#3c642e", "#5e8638", "#8ca648", blade=15)),
    "moss": Terrain(partial(turf, "#2c4c30", "#446a36", "#68843e", blade=10), feather=0.16),
    "meadow": Terrain(partial(turf, "#62682e", "#8c8c3c", "#b4a852", blade=16), feather=0.08),
    "lichen": Terrain(partial(turf, "#34504c", "#486c60", "#688870", blade=8), feather=0.2),
    "snow": Terrain(snow),
    "silk": Terrain(silk, feather=0.2),
    "sandstone": Terrain(partial(flags, 7, 6, "#74583c", "#ac8c62", "#c4a678", "#d8c094"), built=True),
    "marble": Terrain(partial(polished, "#68687c", "#9c9cac", "#c0bec4", "#dcd8d2"), built=True),
    "inlay": Terrain(partial(polished, "#c4a058", "#222842", "#343e60", "#48587c"), built=True),
    "planks": Terrain(partial(boards, "#5c3a22", "#8c5e36", "#b4844e"), built=True),
    "deck": Terrain(partial(boards, "#54463a", "#7e6a52", "#a49070"), built=True),
    "carpet": Terrain(carpet, built=True),
}
