"""Walls, which fill their cell and stay low enough to see over, and fences."""

from functools import partial
from itertools import product
from random import Random

from tools.art.materials import GOLD, IRON, WOOD, Material, glowing, matte, mottled
from tools.art.model import Model, group
from tools.art.places import parts
from tools.art.places.parts import course, lump, on_both_faces, rod, shade, slab, tint
from tools.art.places.prop import looping, still, varied
from tools.art.shapes import box, lathe, plate

HEIGHT = 4.6
LOW = 2.0  # For the near side of a room.


def masonry(material: Material, height: float, dice: Random) -> Model:
    layers = round(height / 1.1)
    rise = height / layers
    body = group(course(material, dice, 5, n * rise, rise, 2 + n % 2) for n in range(layers))
    # A dark top tells wall from floor at a glance.
    return body + course(shade(material, 0.55), dice, 5, height, 0.22, 2)


def stone_wall(dice: Random) -> Model:
    return masonry(parts.STONE, HEIGHT, dice)


def torch_wall(phase: float) -> Model:
    cup = lathe(IRON, [(0.12, 2.6), (0.4, 3.2)], sides=8) + parts.flame(phase, 0.85).moved(z=3.2)
    sconce = rod(parts.TIMBER, (0, 0, 1.7), (0, -0.6, 2.8), 0.14) + cup.moved(y=-0.6)
    return stone_wall(Random(0)) + on_both_faces(sconce)


def barrow_wall(height: float, dice: Random) -> Model:
    wall = masonry(parts.OLD_STONE, height, dice)
    if dice.random() < 0.6:
        moss = parts.strewn(dice, 14, 1.2, lambda: lump(shade(parts.MOSS, 0.65), (0.55, 0.4, 0.12), dice))
        wall += moss.moved(dice.uniform(-1, 1), dice.uniform(-1, 1), height + 0.22)
    if height > LOW and dice.random() < 0.12:
        niche = slab(matte("181c1c"), (1.7, 0.1, 1.3), 2.2) + slab(parts.OLD_STONE, (2.1, 1, 0.25), 2)
        wall += on_both_faces(niche + parts.skull().moved(0, -0.1, 2.25))
    return wall


def timber_wall(height: float, dice: Random) -> Model:
    frame = slab(parts.TIMBER, (0.35, 0.2, height)).moved(2.33).paired()
    if height > LOW:
        brace = box(parts.TIMBER, (0.35, 0.16, 3.7)).turned(y=dice.choice((35, -35)))
        frame += brace.moved(1.15, 0, 2.8).paired() + slab(parts.TIMBER, (0.35, 0.2, height))
    boards = (
        slab(tint(parts.TIMBER, dice), (5.1, 1.7, 0.4), height - 0.2).moved(y=y) for y in (-1.7, 0, 1.7)
    )
    plaster = slab(parts.LINEN, (4.9, 4.9, height))
    return plaster + course(parts.STONE, dice, 5.1, 0, 1.1, 3) + on_both_faces(frame) + group(boards)


def window_wall() -> Model:
    pane = slab(glowing("7ca4d0", 0.5), (0.95, 0.4, 0.95), 1.9).moved(0.57).paired()
    window = slab(parts.TIMBER, (2.7, 0.3, 2.7), 1.6) + pane + pane.moved(z=1.1)
    shutters = slab(mottled("3c6448"), (0.8, 0.35, 2.5), 1.7).moved(1.75).paired()
    return timber_wall(HEIGHT, Random(0)) + on_both_faces(window + shutters)


def log_wall(dice: Random) -> Model:
    logs = (rod(tint(WOOD, dice), (-2.5, 0.45, z + 0.5), (2.5, 0.45, z + 0.5), 0.58) for z in range(4))
    top = (rod(tint(parts.TIMBER, dice), (-2.5, y, 4.2), (2.5, y, 4.2), 0.56) for y in range(-2, 3))
    return slab(parts.TIMBER, (4.4, 4.4, 4)) + on_both_faces(group(logs)) + group(top)


def palisade(dice: Random) -> Model:
    model = Model()
    for x, y in product((-1.65, 0, 1.65), repeat=2):
        if x and y:
            continue  # A cross of stakes joins its neighbours whichever way the wall runs.
        height = dice.uniform(4.2, 5.2)
        stake = parts.drum(tint(WOOD, dice), 0.88, height, sides=9) + parts.drum(parts.STRAW, 0.93, 0.2, 3)
        point = lathe(mottled("b89460"), [(0.86, height), (0.04, height + 1.4)], sides=6, smooth=False)
        model += (stake + point).moved(x, y)
    return model


