"""The skirmish screen, and a skirmish from there to its end and back, by mouse and keyboard."""

import pygame
import pytest

from game.bots.players import BOTS
from game.campaign.saves import maps_folder
from game.campaign.systems import SYSTEMS, rule_system
from game.cli import main
from game.ui.screens.dialog import Confirm, Information
from game.ui.screens.outcomes import Victory, Wipe
from game.ui.screens.overviews import Stranger
from game.ui.screens.skirmish.screen import SkirmishScreen

pytestmark = pytest.mark.usefixtures("same_dice")


def set_up(driver, system="seng"):
    driver.click("Skirmish")
    driver.click(rule_system(system).muster.name)
    return driver.top.skirmish


def choices(skirmish):
    return skirmish.system, skirmish.path, skirmish.terms, [it.name for it in skirmish.party], skirmish.foes


def drop(driver, path):
    driver.post(pygame.DROPFILE, file=str(path))
    driver.wait(0)


def fight_on(driver, outcome):
    while driver.play.game.outcome is None and driver.play.game.world.tick < 6000:
        driver.play.resume()
        driver.play.send(*BOTS["expert"](driver.play.game))
        driver.app.update(0.2)
    driver.wait_until(lambda: isinstance(driver.top, outcome), limit=5)


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_skirmish_is_set_up_saved_loaded_won_and_come_back_to(driver, system):
    skirmish = set_up(driver, system)
    option = skirmish.muster.options[0]
    for control in (
        f"{option.name}:{option.choices[0]}",
        "map:fight-01-cellar",
        "Roll one",
        "Roll one",
        "Easy",
    ):
        driver.click(control)
    chosen = choices(skirmish)
    driver.click("Fight")
    assert len(driver.play.game.world.party) == 6
    assert driver.play.game.stage.script.title == "The Belfry Cellar"
    with driver.holding(pygame.K_LCTRL):
        driver.press(pygame.K_s)
        driver.press(pygame.K_l)
    assert driver.app.notice.text == "Loaded: Skirmish quick save"
    fight_on(driver, Victory)
    driver.click("Debrief")
    driver.click("Close")
    driver.click("Back to the set-up")
    assert choices(driver.top.skirmish) == chosen


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_lost_skirmish_can_be_rewound_and_tried_again_and_everyone_in_it_inspected(driver, system):
    skirmish = set_up(driver, system)
    for control in ("map:fight-01-cellar", "dismiss:0", "dismiss:0", "dismiss:0", "Choose them one by one"):
        driver.click(control)
    driver.click("Remove all")
    worst = max(skirmish.threats, key=skirmish.threats.get)
    name = f"+{worst.creature}{worst.levels:+}"
    driver.click(worst.kind)
    driver.scroll_to(f"kind:{worst.kind}", name)
    driver.click(name, times=3)
    driver.click("Done")
    assert skirmish.foes == [worst] * 3
    driver.click("Fight")
    fight_on(driver, Wipe)
    driver.click("Rewind")
    driver.click("Cancel")
    driver.wait_until(lambda: isinstance(driver.top, Wipe), limit=5)
    driver.click("Try again")
    world = driver.play.game.world
    assert (world.tick, len(world.living)) == (0, 4)
    world.actors["enemy-1"].pos = (world.members[0].pos[0] + 8, world.members[0].pos[1])
    driver.play.send()
    driver.wait(0.1)
    driver.hover(driver.thing("enemy-1"))
    driver.right_click(driver.thing("enemy-1"))
    assert isinstance(driver.top, Stranger)
    assert driver.top.title == world.actors["enemy-1"].name
    driver.click("Close")
    driver.right_click("member:hero")
    assert driver.top.title == world.members[0].name
    driver.click("Close")
    driver.click("Game")
    driver.click("Back to the set-up")
    assert driver.top.skirmish.foes == [worst] * 3


def test_a_created_seng_hero_joins_at_the_chosen_level_and_is_not_lost_unasked(driver):
    skirmish = set_up(driver)
    for control in ("Create a character", "rogue", "Next"):
        driver.click(control)
    driver.type("Ash")
    driver.click("Join the party")
    driver.click("Level:12")
    hero = skirmish.party[-1]
    assert (hero.name, hero.sheet.class_, hero.sheet.level) == ("Ash", "rogue", 12)
    for control in ("Roll a new party", "Close"):
        driver.click(control)
        assert isinstance(driver.top, Confirm)
        driver.click("Cancel")
    assert driver.top.skirmish.party[-1].name == "Ash"


def test_there_is_no_fight_without_enemies(driver):
    set_up(driver)
    for control in ("Choose them one by one", "Remove all", "Done", "Fight"):
        driver.click(control)
    assert isinstance(driver.top, SkirmishScreen)


def test_a_map_in_the_maps_folder_is_listed_and_its_script_runs(driver):
    assert main(["new-map", "--name", "Toll House"]) == 0
    set_up(driver)
    for control in ("map:toll-house", "The map's", "Fight"):
        driver.click(control)
    game = driver.play.game
    assert (game.stage.script.title, game.story.objective) == ("Toll House", "Clear the camp.")
    (maps_folder() / "toll-house.tmx").unlink()
    driver.click("Game")
    driver.click("Back to the set-up")
    assert "toll-house.tmx: No such file" in driver.top._text
    driver.click("Done")
    assert len(driver.top.skirmish.party) == 4


def test_a_dropped_map_is_chosen_and_a_bad_one_is_explained(driver, tmp_path):
    folder = tmp_path / "elsewhere"
    assert main(["new-map", str(folder)]) == 0
    drop(driver, folder / "my-fight.tmx")
    skirmish = driver.top.skirmish
    assert skirmish.stage.script.title == "My Fight"
    assert "map:my-fight" in driver.controls
    script = folder / "my-fight.toml"
    script.write_text(script.read_text().replace('"longsword"', '"longswrod"'))
    drop(driver, folder / "my-fight.tmx")
    assert isinstance(driver.top, Information)
    assert driver.top._text.startswith("my-fight.toml: ")
    assert "did you mean 'longsword'" in driver.top._text
