"""Endir's printed tables, as literals, and what they allow."""

from dataclasses import replace

import pytest

from game.campaign.systems import rule_system
from game.content.files import DATA, ContentError, read_toml
from game.engine.dice import Dice
from game.engine.orders import Attack
from game.engine.rules import REACH, Refusal
from game.rules.endir.creation import Draft, at_random, ready_made
from game.rules.endir.tables import Tables, tables
from tests.room import Room
from tests.rules.bench import plan

ERAS = ("Growing Empires", "Racial Wars", "World in Healing", "Modern World")
# Eras, then what is added to Strength, Speed, Health, Magical Tendency and Intelligence.
RACES = {
    "Human": ((1, 2, 3, 4), (0, 0, 0, 0, 0)),
    "Dwarf": ((1, 2, 4), (2, -1, 2, -1, 0)),
    "Elf": ((1, 2), (-1, 1, 1, 2, 1)),
    "Goblin": ((1, 2, 4), (1, 0, -1, -1, -1)),
    "Orc": ((1, 2, 4), (1, 0, -1, -1, -1)),
}
ANY = "Human Dwarf Elf Goblin Orc"
# Races, the five attribute dice, then the attack and defense dice.
CLASSES = {
    "Fighter": (ANY, (10, 8, 12, 4, 6), (10, 10)),
    "Cleric": (ANY, (6, 8, 10, 8, 10), (6, 6)),
    "Thief": (ANY, (8, 10, 10, 4, 8), (8, 6)),
    "Magician": (ANY, (4, 8, 10, 8, 10), (4, 4)),
    "Bard": ("Elf Human", (4, 6, 6, 6, 10), (4, 4)),
    "Druid": ("Elf Human", (6, 8, 12, 8, 8), (6, 6)),
    "Ranger": ("Elf Human", (10, 8, 12, 6, 8), (8, 8)),
    "Engineer": ("Dwarf", (8, 4, 10, 4, 8), (8, 8)),
    "Warrior": ("Dwarf", (10, 6, 12, 4, 6), (10, 10)),
    "Paladin": ("Human", (10, 8, 12, 6, 8), (10, 10)),
    "Knight": ("Human", (10, 8, 12, 4, 6), (10, 10)),
    "Crazed Warrior": ("Goblin Orc", (8, 8, 8, 4, 4), (12, 6)),
    "Berserker": ("Dwarf Orc", (12, 10, 8, 4, 4), (12, 4)),
}
SUBCLASSES = {
    "Fighter": "Ninja, Samurai, Mercenary, Swordsman",
    "Cleric": "Cleric of Light, Cleric of Time, Cleric of Metallurgy, Cleric of Magic, Cleric of Nature, "
    "Cleric of the Sea, Cleric of the Dark",
    "Thief": "Guild Thief, Rogue Thief, Assassin, Burglar, Highwayman",
    "Magician": "Wanderer, Desert Mage, Island Mage, Forest Mage, Elemental Mage, Illusionist, Adept",
    "Bard": "Musician, Acrobat, Linguist, Every-man",
    "Druid": "",
    "Ranger": "Woodsman, Traveler",
    "Engineer": "Craftsman, Machinist, Toolsman",
    "Warrior": "Dwarven Warrior",
    "Paladin": "Paladin of Light, Paladin of Strength, Paladin of the Meek",
    "Knight": "Feudal Knight, Errant Knight",
    "Crazed Warrior": "Goblin Tamka, Orcish Aglor",
    "Berserker": "Dwarven Berserker, Orcish Berserker",
}


def named(entries, name):
    return next(entry for entry in entries if entry.name == name)


def draft(race, class_, subclass=None, rolls=(4, 4, 4, 4, 4)):
    class_ = named(tables().classes, class_)
    subclass = subclass and named(class_.subclasses, subclass)
    return replace(Draft.of(named(tables().races, race), class_, "Tam"), subclass=subclass, rolls=rolls)


def test_the_eras_and_their_years():
    assert {era.name: tables().span(era) for era in tables().eras} == {
        "Growing Empires": "1500-1350 YBS, or 400-550 AE",
        "Racial Wars": "1350-1000 YBS, or 550-900 AE",
        "World in Healing": "1000-0 YBS, or 900-1900 AE",
        "Modern World": "from 0 YBS, or 1900 AE",
    }


@pytest.mark.parametrize("race", RACES)
def test_a_race_lives_in_its_eras_and_adds_its_modifiers(race):
    eras, modifiers = RACES[race]
    made = draft(race, "Fighter")
    assert tuple(n for n, era in enumerate(ERAS, 1) if made.problem(tables().era(era)) is None) == eras
    sheet = made.actor("it").sheet
    scores = (sheet.strength, sheet.speed, sheet.health, sheet.magical_tendency, sheet.intelligence)
    assert scores == tuple(4 + modifier for modifier in modifiers)


def test_there_are_no_other_races_or_classes():
    assert [it.name for it in (*tables().races, *tables().classes)] == [*RACES, *CLASSES]


