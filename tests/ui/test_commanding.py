"""Seeing, ordering and recovering: each aid, through real input."""

import re

import pygame
import pytest

from game.ai.tactics import presets
from game.campaign.companions import tactics_of
from game.campaign.state import state_hash
from game.engine.actor import Condition
from game.engine.geometry import along, distance, dot, heading
from game.engine.orders import Attack, Cast
from game.engine.outcomes import slay
from game.engine.spots import free_spot
from game.ui.hud.timeline import landings
from game.ui.launch import open_window
from game.ui.log import VEILED, Message
from game.ui.screens.debrief import DebriefScreen
from game.ui.screens.options import Controls
from game.ui.screens.outcomes import Wipe
from game.ui.screens.rewind import Rewind
from game.ui.settings import ALARMS, Settings
from game.ui.view.labels import clear_part
from game.ui.widgets import theme
from tests.room import Room
from tools.screenshots import in_battle, play_on

MAGE = {"class": "spellcaster", "level": 9, "intelligence": 18, "spells": ["fireball"]}
MAGE |= {"skills": ["energy-magic", "matter-magic", "elemental-magic"], "equipment": [], "body": "corvin"}
TOUGH = {"level": 10, "hit_points": 5000}
ARENA = """
    ##################
    #................#
    #..A.............#
    #..........a.....#
    #..M......B......#
    #................#
    #....1......b....#
    #................#
    #....2......3....#
    ##################
"""


@pytest.fixture
def arena(driver):
    room = Room(ARENA, M=MAGE, A=TOUGH, B=TOUGH, a=TOUGH, b=TOUGH)
    room.run(1)
    driver.app.begin(room.game)
    driver.wait(0)
    return room


def aim(driver, ability):
    driver.click("member:M")
    driver.play.bar(driver.play.sole).assign(9, f"cast:{ability}")
    driver.wait(2)
    driver.press(pygame.K_F10)


def run(driver, seconds):
    driver.press(pygame.K_SPACE)
    driver.wait(seconds)
    driver.press(pygame.K_SPACE)


def words_on_screen(driver, monkeypatch):
    words, lettering = [], theme.lettering
    with monkeypatch.context() as patch:
        patch.setattr(theme, "lettering", lambda text, *rest: words.append(text) or lettering(text, *rest))
        driver.app.draw()
    return words


def test_the_odds_shown_before_a_click_are_the_rules_own(driver, arena, monkeypatch):
    driver.click("member:A")
    driver.wait(2)
    driver.hover(driver.thing("a"))
    plan = arena.rules.plan(arena.world, arena["A"], Attack("a"))
    assert (plan.chance, plan.amount) == (0.95, (1, 40))
    assert "95% for 1-40" in words_on_screen(driver, monkeypatch)


def test_aiming_an_area_names_the_friends_in_it(driver, arena, monkeypatch):
    aim(driver, "fireball")
    driver.hover(driver.thing("a"))
    assert "Friends in the way: B" in words_on_screen(driver, monkeypatch)


def test_foresight_says_who_will_stand_in_the_blast_and_changes_nothing(driver, arena, monkeypatch):
    aim(driver, "fireball")
    driver.click(driver.thing("a"))
    before = state_hash(arena.game)
    driver.wait(4)
    assert "Fireball in 2.1 s catches B" in words_on_screen(driver, monkeypatch)
    assert state_hash(arena.game) == before
    driver.click("member:B")
    driver.wait(2)
    driver.click(driver.ground(arena.at("2")))
    assert not any("catches" in words for words in words_on_screen(driver, monkeypatch))


def test_the_timeline_counts_down_to_the_tick_that_a_blow_lands(driver, arena):
    aim(driver, "magic-missile")
    driver.click(driver.thing("b"))
    assert "lands:M" in driver.controls
    [ticks] = [landing.ticks for landing in landings(driver.play) if landing.actor.id == "M"]
    start = arena.world.tick
    driver.press(pygame.K_SPACE)
    driver.wait_until(lambda: arena["b"].last_wound)
    assert arena["b"].last_wound.tick == start + ticks


