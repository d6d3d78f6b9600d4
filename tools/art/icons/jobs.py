"""What this package bakes. A new icon needs only an entry in one of the tables that are listed here."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import TypeVar

from PIL import Image

from tools.art.icons.armour import ARMOUR
from tools.art.icons.cursors import CURSORS, paint_cursor
from tools.art.icons.glyphs import GLYPHS, paint_glyph
from tools.art.icons.goods import GOODS
from tools.art.icons.pictures.compose import paint_picture
from tools.art.icons.pictures.hours import PICTURES, Hour
from tools.art.icons.powers import POWERS, paint_power
from tools.art.icons.relics import RELICS
from tools.art.icons.relief import paint_item
from tools.art.icons.skills import SKILLS, paint_skill
from tools.art.icons.spells import cosmic, elemental, energy, high, life, matter, spirit, void
from tools.art.icons.spells.tile import paint_spell
from tools.art.icons.statuses import STATUSES, paint_status
from tools.art.icons.weapons import WEAPONS
from tools.art.jobs import Job
from tools.art.sheets import ASSETS, write_picture

Design = TypeVar("Design")

HERE = Path(__file__).parent
SHARED = ("canvas", "figure", "motifs", "relief", "spells/tile")


def jobs() -> Iterator[Job]:
    yield _icons("glyphs", GLYPHS, paint_glyph)
    yield _icons("cursors", CURSORS, paint_cursor)
    for domain in (void, matter, energy, spirit, elemental, cosmic, life, high):
        yield _icons(f"spells/{domain.__name__.rpartition('.')[2]}", domain.SPELLS, paint_spell)
    yield _icons("powers", POWERS, paint_power)
    yield _icons("skills", SKILLS, paint_skill, "powers", "glyphs")
    yield _icons("statuses", STATUSES, paint_status)
    yield _icons("weapons", WEAPONS, paint_item)
    yield _icons("armour", ARMOUR, paint_item)
    yield _icons("goods", GOODS, paint_item)
    yield _icons("relics", RELICS, paint_item)
    for name, hour in PICTURES.items():
        yield Job(
            f"pictures/{name}",
            partial(_bake_picture, name, hour),
            lambda: sorted(HERE.glob("pictures/*.py")),
        )


def _icons(
    module: str, designs: Mapping[str, Design], paint: Callable[[Design], Image.Image], *borrowed: str
) -> Job:
    """One job for a module's whole table, since an icon takes a fraction of a second."""

    def bake() -> None:
        for name, design in designs.items():
            write_picture(ASSETS / "icons" / name, paint(design))

    sources = [HERE / f"{name}.py" for name in (module, *borrowed, *SHARED)]
    return Job(f"icons/{module}", bake, lambda: sources)


def _bake_picture(name: str, hour: Hour) -> None:
    path = ASSETS / "pictures" / f"{name}.jpg"
    path.parent.mkdir(exist_ok=True)
    paint_picture(hour).save(path, quality=92, subsampling=0)
