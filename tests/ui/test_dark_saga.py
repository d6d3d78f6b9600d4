"""Dark Saga's screens, by mouse and keyboard."""

import pygame
import pytest

from game.campaign.dark_saga.state import saga_of
from game.rules.dark_saga.book import book
from game.ui.screens.dark_saga.inn import Inn
from game.ui.screens.dark_saga.telling import Achieved, Arrival, Epilogue, Perished, Triumph


@pytest.fixture(autouse=True)
def same_dice(monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda bits: 1)


def click(driver, *names):
    for name in names:
        driver.click(name)


def reach(driver, screen):
    driver.wait_until(lambda: isinstance(driver.top, screen), limit=10)


def begin(driver):
    click(driver, "Dark Saga", "Begin")
    reach(driver, Inn)
    return driver.play.game


def go_in(driver, *, dead):
    """Set out, and have the fight go a certain way."""
    driver.click("Set out")
    reach(driver, Arrival)
    driver.click("Go in")
    for actor in filter(dead, driver.play.game.world.living):
        actor.health = 0
    driver.press(pygame.K_SPACE)


def test_a_character_is_made_within_the_points_and_sets_out_for_the_chosen_goal(driver):
    click(driver, "Dark Saga", "Be rid of the dragon", "dismiss:3", "dismiss:2", "dismiss:1", "change:0")
    click(driver, "Female", "The Fens", "Next", "Sorcery", "coordination+")  # there are no points for these
    click(driver, *["strength-"] * 11, "Heal", "Sorcery", "Club", "Sword", "Blacksmithing", "Heal")
    click(driver, "Next", "Miracle", "height+", "Shield", "Robes", "Join the party", "make:1")
    driver.type("Old Nan")
    click(driver, "Male", "Join the party", "Begin")
    reach(driver, Inn)
    game = driver.play.game
    first, second = game.world.members
    assert first.name in book().regions["the-fens"].female
    assert (first.sheet.coordination, first.sheet.strength, first.sheet.skills) == (
        19,
        10,
        ("sorcery", "heal"),
    )
    assert (first.sheet.traits, first.sheet.height) == (("slender", "infravision"), 8)
    assert [stack.item for stack in first.pack] == ["club", "robes"]
    assert (second.name, saga_of(game).goal.name) == ("Old Nan", "Be rid of the dragon")


def test_the_inn_forges_buys_shares_sells_and_saves(driver):
    game = begin(driver)
    brand, _, wren, _ = game.world.members
    click(driver, "forge:sword", "Rest a day", "Wait for the smith")
    assert (brand.count("sword"), saga_of(game).day, game.gold) == (1, 8, 0)
    driver.drag("hero:sword", "member:hero-3")
    driver.drag("hero:shield", "market")
    click(driver, "member:hero-3", "buy:staff", "buy:mail")
    assert (wren.count("sword"), wren.count("staff"), wren.count("mail"), game.gold) == (1, 1, 0, 29)
    with driver.holding(pygame.K_LCTRL):
        driver.press(pygame.K_s)
    assert driver.app.notice.text == "Saved: Dark Saga quick save"
    click(driver, "sheet:hero", "Close", "The story so far", "Close", "Rest a day")
    click(driver, "Game", "Rewind", "Resume")  # no time has passed here, so there is none to rewind
    with driver.holding(pygame.K_LCTRL):
        driver.press(pygame.K_l)
    reach(driver, Inn)
    assert (driver.play.game is game, saga_of(driver.play.game).day) == (False, 8)


def test_a_saga_goes_from_a_death_and_a_newcomer_to_retirement(driver):
    game = begin(driver)
    for chapter in range(3):
        go_in(driver, dead=lambda it: it.team == "enemy" or it.id == "hero-4")
        reach(driver, Triumph)
        driver.click("Go home")
        reach(driver, Inn if chapter < 2 else Achieved)
        if chapter == 0:
            click(driver, "make:3", "Join the party")
    assert (len(game.world.party), [grave.name for grave in saga_of(game).graves]) == (4, ["Cassian"])
    driver.click("Retire")
    reach(driver, Epilogue)
    click(driver, "Back to the title", "Continue")
    reach(driver, Epilogue)


def test_a_retreat_asks_first_and_a_wipe_ends_the_saga(driver):
    game = begin(driver)
    go_in(driver, dead=lambda it: False)
    game.world.members[0].pos = game.stage.place.exits[0].centre
    driver.wait(0.1)
    click(driver, "Exit", "Retreat")
    reach(driver, Inn)
    go_in(driver, dead=lambda it: it.team == "party")
    reach(driver, Perished)
    click(driver, "A new saga", "Begin")
    reach(driver, Inn)
    assert saga_of(driver.play.game).day == 1
