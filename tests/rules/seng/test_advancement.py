"""Creation, experience, level points and Recommended."""

from dataclasses import replace

import pytest

from game.campaign.commands import Recommend, SpendPoints
from game.campaign.levelling import reward
from game.content.script import Script
from game.engine.dice import Dice
from game.rules.seng import advancement
from game.rules.seng.codex import codex
from game.rules.seng.company import JOINING_ORDER, companion, company
from game.rules.seng.creation import Draft
from game.rules.seng.outfitting import outfit
from game.rules.seng.stats import stats_of
from game.rules.seng.tables import ATTRIBUTES, CLASSES
from tests.rules.bench import bench, carry, reason


def grown(hero, level):
    """Recommended at every level on the way."""
    sheet = hero.sheet
    for step in range(1, level):
        sheet = advancement.gain(sheet, advancement.experience_between(step, step + 1), Dice(step))
        sheet = advancement.recommended(sheet)
    return sheet


@pytest.mark.parametrize("who", [*CLASSES, *JOINING_ORDER["fighter"]])
def test_every_ready_made_hero_and_companion_could_be_built_by_a_player(who):
    entry = codex().creatures[f"apprentice-{who}" if who in CLASSES else who]
    scores = {attribute: getattr(entry, attribute) for attribute in ATTRIBUTES}
    draft = Draft(entry.class_, attributes=scores, skills=entry.skills)
    assert (draft.problem(), draft.points_left, len(draft.skills)) == (None, 0, 3)


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({"name": "  "}, "name"),
        ({"gender": "none"}, "male or female"),
        ({"attributes": {"strength": 19}}, "6 to 18"),
        ({"attributes": {"strength": 5}}, "6 to 18"),
        ({"attributes": {"strength": 18, "agility": 15}}, "12 points"),
        ({"skills": ("axe", "bow", "staff", "bludgeon")}, "No skill picks"),
        ({"skills": ("stealth", "locks")}, "other classes"),
        ({"skills": ("axe", "axe")}, "Already"),
        ({"skills": ("shield",)}, "+25"),
        ({"skills": ("juggling",)}, "no such skill"),
    ],
)
def test_creation_refuses(changes, problem):
    assert problem in replace(Draft("fighter"), **changes).problem()


def test_attributes_start_from_ten_and_gender_is_a_label():
    draft = Draft("fighter", attributes={"intelligence": 18, "agility": 6}, skills=("bow", "light-armor"))
    hero = draft.hero()
    assert [hero.sheet.score(attribute) for attribute in ATTRIBUTES] == [10, 6, 10, 18, 10]
    assert {stack.item for stack in hero.pack if stack.slot} == {"shortbow", "leather"}
    assert replace(draft, gender="male").hero().sheet.but(gender="female") == hero.sheet


def test_everyone_dead_or_alive_gets_the_whole_award_and_keeps_the_surplus():
    room = bench("AB")
    room["B"].health = 0
    obstacles = [{"name": "Ogre", "level": 6, "count": 2}, {"name": "Trap", "level": 5}]
    assert reward(room.game, Script(title="Quest", obstacles=obstacles)) == 4168
    assert [(m.sheet.level, m.sheet.experience) for m in room.world.members] == [(3, 4168 - 1584 - 2511)] * 2


def test_an_attribute_point_comes_every_fourth_level():
    room = bench("AB", A={"level": 7}, B={"level": 8})
    assert reason(room.send(SpendPoints("A", attributes=("durability",) * 2)))
    health = room["B"].health
    assert not reason(room.send(SpendPoints("B", attributes=("durability",) * 2)))
    assert room["B"].health == health + 8 * 5


@pytest.mark.parametrize(
    ("fields", "skills", "problem"),
    [
        ({"level": 4}, ("shield",), "+25"),
        ({"level": 5}, ("shield",), ""),
        ({"level": 5}, ("axe-mastery",), "Needs Axe"),
        ({"level": 5}, ("axe", "axe-mastery"), ""),
        ({"level": 3}, ("stealth", "locks"), "other classes"),
        ({"level": 4}, ("stealth", "locks"), ""),
        ({"class": "rogue", "level": 4}, ("stealth", "sneak-attack"), "Stealth 45"),
        ({"class": "rogue", "level": 4, "agility": 12}, ("stealth", "sneak-attack"), ""),
        ({"class": "rogue"}, ("void-magic", "axe", "locks"), ""),
        ({"class": "spellcaster"}, ("matter-magic", "life-magic"), "Spirit Magic"),
    ],
)
def test_spending_skill_picks_is_all_or_nothing(fields, skills, problem):
    room = bench("A", A=fields | {"skills": []})
    why = reason(room.send(SpendPoints("A", skills)))
    assert problem in why
    assert room["A"].sheet.skills == (() if problem else skills)


@pytest.mark.parametrize("class_", CLASSES)
def test_recommended_spends_everything_and_only_as_a_player_could(class_):
    sheets = [grown(Draft(class_).as_ready_made(class_).hero(), 20)]
    sheets += [companion(name, 20, 0, Dice()).sheet for name in JOINING_ORDER[class_]]
    for sheet in sheets:
        assert (advancement.skill_points(sheet), advancement.attribute_points(sheet)) == (0, 0)
        assert advancement.spend(advancement.untrained(sheet), sheet.skills, sheet.raised) == sheet


def test_recommended_is_one_command():
    room = bench("A", A="apprentice-fighter")
    room["A"].sheet = advancement.gain(room["A"].sheet, 1584, Dice())
    assert room.rules.describe(room.world, room["A"]).can_level
    room.send(Recommend("A"))
    assert "heavy-blade-mastery" in room["A"].sheet.skills
    assert not room.rules.describe(room.world, room["A"]).can_level


@pytest.mark.parametrize(("weapon", "style"), [("axe", "two-handed"), ("bow", "archery")])
def test_recommended_builds_on_the_weapon_that_the_player_chose(weapon, style):
    hero = Draft("fighter", skills=(weapon, "light-armor", "toughness")).hero()
    assert grown(hero, 5).skills[3:] in (
        (f"{weapon}-mastery", "improved-resolve", style),
        (f"{weapon}-mastery", style, "improved-resolve"),
    )


@pytest.mark.parametrize("gold", [0, 500, 50_000])
def test_recommended_shopping_keeps_to_the_purse_keeps_named_items_and_overloads_nobody(gold):
    members = company("spellcaster", 3, 9)
    carry(members[0], "gatekeepers-plate", 3)
    for member in members:
        member.pack = tuple(stack for stack in member.pack if "potion" not in stack.item)

    def wealth():
        return sum(codex().items[s.item].cost * s.count for member in members for s in member.pack)

    before = wealth() + gold
    change = outfit(members, gold, 4)
    assert 0 <= change <= before - wealth()
    assert sum(member.count("gatekeepers-plate") for member in members) == 3
    assert not any(stats_of(member).overloaded for member in members)
    assert gold < 500 or members[0].count("greater-healing-potion") == 3
