import pytest

from game.bots.players import BOTS
from game.bots.playing import Sitting
from game.campaign import dialogue
from game.campaign.checking import game_problems
from game.campaign.commands import Buy, Leave, MoveItem, Outfit, Reply, Retry, Return, Sell, TakeAll
from game.campaign.directing import perform
from game.campaign.starting import at_fight
from game.campaign.state import state_hash
from game.campaign.stepping import step
from game.campaign.travel import enter_inn
from game.content.script import Stir
from game.engine.actor import Stack
from game.engine.commands import Give
from game.engine.events import Refused
from game.engine.orders import Attack, Interact, Move, Talk
from game.engine.outcomes import slay
from game.engine.spots import free_spot
from game.rules.seng.codex import codex
from tests.campaign.monkey import belongings
from tests.room import Room


def send(game, *commands):
    """The reasons for whatever was refused."""
    return [event.reason for event in step(game, commands, paused=True) if isinstance(event, Refused)]


def kill(game, *ids):
    for actor_id in ids:
        slay(game.simulation(), game.world.actors[actor_id], actor_id)
    step(game)


def hear_out(game):
    while game.story.conversations and not dialogue.choices(game):
        send(game, Reply())


def inn(before_fight):
    game = at_fight(before_fight, "fighter", 1, "story")
    enter_inn(game, game.world.members, [])
    step(game)
    hear_out(game)
    return game


def do(game, order, who="hero"):
    step(game, [Give(who, order)])
    while game.world.actors[who].orders and not game.waiting:
        step(game)


def say(game, who, words):
    """Whether it could be said. The conversation is over either way."""
    do(game, Talk(who))
    offered = [choice.text for choice in dialogue.choices(game)]
    number = next((number for number, text in enumerate(offered) if words in text), None)
    send(game, Reply(len(offered) - 1 if number is None else number))
    return number is not None


def to_the_exit(game, who="hero"):
    walker = game.world.actors[who]
    walker.pos = free_spot(game.world, walker, game.stage.place.exits[0].centre)


def kit(game):
    return game.gold, [(member.id, member.pack, member.sheet, member.health) for member in game.world.members]


@pytest.mark.parametrize("ending", ["retry", "wake at the inn", "walk out"])
def test_an_unwon_fight_resets_and_so_does_the_party(ending):
    game = at_fight(3, "fighter", 1)
    before = kit(game)
    send(game, MoveItem("hero", 0, 1, None))
    game.world.actors["hero"].pack += (Stack("barrow-key"),)
    kill(game, "skeleton-1")
    if ending == "walk out":
        assert send(game, Retry(), Leave()) == [
            "There is no lost fight to try again.",
            "Walk to an exit first.",
        ]
        to_the_exit(game)
    else:
        kill(game, *game.world.party)
        assert (game.outcome, game.waiting) == ("lost", True)
    send(game, Retry() if ending == "retry" else Leave())
    if ending != "retry":
        assert game.where == "inn"
        hear_out(game)
        to_the_exit(game)
        send(game, Leave())
    assert (game.where, game.fight, game.outcome, kit(game)) == ("fight", 3, None, before)
    assert game.world.actors["skeleton-1"].alive


def test_both_sides_falling_at_once_is_one_defeat():
    game = at_fight(1, "fighter", 1)
    kill(game, "goblin", "hero")
    step(game)
    assert (game.outcome, game.wipes) == ("lost", 1)


def test_the_millers_death_loses_the_fight():
    game = at_fight(4, "fighter", 1)
    kill(game, "miller")
    assert "miller is dead" in game.defeat


def test_return_gathers_the_party_at_the_start_but_not_in_battle():
    room = Room("A........1b")
    room.order("A", Move(room.at("1")))
    room.run(30)
    assert send(room.game, Return()) == ["The party cannot Return during a battle."]
    room["b"].health = 0
    room.send(Return())
    assert (room["A"].pos, room["A"].orders) == (room.at("A"), [])


def test_the_bell_will_not_ring_until_the_fight_is_won():
    game = at_fight(1, "fighter", 1)
    game.world.actors["goblin"].tactics = "inert"
    do(game, Interact("bell"))
    assert game.outcome is None
    kill(game, "goblin")
    do(game, Interact("bell"))
    gold = game.gold
    do(game, Interact("bell"))
    assert (game.outcome, game.gold, game.world.members[0].sheet.level) == ("won", gold, 3)


@pytest.mark.parametrize(("personality", "team"), [(1, "enemy"), (30, "ally")])
def test_diplomacy_turns_a_bandit_and_time_stands_still_meanwhile(personality, team):
    game = at_fight(2, "fighter", 1)
    for member in game.world.members:
        member.sheet = member.sheet.but(personality=personality)
    while not game.story.conversations:
        step(game, BOTS["expert"](game))
    hear_out(game)
    before = state_hash(game)
    step(game)
    assert send(game, Reply(), Reply(7)) == ["Choose an answer."] * 2
    assert state_hash(game) == before
    send(game, Reply(1))
    assert game.world.actors["bandit"].team == team
    kill(game, *(actor.id for actor in game.world.living if actor.team == "enemy"))
    assert game.story.objective == "Ring the bell."


