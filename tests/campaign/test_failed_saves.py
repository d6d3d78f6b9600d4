"""Real kills, real limits and real permissions."""

import itertools
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from game.campaign.saves import own_saves, read_save, slot_path, write_save
from game.campaign.starting import at_fight
from game.content.files import ROOT, ContentError

resource = pytest.importorskip("resource")

# Each child is killed before or after one file call later than the last, until one gets to the end.
KILLED_AT_EVERY_POINT = """
import itertools, os, signal, sys
from game.campaign.saves import own_saves, slot_path, write_whole

FILE_CALLS = "mkdir open write truncate flush fsync close replace rename unlink".split()
path = slot_path("Mine")
old = path.read_bytes()
new = old.replace(b'"Mine"', b'"Newer"')
for point in itertools.count():
    path.write_bytes(old)
    if not (child := os.fork()):
        calls = itertools.count()
        def watch(frame, event, function):
            name = getattr(function, "__name__", "")
            if name in FILE_CALLS and next(calls) == point:
                os.kill(os.getpid(), signal.SIGKILL)
        sys.setprofile(watch)
        write_whole(path, new)
        sys.setprofile(None)
        os._exit(0)
    killed = os.waitpid(child, 0)[1]
    print({old: "old", new: "new"}.get(path.read_bytes(), "torn") if own_saves() == [path] else "litter")
    if not killed:
        break
"""


@pytest.fixture
def mine(monkeypatch):
    with TemporaryDirectory() as home:  # unlike tmp_path, another user can be let into it
        monkeypatch.setenv("TEN_FIGHTS_HOME", home)
        Path(home).chmod(0o755)
        write_save(slot_path("Mine"), "Mine", at_fight(1, "rogue", 1))
        yield slot_path("Mine")


def test_a_kill_at_any_point_leaves_the_old_save_or_the_new(mine):
    found = subprocess.check_output([sys.executable, "-c", KILLED_AT_EVERY_POINT], cwd=ROOT, text=True)
    assert [state for state, _ in itertools.groupby(found.split())] == ["old", "new"]


def test_running_out_of_room_halfway_leaves_the_old_save_and_nothing_else(mine):
    before, limits = mine.read_bytes(), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (len(before) // 2, limits[1]))
    try:
        with pytest.raises(ContentError, match="could not be saved: File too large"):
            write_save(mine, "Later", at_fight(1, "fighter", 1))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert (mine.read_bytes(), list(mine.parent.iterdir())) == (before, [mine])


def test_a_read_only_folder_keeps_its_saves(mine):
    user, game = os.geteuid(), at_fight(1, "fighter", 1)
    mine.parent.chmod(0o555)
    os.seteuid(user or 65534)  # root may write anywhere
    try:
        with pytest.raises(ContentError, match="could not be saved: Permission denied"):
            write_save(mine, "Later", game)
    finally:
        os.seteuid(user)
    assert read_save(mine).name == "Mine"


def test_a_link_to_a_save_that_is_gone_hides_no_other(mine):
    mine.with_name("gone.json").symlink_to("nowhere.json")
    assert own_saves() == [mine]
