"""A saga, through its commands."""

import json

import pytest

from game.bots.players import BOTS
from game.bots.playing import Sitting
from game.campaign.commands import Leave, Retry
from game.campaign.dark_saga.commands import Declare, Enlist, Rest, Retire, SetOut, new_saga
from game.campaign.dark_saga.journeys import chance_of_word, pay_for, road_days, stage_of
from game.campaign.dark_saga.market import Forge, Pawn, Provision, Purchase, Share
from game.campaign.dark_saga.state import Saga, goals, saga_of
from game.campaign.debrief import Debrief
from game.campaign.history import History, Moment
from game.campaign.saves import read_save, write_save
from game.campaign.stages import FIGHTS, fight_path
from game.campaign.starting import at_fight, on_map
from game.campaign.state import state_hash
from game.campaign.stepping import step
from game.content.files import ContentError
from game.engine.outcomes import slay
from game.rules.dark_saga.book import book
from game.rules.dark_saga.creation import receive
from tests.rules.bench import reason
from tests.rules.dark_saga.table import Thrown

BRAND, YSOLT, WREN, CASSIAN, RAGNA, _ = book().heroes
TAM, ELIXIR, DRAGON = goals()


def begin(*drafts, goal=TAM, silver=0):
    game = new_saga(drafts or (BRAND, YSOLT, WREN, CASSIAN), goal, seed=1)
    game.gold = silver
    return game


def send(game, *commands):
    """Returns why not, if it was refused."""
    return reason(step(game, commands, paused=True))


def set_out(game, *faces):
    """By default no word gets ahead, and the weather holds."""
    dice, game.world.dice = game.world.dice, Thrown(*(faces or (9, 9, 9, 9)))
    assert not send(game, SetOut())
    game.world.dice = dice
    return [actor for actor in game.world.living if actor.team == "enemy"]


def win(game, *losing):
    enemies = set_out(game)
    for actor in (*enemies, *(game.world.actors[it] for it in losing)):
        actor.health = 0
    step(game)
    assert not send(game, Leave())


def to_the_exit(game, *heroes):
    for hero in heroes:
        hero.pos = game.stage.place.exits[0].centre


def test_heroes_heal_two_a_day_and_a_healer_mends_the_worst():
    game = begin(BRAND, WREN)
    brand, wren = game.world.members
    brand.health, wren.health = 3, 18
    send(game, Rest(3))
    assert (brand.health, wren.health, saga_of(game).day) == (9, 19, 4)
    wren.health = 12
    send(game, Enlist(YSOLT), Rest())
    assert (brand.health, wren.health) == (20, 14)


def test_after_a_retreat_the_dead_stay_dead_and_the_rest_heal_one_a_day():
    game = begin()
    first, second, *others = set_out(game)
    first.health, second.health = 0, 1
    assert "Walk to an exit" in send(game, Leave())
    to_the_exit(game, *game.world.members)
    assert not send(game, Leave(), Rest(2))
    assert (game.gold, saga_of(game).chapter) == (0, 0)
    assert [(it.id, it.health) for it in set_out(game)] == [
        (second.id, 5),
        *((it.id, it.health) for it in others),
    ]


def test_nobody_is_left_behind_in_a_battle():
    game = begin(BRAND, WREN)
    enemy, (brand, wren) = set_out(game)[0], game.world.members
    enemy.awake, enemy.pos = True, wren.pos
    to_the_exit(game, brand)
    assert send(game, Leave()) == "Not without Wren."


def test_a_smith_makes_a_metal_item_in_a_week_at_the_inn_for_whoever_lacks_it():
    game = begin(silver=12)
    assert "blacksmith" in send(game, Forge("hero-2", "shield"))
    assert "metal" in send(game, Forge("hero", "robes"))
    assert not send(game, Forge("hero", "shield"), Rest(6))
    assert game.gold == 0
    assert "nothing else" in send(game, Forge("hero", "sword"))
    win(game)
    assert not game.world.actors["hero-2"].count("shield")
    send(game, Rest())
    assert game.world.actors["hero-2"].count("shield") == 1


def test_riding_halves_the_road_and_odd_hair_raises_the_pay():
    walkers, riders = begin(BRAND, RAGNA, WREN, goal=DRAGON), begin(BRAND, YSOLT, goal=DRAGON)
    assert [(road_days(it), pay_for(it)) for it in (walkers, riders)] == [(2, 140), (1, 154)]


@pytest.mark.parametrize(("roll", "extra"), [((1, 9), 1), ((2, 10), 0)])
def test_delay_lets_word_get_ahead_on_a_lower_percentage(roll, extra):
    game = begin()
    send(game, Rest(4))
    assert chance_of_word(game) == 20
    assert len(set_out(game, *roll, 9, 9)) == len(goals()[TAM].adventures[0].bands["goblin"]) + extra


def test_robes_keep_out_foul_weather():
    game = begin(BRAND, WREN)
    set_out(game, 9, 9, 2, 9)
    assert [hero.sheet.endurance - hero.health for hero in game.world.members] == [4, 0]


def test_goods_sell_for_half_and_money_for_its_worth():
    game = begin(silver=105)
    ysolt = game.world.actors["hero-2"]
    assert not send(game, Purchase("hero", "spell-book"), Share("hero", "spell-book", "hero-2"))
    assert (game.gold, ysolt.pools["heal"]) == (5, 2)
    receive(ysolt, "gemstone")
    receive(ysolt, "gold-coin")
    send(game, *(Pawn("hero-2", it) for it in ("spell-book", "gemstone", "gold-coin")))
    assert (game.gold, ysolt.pools["heal"]) == (90, 1)


