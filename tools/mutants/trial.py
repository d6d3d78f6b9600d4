"""What is done with a damaged file: all that a player would."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random

import pygame

from game.bots.players import BOTS
from game.bots.playing import Sitting
from game.campaign.saves import read_save, slot_path, write_save
from game.campaign.starting import on_map
from game.campaign.stepping import step
from game.cli.check import check_file
from game.content.files import ContentError
from game.ui.keys import BINDINGS, PAGES
from game.ui.screens.debrief import DebriefScreen
from game.ui.screens.skirmish.screen import back_to_setup
from game.ui.screens.slots import LoadScreen
from tools.driver import Driver
from tools.mutants.damage import damaged
from tools.mutants.samples import MOVING_ON, Sample
from tools.screenshots import play_on

SCREENS = (*PAGES, "tactics", "map", "messages", "rewind", "next hero")


@contextmanager
def mutant(sample: Sample, seed: int) -> Iterator[str]:
    sound = sample.damage.read_text(encoding="utf-8")
    text, fault = damaged(sound, sample.damage.suffix, Random(seed))
    sample.damage.write_text(text, encoding="utf-8")
    try:
        yield f"{sample.damage.name}, seed {seed}: {fault}"
    finally:
        sample.damage.write_text(sound, encoding="utf-8")


def try_out(path: Path, driver: Driver, ticks: int) -> str | None:
    """The message that the file is refused with, if it is. Anything that goes wrong later is raised."""
    app = driver.app
    if path.suffix == ".json":
        app.show(screen := LoadScreen(app))
        screen.draw_row(app.ui, path, pygame.FRect(0, 0, 900, 90), None)
    try:
        if path.suffix == ".toml":
            check_file(path)
            return None
        save = read_save(path) if path.suffix == ".json" else None
        game = save.game if save else on_map(path, "seng", "fighter", 1)
    except ContentError as error:
        assert path.stem in str(error), f"the message does not name the file: {error}"
        return str(error)
    play = app.begin(game, save.desk if save else None)
    driver.wait(0.05)
    for screen_name in SCREENS:
        del app.screens[1:]
        driver.main.press(BINDINGS[screen_name].key)
        app.draw()
        app.screens[-1].press(pygame.K_ESCAPE)
    app.open(DebriefScreen(app, play))
    app.draw()
    del app.screens[1:]
    for _ in range(3):
        if game.where != "ending":
            play_on(driver, 0.5)
    Sitting(game, BOTS["expert"], ticks).play_fight()
    for command in MOVING_ON:
        step(game, [command])
    write_save(slot_path("Again"), "Again", game, play.desk())
    read_save(slot_path("Again"))
    if game.setup:
        back_to_setup(app, game)
        app.draw()
    return None
