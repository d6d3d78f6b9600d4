import pytest

from game.bots.players import BOTS
from game.bots.playing import Sitting
from game.campaign.stages import FIGHTS
from game.campaign.starting import at_fight
from game.campaign.state import state_hash
from game.campaign.stepping import step
from game.content.script import Script
from game.engine.commands import March
from tests.room import Room

LEVELS, SIZES = (1, 3, 5, 7, 9, 11, 13, 15, 18, 20), (1, 2, 3, 4, 4, 5, 5, 6, 6, 6)
EVERY_FIGHT = range(1, FIGHTS + 1)


@pytest.mark.parametrize("hero", ["fighter", "rogue", "spellcaster"])
def test_the_expert_wins_the_campaign_at_the_planned_levels_and_party_sizes(hero):
    game = at_fight(1, hero, 1)
    wins = [it for it in Sitting(game, BOTS["expert"]).play_campaign() if it.outcome == "won"]
    assert [(it.fight, it.level, it.party) for it in wins] == list(
        zip(EVERY_FIGHT, LEVELS, SIZES, strict=True)
    )
    assert game.where == "ending"
    assert {member.sheet.level for member in game.world.members} == {20}


@pytest.mark.parametrize("fight", [1, 4, 8])
def test_doing_nothing_wins_nothing(fight):
    assert Sitting(at_fight(fight, "fighter", 1), BOTS["idle"], 1500).play_fight().outcome != "won"


def test_a_bot_changes_nothing_by_looking():
    game = at_fight(6, "spellcaster", 1)
    Sitting(game, BOTS["expert"], 300).play_fight()
    before = state_hash(game)
    assert BOTS["expert"](game) == BOTS["expert"](game)
    assert state_hash(game) == before


def test_the_expert_marches_with_a_spellcasting_hero_at_the_back():
    game = at_fight(3, "spellcaster", 1)
    while not (marches := [it for it in BOTS["expert"](game) if isinstance(it, March)]):
        step(game, BOTS["expert"](game))
    assert marches[0].actors.index("hero") > 0


def test_a_conversation_that_never_ends_is_unfinished():
    again = [{"do": "scene", "scene": "loop"}]
    scene = {"lines": [{"text": "Again?"}], "choices": [{"text": "Yes.", "then": again}]}
    game = Room("A.b").game
    script = Script(title="Loop", triggers=[{"then": again}], scenes={"loop": scene})
    game.stage = game.stage.model_copy(update={"script": script})
    assert Sitting(game, BOTS["idle"]).play_fight().outcome == "unfinished"
