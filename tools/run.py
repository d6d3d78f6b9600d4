"""`python3 tools/run.py [ARGS]` plays and `python3 tools/run.py test [ARGS]` tests, from .venv."""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PYTHON = ROOT / ".venv" / ("Scripts" if os.name == "nt" else "bin") / "python"

testing = sys.argv[1:2] == ["test"]
stamp = ROOT / ".venv" / ("ready-to-test" if testing else "ready-to-play")
if not stamp.exists() or stamp.stat().st_mtime < (ROOT / "pyproject.toml").stat().st_mtime:
    print("Setting up .venv, once.", flush=True)
    venv.create(ROOT / ".venv", with_pip=True, symlinks=os.name != "nt")
    subprocess.check_call([PYTHON, "-m", "pip", "install", "-qe", ".[dev]" if testing else "."], cwd=ROOT)
    stamp.touch()
command = ["pytest", "-n", "auto", *sys.argv[2:]] if testing else ["game", *sys.argv[1:]]
sys.exit(subprocess.call([PYTHON, "-m", *command], cwd=ROOT if testing else None))
