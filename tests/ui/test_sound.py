import time

import pygame
import pytest

from game.bots.players import BOTS
from game.campaign.starting import at_fight
from game.campaign.stepping import step
from game.ui.sound import Sound
from game.ui.sound.catalogue import EFFECTS
from game.ui.sound.hearing import noises
from game.ui.sound.music import FADE_SECONDS, Music
from tools.screenshots import play_on


def playing(sound, channels):
    """Sounds are decoded on another thread."""
    for _ in range(2000):
        sound.update(0)
        if found := [channel for channel in map(pygame.Channel, channels) if channel.get_busy()]:
            return found
        time.sleep(0.01)
    return []


@pytest.mark.parametrize(("number", "expected"), [(1, "goblin-death"), (3, "bones-hurt"), (9, "dragon-hurt")])
def test_a_fight_asks_only_for_sounds_that_exist(number, expected):
    game, heard = at_fight(number, "fighter", seed=1), set()
    while game.outcome is None and expected not in heard:
        heard |= {noise.name for event in step(game, BOTS["expert"](game)) for noise in noises(game, event)}
    assert expected in heard
    assert heard <= set(EFFECTS)


def test_an_effect_plays_at_the_sliders_volume_and_not_at_all_at_zero(driver):
    pygame.mixer.stop()
    sound, channels = Sound(), range(Music.DECKS, pygame.mixer.get_num_channels())
    sound.set_volumes(0, 0)
    sound.cue("defeat")
    sound.set_volumes(1, 0)
    sound.cue("victory")
    assert len(playing(sound, channels)) == 1


def test_the_music_follows_the_game_and_changes_decks(driver, fight):
    assert driver.app.screens[0].music == "title"
    game = fight(10)
    assert driver.main.music in ("explore", "last")
    while not game.world.in_battle:
        play_on(driver, 1)
    assert driver.main.music == "last"
    pygame.mixer.stop()
    sound = Sound()
    sound.play_music("title")
    assert playing(sound, [1])
    sound.update(FADE_SECONDS)
    sound.play_music("battle")
    assert playing(sound, [0])


@pytest.mark.parametrize("when", ["at the start", "midway"])
def test_a_fight_can_be_won_with_the_mixer_failing(driver, fight, monkeypatch, when):
    if when == "at the start":
        pygame.mixer.quit()
        monkeypatch.setenv("SDL_AUDIODRIVER", "no such driver")
        driver.app.sound = Sound()
    game = fight(1)
    play_on(driver, 2)
    assert bool(pygame.mixer.get_init()) == (when == "midway")
    pygame.mixer.quit()
    while game.outcome is None:
        play_on(driver, 2)
    assert game.outcome == "won"
