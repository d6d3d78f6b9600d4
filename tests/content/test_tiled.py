import base64
import gzip
import re
import shutil
import struct
import zlib

import pytest

from game.campaign.proofreading import checked_stage
from game.campaign.stages import fight_path, fight_stage, read_stage
from game.content.files import MAPS, ContentError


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
    ],
)
def test_other_ways_of_saying_the_same_give_the_same_map(cellar, pattern, replacement):
    edit(cellar, pattern, replacement)
    assert read_stage(cellar) == fight_stage(1)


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
        (".toml", "level = 1\n", "levle = 1\n", "levle: unknown field"),
        (".toml", 'fixture = "bell"', 'fixture = "bel"', "unknown fixture 'bel'"),
        (".toml", 'do = "win"', 'do = "dance"', "triggers"),
        (".toml", "title = ", "title ", "line 1"),
    ],
)
def test_a_mistake_is_named_with_its_file(cellar, suffix, pattern, replacement, message):
    edit(cellar.with_suffix(suffix), pattern, replacement)
    with pytest.raises(ContentError, match=f"fight-01-cellar.*{message}"):
        checked_stage(cellar, "seng")
