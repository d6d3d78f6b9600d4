import base64
import gzip
import itertools
import os
import re
import shutil
import struct
import subprocess
import zlib

import pytest

from game.campaign.proofreading import checked_stage
from game.campaign.stages import fight_path, fight_stage
from game.content.files import MAPS, ContentError
from game.rules.seng.codex import codex

SHAPE = '<objectgroup><object id="1" x="0" y="0" width="9" height="9"/></objectgroup>'


def read_stage(path):
    return checked_stage(path, "seng")


@pytest.fixture
def cellar(tmp_path):
    for path in (*MAPS.glob("*.tsx"), fight_path(1), fight_path(1).with_suffix(".toml")):
        shutil.copy(path, tmp_path)
    return tmp_path / fight_path(1).name


def edit(path, pattern, replacement):
    text, found = re.subn(pattern, replacement, path.read_text(encoding="utf-8"), flags=re.DOTALL)
    assert found
    path.write_text(text, encoding="utf-8")


@pytest.mark.parametrize(
    ("name", "compress"), [("", bytes), ("zlib", zlib.compress), ("gzip", gzip.compress)]
)
def test_every_layer_encoding_gives_the_same_map(cellar, name, compress):
    def encode(match):
        data = compress(b"".join(struct.pack("<I", int(gid)) for gid in match[1].split(",")))
        compression = f' compression="{name}"' * bool(name)
        return f'<data encoding="base64"{compression}>{base64.b64encode(data).decode()}</data>'

    edit(cellar, r'<data encoding="csv">(.*?)</data>', encode)
    assert read_stage(cellar) == fight_stage(1)


def as_xml(match):
    return "<data>" + "".join(f'<tile gid="{int(gid)}"/>' for gid in match[1].split(",")) + "</data>"


@pytest.mark.parametrize(
    ("pattern", "replacement"),
    [
        (r'(<object [^>]*)type="', r'\1class="'),
        (r"(<objectgroup.*</objectgroup>)", r'<group id="90" name="all">\1</group>'),
        (r"(<layer .*</layer>)", r'<group id="90" name="all">\1</group>'),
        (r'<data encoding="csv">(.*?)</data>', as_xml),
        ('value="goblin"', 'value="Goblin"'),
        ('type="spawn"', 'type="Spawn"'),
        ("<(layer|objectgroup) ", r'\g<0>visible="0" '),
        ('type="spawn"', r'\g<0> gid="102" width="320" height="187"'),
        ('<property name="art" value="bell"/>', ""),
        ('<property name="weather"', r'<property name="author" value="Me"/>\g<0>'),
        (
            "</objectgroup>",
            r'<object id="90" x="1" y="1" width="9" height="9"><text>To do</text></object>\g<0>',
        ),
        ("</map>", r'<imagelayer id="90" offsetx="3.5"><image source="sketch.png"/></imagelayer>\g<0>'),
    ],
)
def test_other_ways_of_saying_the_same_give_the_same_map(cellar, pattern, replacement):
    edit(cellar, pattern, replacement)
    assert read_stage(cellar) == fight_stage(1)


def test_flipped_tiles_give_the_same_map(cellar):
    flips = itertools.cycle(flags << 29 for flags in range(8))
    edit(cellar, r"(?<=[,\n])[1-9]\d*(?=,)", lambda gid: str(int(gid[0]) | next(flips)))
    assert read_stage(cellar) == fight_stage(1)


def test_a_tileset_may_be_embedded_and_be_one_sheet_with_collision_shapes(cellar):
    tiles = re.sub("<image .*?/>", SHAPE, (MAPS / "ground.tsx").read_text().split(">", 2)[2])
    sheet = '<tileset firstgid="1"><image source="a.png" width="896" height="256"/>'
    edit(cellar, '<tileset firstgid="1".*?/>', sheet + tiles.replace('type="ground"', 'class="ground"'))
    assert read_stage(cellar) == fight_stage(1)


def test_moving_objects_between_layers_leaves_the_order_of_play(cellar):
    shutil.copy(fight_path(2), cellar)
    cellar.with_suffix(".toml").unlink()
    head, objects, tail = re.split(r"(<object .*</object>)", cellar.read_text(), flags=re.DOTALL)
    cellar.write_text(head + "".join(reversed(re.split("(?=<object )", objects))) + tail)
    assert read_stage(cellar).place == fight_stage(2).place


