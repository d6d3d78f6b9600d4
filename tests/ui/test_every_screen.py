import pygame
import pytest

from game.campaign.state import state_hash
from game.ui.screens.main import MainScreen
from game.ui.screens.rewind import Rewind
from tools.screenshots import TOURS

SHAPES = [((640, 360), 1.0), ((800, 1000), 0.7), ((1400, 500), 1.0)]


def on_screen(ui):
    """Each control's name, and whether any of it is cut off by the window."""
    return {spot.name: not ui.area.inflate(2, 2).contains(spot.rect) for spot in ui.spots if spot.rect}


def check_shapes(driver, name):
    app, size = driver.app, driver.app.window.size
    # Numbered steps and the like are on the ground, and may well be out of view.
    wanted = {control for control in on_screen(app.ui) if ":" not in control}
    for app.window.size, scale in [*SHAPES, (size, 1.0)]:
        app.change_settings(interface_scale=scale)
        app.draw()
        found = on_screen(app.ui)
        assert wanted <= found.keys(), (name, app.window.size)
        assert not [control for control in wanted if found[control]], (name, app.window.size)


def check_time(driver, name):
    """Under a panel time stands still, whether or not the game was paused."""
    play = driver.app.play
    if play and not isinstance(driver.top, MainScreen | Rewind):
        paused, before, play.paused = play.paused, state_hash(play.game), False
        driver.app.update(0.2)
        assert state_hash(play.game) == before, name
        play.paused = paused


@pytest.mark.parametrize("tour", TOURS)
def test_every_screen_keeps_its_controls_at_any_size_and_every_panel_stops_time(driver, tour):
    for name in tour(driver):
        if not name.startswith("fight-0"):
            check_shapes(driver, name)
            check_time(driver, name)


def test_typing_a_name_fires_no_key(driver, fight):
    game = fight(2)
    driver.click("Game")
    driver.click("Save")
    dialog, before = driver.top, state_hash(game)
    driver.type("hxfrmkt 12")
    assert (driver.top, state_hash(game)) == (dialog, before)
    driver.press(pygame.K_RETURN)
    assert "hxfrmkt 12" in driver.app.notice.text
