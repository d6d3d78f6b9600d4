"""What the picture of a fight must let a player see."""

from itertools import combinations

import pygame
import pytest
from pygame import FRect

from game.campaign import audit
from game.campaign.stages import FIGHTS
from game.content.artwork import icons
from game.engine.actor import Look
from game.engine.events import Damaged
from game.engine.geometry import Shape
from game.engine.orders import Cast
from game.ui import art
from game.ui.bells import bell_index
from game.ui.view.floaters import MOST, Floaters
from game.ui.view.labels import clear_part
from game.ui.view.shapes import outline_of
from tests.room import Room
from tools.screenshots import play_on, played_until


def pixels(image):
    return pygame.image.tobytes(image, "RGBA")


@pytest.fixture
def written(driver, monkeypatch):
    """Each text that is drawn, and where."""
    ui, texts = driver.app.ui, []
    write = ui.text

    def text(words, *args, **options):
        texts.append((words, write(words, *args, **options)))
        return texts[-1][1]

    monkeypatch.setattr(ui, "text", text)
    return texts


def test_wounds_that_come_together_show_as_their_sum(driver, fight, written):
    fight(1)
    driver.play.news += [Damaged("hero", amount, "goblin", "Club") for amount in (400, 77)]
    driver.wait(0)
    assert {words for words, _ in written} & {"400", "77", "477"} == {"477"}


def test_a_hail_of_numbers_stays_few_apart_and_off_the_labels(driver, written):
    floaters, body, label = Floaters(), FRect(300, 300, 30, 55), FRect(320, 270, 90, 40)
    for tick in range(60):
        floaters.add("troll", ("", "+", "miss")[tick % 3], (255, 255, 255), tick, (30, 20, 0)[tick % 3])
        written.clear()
        floaters.draw(driver.app.ui, {"troll": body}, [label], tick)
        centres = [FRect(0, 0, rect.width - 4, 12).move_to(center=rect.center) for _, rect in written]
        assert 1 <= len(centres) <= MOST
        assert not any(one.colliderect(other) for one, other in combinations([label, *centres], 2))


def test_a_hero_behind_the_dragon_shows_through_her_and_can_be_clicked(driver, fight):
    world = fight(9).world
    hero, dragon = world.actors["hero"], world.actors["dragon"]
    hero.pos = dragon.pos[0] - 12, dragon.pos[1] - 12
    driver.play.send()
    driver.look_at("dragon")
    spot = pygame.Rect(0, 0, 6, 6).move_to(center=driver.pixel(driver.thing("hero")))
    seen = []
    for body in ("skeleton", "cultist"):
        hero.look = Look(body)
        driver.wait(0)
        seen.append(pixels(driver.app.ui.surface.subsurface(spot)))
    assert seen[0] != seen[1]

    view = driver.main.view
    assert view.pointed(pygame.Vector2(spot.center)).actor is hero
    assert view.pointed(pygame.Vector2(driver.thing("dragon"))).actor is dragon


@pytest.mark.parametrize("weapon", ["dagger", "sword", "axe", "hammer", "club"])
def test_a_one_handed_weapon_shows_from_every_side(driver, weapon):
    for facing in range(8):
        bare, armed = (art.figure(Look("fighter-male"), gear, "idle", facing, 0) for gear in ((), (weapon,)))
        canvases = [pygame.Surface((300, 300)) for _ in range(2)]
        for canvas, sprite in zip(canvases, (bare, armed), strict=True):
            canvas.blit(sprite.image, sprite.rect((150, 200)))
        assert (pygame.surfarray.array2d(canvases[0]) != pygame.surfarray.array2d(canvases[1])).sum() > 60


def test_each_fight_has_a_bell_of_its_own(driver, fight):
    sheet = art.sheet("props", "bell")
    assert len({pixels(sheet.frame("idle", row, 0).image) for row in range(FIGHTS)}) == FIGHTS
    last = fight(FIGHTS)
    assert bell_index(last, last.world.fixtures["bell"]) == FIGHTS - 1


def test_a_skill_without_an_icon_is_a_problem(monkeypatch):
    others = [name for name in icons() if name != "skill-traps"]
    monkeypatch.setattr(audit, "icons", lambda: others)
    [problem] = audit.campaign_problems()
    assert "skill-traps" in problem


def test_the_dragon_leaves_the_ground_while_she_is_aloft(driver):
    driver.app.begin(played_until(9, lambda game: game.rules.fitness(game.world.actors["dragon"]).flying))
    play, view = driver.play, driver.main.view
    dragon = play.game.world.actors["dragon"]
    driver.look_at("dragon")
    above_her_head = pygame.Vector2(driver.ground(dragon.pos))
    above_her_head.y -= (art.sheet("bodies", "dragon").height + 60) * view.camera.scale
    assert view.pointed(above_her_head).actor is dragon


def test_the_messages_name_a_summons_that_falls(driver):
    game = played_until(9, lambda game: any(it.leaves_at for it in game.world.living))
    summons = next(it for it in game.world.living if it.leaves_at)
    summons.health = 1
    play = driver.app.begin(game)
    while summons.id in game.world.actors:
        play_on(driver, 0.5)
    assert ("bad", f"{summons.name} falls.", "") in play.messages


@pytest.mark.parametrize("shape", [Shape("circle", 40), Shape("cone", 40), Shape("line", 40)])
def test_an_area_is_drawn_up_to_a_wall_and_not_beyond(shape):
    reach = []
    for barrier in "~#":
        room = Room(" ".join(f"{'A1' if row == 10 else '..'}..{barrier}......." for row in range(21)))
        outline = outline_of(shape, room["A"].pos, room.at("1"), room.world.grid)
        reach.append(max(x for x, _ in outline))
    over_water, at_wall = reach
    assert over_water > 40
    assert 20 <= at_wall < 25


def test_the_folk_of_the_inn_wear_their_names(driver, inn, written):
    inn(2)
    assert {"Merchant", "Innkeeper"} <= {words for words, _ in written}


def test_what_is_said_beside_the_party_panel_is_not_hidden_by_it(driver, written):
    floaters, ui = Floaters(), driver.app.ui
    floaters.say("cook", "Not when the dumplings are in.", 0)
    floaters.draw(ui, {"cook": FRect(ui.area.right - 140, 300, 30, 55)}, [], 0)
    assert clear_part(ui).contains(written[-1][1])


def test_a_warning_of_a_blow_under_the_panels_is_not_hidden_by_them(driver, written):
    room = Room(" ".join(["b" + "." * 9, *["." * 10] * 8, "." * 9 + "A"]), b="ogre")
    room.order("b", Cast("hurl-rock", room.at("A")))
    room.run(2)
    driver.app.begin(room.game)
    driver.post(pygame.MOUSEMOTION, pos=(600, 300), rel=(0, 260), buttons=(0, 1, 0))
    driver.wait(0)
    driver.app.draw()
    assert clear_part(driver.app.ui).contains([rect for words, rect in written if "catches A" in words][-1])


def test_two_who_speak_side_by_side_cover_neither_each_other_nor_a_label(driver, written):
    floaters, label = Floaters(), FRect(580, 250, 80, 13)
    floaters.say("cook", "Not when the dumplings are in.", 0)
    floaters.say("chief", "Now would be good, Dennis!", 0)
    bodies = {"cook": FRect(600, 300, 30, 55), "chief": FRect(620, 305, 30, 55)}
    floaters.draw(driver.app.ui, bodies, [label], 0)
    rects = [label, *(rect for _, rect in written)]
    assert len(rects) == 3 and not any(one.colliderect(other) for one, other in combinations(rects, 2))
