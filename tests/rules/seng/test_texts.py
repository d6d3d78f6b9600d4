"""The codex says what the data does."""

import re

import pytest

from game.engine.orders import Cast
from game.rules.seng.reference import entries
from tests.rules.bench import bench, mage, plan

KINDS = ("skills", "spells", "powers", "statuses", "items", "factions", "monsters")


@pytest.mark.parametrize("kind", KINDS)
def test_every_entry_is_in_whole_sentences(kind):
    for entry in entries(kind):
        assert re.fullmatch(r"[A-Z0-9+-].*\.", entry.text), entry.id
        assert not re.search(r"None|False|  |\.\.|[{}]| [.,]|[+-]0\b", entry.text), entry.id


@pytest.mark.parametrize(
    ("kind", "entry", "words"),
    [
        ("spells", "fireball", "friend and foe within 14 ft of a point"),
        ("spells", "fireball", "From Surtr Blood, the Ember Choir or a scroll."),
        ("spells", "flint-shard", "armor is no defense. Costs 2 energy. Needs Matter Magic."),
        ("spells", "starfall", "Affects enemies"),
        ("spells", "earthquake", "Escape save halves the damage and negates the rest."),
        ("spells", "raise", "Takes 4 s to cast."),
        ("spells", "mend", "Grows with base spellcaster bonus."),
        ("statuses", "slowed", "50% longer recovery"),
        ("powers", "last-stand", "35% less damage taken"),
        ("items", "reveille", "1-40 +24 damage. +12 attack. On a hit: 8-20 damage. +25% speed. Very loud."),
    ],
)
def test_wording(kind, entry, words):
    assert words in next(it.text for it in entries(kind) if it.id == entry)


def test_an_action_button_gives_the_casters_own_numbers():
    room = bench(A=mage(level=10))
    button = next(ability for ability in room.rules.abilities(room["A"]) if ability.id == "magic-missile")
    assert plan(room, "A", Cast("magic-missile", "b")).amount == (37, 47)
    assert "37-47 damage" in button.text
