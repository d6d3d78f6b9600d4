"""Each fight's twist, and the choices that must not leave a player stuck."""

import pytest

from game.bots.players import BOTS
from game.bots.playing import Sitting
from game.campaign import dialogue
from game.campaign.commands import Leave, Reply, Retry, Sell
from game.campaign.conditions import named
from game.campaign.objectives import markers, watch_rings
from game.campaign.record import record
from game.campaign.stages import FIGHTS, fight_script
from game.campaign.staging import spawned
from game.campaign.starting import at_fight
from game.campaign.stepping import step
from game.engine import clock
from game.engine.actor import Stack
from game.engine.orders import Attack, Interact
from game.engine.outcomes import wake
from game.engine.spots import free_spot
from tests.campaign.test_campaign import do, inn, kill, send, to_the_exit, wins_the_next_fight

EVERY_FIGHT = range(1, FIGHTS + 1)


def wait(game, seconds):
    """With a party that nothing kills and that does nothing."""
    for _ in range(clock.ticks(seconds)):
        for member in game.world.members:
            member.health = game.rules.fitness(member).health
        step(game, BOTS["idle"](game))
        while game.story.conversations:
            send(game, Reply(0))


def rouse(game, group):
    wake(game.simulation(), named(game, group)[0])
    wait(game, 0.5)


def remove(game, *groups):
    kill(game, *(actor.id for group in groups for actor in named(game, group) if actor.alive))


def standing(game, group):
    return sum(actor.alive for actor in named(game, group))


def wound(game, actor_id, share):
    actor = game.world.actors[actor_id]
    actor.health = int(share * game.rules.fitness(actor).health)
    wait(game, 0.2)
    return actor


def handle(game, fixture):
    hero = game.world.actors["hero"]
    hero.pos = free_spot(game.world, hero, game.world.fixtures[fixture].pos)
    do(game, Interact(fixture))


@pytest.mark.parametrize("fight", EVERY_FIGHT)
def test_first_contact_comes_within_twenty_seconds(fight):
    game = at_fight(fight, "fighter", 1)
    while not game.world.in_battle:
        assert game.world.tick < 20 * clock.TICKS_PER_REAL_SECOND
        step(game, BOTS["novice"](game))


@pytest.mark.parametrize("fight", EVERY_FIGHT)
def test_a_fighter_hits_the_ordinary_enemies_more_often_than_not_but_not_always(fight):
    game = at_fight(fight, "fighter", 1)
    for spawn in game.stage.place.spawns:
        # Casters are meant to be easy to hit, and the reflections wear what a party would.
        if spawn.team == "enemy" and spawn.role in ("brute", "archer", "ambusher") and fight != 7:
            game.world.actors[spawn.id] = spawned(game, spawn, spawn.id)
            chance = game.rules.plan(game.world, game.world.actors["hero"], Attack(spawn.id)).chance
            assert 0.55 <= chance <= 0.80, spawn.id


def test_the_barrows_dead_rise_again_until_their_raiser_falls():
    game = at_fight(3, "fighter", 1)
    remove(game, "hall")
    rouse(game, "crypt")
    wait(game, 5)
    remove(game, "risen")
    wait(game, 50)
    assert standing(game, "risen") == 2
    remove(game, "raiser")
    assert standing(game, "risen") == 0


def test_sentries_walk_their_rounds_inside_rings_that_can_be_seen():
    game = at_fight(5, "rogue", 1)
    sentry = game.world.actors["orc-sentry-1"]
    posts = set()
    for _ in range(3):
        wait(game, 11.9)
        posts.add(sentry.pos)
    assert len(posts) >= 2 and not game.world.in_battle
    hero = game.world.actors["hero"]
    hero.pos = free_spot(game.world, hero, (sentry.pos[0], sentry.pos[1] + 10))
    assert sentry.pos in dict(watch_rings(game))


@pytest.mark.parametrize("gong", ["hanging", "cut down"])
def test_a_roused_sentry_wakes_the_fort_if_there_is_still_a_gong(gong):
    game = at_fight(5, "fighter", 1)
    game.world.fixtures["gong"].used = gong == "cut down"
    rouse(game, "sentries")
    wait(game, 12)
    assert game.world.actors["orc-1"].awake == (gong == "hanging")