def test_recommended_changes_valuables_shares_spares_and_buys_what_helps():
    game = begin(BRAND, WREN, silver=25)
    brand, wren = game.world.members
    receive(brand, "gemstone")
    receive(brand, "shield")
    send(game, Provision())
    assert (game.gold, brand.count("healing-potion"), brand.count("shield"), wren.count("shield")) == (
        0,
        1,
        1,
        1,
    )


@pytest.mark.parametrize(
    "command",
    [
        Purchase("hero", "mail"),
        Purchase("nobody", "club"),
        Purchase("hero", "nonsense"),
        Pawn("hero", "mail"),
        Share("hero", "club", "nobody"),
        Forge("hero", "mail"),
        Rest(0),
        Enlist(RAGNA),
        Declare(ELIXIR),
        Retire(),
        Retry(),
        Leave(),
    ],
)
def test_a_refused_command_changes_nothing(command):
    game = begin(silver=5)
    before = state_hash(game)
    assert send(game, command)
    assert state_hash(game) == before


def test_the_inn_is_out_of_reach_from_an_adventure_and_from_the_campaign():
    away = begin(silver=100)
    set_out(away)
    for game in (away, at_fight(1, "fighter", 1)):
        for command in (Rest(), SetOut(), Purchase("hero", "club"), Provision()):
            assert "not the time" in send(game, command)


def test_death_is_permanent_the_gear_passes_on_and_a_new_character_joins():
    game = begin()
    win(game, "hero")
    assert [hero.name for hero in game.world.members] == ["Ysolt", "Wren", "Cassian"]
    assert [grave.name for grave in saga_of(game).graves] == ["Brand"]
    assert game.world.actors["hero"].count("shield") == 1
    assert "Heal needs Sorcery" in send(game, Enlist(RAGNA.but(skills=("heal",))))
    assert not send(game, Enlist(RAGNA))
    set_out(game)
    assert [hero.name for hero in game.world.members] == ["Ysolt", "Wren", "Cassian", "Ragna"]


def test_a_party_that_has_all_died_cannot_go_home_or_try_again():
    game = begin(BRAND)
    set_out(game)
    slay(game.simulation(), game.world.members[0], "hero")
    step(game)
    assert game.outcome == "lost"
    assert send(game, Leave())
    assert send(game, Retry())


def test_spells_come_back_for_the_next_adventure():
    game = begin(YSOLT)
    game.world.members[0].pools["heal"] = 0
    set_out(game)
    assert game.world.members[0].pools["heal"] == 1


def test_an_achieved_goal_offers_a_new_one_or_retirement():
    game = begin()
    for goal in (TAM, DRAGON):
        for _ in goals()[goal].adventures:
            assert saga_of(game).phase == "inn"
            win(game)
        assert send(game, SetOut())
        assert send(game, Declare(TAM))
        assert not send(game, Declare(DRAGON) if goal == TAM else Retire())
    assert (saga_of(game).phase, saga_of(game).achieved) == ("retired", (TAM, DRAGON))
    assert game.gold > sum(it.pay for goal in (TAM, DRAGON) for it in goals()[goal].adventures)


def test_every_adventure_has_its_bands_and_a_way_out():
    for goal in goals().values():
        for chapter, adventure in enumerate(goal.adventures):
            place = stage_of(Saga(goal_id=goal.id, chapter=chapter)).place
            assert len(place.spawns) == sum(map(len, adventure.bands.values()))
            assert place.exits


def test_a_save_or_a_rewind_at_any_moment_plays_on_the_same(tmp_path):
    game, path = begin(silver=100), tmp_path / "saga.json"

    def twin():
        write_save(path, "Saga", game)
        return read_save(path).game

    send(game, Forge("hero", "sword"), Rest())
    at_the_inn = twin()
    send(at_the_inn, SetOut())
    send(game, SetOut())
    assert state_hash(at_the_inn) == state_hash(game)
    history, hashes, twins = History(Moment(game, Debrief())), {}, []
    while game.outcome is None:
        history.send(BOTS["expert"](game))
        history.tick()
        hashes[game.world.tick] = state_hash(game) if game.world.tick % 70 == 0 else None
        twins += [twin()] if hashes[game.world.tick] else []
    assert {Sitting(it, BOTS["expert"]).play_fight().state_hash for it in twins} == {state_hash(game)}
    assert all(state_hash(history.at(tick).game) == it for tick, it in hashes.items() if it)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [({"goal_id": "glory"}, "unknown goal"), ({"chapter": 9}, "only 3"), ({"day": -1}, "game.tale.day")],
)
def test_a_damaged_saga_is_refused_with_its_cause(tmp_path, damage, cause):
    path = tmp_path / "saga.json"
    write_save(path, "Saga", begin())
    save = json.loads(path.read_text())
    save["game"]["tale"] |= damage
    path.write_text(json.dumps(save))
    with pytest.raises(ContentError, match=cause):
        read_save(path)


@pytest.mark.parametrize("fight", range(1, FIGHTS + 1))
def test_the_default_party_plays_every_shipped_map_to_an_end(fight):
    game = on_map(fight_path(fight), "dark-saga", "fighter", seed=1)
    assert Sitting(game, BOTS["expert"], 3000).play_fight().outcome != "unfinished"
