"""Over many seeded rolls, things happen as often as the plan says."""

import pytest

from game.engine.dice import Dice
from game.engine.effects import Afflict, Consume, Damage, Lift
from game.engine.orders import Attack, Cast, Use
from tests.rules.bench import STURDY, bear, bench, mage, plan

TRIES = 2500
RESISTANT = {"bonus": {"resistance": 70}}


def outcomes(room, order, kind):
    room.world.dice = Dice(7)
    tries = (room.rules.resolve(room.world, room["A"], order) for _ in range(TRIES))
    return [effect for effects in tries for effect in effects if isinstance(effect, kind)]


def about(chance):
    """Within three and a half standard deviations."""
    return pytest.approx(chance * TRIES, abs=3.5 * (TRIES * chance * (1 - chance)) ** 0.5)


@pytest.mark.parametrize(
    ("order", "target", "kind", "chance"),
    [
        (Attack("b"), {"equipment": ["leather"]}, Damage, 0.45),
        (Attack("b"), {"bonus": {"armor": 300}}, Damage, 0.05),
        (Attack("b"), {"bonus": {"armor": -300, "ward": 30}}, Damage, 0.95),
        (Cast("flint-shard", "b"), {"agility": 14, "equipment": ["studded"]}, Damage, 0.65),
        (Cast("slumber", "b"), {"level": 6}, Afflict, 0.65),
        (Cast("magic-missile", "b"), RESISTANT, Damage, 0.55),
        (Cast("slumber", "b"), RESISTANT | {"level": 6}, Afflict, 0.55 * 0.65),
        (Cast("venom", "b"), RESISTANT, Afflict, 0.75 * 0.6),
        (Cast("unravel", "b"), RESISTANT, Lift, 0.5 * 0.55),
    ],
    ids=["attack", "long shot", "sure thing", "touch", "save", "resistance", "both", "touch too", "dispel"],
)
def test_observed_rates_agree_with_the_plan(order, target, kind, chance):
    room = bench(A=mage(level=10, equipment=["longsword"]), b=STURDY | target)
    bear(room["b"], "keen-edge", strength=20)
    stated, seen = plan(room, "A", order), outcomes(room, order, kind)
    assert stated.chance == pytest.approx(chance)
    assert len(seen) == about(chance)
    if kind is Damage and chance > 0.05:
        amounts = [effect.amount for effect in seen]
        assert (min(amounts), max(amounts)) == stated.amount


def test_one_use_of_a_wand_in_twenty_burns_it_out():
    room = bench(A={"skills": ["wands"], "equipment": ["wand-of-magic-missile"]})
    assert len(outcomes(room, Use("wand-of-magic-missile", "b"), Consume)) == about(0.05)
