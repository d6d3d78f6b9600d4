"""SENG's printed tables, as the formulas that reproduce them."""

from typing import Literal, get_args

Class = Literal["fighter", "rogue", "spellcaster"]
Attribute = Literal["strength", "agility", "durability", "intelligence", "personality"]
Save = Literal["escape", "fortitude", "resolve"]
Special = Literal["diplomacy", "traps", "locks", "stealth", "observation", "singing"]
Domain = Literal["void", "matter", "energy", "spirit", "elemental", "cosmic", "life", "high"]

CLASSES: tuple[Class, ...] = get_args(Class)
ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)
MAX_LEVEL = 20

HIT_DICE: dict[Class, tuple[int, int]] = {"fighter": (26, 50), "rogue": (21, 40), "spellcaster": (16, 30)}
SAVES: dict[Save, tuple[Attribute, Class]] = {
    "escape": ("agility", "rogue"),
    "fortitude": ("durability", "fighter"),
    "resolve": ("personality", "spellcaster"),
}
SPECIALS: dict[Special, Attribute] = {
    "diplomacy": "personality",
    "traps": "intelligence",
    "locks": "intelligence",
    "stealth": "agility",
    "observation": "intelligence",
    "singing": "personality",
}
DOMAINS: dict[Domain, tuple[int, Attribute]] = {
    "void": (-5, "personality"),
    "matter": (0, "intelligence"),
    "energy": (0, "intelligence"),
    "spirit": (0, "personality"),
    "elemental": (5, "intelligence"),
    "cosmic": (5, "personality"),
    "life": (5, "personality"),
    "high": (10, "intelligence"),
}
_ATTACK_QUARTERS: dict[Class, int] = {"fighter": 20, "rogue": 15, "spellcaster": 10}
_CASTING_EIGHTHS: dict[Class, int] = {"fighter": 10, "rogue": 15, "spellcaster": 20}


def _fifth_root(number: int) -> int:
    """Rounded down, in integers: floats land on the wrong side of exact powers."""
    root = round(float(number) ** 0.2)
    return int(root if root**5 <= number else root - 1)


def _scale(step: int) -> int:
    """3, 4, 5, 6, 8, 10, 12, 16: doubling every three steps."""
    return (3 + step % 3) << step // 3


def modifier(attribute: int) -> int:
    return int((attribute - 10) * 5 / 2)


def experience_to_advance(level: int) -> int:
    return _fifth_root(10 ** (15 + level))


def encounter_award(level: int) -> int:
    return _fifth_root(10 ** (10 + level) if level >= 5 else 200**5 * 5**level)


def save_bonus(level: int, *, improved: bool) -> int:
    return (10 if improved else 5) * level // 3


def base_attack(class_: Class, level: int) -> int:
    return _ATTACK_QUARTERS[class_] * level // 4


def base_spellcaster(class_: Class, level: int) -> int:
    return _CASTING_EIGHTHS[class_] * level // 8


def carrying(strength: int) -> int:
    return _fifth_root(25**5 << min(max(strength, 0), 200))  # far past any load


def energy(level: int, intelligence: int) -> int:
    return max(level, _scale(level + 2) + modifier(intelligence) * (1 + level // 5))


def recoveries(durability: int) -> int:
    return durability // 2


def skill_value(class_: Class, level: int) -> int:
    return 5 * level + (20 if class_ == "rogue" else 0)


def skills_gained(class_: Class, level: int) -> int:
    return 3 if level == 1 else 1 if class_ == "rogue" or level % 3 else 0


def starred(class_: Class, level: int) -> bool:
    """Whether one of a level's picks may be outside the class."""
    return class_ != "rogue" and level % 3 == 1


def observer_bonus(feet: float) -> int:
    return max(0, min(25, 5 * int((50 - feet) // 10)))


# A spell's energy cost, by its minimum base spellcaster bonus.
SPELL_COSTS = {0: 2} | {base_spellcaster("spellcaster", level): _scale(level - 1) for level in range(1, 21)}
