"""What `ten-fights check` asks of the baked art and sound."""

import re
from collections.abc import Iterator
from pathlib import Path

import pygame

from game.content.artwork import sprites
from game.content.files import ASSETS
from game.ui.art import Sheet
from game.ui.sound import missing_sounds

FACINGS = 8
POSES = ("idle", "walk", "attack", "flinch", "death")
CURSORS = ("pointer", "select", "move", "interact", "attack", "exit", "cast")
_NAMED_ICON = re.compile(r'"((?:ui|action)-[a-z]+)"')


def asset_problems() -> Iterator[str]:
    yield from missing_sounds()
    # The interface names its own icons where it draws them.
    source = "".join(path.read_text(encoding="utf-8") for path in Path(__file__).parents[1].rglob("*.py"))
    files = [f"icons/{name}.png" for name in sorted({*_NAMED_ICON.findall(source)})]
    files += [f"icons/cursor-{name}.png" for name in CURSORS]
    files += [f"sprites/portraits/{body}.png" for body in sprites("bodies")]
    files += ["pictures/title.jpg", "pictures/ending.jpg"]
    yield from (f"{name} is missing" for name in files if not (ASSETS / name).exists())
    for folder in ("bodies", "gear", "ground", "props"):
        for name in sprites(folder):
            yield from (f"sprites/{folder}/{name}: {problem}" for problem in _sheet_problems(folder, name))


def _sheet_problems(folder: str, name: str) -> Iterator[str]:
    sheet = Sheet(folder, name)
    try:
        atlas = pygame.image.load(sheet.path).get_rect()
    except (pygame.error, FileNotFoundError):
        yield "its picture is missing or damaged"
        return
    for animation, rows in sheet.animations.items():
        if not all(row and all(atlas.contains(frame[:4]) for frame in row) for row in rows):
            yield f"a frame of {animation} is missing from its picture"
    for animation in POSES if folder in ("bodies", "gear") else ():
        rows = sheet.animations.get(animation, [])
        if len(rows) != FACINGS or len({len(row) for row in rows}) > 1:
            yield f"{animation} needs the same frames in each of {FACINGS} facings"
    for gear in (Sheet("gear", gear) for gear in sprites("gear") if sheet.geared):
        for animation in sheet.animations:
            if animation not in gear.animations or gear.length(animation) != sheet.length(animation):
                yield f"{animation} does not match the frames of gear {gear.path.stem}"
