"""Bake jobs, and the manifest that remembers what each was last baked from.

Every package under `tools/art` has a module `jobs` with a function `jobs() -> Iterable[Job]`.
"""

import fcntl
import hashlib
import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass, fields, is_dataclass
from pathlib import Path

import numpy as np


@dataclass(frozen=True)
class Job:
    name: str  # "<folder>/<id>", such as "bodies/goblin".
    bake: Callable[[], None]
    # Everything the result depends on: source files (as Paths), models, shots and plain values.
    sources: Callable[[], object]

    def fingerprint(self) -> str:
        digest = hashlib.sha256()
        for chunk in _chunks(self.sources()):
            digest.update(chunk)
        return digest.hexdigest()[:16]


def _chunks(source: object) -> Iterator[bytes]:
    if isinstance(source, Path):
        yield source.read_bytes()
    elif isinstance(source, np.ndarray | float):
        # Rounded, so that another processor's last digits do not count as a change.
        yield np.rint(np.asarray(source) * 997).astype("<i8").tobytes()
    elif is_dataclass(source):
        yield from _chunks([getattr(source, field.name) for field in fields(source)])
    elif isinstance(source, dict):
        yield from _chunks(list(source.items()))
    elif isinstance(source, list | tuple):
        for item in source:
            yield from _chunks(item)
    elif isinstance(source, str | int | None):
        yield repr(source).encode()
    else:
        raise TypeError(f"cannot fingerprint {source!r}")


@dataclass(frozen=True)
class Manifest:
    path: Path

    def holds(self, name: str, fingerprint: str) -> bool:
        return self.path.exists() and json.loads(self.path.read_text() or "{}").get(name) == fingerprint

    def record(self, name: str, fingerprint: str) -> None:
        """Re-reads the file under a lock, so that bakes running side by side keep each other's entries."""
        with self.path.open("a+") as file:
            fcntl.flock(file, fcntl.LOCK_EX)
            file.seek(0)
            entries = json.loads(file.read() or "{}") | {name: fingerprint}
            file.truncate(0)
            file.write(json.dumps(entries, indent=1, sort_keys=True) + "\n")
