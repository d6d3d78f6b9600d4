"""Writes saves/fight-01.json to fight-10.json from a real campaign: `python -m tools.practice_saves`."""

import os

from game.bots.players import BOTS
from game.bots.playing import Sitting
from game.campaign.saves import write_save
from game.campaign.starting import at_fight
from game.content.files import PRACTICE
from game.ui.launch import open_window
from game.ui.saving import thumbnail
from tools.driver import Driver


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    driver = Driver(open_window((1280, 720)))
    sitting = Sitting(at_fight(1, "fighter", seed=1), BOTS["expert"])
    game = sitting.game
    while game.where == "fight":
        game.tactics.clear()  # the bot gives every order, but a player starts with companions who think
        driver.app.begin(game)
        picture = thumbnail(driver.main.view, driver.app.ui.surface)
        name = f"Fight {game.fight}: {game.stage.script.title}"
        write_save(PRACTICE / f"fight-{game.fight:02}.json", name, game, thumbnail=picture)
        attempts = sitting.play_campaign()
        if not any(attempt.outcome == "won" for attempt in attempts):
            raise SystemExit(f"The expert could not win {name}.")
        sitting.reach_next_fight()
        print(name)


if __name__ == "__main__":
    main()
