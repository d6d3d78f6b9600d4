"""The game in a real window under Xvfb, worked with a real mouse and keyboard."""

import os
import shutil
import subprocess
import sys
import time

import pygame
import pytest

from game.campaign.saves import read_save, slot_path
from game.engine.geometry import distance
from game.ui.saving import QUICK

# On a player's machine these may be missing. In CI they may not.
pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")) and not os.environ.get("CI"),
    reason="needs Xvfb and xdotool",
)


def wait_for(found, what, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := found()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.1)
    return result


class Desktop:
    def __init__(self, display):
        drivers = {"SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy"}
        self.env = os.environ | drivers | {"DISPLAY": display}
        self.game = None

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.run(command, env=self.env, capture_output=True, text=True, check=False).stdout

    def start(self):
        self.game = subprocess.Popen([sys.executable, "-m", "game"], env=self.env)
        window = wait_for(lambda: self.xdotool("search", "--onlyvisible", "--pid", self.game.pid), "a window")
        self.xdotool("windowfocus", "--sync", window.split()[0])
        time.sleep(1)

    def click(self, pixel):
        self.xdotool("mousemove", *pixel, "click", 1, "sleep", 0.5)

    def key(self, name):
        self.xdotool("key", name, "sleep", 0.2)

    def quick_save(self):
        slot_path(QUICK).unlink(missing_ok=True)
        self.key("ctrl+s")
        wait_for(slot_path(QUICK).exists, "the quick save")
        return read_save(slot_path(QUICK)).game


@pytest.fixture
def desktop(driver):
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        desktop = Desktop(f":{server.stdout.readline().strip()}")
        yield desktop
        if desktop.game:
            desktop.game.kill()
            desktop.game.wait()
        server.terminate()


def test_a_new_hero_queues_orders_saves_quits_loads_and_wins_fight_one(desktop, driver):
    # `driver` is a second, unseen copy of the game. It is only asked where things are on the screen.
    # They share a data folder, and so the setting that keeps the game from pausing by itself.
    def press(*controls):
        for control in controls:
            desktop.click(driver.pixel(control))
            driver.click(control)

    def look():
        game = desktop.quick_save()
        driver.app.begin(game)
        driver.wait(0)
        return game

    desktop.start()
    press("New game", "Story", "Next")
    desktop.xdotool("type", "Ash")
    press("Next", "Next", "Begin", "Go in")
    desktop.key("space")
    desktop.key("space")
    game = look()
    hero, paused_at = game.world.actors["hero"], game.world.tick
    assert (hero.name, paused_at > 0) == ("Ash", True)

    stops = [(hero.pos[0] - 10, hero.pos[1] - 6), (hero.pos[0] + 2, hero.pos[1] - 18)]
    desktop.xdotool("keydown", "shift")
    for pixel in (*map(driver.ground, stops), driver.thing("cellar-door")):
        desktop.click(driver.pixel(pixel))
    desktop.xdotool("keyup", "shift")
    press("Game", "Save")
    desktop.xdotool("type", "Queued")
    desktop.key("Return")
    driver.press(pygame.K_ESCAPE)
    press("Game")
    desktop.click(driver.pixel("Quit the game"))
    assert desktop.game.wait(30) == 0

    desktop.start()
    driver.app.show_title()
    driver.wait(0)
    press("Load", "save:Queued")
    game = look()
    orders = game.world.actors["hero"].orders
    assert game.world.tick == paused_at
    assert [order.kind for order in orders] == ["move", "move", "interact"]
    assert all(distance(order.target, stop) < 1 for order, stop in zip(orders, stops, strict=False))

    def run_until(done, what):
        desktop.key("space")
        wait_for(lambda: done(desktop.quick_save()), what, seconds=120)
        desktop.key("space")
        time.sleep(1.5)  # for the view to come to rest on the hero
        return look()

    game = run_until(lambda game: game.world.fixtures["cellar-door"].used, "the door to open")
    desktop.click(driver.pixel(driver.ground(game.stage.place.areas["bell-room"].centre)))
    game = run_until(lambda game: game.world.actors["hero"].action, "the goblin to close in")
    if game.world.actors["goblin"].alive:
        desktop.click(driver.pixel(driver.thing("goblin")))
        run_until(lambda game: not game.world.actors["goblin"].alive, "the goblin to fall")
    desktop.click(driver.pixel(driver.thing("bell")))
    desktop.key("space")

    def won():
        # The victory screen may be up; with it closed, Ctrl+S saves.
        desktop.key("Return")
        slot_path(QUICK).unlink(missing_ok=True)
        desktop.key("ctrl+s")
        time.sleep(0.5)
        return slot_path(QUICK).exists() and read_save(slot_path(QUICK)).game.outcome == "won"

    wait_for(won, "the bell to be rung")
