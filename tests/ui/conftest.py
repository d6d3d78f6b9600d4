import pygame
import pytest

from game.campaign.commands import Reply
from game.campaign.starting import at_fight
from game.campaign.stepping import step
from game.campaign.travel import enter_inn
from game.ui.launch import open_window
from tools.driver import Driver


@pytest.fixture
def driver(monkeypatch, tmp_path):
    """The title screen, in a window that nobody sees."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setenv("TEN_FIGHTS_HOME", str(tmp_path))
    app = open_window((1280, 720))
    app.change_settings(pause_on=())
    pygame.event.clear()
    yield Driver(app)
    app.window.destroy()


@pytest.fixture
def fight(driver):
    """Opens a fight with its recommended party, paused at the start."""

    def open_fight(number, hero="fighter"):
        game = at_fight(number, hero, seed=1)
        driver.app.begin(game)
        driver.wait(0)
        return game

    return open_fight


@pytest.fixture
def inn(driver):
    """Opens the inn before a fight, with time running."""

    def open_inn(number, hero="fighter"):
        game = at_fight(number, hero, seed=1)
        enter_inn(game, game.world.members, [])
        step(game)
        while game.story.conversations:
            step(game, [Reply()], paused=True)
        driver.app.begin(game).paused = False
        driver.wait(0)
        return game

    return open_inn


@pytest.fixture
def same_dice(monkeypatch):
    """Screens that seed their own dice roll the same each time."""
    monkeypatch.setattr("secrets.randbits", lambda bits: 1)
