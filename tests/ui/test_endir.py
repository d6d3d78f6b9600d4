"""Making an Endir character by mouse and keyboard."""

import pytest

from game.ui.screens.endir.creation import EndirCreation

pytestmark = pytest.mark.usefixtures("same_dice")


def create(driver, era, *controls):
    for control in ("Skirmish", "Endir", f"Era:{era}"):
        driver.click(control)
    skirmish = driver.top.skirmish
    for control in ("Create a character", *controls):
        driver.click(control)
    return skirmish


def live(driver, *names):
    return [spot.name for spot in driver.app.ui.spots if spot.name in names and spot.click]


def test_a_character_joins_once_its_dice_have_come_to_rest(driver):
    skirmish = create(driver, "Racial Wars", "Dwarf", "Berserker", "Dwarven Berserker", "look:hild")
    driver.type("Ragna")
    assert live(driver, "Join the party") == []
    driver.click("Roll")
    assert live(driver, "Join the party") == []
    driver.wait(1.2)
    strength, speed, *_ = driver.top._draft.rolls
    driver.click("Join the party")
    made = skirmish.party[-1]
    assert (made.name, made.sheet.title, made.look.body) == ("Ragna", "Dwarven Berserker", "hild")
    assert (made.sheet.strength, made.sheet.speed) == (strength + 2, max(1, speed - 1))


def test_the_era_limits_races_and_the_race_classes_and_subclasses(driver):
    create(driver, "Modern World", "Knight", "Goblin")
    assert live(driver, "Human", "Dwarf", "Elf", "Goblin", "Orc") == ["Human", "Dwarf", "Goblin", "Orc"]
    assert live(driver, "Thief", "Knight", "Crazed Warrior", "Berserker") == ["Thief", "Crazed Warrior"]
    assert "Ninja" in driver.controls  # no goblin is a knight, so it is a fighter again
    driver.click("Crazed Warrior")
    assert live(driver, "Goblin Tamka", "Orcish Aglor") == ["Goblin Tamka"]


def test_another_class_needs_another_throw_but_a_subclass_does_not(driver):
    create(driver, "Racial Wars", "Roll")
    driver.wait(1.2)
    for control in ("Ninja", "Fighter", "Human"):
        driver.click(control)
    assert live(driver, "Join the party")
    driver.click("Thief")
    driver.click("Join the party")
    assert isinstance(driver.top, EndirCreation)


def test_an_elf_waits_out_an_era_that_has_none(driver):
    skirmish = create(driver, "Growing Empires", "Elf", "Roll")
    driver.wait(1.2)
    driver.click("Join the party")
    driver.click("Era:World in Healing")
    assert live(driver, "Fight") == []
    driver.click("Era:Racial Wars")
    assert live(driver, "Fight")
    assert skirmish.party[-1].sheet.race == "Elf"
