"""One job for each effect and each track that the game can ask for."""

import zlib
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from types import ModuleType

import numpy as np

from game.ui.sound.catalogue import EFFECTS, TRACKS, take_path, takes, track_path
from tools.art.jobs import Job
from tools.audio import instruments, mastering, materials, score, signals, theme
from tools.audio.effects import fixtures, interface, magic, voices, weapons
from tools.audio.mastering import Recipe, mastered, write
from tools.audio.music import battle, explore, inn, last, title

_KINDS = (fixtures, interface, magic, voices, weapons)
_SONGS = {"title": title, "inn": inn, "explore": explore, "battle": battle, "last": last}


def jobs() -> Iterator[Job]:
    kinds = {name: kind for kind in _KINDS for name in kind.RECIPES}
    for name in EFFECTS:
        kind = kinds[name]
        yield Job(f"sounds/{name}", partial(_bake_effect, name, kind.RECIPES[name]), partial(_sources, kind))
    for name in TRACKS:
        yield Job(f"music/{name}", partial(_bake_track, name), partial(_sources, _SONGS[name], score, theme))


def _sources(*modules: ModuleType) -> list[Path]:
    return [Path(str(module.__file__)) for module in (*modules, instruments, mastering, materials, signals)]


def _dice(name: str) -> signals.Dice:
    return np.random.default_rng(zlib.crc32(name.encode()))


def _bake_effect(name: str, recipe: Recipe) -> None:
    dice = _dice(name)
    for stale in takes(name)[recipe.takes :]:
        stale.unlink()
    for take in range(1, recipe.takes + 1):
        write(take_path(name, take), mastered(recipe, dice))


def _bake_track(name: str) -> None:
    write(track_path(name), _SONGS[name].compose(_dice(name)))
