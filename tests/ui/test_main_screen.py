import pygame
import pytest

from game.campaign.state import state_hash
from game.engine.geometry import along, distance
from game.engine.orders import Attack, Cast, Interact, Move, Use
from game.engine.spots import free_spot
from game.ui.screens.actor.information import ActorInformation
from game.ui.screens.overviews import FullLog, FullMap, Stranger
from tools.screenshots import in_battle


def near(actor, dx, dy):
    return actor.pos[0] + dx, actor.pos[1] + dy


def button_for(driver, actor, ability_id):
    number = [it and it.id for it in driver.play.buttons(actor)].index(ability_id)
    return f"F{number + 1}"


@pytest.fixture
def face_to_face(driver, fight):
    """The hero of fight 1, paused, with the goblin a few steps away."""

    def stage(hero="fighter"):
        game = fight(1, hero)
        hero, goblin = game.world.actors["hero"], game.world.actors["goblin"]
        goblin.pos = free_spot(game.world, goblin, near(hero, -12, -8))
        driver.play.send()
        driver.wait(0)
        return hero, goblin

    return stage


def test_the_screen_shows_twenty_ticks_a_second_and_none_while_paused(driver, fight):
    game = fight(1)
    driver.wait(1)
    assert game.world.tick == 0
    driver.press(pygame.K_SPACE)
    driver.wait(1)
    assert game.world.tick == 20
    driver.click("Clock")
    driver.wait(1)
    assert game.world.tick == 20


def test_a_stall_is_not_caught_up_in_full(driver, fight):
    game = fight(1)
    driver.press(pygame.K_SPACE)
    driver.app.frame(30)
    assert game.world.tick == 4


def test_a_click_replaces_the_queue_and_shift_appends(driver, fight):
    hero = fight(1).world.actors["hero"]
    first, second = near(hero, -10, -5), near(hero, 0, -15)
    driver.click(driver.ground(first))
    with driver.holding(pygame.K_LSHIFT):
        driver.right_click(driver.ground(second))
        driver.click(driver.thing("cellar-door"))
    assert [type(order) for order in hero.orders] == [Move, Move, Interact]
    assert distance(hero.orders[0].target, first) < 0.5
    assert distance(hero.orders[1].target, second) < 0.5
    driver.click(driver.ground(first))
    assert len(hero.orders) == 1


def test_each_of_the_five_cursors_tells_what_a_click_would_do(driver, face_to_face):
    hero, _ = face_to_face()
    cursors = {}
    places = {"select": driver.thing("hero"), "attack": driver.thing("goblin")}
    places |= {"interact": driver.thing("cellar-door"), "move": driver.ground(near(hero, 0, -14))}
    for expected, where in places.items():
        driver.hover(where)
        cursors[expected] = driver.app.cursor
    exit_ = driver.play.game.stage.place.exits[0].centre
    driver.main.view.camera.pan(0, -200, (120, 120))
    driver.wait(0)
    driver.hover(driver.ground(exit_))
    cursors["exit"] = driver.app.cursor
    assert list(cursors) == list(cursors.values())


def test_a_click_on_an_enemy_attacks_and_a_double_click_also_describes_it(driver, face_to_face):
    hero, _ = face_to_face()
    driver.click(driver.thing("goblin"), times=2)
    assert hero.orders == [Attack("goblin")]
    assert isinstance(driver.top, Stranger)
    assert driver.top.title == "Goblin"


@pytest.mark.parametrize("where", ["hero", "member:hero"])
def test_a_right_click_on_a_hero_opens_actor_information(driver, fight, where):
    fight(1)
    driver.right_click(driver.thing(where) if where == "hero" else where)
    assert isinstance(driver.top, ActorInformation)


def test_an_action_button_turns_green_until_it_is_aimed_or_cancelled(driver, face_to_face):
    hero, _ = face_to_face("spellcaster")
    missile = button_for(driver, hero, "magic-missile")
    driver.click(missile)
    assert driver.play.aiming.id == "magic-missile"
    driver.click(missile)
    assert driver.play.aiming is None
    driver.press(getattr(pygame, f"K_{missile}"))
    assert driver.play.aiming.id == "magic-missile"
    driver.press(pygame.K_ESCAPE)
    assert driver.play.aiming is None
    assert driver.top is driver.main
    driver.click(missile)
    driver.click(driver.thing("goblin"))
    assert hero.orders == [Cast("magic-missile", "goblin")]
    assert driver.play.aiming is None


def test_a_portrait_is_a_target_too(driver, fight):
    maud = fight(2).world.actors["maud"]
    driver.click("member:maud")
    driver.click(button_for(driver, maud, "mend"))
    driver.click("member:hero")
    assert maud.orders == [Cast("mend", "hero")]
    assert driver.play.selected == [maud]


def test_a_potion_needs_no_target_and_a_refusal_says_why(driver, fight):
    hero = fight(1).world.actors["hero"]
    potion = button_for(driver, hero, "healing-potion")
    driver.click(potion)
    assert hero.orders == []
    assert driver.play.messages[-1].text == driver.app.notice.text == "Wren is not hurt."
    hero.health = 5
    driver.click(potion)
    assert hero.orders == [Use("healing-potion", "hero")]


def test_the_action_display_shows_only_for_one_selected_actor(driver, fight):
    game = fight(4)
    assert "F1" not in driver.controls
    driver.click(driver.thing("wick"))
    assert "F1" in driver.controls
    with driver.holding(pygame.K_LSHIFT):
        driver.click("member:maud")
    assert [actor.id for actor in driver.play.selected] == ["maud", "wick"]
    assert "F1" not in driver.controls
    driver.click("Select the party")
    assert driver.play.selected == game.world.members


