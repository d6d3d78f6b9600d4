import pygame

from game.bots.players import BOTS
from game.campaign.starting import at_fight
from game.campaign.stepping import step
from game.engine.outcomes import slay
from game.ui.screens.actor.trading import Loot, Shop
from game.ui.screens.conversation import Conversation
from game.ui.screens.outcomes import Ending, Victory, Wipe
from game.ui.screens.title import Title


def cleared(driver, number):
    """A fight with nothing left to do but loot it and ring the bell."""
    game = at_fight(number, "fighter", seed=1, difficulty="story")
    while game.story.marks != ("bell",) or game.story.conversations:
        assert game.outcome is None
        step(game, BOTS["expert"](game))
    driver.app.begin(game).paused = False
    driver.press(pygame.K_x)
    return game


def handle(driver, thing, screen):
    driver.look_at(thing)
    driver.click(driver.thing(thing))
    driver.wait_until(lambda: isinstance(driver.top, screen))


def test_loot_victory_and_a_companion_at_the_inn(driver):
    game = cleared(driver, 1)
    hero = game.world.actors["hero"]
    handle(driver, "chest", Loot)
    driver.click("loot:keepers-whistle")
    assert hero.count("keepers-whistle") == 1
    driver.click("Take all")
    assert game.world.fixtures["chest"].items == ()
    handle(driver, "bell", Victory)
    driver.click("To the inn")
    assert isinstance(driver.top, Conversation)
    while game.story.conversations:
        driver.click("answer:1")
    assert (game.where, game.world.party, hero.sheet.level) == ("inn", ["hero", "maud"], 3)


def test_the_tenth_bell_leads_to_the_ending_and_back_to_the_title(driver):
    cleared(driver, 10)
    handle(driver, "bell", Victory)
    driver.click("To the ending")
    assert isinstance(driver.top, Ending)
    driver.click("Back to the title")
    assert isinstance(driver.top, Title)


def test_a_wipe_is_retried_with_one_click(driver, fight):
    game = fight(2)
    for member in game.world.members:
        slay(game.simulation(), member, member.id)
    driver.press(pygame.K_SPACE)
    driver.wait(0.2)
    driver.press(pygame.K_ESCAPE)
    assert isinstance(driver.top, Wipe)
    driver.click("Try again")
    assert driver.top is driver.main
    assert all(member.alive for member in game.world.members)


def test_the_shop_buys_sells_and_outfits(driver, inn):
    game = inn(4)
    game.gold, hero = 5000, game.world.actors["hero"]
    handle(driver, "merchant", Conversation)
    driver.press(pygame.K_1, pygame.KSCAN_1)
    assert isinstance(driver.top, Shop)
    driver.click("Weapons")
    driver.click("ware:runed-cutlass")
    driver.click("Buy and wear")
    assert game.gold == 5000 - 1210
    index = next(number for number, stack in enumerate(hero.pack) if stack.item == "runed-cutlass")
    assert hero.pack[index].slot == "weapon"
    driver.scroll_to("bag", f"own:{index}:runed-cutlass")
    driver.click(f"own:{index}:runed-cutlass")
    driver.click("Sell")
    assert (game.gold, hero.count("runed-cutlass")) == (5000 - 1210 + 605, 0)
    driver.click("Recommended")
    assert any(stack.slot == "weapon" for stack in hero.pack)
    assert game.gold < 5000 - 1210
