"""Pictures of every screen: `python -m tools.screenshots FOLDER [--size 1280x720 ...]`."""

from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from pathlib import Path

import pygame

from game.bots.players import BOTS
from game.bots.playing import LONGEST_FIGHT, MAX_ATTEMPTS, Sitting
from game.campaign.starting import at_fight
from game.campaign.state import Game
from game.campaign.stepping import step
from game.campaign.systems import SYSTEMS, rule_system
from game.engine.commands import Give
from game.engine.orders import Interact
from game.rules.seng.tables import Class
from tools.driver import Driver, unseen_window

BOSSES = {6: "queen", 9: "dragon", 10: "lord"}


def play_on(driver: Driver, seconds: float, bot: str = "expert") -> None:
    """Let a bot give the orders, in the open window."""
    play = driver.play
    for _ in range(round(seconds * 20)):
        play.resume()
        play.send(*BOTS[bot](play.game))
        driver.app.screens[0].update(0.05)
        del driver.app.screens[1:]
    driver.wait(0)


def played_until(number: int, done: Callable[[Game], object], hero: Class = "fighter") -> Game:
    """A fight, on the first seed with which the expert gets so far."""
    for seed in range(1, MAX_ATTEMPTS):
        game = at_fight(number, hero, seed)
        while not done(game) and game.outcome is None and game.world.tick < LONGEST_FIGHT:
            step(game, BOTS["expert"](game))
        if done(game):
            return game
    raise LookupError(f"the expert never gets so far in fight {number}")


def in_battle(number: int, *, wounded: str = "") -> Game:
    """At first blood, or at one enemy's first wound."""
    return played_until(
        number, lambda game: any(it.last_wound for it in game.world.living if wounded in ("", it.id))
    )


def face_the_enemy(driver: Driver) -> None:
    """Pan most of the way to the biggest enemy at close quarters, as a player would."""
    camera = driver.main.view.camera
    if foes := [actor for actor in driver.play.seen if actor.alive and actor.side == "enemy"]:
        gaps = {foe: min(map(foe.gap, driver.play.game.world.members)) for foe in foes}
        foe = max(foes, key=lambda it: (gaps[it] < 20, it.radius, -gaps[it]))
        aim = driver.main.view.cast.with_headroom(foe.pos)
        camera.following, camera.focus = False, camera.focus.lerp(aim, 0.9)
    driver.hover((-9, -9))


def _front(driver: Driver) -> Iterator[str]:
    yield "title"
    driver.click("Practice")
    yield "practice"
    driver.click("Close")
    driver.click("Codex")
    driver.click("Spells")
    yield "codex"
    driver.click("Close")
    driver.click("New game")
    for name in ("class", "look", "attributes", "skills"):
        yield f"creation-{name}"
        driver.click("Next")
    driver.click("Begin")
    yield "card"
    driver.click("Go in")
    x, y = driver.play.game.world.members[0].pos
    with driver.holding(pygame.K_LSHIFT):
        for where in (
            driver.ground((x - 14, y - 8)),
            driver.ground((x + 4, y - 20)),
            driver.thing("cellar-door"),
        ):
            driver.click(where)
    yield "first-orders"
    driver.click("Game")
    yield "menu"
    for name in ("Controls", "Options"):
        driver.click(name)
        yield name.lower()
        driver.click("Close")
    driver.click("Save")
    yield "save"
    driver.click("Save")
    driver.click("Game")
    driver.click("Load")
    yield "load"


