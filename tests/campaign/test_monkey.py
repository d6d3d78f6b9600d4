import pytest

from game.campaign.stages import fight_path
from game.campaign.starting import at_fight, on_map
from game.campaign.systems import SYSTEMS
from game.campaign.travel import enter_inn
from tests.campaign.monkey import rampage


@pytest.mark.parametrize(("fight", "hero"), [(1, "rogue"), (3, "fighter"), (6, "spellcaster"), (8, "rogue")])
def test_random_commands_break_nothing_in_a_fight(fight, hero):
    rampage(at_fight(fight, hero, fight), seed=fight, steps=600)


def test_random_commands_break_nothing_at_the_inn():
    game = at_fight(5, "spellcaster", 1)
    enter_inn(game, game.world.members, [])
    rampage(game, seed=1, steps=600)


@pytest.mark.parametrize("system", SYSTEMS[1:])
def test_random_commands_break_nothing_under_other_rules(system):
    rampage(on_map(fight_path(3), system, "fighter", 1), seed=1, steps=400)