def test_a_dragged_box_selects_whoever_is_in_it(driver, fight):
    game = fight(4)
    driver.press(pygame.K_2, pygame.KSCAN_2)
    assert [actor.id for actor in driver.play.selected] == ["maud"]
    driver.drag((400, 200), (900, 520))
    assert driver.play.selected == game.world.members


def test_the_up_arrow_changes_the_marching_order(driver, fight):
    game = fight(3)
    assert "up:wick" not in driver.controls
    driver.hover("member:wick")
    driver.click("up:wick")
    assert game.world.party == ["hero", "wick", "maud"]


def test_fastmove_doubles_the_pace_and_return_brings_the_party_back(driver, fight):
    hero = fight(1).world.actors["hero"]
    start = hero.pos
    driver.click("Fastmove")
    driver.click(driver.ground(near(hero, 0, -22)))
    driver.press(pygame.K_SPACE)
    driver.wait(0.25)
    assert distance(start, hero.pos) == pytest.approx(10)
    driver.click("Return")
    assert hero.pos == start


def test_exit_works_only_at_an_exit_and_the_next_fight_is_autosaved(driver, inn, tmp_path):
    game = inn(3)
    driver.click("Exit")
    assert game.where == "inn"
    driver.click(driver.ground(game.stage.place.exits[0].centre))
    driver.wait(5)
    driver.click("Exit")
    assert (game.where, game.fight, driver.play.paused) == ("fight", 3, True)
    assert [path.name[:24] for path in tmp_path.glob("saves/*")] == ["autosave-wren-the-barrow"]


def test_the_view_follows_the_selection_until_panned_and_a_key_brings_it_back(driver, fight):
    hero = fight(2).world.actors["hero"]
    camera = driver.main.view.camera
    driver.click("member:hero")
    driver.press(pygame.K_SPACE)
    driver.wait(2)
    centre = driver.ground(hero.pos)
    assert centre == pytest.approx((640, 353), abs=1)
    with driver.holding(pygame.K_LEFT, pygame.KSCAN_LEFT):
        driver.wait(0.2)
    driver.wait(1)
    assert driver.ground(hero.pos) == pytest.approx((780, 353), abs=1)
    driver.post(pygame.MOUSEMOTION, pos=(600, 300), rel=(0, -50), buttons=(0, 1, 0))
    driver.wait(0)
    assert driver.ground(hero.pos) == pytest.approx((780, 303), abs=1)
    driver.press(pygame.K_c)
    driver.wait(2)
    assert driver.ground(hero.pos) == centre
    before = camera.tile
    driver.scroll((600, 300), 1)
    assert camera.tile > before


@pytest.mark.parametrize(("opener", "screen"), [("Map", FullMap), ("Msgs", FullLog)])
def test_a_panel_stops_time_until_it_is_closed(driver, fight, opener, screen):
    game = fight(1)
    driver.press(pygame.K_SPACE)
    driver.click(opener)
    driver.wait(1)
    assert isinstance(driver.top, screen)
    assert game.world.tick == 0
    driver.press(pygame.K_ESCAPE)
    driver.wait(1)
    assert game.world.tick == 20


def test_ctrl_shows_more_and_lets_go(driver, fight):
    fight(2)

    def picture():
        return pygame.image.tobytes(driver.app.ui.surface, "RGB")

    plain = picture()
    with driver.holding(pygame.K_LCTRL):
        assert picture() != plain
    driver.wait(0)
    assert picture() == plain


def test_looking_changes_nothing(driver):
    game = in_battle(7)
    driver.app.begin(game)
    before = state_hash(game)
    driver.wait(0)
    driver.click("member:corvin")
    for number in range(10):
        if driver.play.buttons(game.world.actors["corvin"])[number].aimed_at != "self":
            driver.click(f"F{number + 1}")
        for actor in driver.play.seen[-3:]:
            driver.hover(driver.thing(actor.id))
    assert state_hash(game) == before


def test_letter_keys_work_on_a_cyrillic_layout_and_numbers_on_azerty(driver, fight):
    fight(3)
    driver.press(ord("é"), pygame.KSCAN_2)
    assert driver.play.sole.id == "maud"
    driver.press(ord("\u044c"), pygame.KSCAN_M)
    assert isinstance(driver.top, FullMap)


@pytest.mark.parametrize("size", [(800, 600), (1920, 1080), (2560, 1080)])
def test_after_a_resize_every_control_is_in_the_window_and_clicks_land(driver, fight, size):
    hero = fight(8).world.actors["hero"]
    driver.app.window.size = size
    driver.wait(0)
    driver.click("member:hero")
    goal = along(hero.pos, hero.facing, 14)
    driver.click(driver.ground(goal))
    assert distance(hero.orders[0].target, goal) < 4
    for opener in ("Map", "Msgs", "Game"):
        ui = driver.app.ui
        assert ui.surface.size == size
        driver.click(opener)
        assert all(spot.rect and ui.area.inflate(1, 1).contains(spot.rect) for spot in ui.spots)
        driver.click("Close")


def test_a_click_in_the_frame_that_sets_out_meets_the_new_place(driver, inn):
    game = inn(7)
    driver.click(driver.ground(game.stage.place.exits[0].centre))
    driver.wait(5)
    driver.post(pygame.KEYDOWN, key=pygame.K_e, scancode=0, mod=0)
    driver.post(pygame.MOUSEBUTTONDOWN, pos=(640, 300), button=pygame.BUTTON_LEFT)
    driver.wait(0)
    assert (game.where, game.fight) == ("fight", 7)