def marble_wall(height: float) -> Model:
    core = slab(parts.MARBLE, (4.7, 4.7, height)) + slab(shade(parts.MARBLE, 0.7), (5, 5, 0.7))
    cornice = slab(GOLD, (4.9, 4.9, 0.15), height - 0.5) + slab(parts.MARBLE, (5, 5, 0.4), height - 0.35)
    pilasters = parts.around(slab(parts.MARBLE, (0.6, 0.6, height - 0.3)).moved(2.18, 2.18), 4)
    return core + cornice + pilasters + slab(mottled("585470", 0.15), (5.04, 5.04, 0.1), height, bevel=0.005)


def looking_glass(width: float, height: float) -> Model:
    """An arched mirror in a gilt frame. Its gleams are painted on: a sprite has nothing to reflect."""
    arch = [(0.5, 0), (0.5, 0.75), (0.33, 0.93), (0, 1), (-0.33, 0.93), (-0.5, 0.75), (-0.5, 0)]
    glass = plate(Material("5890b8", roughness=0.2, glow=0.3), arch, 0.3).stretched(0.82, 1, 0.88)
    gleam = plate(glowing("c0e4f4", 0.4), [(-0.4, 0.2), (0.4, 0.58), (0.4, 0.72), (-0.4, 0.34)], 0.33)
    gleams = gleam + gleam.stretched(z=0.45).moved(z=0.02)
    return (plate(GOLD, arch, 0.2) + glass.moved(z=0.06) + gleams).stretched(width, 1, height)


def mirror_wall() -> Model:
    return marble_wall(HEIGHT) + on_both_faces(looking_glass(3.4, 3.7).moved(z=0.6))


def temple_wall(dice: Random) -> Model:
    frieze = slab(mottled("2c7880", 0.2), (5.06, 5.06, 0.4), 2.9)
    merlon = slab(parts.SANDSTONE, (2.4, 2.4, 0.8), 4, 0.2)
    return masonry(parts.SANDSTONE, 3.9, dice) + frieze + merlon


def banner_wall() -> Model:
    cloth = plate(parts.AZURE, [(-1.1, 3.9), (1.1, 3.9), (1.1, 1), (0, 0.3), (-1.1, 1)], 0.3)
    emblem = parts.bell_shape(GOLD).stretched(1.4, 0.3, 1.4).moved(0, -0.15, 1.7)
    pole = rod(GOLD, (-1.4, -0.15, 3.9), (1.4, -0.15, 3.9), 0.13)
    return temple_wall(Random(0)) + on_both_faces(cloth + emblem + pole)


def fence(turn: float, dice: Random) -> Model:
    posts = (slab(tint(WOOD, dice), (0.45, 0.45, dice.uniform(2.7, 3.1))).moved(x) for x in (-1.25, 1.25))
    rails = (
        box(tint(parts.BOARD, dice), (5.2, 0.2, 0.45)).turned(y=dice.uniform(-3, 3)).moved(0, -0.25, z)
        for z in (1.1, 2.2)
    )
    return group((*posts, *rails)).turned(z=turn)


def rail(turn: float) -> Model:
    beams = slab(parts.BOARD, (5, 0.6, 0.4), 2.5) + slab(parts.TIMBER, (5, 0.8, 0.5))
    cross = rod(WOOD, (0, 0, 2.5), (2.5, 0, 0.4), 0.2).paired()
    return (beams + cross + slab(parts.TIMBER, (0.75, 0.75, 3.3))).turned(z=turn)


def pier(dice: Random) -> Model:
    body = group(course(parts.STONE, dice, 3.6, z, 1, 2 + z % 2) for z in range(3))
    cap = lathe(parts.STONE, [(2.8, 3), (2.8, 3.4), (0.5, 4.2)], sides=4, smooth=False)
    return body + cap.turned(z=45)


PROPS = {
    "wall-stone": varied(stone_wall, shadow=0),
    "wall-stone-low": varied(partial(masonry, parts.STONE, LOW), shadow=0),
    "wall-stone-torch": looping(torch_wall, shadow=0),
    "wall-barrow": varied(partial(barrow_wall, HEIGHT), 5, shadow=0),
    "wall-barrow-low": varied(partial(barrow_wall, LOW), shadow=0),
    "wall-timber": varied(partial(timber_wall, HEIGHT), shadow=0),
    "wall-timber-low": varied(partial(timber_wall, LOW), shadow=0),
    "wall-timber-window": still(window_wall, shadow=0),
    "wall-log": varied(log_wall, shadow=0),
    "palisade": varied(palisade, shadow=0),
    "wall-marble": still(partial(marble_wall, HEIGHT), shadow=0),
    "wall-marble-low": still(partial(marble_wall, LOW), shadow=0),
    "wall-mirror": still(mirror_wall, shadow=0),
    "wall-temple": varied(temple_wall, shadow=0),
    "wall-temple-banner": still(banner_wall, shadow=0),
    "fence-x": varied(partial(fence, 0)),
    "fence-y": varied(partial(fence, parts.ALONG_Y)),
    "rail-x": still(partial(rail, 0)),
    "rail-y": still(partial(rail, parts.ALONG_Y)),
    "pier": varied(pier, 2),
}
