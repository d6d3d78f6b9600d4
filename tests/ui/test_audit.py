import json
import shutil

import pytest

from game.content.files import ASSETS
from game.ui import art, audit


@pytest.fixture
def assets(tmp_path, monkeypatch):
    """The icons and pictures, and one body, in a folder that a test may damage."""
    for folder in ("icons", "pictures"):
        shutil.copytree(ASSETS / folder, tmp_path / folder)
    for name in ("bodies/goblin.png", "bodies/goblin.json", "portraits/goblin.png"):
        (tmp_path / "sprites" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ASSETS / "sprites" / name, tmp_path / "sprites" / name)
    monkeypatch.setattr(audit, "sprites", lambda folder: ["goblin"] * (folder == "bodies"))
    for module in (audit, art):
        monkeypatch.setattr(module, "ASSETS", tmp_path)
    assert list(audit.asset_problems()) == []
    return tmp_path


@pytest.mark.parametrize(
    "name", ["icons/ui-exit.png", "sprites/portraits/goblin.png", "sprites/bodies/goblin.png"]
)
def test_a_missing_file_is_a_problem(assets, name):
    (assets / name).unlink()
    [problem] = audit.asset_problems()
    assert problem.startswith(name.removesuffix(".png"))


def test_a_missing_frame_is_a_problem(assets):
    path = assets / "sprites/bodies/goblin.json"
    fields = json.loads(path.read_text())
    fields["animations"]["walk"][3].pop()
    path.write_text(json.dumps(fields))
    assert list(audit.asset_problems()) == [
        "sprites/bodies/goblin: walk needs the same frames in each of 8 facings"
    ]
