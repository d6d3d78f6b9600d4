"""Setting up a skirmish and fighting it, under every rule system."""

import shutil
from collections import Counter

import pytest

from game.bots.players import BOTS
from game.bots.playing import Sitting
from game.campaign.commands import Retry
from game.campaign.saves import read_save, write_save
from game.campaign.skirmish.planning import OWN, Skirmish
from game.campaign.skirmish.setup import MAX_FOES, MAX_PARTY
from game.campaign.skirmish.strengths import STRENGTHS, strength_of
from game.campaign.stages import fight_path
from game.campaign.starting import on_map
from game.campaign.state import state_hash
from game.campaign.stepping import step
from game.campaign.systems import SYSTEMS
from game.content.files import MAPS, ContentError
from game.engine.dice import Dice
from game.rules.seng.advancement import can_spend
from game.rules.seng.codex import codex

every_system = pytest.mark.parametrize("system", SYSTEMS)
TEMPLATE = MAPS / "template.tmx"


def planned(system="seng", path=TEMPLATE, seed=1):
    return Skirmish(system, path, Dice(seed))


def enemies(game):
    return Counter((actor.name, actor.health) for actor in game.world.living if actor.team == "enemy")


@every_system
def test_a_band_is_of_one_kind_and_the_strength_that_was_asked_for(system):
    skirmish = planned(system)
    for strength in STRENGTHS:
        skirmish.oppose(strength)
        assert strength_of(skirmish.threat) == strength
        assert len({foe.kind for foe in skirmish.foes}) == 1
    skirmish.dismiss(0)
    assert strength_of(skirmish.threat) == "Deadly"


@every_system
def test_the_expert_beats_easy_bands_more_often_than_deadly_ones(system):
    skirmish, wins = planned(system), Counter()
    for strength in ("Easy", "Deadly"):
        for seed in range(4):
            skirmish.oppose(strength)
            wins[strength] += Sitting(skirmish.begin(seed), BOTS["expert"]).play_fight().outcome == "won"
    assert wins["Easy"] >= 3 > wins["Deadly"]


@every_system
def test_a_retry_and_a_save_meet_the_chosen_enemies_and_lead_back_to_the_set_up(system, tmp_path):
    skirmish = planned(system)
    skirmish.add_foe(skirmish.foes[0])
    game = skirmish.begin(1)
    chosen = Counter((it.name, it.health) for it in map(skirmish.specimen, skirmish.foes))
    assert enemies(game) == chosen
    for member in game.world.members:
        member.health = 0
    step(game)
    write_save(tmp_path / "lost.json", "Lost", game)
    loaded = read_save(tmp_path / "lost.json").game
    assert state_hash(loaded) == state_hash(game)
    step(loaded, [Retry()])
    assert enemies(loaded) == chosen
    again = Skirmish(system, TEMPLATE, Dice(2), loaded.setup)
    assert state_hash(again.begin(1)) == state_hash(skirmish.begin(1))


@every_system
def test_there_must_be_two_sides_and_neither_is_without_limit(system):
    skirmish = planned(system)
    for _ in range(MAX_FOES + 1):
        skirmish.add_foe(skirmish.foes[0])
    for _ in range(MAX_PARTY):
        skirmish.enlist(skirmish.muster.roll(skirmish.terms, Dice(1), []))
    game = skirmish.begin(1)
    assert (len(game.world.party), enemies(game).total()) == (MAX_PARTY, MAX_FOES)
    skirmish.clear_foes()
    assert skirmish.problem() == "There is nobody to fight."
    skirmish.oppose("Hard")
    for _ in range(MAX_PARTY):
        skirmish.dismiss(0)
    assert skirmish.problem() == "The party needs a member."


@pytest.mark.parametrize("system", [system for system in SYSTEMS if system != "seng"])
@pytest.mark.parametrize("fight", range(1, 11))
def test_every_shipped_map_is_played_to_an_end_but_not_by_doing_nothing(system, fight):
    game = on_map(fight_path(fight), system, "fighter", 1)
    assert Sitting(game, BOTS["idle"], 100).play_fight().outcome == "unfinished"
    assert not game.world.in_battle
    assert Sitting(game, BOTS["expert"]).play_fight().outcome in ("won", "lost")


def test_seng_heroes_take_any_level_with_every_point_spent_and_gear_to_suit():
    skirmish, worth = planned(), []
    skirmish.recruits = skirmish.recruits[:1]
    for level in (1, 10, 20, 1):
        skirmish.choose_term("Level", str(level))
        (hero,) = skirmish.party
        assert (hero.sheet.level, can_spend(hero.sheet)) == (level, False)
        worth.append(sum(codex().items[stack.item].cost for stack in hero.pack))
    assert worth[3] == worth[0] < worth[1] < worth[2]


def test_a_map_s_own_monsters_and_triggers_are_met_and_its_monsters_can_be_chosen():
    skirmish = planned()
    skirmish.oppose("The map's")
    game = skirmish.begin(1)
    assert (game.world.actors["chief"].name, game.story.objective) == ("Ruin Chief", "Clear the camp.")
    skirmish.add_foe(next(foe for foe in skirmish.threats if foe.kind == OWN))
    game = skirmish.begin(1)
    assert [name for name, _ in enemies(game)] == ["Ruin Chief"]
    assert Sitting(game, BOTS["expert"]).play_fight().outcome == "won"
    skirmish.choose_map(fight_path(1))
    assert skirmish.problem() == "One of the enemies cannot be met here."


def test_the_largest_monster_can_be_fought_on_the_smallest_map():
    skirmish = planned(path=fight_path(1))
    skirmish.clear_foes()
    skirmish.add_foe(next(foe for foe in skirmish.threats if foe.creature == "dragon"))
    assert Sitting(skirmish.begin(1), BOTS["expert"]).play_fight().outcome in ("won", "lost")


def test_a_bad_map_changes_nothing(tmp_path):
    skirmish = planned()
    before = state_hash(skirmish.begin(1))
    shutil.copy(TEMPLATE, tmp_path / "alone.tmx")
    for name, cause in (("alone.tmx", "tsx"), ("notes.txt", "not a map"), ("gone.tmx", "No such file")):
        with pytest.raises(ContentError, match=cause):
            skirmish.choose_map(tmp_path / name)
    assert state_hash(skirmish.begin(1)) == before
