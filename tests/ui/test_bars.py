from game.engine.rules import ATTACK, TALK, Ability
from game.ui.bars import Bar


def spell(name, intent, rank):
    return Ability("cast", name, name, name, "foe", intent, rank, cost=rank + 2)


FULL = [ATTACK, TALK, spell("spark", "harm", 0), spell("bolt", "harm", 5), spell("mend", "heal", 0)]
FULL += [spell(f"charm-{rank}", "boost", rank) for rank in range(1, 6)]


def ids(bar, abilities):
    return [ability and ability.id for ability in bar.refresh(abilities)]


def test_a_new_ability_takes_the_first_free_slot():
    bar = Bar()
    assert ids(bar, [ATTACK, TALK])[:3] == ["attack", "talk", None]
    assert ids(bar, FULL[:3])[:3] == ["attack", "talk", "spark"]


def test_on_a_full_bar_it_replaces_what_it_outgrows_but_not_the_cheapest_harm():
    bar = Bar()
    before = ids(bar, FULL)
    after = ids(bar, [*FULL, spell("meteor", "harm", 50), spell("renewal", "heal", 20)])
    assert after == [{"bolt": "meteor", "mend": "renewal"}.get(name, name) for name in before]


def test_what_the_player_took_off_stays_off():
    bar = Bar()
    ids(bar, FULL[:3])
    bar.assign(2, None)
    assert "spark" not in ids(bar, FULL[:4])


def test_the_last_potion_frees_its_slot_and_a_new_one_comes_back():
    potion, bar = Ability("use", "potion", "Potion", "potion", "self", "heal"), Bar()
    assert ids(bar, [ATTACK, potion])[1] == "potion"
    assert ids(bar, [ATTACK])[1] is None
    assert ids(bar, [ATTACK, potion])[1] == "potion"