def test_cutting_the_gong_down_after_the_last_sentry_still_points_to_the_keep():
    game = at_fight(5, "fighter", 1)
    remove(game, "sentries")
    handle(game, "gong")
    assert "warlord" in [marker.id for marker in markers(game)]


def test_an_egg_hatches_unless_it_is_broken_and_their_mother_minds():
    game = at_fight(6, "fighter", 1)
    rouse(game, "nest")
    remove(game, "egg-2")
    wait(game, 27)
    assert named(game, "brood-1") and not named(game, "brood-2")
    remove(game, "eggs")
    assert game.world.actors["queen"].condition("enraged")


def test_the_third_keg_breaks_the_temple_bell():
    game = at_fight(8, "fighter", 1)
    while game.outcome is None:
        remove(game, "wave-1", "wave-2", "wave-3", "guards")
        game.tactics.update(dict.fromkeys(game.world.party, ()))
        step(game, [Reply(0)] if game.story.conversations else [])
    assert game.defeat == "The third keg broke the bell."


def test_the_dragon_takes_wing_when_hurt_and_lands_again():
    game = at_fight(9, "fighter", 1)
    remove(game, "pass")
    rouse(game, "summit")
    dragon = wound(game, "dragon", 0.69)
    assert game.rules.fitness(dragon).flying and standing(game, "thralls")
    wait(game, 29)
    assert not game.rules.fitness(dragon).flying


def test_one_survivor_can_ring_the_demon_lord_mortal_and_he_stills_the_bells_again():
    game = at_fight(10, "fighter", 1, "story")
    remove(game, "gate")
    kill(game, *game.world.party[1:])
    lord = game.world.actors["lord"]
    lord.tactics = "inert"
    for ward in ("ward-1", "ward-2", "ward-3"):
        assert lord.condition("warded")
        handle(game, ward)
        wait(game, 0.5)
        remove(game, "portal-1")
        game.tactics["hero"] = ()
        for _ in range(clock.ticks(12)):
            step(game)
    assert not lord.condition("warded")
    wound(game, "lord", 0.6)
    assert lord.condition("warded") and not game.world.fixtures["ward-1"].used


def test_the_merchant_will_not_buy_a_key():
    game = inn(3)
    hero = game.world.actors["hero"]
    hero.pack += (Stack("barrow-key"),)
    assert send(game, Sell("hero", len(hero.pack) - 1, 1)) == ["The merchant has no use for that."]


def test_killing_everyone_at_the_inn_does_not_close_the_road():
    game = inn(2)
    kill(game, *(actor.id for actor in game.world.living if actor.team != "party"))
    assert wins_the_next_fight(game)


def test_killing_the_miller_costs_one_try():
    game = at_fight(4, "fighter", 1, "story")
    kill(game, "miller")
    send(game, Retry())
    assert Sitting(game, BOTS["expert"]).play_fight().outcome == "won"


def test_a_fight_that_was_walked_out_of_with_its_key_can_be_won_afresh():
    game = at_fight(3, "fighter", 1, "story")
    while not any(member.count("barrow-key") for member in game.world.members):
        step(game, BOTS["expert"](game))
    to_the_exit(game)
    send(game, Leave())
    assert game.where == "inn" and wins_the_next_fight(game)


def test_a_fight_is_won_without_the_hero_who_is_back_for_the_next():
    game = at_fight(4, "rogue", 1, "story")
    kill(game, "hero")
    sitting = Sitting(game, BOTS["expert"])
    assert sitting.play_fight().outcome == "won"
    assert dict(record(game))["Foes felled"] != "0"
    assert sitting.reach_next_fight() and game.world.actors["hero"].alive


@pytest.mark.parametrize("answer", [0, 1])
def test_no_answer_at_the_toll_is_the_wrong_one(answer):
    game = at_fight(2, "fighter", 1, "story")
    while not (game.story.conversations and dialogue.choices(game)):
        step(game, BOTS["novice"](game))
    send(game, Reply(answer))
    assert Sitting(game, BOTS["expert"]).play_fight().outcome == "won"


@pytest.mark.parametrize("fight", EVERY_FIGHT)
def test_a_fight_needs_none_of_its_scenes(fight):
    """A scene is skipped whole when its speakers are dead."""
    in_scenes = {it.do for where, it in fight_script(fight).steps() if where.startswith("scenes")}
    assert in_scenes <= {"say", "befriend"}