def _fights(driver: Driver) -> Iterator[str]:
    for number in range(1, 11):
        driver.app.begin(in_battle(number, wounded=BOSSES.get(number, "")))
        play_on(driver, 0.3 if number == 1 else 3.4)
        face_the_enemy(driver)
        yield f"fight-{number:02}"
    driver.press(pygame.K_BACKSPACE)
    yield "rewind"
    driver.click("Cancel")
    driver.click("member:corvin")
    driver.press(pygame.K_t)
    yield "tactics"
    driver.click("Close")
    driver.look_at("lord")
    driver.click("F10")
    driver.hover(driver.thing("lord"))
    yield "targeting"
    driver.press(pygame.K_ESCAPE)
    with driver.holding(pygame.K_LCTRL):
        yield "ctrl"
    for opener, name in (
        ("Map", "map"),
        ("Msgs", "messages"),
        ("F1", "actions"),
        (driver.thing("lord"), "stranger"),
    ):
        driver.click(opener) if opener in ("Map", "Msgs") else driver.right_click(opener)
        yield name
        driver.click("Close")
    driver.right_click("member:corvin")
    driver.hover("fact:Defense")
    yield "statistics"
    for page in ("Possessions", "Journal", "Spells and powers"):
        driver.click(page)
        yield page.split()[0].lower()


def _between(driver: Driver) -> Iterator[str]:
    game = played_until(7, lambda game: game.story.marks == ("bell",) and not game.waiting, "rogue")
    driver.app.begin(game).resume()
    for target, name in (("chest", "loot"), ("bell", "victory")):
        driver.play.send(Give("hero", Interact(target)))
        driver.wait_until(lambda: driver.top is not driver.main)
        while game.story.conversations:
            driver.press(pygame.K_RETURN)
        driver.wait_until(lambda: driver.top is not driver.main)
        yield name
        driver.press(pygame.K_RETURN)
    driver.click("Exit")
    yield "conversation"
    while game.story.conversations:
        driver.press(pygame.K_RETURN)
    driver.wait(0.5)
    driver.hover((-9, -9))
    yield "inn"
    driver.look_at("merchant")
    driver.click(driver.thing("merchant"))
    driver.wait_until(lambda: driver.top is not driver.main)
    yield "choices"
    driver.click("answer:1")
    driver.click("Weapons")
    yield "shop"
    driver.click("Close")
    driver.click("level:hero")
    driver.click("Spend Level Points")
    driver.click("Recommended")
    yield "level-up"


def _ends(driver: Driver) -> Iterator[str]:
    lost = in_battle(10, wounded="lord")
    for member in lost.world.members:
        member.health = member.health // 4
    driver.app.begin(lost)
    while lost.outcome is None:
        play_on(driver, 1, "idle")
    yield "wipe"
    driver.click("Debrief")
    yield "debrief"
    sitting = Sitting(at_fight(10, "fighter", seed=1), BOTS["expert"])
    list(sitting.play_campaign())
    driver.app.begin(sitting.game)
    driver.wait(0.1)
    yield "ending"


def _skirmishes(driver: Driver) -> Iterator[str]:
    for system in SYSTEMS:
        driver.app.show_title()
        driver.wait(0)
        driver.click("Skirmish")
        driver.click(rule_system(system).muster.name)
        yield f"skirmish-{system}"
        driver.click("Create a character")
        yield f"skirmish-{system}-creation"
        driver.click("Close")
        driver.click("Choose them one by one")
        yield f"skirmish-{system}-enemies"
        driver.click("Done")
        driver.click("Fight")
        world = driver.play.game.world
        while not any(actor.last_wound for actor in world.actors.values()):
            play_on(driver, 0.5)
        driver.play.pause()
        face_the_enemy(driver)
        yield f"skirmish-{system}-fight"
        driver.right_click("member:hero")
        yield f"skirmish-{system}-sheet"


TOURS = (_front, _skirmishes, _fights, _between, _ends)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--size", nargs="+", default=["1280x720", "1920x1080"])
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    for size in options.size:
        width, height = map(int, size.split("x"))
        with unseen_window((width, height)) as driver:
            for name in (name for tour in TOURS for name in tour(driver)):
                pygame.image.save(driver.app.ui.surface, options.folder / f"{name}-{size}.jpg")


if __name__ == "__main__":
    main()
