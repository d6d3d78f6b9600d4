import json
import re
import shutil

import pytest

from game.bots.players import BOTS
from game.bots.playing import Sitting
from game.campaign.saves import read_save, write_save
from game.campaign.starting import on_map
from game.campaign.stepping import step
from game.cli import main
from game.content.files import ROOT
from tools.schemas.files import generated

GUIDE = (ROOT / "docs" / "maps.md").read_text(encoding="utf-8")


def spawn(number, x, y, name="", **properties):
    fields = "".join(f'<property name="{key}" value="{value}"/>' for key, value in properties.items())
    where = f'x="{64 * x + 32}" y="{64 * y + 32}"'
    return (
        f'<object id="{number}" name="{name}" type="spawn" {where}><properties>{fields}</properties></object>'
    )


def replace(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


@pytest.fixture
def well(tmp_path, monkeypatch, capsys):
    """The map that the guide ends with."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("os.fsync", lambda _: None)
    assert main(["new-map", "my-maps", "--name", "The Well"]) == 0
    capsys.readouterr()
    path = tmp_path / "my-maps" / "the-well.tmx"
    wolves = spawn(20, 5, 15, creature="wolf", group="pack") + spawn(21, 6, 15, creature="wolf", group="pack")
    lurker = spawn(22, 5, 12, "lurker", creature="well-dweller", dormant="true")
    replace(path, "</objectgroup>", wolves + lurker + "</objectgroup>")
    with path.with_suffix(".toml").open("a", encoding="utf-8") as script:
        script.write(re.search("```toml\n(.*?)```", GUIDE, re.DOTALL)[1])
    return path


def test_the_generated_files_are_current():
    stale = [path.name for path, text in generated().items() if path.read_text(encoding="utf-8") != text]
    assert not stale, "run python -m tools.schemas"


def test_a_new_map_brings_every_file_that_tiled_will_ask_for(well):
    wanted = [json.loads((well.parent / "ten-fights.tiled-project").read_text())["objectTypesFile"]]
    for path in (well, *well.parent.glob("*.tsx")):
        wanted += re.findall('source="(.*?)"', path.read_text())
    assert len(wanted) > 100 and all((well.parent / name).is_file() for name in wanted)


def test_a_new_map_never_replaces_a_file(well, capsys):
    replace(tileset := well.parent / "ground.tsx", 'name="ground"', 'name="mine"')
    before = well.read_bytes(), tileset.read_bytes()
    assert main(["new-map", "my-maps", "--name", "the well"]) == 2
    assert "already there" in capsys.readouterr().err
    assert main(["new-map", "my-maps", "--name", 'Колодец "2"']) == 0
    assert (well.read_bytes(), tileset.read_bytes()) == before
    assert on_map(well.parent / "колодец-2.tmx", "seng", "rogue", 1).stage.script.title == 'Колодец "2"'


def test_a_save_brings_in_the_maps_own_monster_after_its_files_are_gone(well, tmp_path):
    write_save(tmp_path / "save.json", "Well", on_map(well, "seng", "fighter", 1))
    shutil.rmtree(well.parent)
    game = read_save(tmp_path / "save.json").game
    for wolf in ("spawn-20", "spawn-21"):
        game.world.actors[wolf].health = 0
    step(game)
    lurker, cast = game.world.actors["lurker"], set()
    Sitting(game, BOTS["idle"], 100, onlooker=lambda *_: cast.add(lurker.casting)).play_fight()
    assert (lurker.name, lurker.look.body, lurker.tactics) == ("Well Dweller", "wight", "skulk")
    assert "null-bolt" in cast
    write_save(tmp_path / "save.json", "Well", game)
    assert read_save(tmp_path / "save.json").game.world.actors["lurker"].sheet.intelligence == 14


def test_an_accent_names_the_same_monster_however_it_is_typed(well):
    replace(well, "ruin-chief", "ren\u00e9")
    replace(well.with_suffix(".toml"), "Ruin Chief", "Rene\u0301")
    assert on_map(well, "seng", "rogue", 1).world.actors["chief"].name == "Rene\u0301"


def test_check_lists_every_problem_of_both_files_at_once(well, capsys):
    script = well.with_suffix(".toml")
    replace(well, 'x="352" y="800"', 'x="160" y="288"')
    replace(well, '"bandit-archer"', '"bandit-archre"')
    replace(well, 'value="boss"', 'value="bos"')
    replace(well, 'name="dormant"', 'name="dormat"')
    replace(script, '["pack"]', '["pak"]')
    replace(script, "strength", "strenght")
    replace(script, '"longsword"', '"long sword"')
    replace(script, '"wight"', '"white"')
    replace(script, 'do = "wake"', 'do = "awake"')
    replace(script, "enters =", "enter =")
    replace(script, 'tactics = "skulk"', 'tactics = "sulk"')
    assert main(["check", "my-maps/the-well.tmx"]) == 2
    found = capsys.readouterr().err.replace("\\", "/").splitlines()
    assert sorted(line.removeprefix("my-maps/the-well.") for line in found) == [
        "tmx: object 22 (lurker): dormat: unknown field; did you mean 'dormant'?",
        "tmx: object 6 (chief): role: unknown value 'bos'; did you mean 'boss'?",
        "tmx: spawn lurker: it is not on the floor; tile 2,4 is a wall",
        "tmx: spawn spawn-5: unknown creature 'bandit-archre'; did you mean 'bandit-archer'?",
        "toml: monster ruin-chief.equipment: unknown item 'long-sword'; did you mean 'longsword'?",
        "toml: monster well-dweller.body: unknown body 'white'; did you mean 'wight'?",
        "toml: monster well-dweller.tactics: unknown tactics 'sulk'; did you mean 'skulk'?",
        "toml: monsters.#1.strenght: unknown field; did you mean 'strength'?",
        "toml: triggers.#3.then.#2: unknown value 'awake'; did you mean 'wake'?",
        "toml: triggers.#3.when.enter: unknown field; did you mean 'enters'?",
        "toml: triggers.#4: unknown actor or group 'pak'; did you mean 'pack'?",
    ]


def test_a_map_that_cannot_be_read_does_not_hide_its_scripts_problems(well, capsys):
    for tileset in well.parent.glob("*.tsx"):
        tileset.unlink()
    replace(well.with_suffix(".toml"), '"void-magic"', '"void"')
    assert main(["check", str(well)]) == 2
    assert re.fullmatch(r".*ground\.tsx.*\n.*props\.tsx.*\n.*unknown skill.*\n", capsys.readouterr().err)


def test_a_monster_too_big_for_where_it_stands_is_told_of(well, capsys):
    replace(well.with_suffix(".toml"), 'body = "bandit-chief"', "radius = 10")
    replace(well, 'x="352" y="288"', 'x="224" y="288"')
    assert main(["check", str(well)]) == 2
    assert "spawn chief: there is no room" in capsys.readouterr().err
