"""Every number that a bonus can move, read from where play reads it."""

from game.rules.seng.stats import stats_of
from game.rules.seng.tables import ATTRIBUTES
from game.rules.seng.works import past_ward


def profile(actor):
    stats = stats_of(actor)
    return {
        **{name: total.value for name, total in (stats.attributes | stats.saves | stats.specials).items()},
        **stats.fitness.pools,
        "health": stats.fitness.health,
        "attack": stats.hands[0].attack.value,
        "damage": stats.hands[0].damage.value,
        "defense": stats.touch_defense.value,
        "armor": stats.defense.value - stats.touch_defense.value,
        "spell": stats.spell_bonus("matter").value,
        "concentration": stats.total("concentration").value,
        "resistance": stats.total("resistance").value,
        "speed": round(100 * stats.fitness.pace),
        "haste": round(100 - 25 * stats.recovery_seconds),
        "ward": 100 - past_ward(actor, 100),
    }


def assert_moved(before, after, bonuses):
    """An attribute moves other numbers too, so beside one they need only have moved as far."""
    exact = not any(attribute in bonuses for attribute in ATTRIBUTES)
    for stat, amount in bonuses.items():
        moved = after[stat] - before[stat]
        assert amount, stat
        assert moved == amount if exact else moved / amount >= 1, stat