def test_a_spell_being_cast_turns_to_a_new_target_for_nothing(driver, arena):
    aim(driver, "magic-missile")
    driver.click(driver.thing("a"))
    run(driver, 0.5)
    energy, lands = arena["M"].pools["energy"], arena["M"].action.lands
    driver.press(pygame.K_F10)
    driver.click(driver.thing("b"))
    run(driver, 1)
    assert (arena["a"].last_wound, arena["b"].last_wound.tick) == (None, lands)
    assert arena["M"].pools["energy"] == energy


def test_a_queue_is_edited_on_the_ground_and_undone(driver, arena):
    def targets():
        return [tuple(map(round, order.target)) for order in arena["A"].orders]

    one, two, three = (tuple(round(side + 0.2) for side in arena.at(mark)) for mark in "123")
    driver.click("member:A")
    driver.wait(2)
    with driver.holding(pygame.K_LSHIFT):
        driver.click(driver.ground(one))
        driver.click(driver.ground(two))
    driver.drag("step:A:2", driver.ground(three))
    assert targets() == [one, three]
    driver.right_click("step:A:1")
    assert targets() == [three]
    with driver.holding(pygame.K_LCTRL):
        driver.press(pygame.K_z)
        assert targets() == [one, three]
        driver.press(pygame.K_z)
        assert targets() == [one, two]
    run(driver, 0.1)
    with driver.holding(pygame.K_LCTRL):
        driver.press(pygame.K_z)
    assert targets() == [one, two]


def test_a_right_drag_forms_a_line_facing_the_way_dragged(driver, arena):
    driver.press(pygame.K_g)
    goal = along(arena.at("1"), (1, 0), 15)
    driver.hover(driver.ground(goal))
    driver.post(pygame.MOUSEBUTTONDOWN, pos=driver.pixel(driver.ground(goal)), button=pygame.BUTTON_RIGHT)
    driver.hover(end := driver.ground(along(goal, (0, -1), 15)))
    driver.post(pygame.MOUSEBUTTONUP, pos=driver.pixel(end), button=pygame.BUTTON_RIGHT)
    run(driver, 3)
    first, second, _ = arena.world.members
    assert all(dot(member.facing, (0, -1)) > 0.99 for member in arena.world.members)
    assert abs(heading(first.pos, second.pos)[0]) > 0.99
    assert distance(first.pos, second.pos) == pytest.approx(6)


def test_tab_stop_and_hold(driver, arena):
    driver.press(pygame.K_TAB)
    driver.press(pygame.K_TAB)
    assert driver.play.sole is arena["B"]
    driver.click(driver.ground(arena.at("3")))
    assert arena["B"].orders
    driver.press(pygame.K_x)
    driver.press(pygame.K_h)
    assert (arena["B"].orders, arena["B"].holding, arena["A"].holding) == ([], True, False)


@pytest.mark.parametrize(("key", "ticks"), [(pygame.K_COMMA, 10), (pygame.K_PERIOD, 40)])
def test_half_and_double_speed(driver, arena, key, ticks):
    driver.press(key)
    run(driver, 1)
    assert arena.world.tick == 1 + ticks


def provoke(room, alarm):
    if alarm in ("hero low", "hero down"):
        room["B"].health = 1501 if alarm == "hero low" else 1
        room.order("a", Attack("B"))
    elif alarm == "target dead":
        room["a"].health = 1
        room.order("B", Attack("a"))
    elif alarm == "queue done":
        room.order("M", Cast("magic-missile", "a"))
    else:
        ogre = room.rules.create("ogre", "ogre")
        ogre.pos, ogre.tactics = free_spot(room.world, ogre, room.at("3")), "inert"
        room.world.actors["ogre"] = ogre
        room.order("ogre", Cast("hurl-rock", room.at("A")))


CAUSES = {
    "enemy seen": "Ogre is in sight.",
    "hero low": "B is badly hurt.",
    "hero down": "B has fallen.",
    "target dead": "B's target is dead.",
    "queue done": "M has no more orders.",
    "big attack": "Ogre begins Hurl Rock.",
}


@pytest.mark.parametrize("alarm", CAUSES)
def test_a_chosen_event_pauses_and_names_its_cause(driver, arena, monkeypatch, alarm):
    driver.app.change_settings(pause_on=(alarm,))
    provoke(arena, alarm)
    driver.press(pygame.K_SPACE)
    driver.wait_until(lambda: driver.play.paused, limit=30)
    assert f"{CAUSES[alarm]}  Space to resume" in words_on_screen(driver, monkeypatch)


