import base64
import json
import re
import shutil
import zlib

import pytest

from game.campaign.saves import MAX_ACTORS, read_save, write_save
from game.campaign.starting import at_fight, on_map
from game.campaign.state import state_hash
from game.campaign.stepping import step
from game.cli.check import check_file
from game.content import files, place
from game.content.files import MAPS, ContentError


def field(folder, side=20, spawns=1, layers=1, more=""):
    shutil.copy(MAPS / "ground.tsx", folder)
    grass = base64.b64encode(zlib.compress(b"\1\0\0\0" * side * side)).decode()
    data = f'<data encoding="base64" compression="zlib">{grass}</data>'
    layer = f'<layer width="{side}" height="{side}">{data}</layer>'
    objects = "".join(
        f'<object id="{n + 2}" type="spawn" x="{96 + n % 15 * 64}" y="{96 + n // 15 % 15 * 64}"/>'
        for n in range(spawns)
    )
    (path := folder / "field.tmx").write_text(
        f'<map orientation="isometric" width="{side}" height="{side}" tilewidth="128" tileheight="64">'
        f'<tileset firstgid="1" source="ground.tsx"/>{layer * layers}{more}'
        f'<objectgroup><object id="1" type="start" x="32" y="32"/>{objects}</objectgroup></map>'
    )
    return path


def test_a_200_by_200_map_with_200_actors_plays_saves_and_loads(tmp_path):
    game = on_map(field(tmp_path, side=200, spawns=200, layers=3), "seng", "fighter", 1)
    for _ in range(3):
        step(game)
    write_save(tmp_path / "big.json", "Big", game)
    assert len(game.world.actors) == 204
    assert state_hash(read_save(tmp_path / "big.json").game) == state_hash(game)


@pytest.mark.parametrize(
    "excess",
    [
        {"side": place.MAX_SIDE + 1},
        {"spawns": place.MAX_SPAWNS + 1},
        {"spawns": place.MAX_OBJECTS},
        {"layers": place.MAX_LAYERS + 1},
        {"more": "<group>" * 5000 + "</group>" * 5000},
        {"more": " " * files.MAX_FILE_BYTES},
    ],
    ids=lambda excess: next(iter(excess)),
)
def test_a_map_past_a_limit_is_refused(tmp_path, excess):
    with pytest.raises(ContentError, match=r"field\.tmx: .*limit"):
        check_file(field(tmp_path, **excess))


def test_a_layer_that_unpacks_to_more_than_its_map_is_refused(tmp_path):
    path, flood = field(tmp_path), base64.b64encode(zlib.compress(bytes(10**7))).decode()
    path.write_text(re.sub('(?<=zlib">)[^<]*', flood, path.read_text()))
    with pytest.raises(ContentError, match="does not hold the map's 400 tiles"):
        check_file(path)


@pytest.mark.parametrize(
    "script",
    [
        "a = " + "[" * 60 + "]" * 60,
        "a = " + "[" * 5000,
        "a." * 50_000 + "a = 1",
        "#" * 500_001,
        f"a = '{'W' * 5000}'",
    ],
    ids=["nested", "unclosed", "dotted", "large", "wordy"],
)
def test_a_script_past_a_limit_is_refused(tmp_path, script):
    (tmp_path / "field.toml").write_text(script)
    with pytest.raises(ContentError, match=r"field\.toml: .*limit"):
        check_file(field(tmp_path))


def test_a_save_past_a_limit_is_refused(tmp_path):
    write_save(path := tmp_path / "save.json", "Crowd", at_fight(1, "rogue", 1))
    save = json.loads(path.read_text())
    actors = save["game"]["world"]["actors"]
    actors.update({str(number): actors["goblin"] for number in range(MAX_ACTORS)})
    for text in (json.dumps(save), "[" * 5000 + "]" * 5000):
        path.write_text(text)
        with pytest.raises(ContentError, match=r"save\.json: .*the limit"):
            read_save(path)
