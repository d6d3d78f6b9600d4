import pygame
import pytest

from game.campaign.state import state_hash
from game.engine.actor import Look, Stack
from game.engine.fixtures import pile_near
from game.rules.seng import advancement
from game.rules.seng.stats import stats_of
from game.ui.screens.actor.creation import Creation
from game.ui.screens.dialog import Information


def tip(driver, name):
    driver.hover(name)
    spot = next(spot for spot in driver.app.ui.spots if spot.name == name)
    return spot.tip() if callable(spot.tip) else spot.tip


def backpack(actor):
    return [(stack.item, stack.count) for stack in actor.pack if not stack.slot]


def worn(actor):
    return {stack.slot: stack.item for stack in actor.pack if stack.slot}


@pytest.fixture
def possessions(driver, fight):
    game = fight(2)
    hero = game.world.actors["hero"]
    hero.pack = (
        Stack("longsword", 1, "weapon"),
        Stack("healing-potion", 4),
        Stack("greatsword"),
        Stack("buckler"),
    )
    driver.press(pygame.K_i)
    return game, hero


def test_creation_makes_the_hero_that_was_chosen(driver):
    driver.click("New game")
    driver.click("rogue")
    driver.click("Hard")
    driver.click("Next")
    driver.type("Ása the 2nd")
    driver.click("Male")
    driver.click("Red")
    driver.click("Next")
    driver.click("intelligence+")  # no points are left yet
    driver.click("strength-")
    driver.click("intelligence+")
    driver.click("Next")
    driver.click("picked:light-blade")
    driver.scroll_to("skills", "skill:bow")
    driver.click("skill:bow")
    driver.click("Begin")
    game = driver.play.game
    hero, sheet = game.world.members[0], game.world.members[0].sheet
    assert (hero.name, hero.look, game.difficulty) == ("Ása the 2nd", Look("rogue-male", "#c0322a"), "hard")
    assert (sheet.class_, sheet.strength, sheet.intelligence) == ("rogue", 12, 11)
    assert sheet.skills == ("light-armor", "stealth", "bow")
    assert worn(hero)["weapon"] == "shortbow"


def test_a_hero_needs_a_name(driver):
    driver.click("New game")
    driver.click("Next")
    driver.press(pygame.K_BACKSPACE)
    driver.click("Begin")
    assert isinstance(driver.top, Creation)


def test_a_derived_number_shows_its_parts(driver, fight):
    fight(1)
    driver.press(pygame.K_p)
    assert tip(driver, "fact:Defense").parts == [("Base", 50), ("Chain Shirt", 20)]


def test_level_points_are_spent_only_on_accept(driver, inn):
    hero = inn(3).world.actors["hero"]
    hero.sheet = advancement.untrained(hero.sheet)
    driver.play.send()
    driver.wait(0)
    driver.click("level:hero")
    driver.click("Spend Level Points")
    driver.click("skill:axe")
    driver.click("agility+")
    assert hero.sheet.skills == ()
    driver.click("Accept")
    assert (hero.sheet.skills, hero.sheet.raised) == (("axe",), ("agility",))
    driver.click("Recommended")
    assert not advancement.can_spend(hero.sheet)


def test_dragging_wears_an_item_and_puts_away_what_is_in_its_way(driver, possessions):
    _, hero = possessions
    driver.drag("pack:2", "slot:hand")
    assert worn(hero) == {"weapon": "longsword", "hand": "buckler"}
    driver.drag("pack:1", "slot:weapon")
    assert worn(hero) == {"weapon": "greatsword"}
    driver.drag("pack:0", "slot:helmet")
    assert "does not go in the Helmet slot" in driver.app.notice.text
    driver.drag("slot:weapon", "pack:8")
    assert worn(hero) == {}


def test_a_stack_splits_onto_an_empty_slot_and_joins_onto_its_like(driver, possessions):
    _, hero = possessions
    driver.drag("pack:0", "pack:7")
    driver.click("-")
    driver.click("Move")
    assert backpack(hero) == [("healing-potion", 3), ("greatsword", 1), ("buckler", 1), ("healing-potion", 1)]
    assert (tip(driver, "pack:3"), tip(driver, "pack:7").title) == (None, "Healing Potion")
    driver.drag("pack:7", "pack:0")
    assert backpack(hero) == [("healing-potion", 4), ("greatsword", 1), ("buckler", 1)]