def test_one_key_runs_until_any_event_and_lost_focus_pauses(driver, arena):
    provoke(arena, "queue done")
    driver.press(pygame.K_n)
    driver.wait(10)
    assert (driver.play.pause_cause, arena.world.tick) == (CAUSES["queue done"], 22)
    driver.app.change_settings(pause_on=ALARMS)
    driver.press(pygame.K_SPACE)
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.wait(0)
    assert (driver.play.paused, driver.play.pause_cause) == (True, "The window lost focus.")


def test_a_combat_line_opens_to_its_arithmetic_but_keeps_an_enemys_secrets(driver, arena, monkeypatch):
    def first_roll():
        driver.play.messages.clear()
        arena.order("B", Attack("a"))
        run(driver, 3.3)
        driver.click("Msgs")
        driver.click("Rolls")
        driver.click(f"line:{driver.top.shown[0]}")
        words = " ".join(words_on_screen(driver, monkeypatch))
        driver.click("Close")
        return words

    veiled = first_roll()
    assert re.search(r"Rolled \d+, \+50 attack = \d+, against a hidden defense", veiled)
    assert VEILED in veiled
    arena["A"].conditions = (Condition("true-sight", "M", 0),)
    assert "against 50 defense" in first_roll()


def test_the_log_draws_only_what_is_in_view_of_ten_thousand_lines(driver, arena):
    driver.play.messages += [Message("roll", f"Line {number}", "1 + 1") for number in range(10_000)]
    driver.click("Msgs")
    assert "line:9999" in driver.controls
    assert len(driver.controls) < 50
    driver.scroll("log", 3)
    assert "line:9999" not in driver.controls


def test_tactics_are_chosen_from_presets_and_edited(driver, fight):
    game = fight(4)
    driver.press(pygame.K_t)
    driver.click("member:maud")
    driver.click("Orders only")
    assert tactics_of(game, "maud") == presets()["Orders only"]
    driver.click("Add a rule")
    driver.click("Heal")
    driver.click("May spend potions and wands")
    first = tactics_of(game, "maud")[0]
    assert (first.do, first.below, first.items) == ("heal", 0.5, True)
    driver.click("Later:0")
    driver.click("Remove:1")
    assert tactics_of(game, "maud") == presets()["Orders only"]


def test_rewind_is_scrubbed_watched_and_cancelled_or_played_on_from(driver):
    driver.app.begin(in_battle(7))
    start = driver.play.game.world.tick
    play_on(driver, 6)
    present, told = state_hash(driver.play.game), len(driver.play.messages)
    driver.press(pygame.K_BACKSPACE)
    assert driver.play.game.world.tick == start + 20
    driver.click("Watch")
    driver.wait(10)
    assert state_hash(driver.play.game) == present
    driver.click("Back 2 s")
    driver.click("Cancel")
    assert (state_hash(driver.play.game), driver.play.moment.debrief.rewinds) == (present, 0)

    driver.press(pygame.K_BACKSPACE)
    driver.click("moment")
    driver.click("Play on from here")
    assert (driver.play.game.world.tick, driver.play.paused) == (start + 60, True)
    assert len(driver.play.messages) < told
    play_on(driver, 3)
    assert (state_hash(driver.play.game), len(driver.play.messages)) == (present, told)
    assert driver.play.moment.debrief.rewinds == 1


def test_a_wipe_offers_the_debrief_and_a_rewind(driver, arena):
    for member in "AM":
        slay(arena.game.simulation(), arena[member], member)
    arena["B"].health = 30
    arena.order("a", Attack("B"))
    driver.app.begin(arena.game).resume()
    driver.wait_until(lambda: isinstance(driver.top, Wipe))
    driver.click("Debrief")
    assert isinstance(driver.top, DebriefScreen)
    debrief = driver.play.moment.debrief
    assert int(driver.top.rows()["B"][1]) == debrief.records["B"].taken >= 30
    assert [(death.victim, death.killer, death.cause) for death in debrief.deaths] == [
        ("B", "a", "Longsword")
    ]
    assert debrief.records["B"].health[-1] == 0
    driver.click("Close")
    driver.click("Rewind")
    assert isinstance(driver.top, Rewind)
    driver.press(pygame.K_RETURN)
    assert driver.top is driver.main
    assert (driver.play.game.outcome, driver.play.game.world.actors["B"].alive) == (None, True)


