"""Each generated file, and what it should hold."""

from pathlib import Path

from game.content.files import MAPS, ROOT
from tools.schemas import project, reference


def generated() -> dict[Path, str]:
    return {
        ROOT / "docs" / "map-reference.md": reference.page(),
        MAPS / "ten-fights.tiled-project": project.project(),
        MAPS / project.OBJECT_TYPES: project.object_types(),
    }
