"""The ways to roll a ten-sided die, and their exact odds."""

from fractions import Fraction

from game.engine.dice import Dice

D10 = 10


def percentage(dice: Dice) -> int:
    """Tens, then ones. A ten is read as 0, and 00 as 100. It succeeds when it is lower than the chance."""
    return 10 * (dice.roll(D10) % 10) + dice.roll(D10) % 10 or 100


def success_check(dice: Dice) -> int:
    """Each ten rolls again and adds. It succeeds when it is lower than the score."""
    total = 0
    while (die := dice.roll(D10)) == D10:
        total += die
    return total + die


def check_odds(score: int) -> Fraction:
    if score <= D10:
        return Fraction(max(0, score - 1), D10)
    return (D10 - 1 + check_odds(score - D10)) / D10


def contest_odds(attack: int, dodge: int) -> Fraction:
    """Each side adds a die, and the attacker wins ties."""
    wins = sum(min(max(attack + die - dodge, 0), D10) for die in range(1, D10 + 1))
    return Fraction(wins, D10 * D10)
