"""`python -m tools.audio` bakes whatever has changed or is missing."""

from pathlib import Path

from game.ui.sound.catalogue import take_path, track_path
from tools.art.jobs import Manifest
from tools.audio.jobs import jobs


def main() -> None:
    manifest = Manifest(Path(__file__).with_name("manifest.json"))
    for job in jobs():
        folder, name = job.name.split("/")
        baked = track_path(name) if folder == "music" else take_path(name, 1)
        if not (manifest.holds(job.name, fingerprint := job.fingerprint()) and baked.exists()):
            job.bake()
            manifest.record(job.name, fingerprint)
            print(job.name, flush=True)


if __name__ == "__main__":
    main()
