"""`ten-fights new-map`."""

import json
import re
import shlex
from argparse import Namespace
from pathlib import Path

from game.campaign.saves import maps_folder, write_whole
from game.campaign.stages import script_path
from game.content.files import MAPS, ContentError, slug

TEMPLATE, PROJECT = MAPS / "template.tmx", "ten-fights.tiled-project"
_KIT = ("*.tsx", "tiles/*.png", PROJECT, "object-types.xml")


def run(options: Namespace) -> int:
    folder: Path = options.folder or maps_folder()
    name = " ".join(filter(None, re.split(r"[\s\x00-\x1f\x7f\ud800-\udfff]", options.name)))
    if not 0 < len(slug(name)) <= 60:
        raise ContentError(f"--name {options.name!r}: a name needs 1 to 60 letters or digits")
    path = folder / f"{slug(name)}.tmx"
    for taken in (path, script_path(path)):
        if taken.is_file():
            raise ContentError(f"{taken}: it is already there; choose another name with --name")
    # Tilesets that are already there may have been changed on purpose.
    for source in (source for pattern in _KIT for source in MAPS.glob(pattern)):
        if not (copy := folder / source.relative_to(MAPS)).is_file():
            write_whole(copy, source.read_bytes())
    script = script_path(TEMPLATE).read_text(encoding="utf-8")
    write_whole(
        script_path(path), script.replace('"My Fight"', json.dumps(name, ensure_ascii=False)).encode()
    )
    write_whole(path, TEMPLATE.read_bytes())
    print(f"Made {path} and its script, {script_path(path).name}.")
    print(f"Paint it:  open {folder / PROJECT} in Tiled")
    print(f"Check it:  ten-fights check {shlex.quote(str(path))}")
    print(f"Play it:   ten-fights play --map {shlex.quote(str(path))}")
    return 0