@pytest.mark.parametrize("class_", CLASSES)
def test_a_class_admits_its_races_and_rolls_its_dice(class_):
    races, dice, battle_dice = CLASSES[class_]
    assert {race for race in RACES if draft(race, class_).problem(tables().eras[0]) is None} == set(
        races.split()
    )
    made, thrown = draft(races.split()[0], class_), Dice(1)
    faces = zip(*(made.rolled(thrown).rolls for _ in range(300)), strict=True)
    assert [set(seen) for seen in faces] == [set(range(1, die + 1)) for die in dice]
    sheet = made.actor("it").sheet
    assert (sheet.attack_die, sheet.defense_die) == battle_dice
    assert ", ".join(it.name for it in made.class_.subclasses) == SUBCLASSES[class_]


@pytest.mark.parametrize(
    ("class_", "subclass", "only", "other"),
    [
        ("Crazed Warrior", "Goblin Tamka", "Goblin", "Orc"),
        ("Crazed Warrior", "Orcish Aglor", "Orc", "Goblin"),
        ("Berserker", "Dwarven Berserker", "Dwarf", "Orc"),
        ("Berserker", "Orcish Berserker", "Orc", "Dwarf"),
    ],
)
def test_a_subclass_named_for_a_race_is_that_race_s(class_, subclass, only, other):
    assert draft(only, class_, subclass).problem(tables().eras[0]) is None
    assert subclass in draft(other, class_, subclass).problem(tables().eras[0])


def test_subclasses_are_titles_but_for_the_ninja():
    def powers(class_, subclass):
        sheet = draft("Human", class_, subclass).actor("it").sheet
        return sheet.attack_power, sheet.defense_power

    pairs = [(class_.name, it.name) for class_ in tables().classes for it in class_.subclasses]
    assert [subclass for class_, subclass in pairs if powers(class_, subclass) != powers(class_, None)] == [
        "Ninja"
    ]
    attack, defense = powers("Fighter", None)
    assert powers("Fighter", "Ninja") == (attack + 1, defense - 1)


def test_an_attribute_is_at_least_one():
    assert draft("Goblin", "Thief", rolls=(1, 1, 1, 1, 1)).scores == [2, 1, 1, 1, 1]


def test_a_character_needs_its_dice_and_a_name():
    era = tables().eras[0]
    assert "not rolled" in draft("Orc", "Thief", rolls=()).problem(era)
    assert "name" in replace(draft("Orc", "Thief"), name="  ").problem(era)


@pytest.mark.parametrize("number", [1, 2, 3, 4])
def test_rolled_characters_and_enemies_are_of_the_era_s_races(number):
    era, dice, rules = tables().eras[number - 1], Dice(number), rule_system("endir")
    alive = {race for race, (eras, _) in RACES.items() if number in eras}
    rolled = [at_random(era, dice) for _ in range(100)]
    assert {it.problem(era) for it in rolled} == {None}
    assert {it.race.name for it in rolled} == alive
    foes = rules.muster.foes({"Era": era.name})
    assert {rules.create(foe.creature, "it", foe.levels).sheet.race for foe in foes} == alive
    elf = draft("Elf", "Bard").actor("it")
    assert isinstance(rules.muster.ready(elf, {"Era": era.name}), Refusal) == ("Elf" not in alive)


def test_every_enemy_and_ready_made_character_could_have_been_rolled():
    rules = rule_system("endir")
    enemies = [rules.create(creature, "it", levels) for creature in rules.creatures for levels in (-9, 0, 9)]
    for sheet in (actor.sheet for actor in (*enemies, *rules.default_party(6, 1))):
        (races, dice, _), modifiers = CLASSES[sheet.class_], RACES[sheet.race][1]
        assert sheet.race in races
        for score, die, more in zip(
            (sheet.strength, sheet.speed, sheet.health), dice, modifiers, strict=False
        ):
            assert max(1, 1 + more) <= score <= die + more
    assert all(ready_made(it).subclass for it in tables().party if it.subclass)


def test_no_two_races_share_a_body():
    bodies = [body for race in tables().races for body in race.bodies]
    assert len(bodies) == len(set(bodies))
    assert all(it.body in named(tables().races, it.race.capitalize()).bodies for it in tables().party)


def test_only_a_bow_reaches_beyond_arm_s_length():
    room = Room("A.B.c", system="endir", A="elf-ranger", B="elf-fighter", c="orc-thief")
    assert [plan(room, who, Attack("c")).reach for who in "AB"] == [50, REACH]


def test_tables_that_name_what_does_not_exist_are_refused(tmp_path):
    path = tmp_path / "tables.toml"
    path.write_text(
        (DATA / "endir" / "tables.toml").read_text().replace('races = ["dwarf"]', 'races = ["dwraf"]')
    )
    with pytest.raises(ContentError, match="unknown race 'dwraf'; did you mean 'dwarf'"):
        read_toml(path, Tables)
