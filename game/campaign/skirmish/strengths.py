"""How strong a band of enemies is, and a band drawn to a strength."""

from collections.abc import Mapping, Sequence
from math import fsum

from game.campaign.skirmish.setup import MAX_FOES, Strength
from game.engine.dice import Dice
from game.rules.muster import Foe

# The sum of a band's threats. docs/manual.md has how often the expert bot beats each.
STRENGTHS: dict[Strength, float] = {"Easy": 0.5, "Fair": 0.75, "Hard": 1.0, "Deadly": 1.35}
NEAR_ENOUGH = 0.05
TRIES_A_KIND = 12


def strength_of(threat: float) -> Strength:
    return min(STRENGTHS, key=lambda name: abs(STRENGTHS[name] - threat))


def draw_band(threats: Mapping[Foe, float], strength: Strength, party: int, dice: Dice) -> list[Foe]:
    """Of one kind, and not outnumbering the party by much more than two to one if that can be helped."""
    wanted = STRENGTHS[strength]
    kinds = [
        [foe for foe in threats if foe.kind == kind] for kind in dict.fromkeys(it.kind for it in threats)
    ]

    def miss(band: Sequence[Foe]) -> float:
        return abs(fsum(threats[foe] for foe in band) / wanted - 1)

    bands = [[foe] for foe in threats]
    for most in (2 * party + 1, MAX_FOES):
        drawn = [_band(kind, threats, wanted, most, dice) for kind in kinds for _ in range(TRIES_A_KIND)]
        if near := [band for band in drawn if miss(band) <= NEAR_ENOUGH]:
            return dice.pick(near)
        bands += filter(None, drawn)
    return min(bands, key=miss)


def _band(
    kind: Sequence[Foe], threats: Mapping[Foe, float], wanted: float, most: int, dice: Dice
) -> list[Foe]:
    band: list[Foe] = []
    left = wanted * (1 + NEAR_ENOUGH)
    while len(band) < most and (fitting := [foe for foe in kind if wanted / most <= threats[foe] <= left]):
        # Those who fight from behind the others come only with others, and there is one chief.
        suited = [foe for foe in fitting if foe.role in _roles_open(band)] or fitting
        band.append(dice.pick(suited))
        left -= threats[band[-1]]
    return band


def _roles_open(band: Sequence[Foe]) -> list[str]:
    taken = [foe.role for foe in band]
    singular = ["boss", "healer", "controller"] if band else ["boss"]
    return ["brute", "ambusher", "archer", *(role for role in singular if role not in taken)]
