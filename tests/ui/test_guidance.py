"""What keeps a new player from losing their way, or an ally."""

import pygame
import pytest

from game.campaign.state import state_hash
from game.campaign.stepping import step
from game.engine.actor import Stack
from game.engine.commands import Give, March
from game.engine.orders import Attack
from game.ui.screens.actor.trading import Shop
from game.ui.screens.conversation import Conversation
from game.ui.screens.outcomes import Victory
from game.ui.sight import Sight
from game.ui.view import labels
from tests.room import Room
from tests.ui.test_campaign_screens import cleared, handle
from tests.ui.test_commanding import ARENA, MAGE, TOUGH, provoke, words_on_screen
from tools.screenshots import played_until


def in_the_clear(driver, thing):
    return labels.clear_part(driver.app.ui).collidepoint(driver.thing(thing))


def look_away(driver):
    camera = driver.main.view.camera
    camera.following, camera.focus = False, camera.focus + pygame.Vector2(90, -90)
    driver.wait(0)


@pytest.fixture
def parley(driver):
    game = played_until(2, lambda game: game.story.conversations, "rogue")
    driver.app.begin(game)
    driver.wait(0)
    return game


def test_an_attack_ends_when_its_target_is_talked_onto_our_side(driver, parley, monkeypatch):
    monkeypatch.setattr("game.campaign.dialogue.persuades", lambda *_: True)
    step(parley, [Give("hero", Attack("bandit")), Give("hero", Attack("chief"), append=True)], paused=True)
    for _ in parley.stage.script.scenes["toll"].lines:
        driver.press(pygame.K_SPACE)
    driver.press(pygame.K_2)
    assert driver.play.messages[-1].text == "Bandit joins your side."
    with driver.holding(pygame.K_LCTRL):
        driver.press(pygame.K_z)
    assert parley.world.actors["hero"].orders == [Attack("chief")]


def test_whoever_speaks_is_brought_into_view(driver, parley):
    look_away(driver)
    assert not in_the_clear(driver, "chief")
    driver.wait(2)
    assert in_the_clear(driver, "chief")
    assert driver.thing("chief")[1] < driver.pixel("answer:1")[1] - 120


@pytest.fixture
def alarmed(driver):
    """Just paused by itself, with the player looking elsewhere."""
    room = Room(ARENA, M=MAGE, A=TOUGH, B=TOUGH, a=TOUGH, b=TOUGH)
    provoke(room, "big attack")
    driver.app.begin(room.game)
    driver.app.change_settings(pause_on=("big attack",))
    look_away(driver)
    driver.press(pygame.K_SPACE)
    driver.wait_until(lambda: driver.play.paused, limit=5)
    return room.game


def test_the_cause_of_a_pause_is_brought_into_view_and_a_late_space_does_not_undo_it(driver, alarmed):
    driver.wait(0.2)
    driver.press(pygame.K_SPACE)
    assert driver.play.pause_cause == "Ogre begins Hurl Rock."
    assert driver.play.paused
    driver.wait(2)
    assert in_the_clear(driver, "ogre")
    driver.press(pygame.K_SPACE)
    assert not driver.play.paused


def test_an_enemy_under_a_panel_has_an_arrow(driver, alarmed, monkeypatch):
    driver.wait(2)
    driver.look_at("ogre")
    only_the_ogre = [*alarmed.world.members, alarmed.world.actors["ogre"]]
    monkeypatch.setattr("game.ui.sight.seen_by_party", lambda sim: only_the_ogre)
    driver.play.sight = Sight(alarmed)
    arrows, camera = [], driver.main.view.camera
    camera.glance, alarmed.story.marks = None, ()
    monkeypatch.setattr(labels, "_arrow", lambda *arrow: arrows.append(arrow))
    driver.wait(0)
    assert not arrows
    camera.pan(*(pygame.Vector2(driver.thing("ogre")) - (120, 74)), (999, 999))
    driver.wait(0)
    assert arrows


def test_the_way_out_is_offered_in_words_at_the_inns_door(driver, inn):
    game = inn(3)
    assert "way out" not in driver.controls
    driver.play.send(March(tuple(game.world.party), game.stage.place.exits[0].centre))
    driver.wait(8)
    driver.click("way out")
    assert game.where == "fight"


def test_a_victory_leaves_no_wound_for_its_levels_and_offers_the_way_out(driver):
    game = cleared(driver, 1)
    hero = game.world.actors["hero"]
    wounds = game.rules.fitness(hero).health - hero.health
    handle(driver, "bell", Victory)
    assert (hero.sheet.level, game.rules.fitness(hero).health - hero.health) == (3, wounds)
    driver.click("Look around")
    driver.click("way out")
    assert game.where == "inn"


def test_the_door_hint_goes_when_the_door_opens(driver, fight):
    game = fight(1)
    driver.press(pygame.K_SPACE)
    driver.play.send(March(("hero",), game.stage.place.areas["first-steps"].centre))
    driver.wait_until(lambda: "door" in game.story.hint)
    driver.click(driver.thing("cellar-door"))
    driver.wait_until(lambda: game.world.fixtures["cellar-door"].used)
    assert "door" not in game.story.hint


def test_a_leaders_errand_is_written_in_the_journal_once(driver, inn):
    game = inn(2)
    for _ in range(2):
        handle(driver, "captain", Conversation)
        driver.press(pygame.K_1)
    assert sum("seal" in entry.text for entry in game.journal) == 1


def test_the_key_that_opens_the_codex_is_not_typed_in_it(driver, fight):
    fight(1)
    driver.type("k")
    driver.click("Spells")
    driver.type("meteor")
    assert "entry:meteor" in driver.controls


def test_the_shop_says_what_recommended_will_do_and_then_does_that(driver, inn, monkeypatch):
    game = inn(4)
    game.gold, hero = 0, game.world.actors["hero"]
    hero.pack += (Stack("dagger", 2),)
    driver.app.open(Shop(driver.app, driver.play, hero))
    driver.wait(0)
    driver.click("Buy")
    assert not driver.play.messages
    before = state_hash(game)
    driver.hover("Recommended")
    [advice] = {words for words in words_on_screen(driver, monkeypatch) if "sells" in words}
    assert "Wren sells Dagger x 2" in advice
    assert state_hash(game) == before
    driver.click("Recommended")
    assert (hero.count("dagger"), advice.endswith(f"from 0 to {game.gold}.")) == (0, True)
    assert advice in words_on_screen(driver, monkeypatch)