def test_a_faction_wants_its_task_done_raises_by_level_and_replaces_the_last():
    game = inn(4)
    hero = game.world.actors["hero"]
    hero.pack = tuple(stack for stack in hero.pack if stack.slot)
    assert not say(game, "captain", "seal") and not say(game, "captain", "join")
    hero.pack += (Stack("toll-seal"),)
    game.world.members[1].pack += (Stack("dawn-relic"),)
    kill(game, game.world.party[1])
    assert say(game, "captain", "seal")
    assert (hero.sheet.faction, hero.sheet.rank, hero.count("toll-seal")) == ("tollguard", 0, 0)
    hero.sheet = hero.sheet.but(level=codex().factions["tollguard"].ranks[1].level)
    assert say(game, "captain", "rank") and hero.sheet.rank == 1
    assert say(game, "mother", "saint")
    assert (hero.sheet.faction, belongings(game.world)["dawn-relic"]) == ("dawn-church", 0)
    assert say(game, "captain", "join") and hero.sheet.faction == "tollguard"


def test_the_shop_trades_at_its_prices_and_a_refusal_changes_nothing():
    game = inn(3)
    hero, price = game.world.actors["hero"], codex().items["dagger"].cost
    hero.pack, game.gold = (Stack("barrow-key"),), 2 * price
    before = state_hash(game)
    refused = [Buy("hero", "dagger", 3), Buy("hero", "dagger", -1), Buy("hero", "clapper"), Sell("hero", 0)]
    assert len(send(game, *refused, Sell("hero", 5), Buy("merchant", "dagger"))) == 6
    assert state_hash(game) == before
    send(game, Buy("hero", "dagger", 2))
    assert (game.gold, hero.count("dagger")) == (0, 2)
    send(game, Sell("hero", 1, 2))
    assert game.gold <= 2 * price and hero.count("dagger") == 0
    assert send(at_fight(3, "fighter", 1), Outfit()) == ["There is nobody here to trade with."]


def test_items_are_split_handed_over_dropped_and_picked_up():
    room = Room("AB..........C")
    room["A"].pack = (Stack("healing-potion", 5),)
    before = belongings(room.world)
    assert send(room.game, MoveItem("A", 0, 1, "C")) == ["C is too far away."]
    room.send(MoveItem("A", 0, 2, "A", cell=5), MoveItem("A", 0, 1, "B"), MoveItem("A", 1, 2, None))
    (pile,) = room.world.fixtures
    assert send(room.game, TakeAll("C", pile), TakeAll("B", pile)) == ["Pile is too far away."]
    assert [room[mark].count("healing-potion") for mark in "ABC"] == [2, 3, 0]
    assert (belongings(room.world), room.world.fixtures) == (before, {})


def test_one_slain_by_the_script_drops_its_loot():
    game = at_fight(3, "fighter", 1)
    perform(game, game.simulation(), [Stir(do="slay", who="raiser")], game.world.members[0])
    assert belongings(game.world)["barrow-crown"] == 1


def open_the_crypt(game):
    door = game.world.fixtures["crypt-door"]
    door.lock, door.used = None, True
    game.world.fixtures_changed()
    step(game)


def wins_the_next_fight(game):
    sitting = Sitting(game, BOTS["expert"])
    assert sitting.reach_next_fight()
    assert list(game_problems(game)) == []
    return any(attempt.outcome == "won" for attempt in sitting.play_campaign())


def test_a_murdered_merchant_is_back_after_the_next_fight():
    game = inn(2)
    game.world.actors["merchant"].health = 1
    do(game, Attack("merchant"))
    assert send(game, Outfit()) == ["There is nobody here to trade with."]
    assert wins_the_next_fight(game)
    send(game, Leave())
    assert send(game, Outfit()) == []


def test_a_wipe_at_the_inn_is_woken_from():
    game = inn(2)
    kill(game, *game.world.party)
    send(game, Leave())
    assert game.where == "inn" and all(member.alive for member in game.world.members)


def test_a_hero_who_dies_at_the_inn_is_carried_to_the_fight_and_raised_after_it():
    game = inn(3)
    kill(game, "hero")
    to_the_exit(game, game.world.party[1])
    send(game, Leave())
    assert list(game_problems(game)) == []
    assert game.world.actors["hero"].gap(game.world.members[1]) < 10
    open_the_crypt(game)
    kill(game, *(actor.id for actor in game.world.living if actor.team == "enemy"))
    assert wins_the_next_fight(game)
    send(game, Leave())
    assert (game.world.actors["hero"].alive, game.world.actors["hero"].sheet.level) == (True, 7)


def test_a_dropped_key_can_be_picked_up_and_still_opens_the_crypt():
    game = at_fight(3, "spellcaster", 1, "story")
    hero = game.world.actors["hero"]
    while not any(member.count("barrow-key") for member in game.world.members):
        step(game, BOTS["expert"](game))
    bearer = next(member for member in game.world.members if member.count("barrow-key"))
    send(game, MoveItem(bearer.id, bearer.pack.index(Stack("barrow-key")), 1, None))
    assert not hero.count("barrow-key")
    assert Sitting(game, BOTS["expert"]).play_fight().outcome == "won"


def test_the_crypt_is_not_called_locked_once_it_has_been_opened():
    game = at_fight(3, "rogue", 1)
    open_the_crypt(game)
    kill(game, "skeleton-1", "skeleton-2", "skeleton-3")
    assert game.story.objective == "Stop the raiser."