def test_objects_that_share_a_name_are_told_apart_by_their_ids(cellar):
    edit(cellar, "</objectgroup>", r'<object id="77" name="Goblin" type="spawn" x="800" y="544"/>\g<0>')
    spawns = read_stage(cellar).place.spawns
    assert [spawn.id for spawn in spawns] == ["goblin-7", "goblin-77"]
    assert spawns[1].creature == codex().roles["brute"]


@pytest.mark.skipif(not shutil.which("tiled"), reason="Tiled is not installed")
@pytest.mark.parametrize("option", ["--minimize", "--embed-tilesets", "--resolve-types-and-properties"])
def test_tiled_itself_saves_the_same_map(tmp_path, option):
    offscreen = os.environ | {"QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": str(tmp_path)}
    command = ["tiled", option, "--export-map", "tmx", fight_path(5), tmp_path / "again.tmx"]
    subprocess.run(command, env=offscreen, check=True, capture_output=True)
    shutil.copy(fight_path(5).with_suffix(".toml"), tmp_path / "again.toml")
    assert read_stage(tmp_path / "again.tmx") == fight_stage(5)


def test_a_template_supplies_what_its_object_leaves_out(cellar):
    (cellar.parent / "start.tx").write_text('<template><object type="start"><point/></object></template>')
    edit(cellar, 'type="start"', 'template="start.tx"')
    assert read_stage(cellar) == fight_stage(1)


@pytest.mark.parametrize(
    ("suffix", "pattern", "replacement", "message"),
    [
        (".tmx", "</map>", "", "not valid XML"),
        (".tmx", '"isometric"', '"orthogonal"', "Isometric"),
        (".tmx", 'infinite="0"', 'infinite="1"', "Infinite"),
        (".tmx", 'encoding="csv"', 'encoding="base64" compression="zstd"', "Zstandard"),
        (".tmx", "ground.tsx", "missing.tsx", "missing.tsx"),
        (".tmx", 'type="start"', 'type="begin"', "its class must be"),
        (".tmx", '"creature" value="goblin"', '"creature" value="gobin"', "did you mean 'goblin'"),
        (".tmx", r'type="start" x="\d+"', 'type="start" x="-500"', "start: it is not on the floor"),
        (".tmx", r'type="door" x="\d+"', 'type="door" x="inf"', "object"),
        (".tmx", r'(encoding="csv">\s*)\d+,', r"\1", "layer"),
        (".tmx", "ground.tsx", "ground.tsj", "Save As"),
        (".tmx", 'type="start"', 'template="gone.tx"', "template gone.tx"),
        (".tmx", "<objectgroup ", r'\g<0>offsety="32" ', "offsets to 0"),
        (".tmx", r'(type="area"[^>]*)/>', r"\1><ellipse/></object>", "must be a rectangle"),
        (".tmx", 'type="area"', r'\g<0> rotation="45"', "Rotation"),
        (".tmx", 'type="door"', 'gid="102"', "paint it on a tile layer"),
        (".tmx", r'(encoding="csv">\s*)\d+,', r"\g<1>9999,", "'ground' at 0,0: the tile has no class"),
        (".tmx", '"weather"', '"wether"', "did you mean 'weather'"),
        (".tmx", 'type="door"', 'type="fixture"', "spawn goblin: there is no way to it"),
        (".tmx", 'type="exit" x="256"', 'type="exit" x="0"', "exit at 1,6: there is no way to it"),
        (".toml", "level = 1\n", "levle = 1\n", "levle: unknown field; did you mean 'level'"),
        (".toml", 'fixture = "bell"', 'fixture = "bel"', "unknown fixture 'bel'"),
        (".toml", 'do = "win"', 'do = "dance"', "triggers"),
        (".toml", "title = ", "title ", "line 1"),
        (".toml", "title = ", "title =\xa0", r"title =\\xa0"),
    ],
)
def test_a_mistake_is_named_with_its_file(cellar, suffix, pattern, replacement, message):
    edit(cellar.with_suffix(suffix), pattern, replacement)
    with pytest.raises(ContentError, match=f"fight-01-cellar.*{message}"):
        checked_stage(cellar, "seng")
