import json
import subprocess
import sys

import pytest

from game.campaign.stages import fight_path
from game.campaign.systems import SYSTEMS
from game.cli import main
from game.content.files import ROOT

GATEKEEPER = """
name = "Gatekeeper"
class = "fighter"
level = 5
strength = 14
skills = ["heavy-blade", "heavy-blade-mastery", "heavy-armor"]
equipment = ["longsword", "breastplate"]
"""


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Gives the exit status, standard output and standard error of a command line."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "gatekeeper.toml").write_text(GATEKEEPER)
    (tmp_path / "broken.toml").write_text(GATEKEEPER.replace("longsword", "longsord"))
    (tmp_path / "broken.json").write_text("{")

    def run(line, *more):
        try:
            status = main([*line.split(), *map(str, more)])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


def lines(result):
    status, out, err = result
    assert (status, err) == (0, "")
    return [json.loads(line) for line in out.splitlines()]


def test_sim_prints_one_line_an_attempt_with_the_documented_defaults(run):
    (line,) = lines(run("sim --fight 3 --json"))
    assert list(line) == ["fight", "seed", "outcome", "ticks", "party", "level", "state_hash"]
    assert (line["fight"], line["seed"], line["party"], line["level"]) == (3, 1, 3, 5)
    assert [line] == lines(
        run("sim --fight 3 --hero fighter --bot expert --difficulty normal --seed 1 --json")
    )


def test_runs_are_the_single_seeds_in_order(run):
    command = [sys.executable, "-m", "game", "sim", "--fight", "1", "--seed", "5", "--runs", "3", "--json"]
    singles = "".join(run("sim --fight 1 --json --seed", seed)[1] for seed in (5, 6, 7))
    assert subprocess.check_output(command, cwd=ROOT, text=True) == singles


def test_stopping_saving_and_loading_ends_as_never_stopping_does(run):
    (first,) = lines(run("sim --fight 2 --ticks 133 --save half.json --json"))
    assert (first["outcome"], first["ticks"]) == ("unfinished", 133)
    assert lines(run("sim --load half.json --ticks 0 --json")) == [first]
    assert lines(run("sim --load half.json --json")) == lines(run("sim --fight 2 --json"))
    assert run("check half.json")[0] == 0


def test_a_campaign_stopped_between_fights_is_unfinished(run):
    (won,) = lines(run("sim --fight 1 --json"))
    attempts = lines(run("sim --campaign --json --ticks", won["ticks"] + 1))
    assert [(it["fight"], it["outcome"]) for it in attempts] == [(1, "won"), (2, "unfinished")]


@pytest.mark.parametrize(("rules", "level"), [("seng", 3), *((it, None) for it in SYSTEMS[1:])])
def test_a_map_is_played_to_an_end_under_each_system(run, rules, level):
    (line,) = lines(run(f"sim --json --rules {rules} --map", fight_path(2)))
    assert (line["fight"], line["level"]) == (None, level)
    assert line["outcome"] != "unfinished"


def test_sheet_gives_derived_statistics_and_odds(run):
    (sheet,) = lines(run("sheet gatekeeper.toml --vs gatekeeper.toml --json"))
    assert (sheet["name"], sheet["base_attack"], sheet["recovery_seconds"]) == ("Gatekeeper", 25, 3)
    assert sheet["hit_chance"] == (100 + sheet["attack"] - sheet["defense"]) / 100
    assert {"escape", "fortitude", "resolve", "base_spellcaster", "energy", "recoveries", "carrying"} < {
        *sheet
    }


@pytest.mark.parametrize("kind", ["skills", "spells", "powers", "items", "factions", "monsters"])
def test_codex_lists_each_kind(run, kind):
    (entries,) = lines(run(f"codex {kind} --json"))
    fields = {"id", "name"} | ({"domain", "minimum", "energy"} if kind == "spells" else set())
    assert entries and all(fields <= {*entry} for entry in entries)


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("sim --fight 1", "Won 1 of 1"),
        ("sheet gatekeeper.toml", "Gatekeeper"),
        ("codex", "Fireball"),
        ("check gatekeeper.toml", "No problems"),
    ],
)
def test_each_command_also_prints_for_people(run, line, shown):
    status, out, _ = run(line)
    assert status == 0 and shown in out


def test_the_shipped_files_pass_the_check(run):
    status, _, err = run("check")
    assert (status, err) == (0, "")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("sim", "required"),
        ("sim --fight 11", "between 1 and 10"),
        ("sim --fight 1 --campaign", "not allowed with"),
        ("sim --fight 1 --runs 0", "between"),
        ("sim --fight 1 --ticks -1", "between"),
        *((f"sim --fight 1 --rules {it}", "needs --map") for it in SYSTEMS[1:]),
        ("sim --fight 1 --runs 2 --save out.json", "more than one run"),
        ("sim --fight 1 --ticks 0 --save .", "could not be saved"),
        ("sim --load broken.json --seed 2", "--seed cannot be used"),
        *((f"sim --map a.tmx --rules {it} --hero rogue", "cannot be used") for it in SYSTEMS[1:]),
        ("sim --load broken.json", "broken.json: the save is damaged"),
        ("sim --load missing.json", "missing.json: No such file"),
        ("sim --map gatekeeper.toml", "not valid XML"),
        ("sim --map .", "directory"),
        ("sheet broken.toml", "did you mean 'longsword'"),
        ("sheet gatekeeper.toml --vs broken.json", "broken.json"),
        ("check gatekeeper.toml broken.toml", "broken.toml"),
        ("check notes.txt", "only maps"),
        ("codex cheese", "invalid choice"),
    ],
)
def test_bad_input_says_what_is_wrong_and_exits_2(run, line, message):
    status, out, err = run(line)
    assert (status, out) == (2, "")
    assert message in err
