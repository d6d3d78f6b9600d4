import pygame
import pytest

from game.campaign.saves import own_saves, read_label, slot_path
from game.campaign.state import state_hash
from game.campaign.stepping import step
from game.ui.screens.slots import LoadScreen, SaveScreen
from game.ui.screens.title import Title
from tools.screenshots import in_battle


def save_as(driver, name):
    driver.click("Game")
    driver.click("Save")
    driver.type(name)
    driver.press(pygame.K_RETURN)


def test_a_quick_save_in_mid_swing_loads_paused_with_its_selection_and_bars(driver):
    game = in_battle(4)
    while game.world.actors["hero"].phase(game.world.tick) != "acting":
        step(game)
    driver.app.begin(game)
    driver.wait(0)
    driver.click("member:corvin")
    driver.play.bar(game.world.actors["corvin"]).assign(0, None)
    saved, desk = state_hash(game), driver.play.desk()
    with driver.holding(pygame.K_LCTRL):
        driver.press(pygame.K_s, pygame.KSCAN_S)
    driver.press(pygame.K_SPACE)
    driver.wait(1)
    assert state_hash(game) != saved
    with driver.holding(pygame.K_LCTRL):
        driver.press(pygame.K_l)
    assert state_hash(driver.play.game) == saved
    assert driver.play.paused
    assert driver.play.desk() == desk


@pytest.mark.parametrize("name", ["Before the door", "../../etc", "Колокол <b>"])
def test_a_named_save_shows_as_typed_with_place_party_and_picture(driver, fight, tmp_path, name):
    fight(3)
    save_as(driver, name)
    [path] = own_saves()
    label = read_label(path)
    assert path.parent == tmp_path / "saves"
    assert (label.name, label.place, label.level) == (name, "The Barrow", 5)
    assert [face.name for face in label.party] == ["Wren", "Maud", "Wick"]
    assert label.thumbnail.startswith(b"\xff\xd8")
    driver.click("Game")
    driver.click("Load")
    driver.click(f"save:{name}")
    assert driver.top is driver.main


def test_a_save_is_replaced_only_when_the_player_says_so(driver, fight):
    fight(1)
    save_as(driver, "Mine")
    first = slot_path("Mine").read_bytes()
    fight(2)
    save_as(driver, "Mine")
    driver.click("Cancel")
    assert slot_path("Mine").read_bytes() == first
    driver.click("save:Mine")
    driver.click("Replace")
    assert read_label(slot_path("Mine")).place == "The Toll Bridge"


def test_a_damaged_save_is_told_of_and_changes_nothing(driver, fight):
    game = fight(2)
    save_as(driver, "Mine")
    path = slot_path("Mine")
    path.write_text(path.read_text().replace('"healing-potion"', '"healing-lotion"'))
    driver.click("Game")
    driver.click("Load")
    driver.click("save:Mine")
    assert "unknown item 'healing-lotion'" in driver.app.notice.text
    assert isinstance(driver.top, LoadScreen)
    assert driver.play.game is game


def test_a_save_that_cannot_be_written_is_told_of(driver, fight, tmp_path):
    fight(1)
    (tmp_path / "saves").write_text("in the way")
    save_as(driver, "Mine")
    assert "could not be saved" in driver.app.notice.text
    assert isinstance(driver.top, SaveScreen)


def test_quitting_autosaves_and_continue_picks_it_up(driver, fight):
    driver.click("Continue")
    assert isinstance(driver.top, Title)
    game = fight(2)
    driver.press(pygame.K_SPACE)
    driver.wait(1)
    driver.click("Game")
    driver.click("Quit to title")
    driver.click("Continue")
    assert state_hash(driver.play.game) == state_hash(game)
    driver.post(pygame.QUIT)
    driver.wait(0)
    assert not driver.app.running


def test_the_title_offers_ten_practice_fights_with_the_whole_party_selected(driver):
    driver.click("Practice")
    driver.scroll_to("saves", "save:Fight 10: The Abyss")
    driver.click("save:Fight 10: The Abyss")
    game = driver.play.game
    assert (game.fight, game.world.tick, driver.play.paused) == (10, 0, True)
    assert driver.play.selected == game.world.members
    assert [member.sheet.level for member in game.world.members] == [20] * 6


def test_a_quick_save_or_an_autosave_that_fails_is_told_of(driver, fight, tmp_path):
    fight(1)
    (tmp_path / "saves").write_text("in the way")
    with driver.holding(pygame.K_LCTRL):
        driver.press(pygame.K_s, pygame.KSCAN_S)
    assert "could not be saved" in driver.app.notice.text
    fight(2)
    driver.play.arrive()
    driver.wait(0.1)
    assert "could not be saved" in driver.app.notice.text


def test_the_window_stays_open_once_if_the_autosave_on_closing_fails(driver, fight, tmp_path):
    fight(1)
    (tmp_path / "saves").write_text("in the way")
    # A window's close button sends both.
    for running in (True, False):
        driver.post(pygame.WINDOWCLOSE)
        driver.post(pygame.QUIT)
        driver.wait(0)
        assert driver.app.running == running
        assert "could not be saved" in driver.app.notice.text


def test_practice_is_kept_apart_from_the_campaign(driver, fight):
    def quick(key):
        with driver.holding(pygame.K_LCTRL):
            driver.press(key)

    def quit_to_title():
        driver.click("Game")
        driver.click("Quit to title")

    fight(2)
    quick(pygame.K_s)
    quit_to_title()
    driver.click("Practice")
    driver.click("save:Fight 3: The Barrow")
    quick(pygame.K_s)
    quick(pygame.K_l)
    assert driver.play.game.fight == 3
    quit_to_title()
    assert {label.name: label.aside for label in map(read_label, own_saves())} == {
        "Quick save": "",
        "Autosave: Wren, on quitting": "",
        "Practice quick save": "Practice",
        "Practice autosave: Wren, on quitting": "Practice",
    }
    driver.click("Continue")
    assert driver.play.game.fight == 2
    quick(pygame.K_l)
    assert driver.play.game.fight == 2