def test_options_are_kept_between_runs(driver):
    driver.click("Options")
    for control in ("Music", "80%", "Colour-blind palette", "Reduced flashing and shake", "A hero falls"):
        driver.click(control)
    driver.click("Controls")
    driver.click("key:pause")
    driver.press(pygame.K_m)
    driver.wait(0)
    again = open_window((1280, 720))
    settings = again.settings
    assert (settings.interface_scale, settings.colour_blind, settings.calm) == (0.8, True, True)
    assert (settings.pause_on, round(settings.music_volume, 1)) == (("hero down",), 0.5)
    assert (again.keymap.name("pause"), again.keymap.name("map")) == ("M", "Space")
    assert theme.signal.good == (86, 190, 255)
    again.window.destroy()


def test_a_rebound_key_works_and_one_key_shows_them_all(driver, arena):
    driver.app.change_settings(keys={"pause": pygame.K_w})
    driver.press(pygame.K_w, pygame.KSCAN_W)
    assert not driver.play.paused
    driver.press(pygame.K_F12)
    assert isinstance(driver.top, Controls)


@pytest.mark.parametrize("text", ["", "[", '{"interface_scale": 90}', '{"keys": {"pause": -1}}', "\udcff"])
def test_any_settings_file_reaches_the_title(driver, text):
    Settings.path().write_text(text, errors="surrogateescape")
    app = open_window((1280, 720))
    app.frame(0)
    assert app.settings == Settings()
    app.window.destroy()


def test_an_area_aimed_at_an_enemy_shows_its_chance_and_says_when_it_catches_nobody(
    driver, arena, monkeypatch
):
    aim(driver, "fireball")
    driver.hover(driver.thing("b"))
    plan = arena.rules.plan(arena.world, arena["M"], Cast("fireball", "b"))
    words = " ".join(words_on_screen(driver, monkeypatch))
    assert f"{plan.chance:.0%} for {plan.amount[0]}-" in words
    assert f" b {plan.chance:.0%}" in words
    driver.click(driver.ground(arena.at("2")))
    run(driver, 1.5)
    assert driver.play.messages[-1].text == "M's Fireball catches nobody."


def test_an_announced_attack_names_who_will_stand_in_it_however_far_off(driver, arena, monkeypatch):
    def warnings():
        return {words for words in words_on_screen(driver, monkeypatch) if "catches" in words}

    provoke(arena, "big attack")
    run(driver, 0.1)
    [warning] = warnings()
    assert float(re.fullmatch(r"Hurl Rock in (.*) s catches A.*", warning)[1]) > 6
    driver.click(driver.ground(arena.at("2")))
    assert not warnings()


def test_while_paused_a_new_selection_moves_the_view_only_if_it_is_out_of_sight(driver, arena):
    driver.wait(2)
    spot = driver.ground(arena["b"].pos)
    driver.click("member:B")
    driver.wait(2)
    assert driver.ground(arena["b"].pos) == spot
    driver.post(pygame.MOUSEMOTION, pos=(600, 300), rel=(-900, -900), buttons=(0, 1, 0))
    driver.wait(0)
    clear = clear_part(driver.app.ui)
    assert not clear.collidepoint(driver.ground(arena["M"].pos))
    driver.click("member:M")
    driver.wait(2)
    assert clear.collidepoint(driver.ground(arena["M"].pos))


def test_a_target_that_tactics_chose_pauses_by_dying(driver, arena):
    driver.app.change_settings(pause_on=("target dead",))
    arena["a"].health, arena["B"].tactics = 1, "brute"
    driver.press(pygame.K_SPACE)
    driver.wait_until(lambda: driver.play.paused, limit=20)
    assert driver.play.pause_cause == CAUSES["target dead"]


def test_the_log_names_a_spells_target(driver, arena):
    aim(driver, "magic-missile")
    driver.click(driver.thing("b"))
    run(driver, 0.1)
    assert driver.play.messages[-1].text == "M begins Magic Missile on b."