def test_an_item_stays_in_the_cell_it_is_dropped_in_and_is_worn_by_the_figure(driver, possessions):
    _, hero = possessions
    driver.drag("pack:1", "pack:20")
    assert (tip(driver, "pack:1"), tip(driver, "pack:2").title) == (None, "Buckler")
    driver.drag("pack:20", "figure")
    assert worn(hero) == {"weapon": "greatsword"}


def test_an_item_goes_to_a_near_ally_but_not_a_far_one(driver, possessions):
    game, hero = possessions
    maud = game.world.actors["maud"]
    driver.drag("pack:2", "member:maud")
    assert (hero.count("buckler"), maud.count("buckler")) == (0, 1)
    maud.pos = game.world.fixtures["bell"].pos
    driver.drag("pack:1", "member:maud")
    assert hero.count("greatsword") == 1
    assert driver.app.notice.text == "Maud is too far away."


def test_the_pile_takes_an_item_and_gives_it_back(driver, possessions):
    game, hero = possessions
    driver.drag("pack:1", "pile:0")
    assert pile_near(game.world, hero.pos).items == (Stack("greatsword"),)
    driver.drag("pile:0", "slot:weapon")
    assert worn(hero) == {"weapon": "greatsword"}
    assert pile_near(game.world, hero.pos) is None


@pytest.mark.parametrize("interruption", ["escape", "focus"])
def test_an_interrupted_drag_changes_nothing(driver, possessions, interruption):
    game, _ = possessions
    before = state_hash(game)
    driver.pick_up("pack:1")
    driver.press(pygame.K_ESCAPE) if interruption == "escape" else driver.post(pygame.WINDOWFOCUSLOST)
    driver.drop("pile:0")
    assert state_hash(game) == before


def test_an_item_is_compared_with_what_is_worn(driver, possessions):
    _, hero = possessions
    low, high = stats_of(hero).hands[0].span
    assert f"Damage: {low}-{high}  \u203a  {low + 5}-{high + 15}" in tip(driver, "pack:1").text
    driver.click("pack:1", times=2)
    driver.click("Wear")
    assert worn(hero) == {"weapon": "greatsword"}


def test_the_journal_and_spell_pages_open_and_a_spell_can_be_read(driver, fight):
    fight(10)
    driver.right_click("member:corvin")
    driver.click("Journal")
    assert "journal" in driver.controls
    driver.click("Spells and powers")
    driver.scroll_to("abilities", "cast:fireball")
    driver.right_click("cast:fireball")
    assert isinstance(driver.top, Information)
    assert driver.top.title == "Fireball"


def test_a_click_in_the_spellbook_aims_the_spell_and_a_double_click_still_reads_it(driver, fight):
    corvin = fight(10).world.actors["corvin"]
    driver.right_click("member:corvin")
    driver.click("Spells and powers")
    driver.scroll_to("abilities", "cast:fireball")
    driver.click("cast:fireball", times=2)
    driver.click("Done")
    driver.wait(1)
    assert driver.play.aiming is None
    driver.click("cast:fireball")
    driver.wait(0.5)
    driver.click((640, 200))
    assert [order.ability for order in corvin.orders] == ["fireball"]


def test_the_action_screen_assigns_swaps_and_clears_buttons(driver, fight):
    corvin = fight(10).world.actors["corvin"]
    driver.click("member:corvin")
    driver.right_click("F1")
    driver.drag("cast:fireball", "F9")
    driver.drag("F9", "F1")
    driver.drag("F2", (20, 20))
    driver.click("Close")
    buttons = [ability and ability.id for ability in driver.play.buttons(corvin)]
    assert (buttons[0], buttons[1], buttons[8]) == ("fireball", None, "attack")


def test_the_codex_is_searched_by_typing(driver):
    driver.click("Codex")
    driver.click("Spells")
    driver.type("METEOR")
    assert [name for name in driver.controls if name.startswith("entry:")] == ["entry:meteor"]
